import { readFile } from "node:fs/promises";
import { PHONE, expect, test } from "./game.js";

const LINES = (await readFile(new URL("../../assets/words/en/time-out.txt", import.meta.url), "utf8")).split("\n");

test.use({ ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 1 });

test("register, play a round by touch, reload and find the score", async ({ game, page }) => {
  const live = page.locator("[aria-live]");
  await game.open("#time-out");
  await game.tap("Play Intro");
  await game.picture("story-320");
  await game.tap("Skip");
  await game.says("Who is playing?");
  await page.setViewportSize({ width: 390, height: 844 });
  await game.tap("Make a profile");
  await game.fill({ Name: "z" });
  await game.tap("That's me", "Play Game");
  await game.says("Mum's question 1 of 5");
  await page.setViewportSize({ width: 320, height: 568 });

  let tried = new Set();
  for (let text, asked; (text = await live.textContent()).includes("Word:"); ) {
    const question = text.split("\n")[0];
    if (question !== asked) [asked, tried] = [question, new Set()];
    const blank = `[^${[...tried].join("")}_]`;
    const fits = new RegExp(`^${text.match(/Word:(.*)/)[1].replaceAll(" ", "").replaceAll("_", blank)}$`);
    const word = LINES[LINES.indexOf(question) + 1].toUpperCase().split(" ").find((answer) => fits.test(answer));
    const letter = [...word].find((one) => !tried.has(one));
    if (text.includes("Mum's question 2") && tried.size === 2) await game.picture("time-out-320");
    const key = await game.button(letter).boundingBox({ timeout: 5000 }).catch(() => null);
    if (key) await page.touchscreen.tap(key.x + key.width / 2, key.y + key.height / 2);
    await game.frames(5);
    tried.add(letter);
  }

  await game.says("You are in place 1");
  await game.picture("ending-320");
  const score = Number((await live.textContent()).match(/Score (\d+)/)[1]);
  expect(score).toBeGreaterThanOrEqual(10);
  await game.reload();
  await game.tap("High Scores");
  await game.says(`1, z (you), ${score}`);
});
