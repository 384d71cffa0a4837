// The panel of a game of a user's rules: the line that answered, and the lines that it led to.

import { byId, element } from "./dom.mjs";
import { drawLines, plainCode, stepRow } from "./panel_view.mjs";
import { meaningOf } from "./program.mjs";
import { replyIn } from "./reply.mjs";
import { words } from "./words.mjs";

/** @import {Game} from "./dialogue.mjs" */
/** @import {Program} from "./program.mjs" */

/**
 * @param {Program} program
 * @returns {(game: Game) => number | undefined} Draws a game's latest reply, and gives its line.
 */
export function makeReplyPanel(program) {
  /** @param {number} line */
  const codeAt = (line) => [
    element("span", { class: "note" }, String(line)),
    plainCode(meaningOf(program, line)),
  ];
  byId("choice").dataset.kind = "own";

  return (game) => {
    const { aiMove, answers, marks, turn } = game;
    const reply = replyIn(program, game);
    byId("method").textContent = words.method.own(0);
    if (!reply) return void drawLines(program, undefined);

    const { line, moveLine, cellLines } = reply;
    const title = aiMove ? words.answered(line, aiMove) : words.ended(line);
    drawLines(program, { title, firstLine: line, line, steps: turn.machine.steps });
    byId("tests-title").textContent = words.replyTitle;
    byId("action").replaceChildren(
      stepRow(
        codeAt(line),
        answers.length > 1 ? words.matches(answers[answers.length - 1]) : words.letAiStart,
      ),
      ...(moveLine && aiMove ? [stepRow(codeAt(moveLine), words.holdsReply(aiMove), true)] : []),
      ...cellLines.map((each) => stepRow(codeAt(each.line), words.setsCell(each.cell + 1, marks[each.cell]))),
    );
    return line;
  };
}
