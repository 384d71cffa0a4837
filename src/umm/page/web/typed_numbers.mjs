// Reads typed text as `umm run` reads its input, and gives the same advice on a word that is no number.

import { words } from "./words.mjs";

/**
 * Only ASCII blanks separate words, since a typographic space may group the digits of one number.
 * @param {string} text
 */
export function wordsIn(text) {
  return Array.from(text.matchAll(/[^\t-\r \ufeff][^\t-\r ]*/g), ({ 0: word, index }) => ({ word, index }));
}

/**
 * The number that `umm run` reads from a word of input, if it is one.
 * @param {string} word
 */
export function integerOf(word) {
  const value = Number(word);
  return /^[+-]?\d+$/.test(word) && word.length <= 64 && value === (value | 0) ? value | 0 : undefined;
}

const invisible = /(?! )[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** @type {[RegExp, keyof typeof words.intruders][]} The first that matches counts. */
const intruders = [
  [/\u00a0/, "noBreakSpace"],
  [/[\u2000-\u200a]/, "typographicSpace"],
  [/\u200b/, "zeroWidthSpace"],
  [/\u200c|\u200d/, "joiner"],
  [/\p{Bidi_Control}/u, "directionMark"],
  [/[\u2028\u2029]/, "lineSeparator"],
  [/\u202f/, "narrowSpace"],
  [/\u2212/, "minus"],
  [/\u3000/, "fullWidthSpace"],
  [/\u3001/, "fullWidthComma"],
  [/\u3002/, "fullWidthStop"],
  [/\u3164/, "hangulFiller"],
  [/\ufeff/, "byteOrderMark"],
  [invisible, "invisible"],
];

/** @param {string} character */
function codePointName(character) {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** @param {string} character */
function adviceOn(character) {
  if (/[\uff01-\uff5e]/.test(character)) return words.fullWidth(character.normalize("NFKC"));
  const found = intruders.find(([pattern]) => character.match(pattern));
  return found && words.intruders[found[1]];
}

/** @param {string} word One that is no number. */
export function complaintAbout(word) {
  const mostShown = 20;
  const characters = Array.from(word.slice(0, 64));
  const start = characters.slice(0, mostShown).join("");
  const shown = start.replace(invisible, (each) => `<${codePointName(each)}>`) + (start === word ? "" : "…");
  const intruder = characters.find(adviceOn);
  const advice = intruder ? words.advice(codePointName(intruder), adviceOn(intruder) ?? "") : "";
  return words.notANumber(shown, advice);
}
