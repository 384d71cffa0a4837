// Holds what the page reads from games of a user's rules to those rules, written afresh. Needs no browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { advance, begin } from "../../src/umm/page/web/dialogue.mjs";
import { MoveCells } from "../../src/umm/page/web/move_cells.mjs";
import { meaningOf } from "../../src/umm/page/web/program.mjs";
import { replyIn } from "../../src/umm/page/web/reply.mjs";
import { blocking, columns, eitherSign, standIn, sticks } from "./stand_in.mjs";
import { built, fileOf, load, umm, wholeGames } from "./support.mjs";

/** Every turn that can be played, once. */
function* turnsOf(game, seen = new Set()) {
  for (const move of game.moves) {
    const next = advance(game, move);
    yield next;
    const position = next.side + next.marks.join("");
    if (!seen.has(position)) yield* turnsOf(next, seen.add(position));
  }
}

const differences = (before, after) =>
  [...after].flatMap((sign, cell) => (sign === before[cell] ? [] : [cell]));
const tensAndUnits = (move) => [Math.floor(move / 10), move % 10];

function takeSticks(marks, move) {
  const [row, count] = tensAndUnits(move);
  const end = marks.lastIndexOf("I", row * 5 - 1) + 1;
  return [...marks].fill("_", end - count, end);
}

function movePawn(marks, move) {
  const [from, to] = tensAndUnits(move);
  return Object.assign([...marks], { [to - 1]: marks[from - 1], [from - 1]: "_" });
}

const example = (name) => built(`games/${name}.umm`);
const fileFor = (rules) => fileOf(`${rules.name}.umm`, standIn(rules));
const playBy =
  ({ moves, start }) =>
  (marks, move, side) => {
    let at = 0;
    const board = start.replace(/[^/]/g, () => marks[at++]);
    return [...new Map(moves(board, side)).get(move).replaceAll("/", "")];
  };

// `play` gives the board after the player's move, which the program does not print.
for (const [name, file, numbering, signs, play] of [
  [
    "tic-tac-toe",
    example("tic_tac_toe"),
    "cell",
    "XO",
    (marks, move, side) => Object.assign([...marks], { [move - 1]: side }),
  ],
  [
    "Notakto",
    example("notakto"),
    "cell",
    "",
    (marks, move) => Object.assign([...marks], { [move - 1]: "X" }),
  ],
  ["hexapawn", example("hexapawn"), "fromTo", "XO", movePawn],
  ["Nim", example("nim"), "rowAndCount", "", takeSticks],
  ["columns", fileFor(columns), "column", "XO", playBy(columns)],
  ["either sign", fileFor(eitherSign), "cellAndDigit", "", playBy(eitherSign)],
]) {
  test(`${name}: every turn's changes are put down to the right move`, () => {
    const opening = begin(load(file));
    const moveCells = new MoveCells(opening);
    assert.equal(moveCells.numbering, numbering);
    assert.equal(["X", "O"].map((side) => moveCells.signOf(opening, side)).join(""), signs);
    for (const game of turnsOf(opening)) {
      const { previous, answers, side, marks } = game;
      const between = answers.length > 1 ? play(previous.marks, answers.at(-1), side) : previous.marks;
      const { player, ai, either } = moveCells.changesIn(game);
      assert.deepEqual(
        [new Set(player), new Set(ai), either],
        [new Set(differences(previous.marks, between)), new Set(differences(between, marks)), []],
      );
    }
  });
}

for (const [rules, numbering] of [
  [sticks, undefined],
  [blocking, "cell"],
]) {
  test(`${rules.name}: no change is put down to the AI unless the AI made it, and none is left out`, () => {
    const opening = begin(load(fileFor(rules)));
    const moveCells = new MoveCells(opening);
    assert.deepEqual([opening.about, moveCells.numbering], [rules.about, numbering]);
    for (const game of turnsOf(opening)) {
      const { previous, answers, side, marks } = game;
      const between =
        answers.length > 1 ? playBy(rules)(previous.marks, answers.at(-1), side) : previous.marks;
      const { ai, either } = moveCells.changesIn(game);
      const truth = differences(between, marks);
      assert.ok(
        ai.every((cell) => truth.includes(cell)),
        `${answers}`,
      );
      assert.ok(
        truth.every((cell) => [...ai, ...either].includes(cell)),
        `${answers}`,
      );
    }
  });
}

test("every game of hexapawn is that of umm run, and its lines are those of --trace", () => {
  const file = example("hexapawn");
  const program = load(file);
  const verdicts = new Set();
  for (const game of wholeGames(begin(program))) {
    const { stdout, stderr } = umm(["run", "--trace", file], game.answers);
    assert.ok(stdout.replace(/\s/g, "").endsWith(`${game.marks.join("")}${game.verdict}wins`));
    const lastTurn = stderr.split("input()").at(-1);
    assert.equal(replyIn(program, game).line, Number(lastTurn.match(/^ *(\d+) +if /m)[1]));
    verdicts.add(game.verdict === game.side);
  }
  assert.deepEqual(verdicts, new Set([true, false]));
});

test("the lines of a reply compare the move, and set the AI's move and each changed cell", () => {
  const program = load(example("nim"));
  for (const game of turnsOf(begin(program))) {
    const { previous, answers, aiMove, marks } = game;
    const reply = replyIn(program, game);
    assert.equal(reply === undefined, answers.join() === "0");
    if (!reply) continue;
    assert.match(meaningOf(program, reply.line), new RegExp(`^if v\\d+ - ${answers.at(-1)} == 0`));
    assert.equal(reply.moveLine && meaningOf(program, reply.moveLine).split(" = ")[1], aiMove?.toString());
    const set = reply.cellLines.map(({ cell }) => cell);
    assert.ok(differences(previous.marks, marks).every((cell) => set.includes(cell)));
    for (const { line, cell } of reply.cellLines) {
      assert.equal(meaningOf(program, line).at(-1), String("_I".indexOf(marks[cell])));
    }
  }
});
