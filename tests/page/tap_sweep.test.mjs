// Taps every pair of cells in many positions, and holds what is played to the games' rules. Needs no browser.

import assert from "node:assert/strict";
import { basename } from "node:path";
import { test } from "node:test";

import { advance, begin } from "../../src/umm/page/web/dialogue.mjs";
import { lookAhead } from "../../src/umm/page/web/move_input.mjs";
import { intentOfTap, moveShownOn } from "../../src/umm/page/web/taps.mjs";
import { sampleTurns } from "../../src/umm/page/web/trial_games.mjs";
import { examples, load, testGame } from "./support.mjs";

const mostPositions = 400;

// From a move's number, the rules give the cell that it is played `at`, or the cells that it goes `from` and
// `to`. Cells count from 0, and the pictures of Gonu, Kalah and Dots and Boxes are five cells wide.

const onItsCell = (move) => ({ at: move - 1 });

const byItsEnds = (base) => (move) => {
  const [from, to] = [Math.floor(move / base) - 1, (move % base) - 1];
  if (from < 0) return { at: to };
  return to < 0 ? { at: from } : { from, to };
};

function inItsColumn(move, { board }) {
  const row = board.findLastIndex((text) => text.split(" ")[move - 1] === "_");
  return { at: row * board[0].split(" ").length + move - 1 };
}

function onLastStickTaken(move, { board }) {
  const row = Math.floor(move / 10) - 1;
  return { at: 5 * row + board[row].match(/I/g).length - (move % 10) };
}

function toTheFreePoint(move, { board }) {
  const points = [0, 4, 12, 20, 24];
  const isFree = (point) => board[Math.floor(point / 5)][2 * (point % 5)] === "_";
  return { from: points[move - 1], to: points.find(isFree) };
}

function toTheNextFreeCell(move, { board, side }) {
  const signs = board[0].split(" ");
  const from = move - 1;
  return { from, to: side === "X" ? signs.indexOf("_", from) : signs.lastIndexOf("_", from) };
}

/** The player's last mark but one turns to lower case as a new one is placed, which looks like a jump. */
function placedAndAged(move, { answers }) {
  return answers.length > 2 ? { at: move - 1, from: answers.at(-2) - 1, to: move - 1 } : { at: move - 1 };
}

const rulesOf = {
  chomp: onItsCell,
  connect_four: inItsColumn,
  connect_four_3x4: inItsColumn,
  dodgem: byItsEnds(10),
  dots_and_boxes: (move) => ({ at: 2 * move - 1 }),
  fox: byItsEnds(100),
  gonu: toTheFreePoint,
  hexapawn: byItsEnds(10),
  infinite_tic_tac_toe: placedAndAged,
  kalah: (move, { side }) => ({ at: side === "X" ? 10 + move : 4 - move }),
  konane: byItsEnds(100),
  nim: onLastStickTaken,
  notakto: onItsCell,
  reversi: (move) => (move === 99 ? {} : onItsCell(move)),
  tapatan: byItsEnds(10),
  tic_tac_toe: onItsCell,
  toads_and_frogs: toTheNextFreeCell,
  wild_tic_tac_toe: (move) => onItsCell(Math.floor(move / 10)),
};

/** Breadth first, with either side starting. */
function positionsToSweep(opening) {
  const found = new Map([["", opening]]);
  for (const game of found.values()) {
    if (found.size > mostPositions) break;
    for (const next of game.moves.map((move) => advance(game, move))) {
      const key = next.side + next.board.join();
      if (!next.verdict && !found.has(key)) found.set(key, next);
    }
  }
  return [...found.values()].slice(1, mostPositions + 1);
}

/** One cell, tapped until it plays or twice. It must play its own move, and the one that it shows. */
function checkOneCell(position, moves, cell) {
  const first = intentOfTap(position, undefined, cell);
  const played = first.move ?? intentOfTap(position, first.chosen, cell).move;
  const own = moves.filter(({ at, from }) => at === cell || from === cell);
  const place = `cell ${cell} of ${position.game.board}`;
  if (own.length > 0) assert.equal(played, own.length === 1 ? own[0].move : undefined, place);
  if (first.move) assert.equal(own[0]?.at, cell, place);
  else assert.equal(played, first.chosen?.proposal?.move, place);

  const shown = moveShownOn(position, undefined, cell)?.move;
  if (own.length > 0 || shown) assert.equal(shown, played, place);
}

/** A second cell plays only the move between the two, or one of its own that the first has previewed. */
function expectedAfter({ layout }, moves, chosen, cell) {
  const between = moves.find(({ from, to }) => from === chosen.cell && to === cell);
  const isInColumn = (cell - chosen.cell) % layout.columns.length === 0;
  const isUntouched = chosen.proposal?.cells.includes(chosen.cell) === false;
  const previewed = moves.find(({ move, at }) => at === cell && move === chosen.proposal?.move);
  return between ?? (isInColumn && isUntouched ? previewed : undefined);
}

/** Gives the number of pairs that were tapped, and of slides and jumps that they played. */
function checkPairs(position, moves) {
  const counts = { pairs: 0, slides: 0 };
  for (const first of position.now.keys()) {
    const { chosen } = intentOfTap(position, undefined, first);
    if (!chosen) continue;
    for (const second of position.now.keys()) {
      if (second === first) continue;
      const expected = expectedAfter(position, moves, chosen, second);
      const played = intentOfTap(position, chosen, second).move;
      const shown = moveShownOn(position, chosen, second)?.move;
      if (played !== expected?.move || shown !== played)
        assert.fail(`${first}, ${second} of ${position.game.board}: plays ${played}, shows ${shown}`);
      ++counts.pairs;
      if (expected?.from === first) ++counts.slides;
    }
  }
  return counts;
}

for (const file of [...examples(), ...["chomp", "dodgem", "fox", "konane", "reversi"].map(testGame)]) {
  const name = basename(file, ".umm");
  // The folder also holds tic-tac-toe with other AIs, and may hold a user's own games.
  if (!rulesOf[name]) continue;

  test(`${name}: two taps play every slide and jump, and no move that was not seen or named`, (context) => {
    const opening = begin(load(file));
    const samples = sampleTurns(opening).map(({ board }) => board);
    const games = positionsToSweep(opening);
    let [pairs, slides] = [0, 0];
    for (const game of games) {
      const position = lookAhead(game, samples);
      const moves = game.moves.map((move) => ({ move, ...rulesOf[name](move, game) }));
      for (const cell of position.now.keys()) checkOneCell(position, moves, cell);
      const counts = checkPairs(position, moves);
      assert.equal(counts.slides, moves.filter((move) => "to" in move).length, game.board.join());
      pairs += counts.pairs;
      slides += counts.slides;
    }
    assert.ok(games.length > 5);
    context.diagnostic(`${games.length} positions, ${pairs} pairs of cells, ${slides} slides and jumps`);
  });
}
