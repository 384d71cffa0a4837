// Games of a user's own rules in Chromium.

import assert from "node:assert/strict";
import { basename } from "node:path";

import {
  answersOn,
  cell,
  cellsWith,
  headingOf,
  holdTime,
  marksOn,
  movesOn,
  pageTest,
  press,
  reaches,
  reportOn,
  type,
} from "./chromium.mjs";
import { counting, ragged, standIn, stones } from "./stand_in.mjs";
import { built, example, examples, fileOf, printing, programOf, umm } from "./support.mjs";

const still = { reducedMotion: "reduce" };

async function keys(page, cells) {
  const hasFocus = (selector) => page.evaluate((wanted) => document.activeElement.matches(wanted), selector);
  for (const number of cells) {
    const before = await answersOn(page);
    await page.keyboard.press("ArrowLeft");
    const at = await page.evaluate(
      () => [...document.querySelectorAll(".cell")].indexOf(document.activeElement) + 1,
    );
    for (let step = Math.abs(number - at); step > 0; --step)
      await page.keyboard.press(number > at ? "ArrowRight" : "ArrowLeft");
    await page.keyboard.press("Enter");
    if ((await answersOn(page)).length > before.length) return assert.ok(await hasFocus(".cell"));
  }
  await page.keyboard.press("Tab");
  assert.ok(await hasFocus("#moves .hinted"));
  await page.keyboard.press("Enter");
}

for (const path of examples()) {
  pageTest(
    `${basename(path)}: the hints are played by keyboard, as in umm run`,
    path,
    async (page) => {
      const answers = [1];
      await press(page, "AI");
      // With best play, some games never end.
      while (answers.length < 8 && (await movesOn(page)).length > 0) {
        await page.locator("#hint").press("Enter");
        answers.push(Number((await page.innerText("#notice")).match(/^Hint: play (\d+) /)[1]));
        await keys(page, await cellsWith(page, "hinted"));
        assert.deepEqual(await answersOn(page), answers);
      }
      const { stdout } = umm(["run", path], answers);
      const board = stdout.split("\n\n").at(-2);
      assert.equal((await marksOn(page)).replace(/[\s_]/g, ""), board.replace(/[\s_]/g, ""));
      const [, side] = stdout.match(/^You are (.)/m);
      const last = stdout.split("\n").at(-2);
      const ending = last === "Draw" ? /draw/ : last[0] === side ? /^You win/ : /^The AI wins/;
      assert.match(await page.innerText("#status"), last.startsWith("Move?") ? /You are/ : ending);
      assert.equal(await page.textContent("#goal"), stdout.split("First?")[0].trim());
    },
    still,
  );
}

pageTest("hexapawn: the player's move is shown, and then the AI's", example("hexapawn"), async (page) => {
  await holdTime(page);
  await cell(page, 7).click();
  assert.deepEqual([await cellsWith(page, "preview"), await answersOn(page)], [[4, 7], [0]]);
  assert.equal(await page.innerText("#notice"), "This is move 74. Choose the same cell again to play it.");
  await cell(page, 4).click();
  assert.deepEqual([await marksOn(page), await cellsWith(page, "yours")], ["OOOX___XX", [4, 7]]);
  assert.deepEqual(await reportOn(page), ["The AI's move.", "You played 74."]);
  await page.clock.runFor(1000);
  // Only the capture saves the AI.
  assert.deepEqual([await marksOn(page), await cellsWith(page, "latest")], ["O_OO___XX", [2, 4]]);
  assert.deepEqual(await reportOn(page), ["Your move. You are X.", "The AI played 24."]);
  assert.equal(await cell(page, 2).getAttribute("aria-label"), "Cell 2, empty, was O, the AI's last move");
  assert.deepEqual(
    await page.locator("#plies li").evaluateAll((all) => all.map((each) => each.firstChild.data)),
    ["You: 74", "AI: 24"],
  );
  assert.ok(await page.isHidden("#choice"));

  await cell(page, 8).click();
  assert.deepEqual([await movesOn(page), await cellsWith(page, "picked")], [["84", "85"], [8]]);
  assert.deepEqual([await cellsWith(page, "reached"), await cellsWith(page, "preview")], [[4, 5, 8], []]);
  await cell(page, 6).click({ force: true });
  assert.deepEqual([await movesOn(page), await answersOn(page)], [["96"], [0, 74]]);
  await cell(page, 9).click();
  await cell(page, 8).click({ force: true });
  assert.deepEqual([await answersOn(page), await cellsWith(page, "picked")], [[0, 74, 96], []]);
  await press(page, "Undo");
  assert.equal(await marksOn(page), "O_OO___XX");
});

pageTest(
  "Nim: a stick offers pictures, the mouse and the keys preview, and numbers can be typed",
  example("nim"),
  async (page) => {
    await cell(page, 2).click();
    const labels = await page
      .locator("#moves .picture")
      .evaluateAll((all) => all.map((each) => each.ariaLabel));
    assert.deepEqual(labels, ["Cell 2, empty; Cell 3, empty", "Cell 1, empty; Cell 2, empty; Cell 3, empty"]);
    await page.keyboard.press("Tab");
    assert.deepEqual([await cellsWith(page, "preview"), await marksOn(page)], [[2, 3], "I____IIII_IIIII"]);
    await page.keyboard.press("Escape");
    await cell(page, 4).click({ force: true });
    assert.equal(await page.innerText("#notice"), "None of your moves changes that cell.");
    await cell(page, 6).hover();
    assert.deepEqual(await cellsWith(page, "preview"), [6, 7, 8, 9]);
    await page.keyboard.type("14");
    assert.equal(await page.innerText("#notice"), "14 is not one of your moves.");
    await page.keyboard.type("31");
    assert.deepEqual([await marksOn(page), await cellsWith(page, "latest")], ["_____IIII_IIII_", [1, 2, 3]]);
    await page.keyboard.type("2434");
    assert.equal(await page.innerText("#notice"), "The AI played 34. You have no move.");
    await press(page, "Undo");
    await press(page, "Hint");
    assert.match(await page.innerText("#notice"), /^Hint: play \d+ \(loss in 8\)\./);
    await press(page, "한국어");
    assert.match(await page.innerText("#notice"), /^힌트: \d+번 수\(8수 패\)/);
  },
  still,
);

pageTest(
  "a hint gives every move's value, in words and in colour, on its cell and its picture",
  example("tic_tac_toe"),
  async (page) => {
    // After a corner the AI takes the centre. X then holds the draw everywhere; after the far corner too, it must block.
    await page.keyboard.type("19");
    await press(page, "Hint");
    const marks = await marksOn(page);
    const block = 10 - (marks.replace(/^(....)O/, "$1_").indexOf("O") + 1);
    const expected = [...marks].map((mark, at) =>
      mark !== "_" ? "" : at + 1 === block ? "draw" : "loss in 2",
    );
    assert.deepEqual(await page.locator(".cell .values").allTextContents(), expected);
    const moves = await movesOn(page);
    assert.deepEqual([moves.length, Number(moves[0]), await cellsWith(page, "hinted")], [5, block, [block]]);
    const labels = page.locator("#moves button:has(.picture) .value");
    assert.deepEqual(
      await labels.allTextContents(),
      moves.map((move) => expected[move - 1]),
    );
    const colours = await labels.evaluateAll((all) =>
      all.map((each) => getComputedStyle(each).backgroundColor),
    );
    assert.notEqual(colours[0], colours[1]);
    assert.deepEqual(await answersOn(page), [0, 1, 9]);
  },
  still,
);

pageTest(
  "a picture far down the list is drawn when it comes into view",
  built("tests/page/chomp.umm"),
  async (page) => {
    await press(page, "Hint");
    const last = page.locator("#moves button").last();
    assert.match(await last.innerText(), /^1\s*loss in 1/);
    await last.scrollIntoViewIfNeeded();
    await last.locator(".changed").nth(14).waitFor();
  },
  { viewport: { width: 360, height: 640 } },
);

const names = { X: "<b>흰 돌", O: "X wins) \u202e(" };
pageTest(
  "the page leads with the sides' names and explains the ending, as text, when O starts",
  standIn({ ...stones, name: "named", first: "O", names, explanation: "<i>Draw</i>" }),
  async (page) => {
    assert.equal(await page.innerText("#status"), "Your move. You are X wins) ( (O).");
    await page.keyboard.type("5\n13");
    assert.deepEqual(await page.locator("#report > *").allInnerTexts(), [
      "The AI wins as <b>흰 돌 (X).",
      "The AI played 9. You have no move.",
      "<i>Draw</i>",
    ]);
    assert.match(await page.textContent("#announcer"), /<i>Draw<\/i>$/);
    await press(page, "한국어");
    assert.match(await page.innerText("#report"), /^<b>흰 돌 \(X\) 승리[^]*<i>Draw<\/i>$/);
    await press(page, "AI");
    assert.match(await page.innerText("#status"), /나는 <b>흰 돌 \(X\)/);
    assert.equal(await page.textContent("#explanation"), "");
  },
  still,
);

pageTest("with no names, the page says which sign is the player's", standIn(stones), async (page) => {
  assert.equal(await page.innerText("#status"), "Your move. You are W (X).");
});

pageTest(
  "a double click, a double tap and a held key each make one move",
  example("nim"),
  async (page) => {
    const first = page.locator("#moves button").first();
    await first.dblclick();
    assert.equal((await answersOn(page)).length, 2);
    for (let repeats = 0; repeats < 3; ++repeats) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    assert.equal((await answersOn(page)).length, 3);
    const { x, y } = await first.boundingBox();
    await page.evaluate(() => window.addEventListener("click", ({ detail }) => (window.taps = detail), true));
    const session = await page.context().newCDPSession(page);
    const timestamp = Date.now() / 1000;
    for (const [at, stage] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touchPoints = stage === "touchStart" ? [{ x: x + 20, y: y + 20 }] : [];
      await session.send("Input.dispatchTouchEvent", {
        type: stage,
        touchPoints,
        timestamp: timestamp + at / 15,
      });
    }
    await page.waitForFunction(() => window.taps === 2, null, { timeout: 5000 });
    assert.equal((await answersOn(page)).length, 4);
  },
  { ...still, hasTouch: true },
);

pageTest(
  "any text stays text, each sign has its ink, and a pass and a second move are offered",
  [standIn(ragged), "--name", "5x1k3"],
  async (page) => {
    assert.deepEqual(await headingOf(page), ["Ragged", ragged.about]);
    const inkOf = (sign) =>
      page.locator(`.cell > [data-mark="${sign}"]`).evaluate((mark) => getComputedStyle(mark).color);
    assert.notEqual(await inkOf("<"), await inkOf("&"));
    assert.match(await page.innerText("#moves"), /9\s+no change$/);
    await page.keyboard.press("ArrowUp");
    assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Row 1, column 1, left: 10");
    for (const key of ["ArrowRight", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
    assert.match(await page.evaluate(() => document.activeElement.ariaLabel), /^Row 3, column 2, /);
    await page.keyboard.press("Enter");
    assert.deepEqual(await movesOn(page), ["1", "2"]);
    await page.locator("#moves button").first().click();
    assert.deepEqual(await reportOn(page), ["You move again. You are X.", "You played 1."]);
    await page.keyboard.type("4");
    assert.deepEqual(await reportOn(page), ["You win as X.", "You played 4. The AI has no move."]);
    await press(page, "Undo");
    assert.deepEqual(await answersOn(page), [0, 1]);
  },
  still,
);

for (const [length, pause, stride] of [
  [3, 800, 1],
  [300, 80, 3],
]) {
  pageTest(
    `${length} moves of the AI are shown in order, and then the verdict`,
    standIn(counting(length)),
    async (page) => {
      await holdTime(page);
      await press(page, "AI");
      for (const count of [0, stride, 2 * stride]) {
        assert.deepEqual(
          [await marksOn(page), await page.innerText("#status")],
          [`${count}`, count ? "The AI moves again." : "The AI's move."],
        );
        await page.clock.runFor(pause);
      }
      await page.clock.runFor(8000);
      assert.equal(await marksOn(page), `${length}`);
      assert.match(
        (await reportOn(page)).join(" "),
        new RegExp(`^You win as O. The AI played ${length} moves in a row`),
      );
    },
  );
}

const oldDialogue = [
  ...printing("First? 0 you 1 AI\n"),
  "엄식?",
  ...printing("\n_ _\nMoves: 1 2\nMove? 0 quits\n"),
  "엄식?",
  ...printing("\nX _\nX wins\n"),
];
pageTest(
  "a game in an earlier dialogue plays in the console",
  fileOf("old.umm", programOf(...oldDialogue)),
  async (page) => {
    for (const answer of ["0", "1"]) await type(page, answer);
    await reaches(page, "Finished");
    assert.match(await page.innerText("#output"), /quits\n1\n\nX _\nX wins/);
  },
);

const longRow = {
  name: "long_row (1)",
  start: "_ ".repeat(12).trim(),
  moves: (board) => (board[0] === "_" ? [[1, board.replace("_", "X")]] : []),
};
pageTest("a row of twelve has large cells on a desktop, and fits a phone", standIn(longRow), async (page) => {
  assert.equal(await page.innerText("#name"), "Long row");
  assert.ok((await cell(page, 12).boundingBox()).width >= 44);
  await page.setViewportSize({ width: 320, height: 700 });
  const { x, width } = await cell(page, 12).boundingBox();
  assert.ok(x + width < 310);
});
