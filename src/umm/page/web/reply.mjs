// Finds the line that answered a move in a game of a user's rules, from what the machine was seen to do.

/** @import {Effect, Game} from "./dialogue.mjs" */
/** @import {Program} from "./program.mjs" */

/**
 * A line that made the reply. It may hold the AI's `move`, or the sign of a `cell`.
 * @typedef {{line: number, move?: number, cell?: number}} Step
 */

/**
 * The first line whose 동탄 passed on the input, and the lines that it led to.
 * @param {Program} program
 * @param {Game} game
 * @returns {{line: number, block: Step[]} | undefined} Nothing before the first move.
 */
export function replyIn(program, { turn, answers, aiMove }) {
  if (answers.length < 2 && !aiMove) return undefined;
  const { effects } = turn;
  const input = effects[0].action.variable;
  const at = effects.findIndex(({ line }) =>
    program.lines[line - 1].operations.some(
      ({ code, terms }) => code === "guard" && terms.some(({ variable }) => variable === input),
    ),
  );
  if (at < 0 || effects[at].printed > 0) return undefined;

  const following = effects.slice(at + 1);
  const block = following.slice(
    0,
    following.findIndex(({ action }) => action.code !== "assign"),
  );
  const printedMove = effects.find(({ action }) => action.code === "print_number")?.action.terms[0]?.variable;
  return {
    line: effects[at].line,
    block: block.map(({ line, action }) => ({
      line,
      move: action.variable === printedMove ? aiMove : undefined,
    })),
  };
}
