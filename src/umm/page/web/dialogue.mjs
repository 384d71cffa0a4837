// Plays a game by talking to the program, and reads the board and the verdict from what it prints.

import { Machine } from "./machine.mjs";

/** @import {Operation, Program} from "./program.mjs" */

/**
 * A line that took effect, and how much of the turn's output had been printed by then.
 * @typedef {{line: number, action: Operation, printed: number}} Effect
 */

/**
 * What the program did from the start or an answer to its next question or its end, and the machine then.
 * @typedef {{output: string, effects: Effect[], machine: Machine}} Turn
 */

/**
 * A game at one of its questions, or at its end. It never changes: an answer makes a new one.
 * @typedef {object} Game
 * @property {boolean} isNamed Whether it is k in a row, and not a game of a user's own rules.
 * @property {string} about What a game of a user's rules says of itself.
 * @property {number} width
 * @property {Game | undefined} previous
 * @property {number[]} answers Who starts, then the player's moves.
 * @property {Turn} turn The latest.
 * @property {string[]} marks The sign in each cell, row by row. Cells count from 0, and from 1 as moves.
 * @property {number[]} moves The answers that the program takes now.
 * @property {number | undefined} aiMove The AI's move in the latest turn.
 * @property {string} side The player's: `X` starts, and `O` follows.
 * @property {string | undefined} verdict `X`, `O` or `Draw`.
 */

export const playerStarts = 0;
export const aiStarts = 1;
export const emptyMark = "_";

/** @param {string} side */
export const otherSide = (side) => (side === "X" ? "O" : "X");

const firstQuestion = "First? 0 you 1 AI\n";
const screenPattern =
  /^(?:AI plays (\d+)\n)?\n((?:[!-~](?: [!-~])*\n)+)(?:(?:Moves: (\d+(?: \d+)*)\n)?Move\? 0 quits|([XO]) wins|(Draw))\n$/;
// Far more than any game needs, and little enough that a program which is no game cannot hold up the tab.
const effortPerTurn = 1_000_000;
const mostCells = 400;

/**
 * @param {Machine} from Stays as it is.
 * @param {number[]} inputs
 * @returns {Turn | undefined} Nothing if the program fails, or neither asks nor ends.
 */
function talk(from, inputs) {
  let output = "";
  /** @type {Effect[]} */
  const effects = [];
  const machine = from.fork(
    (text) => (output += text),
    (line, action) => effects.push({ line, action, printed: output.length }),
  );
  machine.give(inputs);
  const status = machine.run(effortPerTurn);
  return status === "waiting" || status === "finished" ? { output, effects, machine } : undefined;
}

/** @param {Turn} turn */
function screenOf({ output, machine }) {
  const match = output.match(screenPattern);
  if (!match) return undefined;
  const [, aiMove, board, listed, winner, draw] = match;
  const verdict = winner ?? draw;
  const rows = board.split("\n").slice(0, -1);
  const marks = rows.flatMap((row) => row.split(" "));
  if (marks.length > mostCells || rows.some((row) => row.length !== rows[0].length)) return undefined;
  if ((machine.status === "finished") !== (verdict !== undefined)) return undefined;
  return {
    marks,
    width: marks.length / rows.length,
    aiMove: aiMove ? Number(aiMove) : undefined,
    listed: listed?.split(" ").map(Number),
    verdict,
  };
}

/**
 * @param {Program} program
 * @returns {Game | undefined} The game as it asks who starts. Nothing if the program is no game.
 */
export function begin(program) {
  const turn = talk(new Machine(program, () => {}), []);
  if (!turn?.output.endsWith(firstQuestion)) return undefined;
  // Only the next turn shows the board, and with it the kind of game.
  const next = talk(turn.machine, [playerStarts]);
  const screen = next && screenOf(next);
  if (!screen) return undefined;

  const { width, marks, listed, verdict } = screen;
  const greeting = turn.output.slice(0, -firstQuestion.length).trim();
  const isNamed = !listed && !verdict;
  if (isNamed && greeting.split(/\s+/).join() !== marks.map((_, cell) => cell + 1).join()) return undefined;
  return {
    isNamed,
    about: isNamed ? "" : greeting,
    width,
    previous: undefined,
    answers: [],
    turn,
    marks,
    moves: [playerStarts, aiStarts],
    aiMove: undefined,
    side: "X",
    verdict: undefined,
  };
}

/**
 * @param {Game} game
 * @param {number} answer One of its `moves`.
 * @returns {Game | undefined} Nothing if the program strays from the games' dialogue.
 */
export function advance(game, answer) {
  const turn = talk(game.turn.machine, [answer]);
  const screen = turn && screenOf(turn);
  if (!screen || screen.width !== game.width || screen.marks.length !== game.marks.length) return undefined;

  const { marks, verdict } = screen;
  const answers = [...game.answers, answer];
  const side = answers[0] === playerStarts ? "X" : "O";
  let { aiMove, listed } = screen;
  if (game.isNamed) {
    // It prints neither the free cells nor the AI's move, and the board shows both.
    const numbers = marks.map((_, cell) => cell + 1);
    listed = numbers.filter((number) => marks[number - 1] === emptyMark);
    aiMove = numbers.find((number) => ![game.marks[number - 1], side].includes(marks[number - 1]));
  }
  const moves = verdict ? [] : listed;
  return moves && { ...game, previous: game, answers, turn, marks, moves, aiMove, side, verdict };
}

/**
 * Each state of a game, from its first question.
 * @param {Game} game
 * @returns {Game[]}
 */
export function historyOf(game) {
  return [...(game.previous ? historyOf(game.previous) : []), game];
}
