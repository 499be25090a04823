import { PHONE, expect, test } from "./game.js";

test("a Custom link gives the desktop's secret, and Copy gives the link", async ({ game, page, context }) => {
  const address = "#custom/test/-1000000000/1000000000/31";
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open(address);
  await game.enter(-286614165, "");
  await game.says("win, 1 guess");
  await game.click("Copy");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(game.url + address);
  await game.click("No, thanks", "OK", "Play a code");
  await game.says("A code alone plays Classic");
  await expect(page.locator("#fields input")).toBeFocused();
  await page.keyboard.press("Control+v");
  await expect(page.locator("#fields input")).toHaveValue(game.url + address);
  await game.enter("");
  await game.says("31 guesses left");
});

test.describe("by touch", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test("Custom is set up on the keypad", async ({ game }) => {
    await game.open("#custom/test");
    await game.tap("OK", "−", "5", "Highest number", "5");
    await game.picture("custom-390");
    await game.tap("Play");
    await game.says("7 guesses left. Guess a number from -5 to 5.");
    await game.tap("Hint");
    await game.says("Try 0");
  });

  test("a code is typed on the phone's keyboard, and played as Devious", async ({ game }) => {
    await game.open();
    await game.tap("Play a code");
    await game.page.locator("#fields input").tap();
    await game.page.keyboard.insertText("test");
    await game.picture("code-390");
    await game.tap("Play as Devious", "OK", "Tile 3", "Guess", "Tile 5", "Guess");
    await game.says("1 guess left");
    await expect(game.page).toHaveURL(/#devious\/test$/);
  });

  test("Mind Reader finds a number", async ({ game }) => {
    await game.open("#mind-reader");
    await game.tap("Too high", "Too low");
    await game.picture("mind-reader-390");
    await game.tap("Correct");
    await game.says("Your number is 37!");
  });
});
