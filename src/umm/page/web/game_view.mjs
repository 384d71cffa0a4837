// A game: its buttons, its keys and its status, around the board and the panel.

import { BoardView } from "./board_view.mjs";
import { makeChoicePanel } from "./choice_view.mjs";
import { advance, aiStarts, historyOf, playerStarts } from "./dialogue.mjs";
import { announce, byId, showEnabled } from "./dom.mjs";
import { drawHeading } from "./heading_view.mjs";
import { MoveCells } from "./move_cells.mjs";
import { intentOfClick, intentOfDigits, intentOfNumber, isClickable } from "./move_input.mjs";
import { MovesView } from "./moves_view.mjs";
import { cellsInLines, confirmedRules, explains } from "./named_rules.mjs";
import { makeReplyPanel } from "./reply_view.mjs";
import { Transcript } from "./transcript.mjs";
import { words } from "./words.mjs";

/** @import {Game} from "./dialogue.mjs" */
/** @import {Intent} from "./move_input.mjs" */
/** @import {Program} from "./program.mjs" */

/** @param {Game} game */
function drawTranscript(game) {
  const transcript = new Transcript();
  for (const { answers, turn } of historyOf(game)) {
    if (answers.length > 0) transcript.add(`${answers.at(-1)}\n`, true);
    transcript.add(turn.output);
  }
  transcript.draw(byId("transcript"));
}

/**
 * @param {Program} program
 * @param {Game} opening The game as it asks who starts.
 * @param {Game} first The game to show.
 * @param {(answers: number[]) => void} giveUp Called if these answers make the program leave the dialogue.
 * @returns {() => void} Draws the view again.
 */
export function showGame(program, opening, first, giveUp) {
  let game = first;
  /** @type {Intent} The latest that made no move. */
  let pending = {};
  let rules = confirmedRules(program, opening);
  const moveCells = new MoveCells(opening);
  const opened = advance(opening, aiStarts);
  const drawPanel = opening.isNamed ? makeChoicePanel(program, opened) : makeReplyPanel(program);
  const board = new BoardView(opening, (cell) => {
    act(intentOfClick(game, moveCells.numbering, cell, pending.picked), cell);
  });
  const moveButtons = new MovesView(
    (move) => act({ move }),
    (move) => {
      const next = move && advance(game, move);
      board.outline("preview", next ? moveCells.changesIn(next).player : []);
    },
  );
  /** Where the arrow keys lead. */
  const controls = () => (moveButtons.isShown && !isClickable(moveCells.numbering) ? moveButtons : board);
  const endingLine = () => (rules ? cellsInLines(rules, game.marks) : []);

  function statusText() {
    const { verdict, side } = game;
    if (verdict === undefined) return words.yourTurn(moveCells.signOf(game, side));
    if (verdict === "Draw") return words.draw;
    return (verdict === side ? words.youWin : words.aiWins)(moveCells.signOf(game, verdict));
  }

  function endingText() {
    const [cell] = endingLine();
    return rules && cell !== undefined ? words.madeLine(rules, game.marks[cell] === game.side) : "";
  }

  /** @param {number} [line] */
  const replyText = (line) => (game.aiMove ? words.aiPlayed(game.aiMove, moveCells.numbering, line) : "");

  function noticeText() {
    if (pending.refusal) return pending.refusal;
    if (pending.typed) return words.typedSoFar(pending.typed);
    if (pending.picked !== undefined) return words.pickedUp(pending.picked + 1);
    const hasPlayed = game.answers.length > 1;
    if (game.verdict) return endingText() || replyText() || (hasPlayed ? words.endedByPlayer : "");
    return hasPlayed
      ? replyText()
      : `${replyText()} ${words.howToMove[moveCells.numbering ?? "unknown"]}`.trim();
  }

  function drawPosition() {
    const { numbering } = moveCells;
    // A named game's marks stay, so the AI's last one can be shown after the player's final move too.
    const { ai, either } = moveCells.changesIn(game.isNamed && !game.aiMove ? (game.previous ?? game) : game);
    const picked = pending.picked === undefined ? [] : [pending.picked];
    board.draw(
      game.marks,
      numbering,
      { latest: ai, changed: either, "in-line": endingLine(), picked },
      (cell) => !intentOfClick(game, numbering, cell, pending.picked).refusal,
    );
    byId("changed-legend").hidden = either.length === 0;
    byId("notice").textContent = noticeText();
    byId("notice").classList.toggle("refusal", pending.refusal !== undefined);
  }

  /** @returns {number | undefined} The line that answered. */
  function draw() {
    pending = {};
    drawHeading(program, game, rules);
    drawPosition();
    moveButtons.draw(game.isNamed ? [] : game.moves);
    drawTranscript(game);
    byId("status").textContent = statusText();
    byId("report").classList.toggle("verdict", game.verdict !== undefined);
    byId("keys").textContent = words.keys;
    byId("changed-legend").textContent = words.changedLegend;
    byId("player-starts").setAttribute("aria-pressed", String(game.answers[0] === playerStarts));
    byId("ai-starts").setAttribute("aria-pressed", String(game.answers[0] === aiStarts));
    showEnabled(byId("undo"), game.answers.length > 1);
    return drawPanel(game);
  }

  /** @param {Game} next @param {string} news */
  function show(next, news) {
    const wasOnMoves = byId("moves").contains(document.activeElement);
    game = next;
    moveCells.see(game);
    if (rules && !explains(rules, game)) rules = undefined;
    const line = draw();
    announce([news, replyText(line), statusText(), endingText()].filter(Boolean).join(" "));
    (wasOnMoves && moveButtons.isShown ? moveButtons : controls()).focus();
  }

  /** @param {Game} from @param {number} given @param {string} [news] */
  function answer(from, given, news = "") {
    const next = advance(from, given);
    if (next) show(next, news);
    else giveUp([...from.answers, given]);
  }

  /** @param {Intent} intent @param {number} [cell] The one that was clicked or typed. */
  function act(intent, cell) {
    if (cell !== undefined) board.focus(cell);
    if (intent.move) return answer(game, intent.move);
    pending = intent;
    drawPosition();
    if (intent.refusal && cell !== undefined) board.outline("refused", [cell]);
    announce(noticeText());
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key was the game's. */
  function onKey({ key, target }) {
    const { numbering } = moveCells;
    const isIn = (/** @type {string} */ selector) =>
      target instanceof Element && target.closest(selector) !== null;
    if (/^\d$/.test(key) || (key === "Enter" && pending.typed)) {
      const typed = (pending.typed ?? "") + (key === "Enter" ? "" : key);
      const intent =
        key === "Enter"
          ? intentOfNumber(game, numbering, Number(typed))
          : intentOfDigits(game, numbering, typed);
      act(intent, numbering === "cell" ? Number(typed) - 1 : undefined);
    } else if (key === "Escape" || key === "Backspace") {
      act({});
    } else if (isIn("#board, #moves") ? /^(Arrow|Home|End)/.test(key) : key.startsWith("Arrow")) {
      // There the arrows scroll what is being read.
      if (isIn("#choice, #transcript")) return false;
      if (pending.typed) act({});
      (isIn("#board") ? board : isIn("#moves") ? moveButtons : controls()).moveFocus(key);
    } else {
      return false;
    }
    return true;
  }

  document.addEventListener("keydown", (event) => {
    if (byId("game").hidden || event.altKey || event.ctrlKey || event.metaKey) return;
    if (onKey(event)) event.preventDefault();
  });
  for (const [id, starter] of Object.entries({ "player-starts": playerStarts, "ai-starts": aiStarts })) {
    byId(id).addEventListener("click", () => {
      if (game.answers[0] !== starter) answer(opening, starter, words.restarted);
    });
  }
  byId("new-game").addEventListener("click", () => answer(opening, game.answers[0], words.restarted));
  byId("undo").addEventListener("click", () => {
    if (game.previous && game.previous !== opening) show(game.previous, words.undone);
  });

  byId("game").hidden = false;
  // An unseen rehearsal loads the fonts, which would otherwise hold up the first move.
  if (opened) drawPanel(opened);
  byId("choice").getBoundingClientRect();
  draw();
  return draw;
}
