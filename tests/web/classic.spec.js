import { PHONE, expect, test } from "./game.js";

test("a match by keyboard, with no click first and the desktop's secrets", async ({ game }) => {
  await game.open("#classic/%20TeSt");
  await game.says("3 guesses left. Guess a number from 1 to 10.");
  await game.enter(7);
  await game.says("7 is too high");
  await game.picture("classic");
  await game.enter(2, "", "", 8, "", "", 10, "");
  await game.says("3 wins in 3 matches");
});

test("Cancel asks first, and No keeps what was typed", async ({ game, page }) => {
  await game.open("#classic/test");
  await page.keyboard.type("7");
  await game.click("Cancel");
  await game.says("End the match and the game?");
  await game.click("No");
  await game.says("3 guesses left");
  await game.enter("");
  await game.says("7 is too high");
  await page.keyboard.press("Escape");
  await game.click("Yes");
  await game.says("Match 1: 1 to 10, unfinished, 1 guess");
  await game.click("OK");
  await game.says("Thanks for playing");
});

test("a resize and full screen in mid-match lose nothing", { tag: "@whole-browser" }, async ({ game, page }) => {
  await game.open("#classic/test");
  await game.enter(7);
  for (const [width, height] of [[320, 568], [568, 320], [1000, 700]]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.locator("canvas").evaluate((canvas) => [canvas.width, canvas.height])).toEqual([width, height]);
    const [x, y] = await game.centre("Guess");
    expect(x < width && y < height).toBe(true);
  }
  await page.evaluate(() => document.documentElement.requestFullscreen());
  await game.click("Tile 2");
  await page.evaluate(() => document.exitFullscreen());
  await game.click("Tile 2");
  await game.says("a win has been recorded");
});

for (const [width, height, ratio] of [[390, 844, 3], [320, 568, 2], [568, 320, 1]]) {
  test.describe(`${width} by ${height} at ratio ${ratio}`, () => {
    test.use({ ...PHONE, viewport: { width, height }, deviceScaleFactor: ratio });

    test("a match by touch alone", async ({ game, page }) => {
      test.slow(ratio > 1, "a dense screen is drawn in software");
      await game.open("#classic/test");
      expect(await page.locator("canvas").evaluate((canvas) => canvas.width)).toBe(width * ratio);
      await game.tap("Tile 7", "Guess");
      await game.says("7 is too high");
      await game.tap("Keypad", "4");
      await game.picture(`classic-${width}`);
      await game.tap("Delete", "1", "Guess");
      await game.says("1 is too low");
      await game.tap("Tile 2", "Tile 2");
      await game.says("a win has been recorded");
      await game.tap("OK");
      await game.says("Match 1: 1 to 10, win, 3 guesses");
      await game.picture(`report-${width}`);
      await game.tap("No, thanks", "OK");
      await game.says("What would you like to play?");
      await game.picture(`hub-${width}`);
    });
  });
}
