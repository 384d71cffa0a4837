// The lists beside the board: the moves that the player may make, and those that were just made.

import { cellName } from "./cells_view.mjs";
import { element, markElement, valueElement } from "./dom.mjs";
import { changesIn } from "./layout.mjs";
import { latestPlies, listedMoves, mustPass } from "./scene.mjs";
import { words } from "./words.mjs";

/** @import {Layout} from "./layout.mjs" */
/** @import {Scene} from "./scene.mjs" */

const picturesInView = 12;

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

/** @param {Scene} scene */
export function moveButtons(scene) {
  const { layout, options, pending } = scene;
  return listedMoves(scene).map((option, at) => {
    const { move, signs, cells, value } = option;
    const name = mustPass(scene) ? words.pass(move) : pending.chosen ? words.play(move) : String(move);
    const title = element("span", {}, name, value ? valueElement(value) : "");
    const hasPicture = !mustPass(scene) && (pending.chosen || value || cells.length === 0);
    const result = hasPicture ? picture(layout, signs, cells, at >= picturesInView) : "";
    return element("button", { class: value && option === options[0] ? "hinted" : "" }, title, result);
  });
}

/** @param {Scene} scene */
export function plyItems(scene) {
  const { layout } = scene;
  return latestPlies(scene).map((ply) => {
    const result = picture(layout, layout.signsOf(ply.after), changesIn(layout, ply));
    return element("li", {}, words.ply(ply.isAis, ply.move), result);
  });
}
