// The cells at which each game's moves are made, worked out from its rules and not from what changes.

import { upTo } from "../../src/umm/page/web/layout.mjs";

// From a move's number, the rules give the cell that it is played `at`, or the cells that it goes `from` and
// `to`. It may `also` be played at what it takes or turns over, or where its stone falls through. Cells count
// from 0, and the pictures of Gonu, Kalah and Dots and Boxes are five cells wide.

/** Every board here has a space between its cells. */
const signOn = (board, width, cell) => board[Math.floor(cell / width)]?.[2 * (cell % width)];

const onItsCell = (move) => ({ at: move - 1 });

const byItsEnds = (base) => (move) => {
  const [from, to] = [Math.floor(move / base) - 1, (move % base) - 1];
  if (from < 0) return { at: to };
  return to < 0 ? { at: from } : { from, to };
};

function inItsColumn(move, { board }) {
  const row = board.findLastIndex((text) => text.split(" ")[move - 1] === "_");
  const cellIn = (each) => each * board[0].split(" ").length + move - 1;
  return { at: cellIn(row), also: upTo(row).map(cellIn) };
}

function onLastStickTaken(move, { board }) {
  const row = Math.floor(move / 10) - 1;
  return { at: 5 * row + board[row].match(/I/g).length - (move % 10) };
}

function toTheFreePoint(move, { board }) {
  const points = [0, 4, 12, 20, 24];
  const isFree = (point) => signOn(board, 5, point) === "_";
  return { from: points[move - 1], to: points.find(isFree) };
}

function toTheNextFreeCell(move, { board, side }) {
  const signs = board[0].split(" ");
  const from = move - 1;
  return { from, to: side === "X" ? signs.indexOf("_", from) : signs.lastIndexOf("_", from) };
}

/**
 * The player's last mark but one turns to lower case as a new one is placed, which looks like a jump. The mark
 * before that vanishes.
 */
function placedAndAged(move, { answers }) {
  const [aged, vanishing] = [answers.slice(1).at(-2) - 1, answers.slice(1).at(-3) - 1];
  return answers.length > 2
    ? { at: move - 1, from: aged, to: move - 1, also: [vanishing] }
    : { at: move - 1 };
}

function onItsEdgeOrABoxThatItCloses(move, { board }) {
  const at = 2 * move - 1;
  const isClosed = (box) => {
    const open = [box - 5, box - 1, box + 1, box + 5].filter((edge) => signOn(board, 5, edge) === ".");
    return open.length === 1 && open[0] === at;
  };
  return { at, also: [6, 8, 16, 18].filter(isClosed) };
}

function onItsPitOrOneThatItCaptures(move, { board, side }) {
  // In the order of sowing: the player's pits and store, and then the AI's pits.
  const ring = side === "X" ? [11, 12, 13, 9, 3, 2, 1] : [3, 2, 1, 5, 11, 12, 13];
  const seeds = ring.map((cell) => parseInt(signOn(board, 5, cell), 13));
  const [first, count] = [move - 1, seeds[move - 1]];
  const last = (first + count) % 7;
  const endsInAnEmptyPit = last < 3 && (count === 7 || (count < 7 && seeds[last] === 0));
  return { at: ring[first], also: endsInAnEmptyPit && seeds[6 - last] > 0 ? [ring[6 - last]] : [] };
}

function overTheStonesBetween(move) {
  const { from, to } = byItsEnds(100)(move);
  const step = Math.sign(to - from) * ((to - from) % 5 === 0 ? 5 : 1);
  return { from, to, also: upTo((to - from) / step / 2).map((jump) => from + (2 * jump + 1) * step) };
}

const directions = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [down, right]));

/** The cells from the one beside `cell` to the edge of the board, in each direction. */
const raysFrom = (cell, width, height) =>
  directions
    .filter(([down, right]) => down || right)
    .map(([down, right]) =>
      upTo(width + height)
        .map((step) => [Math.floor(cell / width) + (step + 1) * down, (cell % width) + (step + 1) * right])
        .filter(([row, column]) => row >= 0 && row < height && column >= 0 && column < width)
        .map(([row, column]) => row * width + column),
    );

function onItsCellOrADiscThatItFlips(move, { board, side }) {
  if (move === 99) return {};
  const [mine, theirs] = side === "X" ? "BW" : "WB";
  const flippedOn = (ray) => {
    const end = ray.findIndex((cell) => signOn(board, 4, cell) !== theirs);
    return end > 0 && signOn(board, 4, ray[end]) === mine ? ray.slice(0, end) : [];
  };
  return { at: move - 1, also: raysFrom(move - 1, 4, 3).flatMap(flippedOn) };
}

function byItsEndsOrAStoneThatItTurns(move, { board, side }) {
  const beside = raysFrom((move % 10) - 1, 3, 3).flatMap((ray) => ray.slice(0, 1));
  const isTheirs = (cell) => signOn(board, 3, cell) === (side === "X" ? "O" : "X");
  return { ...byItsEnds(10)(move), also: beside.filter(isTheirs) };
}

const onItsPins = (move) => (move < 10 ? onItsCell(move) : { also: [(move % 10) - 2, (move % 10) - 1] });

export const rulesOf = {
  ataxx: byItsEndsOrAStoneThatItTurns,
  chomp: onItsCell,
  connect_four: inItsColumn,
  connect_four_3x4: inItsColumn,
  dodgem: byItsEnds(10),
  dots_and_boxes: onItsEdgeOrABoxThatItCloses,
  fox: byItsEnds(100),
  gonu: toTheFreePoint,
  hexapawn: byItsEnds(10),
  infinite_tic_tac_toe: placedAndAged,
  kalah: onItsPitOrOneThatItCaptures,
  kayles: onItsPins,
  konane: overTheStonesBetween,
  nim: onLastStickTaken,
  notakto: onItsCell,
  reversi: onItsCellOrADiscThatItFlips,
  snort: onItsCell,
  tapatan: byItsEnds(10),
  tic_tac_toe: onItsCell,
  toads_and_frogs: toTheNextFreeCell,
  wild_tic_tac_toe: (move) => onItsCell(Math.floor(move / 10)),
};
