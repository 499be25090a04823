// A whole class game: a teacher, three pupils on devices of their own, and one more on the desktop.

import { readFileSync } from "node:fs";
import { scan } from "./camera.js";
import { desktop, resultsOf } from "./desktop.js";
import { Game, PHONE, expect, test } from "./game.js";

const PROJECTOR = { width: 1280, height: 720 };

const said = (game) => game.frame.locator("[aria-live]").innerText();

/** Plays a match of 1 to 10 to its end, and says whether it was won. */
async function play(game, choose, afterFirstGuess) {
  for (let [low, high, turn] = [1, 10, 0]; ; turn++) {
    const guess = choose(low, high);
    await game.enter(guess);
    await game.says(`${guess} is `);
    const answer = await said(game);
    if (answer.includes("has been recorded")) return answer.includes("is correct");
    [low, high] = answer.includes("too high") ? [low, guess - 1] : [guess + 1, high];
    if (turn === 0) await afterFirstGuess?.();
  }
}

test("a class joins by QR code, plays, hands in, and is shown on the board", async ({ game: teacher, browser, host }) => {
  test.setTimeout(600_000);
  await teacher.page.setViewportSize(PROJECTOR);
  await teacher.open("#class");
  await teacher.activate("Classic");
  await teacher.click("Matches");
  await teacher.page.keyboard.press("Control+a");
  await teacher.page.keyboard.type("1");
  await teacher.click("Make the board");
  await teacher.says("Classic, 1 match");
  const link = await scan(teacher);
  const code = link.replace(`${host.url}#class/`, "");
  expect(teacher.page.url()).toBe(`${host.url}#board/${code}`);
  await teacher.picture("class-empty-board");

  const middle = (low, high) => Math.floor((low + high) / 2);
  const pupils = [
    { name: "<b>Ivan</b>", choose: (low) => low, device: {} },
    { name: "Zoë", choose: middle, device: { ...PHONE, deviceScaleFactor: 1.5 } },
    { name: "Amara", choose: middle, device: {}, reloads: true },
  ];
  for (const pupil of pupils) {
    const context = await browser.newContext({ viewport: { width: 800, height: 600 }, ...pupil.device });
    const game = new Game(await context.newPage(), link);
    await game.open();
    await game.field("Your first name").fill(pupil.name);
    await game.field("Your first name").press("Enter");
    await game.says("3 guesses left");
    const reload = async () => {
      await game.reload();
      await game.says("Are you Amara?");
      await game.click("Yes");
      await game.says("guesses left");
    };
    if (pupil.reloads) await reload();
    pupil.won = await play(game, pupil.choose, pupil.reloads ? reload : undefined);
    await game[pupil.device.hasTouch ? "tap" : "click"]("OK", "Next");
    await game.says(`All done, ${pupil.name}!`);
    pupil.result = await scan(game);
    await game.picture(`class-hand-in-${pupil.name.replace(/\W/g, "")}`);
    await context.close();
  }

  const [ivan, zoe, amara] = pupils;
  const read = JSON.parse(desktop(["class", "results", "-", "--json"], pupils.map(({ result }) => result).join("\n")));
  expect(read.results.map(({ name, wins, accuracy }) => [name, wins, accuracy === 1])).toEqual([zoe, amara, ivan].map(({ name, won }) => [name, Number(won), name !== ivan.name]));
  const fromDesktop = desktop(["class", "play", code, "--name", "=1+1", "--console"], "1\n1\n1\n").match(/Result: (.*)\n$/)[1];

  await teacher.page.goto(zoe.result);
  await teacher.says("Zoë is now on the board.");
  await teacher.activate("Add results");
  await teacher.field("Paste here").fill(`> Ivan: ${ivan.result}!\n${amara.result} and again ${zoe.result}\n${fromDesktop}`);
  await teacher.click("Add");
  await teacher.says("New: 3. Repeated: 1. Damaged: 0.");
  await teacher.says("Handed in: 4");
  await teacher.activate("Pupils");
  await teacher.says("Pupil 4");
  expect(await said(teacher)).not.toContain("Zoë");
  await teacher.activate("Show names");
  await teacher.says("Zoë");
  expect(await said(teacher)).toMatch(new RegExp(`Zoë: Best guesses: 100%. Won: ${Number(zoe.won)} of 1[^]*Amara: Best guesses: 100%[^]*<b>Ivan</b>: Best`));
  await expect(teacher.page.locator("b")).toHaveCount(0);
  await teacher.picture("class-board");

  const download = teacher.page.waitForEvent("download");
  await teacher.activate("Save CSV");
  const csv = readFileSync(await (await download).path(), "utf8");
  expect(csv.split("\r\n").map((row) => row.split(",")[0]).sort()).toEqual(["", `"'<b>Ivan</b>"`, `"'=1+1"`, `"Amara"`, `"Zoë"`, `\uFEFF"name"`]);
});

const waitingLinks = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("hunch-inbox/")));

test("result links that open at once are all added", async ({ game: teacher, context, host }) => {
  test.setTimeout(600_000);
  const { code, links } = resultsOf(4);
  const tabs = await Promise.all(links.map(async () => new Game(await context.newPage(), host.url)));
  await Promise.all(tabs.map((tab, at) => tab.page.goto(host.url + links[at])));
  for (const tab of tabs) await tab.started();
  await expect.poll(() => waitingLinks(tabs[0].page), { timeout: 60_000 }).toEqual([]);
  for (const tab of tabs) await tab.page.close();
  await teacher.open(`#board/${code}`);
  await teacher.says("Handed in: 4");
});

test("a result link in a tab that is never shown is added", async ({ game: teacher, context, host }) => {
  test.setTimeout(300_000);
  const { code, links } = resultsOf(3);
  // Playwright shows every tab, so these are told that they are hidden, and get no frames.
  async function openUnseen(link) {
    const page = await context.newPage();
    await page.addInitScript(() => {
      Object.defineProperty(document, "hidden", { value: true });
      window.requestAnimationFrame = () => 0;
    });
    await page.goto(host.url + link);
    return page;
  }
  await (await openUnseen(links[0])).close();
  await teacher.open(`#board/${code}`);
  await teacher.activate("Collect");
  await teacher.says("Handed in: 1");
  await Promise.all(links.slice(1).map(openUnseen));
  await teacher.says("Handed in: 3");
  await expect.poll(() => waitingLinks(teacher.page)).toEqual([]);
});
