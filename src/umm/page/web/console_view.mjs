// The console for a program that is no game.

import { ConsoleRun } from "./console_run.mjs";
import { announce, byId, showEnabled } from "./dom.mjs";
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
  byId("cause").textContent = fault;
  byId("fault-source").replaceChildren(...sourceRows(program, line, line));
  byId("fault-meaning").replaceChildren(...meaningRows(program, line, line));
}

/**
 * @param {Program} program
 * @param {number[]} firstInputs
 * @returns {() => void} Draws the view again.
 */
export function showConsole(program, firstInputs) {
  const field = /** @type {HTMLInputElement} */ (byId("answer"));
  /** @type {ConsoleRun} */
  let run;
  /** @type {string | undefined} */
  let mistyped;
  const canRead = program.lines.some(({ operations }) =>
    operations.some(({ terms }) => terms.some(({ reads }) => reads > 0)),
  );

  function drawControls() {
    byId("state").textContent = stateOf(run);
    byId("state").dataset.status = run.status;
    byId("run-steps").textContent = words.stepsSoFar(run.machine.steps);
    byId("lost-start").textContent = run.transcript.hasLostStart ? words.lostStart(transcriptLimit) : "";
    byId("ask").hidden = !canRead || !run.isAlive;
    byId("question").textContent = run.status === "waiting" ? words.wantsNumber : words.typeAhead;
    byId("complaint").textContent = mistyped === undefined ? "" : complaintAbout(mistyped);
    field.setAttribute("aria-invalid", String(mistyped !== undefined));
    showEnabled(byId("stop"), run.isAlive);
    drawFault(run.machine);
  }

  function onPause() {
    const hadFocus = byId("ask").contains(document.activeElement);
    drawControls();
    run.drawOutput(byId("output"));
    if (run.status === "running") return;
    announce(`${run.latestOutput} ${faultOf(run.machine) ?? stateOf(run)}`);
    if (run.status === "waiting") field.focus();
    else if (hadFocus) byId("output").focus();
  }

  /** @param {number[]} inputs */
  function start(inputs) {
    mistyped = undefined;
    field.value = "";
    run = new ConsoleRun(program, onPause);
    run.start(inputs);
    field.focus();
  }

  byId("ask").addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = wordsIn(field.value);
    if (typed.length === 0) return;
    mistyped = typed.find((word) => integerOf(word) === undefined);
    if (mistyped === undefined) {
      field.value = "";
      run.type(typed.map(Number));
    } else {
      drawControls();
      field.select();
    }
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
