// Cuts a game's boards into cells. A board may be any text, so the cuts follow what is seen to change.

import { emptyMark } from "./dialogue.mjs";

/** @import {Board, Ply} from "./dialogue.mjs" */

/**
 * @typedef {object} Layout
 * @property {boolean} isPlainGrid Whether it is rows of single signs, and no drawing.
 * @property {number} height
 * @property {{start: number, end: number, isLive: boolean}[]} columns Each is a range of every row's text.
 * @property {string[]} kinds Row by row, `live` for a cell that changes, and `fixed` for part of the drawing.
 *   A `caption` is a whole row in one cell, and the row's other cells are `covered`.
 * @property {(board: Board) => string[]} signsOf What each cell holds, which is "" if it is empty.
 */

/** @param {number} length */
export const upTo = (length) => Array.from({ length }, (_, at) => at);

/** @param {string} sign */
export const isEmpty = (sign) => /^[_.]?$/.test(sign);

/** @param {string[]} before @param {string[]} after */
export const changedCells = (before, after) =>
  upTo(after.length).filter((cell) => before[cell] !== after[cell]);

/** @param {Layout} layout @param {Ply} ply */
export const changesIn = ({ signsOf }, { before, after }) => changedCells(signsOf(before), signsOf(after));

/** @param {Board[]} boards @returns {Layout} */
export function layoutOf(boards) {
  const texts = [...new Set(boards.flat())];
  const width = texts.reduce((most, text) => Math.max(most, text.length), 0);
  const height = boards.reduce((most, board) => Math.max(most, board.length), 0);
  const rows = upTo(height);
  const isPlainGrid = texts.every((text) => text.length === width && /^\S( \S)*$/.test(text));

  /** @param {Board} board @param {number} row @param {number} start @param {number} end */
  const textAt = (board, row, start, end) => board[row]?.slice(start, end).trim() ?? "";
  /** @param {number} row @param {number} start @param {number} end */
  const isLive = (row, start, end) =>
    isPlainGrid
      ? start % 2 === 0
      : boards.some((board) => textAt(board, row, start, end) !== textAt(boards[0], row, start, end));

  // A row is a caption if cuts made for the other rows would split a word of it.
  const changing = rows.map((row) => upTo(width).map((at) => isLive(row, at, at + 1)));
  const captions = rows.map((row) =>
    Array.from(boards[0][row]?.matchAll(/[A-Za-z][a-z]{2,}/g) ?? []).some(({ 0: word, index }) => {
      const touches = (/** @type {boolean[]} */ flags) =>
        flags.slice(index, index + word.length).includes(true);
      return !touches(changing[row]) && changing.some(touches);
    }),
  );
  // A character that changes has a column to itself, unless it is part of a number.
  const changes = upTo(width).map((at) => rows.some((row) => !captions[row] && changing[row][at]));
  const drawn = [...new Set(boards.flatMap((board) => board.filter((_, row) => !captions[row])))];
  const isInNumber = (/** @type {number} */ at) =>
    drawn.some((text) => /\d\d/.test(text.slice(at - 1, at + 1)));
  const cuts = upTo(width).filter((at) => at === 0 || ((changes[at - 1] || changes[at]) && !isInNumber(at)));
  const columns = cuts
    .map((start, at) => ({ start, end: cuts[at + 1] ?? width }))
    .filter(
      ({ start, end }) => end - start === width || drawn.some((text) => text.slice(start, end).trim() !== ""),
    )
    .map(({ start, end }) => ({ start, end, isLive: changes.slice(start, end).includes(true) }));
  const cells = rows.flatMap((row) =>
    columns.map(({ start, end }, at) => {
      if (!captions[row]) return { row, start, end, kind: "" };
      return at === 0
        ? { row, start: 0, end: width, kind: " caption" }
        : { row, start: 0, end: 0, kind: " covered" };
    }),
  );
  const kinds = cells.map(({ row, start, end, kind }) => (isLive(row, start, end) ? "live" : "fixed") + kind);
  // A grid that has both signs needs them told apart.
  const blank = texts.some((text) => text.includes(emptyMark)) ? emptyMark : ".";
  const signsOf = (/** @type {Board} */ board) =>
    cells
      .map(({ row, start, end }) => textAt(board, row, start, end))
      .map((sign) => (isPlainGrid && sign === blank ? "" : sign));
  return { isPlainGrid, height, columns, kinds, signsOf };
}
