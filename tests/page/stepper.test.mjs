// Holds the page's stepper, and what it makes of typed numbers, to `umm run`. Needs no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { faultOf } from "../../src/umm/page/web/fault.mjs";
import { Machine } from "../../src/umm/page/web/machine.mjs";
import { meaningOf, sourceOf } from "../../src/umm/page/web/program.mjs";
import { complaintAbout, integerOf, wordsIn } from "../../src/umm/page/web/typed_numbers.mjs";
import { built, fileOf, load, printing, printingBytes, programOf, umm } from "./support.mjs";

test("a line's source is the file's, and its meaning is that of umm list", () => {
  const file = built("tictactoe.umm");
  const program = load(file);
  const lines = readFileSync(file, "utf8").split("\n");
  const listed = umm(["list", file]).stdout.split("\n");
  for (let line = 2; line < program.lines.length; ++line) {
    assert.equal(sourceOf(program, line), lines[line - 1]);
    assert.equal(meaningOf(program, line), listed[line - 1].replace(/^ *\d+ */, ""));
  }
});

/** Gives the inputs one at a time, and pauses after every line. */
function assertRunsAlike(source, inputs, expectedStatus) {
  const file = fileOf("program.umm", source);
  let output = "";
  const machine = new Machine(load(file), (text) => (output += text));
  const unread = [...inputs];
  while (machine.run(1) === "running" || (machine.status === "waiting" && unread.length > 0)) {
    if (machine.status === "waiting") machine.give([unread.shift()]);
  }

  const { stdout, stderr, status } = umm(["run", file], inputs);
  assert.equal(machine.status, expectedStatus);
  assert.equal(output, stdout);
  if (expectedStatus === "finished") assert.deepEqual([machine.exitStatus & 255, ""], [status & 255, stderr]);
  else if (expectedStatus === "waiting")
    assert.match(stderr, new RegExp(`:${machine.line}: the input has ended`));
  else assert.equal(`umm: ${file}${faultOf(machine)}\n`, stderr);
  return output;
}

test("integers wrap at 32 bits", () => {
  const source = programOf(
    "식식?.!",
    "식ㅋ",
    "식식?,!",
    "식ㅋ",
    "식식? 식?!",
    "식ㅋ",
    "식식?식?식?!",
    "식ㅋ",
    "식식? ,!",
  );
  const most = 2147483647;
  const inputs = [most, -most - 1, most, most, most, most, most, -most - 1];
  assert.equal(
    assertRunsAlike(source, inputs, "finished"),
    "-2147483648\n2147483647\n1\n2147483645\n-2147483648",
  );
  assert.equal(assertRunsAlike(programOf("동탄식? 식??식.!"), [65536, 65536], "finished"), "1");
});

test("a line that waits between two reads loses nothing", () => {
  assert.equal(assertRunsAlike(programOf("동탄식??식식? 식?!", "식식?!"), [0, 6, 7, 1], "finished"), "421");
  assertRunsAlike(programOf("식.!", "엄식? 식?"), [6], "waiting");
});

test("characters, empty values and exits", () => {
  const text = "a\0엄\u2028\ufeff😀\u{10ffff}";
  assert.equal(assertRunsAlike(programOf(...printing(text), "식!", "식ㅋ"), [], "finished"), `${text}0\n`);
  assert.equal(assertRunsAlike(programOf(...printingBytes("é엄😀")), [], "finished"), "é엄😀");
  assertRunsAlike(programOf("화이팅!...", "식.!"), [], "finished");
  assertRunsAlike(programOf("준....", "식.!"), [], "finished");
});

/** What a program writes in each slice of one step, when it prints these values as characters and then ends. */
function slicesOf(program, values) {
  const slices = [];
  const machine = new Machine(program, (text) => slices.push(text));
  const unread = [values.length, ...values];
  while (machine.run(1) !== "finished") if (machine.status === "waiting") machine.give([unread.shift()]);
  return slices.filter(Boolean);
}

const printer = programOf("엄식?", "동탄어?화이팅!", "식식?ㅋ", "엄어,", "준...");
const asBytes = (text) => [...new Int8Array(Buffer.from(text))];

test("values from -128 to -1 are bytes, and come out as whole characters", () => {
  const text = "\ufeffaé엄\ufeff😀";
  assert.deepEqual(slicesOf(load(fileOf("printer.umm", printer)), asBytes(text)), [...text]);
});

test("any mix of bytes and characters reads as its UTF-8 does", () => {
  const program = load(fileOf("printer.umm", printer));
  const values = [-128, -1, 0, 10, 127, 128, 0xc5c4, ...asBytes("é엄😀")];
  const bytesOf = (value) => (value < 0 ? Buffer.of(value + 256) : Buffer.from(String.fromCodePoint(value)));
  for (const first of values) {
    for (const second of values) {
      for (const printed of [[first, second], ...values.map((third) => [first, second, third])])
        assert.equal(slicesOf(program, printed).join(""), Buffer.concat(printed.map(bytesOf)).toString());
    }
  }
});

test("each fault is worded as by umm run", () => {
  for (const line of [0, -1, 6]) {
    assertRunsAlike(programOf("식.!", "어엄..", "준식?"), [line], "jumpOutOfProgram");
  }
  for (const code of [-129, -2147483648, 0xd800, 0xdfff, 0x110000]) {
    assertRunsAlike(programOf("엄식?", "식어ㅋ"), [code], "invalidCodePoint");
  }
  assertRunsAlike("\ufeff# a note\r\n\r\n어떻게~식.! # one~준,~이 사람이름이냐ㅋㅋ", [], "jumpOutOfProgram");
});

test("a word is a number just when umm run takes it", () => {
  const file = fileOf("echo.umm", programOf("식식?!"));
  const edges = ["2147483647", "2147483648", "-2147483648", "-2147483649", "0".repeat(64), "0".repeat(65)];
  for (const word of [...edges, "7", "+7", "-0", "007", "+-7", "-", "1.0", "1e3", "0x10", "7x", "７"]) {
    const { status, stdout } = umm(["run", file], [word]);
    assert.equal(integerOf(word), status === 0 ? Number(stdout) : undefined, word);
  }
});

test("an invisible or full-width character gets the advice of umm run", () => {
  const file = fileOf("echo.umm", programOf("식식?!"));
  const invisible =
    "\u0001\u00a0\u00ad\u061c\u2003\u200b\u200d\u200e\u2028\u202e\u202f\u2060\u2066\u2800\u3164\ufe0f\ufeff\u{e0031}";
  for (const character of `${invisible}\u2212\u3000\u3001\u3002７－，x`) {
    const text = `\ufeff1${character}000 2`;
    const [, complaint] = umm(["run", file], [text]).stderr.match(/input ('[^\n]*)/);
    assert.equal(complaintAbout(wordsIn(text)[0].word), `${complaint}; try again.`);
  }
});

test("a line is shown with its blanks and its comment", () => {
  const sourcesOf = (text) => {
    const program = load(fileOf("comments.umm", text));
    return program.lines.map((_, at) => sourceOf(program, at + 1));
  };
  const lines = [
    "어떻게 # start",
    "# a ~ b",
    "",
    "  ",
    "\t엄.. # two ~",
    "  # 주석",
    "이 사람이름이냐ㅋㅋ # end",
  ];
  for (const end of ["\n", "\r\n", "\r"])
    assert.deepEqual(sourcesOf(`# top${end}${lines.join(end)}${end}`), lines);
  const pieces = ["어떻게", " 엄. # one ", "", "# two", "이 사람이름이냐ㅋㅋ"];
  assert.deepEqual(sourcesOf(pieces.join("~")), pieces);
});
