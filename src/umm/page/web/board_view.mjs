// The board and the list of moves: the moves that led here, one after another, and then the choice of the next.

import { ButtonGroup } from "./button_group.mjs";
import { byId, element, markElement, showEnabled } from "./dom.mjs";
import { changedCells, upTo } from "./layout.mjs";
import { changing, intentOfCell, proposalAmong } from "./move_input.mjs";
import { words } from "./words.mjs";

/** @import {Game, Ply} from "./dialogue.mjs" */
/** @import {Layout} from "./layout.mjs" */
/** @import {Intent, Option} from "./move_input.mjs" */

/**
 * @typedef {object} Scene
 * @property {Game} game
 * @property {Layout} layout
 * @property {Option[]} options After a hint they have values, and the best is first.
 * @property {number[]} endingLine The cells that ended the game.
 * @property {number} shown How many of the turn's moves have been shown.
 * @property {Intent} pending The latest that made no move.
 */

export const mostPliesListed = 8;
const picturesInView = 12;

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
function picture(layout, signs, cells, isFarDown = false) {
  if (cells.length === 0) return element("span", { class: "note" }, words.noChange);
  const label = cells.map((cell) => cellName(layout, cell, signs[cell])).join("; ");
  const frame = element("span", { class: "picture", role: "img", "aria-label": label });
  const looks = layout.kinds.map((kind, cell) => ({
    class: cells.includes(cell) ? `${kind} changed` : kind,
  }));
  const boxes = () => signs.map((sign, cell) => element("span", looks[cell], markElement(sign)));
  const fill = () => frame.replaceChildren(...boxes());
  // Hundreds of pictures would hold up a hint, so most wait until they come into view.
  if (isFarDown) new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && fill()).observe(frame);
  else fill();
  return frame;
}

/** For each result that these moves have, the value of the first. @param {Option[]} moves */
const valueLabels = (moves) =>
  ["win", "draw", "loss"].flatMap((result) => {
    const value = moves.find((each) => each.value?.result === result)?.value;
    return value ? [element("span", { class: `value ${result}` }, words.value(result, value.length))] : [];
  });

/** @param {Layout} layout @param {Ply} ply */
const changesIn = ({ signsOf }, { before, after }) => changedCells(signsOf(before), signsOf(after));

/** @param {ButtonGroup} cells @param {Layout} layout */
function layOut(cells, { height, columns, kinds }) {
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

/** @param {ButtonGroup} cells @param {Scene} scene @param {Option} [pointedAt] */
function drawCells(cells, { game, layout, options, endingLine, shown, pending }, pointedAt) {
  const previewed = pointedAt ?? proposalAmong(pending.left);
  const plies = latestPlies(game, shown);
  const changes = plies.map((ply) => changesIn(layout, ply));
  const now = layout.signsOf(game.plies[shown]?.before ?? game.board);
  const befores = plies.map(({ before }) => layout.signsOf(before));
  const offered = shown < game.plies.length ? [] : options;
  const marked = {
    yours: changes.filter((_, at) => !plies[at].isAis).flat(),
    latest: changes.filter((_, at) => plies[at].isAis).flat(),
    "in-line": endingLine,
    hinted: options[0]?.value && options[0].cells,
    reached: pending.left?.flatMap((each) => each.cells),
    picked: pending.picked,
    preview: previewed?.cells,
    refused: [pending.refused],
  };
  byId("board").classList.toggle("has-line", endingLine.length > 0);
  cells.buttons.forEach((button, cell) => {
    const sign = (previewed?.signs ?? now)[cell];
    const former = [...befores, now].findLast((signs) => signs[cell] !== sign)?.[cell];
    const moves = changing(pending.left ?? offered, cell);
    // Beside a piece or a count, the number of a move would mislead.
    const ownNumber = moves.length === 1 && !/[a-z\d]/i.test(now[cell]) ? moves[0].move : "";
    const number = element("span", { class: "number" }, String(game.isNamed ? cell + 1 : ownNumber));
    const meant = proposalAmong(moves) ? [moves[0]] : options.filter((each) => moves.includes(each));
    const values = valueLabels(meant);
    button.replaceChildren(number, markElement(sign), element("span", { class: "values" }, ...values));
    if (former) button.append(element("span", { class: "former" }, markElement(former)));
    const classes = Object.entries(marked).flatMap(([name, list]) => (list?.includes(cell) ? [name] : []));
    button.className = ["cell", ...classes].join(" ");
    const notes = [former && words.was(former), ...classes.map((name) => words.cellNotes[name])];
    const label = [cellName(layout, cell, sign), ...notes, ...values.map((each) => each.textContent)];
    button.setAttribute("aria-label", label.filter(Boolean).join(", "));
    showEnabled(button, classes.includes("picked") || offered.some((each) => each.cells.includes(cell)));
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
  const cells = new ButtonGroup(byId("board"), (cell) => intentOfCell(scene, cell), choose, preview);
  const moves = new ButtonGroup(byId("moves"), (at) => ({ move: listed[at]?.move }), choose, preview);

  /** @param {Intent} intent */
  function preview({ left, move = scene.pending.left ? undefined : proposalAmong(left)?.move }) {
    const option = listed.find((each) => each.move === move && scene.shown === scene.game.plies.length);
    if (option !== previewed) drawCells(cells, scene, (previewed = option));
  }

  /** @param {Scene} next */
  function draw(next) {
    const { game, layout, options, shown, pending } = next;
    const [wasOnCells, wasOnMoves] = [cells.hasFocus, moves.hasFocus];
    // One who came to the list from the board goes back there.
    const wasNarrowed = listed.length < scene?.options.length;
    if (JSON.stringify(layout) !== JSON.stringify(scene?.layout)) layOut(cells, layout);
    [scene, previewed] = [next, undefined];
    drawCells(cells, scene);
    if (game.isNamed) return;

    listed = pending.left ?? options;
    const buttons = listed.map((each, at) => {
      const hasPicture = pending.left || each.value || each.cells.length === 0;
      const result = hasPicture ? picture(layout, each.signs, each.cells, at >= picturesInView) : "";
      const title = element("span", {}, String(each.move), ...valueLabels([each]));
      return element("button", { class: each.value && each === options[0] ? "hinted" : "" }, title, result);
    });
    moves.fill(buttons);
    byId("lists").scrollTop = 0;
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
