// The program that `umm` has parsed, unpacked from what program_json.cpp writes.

/** In the order of `opcode` in syntax/vocabulary.hpp. */
const opcodes = /** @type {const} */ (["guard", "assign", "print_number", "print_character", "jump", "exit"]);

/**
 * One factor of a value: a variable (0 for none), plus a constant, plus `reads` numbers from the input.
 * @typedef {{variable: number, offset: number, reads: number}} Term
 */

/**
 * @typedef {object} Operation
 * @property {typeof opcodes[number]} code
 * @property {number} variable The one that `assign` writes.
 * @property {Term[]} terms
 * @property {string} meaning As `umm list` puts it.
 */

/**
 * @typedef {object} Line
 * @property {number} fileLine Where an editor shows it, which differs from its number in the `~` form.
 * @property {number} start The first byte of its code, which has no blanks around it and no comment.
 * @property {number} end
 * @property {Operation[]} operations
 */

/**
 * @typedef {object} Program
 * @property {string} name The file's.
 * @property {string} gameName What `--name` gave, or empty.
 * @property {Uint8Array<ArrayBuffer>} source
 * @property {number} variableCount
 * @property {Line[]} lines Line n is at n - 1.
 */

/**
 * @typedef {object} PackedProgram
 * @property {string} name
 * @property {string} gameName
 * @property {string} source
 * @property {number} variableCount
 * @property {[number, number, number[][], string][]} operations
 * @property {number[][]} lines
 */

/** @param {string} base64 */
function bytesOf(base64) {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; ++at) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {Uint8Array} bytes */
export function textOf(bytes) {
  return utf8.decode(bytes);
}

/**
 * @param {PackedProgram} packed
 * @returns {Program}
 */
export function unpack(packed) {
  const operations = packed.operations.map(([code, assigned, terms, meaning]) => ({
    code: opcodes[code],
    variable: assigned,
    terms: terms.map(([variable, offset, reads]) => ({ variable, offset, reads })),
    meaning: textOf(bytesOf(meaning)),
  }));
  let [fileLine, end] = [0, 0];
  return {
    name: textOf(bytesOf(packed.name)),
    gameName: textOf(bytesOf(packed.gameName)),
    source: bytesOf(packed.source),
    variableCount: packed.variableCount,
    lines: packed.lines.map(([lineBreaks, gap, length, ...indices]) => ({
      fileLine: (fileLine += lineBreaks),
      start: end + gap,
      end: (end += gap + length),
      operations: indices.map((index) => operations[index]),
    })),
  };
}

/** @param {Program} program @param {number} line */
export function codeOf(program, line) {
  const { start, end } = program.lines[line - 1];
  return textOf(program.source.subarray(start, end));
}

/**
 * A line as the file has it, with its blanks and its comment.
 * @param {Program} program
 * @param {number} line
 */
export function sourceOf({ source, lines }, line) {
  /** @param {number} at @param {string} characters */
  const isOneOf = (at, characters) => characters.includes(String.fromCharCode(source[at]));
  /** @param {Line} whole */
  function startOf({ start }) {
    while (start > 0 && !isOneOf(start - 1, "\r\n~")) --start;
    return start;
  }
  // A comment may hold a `~`, so only the next line's start tells which one ends this line.
  const limit = line < lines.length ? startOf(lines[line]) - 1 : source.length;
  let { end } = lines[line - 1];
  while (end < limit && !isOneOf(end, "\r\n")) ++end;
  return textOf(source.subarray(startOf(lines[line - 1]), end));
}

/** @param {Program} program @param {number} line */
export function meaningOf(program, line) {
  return program.lines[line - 1].operations.map((operation) => operation.meaning).join(" ");
}
