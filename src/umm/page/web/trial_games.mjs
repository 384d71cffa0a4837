// The page learns about a game by playing it unseen, on copies of the machine.

import { advance } from "./dialogue.mjs";

/** @import {Board, Game} from "./dialogue.mjs" */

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
export function sampleBoards(opening) {
  /** @type {Board[]} */
  const boards = [];
  playTrials(opening, 2_000_000, ({ board }) => boards.push(board) < 500);
  return boards;
}
