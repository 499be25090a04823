import { PHONE, expect, test } from "./game.js";

// The puzzles and the answers here are the desktop's.

test("today's puzzle is the desktop's, is kept over a reload, and is shared with its link", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date(2026, 0, 2, 12));
  await game.open("#puzzles/today");
  await game.says("Warmer, 2 January 2026");
  await game.says("Your first try counts");
  await game.click("Play");
  await game.says("Guess a number from 2 to 24");
  await game.enter(10, 15);
  await game.says("Fits every answer: 13, 14, 16 to 24.");
  await game.reload();
  await game.says("15 is warmer");
  await game.enter(2, 2, 2, 2, 2, 2);
  await game.says("Not solved");
  await game.click("Share");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain(`${game.url}#puzzles/2026-01-02`);
});

test("a screen reader hears the map that is shown", async ({ game, page }) => {
  await game.open("#puzzles");
  await game.says("Balloons: ");
  await expect(page.locator("[aria-live]")).not.toContainText("type its name");
});

test("a day to come is refused", async ({ game }) => {
  await game.open("#puzzles/9999-01-01");
  await game.says("has not come yet");
});

test.describe("by touch", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 1 });

  test("an earlier day deals the desktop's hand, and the address follows the way to the map", async ({ game }) => {
    await game.open("#puzzles/2026-01-06");
    await game.tap("Play");
    await game.says("Card 7: Has it a 1 in it?");
    await game.tap("Is it even?", "Ask", "Is it a multiple of 3?", "Ask");
    await game.says("Fits every answer: 1, 5, 7, 11, 13.");
    await game.picture("clues-320");
    await game.tap("Close");
    await expect(game.page).toHaveURL(/#puzzles$/);
    await game.tap("Play Balloons 1");
    await expect(game.page).toHaveURL(/#puzzles\/balloons-1$/);
  });
});
