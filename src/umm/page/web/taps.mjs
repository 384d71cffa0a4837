// What a tap on a cell does. It may preview a move on a guess, and plays only one that was seen or named.

import { intentOfNumber } from "./move_input.mjs";
import { words } from "./words.mjs";

/** @import {Chosen, Intent, Option, Position} from "./move_input.mjs" */

/** @param {string} sign */
export const isEmpty = (sign) => /^[_.]?$/.test(sign);

/** @param {string} sign */
const isNumber = (sign) => /^\d+$/.test(sign);

/** @param {string} sign */
const isLine = (sign) => sign === "-" || sign === "|";

/**
 * A caption, or a fixed part of the drawing, is no piece either.
 * @param {Position} position @param {number} cell
 */
const holdsPiece = ({ layout, now }, cell) =>
  layout.kinds[cell] === "live" && ![isEmpty, isNumber, isLine].some((is) => is(now[cell]));

/** @param {Position} position @param {Option} option @param {number} cell */
const lowers = ({ now }, { signs }, cell) =>
  isNumber(now[cell]) && (isEmpty(signs[cell]) || Number(signs[cell]) < Number(now[cell]));

/**
 * Whether a move puts the piece of one cell on another.
 * @param {Position} position @param {Option} option @param {number} from @param {number} to
 */
const carries = (position, { cells, signs }, from, to) =>
  cells.includes(to) && signs[to] === position.now[from] && holdsPiece(position, from);

/** @param {Option[]} options @param {number} cell */
export const changing = (options, cell) => options.filter(({ cells }) => cells.includes(cell));

/** The moves that a cell stands for, the smallest first. @param {Position} position @param {number} cell */
function movesOf(position, cell) {
  const all = changing(position.options, cell).sort((one, other) => one.cells.length - other.cells.length);
  const lowering = all.filter((option) => lowers(position, option, cell));
  return lowering.length > 0 ? lowering : all;
}

/**
 * The one move that a cell stands for, if it has one. Of several, that is the move whose cells all the others
 * change too, and more. A piece that can go somewhere has none, since its target is still to be named.
 * @param {Position} position @param {number} cell
 * @returns {Option | undefined}
 */
function proposalOf(position, cell) {
  const moves = movesOf(position, cell);
  if (moves.length <= 1) return moves[0];
  const [smallest, ...rest] = moves;
  const isLarger = (/** @type {Option} */ { cells }) =>
    cells.length > smallest.cells.length && smallest.cells.every((each) => cells.includes(each));
  const movesPiece = (/** @type {Option} */ option) =>
    option.cells.some((to) => carries(position, option, cell, to));
  return rest.every(isLarger) && !moves.some(movesPiece) ? smallest : undefined;
}

/**
 * For a stone that falls: the column's only move, if it changes one cell.
 * @param {Position} position @param {number} cell
 */
function moveInColumn({ layout, options }, cell) {
  const isInColumn = (/** @type {number} */ other) =>
    (other - cell) % layout.columns.length === 0 && layout.kinds[other] === "live";
  const moves = options.filter(({ cells }) => cells.some(isInColumn));
  return moves.length === 1 && moves[0].cells.length === 1 ? moves[0] : undefined;
}

/**
 * Begins a choice, or refuses to. It never plays.
 * @param {Position} position @param {number} cell @returns {Intent}
 */
export function intentToChoose(position, cell) {
  if (position.game.verdict) return {};
  const moves = movesOf(position, cell);
  if (moves.length > 0) return { chosen: { cell, moves, proposal: proposalOf(position, cell) } };
  const proposal = isEmpty(position.now[cell]) ? moveInColumn(position, cell) : undefined;
  if (proposal) return { chosen: { cell, moves: [proposal], proposal } };
  return { refusal: holdsPiece(position, cell) ? words.cannotMove : words.unchanged, refused: cell };
}

/**
 * With nothing chosen: the cell's only move, if it changes nothing else.
 * @param {Position} position @param {number} cell
 */
function moveOfOneCell({ options }, cell) {
  const moves = changing(options, cell);
  return moves.length === 1 && moves[0].cells.length === 1 ? moves[0] : undefined;
}

/**
 * The move that a tap plays after a choice, if any.
 * @param {Position} position @param {Chosen} chosen @param {number} cell
 * @returns {Option | undefined}
 */
export function moveCompletedBy(position, chosen, cell) {
  if (cell === chosen.cell) return chosen.proposal;
  const [move, ...rivals] = changing(chosen.moves, cell);
  if (!move || rivals.length > 0) return undefined;
  const isColumnsMove = !move.cells.includes(chosen.cell);
  return isColumnsMove || carries(position, move, chosen.cell, cell) ? move : undefined;
}

/**
 * @param {Position} position
 * @param {Chosen | undefined} chosen What the tap before has left.
 * @param {number} cell
 * @returns {Intent}
 */
export function intentOfTap(position, chosen, cell) {
  if (position.game.isNamed) return intentOfNumber(position.game, cell + 1);
  const played = chosen ? moveCompletedBy(position, chosen, cell) : moveOfOneCell(position, cell);
  return played ? { move: played.move } : intentToChoose(position, cell);
}

/**
 * The move whose value or number a cell shows. It is always one that tapping there would play.
 * @param {Position} position @param {Chosen | undefined} chosen @param {number} cell
 * @returns {Option | undefined}
 */
export function moveShownOn(position, chosen, cell) {
  if (chosen) return moveCompletedBy(position, chosen, cell);
  const proposal = proposalOf(position, cell);
  // A move that takes from one number and adds to others is shown where it takes.
  const lowered = proposal?.cells.filter((each) => lowers(position, proposal, each)) ?? [];
  return isNumber(position.now[cell]) && lowered.length > 0 && !lowered.includes(cell) ? undefined : proposal;
}
