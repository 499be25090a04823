import { Game, expect, test } from "./game.js";

const KEY = "hunch/save.json";
const HOSTS = ["balloons", "warmer", "echo", "fibber", "digits", "clues", "fox", "toll"];

const saved = async (page) => JSON.parse(await page.evaluate((key) => localStorage.getItem(key), KEY));

/** Puts the player high up, where deals take longest, with a puzzle that 2 and then 1 win. */
async function startAtStep90(game) {
  await game.open("#climb");
  await game.says("Warm-up");
  const save = await saved(game.page);
  await game.page.goto(`${game.url}manifest.json`);
  save.checksum = null;
  save.guest.told = HOSTS.map((host) => `rule-${host}`);
  Object.assign(save.guest.climb, {
    ascent: { step: 90, best_step: 90, has_missed: true, played: 1, earlier_steps: [89] },
    in_hand: { level: "toll/2-1-3", counted: true, helped: false, moves: [] },
    recent: [],
  });
  await game.page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, JSON.stringify(save)]);
  await game.open("#climb");
  await game.says("Step 90");
}

test("two tabs count a puzzle once, and one press leads to the next", async ({ game, page, context }) => {
  await startAtStep90(game);
  await game.click("Play");
  await game.says("Guess a number from 1 to 3");
  const other = new Game(await context.newPage(), game.url);
  await other.open("#climb");
  await other.click("Play");
  await other.says("Guess a number from 1 to 3");
  await other.enter(2, 1);
  await other.says("You are on step 91.");
  await game.says("another window");
  await other.click("Next");
  await other.says("Guess a");

  await page.bringToFront();
  await game.reload();
  await game.says("Step 91");
  expect((await saved(page)).guest.climb.ascent).toMatchObject({ step: 91, played: 2 });
});
