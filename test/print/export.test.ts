import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FileNames } from "../../src/print/export/file-names.ts";
import { folderWith, tt } from "../files/folder.ts";
import { about, deck, exported, pixelsOf, pngOf } from "./harness.ts";

describe("--to png", () => {
  test("writes each kind once at 300 dots an inch, and each different back", async () => {
    const files = await exported(deck("name: Mill, copies: 3, text: a", "name: Farm, back: Spring", "name: back"), {
      to: "png",
    });
    expect(files["contents.json"].map(({ face, back, copies }) => [face, back, copies])).toEqual([
      ["Mill.png", "back-2.png", 3],
      ["Farm.png", "back-Spring.png", 1],
      ["back.png", "back-2.png", 1],
    ]);
    const images = Object.values(files).filter(({ width }) => width);
    expect(images.map(({ width, height, perMetre }) => [width, height, perMetre])).toEqual(
      Array(5).fill([750, 1050, 11811]),
    );
  });

  test("with bleed is 825 by 1125, and the picture reaches its corners", () => {
    const art = pngOf(50, 70, (x) => (x < 10 ? [255, 0, 0] : [0, 0, 255]));
    const folder = folderWith({
      "game.yaml": `${deck("name: Mill")}look: { cards: { all: { picture: art.png } } }`,
      "art.png": art,
    });
    expect(tt(["export", "game.yaml", "--to", "png", "--out", "a/b", "--bleed"], folder)).toMatchObject({
      status: 0,
      stderr: "",
    });
    const { width, height, at, data } = pixelsOf(readFileSync(join(folder, "a/b/Mill.png")));
    expect([width, height, at(0, 0), at(824, 1124)]).toEqual([825, 1125, about(255, 0, 0, 255), about(0, 0, 255, 255)]);
    // The red fifth of the card ends where it did, and no paper shows at a seam.
    expect([at(37.5 + 140, 500), at(37.5 + 160, 500)]).toEqual([about(255, 0, 0), about(0, 0, 255)]);
    expect(data.reduce((most, channel, index) => (index % 4 === 1 ? Math.max(most, channel) : most), 0)).toBeLessThan(
      20,
    );
  });

  test("no name leads out of the folder or takes another's file, and a link there is not followed", () => {
    const names = [
      "../../up",
      "/abs",
      "a/b",
      "a_b",
      "A_B",
      "a\\\\b",
      "CON",
      "..",
      "é",
      "e\\u0301",
      "猫".repeat(90),
      "Mill",
    ];
    const cards = `${deck(...names.map((name) => `name: "${name}"`))}look: { cards: { all: { size: 20x20mm } } }`;
    const folder = folderWith({ "game.yaml": cards, "kept.txt": "kept", "deep/out/other.txt": "" });
    symlinkSync(join(folder, "kept.txt"), join(folder, "deep/out/Mill.png"));
    expect(tt(["export", "game.yaml", "--to", "png", "--out", "deep/out"], folder).status).toBe(0);
    const images = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".png"));
    expect(images.filter((path) => !/^deep.out.[^./][^/\\]*$/.test(path))).toEqual([]);
    expect(new Set(images.map((path) => path.normalize().toLowerCase())).size).toBe(names.length + 1);
    expect(readFileSync(join(folder, "kept.txt"), "utf8")).toBe("kept");
  });

  test("any names give files that Windows, macOS and Linux all take, and tell apart", () => {
    const name = fc.oneof(
      fc.constantFrom("nul", "COM1.x", "ß", "SS", "a", "a-2", "A", ". ."),
      fc.string({ unit: "binary", maxLength: 300, size: "max" }),
    );
    const property = fc.property(fc.array(name), (wanted) => {
      const names = new FileNames();
      const files = wanted.map((each) => names.claim(each, ".png"));
      expect(new Set(files.map((file) => file.normalize().toUpperCase())).size).toBe(files.length);
      for (const file of files) {
        expect(file).not.toMatch(/[<>:"/\\|?*\p{Cc}]|^\.|^(con|prn|aux|nul|com\d|lpt\d)\./iu);
        expect(Buffer.byteLength(file)).toBeLessThanOrEqual(255);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test("never replaces the game's own art", () => {
    const art = pngOf(1, 1, () => [1, 2, 3]);
    const folder = folderWith({ "game.yaml": deck("name: Mill, image: art/Mill.png"), "art/Mill.png": art });
    const { status, stderr } = tt(["export", "game.yaml", "--to", "png", "--out", "art"], folder);
    expect([status, stderr, readFileSync(join(folder, "art/Mill.png"))]).toEqual([
      2,
      expect.stringContaining("Mill.png"),
      art,
    ]);
  });
});

describe("--to tts", () => {
  /** What the program would show of a card: its id is 100 times its sheet's key, plus its slot row by row from 0. */
  function shown(files, { CardID, CustomDeck }, side = "FaceURL") {
    const sheet = CustomDeck[Math.floor(CardID / 100)];
    const { width, height, at } = files[sheet[side]];
    const [columns, rows, slot] =
      side === "FaceURL" || sheet.UniqueBack ? [sheet.NumWidth, sheet.NumHeight, CardID % 100] : [1, 1, 0];
    expect([
      width % columns,
      height % rows,
      columns <= 10,
      rows <= 7,
      Math.max(width, height) <= 4096,
      sheet.BackIsHidden,
    ]).toEqual([0, 0, true, true, true, true]);
    return at((((slot % columns) + 0.5) * width) / columns, ((Math.floor(slot / columns) + 0.5) * height) / rows);
  }
  const colorOf = (n) => [(n % 8) * 32, Math.floor(n / 8) * 24, 99];
  const hex = (n) => `"#${Buffer.from(colorOf(n)).toString("hex")}"`;
  /** Each card is a small patch of its own colour. */
  const PATCHES = "look: { cards: { all: { size: 20x20mm, boxes: [{ at: [0, 0, 100, 100], fill: $color }] } } }";

  test("a deck of 75 kinds spans sheets, and each copy has its name and its face", async () => {
    const rows = Array.from({ length: 75 }, (_, n) => `name: Card ${n}, color: ${hex(n)}, copies: ${1 + (n % 2)}`);
    const files = await exported(deck(...rows) + PATCHES, { to: "tts" });
    const [{ Name, DeckIDs, CustomDeck, ContainedObjects }, ...others] = files["test.json"].ObjectStates;
    expect([Name, others, Object.keys(CustomDeck), DeckIDs.length]).toEqual(["DeckCustom", [], ["1", "2"], 112]);
    expect(ContainedObjects.map(({ CardID }) => CardID)).toEqual(DeckIDs);
    for (const { Nickname, CardID } of ContainedObjects)
      expect(shown(files, { CardID, CustomDeck })).toEqual(about(...colorOf(Number(Nickname.slice(5)))));
  });

  test.each([3, 20])("%i different backs stay with their cards", async (count) => {
    const art = Object.fromEntries(
      Array.from({ length: count }, (_, n) => [`${n}.png`, pngOf(1, 1, () => colorOf(n))]),
    );
    const looks = Object.keys(art).map((path, n) => `C${n}: { back: ${path} }`);
    const game = `${deck(...looks.map((_, n) => `name: C${n}`))}look: { cards: { all: { size: 20x20mm }, ${looks.join(", ")} } }`;
    const files = await exported(game, { to: "tts" }, art);
    const cards = files["test.json"].ObjectStates[0].ContainedObjects;
    expect(cards.map((card) => shown(files, card, "BackURL"))).toEqual(
      cards.map(({ Nickname }) => about(...colorOf(Number(Nickname.slice(1))))),
    );
    expect(cards).toHaveLength(count);
  });

  test("seventy poker cards fill one sheet of at most 4,096 pixels", async () => {
    const files = await exported(deck(...Array.from({ length: 70 }, (_, n) => `name: C${n}`)), { to: "tts" });
    expect(files["test-faces-1-10x7.png"]).toMatchObject({ width: 4090, height: 4011 });
  });

  test("each zone has its deck, and boards, tokens and dice come too, none on another", () => {
    const game = `name: Café Rush
players: 2
zones: { deck: {}, hand: { per: player }, cup: {}, map: { grid: 2x2 } }
cards:
  Mill: { in: deck, copies: 2, text: "**Grind** it." }
  Start: { in: hand, text: Begin. }
  chip: { in: map }
  die: { in: cup, faces: 1..6 }
`;
    const folder = folderWith({ "game.yaml": game });
    const saved = (...flags) => {
      expect(tt(["export", "game.yaml", "--to", "tts", "--out", "my out", ...flags], folder)).toMatchObject({
        status: 0,
        stderr: "",
      });
      return readFileSync(join(folder, "my out/cafe-rush.json"), "utf8");
    };
    const local = saved();
    const objects = JSON.parse(local).ObjectStates;
    expect(objects.map(({ Name, Nickname, ContainedObjects }) => [Name, Nickname, ContainedObjects?.length])).toEqual([
      ["Custom_Tile", "map", undefined],
      ["DeckCustom", "deck", 2],
      ["Card", "Start", undefined],
      ["Card", "Start", undefined],
      ["Bag", "chip", 4],
      ["Die_6", "die", undefined],
    ]);
    expect(objects[1].ContainedObjects[0].Description).toBe("Grind it.");
    expect(new Set(objects.map(({ Transform: { posX, posZ } }) => [posX, posZ].join())).size).toBe(objects.length);

    const images = readdirSync(join(folder, "my out")).filter((name) => name.endsWith(".png"));
    const urlsIn = (json) => [...new Set(json.match(/(?<=URL": ")[^"]+/g))].sort();
    expect(urlsIn(local)).toEqual(images.map((name) => pathToFileURL(join(folder, "my out", name)).href));
    expect(urlsIn(saved("--url", "https://example.com/x"))).toEqual(
      images.map((name) => `https://example.com/x/${name}`),
    );
  });
});
