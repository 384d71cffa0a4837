// The panel of a game of a user's rules: the line behind each move, from what the machine is seen to do.

import { mostPliesListed } from "./board_view.mjs";
import { replay } from "./dialogue.mjs";
import { byId, element } from "./dom.mjs";
import { drawLines, plainCode, stepRow } from "./panel_view.mjs";
import { meaningOf } from "./program.mjs";
import { words } from "./words.mjs";

/** @import {Game} from "./dialogue.mjs" */

/**
 * The player's is the first line whose 동탄 passes on the answer. The AI's is the line that gave a variable
 * the number that is then printed as its move.
 * @param {Game} game
 * @returns {(number | undefined)[]} A line for each of the game's `plies`, unless it is built otherwise.
 */
export function linesOfPlies(game) {
  /** @type {(number | undefined)[]} */
  const lines = [];
  /** @type {number[]} For each variable, the line that its value comes from. */
  const origins = [];
  let [answer, matched, printedBefore] = [0, 0, 0];
  replay(game, ({ line, action, printed }) => {
    const [{ code, terms }] = game.turn.machine.program.lines[line - 1].operations;
    const read = action.terms.find(({ variable }) => variable !== 0)?.variable ?? 0;
    if (action.terms.some(({ reads }) => reads > 0)) answer = action.variable;
    if (printed === 0 && code === "guard" && terms[0]?.variable === answer) matched ||= line;
    const isCopy = read !== 0 && action.terms.length === 1 && action.terms[0].offset === 0;
    if (action.code === "assign") origins[action.variable] = isCopy ? origins[read] : line;
    if (action.code === "print_number" && game.turn.output.endsWith("AI plays ", printedBefore)) {
      lines.push(read === 0 ? line : origins[read]);
    }
    printedBefore = printed;
  });
  return game.answers.length > 1 ? [matched, ...lines] : lines;
}

/** @param {Game} game @returns {number | undefined} The line of the AI's last move. */
export function drawReply(game) {
  const { program, steps } = game.turn.machine;
  const lines = linesOfPlies(game);
  const found = game.plies.flatMap((ply, at) => (lines[at] ? [{ ...ply, line: lines[at] }] : []));
  byId("method").textContent = words.method.own();
  if (found.length === 0) return void drawLines(program, undefined);

  const { line, move, isAis } = found[found.length - 1];
  drawLines(program, {
    title: (isAis ? words.answered : words.matched)(line, move),
    firstLine: line,
    line,
    steps,
  });
  byId("tests-title").textContent = words.replyTitle;
  const rows = found.slice(-mostPliesListed).map((each) => {
    const code = [
      element("span", { class: "note" }, String(each.line)),
      plainCode(meaningOf(program, each.line)),
    ];
    return stepRow(code, words.ply(each.isAis, each.move), each.isAis);
  });
  byId("action").replaceChildren(...rows);
  return isAis ? line : undefined;
}
