// What a program has printed and what it was answered, in order.

import { element } from "./dom.mjs";

export const transcriptLimit = 50_000;
/** Lines up to this length may be a picture, so they scroll sideways. A longer one would hide its end. */
const longestUnwrapped = 200;

/** Keeps the end only, so that endless output takes no more memory and no longer to draw. */
export class Transcript {
  /** @type {{text: string, isTyped: boolean}[]} */
  #pieces = [];
  #length = 0;
  hasLostStart = false;
  isDrawn = false;

  /** @param {string} text @param {boolean} isTyped */
  add(text, isTyped = false) {
    this.isDrawn = false;
    const last = this.#pieces.at(-1);
    if (last?.isTyped === isTyped) last.text += text;
    else this.#pieces.push({ text, isTyped });

    for (this.#length += text.length; this.#length > transcriptLimit; this.hasLostStart = true) {
      const [first] = this.#pieces;
      // Not through the middle of a surrogate pair.
      const kept = first.text.slice(this.#length - transcriptLimit).replace(/^[\udc00-\udfff]/, "");
      this.#length -= first.text.length - kept.length;
      first.text = kept;
      if (kept === "") this.#pieces.shift();
    }
  }

  /** @param {HTMLElement} target */
  draw(target) {
    const lines = this.#pieces.flatMap(({ text }) => text.split("\n"));
    const hasLongLine = lines.some((line) => line.length > longestUnwrapped);
    target.classList.toggle("wrapped", hasLongLine);
    target.replaceChildren(
      ...this.#pieces.map(({ text, isTyped }) => (isTyped ? element("kbd", {}, text) : text)),
    );
    target.scrollTop = target.scrollHeight;
    this.isDrawn = true;
  }
}
