// Takes a picture of every screen. scripts/screenshots runs it.

import { readFileSync, readdirSync } from "node:fs";
import { PHONE, test } from "./game.js";

const FOLDER = new URL("../fixtures/screens/", import.meta.url);
const SCREENS = readdirSync(FOLDER).flatMap((file) => JSON.parse(readFileSync(new URL(file, FOLDER), "utf8")));
const SIZES = (process.env.SIZES ?? "1280x720 390x844").split(" ");
const KEYS = { "\n": "Enter", "\t": "Tab" };

test.skip(!process.env.SCREENSHOTS, "SCREENSHOTS names no folder");
test.use({ reducedMotion: "reduce", hasTouch: true });

for (const { name, address, steps, shows, says = shows } of SCREENS.filter((screen) => !screen.only_desktop)) {
  test(name, async ({ game, page }) => {
    const press = async (button) => {
      await game.button(button).dispatchEvent("click");
      await game.frames(6);
    };
    await game.open(address);
    if (process.env.SETTINGS) {
      await page.keyboard.type("?");
      await game.says("this list");
      for (const button of ["Settings", ...process.env.SETTINGS.split(","), "Done"]) await press(button);
    }
    for (const step of steps) {
      if (step === "<reopen>") await game.says("too high").then(() => game.reload());
      else if (step.startsWith(">")) await press(step.slice(1));
      else for (const key of step) await (KEYS[key] ? page.keyboard.press(KEYS[key]) : page.keyboard.type(key));
    }
    await game.says(says);
    for (const size of SIZES) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      if (Math.min(width, height) <= PHONE.viewport.width) await page.touchscreen.tap(1, 1);
      await game.picture(`${size}-${name}`);
    }
  });
}
