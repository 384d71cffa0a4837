// What a click on a cell or a typed number asks for.

import { emptyMark } from "./dialogue.mjs";
import { fromToBase } from "./move_cells.mjs";
import { words } from "./words.mjs";

/** @import {Game} from "./dialogue.mjs" */
/** @import {Numbering} from "./move_cells.mjs" */

/**
 * A move, half of one (a cell `picked` to move from, or the digits `typed` so far), or a reason to refuse.
 * @typedef {{move?: number, picked?: number, typed?: string, refusal?: string}} Intent
 * @typedef {Numbering["name"] | undefined} NumberingName
 */

/** @param {NumberingName} numbering */
export const isClickable = (numbering) =>
  numbering === "cell" || numbering === "column" || numbering === "fromTo";

/** @param {Game} game @param {NumberingName} numbering @param {number} move @returns {Intent} */
export function intentOfNumber({ moves, marks, verdict }, numbering, move) {
  if (moves.includes(move)) return { move };
  if (verdict) return { refusal: words.isOver };
  const isTaken = numbering === "cell" && (marks[move - 1] ?? emptyMark) !== emptyMark;
  return { refusal: isTaken ? words.taken(move) : words.notAMove(move) };
}

/**
 * A number is whole once no more digits could make it another move.
 * @param {Game} game
 * @param {NumberingName} numbering
 * @param {string} typed
 * @returns {Intent}
 */
export function intentOfDigits(game, numbering, typed) {
  const cells = numbering === "cell" && !game.verdict ? game.marks.map((_, cell) => cell + 1) : [];
  const canGoOn = [...game.moves, ...cells]
    .map(String)
    .some((move) => move !== typed && move.startsWith(typed));
  return canGoOn ? { typed } : intentOfNumber(game, numbering, Number(typed));
}

/**
 * @param {Game} game
 * @param {NumberingName} numbering
 * @param {number} cell
 * @param {number} [picked]
 * @returns {Intent}
 */
export function intentOfClick(game, numbering, cell, picked) {
  if (game.verdict) return { refusal: words.isOver };
  if (!isClickable(numbering)) return { refusal: words.howToMove.unknown };
  if (numbering === "cell") return intentOfNumber(game, numbering, cell + 1);
  if (numbering === "column") return intentOfNumber(game, numbering, (cell % game.width) + 1);

  if (cell === picked) return {};
  const base = fromToBase(game);
  const second =
    picked === undefined ? undefined : intentOfNumber(game, numbering, (picked + 1) * base + cell + 1);
  if (second?.move) return second;
  if (game.moves.some((move) => Math.floor(move / base) === cell + 1)) return { picked: cell };
  return second ?? { refusal: words.noMoveFrom(cell + 1) };
}
