// The console for a program that is no game.

import { ConsoleRun } from "./console_run.mjs";
import { announce, byId, isolated, showEnabled } from "./dom.mjs";
import { faultOf } from "./fault.mjs";
import { meaningRows, sourceRows } from "./listing_view.mjs";
import { transcriptLimit } from "./transcript.mjs";
import { complaintAbout, integerOf, wordsIn } from "./typed_numbers.mjs";
import { words } from "./words.mjs";

/** @import {Machine} from "./machine.mjs" */
/** @import {Program} from "./program.mjs" */

/** @param {ConsoleRun} run */
function stateOf({ status, machine }) {
  if (status === "finished") return words.finished(machine.exitStatus);
  return status === "running" || status === "waiting" || status === "stopped" ? words[status] : words.failed;
}

/** @param {Machine} machine */
function drawFault(machine) {
  const fault = faultOf(machine);
  byId("fault").hidden = fault === undefined;
  if (fault === undefined) return;
  const { program, line } = machine;
  byId("cause").replaceChildren(isolated(program.name), fault);
  byId("fault-source").replaceChildren(...sourceRows(program, line, line));
  byId("fault-meaning").replaceChildren(...meaningRows(program, line, line));
}

/**
 * Puts spaces between a pasted or dropped text, what will be typed after it, and what is beside them.
 * @param {HTMLTextAreaElement} field @param {InputEvent} event
 */
function keepApart(field, event) {
  const { value, selectionStart, selectionEnd } = field;
  // Safari gives what is typed through an IME as `insertFromComposition`.
  if (!/^insertFrom(Paste|Drop|Yank)/.test(event.inputType) || !event.data) return;
  const before = /\S\S/.test(value.charAt(selectionStart - 1) + event.data[0]) ? " " : "";
  const after = /\s$/.test(event.data) ? "" : " ";
  const beyondCaret = /\S/.test(value.charAt(selectionEnd)) ? " " : "";
  event.preventDefault();
  // A text area takes seconds over very many lines, so those of a long text are run together.
  const text = event.data.length < 1000 ? event.data : event.data.replace(/[\r\n]+/g, " ");
  // Unlike a change of `value`, this can be undone, and by itself if the caret has moved since the last edit.
  field.setSelectionRange(0, 0);
  field.setSelectionRange(selectionStart, selectionEnd);
  document.execCommand("insertText", false, before + text + after + beyondCaret);
  if (beyondCaret) field.setSelectionRange(field.selectionEnd - 1, field.selectionEnd - 1);
}

/**
 * Safari ends a composition before the key that confirms it, so there only the key's code tells.
 * @param {KeyboardEvent} event
 */
const isForIme = (event) => event.isComposing || event.keyCode === 229;

/**
 * @param {Program} program
 * @param {number[]} firstInputs
 * @returns {() => void} Draws the view again.
 */
export function showConsole(program, firstInputs) {
  const field = /** @type {HTMLTextAreaElement} */ (byId("answer"));
  const output = byId("output");
  /** @type {ConsoleRun} */
  let run;
  /** @type {() => string} What is said of the text in the field. */
  let remark;
  let nextDrawing = 0;
  let topAtEnd = 0;
  const canRead = program.lines.some(({ operations }) =>
    operations.some(({ terms }) => terms.some(({ reads }) => reads > 0)),
  );

  /** What the reader has scrolled back to stays as it is. A run spends at most a fifth of its time here. */
  function drawOutput() {
    const now = performance.now();
    // A box that shrinks loses sight of its end too, but does not scroll up.
    const isScrolledBack =
      output.scrollTop < Math.min(topAtEnd, output.scrollHeight - output.clientHeight) - 2;
    if (!isScrolledBack && !run.transcript.isDrawn && (run.status !== "running" || now >= nextDrawing)) {
      run.transcript.draw(output);
      nextDrawing = now + 5 * (performance.now() - now);
    }
    if (!isScrolledBack) topAtEnd = output.scrollTop;
    byId("newer").hidden = !isScrolledBack || run.transcript.isDrawn;
    const mayBeHidden =
      run.status === "waiting" && (isScrolledBack || output.scrollWidth > output.clientWidth);
    byId("prompt").textContent = mayBeHidden ? run.latestOutput.trim().replace(/[^]*\n/, "") : "";
  }

  function drawControls() {
    byId("state").textContent = stateOf(run);
    byId("state").dataset.status = run.status;
    byId("run-steps").textContent = words.stepsSoFar(run.machine.steps);
    byId("lost-start").textContent = run.transcript.hasLostStart ? words.lostStart(transcriptLimit) : "";
    byId("ask").hidden = !canRead || !run.isAlive;
    byId("question").textContent = run.status === "waiting" ? words.wantsNumber : words.typeAhead;
    byId("remark").textContent = remark();
    showEnabled(byId("stop"), run.isAlive);
    drawFault(run.machine);
  }

  function onPause() {
    const hadFocus = byId("ask").contains(document.activeElement);
    drawControls();
    drawOutput();
    if (run.status === "running") return;
    announce(`${run.latestOutput} ${byId("fault").hidden ? stateOf(run) : byId("cause").textContent}`);
    if (run.status === "waiting") field.focus();
    else if (hadFocus) output.focus();
    byId(byId("fault").hidden ? "ask" : "cause").scrollIntoView({ block: "nearest" });
  }

  /** The field shows only a few lines. */
  function countNumbers() {
    const count = wordsIn(field.value).length;
    remark = () => (count > 1 ? words.numbers(count) : "");
    field.setAttribute("aria-invalid", "false");
    drawControls();
  }

  /** @param {number[]} numbers */
  function send(numbers) {
    countNumbers();
    output.scrollTop = output.scrollHeight;
    run.type(numbers);
  }

  /** @param {number[]} inputs */
  function start(inputs) {
    run = new ConsoleRun(program, onPause);
    send(inputs);
    run.runSlice();
    field.focus();
  }

  output.addEventListener("scroll", drawOutput);
  field.addEventListener("input", countNumbers);
  field.addEventListener("beforeinput", (event) => keepApart(field, event));
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || isForIme(event)) return;
    event.preventDefault();
    field.form?.requestSubmit();
  });
  byId("ask").addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = wordsIn(field.value);
    if (typed.length === 0) return;
    const at = typed.findIndex(({ word }) => integerOf(word) === undefined);
    if (at < 0) {
      field.value = "";
      return send(typed.map(({ word }) => Number(word)));
    }
    const { word, index } = typed[at];
    remark = () => (typed.length > 1 ? words.position(at + 1, typed.length) : "") + complaintAbout(word);
    field.setAttribute("aria-invalid", "true");
    drawControls();
    // A browser scrolls to the caret as a field gets the focus, and not as a script selects.
    field.blur();
    field.setSelectionRange(index, index);
    field.focus();
    field.setSelectionRange(index, index + word.length);
    byId("ask").scrollIntoView({ block: "nearest" });
  });
  byId("stop").addEventListener("click", () => {
    if (!run.isAlive) return;
    run.isStopped = true;
    onPause();
  });
  byId("restart").addEventListener("click", () => {
    run.isStopped = true;
    start([]);
  });
  byId("console").hidden = false;
  start(firstInputs);
  return drawControls;
}
