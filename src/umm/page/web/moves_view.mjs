// The moves that a game of a user's rules lists: a row of buttons with one tab stop.

import { byId, element } from "./dom.mjs";

export class MovesView {
  /** @type {HTMLElement[]} */
  #buttons = [];
  #current = 0;

  /**
   * @param {(move: number) => void} onClick
   * @param {(move?: number) => void} onPoint Told of the move under the pointer or the keyboard's focus.
   */
  constructor(onClick, onPoint) {
    this.onClick = onClick;
    this.onPoint = onPoint;
  }

  get isShown() {
    return this.#buttons.length > 0;
  }

  focus() {
    this.#buttons[this.#current].focus({ preventScroll: true });
  }

  /** @param {string} key An arrow, Home or End. */
  moveFocus(key) {
    const last = this.#buttons.length - 1;
    const next = this.#current + (key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1);
    this.#buttons[key === "Home" ? 0 : key === "End" ? last : Math.max(0, Math.min(next, last))].focus();
  }

  /** @param {number[]} moves */
  draw(moves) {
    this.#current = 0;
    this.#buttons = moves.map((move, at) => {
      const button = element("button", { tabindex: at === 0 ? "0" : "-1" }, String(move));
      button.addEventListener("click", () => this.onClick(move));
      button.addEventListener("focus", () => {
        this.#buttons[this.#current].tabIndex = -1;
        this.#current = at;
        button.tabIndex = 0;
        if (button.matches(":focus-visible")) this.onPoint(move);
      });
      button.addEventListener("pointermove", () => this.onPoint(move));
      for (const type of ["blur", "pointerleave"]) button.addEventListener(type, () => this.onPoint());
      return button;
    });
    byId("moves").replaceChildren(...this.#buttons);
    byId("move-list").hidden = !this.isShown;
  }
}
