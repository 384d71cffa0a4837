// The board and the list of moves, which take the player's taps and preview what is pointed at.

import { ButtonGroup } from "./button_group.mjs";
import { drawCells, layOutCells } from "./cells_view.mjs";
import { byId } from "./dom.mjs";
import { makeDoubleTapGuard } from "./double_tap.mjs";
import { moveButtons, plyItems } from "./lists_view.mjs";
import { isPlayingBack, listedMoves } from "./scene.mjs";
import { intentOfTap, intentToChoose } from "./taps.mjs";

/** @import {Intent, Option} from "./move_input.mjs" */
/** @import {Scene} from "./scene.mjs" */

/** @param {(intent: Intent) => void} act */
export function makeBoard(act) {
  /** @type {Scene} */
  let scene;
  /** @type {Option | undefined} */
  let pointedAt;
  const guardPlaceOf = makeDoubleTapGuard(byId("game"));
  const cells = new ButtonGroup(byId("board"), intentOfCell, onClick, preview);
  const moves = new ButtonGroup(byId("moves"), intentOfButton, onClick, preview);

  /**
   * Nothing is played while moves are being shown, since the player has not seen the position.
   * @param {number} cell
   */
  function intentOfCell(cell) {
    return isPlayingBack(scene)
      ? intentToChoose(scene, cell)
      : intentOfTap(scene, scene.pending.chosen, cell);
  }

  /** @param {number} at */
  function intentOfButton(at) {
    return isPlayingBack(scene) ? {} : { move: listedMoves(scene)[at].move };
  }

  /** @param {Intent} intent @param {MouseEvent} click */
  function onClick(intent, click) {
    if (intent.move) guardPlaceOf(click);
    act(intent);
  }

  /** @param {Intent} intent What a click would do. */
  function preview({ move, chosen }) {
    if (isPlayingBack(scene)) return;
    const proposal = scene.pending.chosen ? undefined : chosen?.proposal;
    const option = proposal ?? scene.options.find((each) => each.move === move);
    if (option !== pointedAt) drawCells(cells, scene, (pointedAt = option));
  }

  /** @param {Scene} next */
  function draw(next) {
    const [wasOnCells, wasOnMoves] = [cells.hasFocus, moves.hasFocus];
    // One who came to the list from the board goes back there.
    const staysOnMoves = wasOnMoves && !scene.pending.chosen && next.options.length > 0;
    if (JSON.stringify(next.layout) !== JSON.stringify(scene?.layout)) layOutCells(cells, next.layout);
    [scene, pointedAt] = [next, undefined];
    drawCells(cells, scene);
    if (scene.game.isNamed) return;

    moves.fill(moveButtons(scene));
    byId("moves").classList.toggle("early", isPlayingBack(scene));
    byId("plies").replaceChildren(...plyItems(scene));
    byId("lists").scrollTop = 0;
    if (wasOnCells || wasOnMoves) (staysOnMoves ? moves : cells).focus();
  }
  return { cells, moves, draw };
}
