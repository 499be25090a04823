// A puzzle from its maker to a friend, and back. `programs/puzzles/maker.rs` takes the same steps.

import { scan } from "./camera.js";
import { Game, PHONE, expect, test } from "./game.js";

/** Plays each guess, once the one before it has had its answer. */
async function guess(game, ...holes) {
  for (const [used, hole] of holes.entries()) {
    await game.says(used === 0 ? "Guess a number from 1 to 4" : `Guesses used: ${used},`);
    await game.enter(hole);
  }
}

test.describe("on the smallest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 2 });

  test("a burrow is dug, solved and scanned, and comes back as a challenge", async ({ game: ann, browser, host }) => {
    test.setTimeout(600_000);
    await ann.open("#make");
    await ann.says("Target: 2 guesses");
    await ann.tap("Dig a hole in row 2, column 4");
    await ann.says("Hole 4 has no tunnel.");
    await ann.picture("maker-lone-hole");
    await ann.reload();
    await ann.says("Hole 4 has no tunnel.");
    await ann.tap("No tunnel between 3 and 4");
    await ann.says("Target: 4 guesses");
    await ann.says("2 first moves keep that target.");
    await ann.picture("maker-solvable");
    await ann.tap("Play it");
    await ann.says("Target: 4 guesses, for 3 stars.");
    await ann.tap("Play");
    await guess(ann, 2, 3, 3, 2);
    await ann.says("It is kept in My puzzles.");
    await ann.tap("Share it");
    await ann.says("Send it to your friend");
    const link = await scan(ann);
    expect(link).toBe(`${host.url}#puzzles/fox/ef-fg-gh`);
    await ann.picture("maker-share");

    const context = await browser.newContext({ viewport: { width: 1000, height: 800 }, isMobile: false, hasTouch: false, deviceScaleFactor: 1 });
    const bo = new Game(await context.newPage(), link);
    await bo.open();
    await bo.says("Target: 4 guesses, for 3 stars.");
    await bo.click("Play");
    await guess(bo, 1, 2, 3, 3, 2);
    await bo.says("Solved in 5 guesses: 2 stars");
    await bo.click("Challenge a friend");
    await bo.field("Your first name").fill("Bo");
    await bo.field("Your first name").press("Enter");
    await bo.says("Send it to your friend");
    const challenge = await scan(bo);
    expect(challenge).toContain(`${host.url}#challenge/`);
    await context.close();

    await ann.page.goto(challenge);
    await ann.says("Bo challenges you!");
    await ann.field("Your first name").fill("Ann");
    await ann.field("Your first name").press("Enter");
    await ann.says("Target: 4 guesses, for 3 stars.");
    await ann.tap("Play");
    await guess(ann, 2, 3, 3, 2);
    await ann.says("Solved in 4 guesses: 3 stars");
    await ann.tap("Next");
    await ann.says("Ann played better. Stars: 3 against 2.");
  });
});

test("Surprise me deals a puzzle, and Undo brings back the draft", async ({ game }) => {
  await game.open("#make");
  await game.click("Dig a hole in row 2, column 4");
  await game.says("Hole 4 has no tunnel.");
  await game.click("Surprise me");
  await game.says("Undo brings back what you had before.");
  await game.says("How hard is it?");
  await game.click("Undo");
  await game.says("Hole 4 has no tunnel.");
});
