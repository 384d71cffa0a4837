// What a tap on a cell does. It may preview a move on a guess, and plays only one that was seen or named.

import { isEmpty } from "./layout.mjs";
import { intentOfNumber } from "./move_input.mjs";
import { words } from "./words.mjs";

/** @import {Chosen, Intent, Option, Position} from "./move_input.mjs" */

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
 * The cells on which a move puts the sign of a piece.
 * @param {Position} position @param {Option} option @param {number} from
 */
const cellsReached = (position, { cells, signs }, from) =>
  holdsPiece(position, from) ? cells.filter((cell) => signs[cell] === position.now[from]) : [];

/**
 * Where a move takes a piece. If it also turns other pieces over, that is the one cell that was empty.
 * @param {Position} position @param {Option} option @param {number} from
 */
function targetOf(position, option, from) {
  const reached = cellsReached(position, option, from);
  const targets = reached.length > 1 ? reached.filter((cell) => isEmpty(position.now[cell])) : reached;
  return targets.length === 1 ? targets[0] : undefined;
}

/** @param {Option[]} options @param {number} cell */
const changing = (options, cell) => options.filter(({ cells }) => cells.includes(cell));

/** @param {Position} position */
const canLowerANumber = (position) =>
  position.options.some((option) => option.cells.some((cell) => lowers(position, option, cell)));

/**
 * The moves that are made at a cell, the smallest first. Where a move can take from a number, none is made at a
 * number that it adds to.
 * @param {Position} position @param {number} cell
 */
function movesOf(position, cell) {
  const all = changing(position.options, cell).sort((one, other) => one.cells.length - other.cells.length);
  if (!isNumber(position.now[cell]) || !canLowerANumber(position)) return all;
  return all.filter((option) => lowers(position, option, cell));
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
  const movesPiece = (/** @type {Option} */ option) => cellsReached(position, option, cell).length > 0;
  return rest.every(isLarger) && !moves.some(movesPiece) ? smallest : undefined;
}

/**
 * Whether each move changes only empty cells, and leaves nothing above an empty cell.
 * @param {Position} position
 */
function doStonesFall({ layout: { columns, kinds }, now, options }) {
  const isOverAGap = (/** @type {string[]} */ signs, /** @type {number} */ cell) => {
    let below = cell + columns.length;
    while (below < kinds.length && kinds[below] !== "live") below += columns.length;
    return below < kinds.length && isEmpty(signs[below]);
  };
  return options.every(
    ({ cells, signs }) =>
      cells.every((cell) => isEmpty(now[cell])) &&
      signs.every((sign, cell) => kinds[cell] !== "live" || isEmpty(sign) || !isOverAGap(signs, cell)),
  );
}

/**
 * For an empty cell: its column's only move, if it changes one cell.
 * @param {Position} position @param {number} cell
 */
function moveInColumn({ layout, now, options }, cell) {
  if (!isEmpty(now[cell])) return undefined;
  const isInColumn = (/** @type {number} */ other) =>
    (other - cell) % layout.columns.length === 0 && layout.kinds[other] === "live";
  const moves = options.filter(({ cells }) => cells.some(isInColumn));
  return moves.length === 1 && moves[0].cells.length === 1 ? moves[0] : undefined;
}

/** For each cell, whether it stands for a move. @param {Position} position */
export function availabilityOf(position) {
  const byColumn = doStonesFall(position);
  return position.now.map(
    (_, cell) =>
      movesOf(position, cell).length > 0 || (byColumn && moveInColumn(position, cell) !== undefined),
  );
}

/** @param {Position} position @param {number} cell One that stands for no move. */
function refusalOf(position, cell) {
  if (holdsPiece(position, cell)) return words.cannotMove;
  return changing(position.options, cell).length > 0 ? words.notLowered : words.unchanged;
}

/**
 * Begins a choice, or refuses to. It never plays.
 * @param {Position} position @param {number} cell @returns {Intent}
 */
export function intentToChoose(position, cell) {
  if (position.game.verdict) return {};
  const moves = movesOf(position, cell);
  if (moves.length > 0) return { chosen: { cell, moves, proposal: proposalOf(position, cell) } };
  const proposal = doStonesFall(position) ? moveInColumn(position, cell) : undefined;
  if (proposal) return { chosen: { cell, moves: [proposal], proposal } };
  return { refusal: refusalOf(position, cell), refused: cell };
}

/**
 * With nothing chosen: the cell's move, if it changes nothing else, and no other move changes the cell.
 * @param {Position} position @param {number} cell
 */
function moveOfOneCell(position, cell) {
  const [move] = movesOf(position, cell);
  return move?.cells.length === 1 && changing(position.options, cell).length === 1 ? move : undefined;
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
  return isColumnsMove || targetOf(position, move, chosen.cell) === cell ? move : undefined;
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
export const moveShownOn = (position, chosen, cell) =>
  chosen ? moveCompletedBy(position, chosen, cell) : proposalOf(position, cell);

/**
 * Whether a move takes the cell's piece off the board and does nothing else, or takes it to a target.
 * @param {Position} position @param {Option} option @param {number} cell
 */
export function isPieceOf(position, option, cell) {
  if (!holdsPiece(position, cell) || !isEmpty(option.signs[cell])) return false;
  const chosen = { cell, moves: movesOf(position, cell) };
  return (
    option.cells.length === 1 || option.cells.some((to) => moveCompletedBy(position, chosen, to) === option)
  );
}
