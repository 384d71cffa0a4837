// A game's keys: the digits of a move, and the arrows over the board and the list.

import { byId } from "./dom.mjs";
import { hasLongNumbers, intentOfNumber } from "./move_input.mjs";
import { isPlayingBack } from "./scene.mjs";

/** @import {ButtonGroup} from "./button_group.mjs" */
/** @import {Game} from "./dialogue.mjs" */
/** @import {Intent} from "./move_input.mjs" */
/** @import {Scene} from "./scene.mjs" */

/**
 * @param {{cells: ButtonGroup, moves: ButtonGroup}} board
 * @param {Game[]} unseenTurns
 * @param {() => Scene} sceneNow
 * @param {(intent: Intent) => void} act
 */
export function listenToKeys({ cells, moves }, unseenTurns, sceneNow, act) {
  const hasLongNumbersElsewhere = unseenTurns.some(hasLongNumbers);
  /** @type {Element | null} The cell on which a digit has left the focus, until the next key or click. */
  let leftByDigit = null;

  /** @param {Scene} scene @param {string} digit @returns {Intent} */
  function intentOfDigit(scene, digit) {
    const { game, pending } = scene;
    if (game.verdict) return {};
    if (hasLongNumbersElsewhere || hasLongNumbers(game)) return { typed: (pending.typed ?? "") + digit };
    return isPlayingBack(scene) ? {} : intentOfNumber(game, Number(digit));
  }

  /** The focus goes to the board, so that Enter presses no other button. @param {Intent} intent */
  function actOnBoard(intent) {
    cells.focus(sceneNow().game.isNamed && intent.move ? intent.move - 1 : intent.refused);
    act(intent);
    byId("screen").scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key was the game's. */
  function onKey({ key, target, repeat }) {
    const scene = sceneNow();
    const { typed } = scene.pending;
    const [isDigit, isOnBoard] = [/^\d$/.test(key), cells.hasFocus || moves.hasFocus];
    if (typed && /^(Arrow|Home|End|Tab)/.test(key)) act({});
    // A key that is held down would play on.
    if (repeat && (isDigit || (key === "Enter" && isOnBoard))) return true;
    const followsDigit = target === leftByDigit;
    leftByDigit = null;
    if (isDigit) {
      actOnBoard(intentOfDigit(scene, key));
      leftByDigit = document.activeElement;
    } else if ((key === "Enter" || key === " ") && (followsDigit || (typed && cells.hasFocus))) {
      // The key belongs to the number, and must not also choose the cell that has the focus.
      if (typed && key === "Enter") actOnBoard(intentOfNumber(scene.game, Number(typed)));
    } else if (key === "Escape" || key === "Backspace") {
      act({});
    } else if (isOnBoard ? /^(Arrow|Home|End)/.test(key) : key.startsWith("Arrow")) {
      // For one who reads the panel or the transcript, or has scrolled away, the arrows scroll.
      const { top, bottom } = byId("table").getBoundingClientRect();
      const isReading = target instanceof Element && target.closest("#choice, #transcript, #goal");
      if (isReading || top < -1 || bottom > innerHeight + 1) return false;
      (moves.hasFocus ? moves : cells).moveFocus(key);
    } else {
      return false;
    }
    return true;
  }

  document.addEventListener("keydown", (event) => {
    if (byId("game").hidden || event.altKey || event.ctrlKey || event.metaKey) return;
    if (onKey(event)) event.preventDefault();
  });
  document.addEventListener("click", () => (leftByDigit = null));
}
