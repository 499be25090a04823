import { expect, test } from "./game.js";

// The service worker would serve the game that this test holds back.
test.use({ locale: "de-AT", serviceWorkers: "block" });

test("the browser's language, then Settings, then ?lang= choose what the page speaks", async ({ game, host, page }) => {
  const speaks = (tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);
  /** Opens the page without its game, which leaves the loading page's own words. */
  async function failsSaying(search, words, reload) {
    const other = await page.context().newPage();
    await other.route("**/*.wasm", (route) => route.abort());
    await other.goto(host.url + search);
    await expect(other.getByRole("alert")).toContainText(words);
    await expect(other.getByRole("button", { name: reload })).toBeVisible();
    await other.close();
  }

  await failsSaying("?lang=xx", "konnte nicht geladen werden", "Neu laden");
  await game.open();
  await game.says("Was möchtest du spielen?");
  await speaks("de");

  await game.button("Optionen").dispatchEvent("click");
  await game.button("Українська").dispatchEvent("click");
  await game.says("Параметри");
  await speaks("uk");
  await expect(page).toHaveTitle("Hunch: вгадай число");
  await failsSaying("", "Не вдалося завантажити", "Оновити");

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("?lang=en#classic/test");
  await game.winFirstMatch();
  await speaks("en");
  await game.click("Copy");
  // The link leaves the choice of language to whoever follows it.
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(`${host.url}#classic/test`);
});
