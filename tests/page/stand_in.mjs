// Writes a small program in the dialogue of a user's game, for boards and turns that no example has.

import { fileOf, printing, printingBytes, programOf } from "./support.mjs";

const dots = (count) => ".".repeat(count);

/**
 * `moves(board, side)` gives a list of a number, the next board and whether the side moves again. A board is
 * text with `/` between rows. The AI takes the first move, and a side with none has lost. Each hint is a draw.
 */
export function standIn({ name, about = "", start, moves, first = "X", names, explanation, hint = 99 }) {
  // A line is text, or a pair of text and the name of the place that it jumps to.
  const lines = [];
  const places = new Map();
  const here = (place) => places.set(place, lines.length + 2);
  const say = (text) => lines.push(...printingBytes(text));
  const called = (side) => (names ? `${side} (${names[side]})` : side);
  const other = (side) => (side === "X" ? "O" : "X");

  function block(player, board, side) {
    const placeOf = (...position) => [player, ...position].join();
    const after = ([, next, again]) => [next, again ? side : other(side)];
    if (places.has(placeOf(board, side))) return lines.push(["준", placeOf(board, side)]);
    here(placeOf(board, side));
    say(`\n${board.replaceAll("/", "\n")}\n\n`);
    const offered = moves(board, side);
    if (offered.length === 0) {
      if (explanation) say(`${explanation}\n`);
      say(`${called(side)} has no move\n${called(other(side))} wins\n`);
      return lines.push("화이팅!");
    }
    if (side !== player) {
      say(`AI plays ${offered[0][0]}\n`);
      return block(player, ...after(offered[0]));
    }
    say(`Moves: ${offered.map(([number]) => number).join(" ")}\nMove? 0 quits, ${hint} hints\n`);
    lines.push(
      "엄식?",
      ...offered.map((move) => [`동탄어${",".repeat(move[0])}?준`, placeOf(...after(move))]),
    );
    lines.push([`동탄어${(hint < 0 ? "." : ",").repeat(Math.abs(hint))}?준`, "hint"], "화이팅!");
    for (const move of offered) block(player, ...after(move));
  }

  lines.push(...printing(`${about}\n`));
  say("First? 0 you 1 AI\n");
  lines.push("엄식?", ["동탄어,?준", other(first)]);
  for (const player of [first, other(first)]) {
    here(player);
    say(`You are ${called(player)}\n`);
    block(player, start, first);
  }
  here("hint");
  say("Hint: 1, draw\n");
  const spelt = lines.map((line) => (Array.isArray(line) ? line[0] + dots(places.get(line[1])) : line));
  return fileOf(`${name}.umm`, programOf(...spelt));
}

/** Its rows are ragged and come and go. Moves 1 and 2 look alike, and 9 is a pass. */
export const ragged = {
  name: "ragged",
  about: "<b>Take</b> some.\n막대를 가져가세요.",
  start: "left: 10/   /<&",
  moves: (board, side) =>
    ({
      "left: 10/   /<&": [
        [1, "left:  9/   /<", true],
        [2, "left:  9/   /<"],
        [3, "left: 10/   /<&/_"],
        ...(side === "X" ? [[9, board]] : []),
      ],
      "left:  9/   /<": [[4, "left:  0"]],
    })[board] ?? [],
};

/** Nothing but its moves says that X has the W's. A stone steps toward the other side, into an empty cell. */
export const stones = {
  name: "stones",
  start: "W _ _ B/W _ _ B",
  moves: (board, side) => {
    const [from, to] = side === "X" ? ["W _", "_ W"] : ["_ B", "B _"];
    return Array.from(board.matchAll(from), ({ index }) => [
      index + 1,
      board.slice(0, index) + to + board.slice(index + 3),
    ]);
  },
};

/** Stones fall to the lowest empty cell of a column. */
export const falling = {
  name: "falling",
  start: "_ _/_ _",
  moves: (board, side) =>
    [0, 2].flatMap((top, column) => {
      const at = [top + 4, top].find((each) => board[each] === "_");
      return at === undefined ? [] : [[column + 1, board.slice(0, at) + side + board.slice(at + 1)]];
    }),
};

/** Whoever starts makes every move. */
export const counting = (length) => ({
  name: `count_to_${length}`,
  start: "0",
  moves: (board) => (Number(board) < length ? [[1, String(Number(board) + 1), true]] : []),
});
