// What the page's tests share. DONGTAN_BUILD names the build folder.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { advance } from "../../src/umm/page/web/dialogue.mjs";
import { unpack } from "../../src/umm/page/web/program.mjs";

assert.ok(process.env.DONGTAN_BUILD, "set DONGTAN_BUILD to the build folder");
export const built = (name) => resolve(process.env.DONGTAN_BUILD, name);

export const folder = mkdtempSync(join(tmpdir(), "동탄 page "));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function umm(words, inputs = []) {
  const options = { cwd: folder, input: inputs.join("\n"), encoding: "utf8", maxBuffer: 1 << 26 };
  const result = spawnSync(built("umm"), words, options);
  // A program may end without reading its input.
  if (result.error?.code !== "EPIPE") assert.ifError(result.error);
  return result;
}

export function pageOf(file, ...options) {
  const { status, stdout, stderr } = umm(["page", ...options, file]);
  assert.equal(status, 0, stderr);
  return stdout;
}

/** The program as its page holds it. */
export const load = (file, ...options) =>
  unpack(JSON.parse(pageOf(file, ...options).match(/"application\/json">(.*?)<\/script>/)[1]));

export function* wholeGames(game) {
  if (game.verdict) yield game;
  for (const move of game.moves) yield* wholeGames(advance(game, move));
}

/** Every position in which the player chooses, or the game is over, once. */
export function* positionsOf(game, seen = new Set()) {
  for (const move of game.moves) {
    const next = advance(game, move);
    const position = next.side + next.board.join();
    if (seen.has(position)) continue;
    yield next;
    yield* positionsOf(next, seen.add(position));
  }
}

export const example = (name) => built(`games/${name}.umm`);

/** One of the games beside these tests. */
export const testGame = (name) => built(`tests/page/${name}.umm`);

/** Every example that is built, so `scripts/build connect_four` adds one. */
export const examples = () =>
  readdirSync(built("games"))
    .filter((name) => /^[a-z]\w+\.umm$/.test(name))
    .map((name) => built(`games/${name}`));

/** The address of a page, which is made first if `file` is a program. */
export const urlOf = (file, ...options) =>
  pathToFileURL(file.endsWith(".html") ? file : join(folder, fileOf("page.html", pageOf(file, ...options))))
    .href;

/** The browser that `variable` names, or else `name` on the PATH. */
export function browserPath(variable, name) {
  const onPath = process.env.PATH.split(delimiter).map((each) => join(each, name));
  const path = process.env[variable] ?? onPath.find(existsSync);
  assert.ok(path, `${name} is not on the PATH: install it, or set ${variable}`);
  return path;
}

/** Returns the name, which `umm` finds as it is. */
export function fileOf(name, content) {
  writeFileSync(join(folder, name), content);
  return name;
}

export const programOf = (...lines) => ["어떻게", ...lines, "이 사람이름이냐ㅋㅋ", ""].join("\n");

/** Lines that leave `number` in variable 1, one hexadecimal digit at a time. */
export const loading = (number) => [
  "엄",
  ...Array.from(number.toString(16)).flatMap((digit) => [
    "엄어 .... ....",
    `엄어${".".repeat(parseInt(digit, 16))}`,
  ]),
];

export const printing = (text) =>
  Array.from(text).flatMap((each) => [...loading(each.codePointAt(0)), "식어ㅋ"]);

/** As a flattened program prints: in UTF-8, with each byte past ASCII as a number from -128 to -1. */
export const printingBytes = (text) =>
  Array.from(
    new Int8Array(Buffer.from(text)),
    (byte) => `식${(byte < 0 ? "," : ".").repeat(Math.abs(byte))}ㅋ`,
  );
