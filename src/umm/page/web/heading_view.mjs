// The heading, which names the game, and the line under it, which gives the goal.

import { byId, unturned } from "./dom.mjs";
import { capitalised } from "./english.mjs";
import { rulesNamed } from "./named_rules.mjs";
import { words } from "./words.mjs";

/** @import {Game} from "./dialogue.mjs" */
/** @import {Rules} from "./named_rules.mjs" */
/** @import {Program} from "./program.mjs" */

/** @param {Program} program @param {Game} [game] @param {Rules} [rules] */
function titleOf({ name, gameName }, game, rules) {
  if (gameName !== "" && !rulesNamed(gameName)) return gameName;
  if (rules) return words.title(rules);
  // A user's game has the name of its struct: connect_four.umm, or connect_four (1).umm for a copy.
  const isOwnGame = game?.isNamed === false && !rulesNamed(name);
  return isOwnGame ? capitalised(name.replace(/(.+?) ?(\(\d+\))?\.umm$/i, "$1").replaceAll("_", " ")) : name;
}

/**
 * @param {Program} program
 * @param {Game} [game] None in the console.
 * @param {Rules} [rules] Only those that the program has been seen to keep.
 */
export function drawHeading(program, game, rules) {
  const title = titleOf(program, game, rules);
  document.title = `${unturned(title)} · dongtan`;
  byId("name").textContent = title;
  byId("goal").textContent = rules ? words.goal(rules) : (game?.about ?? "");
}
