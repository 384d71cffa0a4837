// Finds the line that chose the AI's move in a named game, from what the machine was seen to do.

import { historyOf, marksOf, replay } from "./dialogue.mjs";

/** @import {Effect, Game} from "./dialogue.mjs" */
/** @import {Operation, Program, Term} from "./program.mjs" */

/**
 * @typedef {object} Choice
 * @property {"table" | "compact" | "other"} kind
 *   A table's line has a 동탄 for each cell. In a compact game one line multiplies tests and the next jumps.
 * @property {number} line
 * @property {number[]} jumps A compact game's jumps on patterns: any that chose a list of them, and then `line`.
 * @property {number} writingLine The line that writes the mark: `line`, or the one that it jumps to.
 * @property {number[]} variables The variable of each cell.
 * @property {number[]} values What each held for the AI.
 * @property {number} cell The move.
 * @property {string} mark
 * @property {string[]} marksBefore The board that the AI saw.
 * @property {number} steps
 */

/**
 * A game prints a cell by copying its variable, so the last copy before each mark names that cell's variable.
 * @param {Effect[]} effects @param {string} output
 */
function variablesOfCells(effects, output) {
  const variables = [];
  let copied = 0;
  for (const { action, printed } of effects) {
    const { code, terms } = action;
    if (code === "assign" && terms.length === 1 && terms[0].offset === 0) copied = terms[0].variable;
    if (code === "print_character" && "_XO".includes(output[printed - 1])) variables.push(copied);
  }
  return variables;
}

/** @param {Program} program @param {number} line */
function guardsOf(program, line) {
  return program.lines[line - 1].operations.slice(0, -1);
}

/**
 * Whether a guarded line jumps on a product of cells being -1.
 * @param {Program} program @param {Effect} effect @param {number[]} variables
 */
function isPatternJump(program, { line, action }, variables) {
  const [[product], [guard]] = [program.lines[line - 2].operations, guardsOf(program, line)];
  const [{ variable, offset } = {}] = guard.terms;
  if (action.code !== "jump" || product?.code !== "assign" || product.variable !== variable) return false;
  return (
    offset === 1 && product.terms.every((term) => term.variable === 0 || variables.includes(term.variable))
  );
}

/**
 * How many lines have as many 동탄 as the table line `line`.
 * @param {Program} program
 * @param {number} line
 */
export function tableSize(program, line) {
  const { length } = program.lines[line - 1].operations;
  const alike = program.lines.filter(({ operations }) => operations.length === length);
  return alike.filter(({ operations }) => operations.at(-1)?.code === "assign").length;
}

/**
 * The last line that passed a 동탄 before the mark was written, or as it was.
 * @param {Program} program
 * @param {Game} game
 * @returns {Choice | undefined} Nothing before the AI's first move, or in a game that is built otherwise.
 */
export function choiceIn(program, game) {
  // The player may have moved since, and ended the game.
  const moved = historyOf(game).findLast(({ plies }) => plies.length > 0);
  if (!moved) return undefined;
  const [{ turn }, [{ move, before, after }]] = [moved, moved.plies];
  const [cell, marks] = [move - 1, marksOf(after)];
  /** @type {Effect[]} */
  const effects = [];
  replay(moved, (effect) => effects.push(effect));
  const variables = variablesOfCells(effects, turn.output).slice(0, marks.length);
  /** @param {Operation} action */
  const writesMark = (action) => action.code === "assign" && action.variable === variables[cell];

  // Before the board is printed, since a program's ending writes variable 1 too.
  const written = effects.findLastIndex(({ action, printed }) => printed === 0 && writesMark(action));
  const passed = effects.slice(0, written + 1).filter(({ line }) => guardsOf(program, line).length > 0);
  if (passed.length === 0) return undefined;

  const { line, action } = passed[passed.length - 1];
  const guarded = guardsOf(program, line).map(({ terms }) => (terms.length === 1 ? terms[0].variable : 0));
  const isTable = writesMark(action) && guarded.join() === variables.join();
  const jumps = passed.filter((each) => isPatternJump(program, each, variables)).map((each) => each.line);
  return {
    kind: isTable ? "table" : jumps.at(-1) === line ? "compact" : "other",
    line,
    jumps,
    writingLine: effects[written].line,
    variables,
    values: variables.map((variable, at) => (at === cell ? 0 : turn.machine.variables[variable])),
    cell,
    mark: marks[cell],
    marksBefore: marksOf(before),
    steps: turn.machine.steps,
  };
}

/**
 * The factors of a compact game's product, and their values on the board that the AI saw.
 * @param {Program} program
 * @param {Choice} choice
 * @param {number} line
 * @returns {{term: Term, cell: number, value: number}[]} A constant factor has the cell -1.
 */
export function factorsOf(program, { variables, values }, line) {
  return program.lines[line - 1].operations[0].terms.map((term) => {
    const cell = variables.indexOf(term.variable);
    return { term, cell, value: (values[cell] ?? 0) + term.offset };
  });
}
