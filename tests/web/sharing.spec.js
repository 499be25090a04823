import { expect, test } from "./game.js";

test("where nothing can be copied, the text is shown selected, and nothing says Copied", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("refused", "NotAllowedError"));
    document.execCommand = () => false;
  });
  await game.open("#classic/test");
  await game.winFirstMatch();
  await expect(game.button("Share")).toHaveCount(0);
  await game.click("Copy");
  const text = page.getByRole("dialog").getByRole("textbox");
  await expect(text).toBeFocused();
  expect(await text.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toBe(`${game.url}#classic/test`);
  await game.picture("copy-by-hand");
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await expect(game.button("Copied")).toHaveCount(0);
  await expect(page.locator("canvas")).toBeFocused();
  await page.keyboard.type("n");
  await game.says("Thanks for playing");
});

test("Share is offered where the browser has it, inside the press; Copy also works by key", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.shared = [];
    navigator.share = async ({ text }) => void window.shared.push([text, window.event?.type]);
  });
  await game.open("#classic/test");
  await game.winFirstMatch();
  await game.click("Share");
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual([[`${game.url}#classic/test`, "click"]]);
  await expect(game.button("Copied")).toHaveCount(0);
  await page.keyboard.type("n");
  await game.says("Thanks for playing");
  for (const key of ["Shift+Tab", "Enter"]) await page.keyboard.press(key);
  await expect(game.button("Copied")).toBeAttached();
  expect(await game.pasted()).toContain("Your turn");
});
