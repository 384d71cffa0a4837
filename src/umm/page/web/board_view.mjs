// The board and the list of moves: the moves that led here, one after another, and then the choice of the next.

import { ButtonGroup } from "./button_group.mjs";
import { byId, element, markElement, showEnabled } from "./dom.mjs";
import { changedCells, upTo } from "./layout.mjs";
import { intentOfCell, narrowed } from "./move_input.mjs";
import { words } from "./words.mjs";

/** @import {Game, Ply} from "./dialogue.mjs" */
/** @import {Layout} from "./layout.mjs" */
/** @import {Intent, Option} from "./move_input.mjs" */

/**
 * @typedef {object} Scene
 * @property {Game} game
 * @property {Layout} layout
 * @property {Option[]} options
 * @property {number[]} endingLine The cells that ended the game.
 * @property {number} shown How many of the turn's moves have been shown.
 * @property {Intent} pending The latest that made no move.
 * @property {{move: number, result: string, length: number}} [hint]
 */

export const mostPliesListed = 8;

/** @param {Game} game @param {number} shown */
const latestPlies = ({ plies }, shown) => plies.slice(Math.max(0, shown - mostPliesListed), shown);

/** A drawing's cells have no numbers. @param {Layout} layout @param {number} cell @param {string} sign */
function cellName({ isPlainGrid, columns: { length } }, cell, sign) {
  const place = isPlainGrid
    ? words.cell(cell + 1)
    : words.rowAndColumn(Math.floor(cell / length) + 1, (cell % length) + 1);
  return `${place}, ${sign || words.empty}`;
}

/** @param {Layout} layout @param {string[]} signs @param {number[]} cells Those that a move changes. */
function picture(layout, signs, cells) {
  if (cells.length === 0) return element("span", { class: "note" }, words.noChange);
  const label = cells.map((cell) => cellName(layout, cell, signs[cell])).join("; ");
  const classOf = (/** @type {number} */ cell) =>
    layout.kinds[cell] + (cells.includes(cell) ? " changed" : "");
  const boxes = signs.map((sign, cell) => element("span", { class: classOf(cell) }, markElement(sign)));
  return element("span", { class: "picture", role: "img", "aria-label": label }, ...boxes);
}

/** @param {Layout} layout @param {Ply} ply */
const changesIn = ({ signsOf }, { before, after }) => changedCells(signsOf(before), signsOf(after));

/** @param {ButtonGroup} cells @param {Layout} layout */
function layOut(cells, { height, columns, kinds }) {
  const width = columns.length;
  const tracks = columns.map(({ isLive }) => (isLive ? "var(--track)" : "max-content"));
  const liveRows = upTo(height).filter((row) => kinds.slice(row * width, (row + 1) * width).includes("live"));
  const sizes = `--tracks: ${tracks.join(" ")}; --columns: ${width}; --rows: ${liveRows.length || 1}`;
  byId("game").style.cssText = sizes;
  // A wider board would leave the panel no room beside it.
  byId("game").classList.toggle("wide", width > 8);
  const buttons = kinds.map(() => element("button", {}));
  const rows = upTo(height).map((row) => {
    const boxes = columns.map(({ start, end, isLive }, column) => {
      const cell = row * width + column;
      const look = {
        class: kinds[cell] + (isLive && liveRows.includes(row) ? " square" : ""),
        style: `--length: ${end - start}`,
      };
      return element("div", { role: "gridcell", ...look }, buttons[cell]);
    });
    return element("div", { role: "row" }, ...boxes);
  });
  cells.fill(buttons, width, rows);
}

/** @param {ButtonGroup} cells @param {Scene} scene @param {Option} [previewed] */
function drawCells(cells, { game, layout, options, endingLine, shown, pending, hint }, previewed) {
  const plies = latestPlies(game, shown);
  const changes = plies.map((ply) => changesIn(layout, ply));
  const now = layout.signsOf(game.plies[shown]?.before ?? game.board);
  const befores = plies.map(({ before }) => layout.signsOf(before));
  const left = shown < game.plies.length ? [] : narrowed(options, pending.picked);
  const marked = {
    yours: changes.filter((_, at) => !plies[at].isAis).flat(),
    latest: changes.filter((_, at) => plies[at].isAis).flat(),
    "in-line": endingLine,
    hinted: options.find(({ move }) => move === hint?.move)?.cells,
    picked: pending.picked,
    preview: previewed?.cells,
    refused: [pending.refused],
  };
  byId("board").classList.toggle("has-line", endingLine.length > 0);
  cells.buttons.forEach((button, cell) => {
    const sign = (previewed?.signs ?? now)[cell];
    const former = [...befores, now].findLast((signs) => signs[cell] !== sign)?.[cell];
    const moves = narrowed(left, [cell]).map(({ move }) => move);
    // Beside a piece or a count, the number of a move would mislead.
    const number = game.isNamed
      ? cell + 1
      : moves.length === 1 && !/[a-z\d]/i.test(now[cell])
        ? moves[0]
        : "";
    button.replaceChildren(element("span", { class: "number" }, String(number)), markElement(sign));
    if (former) button.append(element("span", { class: "former" }, markElement(former)));
    const classes = Object.entries(marked).flatMap(([name, list]) => (list?.includes(cell) ? [name] : []));
    button.className = ["cell", ...classes].join(" ");
    const notes = [former && words.was(former), ...classes.map((name) => words.cellNotes[name])];
    button.setAttribute("aria-label", [cellName(layout, cell, sign), ...notes].filter(Boolean).join(", "));
    showEnabled(button, moves.length > 0);
  });
}

/** @param {(intent: Intent) => void} choose */
export function makeBoard(choose) {
  /** @type {Scene} */
  let scene;
  /** @type {Option[]} */
  let listed = [];
  /** @type {Option | undefined} */
  let previewed;
  const intentAt = (/** @type {number} */ cell) =>
    intentOfCell(scene.game, scene.options, cell, scene.pending.picked);
  const cells = new ButtonGroup(byId("board"), intentAt, choose, preview);
  const moves = new ButtonGroup(byId("moves"), (at) => ({ move: listed[at]?.move }), choose, preview);

  /** @param {Intent} intent */
  function preview({ move }) {
    const option = listed.find((each) => each.move === move && scene.shown === scene.game.plies.length);
    if (option !== previewed) drawCells(cells, scene, (previewed = option));
  }

  /** @param {Scene} next */
  function draw(next) {
    const { game, layout, options, shown, pending, hint } = next;
    const [wasOnCells, wasOnMoves] = [cells.hasFocus, moves.hasFocus];
    // One who came to the list from the board goes back there.
    const wasNarrowed = listed.length < scene?.options.length;
    if (JSON.stringify(layout) !== JSON.stringify(scene?.layout)) layOut(cells, layout);
    [scene, previewed] = [next, undefined];
    drawCells(cells, scene);
    if (game.isNamed) return;

    const isHinted = (/** @type {Option} */ { move }) => Number(move === hint?.move);
    listed = narrowed(options, pending.picked).sort((one, other) => isHinted(other) - isHinted(one));
    const buttons = listed.map((each) => {
      const hasPicture = pending.picked?.length || isHinted(each) || each.cells.length === 0;
      const result = hasPicture ? picture(layout, each.signs, each.cells) : "";
      return element("button", { class: isHinted(each) ? "hinted" : "" }, String(each.move), result);
    });
    moves.fill(buttons);
    byId("moves").classList.toggle("early", shown < game.plies.length);
    if (wasOnCells || wasOnMoves) (wasOnMoves && !wasNarrowed && listed.length > 0 ? moves : cells).focus();
    const items = latestPlies(game, shown).map((ply) => {
      const result = picture(layout, layout.signsOf(ply.after), changesIn(layout, ply));
      return element("li", {}, words.ply(ply.isAis, ply.move), result);
    });
    byId("plies").replaceChildren(...items);
  }
  return { cells, moves, draw };
}
