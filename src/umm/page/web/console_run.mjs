// One run of a program in the console, in short slices, between which the tab stays alive.

import { Machine } from "./machine.mjs";
import { Transcript, transcriptLimit } from "./transcript.mjs";
import { words } from "./words.mjs";

/** @import {Program} from "./program.mjs" */

const sliceMilliseconds = 25;
const effortBetweenClockReads = 20_000;
const longestAnnouncement = 300;
const mostEchoed = 10;

export class ConsoleRun {
  transcript = new Transcript();
  isStopped = false;
  /** The end of what has been printed since the last answer. */
  latestOutput = "";
  #sliceOutput = "";

  /** @param {Program} program @param {() => void} onPause */
  constructor(program, onPause) {
    this.machine = new Machine(program, (text) => (this.#sliceOutput += text));
    this.onPause = onPause;
  }

  get status() {
    return this.isStopped ? "stopped" : this.machine.status;
  }

  get isAlive() {
    return this.status === "running" || this.status === "waiting";
  }

  /**
   * As in a terminal, what is typed while the program computes waits until it reads.
   * @param {number[]} numbers
   */
  type(numbers) {
    const rest = numbers.length > mostEchoed ? ` … (${words.numbers(numbers.length)})` : "";
    if (numbers.length > 0) this.transcript.add(`${numbers.slice(0, mostEchoed).join(" ")}${rest}\n`, true);
    this.machine.give(numbers);
    this.latestOutput = "";
    if (this.status === "waiting") this.runSlice();
  }

  runSlice() {
    if (this.isStopped) return;
    const end = performance.now() + sliceMilliseconds;
    do this.machine.run(effortBetweenClockReads);
    while (
      this.status === "running" &&
      performance.now() < end &&
      this.#sliceOutput.length < transcriptLimit
    );

    if (this.#sliceOutput !== "") this.transcript.add(this.#sliceOutput);
    this.latestOutput = (this.latestOutput + this.#sliceOutput).slice(-longestAnnouncement);
    this.#sliceOutput = "";
    this.onPause();
    if (this.status === "running") setTimeout(() => this.runSlice());
  }
}
