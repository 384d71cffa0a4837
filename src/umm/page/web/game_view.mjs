// A game: its buttons, its keys and its status, around the board and the panel.

import { makeBoard, mostPliesListed } from "./board_view.mjs";
import { makeChoicePanel } from "./choice_view.mjs";
import { advance, aiStarts, historyOf, marksOf, playerStarts } from "./dialogue.mjs";
import { announce, byId, showEnabled, unturned } from "./dom.mjs";
import { drawHeading } from "./heading_view.mjs";
import { intentOfDigits, intentOfNumber, lookAhead, proposalAmong } from "./move_input.mjs";
import { withValues } from "./move_values.mjs";
import { cellsInLines, confirmedRules, explains } from "./named_rules.mjs";
import { Transcript } from "./transcript.mjs";
import { sampleTurns, signOf } from "./trial_games.mjs";
import { words } from "./words.mjs";

/** @import {Scene} from "./board_view.mjs" */
/** @import {Game} from "./dialogue.mjs" */
/** @import {Intent} from "./move_input.mjs" */
/** @import {Program} from "./program.mjs" */

/** A long run of moves goes faster, and a very long one skips some. The times are in milliseconds. */
const playback = { longestPause: 800, longestRun: 8000, mostSteps: 100 };

/** @param {Game} game */
function drawTranscript(game) {
  const transcript = new Transcript();
  for (const { answers, turn } of historyOf(game)) {
    if (answers.length > 0) transcript.add(`${answers.at(-1)}\n`, true);
    transcript.add(turn.output);
  }
  transcript.draw(byId("transcript"));
}

/** @param {Game} game @param {Game["names"]} names */
function statusText({ verdict, side, plies }, names) {
  const named = (/** @type {string} */ each) => (names[each] ? `${unturned(names[each])} (${each})` : each);
  if (verdict === undefined) return words.yourTurn(named(side), plies.at(-1)?.isAis === false);
  return verdict === "Draw" ? words.draw : words.wins(verdict === side, named(verdict));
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
  const family = (byId("game").dataset.family = opening.isNamed ? "named" : "own");
  byId("game").hidden = false;
  let game = first;
  /** @type {Scene} */
  let scene;
  let timer = 0;
  let rules = confirmedRules(program, opening);
  const turns = opening.isNamed ? [] : sampleTurns(opening);
  const samples = turns.map((each) => each.board);
  const names = opening.names.X ? opening.names : { X: signOf(turns, "X"), O: signOf(turns, "O") };
  const drawPanel = opening.isNamed ? makeChoicePanel(program, advance(opening, aiStarts)) : () => undefined;
  const isPlayingBack = () => scene.shown < game.plies.length;
  // While moves are being shown, the board is not the one on which a click would play.
  const board = makeBoard((intent) => act(isPlayingBack() ? {} : intent));

  function endingText() {
    const [cell] = scene.endingLine;
    if (game.stuck) return words.noMove(game.stuck === game.side);
    return rules && cell !== undefined ? words.madeLine(rules, marksOf(game.board)[cell] === game.side) : "";
  }

  function noticeText() {
    const { refusal, typed, left } = scene.pending;
    const [proposal, [best]] = [proposalAmong(left), scene.options];
    const news = movesText(game, scene.shown);
    if (refusal || isPlayingBack()) return refusal ?? news;
    if (typed) return words.typedSoFar(typed);
    if (left) return proposal ? words.proposed(proposal.move) : words.narrowed;
    if (best?.value) return words.hint(best.move, words.value(best.value.result, best.value.length));
    const isFirst = !game.verdict && game.answers.length === 1;
    return `${news} ${isFirst ? words.howToMove[family] : endingText()}`.trim();
  }

  /** @param {Partial<Scene>} changes */
  function drawScene(changes) {
    scene = { ...scene, pending: {}, ...changes };
    board.draw(scene);
    const { plies } = game;
    byId("status").textContent = isPlayingBack()
      ? words.aiTurn(plies[scene.shown - 1]?.isAis)
      : statusText(game, names);
    byId("explanation").textContent = isPlayingBack() ? "" : (game.explanation ?? "");
    byId("report").classList.toggle("verdict", game.verdict !== undefined && !isPlayingBack());
    byId("notice").textContent = noticeText();
    byId("notice").classList.toggle("refusal", scene.pending.refusal !== undefined);

    clearTimeout(timer);
    const stride = Math.ceil(plies.length / playback.mostSteps);
    const pause = Math.min(playback.longestPause, (playback.longestRun * stride) / plies.length);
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
    const line = draw({ game, ...lookAhead(game, samples), endingLine, shown });
    const report = [movesText(game, Infinity, line), statusText(game, names), endingText(), game.explanation];
    announce([news, ...report].filter(Boolean).join(" "));
  }

  /** @param {Game} from @param {number} given @param {string} [news] */
  function answer(from, given, news = "") {
    const next = advance(from, given);
    if (next) show(next, news);
    else giveUp([...from.answers, given]);
  }

  /** @param {Intent} intent */
  function act(intent, options = scene.options) {
    if (intent.move) return answer(game, intent.move);
    drawScene({ pending: intent, shown: game.plies.length, options });
    announce(noticeText());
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
      byId("screen").scrollIntoView({ block: "nearest" });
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
  /** @type {MouseEvent | undefined} */
  let lastClick;
  /** @param {MouseEvent} event */
  function onAnyClick(event) {
    // A double click counts as one, except on Undo. A phone also calls quick taps on two cells a double click.
    const isNear = lastClick && Math.hypot(event.x - lastClick.x, event.y - lastClick.y) < 24;
    if (event.detail > 1 && isNear && lastClick?.target !== byId("undo")) event.stopPropagation();
    lastClick = event;
    // A page that became shorter would scroll, and take the board from under the finger.
    document.documentElement.style.minHeight = `${scrollY + innerHeight}px`;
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
    const options = withValues(game, scene.options);
    if (options.every(({ value }) => value)) act({}, options);
    else giveUp([...game.answers, game.hintRequest ?? 0]);
  };

  show(first, "");
  return draw;
}
