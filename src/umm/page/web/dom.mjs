// Text enters the page only as text nodes, so nothing that a program holds or prints can become markup.

import { words } from "./words.mjs";

/** @import {Value} from "./dialogue.mjs" */

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no element '${id}'`);
  return found;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** @param {string} name It may hold marks that would turn the text after it round. */
export const isolated = (name) => element("bdi", {}, name);

/** For such a name amid plain text. @param {string} name */
export const unturned = (name) => name.replace(/\p{Bidi_Control}/gu, "");

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus. Its handler has to check for itself.
 * @param {HTMLElement} button
 * @param {boolean} isEnabled
 */
export function showEnabled(button, isEnabled) {
  button.setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * For a screen reader.
 * @param {string} text
 */
export function announce(text) {
  byId("announcer").replaceChildren(element("p", {}, text));
}

/**
 * One line of a program can be megabytes long.
 * @param {string} text
 */
export function clipped(text) {
  const longest = 1000;
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}

/** @type {string[]} In the order in which they were first drawn. */
const inkedSigns = ["_", ""];

/**
 * The style sheet draws noughts, crosses and bars, so that they look alike in every font.
 * @param {string} sign
 */
export function markElement(sign) {
  const isDrawn = /^[XO|-]$/i.test(sign);
  if (!inkedSigns.includes(sign)) inkedSigns.push(sign);
  // The golden angle keeps each new hue far from the earlier ones.
  const style = `--hue: ${inkedSigns.indexOf(sign) * 137.5}`;
  const attributes = { class: "mark", "data-mark": sign, "aria-hidden": "true", style };
  return element("span", attributes, isDrawn ? "" : sign);
}

/** @param {Value} value */
export const valueElement = (value) =>
  element("span", { class: `value ${value.result}` }, words.value(value));
