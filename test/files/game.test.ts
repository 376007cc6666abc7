import { symlinkSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { bundledGames, readGame } from "../../src/host/files.ts";
import { folderWith } from "./folder.ts";

const TEXT = "name: Café’s €5 game\nzones:\n  deck: {}\n";
const CARDS = "name\nMill\n";
const naming = (key, path) => `cards:\n  place:\n    ${key}: '${path}'\n`;
const firstFault = (file) =>
  readGame(file).then(
    () => undefined,
    ({ diagnostics }) => diagnostics[0],
  );

test.each([
  ["a byte-order mark", `\ufeff${TEXT}`],
  ["UTF-16", Buffer.from(`\ufeff${TEXT.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["Windows-1252", iconv.encode(TEXT, "windows-1252")],
  ["CR line ends", TEXT.replaceAll("\n", "\r")],
])("a game file may have %s", async (_, content) => {
  const { source } = await readGame(join(folderWith({ "game.yaml": content }), "game.yaml"));
  expect(source.text).toBe(TEXT);
});

test("a game pasted with its Markdown fence keeps its line numbers", async () => {
  const { source } = await readGame(join(folderWith({ "game.YAML": `\`\`\`yaml\n${TEXT}\`\`\`` }), "game.YAML"));
  expect(source.text).toBe(`\n${TEXT}`);
});

test("a game is found without its ending, and a bundled one by its name", async () => {
  expect((await readGame(join(folderWith({ "game.yaml": TEXT }), "game"))).source.text).toBe(TEXT);
  const [{ name, path }] = bundledGames();
  expect((await readGame(name)).paths[0]).toBe(path);
});

test("a missing game gets a suggestion, from its folder or else the bundled games", async () => {
  const folder = folderWith({ "castles.yaml": TEXT });
  expect((await firstFault(join(folder, "castels.yaml"))).hint).toContain("castles.yaml");
  expect((await firstFault("tic-tac-to")).hint).toContain('"tic-tac-toe"');
});

test("what is no game file is refused", async () => {
  const folder = folderWith({ "cards.csv": CARDS, "game.docx": "PK\x03\x04\0\0", "big.yaml": "#".repeat(5 * 2 ** 20) });
  expect((await firstFault(folder)).message).toContain("a folder");
  expect((await firstFault(join(folder, "cards.csv"))).code).toBe("not-a-game");
  const saved = join(folderWith({ evening: '{"save":1,"revision":2}\n{"seat":1,"move":"pass"}\n' }), "evening");
  expect(await firstFault(saved)).toMatchObject({ code: "not-a-game", hint: expect.stringContaining("--resume") });
  expect((await firstFault(join(folder, "game.docx"))).code).toBe("not-text");
  expect((await firstFault(join(folder, "big.yaml"))).code).toBe("limit");
  if (process.platform !== "win32") expect((await firstFault("/dev/null")).message).toContain("a device");
});

describe("`file` cannot leave the game's folder", () => {
  test.each([
    "../secret.csv",
    "art/../../secret.csv",
    "..\\secret.csv",
    "ROOT/secret.csv",
    "C:\\cards\\secret.csv",
    "C:secret.csv",
    "\\\\server\\share\\secret.csv",
    "link.csv",
    "linked/secret.csv",
    "twin/secret.csv",
  ])("by %s", async (path) => {
    const outer = folderWith({ "secret.csv": CARDS, "game-twin/secret.csv": CARDS });
    const root = folderWith({
      "secret.csv": CARDS,
      "game-twin/secret.csv": CARDS,
      "game/game.yaml": naming("file", path.replace("ROOT", outer)),
    });
    symlinkSync(join(root, "secret.csv"), join(root, "game/link.csv"));
    symlinkSync(outer, join(root, "game/linked"));
    symlinkSync(join(root, "game-twin"), join(root, "game/twin"));
    expect(await firstFault(join(root, "game/game.yaml"))).toMatchObject({ code: "outside-folder", line: 3 });
  });
});

test("a Windows path inside the folder works, and the spreadsheet is among the paths to watch", async () => {
  const folder = folderWith({ "game.yaml": naming("file", "data\\cards.csv"), "data/cards.csv": CARDS });
  const { paths } = await readGame(join(folder, "game.yaml"));
  expect(paths).toEqual([join(folder, "game.yaml"), join(folder, "data", "cards.csv")]);
});

test("a missing spreadsheet is an error", async () => {
  const folder = folderWith({ "a.yaml": naming("file", "crads.csv"), "cards.csv": CARDS });
  expect(await firstFault(join(folder, "a.yaml"))).toMatchObject({ line: 3, hint: 'Did you mean "cards.csv"?' });
});
