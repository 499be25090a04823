// The desktop program, which makes class games and results far sooner than a page can.

import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PROGRAM = process.env.HUNCH_PROGRAM ?? join(process.env.CARGO_TARGET_DIR ?? "../../target", "debug/hunch");
const folder = () => mkdtempSync(join(tmpdir(), "hunch-"));

export const desktop = (words, input) => execFileSync(PROGRAM, words, { input, encoding: "utf8", env: { ...process.env, HUNCH_DATA_DIR: folder() } });

/** The results of so many pupils, P0 and on, who each play a new game. */
export function resultsOf(count, matches = 1) {
  const code = desktop(["class", "new", "classic", "--matches", String(matches)]).trim();
  const play = (_, number) => desktop(["class", "play", code, "--name", `P${number}`, "--console"], "1\n1\n1\n".repeat(matches)).match(/Result: (.*)\n$/)[1];
  return { code, links: Array.from({ length: count }, play) };
}
