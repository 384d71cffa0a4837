// What a click on a cell or a typed number asks for.

import { boardAfter, marksOf } from "./dialogue.mjs";
import { changedCells, layoutOf, upTo } from "./layout.mjs";
import { words } from "./words.mjs";

/** @import {Board, Game} from "./dialogue.mjs" */

/**
 * @typedef {{move: number, signs: string[], cells: number[]}} Option With its result, and what it changes.
 * @typedef {{move?: number, picked?: number[], typed?: string, refusal?: string, refused?: number}} Intent
 *   A move, part of one (the cells `picked` or the digits `typed` so far), or a reason to refuse, and which cell.
 */

/**
 * Tries each move on a copy of the machine.
 * @param {Game} game
 * @param {Board[]} samples Other boards of the game, which keep its layout the same from turn to turn.
 */
export function lookAhead(game, samples) {
  const results = game.moves.map((move) => boardAfter(game, move));
  const layout = layoutOf([game.board, ...results, ...game.plies.map(({ before }) => before), ...samples]);
  const now = layout.signsOf(game.board);
  const options = results
    .map(layout.signsOf)
    .map((signs, at) => ({ move: game.moves[at], signs, cells: changedCells(now, signs) }));
  return { layout, options };
}

/** @param {Option[]} options @param {number[]} picked */
export const narrowed = (options, picked = []) =>
  options.filter(({ cells }) => picked.every((cell) => cells.includes(cell)));

/**
 * Narrows the moves to those that change the cell too.
 * @param {Game} game @param {Option[]} options @param {number} cell @param {number[]} picked @returns {Intent}
 */
export function intentOfCell(game, options, cell, picked = []) {
  if (game.isNamed || game.verdict) return intentOfNumber(game, cell + 1);
  if (picked.includes(cell)) return { picked: picked.filter((each) => each !== cell) };
  const left = narrowed(options, [...picked, cell]);
  if (left.length > 0) return left.length === 1 ? { move: left[0].move } : { picked: [...picked, cell] };
  // This may be a change of mind or a slip, so it plays nothing.
  if (narrowed(options, [cell]).length > 0) return { picked: [cell] };
  return { picked, refusal: words.unchanged, refused: cell };
}

/** @param {Game} game */
const cellNumbers = ({ isNamed, board }) => upTo(isNamed ? marksOf(board).length : 0).map((cell) => cell + 1);

/** @param {Game} game @param {number} move @returns {Intent} */
export function intentOfNumber(game, move) {
  if (game.verdict) return {};
  if (game.moves.includes(move)) return { move };
  const isCell = cellNumbers(game).includes(move);
  return isCell ? { refusal: words.taken(move), refused: move - 1 } : { refusal: words.notAMove(move) };
}

/**
 * A number is whole once no more digits could make it another move.
 * @param {Game} game @param {string} typed @returns {Intent}
 */
export function intentOfDigits(game, typed) {
  const numbers = [...game.moves, ...cellNumbers(game)].map(String);
  const canGoOn = !game.verdict && numbers.some((move) => move !== typed && move.startsWith(typed));
  return canGoOn ? { typed } : intentOfNumber(game, Number(typed));
}
