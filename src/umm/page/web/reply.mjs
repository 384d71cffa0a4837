// Finds the line that answered a move in a game of a user's rules, from what the machine was seen to do.

/** @import {Game, Turn} from "./dialogue.mjs" */
/** @import {Program} from "./program.mjs" */

/**
 * @typedef {object} Reply
 * @property {number} line The one whose 동탄 matched the player's answer.
 * @property {number | undefined} moveLine The one that then set the AI's move.
 * @property {{line: number, cell: number}[]} cellLines Those that set cells, for both moves at once.
 */

/**
 * The variable that the first 동탄 of a line tests, if it has one.
 * @param {Program} program
 * @param {number} line
 */
function testedVariable(program, line) {
  const [{ code, terms }] = program.lines[line - 1].operations;
  return code === "guard" ? terms[0]?.variable : undefined;
}

/**
 * A sign is printed by a line that tests its cell's variable.
 * @param {Program} program
 * @param {Turn} turn
 * @param {number} cellCount
 */
function variablesOfSigns(program, { effects, output }, cellCount) {
  const boardStart = output.indexOf("\n");
  return effects
    .filter(
      ({ action, printed }) =>
        action.code === "print_character" && printed > boardStart && /\S/.test(output[printed - 1]),
    )
    .slice(0, cellCount)
    .map(({ line }) => testedVariable(program, line));
}

/**
 * The line that gave `variable` its last value, before any copying from one variable to another.
 * @param {Turn["effects"]} assignments
 * @param {number | undefined} variable
 * @returns {number | undefined}
 */
function originOf(assignments, variable) {
  const at = assignments.findLastIndex(({ action }) => action.variable === variable);
  if (at < 0) return undefined;
  const copied = assignments[at].action.terms[0]?.variable;
  return copied ? originOf(assignments.slice(0, at), copied) : assignments[at].line;
}

/**
 * The first line whose 동탄 passed on the input, and the assignments that it led to.
 * @param {Program} program
 * @param {Game} game
 * @returns {Reply | undefined} Nothing before the first move, or in a game that is built otherwise.
 */
export function replyIn(program, { turn, answers, aiMove, marks }) {
  if (answers.length < 2 && !aiMove) return undefined;
  const silent = turn.effects.filter(({ printed }) => printed === 0);
  const input = silent[0]?.action.variable;
  const at = silent.findIndex(({ line }) => testedVariable(program, line) === input);
  if (at < 0) return undefined;

  const assignments = silent.slice(at).filter(({ action }) => action.code === "assign");
  const printsMove = turn.effects.find(({ action }) => aiMove && action.code === "print_number");
  const variables = variablesOfSigns(program, turn, marks.length);
  return {
    line: silent[at].line,
    moveLine: originOf(assignments, printsMove?.action.terms[0]?.variable),
    cellLines: assignments
      .map(({ line, action }) => ({ line, cell: variables.indexOf(action.variable) }))
      .filter(({ cell }) => cell >= 0),
  };
}
