// The panel of a named game: the line that chose the AI's move, and how its tests match the cells.

import { choiceIn, factorsOf, tableSize } from "./choice.mjs";
import { emptyMark, widthOf } from "./dialogue.mjs";
import { byId, element, markElement } from "./dom.mjs";
import { drawLines, plainCode, stepRow } from "./panel_view.mjs";
import { codeOf, meaningOf } from "./program.mjs";
import { words } from "./words.mjs";

/** @import {Choice} from "./choice.mjs" */
/** @import {Game} from "./dialogue.mjs" */
/** @import {Program, Term} from "./program.mjs" */

/** @param {Term} term */
function factorText({ variable, offset }) {
  return `v${variable}${offset === 0 ? "" : ` ${offset > 0 ? "+" : "-"} ${Math.abs(offset)}`}`;
}

/**
 * What stands on each tested cell's tile, the rows that lead from there to the move, and the legend.
 * @typedef {{tests: Map<number, HTMLElement[]>, rows: HTMLElement[], legend: string}} Reasoning
 */

/** @param {Program} program @param {Choice} choice @returns {Reasoning} */
function tableReasoning(program, { line, tested, mark, cell }) {
  const pieces = codeOf(program, line).match(/[^?]+\??/g) ?? [];
  const parts = program.lines[line - 1].operations.map(({ meaning }, at) => [
    element("code", { lang: "ko" }, pieces[at] ?? ""),
    plainCode(meaning.replace(/^if |:$/g, "")),
  ]);
  return {
    tests: new Map(tested.map((each, at) => [each, parts[at]])),
    rows: [stepRow(parts[tested.length], words.action(mark, cell + 1), true)],
    legend: words.tableLegend,
  };
}

/** @param {Program} program @param {Choice} choice @returns {Reasoning} */
function compactReasoning(program, choice) {
  const { line, firstLine, writingLine, variables, tested, mark, cell } = choice;
  const factors = factorsOf(program, choice);
  const result = factors.reduce((product, { value }) => product * value, 1);
  const values = factors.map(({ value }) => value);
  const written = tested.length > 0 && values.length > 1 ? `${values.join(" * ")} = ${result}` : result;
  const hasConstant = factors.some((factor) => factor.cell < 0);
  const assigned = program.lines[firstLine - 1].operations[0].variable;
  return {
    tests: new Map(
      factors.map((factor) => [
        factor.cell,
        [plainCode(factorText(factor.term)), plainCode(`= ${factor.value}`)],
      ]),
    ),
    rows: [
      stepRow(
        [plainCode(`v${assigned} = ${written}`)],
        tested.length === 0 ? words.setsResult(firstLine) : words.multiplies(firstLine, hasConstant),
      ),
      stepRow([plainCode(meaningOf(program, line))], words.jumps(line, writingLine)),
      stepRow(
        [plainCode(meaningOf(program, writingLine))],
        words.writes(writingLine, variables[cell], mark, cell + 1),
        true,
      ),
    ],
    legend: tested.length === 0 ? words.lastResortLegend : words.patternLegend,
  };
}

/** @param {Program} program @param {Choice} choice @param {number} width */
function drawTests(program, choice, width) {
  const { tests, rows, legend } = (choice.kind === "table" ? tableReasoning : compactReasoning)(
    program,
    choice,
  );
  const tiles = choice.marksBefore.map((mark, cell) => {
    const test = tests.get(cell);
    const tile = element(
      "li",
      { class: test ? "passed" : "" },
      element(
        "span",
        { class: "unseen" },
        `${words.cell(cell + 1)}, ${mark.replace(emptyMark, words.empty)}`,
      ),
      element("span", { class: "number", "aria-hidden": "true" }, String(cell + 1)),
      markElement(mark),
      ...(test ?? [
        plainCode(`v${choice.variables[cell]}`),
        element("span", { class: "untested" }, words.untested),
      ]),
    );
    tile.classList.toggle("latest", cell === choice.cell);
    return tile;
  });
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

  return (game) => {
    const choice = choiceIn(program, game);
    const kind = (choice ?? sample)?.kind ?? "other";
    byId("choice").dataset.kind = kind;
    byId("method").textContent = words.method[kind](tableLines);
    drawLines(program, choice && { ...choice, title: words.chose(choice.line, choice.cell + 1) });
    if (!choice) return undefined;

    byId("match").hidden = kind === "other";
    if (kind !== "other") {
      byId("tests-title").textContent = words.testsTitle[kind](choice.tested.length);
      drawTests(program, choice, widthOf(game.board));
    }
    return choice.line;
  };
}
