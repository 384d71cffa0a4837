// What a game's screen shows: the moves that led here, one after another, and then the choice of the next.

/** @import {Intent, Position} from "./move_input.mjs" */

/**
 * @typedef {object} Progress
 * @property {number[]} endingLine The cells that ended the game.
 * @property {number} shown How many of the turn's moves have been shown.
 * @property {Intent} pending The latest that made no move.
 */

/** @typedef {Position & Progress} Scene */

export const mostPliesListed = 8;

/** @param {Scene} scene */
export const isPlayingBack = ({ game, shown }) => shown < game.plies.length;

/** @param {Scene} scene */
export const latestPlies = ({ game, shown }) => game.plies.slice(Math.max(0, shown - mostPliesListed), shown);

/** @param {Scene} scene */
export const listedMoves = ({ options, pending }) => pending.chosen?.moves ?? options;

/** Whether the player's only move leaves the board as it is. @param {Scene} scene */
export const mustPass = ({ options }) => options.length === 1 && options[0].cells.length === 0;
