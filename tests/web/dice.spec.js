// Test a die.
import { readFileSync } from "node:fs";

import { expect, test } from "./game.js";

const sheet = readFileSync(new URL("../fixtures/class-dice.csv", import.meta.url), "utf8").replaceAll(",", "\t");

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a class's sheet is pasted into the box or onto the chart, and names the loaded die", async ({ game, page }) => {
  await game.open("#dice");
  await page.evaluate((text) => navigator.clipboard.writeText(text), sheet);
  await game.click("Paste cells");
  const box = game.field("Cells");
  await expect(box).toBeFocused();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(box).toHaveValue(sheet);
  await game.picture("dice-paste");
  await page.keyboard.press("Enter");
  await game.says("Ben: unfair");
  await game.picture("dice-class");

  await game.click("Undo");
  await game.says("Is your die fair?");
  await page.keyboard.press("ControlOrMeta+V");
  await game.says("Ben: unfair");
});

test("tapped throws outlast a reload, and the last can still be undone", async ({ game }) => {
  await game.open("#dice");
  await game.click("6", "6", "2");
  await game.says("1: 0; 2: 1; 3: 0; 4: 0; 5: 0; 6: 2.");
  await game.reload();
  await game.says("1: 0; 2: 1; 3: 0; 4: 0; 5: 0; 6: 2.");
  await game.click("Undo");
  await game.says("1: 0; 2: 0; 3: 0; 4: 0; 5: 0; 6: 2.");
});
