// Text fields are the browser's own.

import { HUB, PHONE, expect, test } from "./game.js";

async function openRegister(game) {
  await game.open();
  await game.click("Sign in", "Make a profile", "Add a password");
  await expect(game.field("Name")).toBeFocused();
}

test("a name comes through an input method, whose Enter sends nothing", async ({ game, page }) => {
  await openRegister(game);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.imeSetComposition", { text: "Zo¨", selectionStart: 3, selectionEnd: 3 });
  await game.frames(6);
  await browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await browser.send("Input.insertText", { text: "Zoë" });
  await game.frames(6);
  await expect(game.field("Email")).toHaveAttribute("aria-invalid", "false");
  await game.enter("\tzoe@example.org\tsecret");
  await expect(game.button("Zoë")).toBeAttached();
  await expect(page.locator("input")).toHaveCount(0);
});

test("a password manager can tell the fields apart, and fill them", async ({ game, page }) => {
  const kinds = () => page.locator("form input").evaluateAll((all) => all.map((input) => `${input.type} ${input.autocomplete}`));
  await openRegister(game);
  expect(await kinds()).toEqual(["text username", "text email", "password new-password"]);
  await page.locator("form input").evaluateAll((all) =>
    all.forEach((input, index) => {
      input.value = ["Ann", "ann@example.org", "secret"][index];
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }),
  );
  await game.click("Show password");
  await expect(game.field("Password")).toHaveAttribute("type", "text");
  await game.picture("register");
  await game.click("Register", "Ann", "Sign out", "Sign in", "Ann");
  await expect.poll(kinds).toEqual(["text username", "password current-password"]);
});

test("Tab goes round the fields and buttons, a refusal keeps the text, and Esc leaves", async ({ game, page }) => {
  await openRegister(game);
  await page.keyboard.type("Ann");
  await page.keyboard.press("Shift+Tab");
  await game.frames(10);
  await expect(page.locator("canvas")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(game.field("Name")).toBeFocused();
  await game.enter("a\tnowhere\tsecret");
  await expect(game.field("Email")).toHaveAttribute("aria-invalid", "true");
  await expect(game.field("Email")).toBeFocused();
  await expect(game.field("Name")).toHaveValue("Anna");
  await page.keyboard.press("Escape");
  await game.says(HUB);
});

test("keys that are typed ahead, into a field and out of it, arrive in order", async ({ game }) => {
  await game.open();
  await game.click("Play a code");
  await game.enter("test", 7, 1);
  await game.says("1 is too low");
  await game.says("1 guess left");
});

test("Ctrl+V pastes with a Russian layout, into a text field and a number", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const browser = await context.newCDPSession(page);
  async function paste(text) {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    const key = { key: "м", code: "KeyV", windowsVirtualKeyCode: 86, modifiers: 2 };
    await page.keyboard.down("Control");
    for (const type of ["rawKeyDown", "keyUp"]) await browser.send("Input.dispatchKeyEvent", { type, ...key });
    await page.keyboard.up("Control");
  }
  await game.open();
  await game.click("Play a code");
  await expect(page.locator("input")).toBeFocused();
  await paste("test");
  await game.enter("");
  await game.says("3 guesses left");
  await paste("7");
  await game.enter("");
  await game.says("7 is too high");
});

test.describe(() => {
  test.use({ ...PHONE, viewport: { width: 375, height: 553 }, deviceScaleFactor: 1 });

  test("on a phone, Enter goes to the next field, which stays in view above the keyboard", async ({ game, page }) => {
    const LEFT_BY_KEYBOARD = 260;
    await game.open();
    await game.tap("Sign in", "Make a profile", "Add a password");
    await expect(game.button("q")).toHaveCount(0);
    await game.fill({ Name: "Zoë" });
    await game.enter("", "zoe@example.org");
    await expect(game.field("Password")).toBeFocused();
    await game.picture("register-375");
    await page.evaluate((height) => {
      Object.defineProperty(visualViewport, "height", { value: height });
      visualViewport.dispatchEvent(new Event("resize"));
    }, LEFT_BY_KEYBOARD);
    const isInView = (input, limit) => {
      const { x, right, top, bottom } = input.getBoundingClientRect();
      return right <= document.body.clientWidth && bottom <= limit && [top + 2, bottom - 2].every((y) => document.elementFromPoint(x + 20, y) === input);
    };
    await expect.poll(() => game.field("Password").evaluate(isInView, LEFT_BY_KEYBOARD)).toBe(true);
    await game.picture("register-keyboard");
    await game.enter("secret");
    await expect(game.button("Zoë")).toBeAttached();
  });

  test("a swipe or a wheel that starts on a field scrolls its card", async ({ game, page }) => {
    const top = async () => (await game.field("Email").boundingBox()).y;
    await game.open();
    await game.tap("Sign in", "Make a profile", "Add a password");
    await page.setViewportSize({ width: 375, height: 280 });
    const [[x], before] = [await game.centre("Register"), await top()];
    await game.swipeUp(x, before + 5);
    await expect.poll(top).toBeLessThan(before - 20);
    await game.frames(60);
    const swiped = await top();
    await game.field("Password").hover();
    await page.mouse.wheel(0, -200);
    await expect.poll(top).toBeGreaterThan(swiped + 20);
  });
});
