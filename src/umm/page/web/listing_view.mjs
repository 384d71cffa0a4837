// A few lines of the source, with their numbers.

import { clipped, element } from "./dom.mjs";
import { meaningOf, sourceOf } from "./program.mjs";

/** @import {Program} from "./program.mjs" */

/** @param {number} line @param {string} className @param {HTMLElement} text */
function listingRow(line, className, text) {
  const number = element("span", { class: "number" }, String(line));
  return element("div", { class: `row ${className}` }, number, text);
}

/**
 * The lines from `first` to `last`, marked, between their neighbours.
 * @param {Program} program
 * @param {number} first
 * @param {number} last
 */
export function sourceRows(program, first, last) {
  const rows = [];
  for (let line = Math.max(first - 1, 1); line <= Math.min(last + 1, program.lines.length); ++line) {
    const text = element("code", { lang: "ko" }, clipped(sourceOf(program, line)));
    const row = listingRow(line, line >= first && line <= last ? "chosen" : "", text);
    if (line === last) row.setAttribute("aria-current", "true");
    rows.push(row);
  }
  return rows;
}

/** @param {Program} program @param {number} first @param {number} last */
export function meaningRows(program, first, last) {
  return Array.from({ length: last - first + 1 }, (_, at) => {
    // In boxes, so that the text wraps between operations.
    const parts = clipped(meaningOf(program, first + at)).match(/.+?(?:0: |$)/g) ?? [];
    const text = element("code", { lang: "en" }, ...parts.map((part) => element("span", {}, part)));
    return listingRow(first + at, "", text);
  });
}
