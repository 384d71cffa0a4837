// Real Firefox on pages from file://. FIREFOX names the program, if it is not `firefox-esr` on the PATH.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import puppeteer from "puppeteer-core";

import { browserPath, built, fileOf, programOf, umm, urlOf } from "./support.mjs";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: browserPath("FIREFOX", "firefox-esr"),
  // Without this variable, a released Firefox ignores `services.settings.server`.
  env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", MOZ_CRASHREPORTER_DISABLE: "1" },
  // Puppeteer turns off updates and reports. These turn off the rest, and blank its stand-in servers.
  extraPrefsFirefox: {
    "app.normandy.enabled": false,
    "browser.region.network.url": "",
    "browser.region.update.enabled": false,
    "datareporting.healthreport.documentServerURI": "",
    "datareporting.usage.uploadEnabled": false,
    "dom.push.connection.enabled": false,
    "extensions.systemAddon.update.enabled": false,
    "extensions.webservice.discoverURL": "",
    "intl.accept_languages": "en",
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "network.dns.disabled": true,
    "network.sntp.pools": "",
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.server": "",
    "toolkit.telemetry.unified": false,
  },
});
after(() => browser.close());

function pageTest(title, file, body) {
  test(`Firefox: ${title}`, async () => {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(urlOf(file));
    await body(page, (selector) => page.$eval(selector, (found) => found.textContent));
    assert.deepEqual(errors, []);
  });
}

pageTest("a whole game by mouse and keyboard", built("play.html"), async (page, textOf) => {
  assert.equal(await textOf("#goal"), "Three in a row wins.");
  await page.click(".cell");
  await page.keyboard.type("2");
  for (const key of ["ArrowDown", "ArrowLeft", "Enter"]) await page.keyboard.press(key);

  const { stdout } = umm(["run", built("main.umm")], [0, 1, 2, 4]);
  const marks = await page.$$eval(".cell > .mark", (all) =>
    all.map((mark) => mark.dataset.mark || "_").join(""),
  );
  assert.equal(`${marks}Owins`, stdout.split("quits").at(-1).replace(/\s/g, ""));
  assert.equal(await textOf("#status"), "The AI wins as O.");

  await page.click("#ko");
  await page.reload();
  assert.equal(await textOf("#name"), "틱택토");
});

pageTest(
  "two pastes of several lines",
  fileOf("product.umm", programOf("식식? 식? 식? 식?!")),
  async (page, textOf) => {
    async function pressWithControl(key) {
      await page.keyboard.down("Control");
      await page.keyboard.press(key);
      await page.keyboard.up("Control");
    }
    await page.evaluate(() => {
      const area = document.body.appendChild(document.createElement("textarea"));
      area.value = "2\n\n3";
      area.focus();
      area.select();
    });
    await pressWithControl("c");
    await page.click("#answer");
    await pressWithControl("v");
    await pressWithControl("v");
    await page.keyboard.press("Enter");
    assert.equal(await textOf("#output"), "2 3 2 3\n36");
  },
);

pageTest(
  "a game of a user's rules, by its cells, a picture and a hint",
  built("games/nim.umm"),
  async (page, textOf) => {
    await page.click("#en");
    await page.click("#hint");
    assert.match(await textOf("#notice"), /^Hint: play 12 /);
    await (await page.$$(".cell"))[1].click();
    await page.click("#moves .hinted", { count: 2 });
    await page.waitForSelector("#plies li + li");
    const [, reply] = umm(["run", built("games/nim.umm")], [0, 12]).stdout.match(/AI plays (\d+)/);
    assert.equal(await textOf("#notice"), `The AI played ${reply}.`);
  },
);
