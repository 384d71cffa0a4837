// The language that the page speaks.

import { english } from "./english.mjs";
import { korean } from "./korean.mjs";

/** @typedef {"en" | "ko"} Language */

const storageKey = "dongtan-language";

export let words = english;

/** @param {Language} language */
export function speak(language) {
  words = language === "ko" ? korean : english;
}

/** @param {Language} language */
export function rememberLanguage(language) {
  try {
    localStorage.setItem(storageKey, language);
  } catch {
    // A browser may refuse storage. The choice then lasts until a reload.
  }
}

function rememberedLanguage() {
  try {
    return localStorage.getItem(storageKey) ?? "";
  } catch {
    return "";
  }
}

/** The language that was last chosen, or else the first of the browser's that the page has. */
export function preferredLanguage() {
  const tags = [rememberedLanguage(), ...navigator.languages];
  return tags.map((tag) => tag.split("-")[0]).find((each) => each === "ko" || each === "en") ?? "en";
}
