// Scan: the board's own camera, which is made up.

import { rmSync } from "node:fs";
import { QUICK_CHROMIUM } from "./browsers.js";
import { resultsOf } from "./desktop.js";
import { LIGHT, writeFilm } from "./film.js";
import { Game, HUB, expect, test as base } from "./game.js";

const BOARD = "#board/CPK7M-DDMD9-MH3";
const ALLOW = "--use-fake-ui-for-media-stream";
const cameras = (count) => `--use-fake-device-for-media-stream=device-count=${count}`;
const INVITATION = "Show your QR code to the camera";

/** A camera is chosen as the browser starts, so each test has a browser of its own. */
const test = base.extend({
  flags: async ({ film }, use) => use([ALLOW, cameras(1), `--use-file-for-fake-video-capture=${film}`]),

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  film: async ({}, use, testInfo) => {
    const path = testInfo.outputPath("camera.y4m");
    await use(path);
    rmSync(path, { force: true });
  },

  context: async ({ playwright, flags, viewport }, use) => {
    const browser = await playwright.chromium.launch({ ...QUICK_CHROMIUM, args: [...QUICK_CHROMIUM.args, ...flags] });
    const context = await browser.newContext({ viewport });
    await context.addInitScript(keepTracks);
    await use(context);
    await browser.close();
  },
});

/** Runs in the page. */
function keepTracks() {
  if (!navigator.mediaDevices) return;
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  window.tracks = [];
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await open(wanted);
    window.tracks.push(...stream.getTracks());
    await window.beforeCameraArrives?.();
    return stream;
  };
}

/** Runs in the page. Notes all that is announced, and counts the frames in which the game saves. */
function watchGame() {
  const dialog = document.getElementById("dialog");
  window.announced = [];
  new MutationObserver(() => window.announced.push(dialog.textContent)).observe(dialog, { childList: true });
  const { setItem } = Storage.prototype;
  let isSameFrame = false;
  window.saves = 0;
  Storage.prototype.setItem = function (...entry) {
    window.saves += Number(!isSameFrame);
    isSameFrame = true;
    queueMicrotask(() => (isSameFrame = false));
    setItem.apply(this, entry);
  };
}

const liveCameras = (page) => page.evaluate(() => window.tracks.filter((track) => track.readyState === "live").map((track) => track.label));

async function pressScan(game) {
  await game.activate("Collect", "Scan");
}

async function isOn(game) {
  await game.says(INVITATION);
  await expect.poll(() => liveCameras(game.page)).toHaveLength(1);
  await expect(game.page.locator("video")).toBeVisible();
}

async function isOff({ page }) {
  await expect.poll(() => liveCameras(page)).toEqual([]);
  await expect(page.locator("video")).toBeHidden();
  await expect.poll(() => page.workers()).toEqual([]);
}

test("28 results that are held up in turn all arrive, once each", async ({ game: teacher, page, host, film }) => {
  test.setTimeout(600_000);
  const { code, links } = resultsOf(28, 5);
  const lights = [LIGHT.good, LIGHT.dim, LIGHT.good, LIGHT.glaring, LIGHT.dim];
  const pupils = links.map((link, at) => ({
    text: host.url + link,
    seconds: at === 5 ? 10 : at % 3 ? 1.5 : 1,
    turn: [0, 0.5, -0.25, 1.6][at % 4],
    lean: [0, 0.15, -0.1][at % 3] + (at % 2) * 0.05,
    light: lights[at % lights.length],
  }));
  const strays = ["https://shop.example/crisps", host.url + resultsOf(1).links[0]].map((text) => ({ text, seconds: 2 }));
  writeFilm(film, [{ seconds: 3 }, ...strays, ...pupils, { seconds: 5 }]);

  await teacher.open(`#board/${code}`);
  await teacher.activate("Collect");
  await page.evaluate(watchGame);
  await teacher.click("Scan");
  const greetings = async () => {
    const announced = await page.evaluate(() => window.announced);
    return announced.flatMap((text) => text.match(/^(Thank you|That QR|That result|P\d+ (is already|played)).*/m)?.[0] ?? []);
  };
  const thanks = async () => (await greetings()).filter((greeting) => greeting.startsWith("Thank you"));
  await expect.poll(async () => (await thanks()).length, { timeout: 120_000 }).toBeGreaterThan(8);
  await teacher.picture("class-scan");
  // The film comes round again, for a machine so busy that the page stood still for a whole second.
  await expect.poll(async () => (await thanks()).length, { timeout: 200_000 }).toBe(28);
  await teacher.click("Done");
  await isOff(teacher);

  const heard = await greetings();
  expect((await thanks()).sort()).toEqual(links.map((_, at) => `Thank you, P${at}!`).sort());
  expect(heard).toContain("P0 played another game. The result is on that game's board.");
  expect(heard).toContain("That QR code is not a result. Show the one that you get when you hand in.");
  expect(heard[heard.indexOf("Thank you, P5!") + 1]).not.toContain("P5");
  expect(await page.evaluate(() => window.saves)).toBe(28 + 1);
  await teacher.reload();
  await teacher.says("Handed in: 28");
});

test.describe("with two cameras", () => {
  test.use({ flags: [[ALLOW, cameras(2)], { scope: "test" }] });

  test("the camera stops by every way out", async ({ game, page }) => {
    await game.open();
    await page.evaluate((board) => (location.hash = board), BOARD);
    await game.activate("Collect");
    const escape = () => page.keyboard.press("Escape");
    for (const leave of [() => game.click("Done"), () => game.click("Close"), escape]) {
      await game.click("Scan");
      await isOn(game);
      await leave();
      await isOff(game);
    }

    // The teacher leaves while the browser is still asking.
    await page.evaluate(() => void (window.beforeCameraArrives = () => new Promise((allow) => (window.allow = allow))));
    await game.click("Scan");
    await page.waitForFunction(() => window.allow);
    await game.click("Done");
    await expect(game.button("Scan")).toHaveCount(1);
    await page.evaluate(() => (delete window.beforeCameraArrives, window.allow()));
    await isOff(game);

    await game.click("Scan");
    await isOn(game);
    // Playwright shows every tab, so this one is told that it is hidden.
    const hide = (value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    await page.evaluate(hide, true);
    await isOff(game);
    await page.evaluate(hide, false);
    await isOn(game);

    await page.goBack();
    await game.says(HUB);
    await isOff(game);

    await page.goForward();
    await pressScan(game);
    await isOn(game);
    await page.evaluate(() => window.hunchLoading.stop("a test"));
    await isOff(game);
  });

  test("the teacher can switch cameras, and is told when one is unplugged", async ({ game, page }) => {
    await game.open(BOARD);
    await pressScan(game);
    await isOn(game);
    expect(await liveCameras(page)).toEqual(["fake_device_0"]);
    await game.click("Switch camera");
    await expect.poll(() => liveCameras(page)).toEqual(["fake_device_1"]);
    await expect.poll(() => page.workers()).toHaveLength(1);
    await page.evaluate(() => window.tracks.at(-1).stop());
    await game.says("The camera has stopped.");
    await isOff(game);
    await game.click("Try again");
    await isOn(game);
  });

  test("a page that came by plain HTTP says that it needs HTTPS", async ({ page, host }) => {
    const game = new Game(page, host.url.replace(/localhost|127\.0\.0\.1/, "school.test"));
    await game.open(BOARD);
    await pressScan(game);
    await game.says("starts with https://");
  });
});

test("Scan works with no network", async ({ page, host, film }) => {
  const { code, links } = resultsOf(1);
  writeFilm(film, [{ text: host.url + links[0], seconds: 1 }]);
  const game = new Game(page, host.url);
  await game.open(`#board/${code}`);
  await game.isKeptForOffline();
  await host.stop();
  await game.reload();
  await pressScan(game);
  await game.says("Thank you, P0!");
});

for (const [flags, cause] of [
  [[ALLOW, cameras(0)], "The browser finds no camera on this device."],
  [[`${ALLOW}=deny`, cameras(1)], "This page is not allowed to use the camera."],
]) {
  test.describe(() => {
    test.use({ flags: [flags, { scope: "test" }] });

    test(`with no picture, it says why and what else to do: ${cause}`, async ({ game }) => {
      await game.open(BOARD);
      await pressScan(game);
      await game.says(cause);
      await game.says("Pupils can send you their links");
    });
  });
}
