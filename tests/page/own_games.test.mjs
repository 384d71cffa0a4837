// Holds what the page reads from games of a user's rules to those rules, written afresh. Needs no browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { advance, begin, hintIn, historyOf } from "../../src/umm/page/web/dialogue.mjs";
import { layoutOf } from "../../src/umm/page/web/layout.mjs";
import { lookAhead } from "../../src/umm/page/web/move_input.mjs";
import { valueOf, withValues } from "../../src/umm/page/web/move_values.mjs";
import { nameOfSide, sampleTurns } from "../../src/umm/page/web/trial_games.mjs";
import { words } from "../../src/umm/page/web/words.mjs";
import { counting, falling, ragged, standIn, stones } from "./stand_in.mjs";
import {
  built,
  example,
  fileOf,
  load,
  positionsOf,
  printing,
  programOf,
  testGame,
  umm,
  wholeGames,
} from "./support.mjs";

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

for (const [name, play] of [
  ["notakto", (signs, move) => Object.assign([...signs], { [move - 1]: "X" })],
  ["hexapawn", movePawn],
  ["nim", takeSticks],
]) {
  test(`${name}: every move changes the cells that its rules say`, () => {
    for (const game of positionsOf(begin(load(example(name))))) {
      const { layout, options } = lookAhead(game, []);
      for (const { move, before, after } of game.plies) {
        assert.deepEqual(layout.signsOf(after), play(layout.signsOf(before), move));
      }
      for (const { move, signs } of options) assert.deepEqual(signs, play(layout.signsOf(game.board), move));
    }
  });
}

test("a move in Nim wins just when it makes the heaps' exclusive or 0, and the best move is first", () => {
  const sumOf = (board) => board.reduce((sum, row) => sum ^ (row.split("I").length - 1), 0);
  for (const game of positionsOf(begin(load(example("nim"))))) {
    const options = withValues(game, lookAhead(game, []).options);
    for (const { move, value } of options) {
      const expected = sumOf(advance(game, move).plies[0].after) === 0 ? ["win", 1] : ["loss", 0];
      assert.deepEqual([value.result, value.length % 2], expected);
    }
    assert.deepEqual(options[0]?.value, game.verdict ? undefined : hintIn(game));
  }
});

// Gonu has draws by repetition, and Kalah has extra turns and endings that either side may win.
for (const name of ["hexapawn", "gonu", "kalah"]) {
  test(`${name}: the value of every move is the solver's value(g, move)`, () => {
    const games = [...positionsOf(begin(load(example(name))))].filter(({ verdict }) => !verdict);
    const playedIn = (game) => historyOf(game).flatMap(({ plies }) => plies.map(({ move }) => move));
    const input = games.map((game) => `${playedIn(game).join(" ")}\n`).join("");
    const said = (game, move) => `${move} ${words.value(valueOf(game, move))};`;
    assert.ok(games.length > 5);
    assert.equal(
      games.map((game) => `${game.moves.map((move) => said(game, move)).join("")}\n`).join(""),
      execFileSync(built("tests/page/move_values"), [name], { input, encoding: "utf8" }),
    );
  });
}

test("against a careless AI, some moves win that the solver calls draws, and hints then win in time", () => {
  const wins = [...positionsOf(begin(load(example("tic_tac_toe_careless"))))]
    .filter((game) => !game.verdict && hintIn(game).result === "draw")
    .filter((game) => withValues(game, lookAhead(game, []).options)[0].value.result === "win");
  assert.ok(wins.length > 0);
  for (let game of wins) {
    const best = () => withValues(game, lookAhead(game, []).options)[0];
    let { length } = best().value;
    while (!game.verdict) length -= (game = advance(game, best().move)).plies.length;
    assert.deepEqual([game.verdict, length >= 0], [game.side, true]);
  }
});

function assertEndsAsInUmmRun(file, game) {
  const called = (side) => (game.names[side] ? `${side} (${game.names[side]})` : side);
  const verdict = game.verdict === "Draw" ? "Draw" : `${called(game.verdict)} wins`;
  const lines = [game.explanation, game.stuck && `${called(game.stuck)} has no move`, verdict];
  const ending = `\n\n${game.board.join("\n")}\n\n${lines.filter(Boolean).join("\n")}\n`;
  assert.equal(umm(["run", file], game.answers).stdout.slice(-ending.length), ending);
}

test("every game of hexapawn is that of umm run", () => {
  const endings = new Set();
  for (const game of wholeGames(begin(load(example("hexapawn"))))) {
    assertEndsAsInUmmRun(example("hexapawn"), game);
    endings.add(game.verdict === game.side ? "won" : "lost").add(game.stuck ? "stuck" : "crossed");
  }
  assert.equal(endings.size, 4);
});

test("a compiled game in which O starts, with texts like the dialogue, ends as in umm run", () => {
  const file = built("tests/own_rules/tangles.umm");
  const first = advance(begin(load(file)), 0);
  assert.deepEqual([first.side, first.names], ["O", { X: "Fox", O: "(O) wins" }]);
  const explanations = new Set();
  for (const { move, value } of withValues(first, lookAhead(first, []).options)) {
    assert.ok(value);
    let game = advance(first, move);
    while (!game.verdict && game.answers.length < 6) game = advance(game, game.moves[0]);
    if (!game.verdict) continue;
    assertEndsAsInUmmRun(file, game);
    explanations.add(game.explanation);
  }
  assert.equal(explanations.size, 6);
});

test("a flattened game prints its Korean as bytes, and is read as the original is", () => {
  const flattened = fileOf("flattened.umm", umm(["flatten", testGame("konane")]).stdout);
  assert.match(umm(["list", flattened]).stdout, /print char -\d/);
  const [original, opening] = [testGame("konane"), flattened].map((file) => begin(load(file)));
  assert.deepEqual(
    [opening.about, opening.names],
    ["상대의 돌을 뛰어넘어 잡으세요. 😀", { X: "흑", O: "백" }],
  );
  const endings = (game) =>
    [...wholeGames(game)].map(({ answers, board, verdict }) => [answers, board, verdict]);
  assert.deepEqual(endings(opening), endings(original));
});

test("a flattened game with long rules in Korean is still a game", () => {
  const about = "돌을 한 칸씩 옮깁니다.".repeat(40);
  const flattened = fileOf("flattened.umm", umm(["flatten", standIn({ ...stones, about })]).stdout);
  assert.equal(begin(load(flattened))?.about, about);
});

test("names and explanations that look like the dialogue are read as they are", () => {
  const texts = ["Draw", "X wins", "O has no move", "AI plays 1", "Moves: 1", "Move? 0 quits, 99 hints"];
  for (const explanation of [...texts, "First? 0 you 1 AI", "Hint: 1, draw", "You are O", " ", undefined]) {
    for (const names of [undefined, { X: "a) wins", O: `(${explanation}` }]) {
      const opening = begin(load(standIn({ ...counting(1), explanation, names })));
      const game = advance(advance(opening, 0), 1);
      assert.deepEqual(
        [game.names.X, game.names.O, game.explanation, game.stuck, game.verdict, game.board],
        [names?.X, names?.O, explanation, "X", "O", ["1"]],
      );
    }
  }
});

test("the hint's number is read from the prompt, and is -1 in older files", () => {
  for (const hint of [-1, 99, 999]) {
    const game = advance(begin(load(standIn({ ...counting(2), hint }))), 0);
    assert.deepEqual(valueOf(game, 1), { result: "draw", length: 1 });
  }
});

function sideNamesIn(file) {
  const opening = begin(load(file));
  return ["X", "O"].map((side) => nameOfSide(opening, sampleTurns(opening), side));
}

test("a side with no name is called by its sign, if its moves alone put that on the board", () => {
  assert.deepEqual(sideNamesIn(standIn(stones)), ["W (X)", "B (O)"]);
  assert.deepEqual(sideNamesIn(standIn({ ...stones, first: "O" })), ["W (X)", "B (O)"]);
  for (const name of ["hexapawn", "dots_and_boxes"]) assert.deepEqual(sideNamesIn(example(name)), ["X", "O"]);
  for (const name of ["notakto", "nim", "kalah"]) {
    const opening = { ...begin(load(example(name))), names: {} };
    for (const side of "XO") assert.equal(nameOfSide(opening, sampleTurns(opening), side), side, name);
  }
});

test("a side's name has its sign beside it only if the side has one of its own on the board", () => {
  for (const name of ["notakto", "nim"])
    assert.deepEqual(sideNamesIn(example(name)), ["First player", "Second player"]);
  assert.deepEqual(sideNamesIn(testGame("reversi")), ["Black (B)", "White (W)"]);
  assert.deepEqual(sideNamesIn(testGame("snort")), ["Cats (C)", "Dogs (D)"]);
  assert.deepEqual(sideNamesIn(example("kalah")), ["Bottom", "Top"]);
  const names = { X: "흑", O: "백" };
  assert.deepEqual(sideNamesIn(standIn({ ...falling, names })), ["흑 (X)", "백 (O)"]);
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
  assert.deepEqual(options[0].signs, options[1].signs);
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
