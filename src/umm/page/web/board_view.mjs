// The board: a grid of buttons with one tab stop.

import { byId, element, markElement, showEnabled } from "./dom.mjs";
import { words } from "./words.mjs";

/** @import {Game} from "./dialogue.mjs" */
/** @import {Numbering} from "./move_cells.mjs" */

/** @typedef {Record<keyof typeof words.cellNotes, number[]>} Highlights The cells that get each class. */

/**
 * The number in a cell's corner: whichever the moves are made of.
 * @param {Numbering["name"] | undefined} numbering
 * @param {number} cell
 * @param {number} width
 */
function cornerNumber(numbering, cell, width) {
  if (numbering === "column") return cell < width ? String(cell + 1) : "";
  if (numbering === "rowAndCount") return cell % width === 0 ? String(cell / width + 1) : "";
  return numbering ? String(cell + 1) : "";
}

export class BoardView {
  #current = 0;

  /**
   * @param {Game} first Gives the board's size.
   * @param {(cell: number) => void} onClick
   */
  constructor({ width, marks }, onClick) {
    this.width = width;
    this.buttons = marks.map((_, cell) => {
      const button = element("button", { class: "cell", tabindex: cell === 0 ? "0" : "-1" });
      button.addEventListener("click", () => onClick(cell));
      button.addEventListener("focus", () => {
        this.buttons[this.#current].tabIndex = -1;
        this.#current = cell;
        button.tabIndex = 0;
      });
      return button;
    });
    byId("game").style.setProperty("--columns", String(width));
    byId("game").style.setProperty("--rows", String(marks.length / width));
    // A wider board would leave the panel no room beside it.
    byId("game").classList.toggle("wide", width > 8);
    for (let start = 0; start < marks.length; start += width) {
      const cells = this.buttons
        .slice(start, start + width)
        .map((each) => element("div", { role: "gridcell" }, each));
      byId("board").append(element("div", { role: "row" }, ...cells));
    }
  }

  /** @param {number} cell */
  focus(cell = this.#current) {
    this.buttons[cell]?.focus({ preventScroll: cell === this.#current });
  }

  /** @param {string} key An arrow, Home or End. */
  moveFocus(key) {
    const [cell, width] = [this.#current, this.width];
    const column = cell % width;
    /** @type {Record<string, number>} */
    const neighbours = {
      ArrowLeft: column > 0 ? cell - 1 : cell,
      ArrowRight: column < width - 1 ? cell + 1 : cell,
      ArrowUp: cell - width,
      ArrowDown: cell + width,
      Home: cell - column,
      End: cell - column + width - 1,
    };
    (this.buttons[neighbours[key]] ?? this.buttons[cell]).focus();
  }

  /** @param {"preview" | "refused"} className @param {number[]} cells Until the next drawing. */
  outline(className, cells) {
    this.buttons.forEach((button, cell) => button.classList.toggle(className, cells.includes(cell)));
  }

  /**
   * @param {string[]} marks
   * @param {Numbering["name"] | undefined} numbering
   * @param {Highlights} highlights
   * @param {(cell: number) => boolean} isPlayable
   */
  draw(marks, numbering, highlights, isPlayable) {
    const classNames = /** @type {(keyof Highlights)[]} */ (Object.keys(highlights));
    byId("board").classList.toggle("has-line", highlights["in-line"].length > 0);
    marks.forEach((mark, cell) => {
      const button = this.buttons[cell];
      const classes = classNames.filter((name) => highlights[name].includes(cell));
      const number = element("span", { class: "number" }, cornerNumber(numbering, cell, this.width));
      button.replaceChildren(number, markElement(mark));
      button.className = ["cell", ...classes].join(" ");
      const notes = classes.map((name) => words.cellNotes[name]);
      button.setAttribute("aria-label", [words.cell(cell + 1, mark), ...notes].join(", "));
      showEnabled(button, isPlayable(cell));
    });
  }
}
