// What a run of taps plays, in every kind of game. Needs no browser.

import assert from "node:assert/strict";
import { basename } from "node:path";
import { test } from "node:test";

import { advance, begin } from "../../src/umm/page/web/dialogue.mjs";
import { intentOfCell, lookAhead, proposalAmong } from "../../src/umm/page/web/move_input.mjs";
import { sampleTurns } from "../../src/umm/page/web/trial_games.mjs";
import { falling, ragged, standIn, stones } from "./stand_in.mjs";
import { built, example, examples, load, positionsOf } from "./support.mjs";

/** What each tap does, with cells counted from 1: a move, `?` and a proposed move, `chosen`, `dropped` or `refused`. */
function tapping(game, ...cells) {
  const scene = { game, ...lookAhead(game, []), pending: {} };
  return cells.map((cell) => {
    const { move, left, refusal } = (scene.pending = intentOfCell(scene, cell - 1));
    if (left) return proposalAmong(left) ? `?${proposalAmong(left).move}` : "chosen";
    return move ?? (refusal ? "refused" : "dropped");
  });
}

const after = (file, ...moves) => [0, ...moves].reduce(advance, begin(load(file)));
const chomp = built("tests/page/chomp.umm");

for (const name of ["hexapawn", "tapatan"]) {
  test(`${name}: a piece and its target are one move, in either order`, () => {
    let count = 0;
    for (const game of positionsOf(begin(load(example(name))))) {
      for (const move of game.moves.filter((each) => each > 10)) {
        const [from, to] = [Math.floor(move / 10), move % 10];
        for (const [first, second] of [tapping(game, from, to), tapping(game, to, from)])
          assert.deepEqual([typeof first, second], ["string", move]);
        ++count;
      }
      if (count > 500) break;
    }
    assert.ok(count > 20);
  });
}

test("a square of Chomp is shown first, and eaten at the second tap", () => {
  for (const game of positionsOf(begin(load(chomp)))) {
    for (const square of game.moves) {
      const isLast = game.moves.length === 1;
      assert.deepEqual(tapping(game, square, square), isLast ? [1, 1] : [`?${square}`, square]);
    }
  }
});

test("a tap plays at once only a move of one cell that has no rival", () => {
  assert.deepEqual(tapping(after(example("notakto")), 5), [5]);
  assert.deepEqual(tapping(after(example("nim")), 1, 1), ["?13", 13]);
  assert.deepEqual(tapping(after(example("nim")), 3, 2, 2), ["?11", "?12", 12]);
});

test("with no proposal the same cell drops the choice, and a tap that fits no move begins another", () => {
  const game = after(example("hexapawn"), 74);
  assert.deepEqual(tapping(game, 8, 8, 8, 9, 9), ["chosen", "dropped", "chosen", "?96", 96]);
  assert.deepEqual(tapping(after(standIn(falling)), 1, 4, 4), ["?1", "?2", 2]);
  assert.deepEqual(tapping(after(standIn(ragged)), 1), ["chosen"]);
});

test("a pit of Kalah never proposes to sow another pit", () => {
  for (const game of positionsOf(begin(load(example("kalah"))))) {
    const { options, layout } = lookAhead(game, []);
    for (const own of options) {
      const pits = layout.signsOf(game.board).flatMap((sign, cell) => (/\w/.test(sign) ? [cell] : []));
      const pit = game.side === "X" ? pits.at(own.move - 4) : pits[3 - own.move];
      const proposal = proposalAmong(intentOfCell({ game, layout, options, pending: {} }, pit).left);
      assert.ok(own.cells.includes(pit));
      assert.equal(proposal ?? own, own);
    }
  }
});

test("a cell that no move changes proposes the move in its column, if there is just one", () => {
  const game = after(standIn(falling));
  assert.deepEqual(tapping(game, 2, 2), ["?2", 2]);
  assert.deepEqual(tapping(game, 2, 4), ["?2", 2]);
  assert.deepEqual(tapping(after(example("notakto"), 1), 1).concat(tapping(after(example("nim")), 4)), [
    "refused",
    "refused",
  ]);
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
