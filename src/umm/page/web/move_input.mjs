// The moves that the player has, and what a typed number asks for.

import { boardAfter, marksOf } from "./dialogue.mjs";
import { changedCells, layoutOf, upTo } from "./layout.mjs";
import { words } from "./words.mjs";

/** @import {Board, Game, Value} from "./dialogue.mjs" */
/** @import {Layout} from "./layout.mjs" */

/** @typedef {{move: number, signs: string[], cells: number[], value?: Value}} Option With the cells it changes. */

/**
 * @typedef {object} Position
 * @property {Game} game
 * @property {Layout} layout
 * @property {string[]} now What each cell holds.
 * @property {Option[]} options After a hint they have values, and the best is first.
 */

/**
 * @typedef {object} Chosen A cell that was tapped, and played nothing.
 * @property {number} cell
 * @property {Option[]} moves Those that it stands for, the smallest first.
 * @property {Option} [proposal] The one that is previewed.
 */

/**
 * @typedef {object} Intent A move, part of one, or a reason to refuse.
 * @property {number} [move]
 * @property {Chosen} [chosen]
 * @property {string} [typed] The digits so far.
 * @property {string} [refusal]
 * @property {number} [refused] The cell that the refusal is about.
 */

/**
 * Tries each move on a copy of the machine.
 * @param {Game} game
 * @param {Board[]} samples Other boards of the game, which keep its layout the same from turn to turn.
 * @returns {Position}
 */
export function lookAhead(game, samples) {
  const results = game.moves.map((move) => boardAfter(game, move));
  const layout = layoutOf([game.board, ...results, ...game.plies.map(({ before }) => before), ...samples]);
  const now = layout.signsOf(game.board);
  const options = results
    .map(layout.signsOf)
    .map((signs, at) => ({ move: game.moves[at], signs, cells: changedCells(now, signs) }));
  return { game, layout, now, options };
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

/** Whether a player may type a number above 9. @param {Game} game */
export const hasLongNumbers = (game) => [...game.moves, ...cellNumbers(game)].some((number) => number > 9);
