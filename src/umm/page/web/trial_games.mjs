// The page learns about a game by playing it unseen, on copies of the machine.

import { advance } from "./dialogue.mjs";

/** @import {Game} from "./dialogue.mjs" */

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
 * The one sign that every move of a side puts on the board, and no move of the other side does.
 * @param {Game[]} turns @param {string} side
 */
export function signOf(turns, side) {
  const moves = turns.flatMap((turn) =>
    turn.plies.map(({ isAis, before, after }) => ({
      isOwn: isAis !== (turn.side === side),
      put: after.flatMap((text, row) => [...text].filter((sign, at) => sign !== before[row]?.[at])),
    })),
  );
  const seen = moves.filter(({ put }) => put.length > 0);
  const signs = [...new Set(seen.find(({ isOwn }) => isOwn)?.put)].filter(
    (sign) => /[^\s\d_.]/.test(sign) && seen.every(({ isOwn, put }) => put.includes(sign) === isOwn),
  );
  return signs.length === 1 && signs[0] !== side ? signs[0] : undefined;
}
