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

/** @import {Value} from "./dialogue.mjs" */
/** @import {Rules} from "./named_rules.mjs" */

/**
 * @typedef {(text: string) => string} OfText
 * @typedef {Record<string, string | object | ((...numbers: number[]) => string)>} Words
 */

/** @satisfies {Words & {method: Words}} A parameter is a number, unless it is given a type. */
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
    hint: "Hint",
    plies: "The latest moves",
    namedKeys: "By keyboard: use the arrow keys and Enter, or type the cell's number.",
    ownKeys: "By keyboard: use the arrow keys and Enter, or type the move's number. Tab leads to the moves.",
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

  cell: (number) => `Cell ${number}`,
  rowAndColumn: (row, column) => `Row ${row}, column ${column}`,
  empty: "empty",
  /** @type {OfText} */
  was: (sign) => `was ${sign}`,
  /** @type {Record<string, string>} By the class of the cell. */
  cellNotes: {
    yours: "your last move",
    latest: "the AI's last move",
    "in-line": "in the line that ended the game",
    hinted: "hint",
    target: "target",
    picked: "chosen",
    preview: "preview",
  },
  noChange: "no change",
  howToMove: { named: "Choose an empty cell.", own: "Choose a cell that you want to change." },
  chooseTarget: "Choose a marked cell, or a move below.",
  chooseMove: "Choose one of the moves below.",
  play: (move) => `Play ${move}`,
  pass: (move) => `Pass (${move})`,
  proposed: (move) => `This is move ${move}. Choose the same cell again to play it.`,
  /** @type {(side: string, isAgain: boolean) => string} */
  yourTurn: (side, isAgain) => `${isAgain ? "You move again" : "Your move"}. You are ${side}.`,
  /** @type {OfText} */
  mustPass: (side) => `You must pass. You are ${side}.`,
  /** @type {(isAgain: boolean) => string} */
  aiTurn: (isAgain) => (isAgain ? "The AI moves again." : "The AI's move."),
  /** @type {(isPlayer: boolean, side: string) => string} */
  wins: (isPlayer, side) => `${isPlayer ? "You win" : "The AI wins"} as ${side}.`,
  draw: "It's a draw.",
  /** @type {(isPlayer: boolean) => string} */
  noMove: (isPlayer) => `${isPlayer ? "You have" : "The AI has"} no move.`,
  restarted: "New game.",
  undone: "Move undone.",
  youPlayed: (move) => `You played ${move}.`,
  /** @type {(moves: string, count: number, isCell: boolean, line?: number) => string} */
  aiPlayed: (moves, count, isCell, line) =>
    `The AI played ${count > 1 ? `${grouped(count)} moves in a row: ` : isCell ? "cell " : ""}${moves}` +
    `${line && count === 1 ? `, by line ${line}` : ""}.`,
  /** @type {(isAis: boolean, move: number) => string} */
  ply: (isAis, move) => `${isAis ? "AI" : "You"}: ${move}`,
  /** @type {(value: Value) => string} */
  value: ({ result, length }) => (result === "draw" ? result : `${result} in ${grouped(length)}`),
  /** @type {(move: number, value: string) => string} */
  hint: (move, value) => `Hint: play ${move} (${value}). With best play, you get at least what a label says.`,
  taken: (cell) => `Cell ${cell} is taken.`,
  notAMove: (move) => `${move} is not one of your moves.`,
  cannotMove: "That piece cannot move.",
  unchanged: "None of your moves changes that cell.",
  notLowered: "None of your moves takes from that number.",
  /** @type {OfText} */
  typedSoFar: (digits) => `${digits}… Type on, or press Enter.`,

  choiceTitle: "Which line chooses the move?",
  chose: (line, cell) => `Line ${line} chose cell ${cell}`,
  method: {
    table: (lines) =>
      "This AI never thinks ahead: a C++ compiler solved the game and wrote one line for each of the " +
      `${grouped(lines)} boards that call for a move. A line tests every cell with a 동탄 (dongtan), UmmLang's ` +
      "“if”, and ends in the best move. Each turn runs down all the lines, and just one passes every test.",
    compact: () =>
      "This AI never thinks ahead: a C++ compiler solved the game and boiled the answers down to a list of " +
      "patterns. One line checks a few cells, and the next jumps to a move if they all fit, with a 동탄 " +
      "(dongtan), UmmLang's “if”. The first pattern that fits makes the move.",
    other: () => "This is the last line to pass a 동탄, UmmLang's “if”, before the AI's mark was written.",
  },
  /** @type {Record<"table" | "compact", (tests: number) => string>} */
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
  /** @type {(line: number, cells: number[], hasConstant: boolean) => string} */
  multiplies: (line, cells, hasConstant) =>
    `Line ${line} multiplies the ${cells.length > 1 ? "factors of cells" : "factor of cell"} ${cells.join(", ")}` +
    (hasConstant ? " by -1" : ""),
  choosesList: (line) => `So line ${line} jumps to the patterns for such boards`,
  setsResult: (line) => `Line ${line} needs no factors`,
  jumps: (line, target) => `So line ${line} jumps to line ${target}`,
  /** @type {(line: number, variable: number, mark: string, cell: number) => string} */
  writes: (line, variable, mark, cell) => `Line ${line} puts ${mark} in v${variable}, which is cell ${cell}`,
  untested: "no test",
  /** @type {(mark: string, cell: number) => string} */
  action: (mark, cell) => `So ${mark} goes in cell ${cell}`,
  place: (line, lines) => `line ${line} of ${grouped(lines)}`,
  steps: (steps) => `${counted(steps, "step")} this turn`,

  running: "Running",
  waiting: "Waiting for input",
  stopped: "Stopped",
  failed: "Failed",
  finished: (status) => `Finished with status ${status}`,
  stepsSoFar: (steps) => counted(steps, "step"),
  lostStart: (kept) => `Only the last ${grouped(kept)} characters are kept.`,
  wantsNumber: "The program wants a number",
  typeAhead: "Numbers entered now wait until the program reads",
  numbers: (count) => counted(count, "number"),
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
  programLine: (line) => `program line ${line}`,
  jumpOutOfProgram: (line, lines) => `jump to line ${line}, outside the program (lines 1 to ${lines})`,
  invalidCodePoint: (value) => `invalid code point ${value}: it is no Unicode character`,
  variables: "variables",
  allZero: "all 0",
  restZero: "the rest 0",
};
