// The page's own words in English.

/** @param {number} number */
export const grouped = (number) => number.toLocaleString("en-US");

/** @param {number} number @param {string} noun */
const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} k */
const inARow = (k) =>
  `${"one two three four five six seven eight nine ten eleven twelve".split(" ")[k - 1] ?? k} in a row`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @import {Numbering} from "./move_cells.mjs" */
/** @import {Rules} from "./named_rules.mjs" */

/**
 * @typedef {(sign?: string) => string} OfSign
 * @typedef {(number: number) => string} OfNumber
 * @typedef {(first: number, second: number) => string} OfNumbers
 * @typedef {(text: string) => string} OfText
 */

export const english = {
  /** What page.html names in `data-text` and `data-label`. */
  labels: {
    language: "Language",
    game: "Game",
    board: "Board",
    moves: "Your moves",
    whoStarts: "Who starts?",
    playerStarts: "You",
    aiStarts: "AI",
    newGame: "New game",
    undo: "Undo",
    transcript: "Raw transcript",
    invitation: "Make a move, and the line that answers it appears here.",
    neighbours: "In the source",
    vocabulary:
      "어 reads variable v1, and 어어 v2. 엄 sets v1, and 어엄 v2. A dot (.) adds 1, a comma (,) takes 1 away and " +
      "a space multiplies. 동탄…? goes on only if … is 0. 준 jumps to a line, and 식 prints or reads.",
    meaning: "In plain notation",
    console: "Console",
    output: "Output",
    newer: "Scroll to the end for newer output.",
    send: "Enter",
    stop: "Stop",
    restart: "Restart",
    copy: "Copy source",
    save: "Save source",
  },
  /** @type {OfNumbers} */
  about: (lines, bytes) =>
    `UmmLang, running in this page · ${counted(lines, "line")} · ${counted(bytes, "byte")}`,
  copied: "Copied.",
  notCopied: "The browser did not allow copying. Save the source instead.",
  notText: "The source is not all UTF-8, so a copy would differ. Save it instead.",

  /** @type {(rules: Rules) => string} */
  title: ({ width, height, k, isMisere }) =>
    capitalised(
      (isMisere ? "misère " : "") +
        (width === 3 && height === 3 && k === 3 ? "tic-tac-toe" : `${inARow(k)} on ${width}×${height}`),
    ),
  /** @type {(rules: Rules) => string} */
  goal: ({ k, isMisere }) => `${capitalised(inARow(k))} ${isMisere ? "loses" : "wins"}.`,
  /** @type {(rules: Rules, isPlayers: boolean) => string} */
  madeLine: ({ k, isMisere }, isPlayers) =>
    `${isPlayers ? "You" : "The AI"} made ${inARow(k)}${isMisere ? ", which loses" : ""}.`,

  /** @type {(number: number, mark: string) => string} */
  cell: (number, mark) => `Cell ${number}, ${mark === "_" ? "empty" : mark}`,
  /** By the class of the cell. */
  cellNotes: {
    latest: "the AI's last move",
    changed: "changed by your move or the AI's",
    "in-line": "in the line that ended the game",
    picked: "picked up",
  },
  changedLegend: "Dashed cells were changed by your move or by the AI's reply.",
  /** @type {Record<Numbering["name"] | "unknown", string>} */
  howToMove: {
    cell: "Click a cell.",
    fromTo: "Click a piece, then where it goes.",
    cellAndDigit: "Choose a move. It starts with the cell.",
    column: "Click a column.",
    rowAndCount: "Choose a move: the row, then how many.",
    unknown: "Choose one of the moves below.",
  },
  keys: "By keyboard: use the arrow keys and Enter, or type the move's number.",
  /** @type {OfSign} */
  yourTurn: (sign) => `Your move.${sign ? ` You are ${sign}.` : ""}`,
  /** @type {OfSign} */
  youWin: (sign) => `You win${sign ? ` as ${sign}` : ""}.`,
  /** @type {OfSign} */
  aiWins: (sign) => `The AI wins${sign ? ` as ${sign}` : ""}.`,
  draw: "It's a draw.",
  restarted: "New game.",
  undone: "Move undone.",
  /** @type {(move: number, numbering?: Numbering["name"], line?: number) => string} */
  aiPlayed: (move, numbering, line) =>
    `The AI played ${numbering === "cell" || numbering === "column" ? `${numbering} ` : ""}${move}` +
    `${line ? `, by line ${line}` : ""}.`,
  /** @type {OfNumber} */
  taken: (cell) => `Cell ${cell} is taken.`,
  /** @type {OfNumber} */
  notAMove: (move) => `${move} is not one of your moves.`,
  /** @type {OfNumber} */
  noMoveFrom: (cell) => `No move starts from cell ${cell}.`,
  /** @type {OfNumber} */
  pickedUp: (cell) => `From cell ${cell} to where?`,
  /** @type {OfText} */
  typedSoFar: (digits) => `${digits}… Type on, or press Enter.`,
  endedByPlayer: "Your move ended the game.",
  isOver: "The game is over.",

  choiceTitle: "Which line chooses the move?",
  /** @type {OfNumbers} */
  chose: (line, cell) => `Line ${line} chose cell ${cell}`,
  /** @type {OfNumbers} */
  answered: (line, move) => `Line ${line} answered with ${move}`,
  /** @type {OfNumber} */
  ended: (line) => `Line ${line} ended the game`,
  /** @type {Record<"table" | "compact" | "other" | "own", OfNumber>} */
  method: {
    table: (lines) =>
      "This AI never thinks ahead: a C++ compiler solved the game and wrote one line for each of the " +
      `${grouped(lines)} boards that call for a move. A line tests every cell with a 동탄 (dongtan), UmmLang's ` +
      "“if”, and ends in the best move. Each turn runs down all the lines, and just one passes every test.",
    compact: () =>
      "This AI never thinks ahead: a C++ compiler solved the game and boiled the answers down to a list of " +
      "patterns. One line checks a few cells, and the next jumps to a move if they all fit, with a 동탄 " +
      "(dongtan), UmmLang's “if”. The first pattern that fits makes the move.",
    own: () =>
      "This AI never thinks ahead: a C++ compiler worked out its reply to every move that you can make. Each " +
      "of your moves has a line that looks for its number with a 동탄 (dongtan), UmmLang's “if”, and leads to a " +
      "few lines that hold the reply and change the board.",
    other: () => "This is the last line to pass a 동탄, UmmLang's “if”, before the AI's mark was written.",
  },
  /** @type {Record<"table" | "compact", OfNumber>} */
  testsTitle: {
    table: (tests) => `Its ${counted(tests, "test")}, on the board the AI saw`,
    compact: (tests) =>
      tests === 0
        ? "The last resort, which fits any board that is left"
        : "Its pattern, on the board the AI saw",
  },
  tableLegend: "A cell's variable holds 0 for empty, 1 for X or 2 for O.",
  patternLegend:
    "Each tile names its cell's variable, which holds 0 for empty, 1 for the AI or 2 for you. A tile's factor " +
    "is 1 or -1 only if the cell fits, so the whole product is -1 only if all do. The other cells need no " +
    "test: earlier lines have dealt with the boards on which they matter.",
  lastResortLegend:
    "No earlier pattern made the move, so this line tests nothing and its jump is always taken. Each tile " +
    "names its cell's variable, which holds 0 for empty, 1 for the AI or 2 for you.",
  /** @type {(line: number, hasConstant: boolean) => string} */
  multiplies: (line, hasConstant) => `Line ${line} multiplies the factors${hasConstant ? " and -1" : ""}`,
  /** @type {OfNumber} */
  setsResult: (line) => `Line ${line} needs no factors`,
  /** @type {OfNumbers} */
  jumps: (line, target) => `So line ${line} jumps to line ${target}`,
  /** @type {(line: number, variable: number, mark: string, cell: number) => string} */
  writes: (line, variable, mark, cell) => `Line ${line} puts ${mark} in v${variable}, which is cell ${cell}`,
  replyTitle: "What the program did",
  /** @type {OfNumber} */
  matches: (answer) => `You played ${answer}`,
  letAiStart: "You let the AI start",
  /** @type {OfNumber} */
  holdsReply: (move) => `The AI's move is ${move}`,
  /** @type {(cell: number, mark: string) => string} */
  setsCell: (cell, mark) => `Cell ${cell} is now ${mark === "_" ? "empty" : mark}`,
  untested: "no test",
  /** @type {(mark: string, cell: number) => string} */
  action: (mark, cell) => `So ${mark} goes in cell ${cell}`,
  /** @type {OfNumbers} */
  place: (line, lines) => `line ${line} of ${grouped(lines)}`,
  /** @type {OfNumber} */
  steps: (steps) => `${counted(steps, "step")} this turn`,

  running: "Running",
  waiting: "Waiting for input",
  stopped: "Stopped",
  failed: "Failed",
  /** @type {OfNumber} */
  finished: (status) => `Finished with status ${status}`,
  /** @type {OfNumber} */
  stepsSoFar: (steps) => counted(steps, "step"),
  /** @type {OfNumber} */
  lostStart: (kept) => `Only the last ${grouped(kept)} characters are kept.`,
  wantsNumber: "The program wants a number",
  typeAhead: "Numbers entered now wait until the program reads",
  /** @type {OfNumber} */
  numbers: (count) => counted(count, "number"),
  /** @type {OfNumbers} */
  position: (at, count) => `Number ${grouped(at)} of ${grouped(count)}: `,
  /** @type {(word: string, advice: string) => string} */
  notANumber: (word, advice) => `'${word}' is not a 32-bit integer${advice}; try again.`,
  /** @type {(codePoint: string, what: string) => string} */
  advice: (codePoint, what) => ` (${codePoint} is ${what})`,
  /** @type {OfText} */
  fullWidth: (plain) => `a full-width ${plain}: type the plain ${plain}`,
  intruders: {
    noBreakSpace: "a no-break space: type a plain space",
    typographicSpace: "a typographic space: type a plain space",
    zeroWidthSpace: "a zero-width space: remove it",
    joiner: "a zero-width joiner or non-joiner: remove it",
    directionMark: "a text direction mark: remove it",
    lineSeparator: "a Unicode line separator: type a plain line break",
    narrowSpace: "a narrow no-break space: type a plain space",
    minus: "a typographic minus: type -",
    fullWidthSpace: "a full-width space: type a plain space",
    fullWidthComma: "a full-width comma: type ,",
    fullWidthStop: "a full-width full stop: type .",
    hangulFiller: "a Hangul filler, which is invisible: remove it",
    byteOrderMark: "a byte order mark, or zero-width no-break space: remove it",
    invisible: "an invisible character: remove it",
  },
  /** @type {OfNumber} */
  programLine: (line) => `program line ${line}`,
  /** @type {OfNumbers} */
  jumpOutOfProgram: (line, lines) => `jump to line ${line}, outside the program (lines 1 to ${lines})`,
  /** @type {OfNumber} */
  invalidCodePoint: (value) => `invalid code point ${value}: it is no Unicode character`,
  variables: "variables",
  allZero: "all 0",
  restZero: "the rest 0",
};
