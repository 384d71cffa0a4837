// Holds what the page reads from a named game to `umm run` and to the game's source. Needs no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { choiceIn, factorsOf, tableSize } from "../../src/umm/page/web/choice.mjs";
import { advance, begin, historyOf } from "../../src/umm/page/web/dialogue.mjs";
import { cellsInLines, confirmedRules } from "../../src/umm/page/web/named_rules.mjs";
import { built, fileOf, load, umm, wholeGames } from "./support.mjs";

const choicesIn = (program, states) =>
  states.flatMap((each) => (each.plies.length > 0 ? [choiceIn(program, each)] : []));

function assertTableLine(lines, { kind, line, marksBefore, cell, mark }) {
  const tests = marksBefore.map(
    (each, at) => `동탄${"어".repeat(at + 1)}${",".repeat("_XO".indexOf(each))}?`,
  );
  const move = `${"어".repeat(cell)}엄${"어".repeat(cell + 1)}${".".repeat("_XO".indexOf(mark))}`;
  assert.equal(kind, "table");
  assert.equal(lines[line - 1], tests.join("") + move);
}

function assertPattern(lines, choice, program) {
  const { kind, line, jumps, writingLine, variables, marksBefore, cell, mark } = choice;
  assert.equal(kind, "compact");
  assert.equal(jumps.at(-1), line);
  assert.match(lines[line - 1], /^동탄어\.\?준/);
  // A factor's signs say what it wants: a dot an empty cell, none the AI's mark, three commas the player's.
  const factors = factorsOf(program, choice, line - 1);
  const tested = factors.flatMap((factor) => (factor.cell < 0 ? [] : [factor.cell]));
  const wanted = Array.from(lines[line - 2].matchAll(/어+([.,]*)/g), (factor) => factor[1]);
  const held = tested.map((at) => ({ _: ".", [mark]: "" })[marksBefore[at]] ?? ",,,");
  assert.deepEqual(held, wanted);
  // The jump was taken, so the factors that the page shows must multiply to -1.
  assert.equal(
    factors.reduce((product, { value }) => product * value, 1),
    -1,
  );
  const target = lines[line - 1].split("준")[1].split(" ");
  assert.equal(
    writingLine,
    target.reduce((product, dots) => product * dots.length, 1),
  );
  assert.equal(lines[writingLine - 1], `${"어".repeat(variables[cell] - 1)}엄어..`);
}

for (const [name, assertChoice, gameCount] of [
  ["main.umm", assertTableLine, 613],
  ["tictactoe.umm", assertPattern, 613],
  ["2x1.umm", assertTableLine],
  ["tests/1x1k1.umm", assertPattern],
  ["tests/5x1k3.umm", assertPattern],
]) {
  test(`every game of ${name} is that of umm run, and its moves are traced to their lines`, () => {
    const program = load(built(name));
    const lines = readFileSync(built(name), "utf8").split("\n");
    let games = 0;
    const states = new Set();
    for (const game of wholeGames(begin(program))) {
      const { stdout, stderr } = umm(["run", "--stats", built(name)], game.answers);
      const turns = historyOf(game).map(({ turn }) => turn);
      const steps = turns.map((turn) => turn.machine.steps);
      assert.equal(turns.map((turn) => turn.output).join(""), stdout);
      assert.match(stderr, new RegExp(`^steps: ${steps.reduce((sum, each) => sum + each)}$`, "m"));
      assert.match(stderr, new RegExp(`between inputs: ${Math.max(...steps)}$`, "m"));
      assert.ok(
        stdout
          .replace(/\s/g, "")
          .replace(/wins$/, "")
          .endsWith(game.board.join("").replaceAll(" ", "") + game.verdict),
      );
      for (const state of historyOf(game)) states.add(state);
      ++games;
    }
    for (const choice of choicesIn(program, [...states])) assertChoice(lines, choice, program);
    assert.ok(gameCount ? games === gameCount : games >= 2, `${games} games`);
  });
}

test("the line of a compact game is one that umm run --trace shows", () => {
  const file = built("tests/3x3k3-misere.umm");
  const program = load(file);
  const game = wholeGames(begin(program)).next().value;
  const { stderr } = umm(["run", "--trace", file], game.answers);
  // A pattern's jump is followed by the writing of the AI's mark.
  const jumps = stderr.matchAll(/^ *(\d+) +if v1 \+ 1 == 0: goto.*\n *\d+ +v\d+ = v1 \+ 2 /gm);
  const traced = Array.from(jumps, (jump) => Number(jump[1]));
  assert.ok(traced.length >= 2);
  assert.deepEqual(
    choicesIn(program, historyOf(game)).map(({ line }) => line),
    traced,
  );
});

test("the table of main.umm has 4,520 lines", () => {
  const program = load(built("main.umm"));
  assert.equal(tableSize(program, choiceIn(program, advance(begin(program), 1)).line), 4520);
});

test("a name gives the rules only if the program keeps them", () => {
  const games = { "main.umm": "3x3k3", "tictactoe.umm": "3x3k3" };
  for (const name of ["3x3k3-misere", "5x1k3", "5x2k3", "2x4k3", "1x1k1"]) games[`tests/${name}.umm`] = name;
  const names = ["3x3", "5x1", "1x5", "5x2", "2x5", "2x4", "1x1"].flatMap((board) =>
    [0, 1, 2, 3, 4, 5].flatMap((k) => [`${board}k${k}`, `${board}k${k}-misere`]),
  );
  for (const [file, name] of Object.entries(games)) {
    const program = load(built(file));
    const opening = begin(program);
    assert.deepEqual(
      names.filter((gameName) => confirmedRules({ ...program, gameName }, opening)),
      [name],
      file,
    );
  }
});

test("the name is the option's, or else the file's", () => {
  const rulesOf = (...words) => {
    const program = load(...words);
    return confirmedRules(program, begin(program));
  };
  const misere = readFileSync(built("tests/3x3k3-misere.umm"));
  const rules = { width: 3, height: 3, k: 3, isMisere: true };
  assert.deepEqual(rulesOf(built("2x1.umm")), { width: 2, height: 1, k: 2, isMisere: false });
  assert.deepEqual(rulesOf(built("tictactoe.umm")), { ...rules, isMisere: false });
  const plain = readFileSync(built("tictactoe.umm"));
  for (const copy of ["main (1).umm", "main(2).umm", "main-3.umm", "Main - Copy.UMM", "tictactoe.umm.txt"]) {
    assert.deepEqual(rulesOf(fileOf(copy, plain)), { ...rules, isMisere: false }, copy);
  }
  assert.equal(rulesOf(fileOf("2x1 (1).umm", readFileSync(built("2x1.umm")))).k, 2);
  assert.deepEqual(rulesOf(fileOf("3x3k3-misere (1).umm", misere)), rules);
  assert.deepEqual(rulesOf(fileOf("main.umm", misere), "--name", "3x3k3-misere"), rules);
  assert.equal(rulesOf("main.umm"), undefined);
  assert.equal(rulesOf(fileOf("game.umm", misere)), undefined);
});

test("lines run in four directions, and not round the edge", () => {
  const cellsIn = (board) => [...new Set(cellsInLines({ width: 4, k: 3 }, [...board.replaceAll("/", "")]))];
  assert.deepEqual(cellsIn("XXXX/OO_O/____"), [0, 1, 2, 3]);
  assert.deepEqual(cellsIn("_O_X/_OX_/_XO_"), [3, 6, 9]);
  assert.deepEqual(cellsIn("XO__/XXO_/X__O"), [0, 4, 8, 1, 6, 11]);
  assert.deepEqual(cellsIn("_OXX/X__O/__O_"), []);
  assert.deepEqual(cellsIn("_X__/X__X/____"), []);
});
