// Named games in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import {
  boxesOf,
  cell,
  cellsWith,
  headingOf,
  holdTime,
  marksOn,
  pageTest,
  press,
  widthOf,
} from "./chromium.mjs";
import { built, fileOf, umm } from "./support.mjs";

/** Plays the first free cell to the end, and holds the board, the verdict and the transcript to umm run. */
async function playOut(page, file, starter, move) {
  const answers = [starter];
  while ((await page.locator("#report.verdict").count()) === 0) {
    const before = await marksOn(page);
    answers.push(before.indexOf("_") + 1);
    await move(answers.at(-1));
    assert.notEqual(await marksOn(page), before);
  }
  const { stdout } = umm(["run", file], answers);
  const [, board, verdict] = stdout.match(/\n([_XO \n]+)\n(. wins|Draw)\n$/);
  assert.equal(await marksOn(page), board.replace(/\s/g, ""));
  const winner = verdict[0] === "XO"[starter] ? "You win" : "The AI wins";
  assert.equal(
    await page.innerText("#status"),
    verdict === "Draw" ? "It's a draw." : `${winner} as ${verdict[0]}.`,
  );
  await page.getByText("Raw transcript").click();
  assert.equal(
    (await page.innerText("#transcript")).replace(/^(First\?.*\n|Move\?.*\n)\d+\n/gm, "$1"),
    stdout,
  );
}

for (const [name, file, width] of [
  ["play.html", "main.umm", 3],
  ["tictactoe.umm", "tictactoe.umm", 3],
  ["tests/5x2k3.umm", "tests/5x2k3.umm", 5],
]) {
  pageTest(`${name}: a whole game by mouse`, built(name), (page) =>
    playOut(page, built(file), 0, (number) => cell(page, number).click()),
  );

  pageTest(`${name}: a whole game by keyboard, with the AI first`, built(name), async (page) => {
    const keys = async (key, times = 1) => {
      for (let done = 0; done < times; ++done) await page.keyboard.press(key);
    };
    await keys("Tab", 4);
    await keys("Space");
    await keys("ArrowUp");
    await playOut(page, built(file), 1, async (number) => {
      await keys("Home");
      await keys("ArrowUp", 2);
      await keys("ArrowDown", Math.floor((number - 1) / width));
      await keys("ArrowRight", (number - 1) % width);
      await keys("Enter");
      assert.equal(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle), "solid");
    });
  });
}

pageTest("a board that is taller than wide", built("tests/2x4k3.umm"), async (page) => {
  assert.equal(await page.getByRole("row").count(), 4);
  await playOut(page, built("tests/2x4k3.umm"), 0, (number) => cell(page, number).click());
});

pageTest("the player can win", built("tests/1x1k1.umm"), (page) =>
  playOut(page, built("tests/1x1k1.umm"), 0, (number) => cell(page, number).click()),
);

pageTest("the line that chose the move is shown and announced", built("play.html"), async (page) => {
  await cell(page, 1).click();
  await page.keyboard.press("2");
  assert.equal(await marksOn(page), "XXO_O____");
  assert.equal(await page.getAttribute(".cell.latest", "aria-label"), "Cell 3, O, the AI's last move");

  const tests = Array.from("110020000", (value, at) => `동탄${"어".repeat(at + 1)}${",".repeat(value)}?`);
  const lines = readFileSync(built("main.umm"), "utf8").split("\n");
  const line = lines.findIndex((each) => each.startsWith(tests.join(""))) + 1;
  assert.equal(await page.innerText("#choice-title"), `Line ${line} chose cell 3`);
  assert.deepEqual(await page.locator("#tests [lang=ko]").allTextContents(), tests);
  assert.equal(await marksOn(page, "#tests"), "XX__O____");
  assert.deepEqual(await page.locator("#neighbours code").allTextContents(), lines.slice(line - 2, line + 1));
  const listed = umm(["list", built("main.umm")]).stdout.split("\n");
  assert.equal(`${line}  ${await page.textContent("#meaning code")}`, listed[line - 1]);
  assert.match(await page.innerText("#method"), /4,520/);
  const legend = await page.innerText("#vocabulary");
  for (const word of lines[line - 1].match(/동탄|./g))
    assert.ok(legend.includes(word === "." ? "(.)" : word), word);
  assert.match(await page.innerText("#steps"), /^4,\d{3} steps/);
  assert.equal(
    await page.textContent("#announcer"),
    `The AI played cell 3, by line ${line}. Your move. You are X.`,
  );
});

pageTest("Undo, New game and a taken cell", built("play.html"), async (page) => {
  for (const number of [1, 5, 1, 2, 4, 9]) await cell(page, number).click({ force: true });
  assert.equal(await marksOn(page), "XXOXO_O__");
  await press(page, "Undo");
  assert.equal(await marksOn(page), "XXO_O____");
  assert.equal(await page.innerText("#status"), "Your move. You are X.");
  await press(page, "New game");
  await page.locator("#undo").click({ force: true });
  assert.equal(await marksOn(page), "_________");
  assert.ok(await page.isHidden("#evidence"));
});

for (const name of ["play.html", "tests/5x2k3.umm"]) {
  pageTest(
    `${name} on a Korean phone, with a switch to English`,
    built(name),
    async (page) => {
      await page.getByRole("button", { name: /^1번 칸/ }).tap();
      assert.match(await page.innerText("#choice-title"), /번 줄이 \d번 칸을/);
      assert.equal(await widthOf(page), 360);
      assert.equal(await page.locator("[data-text]:empty, [aria-label=undefined]").count(), 0);
      const marks = await marksOn(page);
      await press(page, "English");
      assert.equal(await page.getAttribute("html", "lang"), "en");
      assert.match(await page.innerText("#choice-title"), /^Line \d+ chose/);
      assert.equal(await marksOn(page), marks);
    },
    { locale: "ko-KR", viewport: { width: 360, height: 700 }, hasTouch: true, colorScheme: "dark" },
  );
}

pageTest("play.html names the game, and marks the line that ends it", built("play.html"), async (page) => {
  assert.deepEqual(await headingOf(page), ["Tic-tac-toe", "Three in a row wins."]);
  await page.keyboard.type("124");
  assert.equal(await marksOn(page), "XXOXO_O__");
  assert.deepEqual(await cellsWith(page, "in-line"), [3, 5, 7]);
  assert.equal(await page.innerText("#notice"), "The AI played cell 7. The AI made three in a row.");
  await press(page, "Undo");
  assert.deepEqual(await cellsWith(page, "in-line"), []);
  await press(page, "한국어");
  await page.reload();
  assert.deepEqual(await headingOf(page), ["틱택토", "한 줄로 3개를 이으면 이깁니다."]);
});

const misere = built("tests/3x3k3-misere.umm");
pageTest("a misère game says why it was lost", misere, async (page) => {
  assert.deepEqual(await headingOf(page), ["Misère tic-tac-toe", "Three in a row loses."]);
  await page.keyboard.type("987");
  assert.deepEqual(await cellsWith(page, "in-line"), [7, 8, 9]);
  assert.equal(
    await page.textContent("#announcer"),
    "The AI wins as O. You made three in a row, which loses.",
  );
});

pageTest("a phone on its side shows the goal and a large board, however wide it is", misere, async (page) => {
  const sides = [];
  for (const screen of [
    { width: 800, height: 360 },
    { width: 844, height: 340 },
  ]) {
    await page.setViewportSize(screen);
    for (const { top, bottom, height } of await boxesOf(page, "#goal, #board, #report"))
      assert.ok(top >= 0 && bottom <= screen.height && height > 16, `${screen.width}`);
    sides.push((await cell(page, 1).boundingBox()).width);
  }
  assert.ok(sides[0] > 85 && sides[1] >= sides[0], String(sides));
});

for (const locale of ["en", "ko"]) {
  pageTest(
    `in ${locale}, with text at 150% on a phone, nothing is cut off and no word of the heading breaks`,
    misere,
    async (page) => {
      await page.addStyleTag({ content: "html { font-size: 150% }" });
      const [card] = await boxesOf(page, "#play");
      for (const { right } of await boxesOf(page, "#controls *, header *"))
        assert.ok(right <= card.right + 1);
      const hidden = await page.$$eval("h1, #goal, #table, #report", (all) =>
        all.map((each) => each.scrollHeight - each.clientHeight),
      );
      assert.deepEqual([hidden, await widthOf(page)], [[0, 0, 0, 0], 360]);
      const linesOfWords = await page.$eval("h1", ({ firstChild: text }) =>
        Array.from(text.data.matchAll(/\p{L}+/gu), ({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length;
        }),
      );
      assert.deepEqual(new Set(linesOfWords), new Set([1]));
    },
    { locale, viewport: { width: 360, height: 640 } },
  );
}

for (const [title, words, heading] of [
  ["a wrong file name", [fileOf("tictactoe.umm", readFileSync(misere))], "tictactoe.umm"],
  ["a wrong --name", [misere, "--name", "3x3k3"], "3x3k3-misere.umm"],
  ["a title alone", [fileOf("ours.umm", readFileSync(misere)), "--name", "<b>Ours"], "<b>Ours"],
]) {
  pageTest(`with ${title} the page gives no rules`, words, async (page) => {
    assert.deepEqual(await headingOf(page), [heading, ""]);
    await page.keyboard.type("987");
    assert.equal(await page.textContent("#announcer"), "The AI wins as O.");
  });
}

pageTest("the keys work after loading and after each button", built("play.html"), async (page) => {
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  assert.equal((await marksOn(page))[1], "X");
  for (const button of ["Undo", "New game", "English", "AI"]) {
    await press(page, button);
    const free = (await marksOn(page)).indexOf("_");
    await page.keyboard.type(String(free + 1));
    assert.equal((await marksOn(page))[free], button === "AI" ? "O" : "X", button);
  }
});

pageTest("Enter presses the button that has the focus", built("tests/5x2k3.umm"), async (page) => {
  await page.keyboard.type("3\n");
  await page.keyboard.type(`${(await marksOn(page)).lastIndexOf("_") + 1}\n`);
  assert.equal((await marksOn(page)).match(/X/g).length, 2);
  await page.focus("#undo");
  await page.keyboard.type("\n\n");
  assert.equal(await marksOn(page), "__________");

  for (const leave of [() => page.keyboard.press("Shift+Tab"), () => page.focus("#undo")]) {
    await page.keyboard.type("3\n1");
    assert.match(await page.innerText("#notice"), /^1…/);
    await leave();
    await page.keyboard.press("Enter");
    assert.equal(await marksOn(page), "__________");
  }
});

pageTest(
  "a double click makes one move, and the ending keeps its reason",
  built("play.html"),
  async (page) => {
    await holdTime(page);
    await cell(page, 1).dblclick();
    assert.equal(await page.innerText("#notice"), "The AI played cell 5.");
    for (const number of [2, 4]) await cell(page, number).dblclick();
    await cell(page, 9).click({ force: true });
    await page.keyboard.type("9");
    assert.equal(await page.innerText("#notice"), "The AI played cell 7. The AI made three in a row.");
    await page.dblclick("#undo");
    assert.equal(await marksOn(page), "X___O____");
  },
);

pageTest(
  "a typed move brings the board into view",
  built("play.html"),
  async (page) => {
    for (const digit of "112") {
      await page.evaluate(() => window.scrollTo(0, 1e6));
      await page.keyboard.type(digit);
      const [report, board] = [
        await page.locator("#report").boundingBox(),
        await page.locator("#board").boundingBox(),
      ];
      assert.ok(report.y >= 0 && board.y + board.height <= 500, digit);
    }
  },
  { viewport: { width: 360, height: 500 } },
);

pageTest(
  "in forced colours, the winning line, the AI's move and the chosen line of source stand out",
  built("play.html"),
  async (page) => {
    const borders = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((each) => getComputedStyle(each).borderLeft));
    const unlikeTheLast = (all) =>
      all.flatMap((border, at) => (parseInt(border) > parseInt(all.at(-1)) ? [at + 1] : []));
    await page.keyboard.type("12");
    assert.deepEqual(unlikeTheLast(await borders(".cell")), [3]);
    await page.keyboard.type("4");
    assert.deepEqual(unlikeTheLast(await borders(".cell")), [3, 5, 7]);
    const [before, chosen] = await borders("#neighbours .row");
    assert.notEqual(chosen, before);
  },
  { forcedColors: "active" },
);

pageTest("a taken cell says so, and the chosen side changes nothing", built("play.html"), async (page) => {
  await cell(page, 1).click();
  await cell(page, 5).click({ force: true });
  assert.deepEqual(await page.locator("#notice, #announcer").allInnerTexts(), [
    "Cell 5 is taken.",
    "Cell 5 is taken.",
  ]);
  assert.deepEqual(await cellsWith(page, "refused"), [5]);
  await press(page, "You");
  assert.equal(await marksOn(page), "X___O____");
});

pageTest("a pattern's product is shown with its constant", built("tictactoe.umm"), async (page) => {
  await cell(page, 1).click();
  assert.deepEqual(await page.locator("#tests .latest code").allTextContents(), ["v2 + 1", "= 1"]);
  const [product, jump, write] = await page.locator("#action li").allInnerTexts();
  assert.match(product, /^v1 = 1 \* -1 = -1\s+Line \d+ multiplies the factor of cell 5 by -1$/);
  assert.match(jump, /goto 4\s+So line \d+ jumps to line 4$/);
  assert.match(write, /Line 4 puts O in v2, which is cell 5$/);
});

const longRow = built("tests/page/12x1k3.umm");
pageTest("the jump that chose a list of patterns is shown too", longRow, async (page) => {
  for (const number of [12, 5, 10]) await cell(page, number).click();
  const { stderr } = umm(["run", "--trace", longRow], [0, 12, 5, 10]);
  const lastTurn = stderr.split("input()").at(-1).split("\n");
  // A jump that is taken is not followed by the next line.
  const numbers = lastTurn.map((each) => parseInt(each));
  const taken = numbers.filter(
    (line, at) => /if v1 \+ 1 == 0: goto/.test(lastTurn[at]) && numbers[at + 1] !== line + 1,
  );
  const steps = await page.innerText("#action");
  assert.deepEqual(
    Array.from(steps.matchAll(/So line (\d+)/g), (match) => Number(match[1])),
    taken.slice(0, 2),
  );
  assert.match(steps, /cells (3, 4|4, 3)/);
  const tested = await page.locator("#tests .passed .number").allTextContents();
  assert.ok(tested.includes("3") && tested.includes("4"));
});

pageTest(
  "on a phone, a narrow cell's number stands clear of its mark",
  longRow,
  async (page) => {
    for (const number of [12, 5, 10]) await cell(page, number).click();
    const gaps = await page
      .locator(".cell")
      .evaluateAll((cells) =>
        cells.map(
          ({ children: [number, mark] }) =>
            mark.getBoundingClientRect().top - number.getBoundingClientRect().bottom,
        ),
      );
    assert.ok(Math.min(...gaps) >= 0, String(gaps));
  },
  { viewport: { width: 360, height: 640 } },
);

pageTest("a named game has words of its own", built("play.html"), async (page) => {
  assert.equal(await page.innerText("#notice"), "Choose an empty cell.");
  assert.match(await page.innerText("#keys"), /the cell's number\.$/);
});

pageTest(
  "the arrows scroll for one who has scrolled to the panel",
  built("play.html"),
  async (page) => {
    await cell(page, 1).click();
    await page.evaluate(() => window.scrollTo(0, 300));
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowDown");
    await page.waitForFunction(() => window.scrollY > 300, null, { timeout: 5000 });
  },
  { viewport: { width: 1280, height: 500 } },
);

pageTest("a move with no tests has a legend of its own", built("tests/1x1k1.umm"), async (page) => {
  await press(page, "AI");
  assert.equal(await page.locator("#tests .passed").count(), 0);
  assert.match(await page.innerText("#legend"), /tests nothing/);
  assert.match(await page.innerText("#action"), /^v1 = -1\s+Line \d+ needs no factors/);
});
