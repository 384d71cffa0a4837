// Real Chromium on pages from file://. CHROMIUM names the program, if it is not `chromium` on the PATH.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { browserPath, urlOf } from "./support.mjs";

const executablePath = browserPath("CHROMIUM", "chromium");
// Playwright itself turns off the first run, updates, sync and background networking.
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

/** A test of the page of `file`, or of a list of it and options. It also fails on any error, dialog or request. */
export function pageTest(title, file, body, options = {}) {
  test(title, async () => {
    const url = urlOf(...[file].flat());
    const page = await browser.newPage({ locale: "en-GB", ...options });
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => trouble.push(message.text()));
    page.on("dialog", (dialog) => trouble.push(dialog.message()));
    page.on("request", (request) => request.url() === url || trouble.push(request.url()));
    try {
      await page.goto(url);
      await body(page);
      assert.deepEqual(trouble, []);
    } finally {
      await page.close();
    }
  });
}

/** The option of `pageTest` that skips the playback of each reply. */
export const still = { reducedMotion: "reduce" };

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const cell = (page, number) => page.locator(".cell").nth(number - 1);
export const marksOn = (page, where = "#board") =>
  page
    .locator(`${where} :is(.cell, li) > .mark`)
    .evaluateAll((marks) => marks.map((mark) => mark.dataset.mark || "_").join(""));
export const reaches = (page, state) => page.locator("#state", { hasText: state }).waitFor();

export async function type(page, text) {
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

export const reportOn = (page) => page.locator("#status, #notice").allTextContents();
export const answersOn = async (page) =>
  (await page.locator("#transcript kbd").allTextContents()).map(Number);
export const movesOn = (page) =>
  page.locator("#moves button").evaluateAll((all) => all.map((each) => each.firstChild.firstChild.data));

/** The value on each cell that has one, by the cell's number. */
export const labelsOn = (page) =>
  page.locator(".cell").evaluateAll((cells) => {
    const labels = cells.map((each, at) => [at + 1, each.querySelector(".value")?.textContent]);
    return Object.fromEntries(labels.filter(([, label]) => label));
  });

export const boxesOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((each) => each.getBoundingClientRect().toJSON()));

/** The page's timers then run only when the test says so. */
export async function holdTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

export const widthOf = (page) => page.evaluate(() => document.documentElement.scrollWidth);
export const headingOf = (page) => page.locator("#name, #goal").allTextContents();

/** The numbers of the cells that have a class. */
export const cellsWith = (page, name) =>
  page
    .locator(".cell")
    .evaluateAll(
      (cells, wanted) => cells.flatMap((each, at) => (each.classList.contains(wanted) ? [at + 1] : [])),
      name,
    );
