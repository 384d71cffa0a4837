// Which cells a move stands for. A game of a user's rules does not say, and it prints no board between the
// player's move and the AI's reply. So the usual ways to number moves are tried on the boards that it prints.

import { otherSide } from "./dialogue.mjs";
import { playTrials } from "./trial_games.mjs";

/** @import {Game} from "./dialogue.mjs" */

/**
 * @typedef {object} Numbering
 * @property {"cell" | "fromTo" | "cellAndDigit" | "column" | "rowAndCount"} name
 * @property {(move: number, open: number[], game: Game) => number[]} cellsOf
 *   `open` holds the cells that a move can fill or take, for a move that names only their column or row.
 */

/** @param {number} move @param {number} base */
const digitsOf = (move, base = 10) => [Math.floor(move / base), move % base];

/** @param {Game} game */
export const fromToBase = ({ marks }) => (marks.length <= 9 ? 10 : 100);

/** @param {number} move @param {number[]} open @param {Game} game */
function takeFromRow(move, open, { width }) {
  const [row, count] = digitsOf(move);
  return open.filter((cell) => Math.floor(cell / width) === row - 1).slice(0, count);
}

/** @type {Numbering[]} The first that fits counts. */
const numberings = [
  { name: "cell", cellsOf: (move) => [move - 1] },
  { name: "fromTo", cellsOf: (move, _, game) => digitsOf(move, fromToBase(game)).map((cell) => cell - 1) },
  { name: "cellAndDigit", cellsOf: (move) => [digitsOf(move)[0] - 1] },
  {
    name: "column",
    cellsOf: (move, open, { width }) => open.filter((cell) => cell % width === move - 1).slice(-1),
  },
  { name: "rowAndCount", cellsOf: takeFromRow },
  { name: "rowAndCount", cellsOf: (move, open, game) => takeFromRow(move, [...open].reverse(), game) },
];

/**
 * The cells that the latest turn changed, by the move that changed them.
 * @typedef {{player: number[], ai: number[], either: number[]}} Changes
 */

/** @param {Game} game */
function changedCells({ marks, previous }) {
  return marks.flatMap((mark, cell) => (mark === previous?.marks[cell] ? [] : [cell]));
}

/**
 * @param {Numbering} numbering
 * @param {Game} game
 * @returns {Changes | undefined} Nothing if a move did not change the cells that the numbering says.
 */
function changesBy({ cellsOf }, game) {
  const { previous, answers, aiMove } = game;
  const before = previous?.marks ?? [];
  const changed = changedCells(game);
  const open = before.flatMap((mark, cell) => (mark === before[changed[0]] ? [cell] : []));
  const hasPlayerMoved = answers.length > 1;
  const player = hasPlayerMoved ? cellsOf(answers[answers.length - 1], open, game) : [];
  const left = open.filter((cell) => !player.includes(cell));
  const ai = aiMove ? cellsOf(aiMove, left, game) : [];
  if ((hasPlayerMoved && player.length === 0) || (aiMove && ai.length === 0)) return undefined;

  // The AI may put back what the player changed.
  const isShown = (/** @type {number} */ cell) =>
    changed.includes(cell) || (player.includes(cell) && ai.includes(cell));
  const named = [...player, ...ai];
  if (!named.every(isShown)) return undefined;
  return { player, ai, either: changed.filter((cell) => !named.includes(cell)) };
}

/** What is known of a game's moves. Each turn that it sees, in trials or in play, can rule a numbering out. */
export class MoveCells {
  #numberings = numberings;
  /** @type {Record<string, Set<string>>} The signs that each side has been seen to put down. */
  #signs = { X: new Set(), O: new Set() };

  /** @param {Game} opening */
  constructor(opening) {
    if (opening.isNamed) return;
    /** @type {Game[]} */
    const trials = [];
    playTrials(opening, 1_000_000, (game) => trials.push(game) < 400);
    this.#numberings = numberings.filter((numbering) => trials.every((game) => changesBy(numbering, game)));
    for (const game of trials) this.see(game);
  }

  /** @param {Game} game */
  see(game) {
    if (game.isNamed) return;
    this.#numberings = this.#numberings.filter((numbering) => changesBy(numbering, game));
    const { player, ai } = this.#byNumbering(game);
    const [own, theirs] = [player.at(-1), ai.at(-1)];
    if (own !== undefined && !ai.includes(own)) this.#signs[game.side].add(game.marks[own]);
    if (theirs !== undefined) this.#signs[otherSide(game.side)].add(game.marks[theirs]);
  }

  get numbering() {
    return this.#numberings.at(0)?.name;
  }

  /** @param {Game} game @returns {Changes} */
  changesIn(game) {
    // A turn with one move in it leaves no doubt.
    if (!game.aiMove) return { player: changedCells(game), ai: [], either: [] };
    if (game.answers.length === 1) return { player: [], ai: changedCells(game), either: [] };
    return this.#byNumbering(game);
  }

  /**
   * The sign of a side's pieces, if each side puts down one sign of its own.
   * @param {Game} game
   * @param {string} side
   */
  signOf({ isNamed }, side) {
    if (isNamed) return side;
    const { X, O } = this.#signs;
    const [sign] = this.#signs[side];
    return X.size === 1 && O.size === 1 && !this.#signs[otherSide(side)].has(sign) ? sign : undefined;
  }

  /** @param {Game} game @returns {Changes} */
  #byNumbering(game) {
    const [numbering] = this.#numberings;
    return (numbering && changesBy(numbering, game)) ?? { player: [], ai: [], either: changedCells(game) };
  }
}
