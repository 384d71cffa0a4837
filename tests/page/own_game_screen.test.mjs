// Games of a user's own rules in Chromium.

import assert from "node:assert/strict";

import { cell, cellsWith, headingOf, marksOn, pageTest, press, widthOf } from "./chromium.mjs";
import { columns, standIn, sticks } from "./stand_in.mjs";
import { built, fileOf, umm } from "./support.mjs";

const example = (name) => built(`games/${name}.umm`);
const movesOn = (page) => page.locator("#moves button").allTextContents();

for (const name of ["tic_tac_toe", "notakto", "hexapawn", "nim"]) {
  pageTest(
    `${name}: a whole game by its buttons, on a phone`,
    example(name),
    async (page) => {
      const answers = [0];
      for (let moves; (moves = await movesOn(page)).length > 0;) {
        assert.equal(await widthOf(page), 320);
        assert.ok(
          umm(["run", example(name)], answers).stdout.endsWith(`Moves: ${moves.join(" ")}\nMove? 0 quits\n`),
        );
        answers.push(moves.at(-1));
        await press(page, moves.at(-1));
      }
      const { stdout } = umm(["run", example(name)], answers);
      const [, board, verdict] = stdout.match(/\n\n((?:.(?: .)*\n)+)(. wins|Draw)\n$/);
      assert.equal(await marksOn(page), board.replace(/\s/g, ""));
      assert.match(
        await page.innerText("#status"),
        { "X wins": /^You win/, "O wins": /^The AI wins/, Draw: /draw/ }[verdict],
      );
      assert.equal((await page.textContent("#transcript")).replace(/^\d+\n/gm, ""), stdout);
      assert.equal(await page.textContent("#goal"), stdout.split("First?")[0].trim());
    },
    { viewport: { width: 320, height: 700 } },
  );
}

pageTest(
  "Notakto: a click plays the cell, and no sign is called the player's",
  example("notakto"),
  async (page) => {
    await press(page, "AI");
    assert.equal(await page.textContent("#name"), "Notakto");
    assert.match(await page.textContent("#announcer"), /The AI played cell 5, by line \d+\. Your move\.$/);
    await cell(page, 1).click();
    assert.match(await marksOn(page), /^X...X/);
    await press(page, "Undo");
    assert.deepEqual([await marksOn(page), await cellsWith(page, "latest")], ["____X____", [5]]);
  },
);

pageTest("hexapawn: two clicks move a pawn", example("hexapawn"), async (page) => {
  await cell(page, 1).click({ force: true });
  assert.equal(await page.innerText("#notice"), "No move starts from cell 1.");
  await cell(page, 7).click();
  await cell(page, 5).click({ force: true });
  assert.equal(await page.innerText("#notice"), "75 is not one of your moves.");
  await cell(page, 7).click();
  await cell(page, 4).click();
  // Only the capture saves the AI.
  assert.deepEqual([await marksOn(page), await cellsWith(page, "latest")], ["O_OO___XX", [2, 4]]);
  assert.match(await page.innerText("#choice-title"), /^Line \d+ answered with 24$/);
  assert.match(await page.innerText("#action"), /You played 74[^]*move is 24[^]*Cell 4 is now O/);
});

pageTest("Nim: the arrows show what a move takes, and a move can be typed", example("nim"), async (page) => {
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await cellsWith(page, "preview"), [2, 3]);
  await page.keyboard.press("Enter");
  assert.match(await page.innerText("#action"), /You played 12/);
  await press(page, "Undo");
  await page.keyboard.type("14");
  assert.equal(await page.innerText("#notice"), "14 is not one of your moves.");
  await page.keyboard.type("31");
  assert.deepEqual([await marksOn(page), await cellsWith(page, "latest")], ["_____IIII_IIII_", [1, 2, 3]]);
});

pageTest("a click on a column plays it", fileOf("drop_two.umm", standIn(columns)), async (page) => {
  await cell(page, 1).click();
  assert.deepEqual([await marksOn(page), await cellsWith(page, "latest")], ["__O_X_", [3]]);
  assert.deepEqual(await headingOf(page), ["Drop two", ""]);
});

pageTest(
  "any signs and about stay text, and changes of unknown origin are dashed",
  [fileOf("sticks.umm", standIn(sticks)), "--name", "5x1k3"],
  async (page) => {
    assert.deepEqual(await headingOf(page), ["Sticks", sticks.about]);
    assert.equal((await page.locator("#board .mark").allTextContents()).join(""), sticks.start);
    await press(page, "2");
    assert.deepEqual([await cellsWith(page, "changed"), await cellsWith(page, "latest")], [[1, 2, 3], []]);
    assert.ok(await page.isVisible("#changed-legend"));
  },
);

const longRow = {
  about: "",
  start: "_".repeat(12),
  moves: (board) => (board[0] === "_" ? [[1, "X".padEnd(12, "_")]] : []),
};
pageTest(
  "a row of twelve has large cells on a desktop, and fits a phone",
  fileOf("row.umm", standIn(longRow)),
  async (page) => {
    assert.ok((await cell(page, 12).boundingBox()).width >= 44);
    await page.setViewportSize({ width: 320, height: 700 });
    const { x, width } = await cell(page, 12).boundingBox();
    assert.ok(x + width < 310);
  },
);
