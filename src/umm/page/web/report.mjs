// What the page says of a game: whose turn it is or who has won, and under that a notice.

import { marksOf } from "./dialogue.mjs";
import { unturned } from "./dom.mjs";
import { isPlayingBack, mostPliesListed, mustPass } from "./scene.mjs";
import { moveCompletedBy } from "./taps.mjs";
import { words } from "./words.mjs";

/** @import {Game} from "./dialogue.mjs" */
/** @import {Chosen} from "./move_input.mjs" */
/** @import {Rules} from "./named_rules.mjs" */
/** @import {Scene} from "./scene.mjs" */

/**
 * The status once the turn's moves have been shown.
 * @param {Scene} scene @param {Record<string, string>} sideNames
 */
export function statusText(scene, sideNames) {
  const { verdict, side, plies } = scene.game;
  if (verdict === "Draw") return words.draw;
  if (verdict) return words.wins(verdict === side, unturned(sideNames[verdict]));
  const name = unturned(sideNames[side]);
  return mustPass(scene) ? words.mustPass(name) : words.yourTurn(name, plies.at(-1)?.isAis === false);
}

/** @param {Game} game @param {number} count Of the turn's moves. @param {number} [line] */
export function movesText({ plies, isNamed }, count, line) {
  const moves = plies.slice(0, count).flatMap(({ isAis, move }) => (isAis ? [move] : []));
  if (moves.length === 0) return count > 0 && plies[0] ? words.youPlayed(plies[0].move) : "";
  const list = (moves.length > mostPliesListed ? "…" : "") + moves.slice(-mostPliesListed).join(", ");
  return words.aiPlayed(list, moves.length, isNamed, line);
}

/** @param {Scene} scene @param {Rules} [rules] */
export function endingText({ game, endingLine: [cell] }, rules) {
  if (game.stuck) return words.noMove(game.stuck === game.side);
  return rules && cell !== undefined ? words.madeLine(rules, marksOf(game.board)[cell] === game.side) : "";
}

/** @param {Scene} scene @param {Chosen} chosen */
function nextStepText(scene, chosen) {
  if (chosen.proposal) return words.proposed(chosen.proposal.move);
  const hasTarget = scene.now.some((_, cell) => moveCompletedBy(scene, chosen, cell));
  return hasTarget ? words.chooseTarget : words.chooseMove;
}

/** @param {Scene} scene @param {Rules} [rules] */
export function noticeText(scene, rules) {
  const { game, options, shown, pending } = scene;
  const news = movesText(game, shown);
  if (isPlayingBack(scene)) return news;
  if (pending.refusal) return pending.refusal;
  if (pending.typed) return words.typedSoFar(pending.typed);
  if (pending.chosen) return nextStepText(scene, pending.chosen);
  const [best] = options;
  if (best?.value) return words.hint(best.move, words.value(best.value));
  const needsHelp = game.answers.length === 1 && !game.verdict && !mustPass(scene);
  const help = words.howToMove[game.isNamed ? "named" : "own"];
  return `${news} ${needsHelp ? help : endingText(scene, rules)}`.trim();
}
