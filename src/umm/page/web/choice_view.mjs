// The panel of a named game: the line that chose the AI's move, and how its tests match the cells.

import { choiceIn, factorsOf, tableSize } from "./choice.mjs";
import { emptyMark, widthOf } from "./dialogue.mjs";
import { byId, element, markElement } from "./dom.mjs";
import { meaningRows, sourceRows } from "./listing_view.mjs";
import { codeOf, meaningOf } from "./program.mjs";
import { words } from "./words.mjs";

/** @import {Choice} from "./choice.mjs" */
/** @import {Game} from "./dialogue.mjs" */
/** @import {Program, Term} from "./program.mjs" */

/** @param {string} text */
const plainCode = (text) => element("code", { class: "plain", lang: "en" }, text);

/** One step toward the AI's move. @param {HTMLElement[]} code @param {string} outcome */
const stepRow = (code, outcome) =>
  element("li", { class: "bar" }, element("span", { class: "bar" }, ...code), element("span", {}, outcome));

/** @param {{term: Term, value: number}} factor */
function factorCodes({ term: { variable, offset }, value }) {
  const added = offset === 0 ? "" : ` ${offset > 0 ? "+" : "-"} ${Math.abs(offset)}`;
  return [plainCode(`v${variable}${added}`), plainCode(`= ${value}`)];
}

/**
 * What stands on each tested cell's tile, the rows that lead from there to the move, and the legend.
 * @typedef {{tests: Map<number, HTMLElement[]>, rows: HTMLElement[], legend: string}} Reasoning
 */

/** @param {Program} program @param {Choice} choice @returns {Reasoning} */
function tableReasoning(program, { line, mark, cell }) {
  const pieces = codeOf(program, line).match(/[^?]+\??/g) ?? [];
  const parts = program.lines[line - 1].operations.map(({ meaning }, at) => [
    element("code", { lang: "ko" }, pieces[at] ?? ""),
    plainCode(meaning.replace(/^if |:$/g, "")),
  ]);
  return {
    tests: new Map(parts.slice(0, -1).entries()),
    rows: [stepRow(parts[parts.length - 1], words.action(mark, cell + 1))],
    legend: words.tableLegend,
  };
}

/** A product, and the jump on it. @param {Program} program @param {Choice} choice @param {number} jump */
function patternRows(program, choice, jump) {
  const factors = factorsOf(program, choice, jump - 1);
  const cells = factors.flatMap(({ cell }) => (cell < 0 ? [] : [cell + 1]));
  const values = factors.map(({ value }) => value);
  const result = values.reduce((product, value) => product * value, 1);
  const written = cells.length > 0 && values.length > 1 ? `${values.join(" * ")} = ${result}` : result;
  const product = plainCode(`v${program.lines[jump - 2].operations[0].variable} = ${written}`);
  const multiplies = words.multiplies(jump - 1, cells, cells.length < factors.length);
  const outcome = jump === choice.line ? words.jumps(jump, choice.writingLine) : words.choosesList(jump);
  return [
    stepRow([product], cells.length === 0 ? words.setsResult(jump - 1) : multiplies),
    stepRow([plainCode(meaningOf(program, jump))], outcome),
  ];
}

/** @param {Program} program @param {Choice} choice @returns {Reasoning} */
function compactReasoning(program, choice) {
  const { jumps, writingLine, variables, mark, cell } = choice;
  const factors = jumps
    .flatMap((jump) => factorsOf(program, choice, jump - 1))
    .filter((each) => each.cell >= 0);
  const writes = words.writes(writingLine, variables[cell], mark, cell + 1);
  return {
    tests: new Map(factors.map((each) => [each.cell, factorCodes(each)])),
    rows: [
      ...jumps.flatMap((jump) => patternRows(program, choice, jump)),
      stepRow([plainCode(meaningOf(program, writingLine))], writes),
    ],
    legend: factors.length === 0 ? words.lastResortLegend : words.patternLegend,
  };
}

/** @param {Program} program @param {Choice} choice @param {number} width */
function drawTests(program, choice, width) {
  const kind = choice.kind === "table" ? "table" : "compact";
  const { tests, rows, legend } = { table: tableReasoning, compact: compactReasoning }[kind](program, choice);
  const tiles = choice.marksBefore.map((mark, cell) => {
    const name = `${words.cell(cell + 1)}, ${mark.replace(emptyMark, words.empty)}`;
    const number = element("span", { class: "number", "aria-hidden": "true" }, String(cell + 1));
    const untested = [plainCode(`v${choice.variables[cell]}`), element("span", {}, words.untested)];
    const parts = [number, markElement(mark), ...(tests.get(cell) ?? untested)];
    const look = `${tests.has(cell) ? "passed" : "untested"} ${cell === choice.cell ? "latest" : ""}`;
    return element("li", { class: look }, element("span", { class: "unseen" }, name), ...parts);
  });
  byId("tests-title").textContent = words.testsTitle[kind](tests.size);
  byId("tests").style.setProperty("--columns", String(width));
  byId("tests").replaceChildren(...tiles);
  byId("action").replaceChildren(...rows);
  byId("legend").textContent = legend;
}

/**
 * @param {Program} program
 * @param {Game | undefined} opened A game after the AI's first move, to tell what kind of program it is.
 * @returns {(game: Game) => number | undefined} Draws a game's latest choice, and gives its line.
 */
export function makeChoicePanel(program, opened) {
  const sample = opened && choiceIn(program, opened);
  const tableLines = sample?.kind === "table" ? tableSize(program, sample.line) : 0;
  byId("choice").hidden = sample === undefined;

  /** @param {Game} game */
  function draw(game) {
    const choice = choiceIn(program, game);
    const kind = (choice ?? sample)?.kind ?? "other";
    byId("choice").dataset.kind = kind;
    byId("method").textContent = words.method[kind](tableLines);
    byId("choice-title").textContent = choice ? words.chose(choice.line, choice.cell + 1) : words.choiceTitle;
    byId("steps").textContent = choice ? words.steps(choice.steps) : "";
    [byId("invitation").hidden, byId("evidence").hidden] = [choice !== undefined, choice === undefined];
    if (!choice) return undefined;

    const firstLine = kind === "compact" ? choice.line - 1 : choice.line;
    byId("place").textContent = words.place(choice.line, program.lines.length);
    byId("neighbours").replaceChildren(...sourceRows(program, firstLine, choice.line));
    byId("meaning").replaceChildren(...meaningRows(program, firstLine, choice.line));
    byId("match").hidden = kind === "other";
    if (kind !== "other") drawTests(program, choice, widthOf(game.board));
    return choice.line;
  }
  // An unseen rehearsal loads the fonts, which would otherwise hold up the first move.
  if (opened) draw(opened);
  byId("choice").getBoundingClientRect();
  return draw;
}
