// Print: the browser is asked to print the sheet alone, and the game plays on afterwards.

import { readFileSync } from "node:fs";
import { expect, test } from "./game.js";

const CODE = "CPK7M-DDMD9-MH3";

/** Stands in for the print dialog, which a test cannot press. */
const countPrints = (page) => page.addInitScript(() => (window.print = () => (window.prints = (window.prints ?? 0) + 1)));

test("a printer sees only the sheet, and a screen only the game", async ({ game, page }) => {
  await countPrints(page);
  await game.open(`#board/${CODE}`);
  const title = await page.title();
  await game.click("Print", "Pupils' sheet");
  await page.waitForFunction(() => window.prints === 1);
  await game.says("If your browser did not offer to print");
  await expect(page.locator("#paper")).toBeHidden();
  await expect(page.locator("#game")).toBeVisible();

  await page.emulateMedia({ media: "print" });
  await expect(page.locator("body > :visible")).toHaveId("paper");
  await expect(page.locator("#paper")).toContainText(CODE);
  await expect(page.getByRole("img", { name: "Scan to play" })).toBeVisible();
  await expect(page.locator("#paper h1")).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.locator("body")).toHaveCSS("position", "static");
  await page.emulateMedia({ media: null });

  await page.pdf();
  await game.click("OK");
  expect(await page.locator("#game").evaluate(({ width, height }) => ({ width, height }))).toEqual(page.viewportSize());
  await expect(page.locator("#paper")).toHaveCount(0);
  await expect(page).toHaveTitle(title);
  await game.click("Print", "Teacher's key");
  await page.waitForFunction(() => window.prints === 2);
  await expect(page.locator("#paper")).toContainText("Best first moves: 37 to 64");
});

test("where a browser does not print, the sheet can be saved", async ({ game, page }) => {
  await countPrints(page);
  await game.open(`#board/${CODE}`);
  await game.click("Print", "Pupils' sheet");
  const saving = page.waitForEvent("download");
  await game.click("Save the file");
  const file = await saving;
  expect(file.suggestedFilename()).toBe(`hunch-${CODE}.html`);
  expect(readFileSync(await file.path(), "utf8")).toMatch(/^<!DOCTYPE html>.*Scan to play/s);
});
