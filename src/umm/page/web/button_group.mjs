// Buttons with one tab stop and arrow keys between them: the cells, or the moves.

/** @import {Intent} from "./move_input.mjs" */

export class ButtonGroup {
  /** @type {HTMLElement[]} */
  buttons = [];
  #rowLength = 1;
  #current = 0;

  /**
   * @param {HTMLElement} container
   * @param {(at: number) => Intent} intentAt
   * @param {(intent: Intent, click: MouseEvent) => void} choose
   * @param {(intent: Intent) => void} point Told of the button that the mouse or the keyboard comes to.
   */
  constructor(container, intentAt, choose, point) {
    this.container = container;
    const at = (/** @type {Event} */ { target }) => this.buttons.findIndex((each) => each === target);
    const intentOf = (/** @type {Event} */ event) => (at(event) < 0 ? {} : intentAt(at(event)));
    container.addEventListener("click", (event) => at(event) >= 0 && choose(intentOf(event), event));
    container.addEventListener("focusin", (event) => at(event) >= 0 && this.#stopAt(at(event)));
    container.onkeyup = (event) => void (/^(Arrow|Home|End|Tab)/.test(event.key) && point(intentOf(event)));
    container.onpointermove = (event) => void (event.pointerType !== "touch" && point(intentOf(event)));
    for (const type of ["focusout", "pointerleave"]) container.addEventListener(type, () => point({}));
  }

  get hasFocus() {
    return this.container.contains(document.activeElement);
  }

  /** @param {HTMLElement[]} buttons @param {number} rowLength @param {HTMLElement[]} children That hold them. */
  fill(buttons, rowLength = buttons.length, children = buttons) {
    [this.buttons, this.#rowLength] = [buttons, rowLength];
    this.container.replaceChildren(...children);
    this.#stopAt(0);
  }

  focus(at = this.#current) {
    this.buttons[at]?.focus({ preventScroll: true });
  }

  /** @param {string} key An arrow, Home or End. */
  moveFocus(key) {
    const [at, length] = [this.#current, this.#rowLength];
    const [down, home] = [length < this.buttons.length ? length : 1, at - (at % length)];
    const steps = { ArrowLeft: at - 1, ArrowRight: at + 1, ArrowUp: at - down, ArrowDown: at + down };
    let next = { ...steps, Home: home, End: home + length - 1 }[key] ?? at;
    while (this.buttons[next]?.offsetParent === null) next += key === "ArrowRight" ? 1 : -1;
    (this.buttons[next] ?? this.buttons[at])?.focus();
  }

  /** @param {number} current */
  #stopAt(current) {
    this.#current = current;
    this.buttons.forEach((button, at) => (button.tabIndex = at === current ? 0 : -1));
  }
}
