// Taps every pair of cells in many positions, and holds what is played to the games' rules. Needs no browser.

import assert from "node:assert/strict";
import { basename } from "node:path";
import { test } from "node:test";

import { advance, begin } from "../../src/umm/page/web/dialogue.mjs";
import { lookAhead } from "../../src/umm/page/web/move_input.mjs";
import { availabilityOf, intentOfTap, moveShownOn } from "../../src/umm/page/web/taps.mjs";
import { sampleTurns } from "../../src/umm/page/web/trial_games.mjs";
import { rulesOf } from "./move_cells.mjs";
import { examples, load, testGame } from "./support.mjs";

const mostPositions = 400;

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

/** One cell, tapped until it plays or twice. It plays only a move that is made there, and shows what it plays. */
function checkOneCell(position, moves, cell) {
  const first = intentOfTap(position, undefined, cell);
  const played = first.move ?? intentOfTap(position, first.chosen, cell).move;
  const own = moves.filter(({ at, from }) => at === cell || from === cell);
  const place = `cell ${cell} of ${position.game.board}`;
  const allowed = moves.filter(({ at, from, to, also = [] }) => [at, from, to, ...also].includes(cell));
  if (played)
    assert.ok(
      allowed.some(({ move }) => move === played),
      `${place} plays ${played}`,
    );
  if (allowed.length === 1) assert.equal(played, allowed[0].move, place);
  assert.equal(availabilityOf(position)[cell], allowed.length > 0, place);
  assert.equal("refusal" in first, allowed.length === 0, place);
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

const testGames = ["ataxx", "chomp", "dodgem", "fox", "kayles", "konane", "reversi", "snort"].map(testGame);
for (const file of [...examples(), ...testGames]) {
  const name = basename(file, ".umm");
  // The folder also holds tic-tac-toe with other AIs, and may hold a user's own games.
  if (!rulesOf[name]) continue;

  test(`${name}: two taps play every slide and jump, and no move from a wrong cell`, (context) => {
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
