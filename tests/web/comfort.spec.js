import { expect, test } from "./game.js";

test("sound starts at the first input, and Mute stops it", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.sounds = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds.push(this);
      start.call(this);
    };
  });
  const seconds = () => page.evaluate(() => window.sounds.splice(0).map((sound) => sound.buffer.duration));
  await game.open("#classic/test");
  expect(await seconds()).toEqual([]);
  await game.enter(7);
  await game.says("7 is too high");
  await expect.poll(() => page.evaluate(() => window.sounds.at(-1)?.context.state)).toBe("running");
  expect(Math.max(...(await seconds()))).toBeCloseTo(0.32);

  await page.keyboard.type("?");
  await game.click("Settings", "Mute", "Done");
  await game.says("7 is too high");
  await seconds();
  await game.enter(2);
  await game.says("a win has been recorded");
  expect(await seconds()).toEqual([]);
});

test.describe(() => {
  test.use({ reducedMotion: "reduce" });

  test("settings start from the browser's, and a click lands in full screen and after it", async ({ game, page }) => {
    const isFull = () => page.evaluate(() => Boolean(document.fullscreenElement));
    await game.open();
    await game.click("Settings");
    await expect(game.button("Reduced motion")).toHaveAttribute("aria-pressed", "true");
    await game.click("Full screen");
    await expect.poll(isFull).toBe(true);
    await game.click("Reduced motion", "Full screen");
    await expect.poll(isFull).toBe(false);
    await game.click("High contrast");
    await expect(game.button("High contrast")).toHaveAttribute("aria-pressed", "true");
    await game.reload();
    await game.click("Settings");
    await expect(game.button("Reduced motion")).toHaveAttribute("aria-pressed", "false");
    await expect(game.button("High contrast")).toHaveAttribute("aria-pressed", "true");
  });
});
