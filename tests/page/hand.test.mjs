// Plays as a hand does: it looks once where the cells are, and then taps those places, with pauses between.

import assert from "node:assert/strict";
import { basename } from "node:path";

import { answersOn, boxesOf, cellsWith, holdTime, marksOn, movesOn, pageTest } from "./chromium.mjs";
import { falling, standIn, stones } from "./stand_in.mjs";
import { built, example, examples, testGame, umm } from "./support.mjs";

const screens = [
  { width: 360, height: 640 },
  { width: 740, height: 360 },
  { width: 1280, height: 500 },
];
const phone = { viewport: screens[0], hasTouch: true, isMobile: true };

/** Its taps fail the test if a cell or a button has moved, or if the board or the status is not all in view. */
async function handOn(page) {
  const parts = ".cell, #hint, #new-game";
  const places = await boxesOf(page, parts);
  const [newGame, hint, ...cells] = places;
  const session = await page.context().newCDPSession(page);
  const { width, height } = page.viewportSize();

  async function tap({ x, y, width: across, height: down }, pause = 600) {
    // The browser counts clicks by these stamps. The page's own stamps and timers follow the test's clock.
    await page.clock.runFor(pause);
    page.tapTime = (page.tapTime ?? Date.now() / 1000) + pause / 1000;
    const clicks = await page.evaluate(() => window.clicks ?? 0);
    const touchPoints = [{ x: x + across / 2, y: y + Math.min(down / 2, 20) }];
    const touch = (event) => session.send("Input.dispatchTouchEvent", { ...event, timestamp: page.tapTime });
    await touch({ type: "touchStart", touchPoints });
    await touch({ type: "touchEnd", touchPoints: [] });
    while ((await page.evaluate(() => window.clicks ?? 0)) === clicks) continue;
    assert.deepEqual(await boxesOf(page, parts), places);
  }
  async function waitForReply() {
    await page.clock.runFor(8000);
    assert.deepEqual(await boxesOf(page, parts), places);
    for (const { top, bottom, left, right } of await boxesOf(page, "#board, #report > *"))
      assert.ok(top >= 0 && bottom <= height && left >= 0 && right <= width, `${width}×${height}`);
    assert.equal(await page.$eval("#table", (table) => table.scrollHeight - table.clientHeight), 0);
  }
  return { tap, tapCell: (number, pause) => tap(cells[number - 1], pause), waitForReply, hint, newGame };
}

function handTest(title, file, body) {
  const prepared = async (page) => {
    await holdTime(page);
    await page.evaluate(() =>
      addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1), true),
    );
    await body(page);
  };
  pageTest(title, file, prepared, phone);
}

/** Taps a cell with the best move's border until it plays, which takes one or two taps, or else its picture. */
async function followHint(page, hand) {
  await hand.tap(hand.hint);
  const expected = [...(await answersOn(page)), Number((await movesOn(page))[0])];
  const [number] = await cellsWith(page, "hinted");
  if (number) await hand.tapCell(number);
  else await hand.tap((await boxesOf(page, "#moves .hinted"))[0]);
  if ((await answersOn(page)).length < expected.length)
    await hand.tapCell((await cellsWith(page, "hinted"))[0]);
  await hand.waitForReply();
  assert.deepEqual(await answersOn(page), expected);
}

const chomp = testGame("chomp");
const longWords = { name: "long_words", about: "Rule. ".repeat(150), explanation: "Why so. ".repeat(25) };
const names = { X: "W".repeat(40), O: "검은 돌" };
const labelled = ["  a b c d", ...[8, 7, 6, 5, 4, 3, 2, 1].map((row) => `${row} . . . .`)].join("/");
const tall = {
  name: "tall",
  about: longWords.about,
  start: labelled,
  moves: (board) =>
    board === labelled ? [8, 1].map((row) => [row, board.replace(`${row} .`, `${row} W`)]) : [],
};
for (const file of [...examples(), chomp, standIn(tall), standIn({ ...stones, ...longWords, names })]) {
  handTest(`${basename(file)}: taps play the hints on each screen, and nothing moves`, file, async (page) => {
    for (const screen of screens) {
      await page.setViewportSize(screen);
      const hand = await handOn(page);
      if ((await movesOn(page)).length === 0) await hand.tap(hand.newGame);
      for (let turn = 0; turn < 2 && (await movesOn(page)).length > 0; ++turn) await followHint(page, hand);
    }
    const board = umm(["run", file], await answersOn(page))
      .stdout.split("\n\n")
      .at(-2);
    assert.equal((await marksOn(page)).replace(/[\s_]/g, ""), board.replace(/[\s_]/g, ""));
  });
}

for (const [title, file, turns, moves] of [
  ["hexapawn: a pawn and its target are one move", example("hexapawn"), [[7, 4]], [74]],
  [
    "Tapatan: a stone slides to the cell that was meant",
    example("tapatan"),
    [[5], [6], [7], [5, 8]],
    [5, 6, 7, 58],
  ],
  ["Gonu: a stone and the centre are one move", example("gonu"), [[1, 13]], [1]],
  ["Kalah: a pit that is tapped twice is sown", example("kalah"), [[13, 13]], [2]],
  ["Kalah: one pit and then another sow nothing", example("kalah"), [[13, 12]], []],
  ["Kalah: a pit of the AI's that is tapped twice sows nothing", example("kalah"), [[4, 4]], []],
  ["Ataxx: a stone that would be turned over is no target", testGame("ataxx"), [[1, 3, 1, 6]], [16]],
  ["Snort: a forbidden cell that is tapped twice is refused", testGame("snort"), [[1], [6, 6]], [1]],
  ["Chomp: one square and then another eat nothing", chomp, [[5, 11]], []],
  ["Konane: a blocked stone and a target move no other stone", testGame("konane"), [[7, 3]], []],
  ["Reversi: an illegal cell that is tapped twice is refused", testGame("reversi"), [[5, 5]], []],
  ["the top of a column offers its move", standIn(falling), [[2, 2]], [2]],
]) {
  handTest(title, file, async (page) => {
    const hand = await handOn(page);
    for (const cells of turns) {
      for (const number of cells) await hand.tapCell(number);
      await hand.waitForReply();
    }
    assert.deepEqual(await answersOn(page), [0, ...moves]);
  });
}

handTest("Chomp: the square that was meant comes first, and a quick tap eats it", chomp, async (page) => {
  const hand = await handOn(page);
  await hand.tapCell(15);
  const moves = await movesOn(page);
  assert.deepEqual([moves[0], moves.length, await cellsWith(page, "preview")], ["Play 15", 15, [15]]);
  await hand.tapCell(15, 100);
  assert.deepEqual(await answersOn(page), [0, 15]);
});

handTest(
  "the place of a move is guarded for 0.4 s, counted from the move",
  built("play.html"),
  async (page) => {
    const hand = await handOn(page);
    await hand.tapCell(1);
    for (const pause of [200, 190]) await hand.tapCell(1, pause);
    assert.equal(await page.innerText("#notice"), "The AI played cell 5.");
    await hand.tapCell(1, 20);
    assert.equal(await page.innerText("#notice"), "Cell 1 is taken.");
    await hand.tapCell(2);
    await hand.tapCell(7, 100);
    assert.deepEqual(await answersOn(page), [0, 1, 2, 7]);
  },
);

handTest("a tap during the AI's reply ends it, and chooses the pawn", example("hexapawn"), async (page) => {
  const hand = await handOn(page);
  for (const number of [7, 4]) await hand.tapCell(number);
  await hand.tapCell(8, 100);
  assert.deepEqual([await marksOn(page), await cellsWith(page, "picked")], ["O_OO___XX", [8]]);
  await hand.tapCell(5, 100);
  assert.deepEqual(await answersOn(page), [0, 74, 85]);
});

handTest(
  "a tap during the AI's reply plays nothing, even a move of one cell",
  example("tic_tac_toe"),
  async (page) => {
    const hand = await handOn(page);
    await hand.tapCell(1);
    await hand.tapCell(9, 100);
    assert.deepEqual([await answersOn(page), await cellsWith(page, "preview")], [[0, 1], [9]]);
  },
);

handTest("a tap beside the board only drops the choice", example("hexapawn"), async (page) => {
  const hand = await handOn(page);
  await hand.tapCell(7);
  const [table] = await boxesOf(page, "#table");
  await hand.tap({ ...table, width: 2 });
  assert.deepEqual([await cellsWith(page, "picked"), await marksOn(page)], [[], "OOO___XXX"]);
  await hand.tapCell(4);
  assert.deepEqual(await answersOn(page), [0]);
});

handTest("Kalah: the final count stands with the verdict", example("kalah"), async (page) => {
  for (const digit of "23123") {
    await page.keyboard.type(digit);
    await page.clock.runFor(8000);
  }
  await (await handOn(page)).waitForReply();
  assert.equal(await page.innerText("#status"), "The AI wins as Top.");
  assert.match(await page.innerText("#explanation"), /Bottom has 5 and Top has 7/);
});

handTest("quick taps on two cells are two taps", example("hexapawn"), async (page) => {
  const hand = await handOn(page);
  await hand.tapCell(7);
  await hand.tapCell(4, 150);
  assert.deepEqual(await answersOn(page), [0, 74]);
});

handTest(
  "play.html: the same place is the same cell, and the verdict is in view",
  built("play.html"),
  async (page) => {
    for (const screen of screens) {
      await page.setViewportSize(screen);
      const hand = await handOn(page);
      await hand.tap(hand.newGame);
      for (const number of [1, 1]) await hand.tapCell(number);
      assert.equal(await page.innerText("#notice"), "Cell 1 is taken.");
      for (const number of [2, 4]) await hand.tapCell(number);
      await hand.waitForReply();
      assert.equal(await page.innerText("#status"), "The AI wins as O.");
    }
  },
);

handTest(
  "a page that is scrolled to its end stays there when the panel shrinks",
  built("play.html"),
  async (page) => {
    await page.setViewportSize({ width: 1280, height: 950 });
    await (await handOn(page)).tapCell(1);
    await page.evaluate(() => window.scrollTo(0, 1e6));
    assert.ok((await page.evaluate(() => window.scrollY)) > 0);
    const hand = await handOn(page);
    await hand.tap(hand.newGame);
    assert.equal(await marksOn(page), "_________");
  },
);
