// The console and the source's buttons in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { cell, pageTest, press, reaches, type, widthOf } from "./chromium.mjs";
import { built, fileOf, loading, printing, printingBytes, programOf, umm } from "./support.mjs";

pageTest(
  "a console asks, asks again, ends and restarts",
  fileOf("product.umm", programOf(...printing("곱?"), "식ㅋ", "식식? 식?!", "화이팅!...")),
  async (page) => {
    assert.equal(await page.innerText("#output"), "곱?\n");
    await type(page, "6");
    await type(page, "7x");
    assert.equal(await page.innerText("#remark"), "'7x' is not a 32-bit integer; try again.");
    await page.fill("#answer", "７");
    await page.keyboard.press("Enter");
    assert.match(await page.innerText("#remark"), /U\+FF17 is a full-width 7/);
    await type(page, "7");
    await reaches(page, "Finished with status 3");
    assert.equal(await page.innerText("#output"), "곱?\n6\n7\n42");
    assert.ok(await page.isHidden("#answer"));
    await press(page, "Restart");
    await type(page, "-2 4");
    assert.equal(await page.innerText("#output"), "곱?\n-2 4\n-8");
  },
);

pageTest(
  "a fault shows its line and cause",
  fileOf("fault.umm", programOf("엄...", "# <b>why", " 준어 어 # far")),
  async (page) => {
    await reaches(page, "Failed");
    assert.equal(`umm: ${await page.innerText("#cause")}\n`, umm(["run", "fault.umm"]).stderr);
    assert.deepEqual(await page.locator("#fault-source code").allTextContents(), [
      "# <b>why",
      " 준어 어 # far",
      "이 사람이름이냐ㅋㅋ",
    ]);
  },
);

for (const [name, lines, keptOutput] of [
  ["loop", ["식.!", "준..."], 1],
  ["output", ["식.!", "준.."], 50_000],
  ["newlines", ["식ㅋ", "준.."], 50_000],
  ["long-line", [`엄${"어 ".repeat(200_000)}.`, "준.."], 0],
]) {
  pageTest(`an endless ${name} can be stopped`, fileOf(`${name}.umm`, programOf(...lines)), async (page) => {
    const first = await page.innerText("#run-steps");
    await page.waitForFunction((steps) => document.getElementById("run-steps").innerText !== steps, first);
    if (keptOutput > 1) await page.getByText("Only the last 50,000 characters").waitFor();
    await press(page, "Stop");
    await reaches(page, "Stopped");
    const last = await page.innerText("#run-steps");
    await page.waitForTimeout(100);
    assert.equal(await page.innerText("#run-steps"), last);
    assert.equal((await page.textContent("#output")).length, keptOutput);
    await press(page, "Restart");
    await reaches(page, "Running");
  });
}

pageTest(
  "endless bytes are shown as whole characters",
  fileOf("utf8.umm", programOf(...printingBytes("엄😀\n"), "준..")),
  async (page) => {
    await page.getByText("Only the last 50,000 characters").waitFor();
    await press(page, "Stop");
    assert.deepEqual(new Set(await page.textContent("#output")), new Set("엄😀\n"));
  },
);

const opening = [
  ...printing("1 2\nFirst? 0 you 1 AI\n"),
  "엄식?",
  ...printing("\n_ _\nMove? 0 quits\n"),
  "엄식?",
];
pageTest(
  "a program that leaves the games' dialogue goes on in the console",
  fileOf("almost.umm", programOf(...opening, ...printing("no"))),
  async (page) => {
    await cell(page, 2).click();
    await reaches(page, "Finished");
    assert.ok(await page.isHidden("#board"));
    assert.match(await page.innerText("#output"), /quits\nno$/);
  },
);

async function saved(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save source")]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };
const markup = "</script><!--<script>\u2028<img src=x onerror=alert(1)>\"'\\&amp;/*PROGRAM*/";
const markupSource = `\ufeff${programOf(`# ${markup}\r`, ...printing(markup), `준, # ${markup}`)}`;
const markupName = '<img src=x onerror=alert(1)><!--\u2028"&amp;.umm';
pageTest(
  "markup in the name, the source and the output stays text",
  fileOf(markupName, markupSource),
  async (page) => {
    await reaches(page, "Failed");
    assert.equal(await page.textContent("h1"), markupName);
    assert.equal(await page.textContent("#output"), markup);
    assert.equal(await page.locator("img").count(), 0);
    assert.deepEqual((await saved(page)).bytes, Buffer.from(markupSource));
    await press(page, "Copy source");
    await page.getByText("Copied.").waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), markupSource);
  },
  clipboard,
);

const notUtf8 = Buffer.concat([Buffer.from([0x23, 0xff, 0x00, 0xc0, 0x0a]), Buffer.from(programOf())]);
pageTest("bytes that are not UTF-8 are saved, and not copied", fileOf("bytes.umm", notUtf8), async (page) => {
  assert.deepEqual(await saved(page), { name: "bytes.umm", bytes: notUtf8 });
  await press(page, "Copy source");
  await page.getByText("not all UTF-8").waitFor();
});

pageTest("play.html saves main.umm", built("play.html"), async (page) => {
  const { name, bytes } = await saved(page);
  assert.equal(name, "main.umm");
  assert.ok(bytes.equals(readFileSync(built("main.umm"))));
});

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("Control+v");
}

const echo = fileOf("echo.umm", programOf("식식?!", "식ㅋ", "준.."));
pageTest(
  "a paste or a drop is kept apart from the numbers beside it",
  echo,
  async (page) => {
    await page.keyboard.type("10");
    for (const text of ["20\n30", "40\r\n50", "\n60"]) await paste(page, text);
    await page.keyboard.type("70");
    const { x, y, width } = await page.locator("#answer").boundingBox();
    const data = { items: [{ mimeType: "text/plain", data: "80" }], dragOperationsMask: 1 };
    const session = await page.context().newCDPSession(page);
    for (const stage of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type: stage, x: x + width - 30, y: y + 70, data });
    }
    await type(page, "90");
    const numbers = [10, 20, 30, 40, 50, 60, 70, 80, 90];
    assert.equal(await page.textContent("#output"), `${numbers.join(" ")}\n${numbers.join("\n")}\n`);
  },
  clipboard,
);

for (const [place, caret] of [
  ["after a number", 2],
  ["before a number", 3],
]) {
  pageTest(
    `what is typed after a paste ${place} is kept apart from both sides`,
    echo,
    async (page) => {
      await paste(page, "10\n40");
      await page.locator("#answer").evaluate((field, at) => field.setSelectionRange(at, at), caret);
      await paste(page, "20");
      await type(page, "30");
      assert.equal(await page.textContent("#output"), "10 20 30 40\n10\n20\n30\n40\n");
    },
    clipboard,
  );
}

pageTest(
  "on a short screen, the cause of a fault after much output is in view",
  fileOf("late.umm", programOf(...printing("line\n".repeat(40)), "준,")),
  async (page) => {
    await reaches(page, "Failed");
    const { y, height } = await page.locator("#cause").boundingBox();
    assert.ok(y >= 0 && y + height <= 341, `${y} to ${y + height}`);
  },
  { viewport: { width: 740, height: 340 } },
);

pageTest(
  "Restart keeps the text that has not been sent",
  echo,
  async (page) => {
    await type(page, "5");
    await paste(page, "10\n20");
    await press(page, "Restart");
    assert.deepEqual([await page.textContent("#output"), await page.innerText("#remark")], ["", "2 numbers"]);
    await page.keyboard.press("Enter");
    assert.equal(await page.textContent("#output"), "10 20\n10\n20\n");
  },
  clipboard,
);

pageTest("Safari's events for an IME neither paste nor send", echo, async (page) => {
  await page.keyboard.type("1");
  const areLeftAlone = await page
    .locator("#answer")
    .evaluate((field) =>
      [
        new InputEvent("beforeinput", { inputType: "insertFromComposition", data: "2", cancelable: true }),
        new KeyboardEvent("keydown", { key: "Enter", keyCode: 229, cancelable: true }),
      ].map((event) => field.dispatchEvent(event)),
    );
  assert.deepEqual(areLeftAlone, [true, true]);
  assert.deepEqual([await page.inputValue("#answer"), await page.textContent("#output")], ["1", ""]);
});

pageTest(
  "a paste keeps its lines, and can be undone",
  echo,
  async (page) => {
    await paste(page, "10\n20");
    await paste(page, "30\n40\n0");
    assert.equal(await page.inputValue("#answer"), "10\n20 30\n40\n0 ");
    await page.keyboard.press("Control+z");
    assert.deepEqual(
      [await page.inputValue("#answer"), await page.innerText("#remark")],
      ["10\n20 ", "2 numbers"],
    );
  },
  clipboard,
);

pageTest(
  "after much output, a typo amid a long paste is in view, and so is the message",
  echo,
  async (page) => {
    await paste(page, "1\n".repeat(100));
    await page.keyboard.press("Enter");
    await paste(page, `${"2\n".repeat(50)}2x\n${"2\n".repeat(50)}`);
    await page.keyboard.press("Enter");
    const [top, bottom] = await page.locator("#answer").evaluate((field) => {
      const line = parseFloat(getComputedStyle(field).lineHeight);
      return [field.scrollTop / line, (field.scrollTop + field.clientHeight) / line];
    });
    assert.ok(top <= 50.5 && bottom >= 51, `lines ${top} to ${bottom}`);
    const { y, height } = await page.locator("#remark", { hasText: "'2x'" }).boundingBox();
    assert.ok(y + height <= 721);
  },
  { ...clipboard, viewport: { width: 390, height: 720 } },
);

const endless = fileOf("count.umm", programOf("엄어.", "식어!", "식ㅋ", "준.."));
pageTest("output goes on when the window becomes shorter", endless, async (page) => {
  await page.getByText("Only the last 50,000 characters").waitFor();
  await page.setViewportSize({ width: 800, height: 400 });
  const end = (await page.textContent("#output")).slice(-20);
  await page.waitForFunction((old) => !document.getElementById("output").textContent.endsWith(old), end);
  assert.ok(await page.isHidden("#newer"));
});

pageTest(
  "the newest of endless output with no line break is in view",
  fileOf("one-line.umm", programOf("엄어.", "식어!", "준..")),
  async (page) => {
    await page.getByText("Only the last 50,000 characters").waitFor();
    await press(page, "Stop");
    const [box, last] = await page.locator("#output").evaluate((output) => {
      const range = new Range();
      range.selectNodeContents(output.lastChild);
      range.setStart(output.lastChild, output.lastChild.length - 1);
      return [output, range].map((each) => each.getBoundingClientRect().toJSON());
    });
    assert.ok(last.left >= box.left && last.right <= box.right, "sideways");
    assert.ok(last.top >= box.top && last.bottom <= box.bottom, "up and down");
  },
);

pageTest(
  "a long paste is counted, its typo is placed and selected, and its echo is short",
  fileOf("sum.umm", programOf("식.!", "식ㅋ", "어엄어", "엄어식?", "동탄어?준........", "준....", "식어어!")),
  async (page) => {
    await paste(page, `${"3\n".repeat(399_999)}3x\n${"3\n".repeat(99_999)}-1499997\n`);
    assert.equal(await page.innerText("#remark"), "500,000 numbers");
    await page.keyboard.press("Enter");
    assert.match(await page.innerText("#remark"), /^Number 400,000 of 500,000: '3x' is not/);
    await type(page, "3");
    await reaches(page, "Finished");
    assert.equal(await page.textContent("#output"), `1\n${"3 ".repeat(10)}… (500,000 numbers)\n1499997`);
  },
  clipboard,
);

pageTest(
  "output that has been scrolled back to stays, until its end is reached again",
  endless,
  async (page) => {
    const output = page.locator("#output");
    const view = () => output.evaluate(({ textContent, scrollTop }) => [textContent, scrollTop]);
    await page.getByText("Only the last 50,000 characters").waitFor();
    await output.hover();
    await page.mouse.wheel(0, -5000);
    await page.locator("#newer").waitFor();
    await page.waitForTimeout(300);
    const held = await view();
    await press(page, "Stop");
    assert.deepEqual(await view(), held);
    await output.press("End");
    await page.locator("#newer").waitFor({ state: "hidden" });
    assert.ok(Number((await view())[0].split("\n")[1]) > Number(held[0].split("\n")[1]));
  },
);

const longPrompt = "Think of a number between one and a hundred, and type it here:";
pageTest(
  "a long prompt is in view on a phone",
  fileOf("prompt.umm", programOf(...printing(`Hello\n${longPrompt}\n`), "엄식?", "준..")),
  async (page) => {
    assert.deepEqual([await page.innerText("#prompt"), await widthOf(page)], [longPrompt, 360]);
    for (let times = 0; times < 12; ++times) await type(page, "1");
    const [prompt, field] = [
      await page.locator("#prompt").boundingBox(),
      await page.locator("#answer").boundingBox(),
    ];
    assert.ok(prompt.y >= 0 && field.y + field.height <= 640);
  },
  { viewport: { width: 360, height: 640 } },
);

pageTest(
  "a name cannot turn the text after it round",
  fileOf("a\u2069\u202eb.umm", programOf("준,")),
  async (page) => {
    for (const id of ["#about", "#cause"]) {
      const [first, second] = await page.locator(id).evaluate(({ lastChild }) =>
        [3, 4].map((at) => {
          const range = new Range();
          range.setStart(lastChild, at);
          range.setEnd(lastChild, at + 1);
          return range.getBoundingClientRect().left;
        }),
      );
      assert.ok(first < second, id);
    }
    assert.equal(await page.title(), "ab.umm · dongtan");
  },
);

const counting = loading(3_000_000);
const loop = ".".repeat(counting.length + 2);
pageTest(
  "what is typed while the program computes is kept",
  fileOf("slow.umm", programOf(...counting, "엄어,", `동탄어?준${loop}...`, `준${loop}`, "식식? 식?!")),
  async (page) => {
    await reaches(page, "Waiting");
    // Holds back the run's second slice, so that it is still computing however slow the typing is.
    await page.evaluate(() => {
      const { setTimeout } = window;
      window.setTimeout = (slice) => (window.resume = () => Object.assign(window, { setTimeout }) && slice());
    });
    await press(page, "Restart");
    await page.keyboard.type("6\n7");
    assert.equal(await page.innerText("#state"), "Running");
    await page.evaluate(() => window.resume());
    await reaches(page, "Waiting");
    await page.keyboard.press("Enter");
    assert.equal(await page.innerText("#output"), "6\n7\n42");
  },
);

pageTest(
  "at 320 px wide output scrolls, and the status keeps its words whole",
  fileOf("wide.umm", programOf(...printing("* ".repeat(60)))),
  async (page) => {
    await reaches(page, "Finished");
    const linesOf = (id) =>
      page.locator(id).evaluate((found) => {
        const range = new Range();
        range.selectNodeContents(found);
        return range.getClientRects().length;
      });
    assert.deepEqual([await linesOf("#output"), await linesOf("#state"), await widthOf(page)], [1, 1, 320]);
  },
  { viewport: { width: 320, height: 600 } },
);
