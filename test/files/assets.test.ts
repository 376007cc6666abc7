import { readFileSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import UPNG from "upng-js";
import { describe, expect, onTestFinished, test } from "vitest";
import { loadRules } from "../../src/cli/shared/load.ts";
import { watchFiles } from "../../src/cli/shared/watch.ts";
import { compileGame } from "../../src/core.ts";
import { readAsset } from "../../src/files/assets.ts";
import { inspectAssets } from "../../src/files/inspection.ts";
import { folderBeside } from "../../src/host/files.ts";
import { COUNTING } from "../server/games.ts";
import { eventually, host, visit } from "../server/harness.ts";
import { folderWith, tt } from "./folder.ts";

const svg = (inside = "") => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">${inside}</svg>`;
const PNG = Buffer.from(UPNG.encode([new Uint8Array(16).fill(200).buffer], 2, 2, 0));
const WEBP = Buffer.from("UklGRiIAAABXRUJQVlA4IBYAAAAwAQCdASoBAAEADsD+JaQAA3AAAAAA", "base64");
const FONT = readFileSync("games/art/duel/eczar.woff");

const RULES = "zones: { deck: {}, map: { grid: 2x2 } }\ncards: { card: { in: deck, list: [{ name: Mill }] } }\n";
/** Each way to name a file, on the third line of a game. */
const KEYS = {
  image: (path) => `zones: { deck: {} }\n\ncards: { card: { in: deck, list: [{ name: Mill, image: '${path}' }] } }\n`,
  art: (path) => `${RULES}look: { cards: { all: { art: '${path}' } } }\n`,
  picture: (path) => `${RULES}look: { cards: { all: { picture: '${path}' } } }\n`,
  box: (path) => `${RULES}look: { cards: { all: { boxes: [{ at: [0, 0, 9, 9], picture: '${path}' }] } } }\n`,
  back: (path) => `${RULES}look: { cards: { all: { back: '${path}' } } }\n`,
  font: (path) => `${RULES}look: { cards: { all: { font: '${path}' } } }\n`,
  board: (path) => `${RULES}look: { zones: { map: { picture: '${path}' } } }\n`,
  icon: (path) => `${RULES}look: { icons: { mill: '${path}' } }\n`,
};

async function problemsIn(folder) {
  try {
    const game = await loadRules(join(folder, "game.yaml"));
    return await inspectAssets(game.rules.files ?? [], game.folder);
  } catch (error) {
    return error.diagnostics;
  }
}

describe.each(Object.entries(KEYS))("a file named as %s", (_, game) => {
  test("is a warning at its place if it is missing", async () => {
    const folder = folderWith({ "game.yaml": game("art/mil.png"), "art/mill.png": PNG });
    const hint = 'Did you mean "art/mill.png"?';
    expect(await problemsIn(folder)).toMatchObject([{ severity: "warning", code: "missing-file", line: 3, hint }]);
  });

  test("cannot leave the game's folder", async () => {
    const root = folderWith({ "a.png": PNG, "game/game.yaml": "", "game-twin/a.png": PNG });
    symlinkSync(join(root, "a.png"), join(root, "game/link.png"));
    symlinkSync(join(root, "game-twin"), join(root, "game/twin"));
    const typed = [
      "../a.png",
      "art/../../a.png",
      "..\\a.png",
      join(root, "a.png"),
      "C:a.png",
      "\\\\host\\share\\a.png",
    ];
    for (const path of [...typed, "link.png", "twin/a.png"]) {
      writeFileSync(join(root, "game/game.yaml"), game(path));
      const refusal = { code: "outside-folder" };
      expect(await problemsIn(join(root, "game")), path).toMatchObject([{ ...refusal, severity: "error", line: 3 }]);
      const folder = folderBeside(join(root, "game/game.yaml"));
      await expect(readAsset(folder, { is: "picture", path })).rejects.toMatchObject(refusal);
    }
  });
});

test("a spreadsheet's picture is reported at its cell", async () => {
  const game = "zones: { deck: {} }\ncards: { card: { in: deck, file: cards.csv } }\n";
  const folder = folderWith({ "game.yaml": game, "cards.csv": "name,image\nMill,../a.png\n" });
  expect(await problemsIn(folder)).toMatchObject([{ code: "outside-folder", line: 2, column: 2 }]);
});

test.each([
  ["a PNG", "art", PNG, undefined],
  ["a WebP, whatever its name", "art", WEBP, undefined],
  [
    "an SVG after a long comment",
    "art",
    `\ufeff<?xml version="1.0"?>\r\n<!-- ${"x".repeat(5000)} -->${svg("<g />")}`,
    undefined,
  ],
  ["a font", "font", FONT, undefined],
  ["notes", "art", "my notes", "is not a picture"],
  ["an empty file", "art", "", "is not a picture"],
  ["a picture as a font", "font", PNG, "is not a font"],
  ["half a font", "font", FONT.subarray(0, 900), "damaged"],
  ["half a PNG", "art", PNG.subarray(0, 45), "cut short"],
  ["half a WebP", "art", WEBP.subarray(0, 36), "cut short"],
  ["half an SVG", "art", svg("<g><path/>").slice(0, -6), "never closed"],
  ["an SVG without its namespace", "art", "<svg></svg>", "does not say that it is an SVG"],
  ["an SVG with a linked picture", "art", svg('<image href="photo.png"/>'), 'links to "photo.png"'],
  ["too many pixels", "art", Buffer.from(PNG).fill(1, 17, 18).fill(1, 21, 22), "40 million pixels"],
])("the check opens %s", async (_, key, content, problem) => {
  const problems = await problemsIn(folderWith({ "game.yaml": KEYS[key]("a.png"), "a.png": content }));
  expect(problems.map(({ message }) => message)).toEqual(problem ? [expect.stringContaining(problem)] : []);
});

test("`tt check` refuses a huge file by its size, and says where it is named", () => {
  const folder = folderWith({ "game.yaml": KEYS.art("$name.png"), "Mill.png": PNG });
  truncateSync(join(folder, "Mill.png"), 2 ** 30);
  const { stdout, status } = tt(["check", "game.yaml", "--strict"], folder);
  expect([status, stdout]).toEqual([1, expect.stringMatching(/game\.yaml:3:/)]);
  expect(stdout).toContain('"Mill.png" is larger than the limit of 20 MB.');
});

test("the library for browsers takes pictures, needs none, and refuses one outside", async () => {
  for (const files of [{ "a.png": PNG }, {}])
    expect((await compileGame(KEYS.art("a.png"), { files })).seats).toHaveLength(2);
  await expect(compileGame(KEYS.art("../a.png"))).rejects.toMatchObject({ diagnostics: [{ code: "outside-folder" }] });
});

test("a server hands out what `look` names, lists no card's picture, and tells pages of a change", async () => {
  const look = "look: { cards: { all: { art: art/$name.svg, font: a.woff } } }\n";
  const folder = folderWith({
    "game.yaml": `${COUNTING}cards: { card: { list: [{ name: Traitor }] } }\n${look}`,
    ...{ "art/Traitor.svg": svg("<script>alert(1)</script>"), "art/Other.svg": svg(), "a.woff": FONT },
  });
  const server = await host(join(folder, "game.yaml"));
  const link = await server.open();
  const get = (path) => fetch(`${link}/image?path=${path}&edition=3`);
  const { headers } = await get("art/Traitor.svg");
  expect(headers.get("content-security-policy")).toMatch(/^default-src 'none'.*sandbox$/);
  expect(headers.get("x-content-type-options")).toBe("nosniff");
  expect((await get("a.woff")).headers.get("content-type")).toBe("font/woff");
  for (const path of ["art/Other.svg", "art/$name.svg", "art", "game.yaml"]) expect((await get(path)).status).toBe(404);

  const guest = await visit(link);
  expect(guest.received.join()).not.toContain("Traitor");
  const watched = [join(folder, "a.woff")];
  const stop = watchFiles(
    () => watched,
    () => server.directory.tell({ type: "repaint", path: join(folder, "game.yaml") }),
  );
  onTestFinished(stop);
  rmSync(watched[0]);
  symlinkSync(join(folderWith({ "b.woff": FONT }), "b.woff"), join(folder, "a.woff"));
  await eventually(() => guest.table.room.edition).toBe(1);
  expect((await get("a.woff")).status).toBe(404);
});

test.each([
  ["NFC", "NFD"],
  ["NFD", "NFC"],
])("a picture is found when its accent is typed as %s and stored as %s", async (typed, stored) => {
  const folder = folderWith({
    "game.yaml": KEYS.image("café.png".normalize(typed)),
    ["café.png".normalize(stored)]: PNG,
  });
  expect(await problemsIn(folder)).toEqual([]);
});
