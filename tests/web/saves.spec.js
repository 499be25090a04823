import { readFile } from "node:fs/promises";
import { Game, HUB, PHONE, expect, test } from "./game.js";

/** The desktop wrote this file, and the desktop's tests read it. */
const SAMPLE = await readFile(new URL("../fixtures/save-version-2.json", import.meta.url), "utf8");

/** A player without the sections that version 3 adds. */
const inVersion2 = (player) => Object.fromEntries(Object.keys(JSON.parse(SAMPLE).guest).map((key) => [key, player[key]]));

/** What version 3 holds as version 2 did. */
const players = ({ guest, profiles, recent_answers }) => ({
  guest: inVersion2(guest),
  profiles: profiles.map(({ account, player }) => ({ account, player: inVersion2(player) })),
  recent_answers,
});

const stored = (page, name = "save.json") => page.evaluate((key) => localStorage.getItem(key), `hunch/${name}`);

/** Fills localStorage before the game starts. */
async function store(game, files) {
  await game.page.goto(`${game.url}manifest.json`);
  await game.page.evaluate((all) => all.forEach(([name, text]) => localStorage.setItem(`hunch/${name}`, text)), Object.entries(files));
}

/** Sets up a Custom match of one number. */
async function prepareWin(game) {
  await game.open("#custom");
  await game.says("Your game, your rules");
  await game.enter("");
  for (const key of ["5", "Tab", "5", "Enter"]) await game.page.keyboard.press(key);
  await game.says("from 5 to 5");
}

async function win(game) {
  await game.page.bringToFront();
  await game.enter(5);
  await game.says("a win has been recorded");
}

test("a reloaded link offers Continue", async ({ game }) => {
  await game.open("#classic/test");
  await game.enter(7);
  await game.says("7 is too high");
  await game.reload();
  await game.click("Continue");
  await game.says("2 guesses left");
});

test("a win in each of two tabs is kept", async ({ game, context }) => {
  await prepareWin(game);
  const other = new Game(await context.newPage(), game.url);
  await prepareWin(other);
  const wins = async () => JSON.parse(await stored(other.page)).guest.stats.wins;
  await win(game);
  // The browser takes a moment to pass a write to another tab, and a test types sooner than a person can.
  await expect.poll(wins).toBe(1);
  await win(other);
  expect(await wins()).toBe(2);
});

test("a match that is continued in two tabs counts once", async ({ game, context }) => {
  const matches = async () => JSON.parse(await stored(game.page)).guest.stats.matches;
  // A game from a code stays out of the records, so this one has a secret that nobody will hit.
  await game.open("#custom");
  await game.enter("", "1\t1000000000\t2", 1);
  await game.says("1 guess left");
  const other = new Game(await context.newPage(), game.url);
  await other.open("#custom");
  await other.click("Continue");
  await other.says("1 guess left");
  await other.enter(2);
  await expect.poll(matches).toBe(1);
  await game.page.bringToFront();
  await game.says("in another window");
  await game.enter(2);
  await game.says("0 wins in 1 match");
  expect(await matches()).toBe(1);
});

test("the hub follows a sign-in in another tab, with no touch", async ({ game, context }) => {
  await game.open();
  const other = new Game(await context.newPage(), game.url);
  await other.open();
  await other.click("Sign in", "Make a profile");
  await other.enter("Ann");
  await expect(game.button("Ann")).toBeAttached();
});

test("lasting storage is asked for, once there is something to keep", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    StorageManager.prototype.persist = async () => Boolean(++window.asked);
  });
  await game.open("#classic/test");
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await game.enter(7, 1);
  await game.says("1 is too low");
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

for (const [fault, methods] of [["blocked", ["getItem", "setItem"]], ["full", ["setItem"]]]) {
  test(`with storage ${fault} the game plays, after one notice`, async ({ game, page }) => {
    await page.addInitScript((names) => {
      for (const name of names) {
        Storage.prototype[name] = () => {
          throw new DOMException("refused");
        };
      }
    }, methods);
    await game.open("#classic/test");
    if (fault === "full") await game.enter(7);
    await game.says("cannot save");
    await game.enter("", 1, 2, "");
    await game.says("1 win in 1 match");
  });
}

test("a damaged save is kept aside, and the last good copy restored", async ({ game, page }) => {
  await store(game, { "save.json": SAMPLE.slice(0, 99), "last-good.json": SAMPLE });
  await game.open();
  await game.says("the last good copy is restored");
  expect(await stored(page, "damaged-1.json")).toBe(SAMPLE.slice(0, 99));
  expect(players(JSON.parse(await stored(page)))).toEqual(players(JSON.parse(SAMPLE)));
});

test("a newer save is never written to", async ({ game, page }) => {
  await store(game, { "save.json": '{"version":99}' });
  await game.open("#classic/test");
  await game.says("newer release");
  await game.enter("", 2);
  await game.says("a win has been recorded");
  expect(await stored(page)).toBe('{"version":99}');
});

test("a desktop save imports, and exports as it was; a bad file changes nothing", async ({ game, page }) => {
  async function choose(text) {
    const picker = page.waitForEvent("filechooser");
    await game.click("Stats", "Import");
    await (await picker).setFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(text) });
  }
  await game.open();
  await choose(`\uFEFF${SAMPLE.replaceAll("\n", "\r\n")}`);
  await game.says("Imported");
  await game.click("OK");
  const imported = await stored(page);
  await choose(SAMPLE.replaceAll("Zoë", "Ann"));
  await game.says("Replace the players here?");
  await page.keyboard.press("Escape");
  await game.says(HUB);
  expect(await stored(page)).toBe(imported);
  await choose("{}");
  await game.says("Nothing was changed");
  await game.click("OK", "Stats");
  await game.picture("stats");
  const download = page.waitForEvent("download");
  await game.click("Export", "Everybody's");
  const exported = JSON.parse(await readFile(await (await download).path(), "utf8"));
  expect(players(exported)).toEqual(players(JSON.parse(SAMPLE)));
  await game.says("emails and scrambled passwords");
});

test("an import that would not fit in the storage is refused, and changes nothing", async ({ game, page }) => {
  await store(game, { "damaged-1.json": "x".repeat(5_199_000) });
  await game.open();
  const picker = page.waitForEvent("filechooser");
  await game.click("Stats", "Import");
  await (await picker).setFiles({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(SAMPLE) });
  await game.says("There is no room to save more");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["hunch/damaged-1.json"]);
});

test("a file picker opens once, and inside the press, as Safari needs", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.pickers = [];
    HTMLInputElement.prototype.click = () => window.pickers.push(window.event?.isTrusted && window.event.type);
  });
  await game.open();
  await game.click("Stats", "Import");
  await page.goto(`${game.url}#lab/test`);
  await game.says("Pair 1 of 26: pass");
  await game.click("Samples");
  await game.frames(10);
  expect(await page.evaluate(() => window.pickers)).toEqual(["click", "click"]);
});

test.describe(() => {
  test.use({ timezoneId: "America/New_York" });

  test("the Daily follows the local date, with the desktop's secrets and one attempt", async ({ game, page }) => {
    await page.addInitScript(() => {
      const now = Date.parse("2024-03-10T04:30:00Z");
      window.Date = class extends Date {
        constructor(time = now) {
          super(time);
        }
        static now = () => now;
      };
    });
    await game.open("#daily");
    await game.says("9 March 2024");
    await game.enter("", ...[6, 7, 3, 46, 39].flatMap((secret) => [secret, "", ""]).slice(0, -1));
    await game.says("Streak: 1 day. A new game comes every midnight.");
    await game.reload();
    await game.says("You have played today");
  });

  test("the day turns with no input, though the device slept through midnight", async ({ game, page }) => {
    await page.addInitScript(() => {
      window.clockTime = Date.parse("2024-03-09T17:00:00Z");
      window.Date = class extends Date {
        constructor(time = window.clockTime) {
          super(time);
        }
        static now = () => window.clockTime;
      };
    });
    await game.open("#daily");
    await game.says("9 March 2024");
    await page.waitForTimeout(2000);
    await page.evaluate(() => (window.clockTime += 24 * 3600 * 1000));
    await game.says("10 March 2024");
  });
});

test.describe(() => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test("a profile is made by touch alone, and outlasts a reload", async ({ game }) => {
    await game.open();
    await game.tap("Sign in", "Make a profile", "Add a password");
    await game.fill({ Name: "Zoëж", Email: "z@a.bc", Password: "p" });
    await game.picture("register-390");
    await game.tap("Register");
    await game.says("What would you like to play?");
    await game.reload();
    await expect(game.button("Zoëж")).toBeAttached();
  });
});
