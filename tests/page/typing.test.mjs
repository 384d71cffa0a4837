// Moves that are typed as numbers, in Chromium.

import assert from "node:assert/strict";

import { answersOn, cell, holdTime, marksOn, pageTest, press, reportOn, still, type } from "./chromium.mjs";
import { falling, standIn } from "./stand_in.mjs";
import { built, example, testGame } from "./support.mjs";

for (const [locale, refusal] of [
  ["en", "98 is not one of your moves."],
  ["ko", "98번은 둘 수 없는 수입니다."],
]) {
  pageTest(
    `Kayles in ${locale}: a number plays on Enter, and a mistyped one plays nothing`,
    testGame("kayles"),
    async (page) => {
      await type(page, "98");
      assert.deepEqual([await page.innerText("#notice"), await answersOn(page)], [refusal, [0]]);
      await page.keyboard.type("89 ");
      assert.match(await page.innerText("#notice"), /^89…/);
      assert.deepEqual(await answersOn(page), [0]);
      await page.keyboard.press("Enter");
      assert.deepEqual(await answersOn(page), [0, 89]);
    },
    { ...still, locale },
  );
}

pageTest("a move above 9 in a later turn makes every number wait", example("tapatan"), async (page) => {
  await page.keyboard.type("5");
  assert.deepEqual(await answersOn(page), [0]);
  await page.keyboard.press("Enter");
  assert.deepEqual(await answersOn(page), [0, 5]);
});

pageTest(
  "a cell above 9 makes every number wait, even once it is taken",
  built("tests/5x2k3.umm"),
  async (page) => {
    await page.keyboard.type("10");
    assert.equal(await marksOn(page), "__________");
    await type(page, "\n10");
    assert.deepEqual(
      [await page.innerText("#notice"), await answersOn(page)],
      ["Cell 10 is taken.", [0, 10]],
    );
    assert.equal((await marksOn(page)).lastIndexOf("X"), 9);
    await press(page, "Undo");
    await type(page, "1");
    assert.deepEqual([await answersOn(page), (await marksOn(page)).lastIndexOf("X")], [[0, 1], 0]);
  },
);

pageTest(
  "Enter plays the number wherever the focus was when typing began",
  testGame("kayles"),
  async (page) => {
    for (const place of ["#hint", "#new-game", "#ai-starts", "#moves button", "summary", "#ko", "#save"]) {
      await page.focus(place);
      await type(page, "45");
      assert.deepEqual(await answersOn(page), [0, 45], place);
      await page.click("#undo");
      await page.click("h1");
    }
  },
  still,
);

pageTest("a digit during the reply only ends its playback", standIn(falling), async (page) => {
  await holdTime(page);
  await page.keyboard.type("22");
  assert.deepEqual([await answersOn(page), await marksOn(page)], [[0, 2], "__OX"]);
  await page.keyboard.type("2");
  assert.deepEqual(await answersOn(page), [0, 2, 2]);
});

for (const file of [built("play.html"), example("tic_tac_toe")]) {
  pageTest(
    `${file.split("/").at(-1)}: Enter after a digit that has played leaves the reply, and plays nothing`,
    file,
    async (page) => {
      await page.keyboard.type("6");
      const report = await reportOn(page);
      await page.keyboard.press("Enter");
      assert.deepEqual([await reportOn(page), await answersOn(page)], [report, [0, 6]]);
      assert.match(report[1], /^The AI played/);
    },
    still,
  );
}

pageTest(
  "Enter chooses a cell again after a click",
  example("kalah"),
  async (page) => {
    await cell(page, 12).focus();
    await page.keyboard.type("9");
    await cell(page, 12).click();
    await page.keyboard.press("Enter");
    assert.deepEqual(await answersOn(page), [0, 1]);
  },
  still,
);
