// The page learns about a game by playing it unseen, on copies of the machine.

import { advance } from "./dialogue.mjs";

/** @import {Game} from "./dialogue.mjs" */

/** @typedef {ReturnType<typeof signsPutIn>} SignsPut */

/**
 * Tries every answer in every position, depth first, so that whole games come early.
 * @param {Game} opening
 * @param {number} effort How much the machine may spend in all.
 * @param {(game: Game) => boolean} wantsMore Sees the result of each answer.
 * @returns {boolean} False if the effort ran out first, or the program left the dialogue.
 */
export function playTrials(opening, effort, wantsMore) {
  const seen = new Set();
  const unfinished = [opening];
  for (let game; (game = unfinished.pop());) {
    for (const move of game.moves) {
      const next = advance(game, move);
      if (!next) return false;
      if (!wantsMore(next)) return true;
      effort -= next.turn.machine.effort;
      if (effort < 0) return false;
      const position = next.side + next.board.join("\n");
      if (!seen.has(position)) unfinished.push(next);
      seen.add(position);
    }
  }
  return true;
}

/** @param {Game} opening */
export function sampleTurns(opening) {
  /** @type {Game[]} */
  const turns = [];
  playTrials(opening, 2_000_000, (game) => turns.push(game) < 500);
  return turns;
}

/**
 * For each move that changed the board, who made it and the characters that it put there.
 * @param {Game[]} turns
 */
function signsPutIn(turns) {
  const moves = turns.flatMap(({ side, plies }) =>
    plies.map(({ isAis, before, after }) => ({
      mover: isAis === (side === "X") ? "O" : "X",
      put: after.flatMap((text, row) => [...text].filter((sign, at) => sign !== before[row]?.[at])),
    })),
  );
  return moves.filter(({ put }) => put.length > 0);
}

/**
 * The one sign that every move of a side puts on the board, and no move of the other side does.
 * @param {SignsPut} moves @param {string} side
 */
function signOf(moves, side) {
  const isSidesAlone = (/** @type {string} */ sign) =>
    /[^\s\d_.]/.test(sign) && moves.every(({ mover, put }) => put.includes(sign) === (mover === side));
  const signs = [...new Set(moves.find(({ mover }) => mover === side)?.put)].filter(isSidesAlone);
  return signs.length === 1 ? signs[0] : undefined;
}

/**
 * Whether a side's letter is seen on the board, and is not one that the other side plays too.
 * @param {Game[]} turns @param {SignsPut} moves @param {string} side
 */
function hasOwnLetter(turns, moves, side) {
  const isSeen = turns.some(({ board }) => board.some((row) => row.includes(side)));
  return isSeen && moves.every(({ mover, put }) => mover === side || !put.includes(side));
}

/**
 * What the page calls a side.
 * @param {Game} opening @param {Game[]} turns @param {string} side `X` or `O`.
 */
export function nameOfSide({ names }, turns, side) {
  const name = names[side];
  const moves = signsPutIn(turns);
  const sign = signOf(moves, side);
  if (name) return sign || hasOwnLetter(turns, moves, side) ? `${name} (${sign ?? side})` : name;
  // With no names, the game's own words can only call it by its letter.
  return sign && sign !== side ? `${sign} (${side})` : side;
}
