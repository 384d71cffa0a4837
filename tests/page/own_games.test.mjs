// Holds what the page reads from games of a user's rules to those rules, written afresh. Needs no browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { advance, begin, hintIn, historyOf } from "../../src/umm/page/web/dialogue.mjs";
import { layoutOf } from "../../src/umm/page/web/layout.mjs";
import { intentOfCell, lookAhead, narrowed } from "../../src/umm/page/web/move_input.mjs";
import { linesOfPlies } from "../../src/umm/page/web/reply_view.mjs";
import { counting, ragged, standIn } from "./stand_in.mjs";
import { built, fileOf, load, printing, programOf, umm, wholeGames } from "./support.mjs";

/** Every position in which the player chooses, or the game is over, once. */
function* positionsOf(game, seen = new Set()) {
  for (const move of game.moves) {
    const next = advance(game, move);
    const position = next.side + next.board.join();
    if (seen.has(position)) continue;
    yield next;
    yield* positionsOf(next, seen.add(position));
  }
}

const example = (name) => built(`games/${name}.umm`);
const tensAndUnits = (move) => [Math.floor(move / 10), move % 10];

function takeSticks(signs, move) {
  const [row, count] = tensAndUnits(move);
  const end = signs.lastIndexOf("I", row * 5 - 1) + 1;
  return [...signs].fill("", end - count, end);
}

function movePawn(signs, move) {
  const [from, to] = tensAndUnits(move);
  return Object.assign([...signs], { [to - 1]: signs[from - 1], [from - 1]: "" });
}

/** The moves that are left when cells are chosen in this order. */
function movesByTouching(game, options, cells) {
  let picked = [];
  for (const cell of cells) {
    const intent = intentOfCell(game, options, cell, picked);
    if (intent.move) return [intent.move];
    ({ picked } = intent);
  }
  return narrowed(options, picked).map(({ move }) => move);
}

for (const [name, play, movesLeft] of [
  ["notakto", (signs, move) => Object.assign([...signs], { [move - 1]: "X" }), (move) => [move]],
  ["hexapawn", movePawn, (move) => [move]],
  // Whoever takes more from the row takes these sticks too.
  ["nim", takeSticks, (move, all) => all.filter((each) => each >= move && each < move - (move % 10) + 10)],
]) {
  test(`${name}: every move changes the cells that its rules say, and those cells choose it`, () => {
    for (const game of positionsOf(begin(load(example(name))))) {
      const { layout, options } = lookAhead(game, []);
      for (const { move, before, after } of game.plies) {
        assert.deepEqual(layout.signsOf(after), play(layout.signsOf(before), move));
      }
      for (const { move, signs, cells } of options) {
        assert.deepEqual(signs, play(layout.signsOf(game.board), move));
        assert.deepEqual(movesByTouching(game, options, cells), movesLeft(move, game.moves));
      }
    }
  });
}

test("a hint in Nim is a win just when the heaps' exclusive or is not 0, and then makes it 0", () => {
  const sumOf = (board) => board.reduce((sum, row) => sum ^ (row.split("I").length - 1), 0);
  for (const game of positionsOf(begin(load(example("nim"))))) {
    if (game.verdict) continue;
    const { move, result, length } = hintIn(game);
    assert.deepEqual([result, length % 2], sumOf(game.board) === 0 ? ["loss", 0] : ["win", 1]);
    assert.equal(sumOf(advance(game, move).plies[0].after) === 0, result === "win");
  }
});

test("every game of hexapawn is that of umm run, and its lines are those of --trace", () => {
  const file = example("hexapawn");
  const program = load(file);
  const endings = new Set();
  for (const game of wholeGames(begin(program))) {
    const { stdout, stderr } = umm(["run", "--trace", file], game.answers);
    const stuck = game.stuck ? `${game.stuck} has no move\n` : "";
    assert.ok(stdout.endsWith(`\n\n${game.board.join("\n")}\n\n${stuck}${game.verdict} wins\n`));
    stderr
      .split("input()")
      .slice(1)
      .forEach((trace, turn) => {
        const state = historyOf(game)[turn + 1];
        const lines = linesOfPlies(state);
        assert.equal(lines.length, state.plies.length);
        state.plies.forEach(({ isAis, move }, at) => {
          const pattern = isAis ? `v\\d+ = ${move}\\b` : "if ";
          assert.equal(lines[at], Number(trace.match(new RegExp(`^ *(\\d+) +${pattern}`, "m"))[1]));
        });
      });
    endings.add(game.verdict === game.side ? "won" : "lost").add(stuck ? "stuck" : "crossed");
  }
  assert.equal(endings.size, 4);
});

test("a drawing is cut where it changes, and keeps its numbers, labels and captions whole", () => {
  const boards = [
    ["top:  9 | X _", "    |", "    Score: 0"],
    ["top: 10 | O  ", "    |", "    Score: 1"],
  ];
  const { signsOf, kinds } = layoutOf(boards);
  assert.deepEqual(
    boards.map((board) => signsOf(board).join()),
    ["top:,9,|,X,_,|,,,,,Score: 0,,,,", "top:,10,|,O,,|,,,,,Score: 1,,,,"],
  );
  assert.deepEqual(kinds.slice(0, 6), ["fixed", "live", "fixed", "live", "live", "fixed"]);
  assert.deepEqual(layoutOf([["a"], ["b", " c"]]).signsOf(["b", " c"]), ["b", "", "", "c"]);
});

test("ragged boards, moves that look alike and a pass are read as printed", () => {
  const game = advance(begin(load(standIn(ragged))), 0);
  assert.deepEqual([game.about, game.board], [ragged.about, ragged.start.split("/")]);
  const { options } = lookAhead(game, []);
  assert.deepEqual(movesByTouching(game, options, options[0].cells), [1, 2]);
  assert.deepEqual(options.at(-1).cells, []);
  assert.deepEqual(advance(game, 3).board, ["left: 10", "   ", "<&", "_"]);
  assert.deepEqual(
    [1, 2].map((move) => advance(game, move).plies.map(({ isAis }) => isAis)),
    [[false], [false, true]],
  );
});

test("the AI may make many moves in a row, but not move for ever", () => {
  const { plies, board } = advance(begin(load(standIn(counting(500)))), 1);
  assert.deepEqual([plies.length, board], [500, ["500"]]);
  const opening = [...printing("First? 0 you 1 AI\n"), "엄식?", ...printing("You are O\n")];
  const endless = [...printing("\nX\n\nAI plays 1\n"), `준${".".repeat(opening.length + 2)}`];
  assert.equal(advance(begin(load(fileOf("endless.umm", programOf(...opening, ...endless)))), 1), undefined);
});
