// A game: its buttons and its status, around the board and the panel.

import { makeBoard } from "./board_view.mjs";
import { makeChoicePanel } from "./choice_view.mjs";
import { advance, aiStarts, historyOf, marksOf, playerStarts } from "./dialogue.mjs";
import { announce, byId, showEnabled } from "./dom.mjs";
import { listenToKeys } from "./game_keys.mjs";
import { drawHeading } from "./heading_view.mjs";
import { lookAhead } from "./move_input.mjs";
import { withValues } from "./move_values.mjs";
import { cellsInLines, confirmedRules, explains } from "./named_rules.mjs";
import { endingText, movesText, noticeText, statusText } from "./report.mjs";
import { isPlayingBack } from "./scene.mjs";
import { Transcript } from "./transcript.mjs";
import { nameOfSide, sampleTurns } from "./trial_games.mjs";
import { words } from "./words.mjs";

/** @import {Game} from "./dialogue.mjs" */
/** @import {Intent} from "./move_input.mjs" */
/** @import {Program} from "./program.mjs" */
/** @import {Scene} from "./scene.mjs" */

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

/**
 * @param {Program} program
 * @param {Game} opening The game as it asks who starts.
 * @param {Game} first The game to show.
 * @param {(answers: number[]) => void} giveUp Called if these answers make the program leave the dialogue.
 * @returns {() => void} Draws the view again.
 */
export function showGame(program, opening, first, giveUp) {
  byId("game").dataset.family = opening.isNamed ? "named" : "own";
  byId("game").hidden = false;
  let game = first;
  /** @type {Scene} */
  let scene;
  let timer = 0;
  let rules = confirmedRules(program, opening);
  const turns = opening.isNamed ? [] : sampleTurns(opening);
  const samples = turns.map((each) => each.board);
  const sideNames = { X: nameOfSide(opening, turns, "X"), O: nameOfSide(opening, turns, "O") };
  const drawPanel = opening.isNamed ? makeChoicePanel(program, advance(opening, aiStarts)) : () => undefined;
  const board = makeBoard(act);

  /** @param {Partial<Scene>} changes */
  function drawScene(changes) {
    scene = { ...scene, pending: {}, ...changes };
    board.draw(scene);
    const { plies } = game;
    const isEarly = isPlayingBack(scene);
    byId("status").textContent = isEarly
      ? words.aiTurn(plies[scene.shown - 1]?.isAis)
      : statusText(scene, sideNames);
    byId("explanation").textContent = isEarly ? "" : (game.explanation ?? "");
    byId("report").classList.toggle("verdict", game.verdict !== undefined && !isEarly);
    byId("notice").textContent = noticeText(scene, rules);
    byId("notice").classList.toggle("refusal", scene.pending.refusal !== undefined);

    clearTimeout(timer);
    const stride = Math.ceil(plies.length / playback.mostSteps);
    const pause = Math.min(playback.longestPause, (playback.longestRun * stride) / plies.length);
    const shown = Math.min(plies.length, scene.shown + stride);
    if (isEarly) timer = setTimeout(drawScene, pause, { shown });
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
    const line = draw({ ...lookAhead(game, samples), endingLine, shown });
    const report = [movesText(game, Infinity, line), statusText(scene, sideNames), endingText(scene, rules)];
    announce([news, ...report, game.explanation].filter(Boolean).join(" "));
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
    announce(noticeText(scene, rules));
  }

  listenToKeys(board, turns, () => scene, act);
  // A page that became shorter would scroll, and take the board from under the finger.
  const holdHeight = () => (document.documentElement.style.minHeight = `${scrollY + innerHeight}px`);
  document.addEventListener("click", holdHeight, true);
  document.addEventListener("click", ({ target }) => {
    const isOnButton = target instanceof Element && target.closest("button");
    if (scene.pending.chosen && !isOnButton && !byId("game").hidden) act({});
  });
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
