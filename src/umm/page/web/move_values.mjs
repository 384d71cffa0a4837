// What each move leads to. The program hints at one move only, so each is played on a copy and asked about there.

import { advance, hintIn } from "./dialogue.mjs";

/** @import {Game, Value} from "./dialogue.mjs" */
/** @import {Option} from "./move_input.mjs" */

/** After the AI's own reply, and best play from there. @param {Game} game @param {number} move */
export function valueOf(game, move) {
  const next = advance(game, move);
  if (!next) return undefined;
  const result = next.verdict === "Draw" ? "draw" : next.verdict === game.side ? "win" : "loss";
  const rest = next.verdict ? { result, length: 0 } : hintIn(next);
  return rest && { result: rest.result, length: next.plies.length + rest.length };
}

/** A quick win is best, and a quick loss worst. @param {Value} [value] */
const merit = (value) =>
  !value || value.result === "draw" ? 0 : (value.result === "win" ? 1 : -1) / value.length;

/** @param {Game} game @param {Option[]} options @returns {Option[]} With their values, the best first. */
export const withValues = (game, options) =>
  options
    .map((each) => ({ ...each, value: valueOf(game, each.move) }))
    .sort((one, other) => merit(other.value) - merit(one.value));
