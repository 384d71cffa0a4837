// One run of a program in the console, in short slices, between which the tab stays alive.

import { Machine } from "./machine.mjs";
import { Transcript, transcriptLimit } from "./transcript.mjs";

/** @import {Program} from "./program.mjs" */

const sliceMilliseconds = 25;
const effortBetweenClockReads = 20_000;
const longestAnnouncement = 300;

export class ConsoleRun {
  transcript = new Transcript();
  /** Laying out the whole transcript after every slice would make the tab stutter. */
  #tail = new Transcript(2000);
  #tailIsDrawn = false;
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

  /** @param {number[]} numbers The first inputs. */
  start(numbers) {
    this.type(numbers);
    this.#runSlice();
  }

  /**
   * As in a terminal, what is typed while the program computes waits until it reads.
   * @param {number[]} numbers
   */
  type(numbers) {
    if (numbers.length > 0) this.#record(`${numbers.join(" ")}\n`, true);
    this.machine.give(numbers);
    this.latestOutput = "";
    if (this.status === "waiting") this.#runSlice();
  }

  /** @param {HTMLElement} target */
  drawOutput(target) {
    if (this.status !== "running") this.transcript.draw(target);
    else if (!this.#tailIsDrawn) this.#tail.draw(target);
    this.#tailIsDrawn = true;
  }

  /** @param {string} text @param {boolean} isTyped */
  #record(text, isTyped) {
    this.transcript.add(text, isTyped);
    this.#tail.add(text, isTyped);
    this.#tailIsDrawn = false;
  }

  #runSlice() {
    if (this.isStopped) return;
    const end = performance.now() + sliceMilliseconds;
    do this.machine.run(effortBetweenClockReads);
    while (
      this.status === "running" &&
      performance.now() < end &&
      this.#sliceOutput.length < transcriptLimit
    );

    if (this.#sliceOutput !== "") this.#record(this.#sliceOutput, false);
    this.latestOutput = (this.latestOutput + this.#sliceOutput).slice(-longestAnnouncement);
    this.#sliceOutput = "";
    this.onPause();
    if (this.status === "running") setTimeout(() => this.#runSlice());
  }
}
