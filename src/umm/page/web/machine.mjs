// The stepper: the twin of dongtan::umm::machine, to which the tests hold it.

/** @import {Operation, Program} from "./program.mjs" */
/** @typedef {"running" | "waiting" | "finished" | "jumpOutOfProgram" | "invalidCodePoint"} Status */

/** ASCII, or from -128 to -1 the byte that C's `printf("%c")` prints. @param {number} value */
const isByte = (value) => value >= -128 && value < 128;

/** @param {number} value */
const isCharacter = (value) => value >= 0 && value <= 0x10ffff && (value < 0xd800 || value > 0xdfff);

const encoder = new TextEncoder();

/** Integers wrap at 32 bits, and a step is one line. */
export class Machine {
  /** @type {Status} */
  status = "running";
  /** A line that waits or fails stays the current one. */
  line = 1;
  steps = 0;
  exitStatus = 0;
  /** The line number or code point that stopped the machine. */
  rejectedValue = 0;
  /** Lines and terms count alike, since one line can hold a million terms. */
  effort = 0;
  /** @type {((line: number, action: Operation) => void) | undefined} Told of each line that has taken effect. */
  watch;
  /** @type {number[]} */
  #inputs = [];
  #inputsRead = 0;
  /** @type {number[]} The bytes that have been printed, and not yet written as text. */
  #printed = [];
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  /**
   * @param {Program} program
   * @param {(text: string) => void} write Gets the output in whole characters, before `run` returns.
   */
  constructor(program, write) {
    this.program = program;
    this.write = write;
    /** Slot 0 stays 0: it is what a term without a variable reads. */
    this.variables = new Int32Array(program.variableCount + 1);
  }

  /**
   * A machine that goes on from this one's line and variables, with counts of its own and no input.
   * @param {Machine["write"]} write
   */
  fork(write) {
    const copy = new Machine(this.program, write);
    copy.line = this.line;
    copy.variables.set(this.variables);
    return copy;
  }

  /** @param {number[]} numbers For the program to read, after any that it has not read yet. */
  give(numbers) {
    for (const number of numbers) this.#inputs.push(number);
  }

  /**
   * Pauses when the effort is spent.
   * @param {number} effort
   * @returns {Status}
   */
  run(effort) {
    this.status = "running";
    for (const end = this.effort + effort; this.effort < end && this.status === "running"; ++this.effort) {
      if (this.line === this.program.lines.length) this.status = "finished";
      else this.#step();
    }
    this.#writePrinted();
    return this.status;
  }

  /** The decoder holds back half a character for as long as the rest may come. */
  #writePrinted() {
    const stream = this.status === "running" || this.status === "waiting";
    this.write(this.#decoder.decode(new Uint8Array(this.#printed), { stream }));
    this.#printed = [];
  }

  #step() {
    let nextLine = this.line + 1;
    const readBefore = this.#inputsRead;
    for (const operation of this.program.lines[this.line - 1].operations) {
      const value = this.#evaluate(operation);
      if (this.status !== "running") {
        // A line that waits runs again from its start.
        this.#inputsRead = readBefore;
        return;
      }
      if (operation.code === "guard") {
        if (value !== 0) break;
      } else {
        nextLine = this.#act(operation, value);
        if (this.status !== "running") return;
        if (this.watch) {
          this.#writePrinted();
          this.watch(this.line, operation);
        }
      }
    }
    this.line = nextLine;
    ++this.steps;
  }

  /** @param {Operation} operation */
  #evaluate({ terms }) {
    this.effort += terms.length + 1;
    let product = terms.length === 0 ? 0 : 1;
    for (const { variable, offset, reads } of terms) {
      let sum = this.variables[variable] + offset;
      if (this.#inputsRead + reads > this.#inputs.length) {
        this.status = "waiting";
        return 0;
      }
      for (let read = 0; read < reads; ++read) sum += this.#inputs[this.#inputsRead++];
      product = Math.imul(product, sum);
    }
    return product;
  }

  /**
   * @param {Operation} action
   * @param {number} value
   * @returns {number} The line that follows.
   */
  #act(action, value) {
    const lineCount = this.program.lines.length;
    switch (action.code) {
      case "assign":
        this.variables[action.variable] = value;
        break;
      case "jump":
        return value >= 1 && value <= lineCount ? value : this.#reject("jumpOutOfProgram", value);
      case "print_number":
        for (const character of String(value)) this.#printed.push(character.charCodeAt(0));
        break;
      case "print_character":
        if (action.terms.length === 0) this.#printed.push("\n".charCodeAt(0));
        else if (isByte(value)) this.#printed.push(value & 0xff);
        else if (isCharacter(value)) this.#printed.push(...encoder.encode(String.fromCodePoint(value)));
        else return this.#reject("invalidCodePoint", value);
        break;
      case "exit":
        this.exitStatus = value;
        return lineCount;
    }
    return this.line + 1;
  }

  /** @param {Status} reason @param {number} value */
  #reject(reason, value) {
    this.status = reason;
    this.rejectedValue = value;
    return this.line;
  }
}
