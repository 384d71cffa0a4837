// Shows the program as a game if it speaks the games' dialogue, and in a console otherwise.

import { showConsole } from "./console_view.mjs";
import { advance, begin, playerStarts } from "./dialogue.mjs";
import { byId, isolated } from "./dom.mjs";
import { showGame } from "./game_view.mjs";
import { drawHeading } from "./heading_view.mjs";
import { unpack } from "./program.mjs";
import { offerSource } from "./source_buttons.mjs";
import { preferredLanguage, rememberLanguage, speak, words } from "./words.mjs";

/** @import {Program} from "./program.mjs" */

/** @param {Program} program @param {"en" | "ko"} language */
function drawFixedWords(program, language) {
  speak(language);
  document.documentElement.lang = language;
  /** @type {Record<string, string>} */
  const labels = words.labels;
  for (const each of document.querySelectorAll("[data-text]")) {
    each.textContent = labels[each.getAttribute("data-text") ?? ""];
  }
  for (const each of document.querySelectorAll("[data-label]")) {
    each.setAttribute("aria-label", labels[each.getAttribute("data-label") ?? ""]);
  }
  for (const each of ["en", "ko"]) byId(each).setAttribute("aria-pressed", String(each === language));
  const { name, lines, source } = program;
  byId("about").replaceChildren(isolated(name), ` · ${words.about(lines.length, source.length)}`);
  byId("copied").textContent = "";
}

function main() {
  const program = unpack(JSON.parse(byId("program").textContent ?? ""));
  drawFixedWords(program, preferredLanguage());
  offerSource(program);

  /** @type {() => void} */
  let drawView;
  /** @param {number[]} answers */
  function useConsole(answers) {
    byId("game").hidden = true;
    drawHeading(program);
    drawView = showConsole(program, answers);
  }
  const opening = begin(program);
  const first = opening && advance(opening, playerStarts);
  if (first) drawView = showGame(program, opening, first, useConsole);
  else useConsole([]);

  for (const language of /** @type {const} */ (["en", "ko"])) {
    byId(language).addEventListener("click", () => {
      rememberLanguage(language);
      drawFixedWords(program, language);
      drawView();
    });
  }
}

main();
