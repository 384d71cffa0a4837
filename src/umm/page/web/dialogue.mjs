// Plays a game by talking to the program, and reads the boards and the verdict from what it prints.

import { Machine } from "./machine.mjs";

/** @import {Operation, Program} from "./program.mjs" */

/**
 * @typedef {string[]} Board Its rows, as they are printed.
 * @typedef {{move: number, isAis: boolean, before: Board, after: Board}} Ply One side's move.
 * @typedef {{line: number, action: Operation, printed: number}} Effect With the output's length by then.
 * @typedef {{output: string, machine: Machine}} Turn From an answer to the next question, or to the end.
 * @typedef {{result: string, length: number}} Value A `win`, `draw` or `loss` for the player, in so many moves.
 */

/**
 * A game at one of its questions, or at its end. It never changes: an answer makes a new one.
 * @typedef {object} Game
 * @property {boolean} isNamed Whether it is k in a row, and not a game of a user's own rules.
 * @property {string} about What a game of a user's rules says of itself.
 * @property {Record<string, string | undefined>} names What it calls `X` and `O`, if it names them.
 * @property {Game} [previous]
 * @property {number[]} answers Who starts, then the player's moves.
 * @property {Turn} turn The latest.
 * @property {Ply[]} plies The moves of that turn.
 * @property {Board} board
 * @property {number[]} moves The answers that the program takes now.
 * @property {number} [hintRequest] The answer that asks for a hint.
 * @property {string} side The player's: `X` or `O`.
 * @property {string} [verdict] `X`, `O` or `Draw`.
 * @property {string} [stuck] The side that had no move, if that ended the game.
 * @property {string} [explanation] What the game says of its ending.
 */

export const playerStarts = 0;
export const aiStarts = 1;
export const emptyMark = "_";

const firstQuestion = "First? 0 you 1 AI\n";
const namedScreen = /^\n((?:[_XO](?: [_XO])*\n)+)(?:Move\? 0 quits|([XO]) wins|(Draw))\n$/;
const greeting = /^You are ([XO])(?: \(([^\n]+)\))?$/;
const ownQuestion = /^Moves: ([\d ]+)\nMove\? 0 quits, (-?\d+) hints\n$/;
const largestBoard = 4096;

/**
 * Far more than a game needs, and little enough that a program which is no game cannot hold up the tab.
 * It grows with the program, since a flattened one runs down its lines for each character past ASCII.
 * @param {Program} program
 */
const effortPerBoard = ({ lines }) => Math.min(1_000_000 + 1000 * lines.length, 50_000_000);

/** @param {Board} board Of a named game, whose cells count from 0, and from 1 as moves. */
export const marksOf = (board) => board.join(" ").split(" ");

/** @param {Board} board */
export const widthOf = (board) => marksOf([board[0]]).length;

/**
 * @param {Machine} from Stays as it is.
 * @param {number[]} inputs
 * @param {number} mostBoards Pauses soon after so many. The AI's moves in a row cannot outnumber the lines.
 * @param {(effect: Effect) => void} [watch]
 * @returns {Turn}
 */
function talk(from, inputs, mostBoards = from.program.lines.length, watch) {
  let [output, last, boards] = ["", "\n", 0];
  /** @param {string} text */
  function write(text) {
    // An empty line stands before a board, and another after it.
    const emptyLines = (last + text).match(/\n(?=\n)/g) ?? [];
    if (inputs.length > 0) boards += emptyLines.length / 2;
    output += text;
    last = text.at(-1) ?? last;
  }
  const machine = from.fork(write);
  if (watch) machine.watch = (line, action) => watch({ line, action, printed: output.length });
  machine.give(inputs);
  do machine.run(1000);
  while (
    machine.status === "running" &&
    boards < mostBoards &&
    machine.effort < (boards + 1) * effortPerBoard(from.program)
  );
  return { output, machine };
}

/** Runs a game's latest turn again. @param {Game} game @param {(effect: Effect) => void} watch */
export function replay({ previous, answers }, watch) {
  if (previous) talk(previous.turn.machine, answers.slice(-1), undefined, watch);
}

/**
 * The board after a move, and before any reply. A named game does not print that one.
 * @param {Game} game
 * @param {number} move
 * @returns {Board}
 */
export function boardAfter({ isNamed, board, side, turn }, move) {
  let cell = 0;
  if (isNamed) return board.map((row) => row.replace(/\S/g, (mark) => (++cell === move ? side : mark)));
  return talk(turn.machine, [move], 1).output.slice(1).split("\n\n")[0].split("\n");
}

/** @param {Game} game @returns {Value | undefined} */
export function hintIn({ turn, hintRequest = 0 }) {
  const match = talk(turn.machine, [hintRequest]).output.match(/^Hint: \d+, (win|loss|draw)(?: in (\d+))?\n/);
  return match ? { result: match[1], length: Number(match[2] ?? 0) } : undefined;
}

/** @param {Game} game @param {number} answer @param {string} output */
function readNamed(game, answer, output) {
  const [, rows, winner, draw] = output.match(namedScreen) ?? [];
  if (!rows) return undefined;
  const board = rows.trimEnd().split("\n");
  const isFirst = game.answers.length === 0;
  const side = !isFirst ? game.side : answer === playerStarts ? "X" : "O";
  const before = isFirst ? board.map((row) => row.replace(/\S/g, emptyMark)) : boardAfter(game, answer);
  // It prints neither the free cells nor the AI's move, and the board shows both.
  const move = marksOf(before).findIndex((mark, cell) => mark !== marksOf(board)[cell]) + 1;
  const free = marksOf(board).flatMap((mark, cell) => (mark === emptyMark ? [cell + 1] : []));
  const plies = move ? [{ move, isAis: true, before, after: board }] : [];
  return { board, plies, side, moves: winner || draw ? [] : free, verdict: winner ?? draw };
}

/**
 * The explanation comes first and may look like any other line, so this reads from the end.
 * @param {Game} game @param {string} paragraph The last of a turn.
 */
function readEnding({ names }, paragraph) {
  const lines = paragraph.split("\n").slice(0, -1);
  const called = (/** @type {string} */ side) => (names[side] ? `${side} (${names[side]})` : side);
  const last = lines.pop();
  const verdict = last === "Draw" ? last : ["X", "O"].find((side) => last === `${called(side)} wins`);
  const loser = verdict === "X" ? "O" : "X";
  const isStuck = verdict !== "Draw" && lines.at(-1) === `${called(loser)} has no move`;
  if (!verdict || lines.length > 1 + Number(isStuck)) return undefined;
  return { moves: [], verdict, stuck: isStuck ? lines.pop()?.[0] : undefined, explanation: lines[0] };
}

/** @param {Game} game @param {number} answer @param {string} output */
function readOwn(game, answer, output) {
  // Sentences and boards take turns, with empty lines between them.
  const parts = output.replace(/^\n/, "\n\n").split("\n\n");
  const isFirst = game.answers.length === 0;
  const side = isFirst ? parts[0].match(greeting)?.[1] : parts[0] === "" && game.side;
  const last = (parts.length % 2 === 1 && parts.pop()) || "";
  const [, listed, hint] = last.match(ownQuestion) ?? [];
  const next = listed ? { moves: listed.split(" ").map(Number), verdict: undefined } : readEnding(game, last);
  if (!side || !next) return undefined;

  const plies = [];
  let { board } = game;
  for (let at = 0; at < parts.length; at += 2) {
    const move = at === 0 ? answer : Number(parts[at].match(/^AI plays (\d+)$/)?.[1]);
    const after = parts[at + 1].split("\n");
    if (Number.isNaN(move) || after.some((row) => row.length * after.length > largestBoard)) return undefined;
    if (at > 0 || !isFirst) plies.push({ move, isAis: at > 0, before: board, after });
    board = after;
  }
  return { board, plies, side, hintRequest: Number(hint), ...next };
}

/**
 * @param {Game} game
 * @param {number} answer One of its `moves`.
 * @returns {Game | undefined} Nothing if the program strays from the games' dialogue.
 */
export function advance(game, answer) {
  const turn = talk(game.turn.machine, [answer]);
  const read = (game.isNamed ? readNamed : readOwn)(game, answer, turn.output);
  if (!read || turn.machine.status !== (read.verdict ? "finished" : "waiting")) return undefined;
  return { ...game, ...read, previous: game, answers: [...game.answers, answer], turn };
}

/**
 * @param {Program} program
 * @returns {Game | undefined} The game as it asks who starts. Nothing if the program is no game.
 */
export function begin(program) {
  const turn = talk(new Machine(program, () => {}), []);
  if (turn.machine.status !== "waiting" || !turn.output.endsWith(firstQuestion)) return undefined;
  const about = turn.output.slice(0, -firstQuestion.length).trim();
  const moves = [playerStarts, aiStarts];
  const greet = (/** @type {number} */ starter) => talk(turn.machine, [starter], 1).output.split("\n")[0];
  const names = () => Object.fromEntries(moves.map((each) => greet(each).match(greeting)?.slice(1) ?? []));
  const own = { isNamed: false, about, names: {}, answers: [], turn, plies: [], board: [], moves, side: "X" };
  const named = { ...own, isNamed: true, about: "" };
  // Only the next turn shows the kind of game. A named one has greeted with the numbers of its cells.
  const board = advance(named, playerStarts)?.board;
  if (!board) return { ...own, names: names() };
  const numbers = marksOf(board).map((_, cell) => cell + 1);
  return about.split(/\s+/).join() === numbers.join() ? { ...named, board } : undefined;
}

/** @param {Game} game @returns {Game[]} Each of its states, from the first question. */
export function historyOf(game) {
  const states = [];
  for (let /** @type {Game | undefined} */ each = game; each; each = each.previous) states.push(each);
  return states.reverse();
}
