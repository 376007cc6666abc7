import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { folderWith } from "../files/folder.ts";
import { describeWith } from "../programs.ts";

const PART = `zones:
  pack: {}
cards:
  gear: { in: pack, list: [{ name: Rope, weight: 1 }] }
`;
// The emoji takes two of the protocol's units, and four of Neovim's.
const GAME = `include: part.yaml
players: 2
values:
  height: { per: player }
turn:
  - heigth += 1
  - say: "🎒 The pack holds $(count(pack where weight > 0))."
end:
  - { when: height > 5, winner: me }
`;

describeWith("nvim", "apt-get install neovim", "tt lsp", (neovim) => {
  test("Neovim gets errors, remedies, completion, help, definitions, references and a rename, across two files", () => {
    const cwd = folderWith({ "game.yaml": GAME, "part.yaml": PART });
    const env = {
      ...process.env,
      NODE: process.execPath,
      TT: resolve("dist/tt.js"),
      XDG_CACHE_HOME: cwd,
      XDG_STATE_HOME: cwd,
    };
    const words = ["--headless", "--clean", "-n", "-S", resolve("test/studio/neovim.lua")];
    const seen = JSON.parse(execFileSync(neovim, words, { cwd, env, timeout: 100_000, stdio: "pipe" }));

    expect(seen.failure).toBeUndefined();
    expect(seen).toMatchObject({
      error: { lnum: 5, col: 4, end_col: 10, message: expect.stringContaining("`height`") },
      completions: expect.arrayContaining(["weight", "height"]),
      hover: expect.stringMatching(/count/),
      definition: { uri: `${pathToFileURL(join(cwd, "part.yaml"))}`, range: { start: { line: 1, character: 2 } } },
      references: 3,
      clash: expect.stringContaining("line 4"),
    });
    expect(readFileSync(join(cwd, "game.yaml"), "utf8")).toBe(
      GAME.replace("heigth", "height").replace("(pack", "(sack"),
    );
    expect(readFileSync(join(cwd, "part.yaml"), "utf8")).toBe(PART.replaceAll("pack", "sack"));
  });
});
