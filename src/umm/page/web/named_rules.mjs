// The rules that a name such as 4x3k3-misere stands for. They explain a game, and never decide it.

import { emptyMark, marksOf, widthOf } from "./dialogue.mjs";
import { playTrials } from "./trial_games.mjs";

/** @import {Game} from "./dialogue.mjs" */
/** @import {Program} from "./program.mjs" */

/** @typedef {{width: number, height: number, k: number, isMisere: boolean}} Rules */

/**
 * @param {string} name It may go on, as in `4x3k3 (1).umm` and `main (1).umm`.
 * @returns {Rules | undefined}
 */
export function rulesNamed(name) {
  const match = name
    .replace(/^(main|tictactoe)\b.*\.umm/i, "3x3k3")
    .replace(/^2x1\b.*\.umm/i, "2x1k2")
    .match(/^(\d+)x(\d+)k(\d+)(-misere)?/i);
  if (!match) return undefined;
  const [width, height, k] = match.slice(1).map(Number);
  return { width, height, k, isMisere: match[4] !== undefined };
}

/**
 * The cells of every k equal marks in a row.
 * @param {Rules} rules
 * @param {string[]} marks
 */
export function cellsInLines({ width, k }, marks) {
  const directions = [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
  ];
  return marks.flatMap((mark, first) =>
    directions.flatMap(([right, down]) => {
      const lastColumn = (first % width) + right * (k - 1);
      if (mark === emptyMark || lastColumn < 0 || lastColumn >= width) return [];
      const line = Array.from({ length: k }, (_, at) => first + at * (right + down * width));
      return line.every((cell) => marks[cell] === mark) ? line : [];
    }),
  );
}

/**
 * Whether these rules give the verdict that the program printed, or none where it printed none.
 * @param {Rules} rules
 * @param {Game} game
 */
export function explains(rules, { board, verdict }) {
  const marks = marksOf(board);
  const owners = cellsInLines(rules, marks).map((cell) => marks[cell]);
  if (owners.length === 0) return verdict === (marks.includes(emptyMark) ? undefined : "Draw");
  const isWon = verdict === "X" || verdict === "O";
  return isWon && owners.every((owner) => (owner !== verdict) === rules.isMisere);
}

/**
 * A file can have any name. So the name counts only if it explains trial games until no other rules for
 * the board do, or else every game that can be played.
 * @param {Program} program
 * @param {Game} opening
 * @returns {Rules | undefined}
 */
export function confirmedRules({ name, gameName }, opening) {
  const claimed = rulesNamed(gameName) ?? rulesNamed(name);
  if (!opening.isNamed) return undefined;
  const [width, height] = [widthOf(opening.board), opening.board.length];
  if (claimed?.width !== width || claimed.height !== height) return undefined;

  let possible = Array.from({ length: Math.max(width, height) }).flatMap((_, at) =>
    [false, true].map((isMisere) => ({ width, height, k: at + 1, isMisere })),
  );
  const named = () => possible.find(({ k, isMisere }) => k === claimed.k && isMisere === claimed.isMisere);
  const isSettled = playTrials(opening, 20_000_000, (game) => {
    possible = possible.filter((rules) => explains(rules, game));
    return named() !== undefined && possible.length > 1;
  });
  return isSettled ? named() : undefined;
}
