// Connect Three, Count It and the Random Lab.

import { PHONE, expect, test } from "./game.js";

test.use({ ...PHONE, deviceScaleFactor: 1 });

test("Connect Three is won by touch", async ({ game }) => {
  await game.open("#connect-three");
  await game.tap("Two players");
  await game.tap(...[1, 2, 4, 5, 6, 3, 8, 9, 7].map((box) => `Box ${box}, empty`));
  await game.says("X wins");
  await game.picture("connect-three-phone");
  await game.tap("New board");
  await game.says("X to move");
});

test("Count It wakes by itself for each number", async ({ game }) => {
  await game.open("#count-it");
  await game.tap("6", "Count");
  await game.says("Counted to 6!");
  await game.picture("count-it-phone");
  await game.tap("Countdown");
  await game.says("00:20");
  await expect(game.button("Countdown")).toHaveAttribute("aria-pressed", "true");
});

test("the lab runs its table, and judges a chosen file and a dropped one", async ({ game, page }) => {
  await game.open("#lab/test");
  await game.says("Pair 1 of 26: pass");
  await game.tap("Run all");
  await game.says("26 of 26 pairs passed");

  const chooser = page.waitForEvent("filechooser");
  await game.tap("Samples");
  await (await chooser).setFiles({ name: "rolls.csv", mimeType: "text/csv", buffer: Buffer.from("1,2,3,4,5,6,".repeat(500)) });
  await game.says("rolls.csv");
  await game.tap("Test");
  await game.says("each draw gives away the next");
  await game.picture("lab-phone");

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1\n2\nthree"], "words.txt"));
    return transfer;
  });
  await page.dispatchEvent("#game", "drop", { dataTransfer });
  await game.says("words.txt");
  await game.tap("Test");
  await game.says("on line 3");
});
