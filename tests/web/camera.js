// Reads a QR code as another player's phone would.

import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "./game.js";

/** What a camera would read of the QR code on the screen. */
export async function scan(game) {
  const path = join(mkdtempSync(join(tmpdir(), "hunch-")), "screen.png");
  const read = async () => {
    await game.page.screenshot({ path });
    return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", path], { encoding: "utf8" }).trim();
  };
  let text;
  await expect(async () => void (text = await read())).toPass({ timeout: 60_000 });
  return text;
}
