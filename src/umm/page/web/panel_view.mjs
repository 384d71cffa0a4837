// What the panel beside the board shows for every kind of game.

import { byId, element } from "./dom.mjs";
import { meaningRows, sourceRows } from "./listing_view.mjs";
import { words } from "./words.mjs";

/** @import {Program} from "./program.mjs" */

/** @param {string} text */
export const plainCode = (text) => element("code", { class: "plain", lang: "en" }, text);

/**
 * One step toward the AI's move: some code, and what it does.
 * @param {HTMLElement[]} code
 * @param {string} outcome
 * @param {boolean} isTheMove
 */
export function stepRow(code, outcome, isTheMove = false) {
  const parts = [element("span", { class: "bar" }, ...code), element("span", {}, outcome)];
  return element("li", { class: isTheMove ? "bar latest" : "bar" }, ...parts);
}

/**
 * Shows the lines that answered, or else invites a move.
 * @param {Program} program
 * @param {{title: string, firstLine: number, line: number, steps: number} | undefined} found
 */
export function drawLines(program, found) {
  byId("choice-title").textContent = found?.title ?? words.choiceTitle;
  byId("invitation").hidden = found !== undefined;
  byId("evidence").hidden = found === undefined;
  byId("steps").textContent = found ? words.steps(found.steps) : "";
  if (!found) return;
  byId("place").textContent = words.place(found.line, program.lines.length);
  byId("neighbours").replaceChildren(...sourceRows(program, found.firstLine, found.line));
  byId("meaning").replaceChildren(...meaningRows(program, found.firstLine, found.line));
}
