// What a click on a cell or a typed number asks for.

import { boardAfter, marksOf } from "./dialogue.mjs";
import { changedCells, layoutOf, upTo } from "./layout.mjs";
import { words } from "./words.mjs";

/** @import {Board, Game, Value} from "./dialogue.mjs" */
/** @import {Layout} from "./layout.mjs" */

/**
 * @typedef {{move: number, signs: string[], cells: number[], value?: Value}} Option With the cells it changes.
 * @typedef {object} Intent A move, part of one, or a reason to refuse.
 * @property {number} [move]
 * @property {number[]} [picked] The cells that have been chosen.
 * @property {Option[]} [left] The moves that they leave, the smallest first.
 * @property {string} [typed] The digits so far.
 * @property {string} [refusal]
 * @property {number} [refused] The cell that the refusal is about.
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

/** The moves that change a cell, the smallest first. @param {Option[]} options @param {number} cell */
export const changing = (options, cell) =>
  options.filter(({ cells }) => cells.includes(cell)).sort((a, b) => a.cells.length - b.cells.length);

/**
 * The move that is smaller than all the rest: each of them changes its cells and more. To count cells alone
 * would be a guess, which in Kalah sows the pit before the one that was tapped.
 * @param {Option[]} left The smallest first.
 * @returns {Option | undefined}
 */
export function proposalAmong([first, ...rest] = []) {
  const isLarger = (/** @type {Option} */ { cells }) =>
    cells.length > first.cells.length && first.cells.every((cell) => cells.includes(cell));
  return rest.every(isLarger) ? first : undefined;
}

/**
 * @param {{game: Game, layout: Layout, options: Option[], pending: Intent}} scene
 * @param {number} cell The one that is tapped.
 * @returns {Intent}
 */
export function intentOfCell({ game, layout, options, pending: { picked = [], left = [] } }, cell) {
  if (game.isNamed || game.verdict) return intentOfNumber(game, cell + 1);
  if (picked.includes(cell)) return { move: proposalAmong(left)?.move };
  const fitting = changing(left, cell);
  if (fitting.length === 1) return { move: fitting[0].move };
  if (fitting.length > 1) return { picked: [...picked, cell], left: fitting };

  const own = changing(options, cell);
  // After a choice this may be a change of mind or a slip, so it plays nothing.
  if (picked.length === 0 && own.length === 1 && own[0].cells.length === 1) return { move: own[0].move };
  if (own.length > 0) return { picked: [cell], left: own };
  const isInColumn = (/** @type {number} */ other) =>
    (other - cell) % layout.columns.length === 0 && layout.kinds[other] === "live";
  const column = options.filter(({ cells }) => cells.some(isInColumn));
  return column.length === 1 ? { picked: [cell], left: column } : { refusal: words.unchanged, refused: cell };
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
