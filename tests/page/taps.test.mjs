// What a run of taps plays, in every kind of game. Needs no browser.

import assert from "node:assert/strict";
import { basename } from "node:path";
import { test } from "node:test";

import { advance, begin } from "../../src/umm/page/web/dialogue.mjs";
import { lookAhead } from "../../src/umm/page/web/move_input.mjs";
import { intentOfTap, moveShownOn } from "../../src/umm/page/web/taps.mjs";
import { sampleTurns } from "../../src/umm/page/web/trial_games.mjs";
import { falling, ragged, standIn, stones } from "./stand_in.mjs";
import { example, examples, load, testGame } from "./support.mjs";

/** What each tap does, with cells counted from 1: a move, `?` and a previewed move, `chosen`, or a refusal. */
function tapping(game, ...cells) {
  const position = lookAhead(game, []);
  let intent = {};
  return cells.map((cell) => {
    const { move, chosen, refusal } = (intent = intentOfTap(position, intent.chosen, cell - 1));
    if (chosen) return chosen.proposal ? `?${chosen.proposal.move}` : "chosen";
    return move ?? refusal;
  });
}

const after = (file, ...moves) => [0, ...moves].reduce(advance, begin(load(file)));
const chomp = testGame("chomp");
const cannotMove = "That piece cannot move.";
const notLowered = "None of your moves takes from that number.";
const unchanged = "None of your moves changes that cell.";

/** A game of one move, which is numbered by its place among `results`. */
const oneMove = (start, ...results) =>
  after(
    standIn({
      name: "one_move",
      start,
      moves: (board) => (board === start ? results.map((next, at) => [at + 1, next]) : []),
    }),
  );

test("a tap plays at once only a move of one cell that has no rival", () => {
  assert.deepEqual(tapping(after(example("notakto")), 5), [5]);
  assert.deepEqual(tapping(after(example("nim")), 1, 1), ["?13", 13]);
  assert.deepEqual(tapping(after(example("nim")), 3, 2, 2), ["?11", "?12", 12]);
  assert.deepEqual(tapping(oneMove("1 _", "0 _", "2 _"), 1, 1), ["?1", 1]);
});

test("any other tap begins a new choice, and plays nothing", () => {
  const game = after(example("hexapawn"), 74);
  assert.deepEqual(tapping(game, 8, 8, 9, 9), ["chosen", "chosen", "?96", 96]);
  assert.deepEqual(tapping(game, 5, 8, 5), ["?85", "chosen", 85]);
  assert.deepEqual(tapping(after(chomp), 5, 11), ["?5", "?11"]);
  assert.deepEqual(tapping(after(standIn(falling)), 1, 4, 4), ["?1", "?2", 2]);
  assert.deepEqual(tapping(after(standIn(ragged)), 1), ["chosen"]);
});

test("a piece that can go somewhere has no preview, even of its smallest move", () => {
  assert.deepEqual(tapping(after(testGame("dodgem"), 12, 23), 3, 3, 6), ["chosen", "chosen", 36]);
});

test("a piece and a target that two moves share name neither", () => {
  assert.deepEqual(tapping(oneMove("A _ _", "_ A _", "_ A *"), 1, 2), ["chosen", "?1"]);
});

test("a number, an empty cell and a line are no pieces", () => {
  for (const sign of "2_.-|")
    assert.deepEqual(tapping(oneMove(`${sign} A`, `A ${sign}`), 1, 2, 1), ["?1", "?1", 1], sign);
});

test("a number stands only for the moves that lower it, if any move lowers a number", () => {
  const game = oneMove("10 2 0", " 9 3 0", "11 _ 1");
  assert.deepEqual(
    [1, 2, 3].flatMap((cell) => tapping(game, cell)),
    ["?1", "?2", notLowered],
  );
  assert.deepEqual(tapping(oneMove("1 0", "0 0", "1 1"), 2, 2), [notLowered, notLowered]);
  assert.deepEqual(tapping(oneMove("1 0", "2 0", "2 1"), 2, 2), ["?2", 2]);
  assert.deepEqual(tapping(after(example("kalah")), 4, 4), [notLowered, notLowered]);
});

test("a piece that is put on several cells has the one that was empty as its target", () => {
  assert.deepEqual(tapping(after(testGame("ataxx")), 1, 3), ["chosen", "chosen"]);
  assert.deepEqual(tapping(after(testGame("ataxx")), 1, 6), ["chosen", 16]);
  for (const start of ["A _ _", "A B B"]) {
    for (const target of [2, 3]) assert.deepEqual(tapping(oneMove(start, "_ A A"), 1, target), ["?1", "?1"]);
    assert.deepEqual(tapping(oneMove(start, "_ A A"), 1, 1), ["?1", 1]);
  }
});

test("an empty cell stands for its column only where stones fall", () => {
  assert.deepEqual(tapping(oneMove("_ _/_ B", "_ _/A B", "_ A/_ B"), 1, 1), ["?1", 1]);
  // One move leaves a stone in the air, or changes a cell that is not empty.
  assert.deepEqual(tapping(oneMove("_ _/_ _", "_ _/A _", "_ A/_ _"), 1), [unchanged]);
  assert.deepEqual(tapping(oneMove("_ _/_ B", "_ _/A B", "_ _/_ C"), 1), [unchanged]);
  assert.deepEqual(tapping(after(testGame("snort"), 1), 6, 6), [unchanged, unchanged]);
  assert.deepEqual(tapping(after(example("dots_and_boxes"), 11), 7, 7), [unchanged, unchanged]);
});

test("a dot is an empty cell, and is told from an underscore where a grid has both", () => {
  assert.deepEqual(lookAhead(after(testGame("snort")), []).now, Array(9).fill(""));
  assert.deepEqual(tapping(oneMove("_ A", ". A"), 1), [1]);
});

test("an empty cell previews the move in its column, if there is just one and it changes one cell", () => {
  const game = after(standIn(falling));
  assert.deepEqual(tapping(game, 2, 2), ["?2", 2]);
  assert.deepEqual(tapping(game, 2, 4), ["?2", 2]);
  assert.deepEqual(tapping(after(example("nim")), 4), [unchanged]);
  assert.deepEqual(tapping(after(testGame("reversi")), 5, 5), [unchanged, unchanged]);
});

test("a piece with no move says so, and the next tap begins a choice", () => {
  assert.deepEqual(tapping(after(testGame("konane")), 7, 3), [cannotMove, "chosen"]);
  assert.deepEqual(tapping(after(standIn(falling), 2), 3), [cannotMove]);
});

test("in Kalah a move is shown on its own pit, and not on those that it sows", () => {
  const position = lookAhead(after(example("kalah")), []);
  const numbers = position.now.flatMap((sign, cell) => (sign ? [cell] : []));
  const shown = numbers.map((cell) => moveShownOn(position, undefined, cell)?.move ?? "-");
  assert.equal(shown.join(""), "-----123");
});

for (const file of [...examples(), chomp, standIn(stones)]) {
  test(`${basename(file)}: the board keeps its cells from turn to turn`, () => {
    const opening = begin(load(file));
    const samples = sampleTurns(opening).map(({ board }) => board);
    const layouts = new Set();
    // Games that differ from the samples, which come depth first.
    for (let seed = 1; seed <= 6; ++seed) {
      let game = opening;
      for (let turn = 0; turn < 8 && !game.verdict; ++turn) {
        game = advance(game, game.moves[(seed * (turn + 1) + turn * turn) % game.moves.length]);
        layouts.add(JSON.stringify(lookAhead(game, samples).layout));
      }
    }
    assert.equal(layouts.size, 1);
  });
}
