// The cells of the board: what each holds, how it is marked, and what a screen reader says of it.

import { byId, element, markElement, showEnabled, valueElement } from "./dom.mjs";
import { changesIn, isEmpty, upTo } from "./layout.mjs";
import { isPlayingBack, latestPlies } from "./scene.mjs";
import { availabilityOf, isPieceOf, moveShownOn } from "./taps.mjs";
import { words } from "./words.mjs";

/** @import {ButtonGroup} from "./button_group.mjs" */
/** @import {Layout} from "./layout.mjs" */
/** @import {Option} from "./move_input.mjs" */
/** @import {Scene} from "./scene.mjs" */

/** A drawing's cells have no numbers. @param {Layout} layout @param {number} cell @param {string} sign */
export function cellName({ isPlainGrid, columns: { length } }, cell, sign) {
  const place = isPlainGrid
    ? words.cell(cell + 1)
    : words.rowAndColumn(Math.floor(cell / length) + 1, (cell % length) + 1);
  return `${place}, ${isEmpty(sign) ? words.empty : sign}`;
}

/** @param {ButtonGroup} cells @param {Layout} layout */
export function layOutCells(cells, { height, columns, kinds }) {
  const width = columns.length;
  const tracks = columns.map(({ isLive }) => (isLive ? "var(--track)" : "max-content"));
  const liveRows = upTo(height).filter((row) => kinds.slice(row * width, (row + 1) * width).includes("live"));
  byId("game").style.cssText = `--columns: ${width}; --rows: ${liveRows.length || 1}; --height: ${height}`;
  byId("board").style.gridTemplateColumns = tracks.join(" ");
  // A wider board would leave the panel no room beside it.
  byId("game").classList.toggle("wide", width > 8);
  const buttons = kinds.map(() => element("button", {}));
  const rows = upTo(height).map((row) => {
    const boxes = columns.map(({ start, end, isLive }, column) => {
      const cell = row * width + column;
      const look = kinds[cell] + (isLive && liveRows.includes(row) ? " square" : "");
      return element(
        "div",
        { role: "gridcell", class: look, style: `--length: ${end - start}` },
        buttons[cell],
      );
    });
    return element("div", { role: "row" }, ...boxes);
  });
  cells.fill(buttons, width, rows);
}

/**
 * For each class, the cells that have it.
 * @param {Scene} scene
 * @param {(Option | undefined)[]} shownMoves The move that each cell shows.
 * @param {Option} [previewed]
 * @returns {Record<string, (number | undefined)[]>}
 */
function markedCells(scene, shownMoves, previewed) {
  const { layout, options, endingLine, pending } = scene;
  const { chosen, refused } = pending;
  const changedBy = (/** @type {boolean} */ isAis) =>
    latestPlies(scene).flatMap((ply) => (ply.isAis === isAis ? changesIn(layout, ply) : []));
  const showingMoves = upTo(shownMoves.length).filter((cell) => shownMoves[cell]);
  const best = options[0]?.value && options[0];
  const bestPieces = best && !chosen ? best.cells.filter((cell) => isPieceOf(scene, best, cell)) : [];
  return {
    yours: changedBy(false),
    latest: changedBy(true),
    "in-line": endingLine,
    hinted: [...bestPieces, ...showingMoves.filter((cell) => shownMoves[cell] === best)],
    target: showingMoves.filter((cell) => chosen && cell !== chosen.cell),
    picked: [chosen?.cell],
    preview: previewed?.cells ?? [],
    refused: [refused],
  };
}

/** @param {Scene} scene @param {number} cell @param {Option} [move] The one that the cell shows. */
function numberOn({ game, now }, cell, move) {
  if (game.isNamed) return String(cell + 1);
  // Beside a piece or a count, the number of a move would mislead.
  return move && isEmpty(now[cell]) ? String(move.move) : "";
}

/** @param {ButtonGroup} cells @param {Scene} scene @param {Option} [pointedAt] */
export function drawCells(cells, scene, pointedAt) {
  const { game, layout, shown, endingLine, pending } = scene;
  const previewed = pointedAt ?? pending.chosen?.proposal;
  const reached = layout.signsOf(game.plies[shown]?.before ?? game.board);
  const history = [...latestPlies(scene).map(({ before }) => layout.signsOf(before)), reached];
  const offered = isPlayingBack(scene) ? { ...scene, options: [] } : scene;
  const shownMoves = reached.map((_, cell) => moveShownOn(offered, pending.chosen, cell));
  const isAvailable = availabilityOf(offered);
  const marked = markedCells(scene, shownMoves, previewed);

  byId("board").classList.toggle("has-line", endingLine.length > 0);
  cells.buttons.forEach((button, cell) => {
    const sign = (previewed?.signs ?? reached)[cell];
    const earlier = history.findLast((signs) => signs[cell] !== sign)?.[cell] ?? "";
    const former = isEmpty(earlier) ? "" : earlier;
    const value = shownMoves[cell]?.value;
    const classes = Object.keys(marked).filter((name) => marked[name].includes(cell));

    const number = element("span", { class: "number" }, numberOn(scene, cell, shownMoves[cell]));
    button.replaceChildren(number, markElement(sign));
    if (value) button.append(valueElement(value));
    if (former) button.append(element("span", { class: "former" }, markElement(former)));
    button.className = ["cell", ...classes].join(" ");
    button.classList.toggle("filled", !isEmpty(sign));

    const notes = classes.map((name) => words.cellNotes[name]);
    const label = [
      cellName(layout, cell, sign),
      former && words.was(former),
      ...notes,
      value && words.value(value),
    ];
    button.setAttribute("aria-label", label.filter(Boolean).join(", "));
    showEnabled(button, isAvailable[cell] || shownMoves[cell] !== undefined);
  });
}
