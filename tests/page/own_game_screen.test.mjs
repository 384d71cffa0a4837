// Games of a user's own rules in Chromium.

import assert from "node:assert/strict";
import { basename } from "node:path";

import {
  answersOn,
  boxesOf,
  cell,
  cellsWith,
  headingOf,
  holdTime,
  labelsOn,
  marksOn,
  movesOn,
  pageTest,
  press,
  reaches,
  reportOn,
  still,
  type,
} from "./chromium.mjs";
import { counting, falling, ragged, standIn, stones } from "./stand_in.mjs";
import { example, examples, fileOf, printing, programOf, testGame, umm } from "./support.mjs";

async function enterOn(page, number) {
  const at = await page.evaluate(
    () => [...document.querySelectorAll(".cell")].indexOf(document.activeElement) + 1,
  );
  for (let step = Math.abs(number - at); step > 0; --step)
    await page.keyboard.press(number > at ? "ArrowRight" : "ArrowLeft");
  await page.keyboard.press("Enter");
}

/** By a cell that has the best move's border, or by the list if none has. */
async function playHintByKeys(page) {
  const hasFocus = (selector) => page.evaluate((wanted) => document.activeElement.matches(wanted), selector);
  const [number] = await cellsWith(page, "hinted");
  const before = await answersOn(page);
  await page.keyboard.press("ArrowLeft");
  if (!number) {
    await page.keyboard.press("Tab");
    assert.ok(await hasFocus("#moves .hinted"));
    return page.keyboard.press("Enter");
  }
  await enterOn(page, number);
  if ((await answersOn(page)).length === before.length)
    await enterOn(page, (await cellsWith(page, "hinted"))[0]);
  assert.ok(await hasFocus(".cell"));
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
        await playHintByKeys(page);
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
  assert.deepEqual([await movesOn(page), await cellsWith(page, "picked")], [["Play 84", "Play 85"], [8]]);
  assert.deepEqual([await cellsWith(page, "target"), await cellsWith(page, "preview")], [[4, 5], []]);
  assert.equal(await page.innerText("#notice"), "Choose a marked cell, or a move below.");
  await cell(page, 6).click({ force: true });
  assert.deepEqual([await movesOn(page), await answersOn(page)], [["Play 96"], [0, 74]]);
  await press(page, "Play 96 Cell 6, X; Cell 9, empty");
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
    await type(page, "14");
    assert.equal(await page.innerText("#notice"), "14 is not one of your moves.");
    await type(page, "31");
    assert.deepEqual([await marksOn(page), await cellsWith(page, "latest")], ["_____IIII_IIII_", [1, 2, 3]]);
    await type(page, "24\n34");
    assert.equal(await page.innerText("#notice"), "The AI played 34. You have no move.");
    await press(page, "Undo");
    await press(page, "Hint");
    assert.match(
      await page.innerText("#notice"),
      /^Hint: play \d+ \(loss in 8\)\. .* at least what a label says/,
    );
    await press(page, "한국어");
    assert.match(await page.innerText("#notice"), /^힌트: \d+번 수\(8수 패\)\. .* 적어도 /);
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
    const onCells = await labelsOn(page);
    assert.deepEqual(
      expected.map((_, at) => onCells[at + 1] ?? ""),
      expected,
    );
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

/** The value beside each move in the list, by the move's number. */
async function listedValues(page) {
  const values = await page.locator("#moves .value").allTextContents();
  return Object.fromEntries((await movesOn(page)).map((move, at) => [move, values[at]]));
}

pageTest(
  "Dodgem: a car with several moves has no label, and once it is chosen its targets have",
  testGame("dodgem"),
  async (page) => {
    await type(page, "12\n23");
    await press(page, "Hint");
    const values = await listedValues(page);
    assert.deepEqual([values[36], values[30]], ["win in 15", "loss in 12"]);
    assert.deepEqual(await labelsOn(page), { 1: values[41], 6: values[36], 7: values[47] });
    assert.deepEqual(await cellsWith(page, "hinted"), [3, 6]);
    await cell(page, 3).click();
    assert.deepEqual([await labelsOn(page), await cellsWith(page, "hinted")], [{ 6: values[36] }, [6]]);
    assert.deepEqual(await movesOn(page), ["Play 30", "Play 36"]);
    await press(page, "한국어");
    await cell(page, 4).click();
    assert.deepEqual(await movesOn(page), ["41번 두기", "47번 두기"]);
  },
  still,
);

pageTest(
  "a hint marks the piece of the best move, though it has other moves",
  example("tapatan"),
  async (page) => {
    await type(page, "5\n6\n7\n58");
    await press(page, "Hint");
    assert.deepEqual([(await movesOn(page))[0], await cellsWith(page, "hinted")], ["69", [6]]);
    await cell(page, 6).click();
    assert.deepEqual(await cellsWith(page, "hinted"), [9]);
  },
  still,
);

const unavailableOn = (page) =>
  page.$$eval(".live .cell", (all) => all.map((each) => Number(each.ariaDisabled === "true")).join(""));

for (const [locale, refusal, status, empty] of [
  ["en", "None of your moves takes from that number.", "Your move. You are Cats (C).", "Cell 5, empty"],
  ["ko", "그 칸에서 덜어 내는 수는 없습니다.", "내 차례입니다. 나는 Cats (C)입니다.", "5번 칸, 비어 있음"],
]) {
  pageTest(
    `Kalah in ${locale}: only the player's pits are available`,
    example("kalah"),
    async (page) => {
      assert.equal(await unavailableOn(page), "11111000");
      await cell(page, 4).click({ force: true });
      assert.deepEqual(await page.locator("#notice, #announcer").allInnerTexts(), [refusal, refusal]);
    },
    { locale },
  );

  pageTest(
    `Snort in ${locale}: the side has its sign, and a dot is an empty cell`,
    testGame("snort"),
    async (page) => {
      assert.deepEqual([await page.innerText("#status"), await marksOn(page)], [status, "_________"]);
      assert.equal(await cell(page, 5).getAttribute("aria-label"), empty);
      assert.equal(await unavailableOn(page), "000010000");
    },
    { locale },
  );
}

pageTest("every cell of a column that takes a stone is available", standIn(falling), async (page) => {
  assert.equal(await unavailableOn(page), "0000");
});

pageTest(
  "a dot in a drawing is read out as empty",
  example("dots_and_boxes"),
  async (page) => {
    assert.equal(await cell(page, 2).getAttribute("aria-label"), "Row 1, column 2, empty");
    await cell(page, 2).click();
    assert.equal(await cell(page, 2).getAttribute("aria-label"), "Row 1, column 2, -, your last move");
  },
  still,
);

pageTest(
  "Kalah: a pit has the value of its own move, and one has the border",
  example("kalah"),
  async (page) => {
    await press(page, "Hint");
    const values = await listedValues(page);
    assert.deepEqual(await labelsOn(page), { 12: values[1], 13: values[2], 14: values[3] });
    assert.deepEqual(await cellsWith(page, "hinted"), [11 + Number((await movesOn(page))[0])]);
  },
);

for (const [locale, blocked, mustPass, pass] of [
  ["en", "That piece cannot move.", "You must pass. You are Black (B).", "Pass (99)"],
  ["ko", "그 말은 움직일 수 없습니다.", "차례를 넘겨야 합니다. 나는 Black (B)입니다.", "차례 넘기기 (99)"],
]) {
  pageTest(
    `Reversi in ${locale}: a disc cannot move, and the player is told to pass`,
    testGame("reversi"),
    async (page) => {
      await cell(page, 3).click({ force: true });
      assert.equal(await page.innerText("#notice"), blocked);
      await type(page, "8");
      assert.equal(await page.innerText("#status"), mustPass);
      await press(page, pass);
      assert.deepEqual(await answersOn(page), [0, 8, 99]);
    },
    { ...still, locale },
  );

  pageTest(
    `Fox and Hounds in ${locale}: on a phone, no label covers a piece`,
    testGame("fox"),
    async (page) => {
      await page.click("#hint");
      const [[fox], [label]] = [
        await boxesOf(page, ".cell > [data-mark=F]"),
        await boxesOf(page, "[data-mark=F] + .value"),
      ];
      assert.ok(fox.bottom <= label.top && label.height > 0);
      const sizeOnTarget = await cell(page, 26)
        .locator(".value")
        .evaluate((value) => getComputedStyle(value).fontSize);
      assert.ok(parseFloat(sizeOnTarget) > 9);
    },
    { locale, viewport: { width: 360, height: 640 } },
  );
}

pageTest(
  "a picture far down the list is drawn when it comes into view",
  testGame("chomp"),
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
    assert.equal(await page.innerText("#status"), "Your move. You are X wins) ( (B).");
    await type(page, "5\n13");
    assert.deepEqual(await page.locator("#report > *").allInnerTexts(), [
      "The AI wins as <b>흰 돌 (W).",
      "The AI played 9. You have no move.",
      "<i>Draw</i>",
    ]);
    assert.match(await page.textContent("#announcer"), /<i>Draw<\/i>$/);
    await press(page, "한국어");
    assert.match(await page.innerText("#report"), /^<b>흰 돌 \(W\) 승리[^]*<i>Draw<\/i>$/);
    await press(page, "AI");
    assert.match(await page.innerText("#status"), /나는 <b>흰 돌 \(W\)입니다/);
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
    await holdTime(page);
    const first = page.locator("#moves button").first();
    await first.dblclick();
    assert.equal((await answersOn(page)).length, 2);
    for (let repeats = 0; repeats < 3; ++repeats) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    assert.equal((await answersOn(page)).length, 3);
    await page.clock.runFor(400);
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
  "two quick taps make one move where clicks are not counted, as on iOS",
  example("nim"),
  async (page) => {
    await holdTime(page);
    const [{ x, y }] = await boxesOf(page, "#moves button");
    for (const drift of [10, 20]) await page.mouse.click(x + drift, y + drift, { clickCount: 1 });
    assert.deepEqual(await answersOn(page), [0, 11]);
  },
  still,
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
    assert.deepEqual(await movesOn(page), ["Play 1", "Play 2"]);
    assert.equal(await page.innerText("#notice"), "Choose one of the moves below.");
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
