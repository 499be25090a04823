// The page plays on any static host, online and then offline.

import { Game, expect, test } from "./game.js";
import { SUB_PATH, named } from "./hosts.js";

const redirect = (response, location) => response.writeHead(301, { location }).end();

async function playsOffline(game, host) {
  await game.isKeptForOffline();
  await host.stop();
  await game.page.goto("about:blank");
  await game.open("#daily/2024-03-09");
  await game.says("9 March 2024");
}

test("it plays behind nginx as it comes, from an address with no last slash", async ({ page, nginx }) => {
  const game = new Game(page, nginx.url.slice(0, -1));
  await game.open("#classic/test");
  await game.winFirstMatch();
  await playsOffline(new Game(page, nginx.url), nginx);
});

test("it plays on plain HTTP under a host name, and Copy copies", async ({ page, nginx }) => {
  const game = new Game(page, named(nginx.url, "school"));
  await game.open("#classic/test");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await game.winFirstMatch();
  await game.click("Copy");
  await expect(game.button("Copied")).toBeAttached();
  expect(await game.pasted()).toBe(`${game.url}#classic/test`);
});

test("it plays in another site's frame, and Copy copies", { tag: "@whole-browser" }, async ({ page, host }) => {
  const frame = `<iframe src="${host.url}#classic/test" width="760" height="560"></iframe>`;
  host.intercept = (path, response) => path === "/lesson" && response.writeHead(200, { "content-type": "text/html" }).end(frame);
  await page.goto(new URL("/lesson", named(host.url, "school")).href);
  const game = new Game(page, host.url, await (await page.locator("iframe").elementHandle()).contentFrame());
  await game.started();
  // Whether another site's frame may store anything is the browser's choice.
  if (!(await game.frame.evaluate(() => Boolean(localStorage)).catch(() => false))) {
    await game.says("cannot save");
    await game.click("OK");
  }
  await game.click("Tile 2", "Tile 2", "OK", "Copy");
  await expect(game.button("Copied")).toBeAttached();
  expect(await game.pasted()).toBe(`${host.url}#classic/test`);
});

test("a first visit fetches the module once, whatever its type, and can be installed", { tag: "@whole-browser" }, async ({ game, page, host }) => {
  host.types[".wasm"] = "application/octet-stream";
  await game.open();
  await game.isKeptForOffline();
  expect(host.asked.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

for (const [from, to] of [["index.html", ""], ["", "index.html"]]) {
  test(`it plays when the host begins to redirect /${from} to /${to}, and its files`, async ({ page, host }) => {
    const game = new Game(page, host.url + from);
    await game.open();
    await game.isKeptForOffline();
    host.intercept = (path, response, { url }) => {
      if (path === SUB_PATH + from) return redirect(response, SUB_PATH + to);
      return /\/(hunch-|icon)[^/?]*$/.test(url) && redirect(response, `${path}?moved`);
    };
    await page.goto("about:blank");
    await game.open("#classic/test");
    await game.winFirstMatch();
    await playsOffline(game, host);
  });
}

test("a site that has moved is followed, and not hidden by the offline copy", async ({ page, host, nginx }) => {
  const game = new Game(page, host.url);
  await game.open();
  await game.isKeptForOffline();
  host.intercept = (_, response) => redirect(response, nginx.url);
  await game.reload();
  await expect(page).toHaveURL(nginx.url);
});

test("a new release replaces the offline copy, but only once it is whole", async ({ page, host }) => {
  const game = new Game(page, host.url);
  const keptFiles = () =>
    page.evaluate(async () => {
      const kept = await (await caches.open((await caches.keys())[0])).keys();
      return kept.map(({ url }) => url).filter((url) => url.includes("/hunch-"));
    });
  await game.open("#classic/test");
  await game.enter(7);
  await game.says("7 is too high");
  await game.isKeptForOffline();
  const oldFiles = await keptFiles();

  const read = host.read;
  host.read = async (name) => {
    const body = await read(name.replace("hunch-next-", "hunch-"));
    return name === "index.html" ? String(body).replaceAll("./hunch-", "./hunch-next-") : body;
  };
  host.intercept = (path, response) => path.endsWith(".wasm") && response.writeHead(503).end();
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("503");
  expect(await keptFiles()).toEqual(oldFiles);

  host.intercept = () => false;
  await page.getByRole("button", { name: "Reload" }).click();
  await game.isKeptForOffline();
  expect((await keptFiles()).sort()).toEqual(oldFiles.map((url) => url.replace("/hunch-", "/hunch-next-")).sort());

  host.stop();
  await game.reload();
  await game.click("Continue");
  await game.says("2 guesses left");
});
