import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { getDocumentProxy, getResolvedPDFJS } from "unpdf";
import { describe, expect, test } from "vitest";
import { componentsInPlay } from "../../src/cli/shared/pieces-in-play.ts";
import { compile } from "../../src/compiler/index.ts";
import { componentsOf } from "../../src/compiler/presentation/components.ts";
import { bundledGames, readGame } from "../../src/host/files.ts";
import { nodePress } from "../../src/host/press.ts";
import { printGame } from "../../src/print/index.ts";
import { folderWith, tt } from "../files/folder.ts";

const deck = (...rows) =>
  `name: Test\nzones:\n  deck: {}\ncards:\n  unit:\n    in: deck\n    list:\n${rows.map((row) => `      - { ${row} }\n`).join("")}`;

/** Each page as another program reads it. Positions are in points from the bottom left. */
async function readBack(bytes) {
  const { OPS } = await getResolvedPDFJS();
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const read = async (page) => {
    const { items } = await page.getTextContent();
    const texts = items
      .filter(({ str }) => str.trim())
      .map(({ str, width, height, transform }) => ({ str, width, size: height, x: transform[4], y: transform[5] }));
    const drawn = async (name) => {
      const { fnArray, argsArray } = await page.getOperatorList();
      return argsArray.filter((_, index) => fnArray[index] === OPS[name]);
    };
    return { size: page.view.slice(2).map(Math.round), texts, words: texts.map(({ str }) => str), drawn };
  };
  return Promise.all(Array.from({ length: pdf.numPages }, (_, index) => pdf.getPage(index + 1).then(read)));
}

async function print(text, options = {}) {
  const { rules, diagnostics } = compile({ file: "game.yaml", text, sheets: {} });
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  const printed = await printGame(componentsInPlay(rules), nodePress, { paper: "a4", pictures: new Map(), ...options });
  return { ...printed, sheets: await readBack(printed.pdf) };
}

const named = ({ texts }, word) => texts.filter(({ str }) => str === word);
const steps = (numbers) => {
  const sorted = [...new Set(numbers.map(Math.round))].sort((a, b) => a - b);
  return sorted.slice(1).map((number, index) => number - sorted[index]);
};

function png(width, height, filter = 0) {
  const chunk = (type, data) => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    bytes.writeUInt32BE(data.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const pixel = deflateSync(Buffer.from([filter, 255, 0, 0, 255]));
  const chunks = [chunk("IHDR", header), chunk("IDAT", pixel), chunk("IEND", Buffer.alloc(0))];
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), ...chunks]);
}

describe("cards", () => {
  test.each([
    ["a4", [595, 842]],
    ["letter", [612, 792]],
  ])("are poker size and nine to a sheet of %s, with cut marks", async (paper, size) => {
    const { sheets } = await print(deck("name: Mill, copies: 20, text: Grind"), { paper });
    expect(sheets.map((sheet) => [sheet.size, named(sheet, "Mill").length])).toEqual([
      [size, 9],
      [size, 9],
      [size, 2],
    ]);
    const titles = named(sheets[0], "Mill");
    expect(steps(titles.map(({ x }) => x))).toEqual([2.5 * 72, 2.5 * 72]);
    expect(steps(titles.map(({ y }) => y))).toEqual([3.5 * 72, 3.5 * 72]);

    // The last path is the marks: they reach past the cards on every side, and stay on the paper.
    const [left, top, right, bottom] = (await sheets[0].drawn("constructPath")).at(-1)[2];
    expect([right - left > 540, bottom - top > 756, left > 0, top > 0]).toEqual([true, true, true, true]);
  });

  test("have backs behind them once the sheet is turned, which tell only `back`", async () => {
    const rows = [
      "name: Mill, text: Grind, back: Spring",
      "name: Farm, text: Sow",
      "name: Well, text: Draw, color: red",
    ];
    const [front, back] = (await print(deck(...rows), { backs: true })).sheets;
    const middle = ({ x, width }) => x + width / 2;
    expect(middle(named(back, "Spring")[0])).toBeCloseTo(595.28 - middle(named(front, "Mill")[0]), 0);
    expect(back.words).toEqual(["Spring", "Test", "Test"]);
  });

  test("show their colour, cost and other fields", async () => {
    const [sheet] = (
      await print(deck('name: Mill, color: "#123456", cost: 7, hit_points: 3, rolls: 2-3, needs: [ore, ore, wool]'))
    ).sheets;
    expect(sheet.words).toContain("7");
    expect(sheet.words.join(" ").replace(/\s+/g, " ")).toMatch(/hit points 3 rolls 2, 3 needs 2 ore, wool/);
    expect((await sheet.drawn("setFillRGBColor")).flat()).toContain("#123456");
  });

  test("show the state that they start with, unless it is under `hide`", async () => {
    const [sheet] = (await print(`${deck("name: Mill, state: { wear: 4, secret: 9 }")}hide: [secret]\n`)).sheets;
    expect(sheet.words.join(" ")).toMatch(/^Mill M wear 4$/);
  });

  test("have a long field under their text, where it can be read", async () => {
    const [sheet] = (await print(deck(`name: Mill, text: Grind, flavour: ${"turning ".repeat(9)}`))).sheets;
    expect(sheet.texts.find(({ str }) => str.includes("turning")).size).toBe(named(sheet, "Grind")[0].size);
  });

  test("have the sizes of their look, each on sheets of its own", async () => {
    const look = 'look: { cards: { Mill: { size: 50x70mm, back: Wheel, foot: "*old* **$cost**{coin}" } } }\n';
    const { sheets } = await print(deck("name: Mill, copies: 6, cost: 4", "name: Farm, text: Sow") + look, {
      backs: true,
    });
    expect(sheets.map(({ words }) => words[0])).toEqual(["Mill", "Wheel", "Farm", "Test"]);
    expect(steps(named(sheets[0], "Mill").map(({ y }) => y))[0]).toBeCloseTo((70 / 25.4) * 72, -0.5);
    expect(sheets[0].words.join(" ")).toMatch(/^Mill M old ?4 /);
  });

  test("with a rank and a suit have as many pips, and two in the corners", async () => {
    for (const rank of [2, 7, 10]) {
      const [sheet] = (await print(deck(`name: c, suit: hearts, rank: ${rank}`))).sheets;
      expect(sheet.words.join("").match(/♥/g)).toHaveLength(rank + 2);
    }
  });
});

describe("text", () => {
  test("shrinks until all of it is inside its card", async () => {
    const long = Array.from({ length: 150 }, (_, n) => `word${n}`).join(" ");
    const { sheets, warnings } = await print(deck(`name: A, text: ${long}`, "name: B, text: word"));
    const lines = sheets[0].texts.filter(({ str }) => /word\d/.test(str));
    expect([lines.map(({ str }) => str).join(" "), warnings]).toEqual([long, []]);
    expect(lines[0].size).toBeLessThan(named(sheets[0], "word")[0].size);
    const [left, top] = [(595.28 - 540) / 2, (841.89 + 756) / 2];
    const isInside = ({ x, y, width }) => x > left && x + width < left + 180 && y < top && y > top - 252;
    expect(lines.filter((line) => !isInside(line))).toEqual([]);
  });

  test("that cannot fit gets a warning", async () => {
    const { warnings } = await print(deck(`name: A, text: ${"endless ".repeat(2000)}`));
    expect(warnings).toMatchObject([{ message: expect.stringContaining("cut short") }]);
  });

  test("keeps accents, other alphabets, suits and emoji, and warns of the rest", async () => {
    const { sheets, warnings } = await print(deck("name: Łódź Café, text: Ж λ ♠♥♦♣, symbol: 🦊", "name: 猫"));
    expect(sheets[0].words).toEqual(expect.arrayContaining(["Łódź Café", "Ж λ ♠♥♦♣", "🦊"]));
    expect(warnings).toMatchObject([{ message: expect.stringContaining("for 猫 (U+732B).") }]);
  });
});

describe("boards and pieces", () => {
  const board = (zone) => `name: Test\nzones:\n  board: ${zone}\n`;
  const spot = (sheet, name) => named(sheet, name)[0];

  test("a grid starts at the bottom left, and each row of hexagons lies half a cell further right", async () => {
    for (const [shape, shift] of [
      ["grid", 0],
      ["hex", 0.5],
    ]) {
      const [sheet] = (await print(board(`{ ${shape}: 3x3 }`))).sheets;
      const [a1, b1, a2] = ["a1", "b1", "a2"].map((name) => spot(sheet, name));
      expect(a2.y).toBeGreaterThan(a1.y);
      expect((a2.x - a1.x) / (b1.x - a1.x)).toBeCloseTo(shift, 1);
    }
  });

  test("a large board is spread over pages, and no cell is lost", async () => {
    const { sheets } = await print(board("{ grid: 19x19 }"));
    expect(sheets.length).toBeGreaterThan(1);
    expect(new Set(sheets.flatMap(({ words }) => words.filter((word) => /^[a-s]\d+$/.test(word)))).size).toBe(361);
  });

  test("a map keeps its places where the file puts them", async () => {
    const cells = "[{ name: Ash, at: [1, 1], links: [Elm] }, { name: Elm, at: [5, 3], room: 7 }]";
    const [sheet] = (await print(board(`{ cells: ${cells} }`))).sheets;
    expect(spot(sheet, "Elm").x).toBeGreaterThan(spot(sheet, "Ash").x);
    expect(spot(sheet, "Elm").y).toBeGreaterThan(spot(sheet, "Ash").y);
    expect(sheet.words.join()).toMatch(/room\s7/);
  });

  test("a tile names its edges clockwise from the top", async () => {
    const [sheet] = (await print(deck("name: Bend, edges: [city, road, field, river]"))).sheets;
    expect(spot(sheet, "city").y).toBeGreaterThan(spot(sheet, "field").y);
    expect(spot(sheet, "road").x).toBeGreaterThan(spot(sheet, "river").x);
  });

  test("pieces that look alike name the owners that they start with", async () => {
    const side = (owner, row) => `  ${owner}_pawn: { symbol: ♟, owner: ${owner}, in: board where row == ${row} }\n`;
    const text = `${board("{ grid: 3x3 }")}players: [white, black]\ncards:\n${side("white", 1)}${side("black", 3)}`;
    const [sheet] = (await print(text)).sheets;
    expect([named(sheet, "white").length, named(sheet, "black").length]).toEqual([3, 3]);
  });

  test("pieces that the rules create are printed for each player, enough to fill the board", async () => {
    const { sheets } = await print((await readGame("tic-tac-toe")).source.text);
    const marks = sheets[0].words.join("");
    expect(marks.match(/X/g).length).toBe(5);
    expect(marks.match(/O/g).length).toBe(5);
  });
});

test("every bundled game with something to print prints without a warning", async () => {
  for (const { name } of bundledGames()) {
    const { rules } = compile((await readGame(name)).source);
    const game = componentsOf(rules);
    const kinds = game.kinds.map((kind) => ({ ...kind, copies: { total: 1, byOwner: [1] } }));
    const printing = printGame({ ...game, kinds }, nodePress, { paper: "letter", pictures: new Map() });
    const outcome = await printing.then(({ warnings }) => warnings, String);
    // A game of dice and scores has nothing to cut out.
    expect(outcome, name).toEqual(typeof outcome === "string" ? expect.stringContaining("no cards, pieces") : []);
  }
});

test("tt check names the card whose text cannot fit, and no card whose text only shrinks", () => {
  const rows = [`name: Saga, text: ${"endless ".repeat(400)}`, `name: Tale, text: ${"little ".repeat(130)}`];
  const { stdout } = tt(["check", "game.yaml", "--json"], folderWith({ "game.yaml": deck(...rows) }));
  expect(JSON.parse(stdout).diagnostics).toMatchObject([
    { severity: "warning", line: 8, message: expect.stringMatching(/`Saga`.*does not fit/) },
  ]);
});

describe("tt print", () => {
  test("embeds pictures, and goes on without those that it cannot use", async () => {
    const rows = ["good", "cut", "garbled", "huge", "absent"].map((name) => `name: ${name}, image: art/${name}.png`);
    const art = {
      "art/good.png": png(1, 1),
      "art/garbled.png": png(1, 1, 99),
      "art/cut.png": png(1, 1).subarray(0, 40),
      "art/huge.png": png(1e5, 1e5),
    };
    const folder = folderWith({ "game.yaml": deck(...rows), ...art });
    const { status, stderr } = tt(["print", "game.yaml", "--out", "out/cards.pdf"], folder);
    expect([status, stderr.match(/\w+(?=\.png")/g).sort()]).toEqual([0, ["absent", "cut", "garbled", "huge"]]);
    const [sheet] = await readBack(readFileSync(join(folder, "out/cards.pdf")));
    expect(await sheet.drawn("paintImageXObject")).toHaveLength(1);
  });

  test("prints for the most players, cards made in set-up included", async () => {
    const rules =
      "players: 2-4\nsetup:\n  - create: Mill\n    in: players.hand\nflow:\n  - choose: n\n    from: 1..2\n  - win: active\n";
    const text = deck("name: Mill, copies: 6, text: Grind").replace("deck: {}", "deck: {}\n  hand: { per: player }");
    const folder = folderWith({ "game.yaml": text + rules });
    expect(tt(["print", "game.yaml"], folder).stdout).toContain("game.pdf: 10 cards for 4 players, on 2 A4 pages");
  });

  test("takes glyphs from a font of the designer's", () => {
    const font = createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf");
    const folder = folderWith({ "game.yaml": deck("name: 𝔄") });
    expect(tt(["print", "game.yaml"], folder).stderr).toContain("U+1D504");
    expect(tt(["print", "game.yaml", "--font", font], folder)).toMatchObject({ status: 0, stderr: "" });
    expect(tt(["print", "game.yaml", "--font", "game.yaml"], folder).status).toBe(2);
  });

  test("does not write over a file that is no PDF, and refuses what is too much", () => {
    const folder = folderWith({ "game.yaml": deck("name: Mill, copies: 20000") });
    expect(tt(["print", "game.yaml", "--out", "game.yaml"], folder).status).toBe(2);
    expect(tt(["print", "game.yaml"], folder)).toMatchObject({ status: 1, stderr: expect.stringContaining("limit") });
  });
});
