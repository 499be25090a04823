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
