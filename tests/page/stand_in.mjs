// Writes a small program in the dialogue of a user's game, for rules of which the tests' build has no example.

import { printing, programOf } from "./support.mjs";

const dots = (count) => ".".repeat(count);

/**
 * `moves(board, side)` gives pairs of a number and the next board, as text with `/` between rows. The AI
 * takes the first move, and a side with none has lost.
 */
export function standIn({ about, start, moves }) {
  // A line is text, a label, or a pair of text and the label that it jumps to.
  const lines = [];
  const say = (text) =>
    lines.push(...Array.from(text, (each) => (each === "\n" ? "식ㅋ" : `식${dots(each.charCodeAt(0))}ㅋ`)));
  const other = (side) => (side === "X" ? "O" : "X");
  const show = (board) =>
    say(
      `\n${board
        .split("/")
        .map((row) => [...row].join(" "))
        .join("\n")}\n`,
    );

  function ask(choices) {
    const labels = choices.map(() => ({}));
    lines.push("엄식?", ...choices.map(([number], at) => [`동탄어${",".repeat(number)}?준`, labels[at]]));
    choices.forEach(([, goOn], at) => {
      lines.push(labels[at]);
      goOn();
    });
  }
  function end(board, winner) {
    show(board);
    say(`${winner} wins\n`);
    lines.push("화이팅!");
  }
  function playerTurn(board, side) {
    const offered = moves(board, side);
    if (offered.length === 0) return end(board, other(side));
    show(board);
    say(`Moves: ${offered.map(([number]) => number).join(" ")}\nMove? 0 quits\n`);
    ask(offered.map(([number, next]) => [number, () => aiTurn(next, other(side))]));
  }
  function aiTurn(board, side) {
    const [reply] = moves(board, side);
    if (!reply) return end(board, other(side));
    say(`AI plays ${reply[0]}\n`);
    playerTurn(reply[1], other(side));
  }

  lines.push(...printing(`${about}\n`));
  say("First? 0 you 1 AI\n");
  ask([
    [0, () => playerTurn(start, "X")],
    [1, () => aiTurn(start, "X")],
  ]);
  return programOf(
    ...lines.map((line) =>
      Array.isArray(line) ? line[0] + dots(lines.indexOf(line[1]) + 2) : typeof line === "string" ? line : "",
    ),
  );
}

const withSign = (board, at, sign) => board.slice(0, at) + sign + board.slice(at + 1);

/** A move takes that many sticks from the left, so its number is no cell. */
export const sticks = {
  name: "sticks",
  about: "<b>Take</b> 1 or 2.\n막대를 가져가세요.",
  start: "<&#!\\",
  moves(board) {
    const gone = board.lastIndexOf(".") + 1;
    return [1, 2]
      .filter((count) => gone + count <= board.length)
      .map((count) => [count, board.slice(gone + count).padStart(board.length, ".")]);
  },
};

/** A move is a cell, and also blocks the cell on its right. Its `about` looks like a named game's numbering. */
export const blocking = {
  name: "blocking",
  about: "1 2 3 4 5",
  start: "_____",
  moves: (board, side) =>
    [...board].flatMap((sign, at) => {
      const placed = withSign(board, at, side === "X" ? "b" : "w");
      return sign === "_" ? [[at + 1, board[at + 1] === "_" ? withSign(placed, at + 1, "#") : placed]] : [];
    }),
};

/** A move is a column, as in Connect Four. */
export const columns = {
  name: "columns",
  about: "",
  start: "__/__/__",
  moves: (board, side) =>
    [1, 2].flatMap((column) => {
      const at = [5, 2, -1].map((start) => start + column).find((each) => board[each] === "_");
      return at === undefined ? [] : [[column, withSign(board, at, side)]];
    }),
};

/** A move is a cell and then 1 for X or 2 for O, as in wild tic-tac-toe. */
export const eitherSign = {
  name: "either_sign",
  about: "",
  start: "___",
  moves: (board) =>
    [11, 12, 21, 22, 31, 32].flatMap((move) => {
      const at = Math.floor(move / 10) - 1;
      return board[at] === "_" ? [[move, withSign(board, at, " XO"[move % 10])]] : [];
    }),
};
