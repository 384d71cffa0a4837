// Writes a small program in the dialogue of a user's game, for boards and turns that no example has.

import { fileOf, printing, programOf } from "./support.mjs";

const dots = (count) => ".".repeat(count);

/**
 * `moves(board, side)` gives a list of a number, the next board and whether the side moves again. A board is
 * text with `/` between rows. The AI takes the first move, and a side with none has lost.
 */
export function standIn({ name, about = "", start, moves }) {
  // A line is text, or a pair of text and the name of the place that it jumps to.
  const lines = [];
  const places = new Map();
  const here = (place) => places.set(place, lines.length + 2);
  const say = (text) =>
    lines.push(...Array.from(text, (each) => `식${each === "\n" ? "" : dots(each.charCodeAt(0))}ㅋ`));
  const other = (side) => (side === "X" ? "O" : "X");

  function block(player, board, side) {
    const placeOf = (...position) => [player, ...position].join();
    const after = ([, next, again]) => [next, again ? side : other(side)];
    if (places.has(placeOf(board, side))) return lines.push(["준", placeOf(board, side)]);
    here(placeOf(board, side));
    say(`\n${board.replaceAll("/", "\n")}\n\n`);
    const offered = moves(board, side);
    if (offered.length === 0) {
      say(`${side} has no move\n${other(side)} wins\n`);
      return lines.push("화이팅!");
    }
    if (side !== player) {
      say(`AI plays ${offered[0][0]}\n`);
      return block(player, ...after(offered[0]));
    }
    say(`Moves: ${offered.map(([number]) => number).join(" ")}\nMove? 0 quits, -1 hints\n`);
    lines.push(
      "엄식?",
      ...offered.map((move) => [`동탄어${",".repeat(move[0])}?준`, placeOf(...after(move))]),
    );
    lines.push("화이팅!");
    for (const move of offered) block(player, ...after(move));
  }

  lines.push(...printing(`${about}\n`));
  say("First? 0 you 1 AI\n");
  lines.push("엄식?", ["동탄어,?준", "O"]);
  for (const player of ["X", "O"]) {
    here(player);
    say(`You are ${player}\n`);
    block(player, start, "X");
  }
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

/** Whoever starts makes every move. */
export const counting = (length) => ({
  name: `count_to_${length}`,
  start: "0",
  moves: (board) => (Number(board) < length ? [[1, String(Number(board) + 1), true]] : []),
});
