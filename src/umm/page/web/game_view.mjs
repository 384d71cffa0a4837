// A game: its buttons, its keys and its status, around the board and the panel.

import { makeBoard, mostPliesListed } from "./board_view.mjs";
import { makeChoicePanel } from "./choice_view.mjs";
import { advance, aiStarts, hintIn, hintRequest, historyOf, marksOf, playerStarts } from "./dialogue.mjs";
import { announce, byId, showEnabled } from "./dom.mjs";
import { drawHeading } from "./heading_view.mjs";
import { intentOfDigits, intentOfNumber, lookAhead } from "./move_input.mjs";
import { cellsInLines, confirmedRules, explains } from "./named_rules.mjs";
import { drawReply } from "./reply_view.mjs";
import { Transcript } from "./transcript.mjs";
import { sampleBoards } from "./trial_games.mjs";
import { words } from "./words.mjs";

/** @import {Scene} from "./board_view.mjs" */
/** @import {Game} from "./dialogue.mjs" */
/** @import {Intent} from "./move_input.mjs" */
/** @import {Program} from "./program.mjs" */

/** A long run of moves goes faster, and a very long one skips some. */
const playback = { longestPauseMilliseconds: 800, mostMilliseconds: 8000, mostSteps: 100 };

/** @param {Game} game */
function drawTranscript(game) {
  const transcript = new Transcript();
  for (const { answers, turn } of historyOf(game)) {
    if (answers.length > 0) transcript.add(`${answers.at(-1)}\n`, true);
    transcript.add(turn.output);
  }
  transcript.draw(byId("transcript"));
}

/** @param {Game} game */
function statusText({ verdict, side, plies }) {
  if (verdict === undefined) return words.yourTurn(side, plies.at(-1)?.isAis === false);
  return verdict === "Draw" ? words.draw : words.wins(verdict === side, verdict);
}

/** @param {Game} game @param {number} count Of the turn's moves. @param {number} [line] */
function movesText({ plies, isNamed }, count, line) {
  const moves = plies.slice(0, count).flatMap(({ isAis, move }) => (isAis ? [move] : []));
  if (moves.length === 0) return count > 0 && plies[0] ? words.youPlayed(plies[0].move) : "";
  const list = (moves.length > mostPliesListed ? "…" : "") + moves.slice(-mostPliesListed).join(", ");
  return words.aiPlayed(list, moves.length, isNamed, line);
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
  /** @type {Scene} */
  let scene;
  let timer = 0;
  let rules = confirmedRules(program, opening);
  const samples = opening.isNamed ? [] : sampleBoards(opening);
  const opened = advance(opening, aiStarts);
  const drawPanel = opening.isNamed ? makeChoicePanel(program, opened) : drawReply;
  const isPlayingBack = () => scene.shown < game.plies.length;
  // While moves are being shown, the board is not the one on which a click would play.
  const board = makeBoard((intent) => act(isPlayingBack() ? {} : intent));

  function endingText() {
    const [cell] = scene.endingLine;
    if (game.stuck) return words.noMove(game.stuck === game.side);
    return rules && cell !== undefined ? words.madeLine(rules, marksOf(game.board)[cell] === game.side) : "";
  }

  function noticeText() {
    const { refusal, typed, picked } = scene.pending;
    const news = movesText(game, scene.shown);
    if (refusal || isPlayingBack()) return refusal ?? news;
    if (typed) return words.typedSoFar(typed);
    if (picked?.length) return words.narrowed;
    if (scene.hint) return words.hint(scene.hint.move, scene.hint.result, scene.hint.length);
    return `${news} ${game.verdict || game.answers.length > 1 ? endingText() : words.howToMove}`.trim();
  }

  /** @param {Partial<Scene>} changes */
  function drawScene(changes) {
    scene = { ...scene, pending: {}, ...changes };
    board.draw(scene);
    const { plies } = game;
    byId("status").textContent = isPlayingBack()
      ? words.aiTurn(plies[scene.shown - 1]?.isAis)
      : statusText(game);
    byId("report").classList.toggle("verdict", game.verdict !== undefined && !isPlayingBack());
    byId("notice").textContent = noticeText();
    byId("notice").classList.toggle("refusal", scene.pending.refusal !== undefined);

    clearTimeout(timer);
    const stride = Math.ceil(plies.length / playback.mostSteps);
    const pause = Math.min(
      playback.longestPauseMilliseconds,
      (playback.mostMilliseconds * stride) / plies.length,
    );
    const shown = Math.min(plies.length, scene.shown + stride);
    if (isPlayingBack()) timer = setTimeout(drawScene, pause, { shown });
  }

  /** @param {Partial<Scene>} changes @returns {number | undefined} The line that chose the AI's move. */
  function draw(changes = {}) {
    drawHeading(program, game, rules);
    drawScene(changes);
    drawTranscript(game);
    byId("player-starts").setAttribute("aria-pressed", String(game.answers[0] === playerStarts));
    byId("ai-starts").setAttribute("aria-pressed", String(game.answers[0] === aiStarts));
    showEnabled(byId("undo"), game.answers.length > 1);
    showEnabled(byId("hint"), !game.verdict);
    return drawPanel(game);
  }

  /** @param {Game} next @param {string} news */
  function show(next, news) {
    const isAtOnce = next.isNamed || next === game.previous || matchMedia("(prefers-reduced-motion)").matches;
    game = next;
    if (rules && !explains(rules, game)) rules = undefined;
    const endingLine = rules ? cellsInLines(rules, marksOf(game.board)) : [];
    const shown = isAtOnce ? game.plies.length : Number(game.answers.length > 1);
    const line = draw({ game, ...lookAhead(game, samples), endingLine, shown, hint: undefined });
    announce(
      [news, movesText(game, Infinity, line), statusText(game), endingText()].filter(Boolean).join(" "),
    );
  }

  /** @param {Game} from @param {number} given @param {string} [news] */
  function answer(from, given, news = "") {
    const next = advance(from, given);
    if (next) show(next, news);
    else giveUp([...from.answers, given]);
  }

  /** @param {Intent} intent @param {Scene["hint"]} hint */
  function act(intent, hint = scene.hint) {
    if (intent.move) answer(game, intent.move);
    else drawScene({ pending: intent, shown: game.plies.length, hint });
    if (!intent.move) announce(noticeText());
    if (intent.picked?.length || scene.hint) board.moves.buttons[0].scrollIntoView({ block: "nearest" });
    byId("board").scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key was the game's. */
  function onKey({ key, target, repeat }) {
    const { cells, moves } = board;
    const { typed = "" } = scene.pending;
    const [isDigit, isOnBoard] = [/^\d$/.test(key), cells.hasFocus || moves.hasFocus];
    if (typed && /^(Arrow|Home|End|Tab)/.test(key)) act({});
    // A key that is held down would play on.
    if (repeat && (isDigit || (key === "Enter" && isOnBoard))) return true;
    if (isDigit || (typed && cells.hasFocus && (key === "Enter" || key === " "))) {
      const intent = isDigit ? intentOfDigits(game, typed + key) : intentOfNumber(game, Number(typed));
      cells.focus(game.isNamed && intent.move ? intent.move - 1 : intent.refused);
      act(intent);
    } else if (key === "Escape" || key === "Backspace") {
      act({});
    } else if (isOnBoard ? /^(Arrow|Home|End)/.test(key) : key.startsWith("Arrow")) {
      // There the arrows scroll what is being read.
      if (target instanceof Element && target.closest("#choice, #transcript")) return false;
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
  // A click may change what is under the pointer, so only Undo takes the second half of a double click.
  let wasUndo = false;
  /** @param {MouseEvent} event */
  function onAnyClick(event) {
    if (event.detail <= 1) wasUndo = event.target === byId("undo");
    else if (!wasUndo || event.target !== byId("undo")) event.stopPropagation();
  }
  document.addEventListener("click", onAnyClick, true);
  const restart = (/** @type {number} */ starter) => answer(opening, starter, words.restarted);
  byId("player-starts").onclick = () => void (game.answers[0] === playerStarts || restart(playerStarts));
  byId("ai-starts").onclick = () => void (game.answers[0] === aiStarts || restart(aiStarts));
  byId("new-game").onclick = () => restart(game.answers[0]);
  byId("undo").onclick = () => {
    if (game.previous && game.previous !== opening) show(game.previous, words.undone);
  };
  byId("hint").onclick = () => {
    const hint = game.verdict ? undefined : hintIn(game);
    if (hint || game.verdict) act({}, hint);
    else giveUp([...game.answers, hintRequest]);
  };

  byId("game").hidden = false;
  byId("game").dataset.family = opening.isNamed ? "named" : "own";
  // An unseen rehearsal loads the fonts, which would otherwise hold up the first move.
  drawPanel(opened ?? first);
  byId("choice").getBoundingClientRect();
  show(first, "");
  return draw;
}
