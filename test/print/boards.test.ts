import { describe, expect, test } from "vitest";
import { compile } from "../../src/compiler/index.ts";
import { bundledGames, readGame } from "../../src/host/files.ts";
import { nodePress } from "../../src/host/press.ts";
import { componentsInPlay } from "../../src/print/in-play.ts";
import { openJob, pagesOf } from "../../src/print/index.ts";
import { sourceOf } from "../compiler/harness.ts";
import { about, deck, exported, MM, named, pngOf, print, rendered, steps, testOnPaper } from "./harness.ts";

const board = (zone, look = "{}") => `name: Test\nzones:\n  board: ${zone}\nlook: { zones: { board: ${look} } }\n`;
const spot = (sheet, name) => named(sheet, name)[0];

describe("boards", () => {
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

  test("slots that lie beneath a zone's columns are no board of their own", async () => {
    const text = (look) =>
      `name: Test\nzones: { low: { slots: 2 }, high: { slots: 2 } }\nlook: { zones: { high: ${look} } }\n`;
    const ones = async (look) => (await print(text(look))).sheets.flatMap((sheet) => named(sheet, "2")).length;
    expect((await ones("{ stack: down }")) - (await ones("{ stack: down, over: low }"))).toBeGreaterThan(0);
  });

  test("pieces that the rules create get their spares, where a cell takes any number", async () => {
    const text = `players: 1
cards: { army: {} }
zones: { map: { cells: [Ash] } }
turn: [{ choose: goal, from: map }, { create: army, in: goal }]
end: [{ when: count(map.cards) == 3, winner: me }]
`;
    const [army] = componentsInPlay(compile(sourceOf(text)).rules).kinds;
    expect(army.copies.total).toBe(6);
  });

  test("a map keeps its places where the file puts them", async () => {
    const cells = "[{ name: Ash, at: [1, 1], links: [Elm] }, { name: Elm, at: [5, 3], room: 7 }]";
    const [sheet] = (await print(board(`{ cells: ${cells} }`))).sheets;
    expect(spot(sheet, "Elm").x).toBeGreaterThan(spot(sheet, "Ash").x);
    expect(spot(sheet, "Elm").y).toBeGreaterThan(spot(sheet, "Ash").y);
    expect(sheet.words.join(" ")).toMatch(/room\s+7/);
  });

  test("cells lie in the rows of the look, and say what it has them say", async () => {
    const look = "{ rows: [4..3, 1..2], cells: pays $toll }";
    const [sheet] = (await print(board("{ cells: [{ name: 1, toll: 9 }, 2, 3, 4] }", look))).sheets;
    const [one, two, four] = ["1", "2", "4"].map((name) => spot(sheet, name));
    expect([one.x < two.x, one.y === two.y, four.x === one.x, four.y > one.y]).toEqual([true, true, true, true]);
    expect(sheet.words.join(" ").replace(/\s+/g, " ")).toContain("pays 9");
    expect(sheet.words.join(" ")).not.toContain("toll");
  });

  test("one has its colour, and another its picture in the picture's proportions", async () => {
    const stained = (await exported(board("{ grid: 2x2 }", '{ style: points, color: "#dcb35c" }'), { to: "png" }))[
      "board.png"
    ];
    expect(stained.at(stained.width / 2, stained.height / 2)).toEqual(about(0xdc, 0xb3, 0x5c));
    const look = "{ picture: map.png, at: { Bay: [20, 50], Peak: [80, 50] } }";
    const map = pngOf(40, 10, (x) => (x < 20 ? [255, 0, 0] : [0, 0, 255]));
    const image = (await exported(board("{ cells: [Bay, Peak] }", look), { to: "png" }, { "map.png": map }))[
      "board.png"
    ];
    expect(image.width / image.height).toBeGreaterThan(3);
    expect([0.4, 0.6].map((share) => image.at(image.width * share, image.height / 2))).toEqual([
      about(255, 0, 0),
      about(0, 0, 255),
    ]);
  });

  test("cells are as large as the cards that are laid on them, though the game has tokens too", async () => {
    const cards = "cards:\n  Spy: { in: board, text: Hides. }\n  chip: { in: bag }\n";
    const text = `zones: { board: { grid: 2x2 }, bag: {} }\n${cards}`;
    const sheet = (await print(text)).sheets.at(-1);
    expect(
      [spot(sheet, "b1").x - spot(sheet, "a1").x, spot(sheet, "a2").y - spot(sheet, "a1").y].map(Math.round),
    ).toEqual([180, 252]);
  });

  test("the players' score sheets are one table", async () => {
    const { sheets } = await print("players: 3\nzones:\n  sheet: { per: player, cells: [Ones, Twos] }\n");
    expect(sheets.map(({ words }) => words.slice(1))).toEqual([["Ones", "Twos"]]);
  });
});

describe("a board larger than a sheet", () => {
  test("is spread over pages that say where they go, and no cell is lost", async () => {
    const { sheets } = await print(board("{ grid: 20x20 }"));
    expect(sheets.map(({ words }) => /row (\d).*column (\d)/.exec(words.join(" ")).slice(1).join())).toEqual([
      "1,1",
      "1,2",
      "2,1",
      "2,2",
    ]);
    expect(new Set(sheets.flatMap(({ words }) => words.filter((word) => /^[a-t]\d+$/.test(word)))).size).toBe(400);
    expect(
      Math.min(...steps(sheets[0].texts.filter(({ str }) => /^[a-t]20$/.test(str)).map(({ x }) => x))),
    ).toBeGreaterThan(14 * MM - 1);
  });

  testOnPaper("repeats 10 mm at each join, with targets that meet", async () => {
    // At 254 dots an inch, a millimetre is ten pixels. The printer's margin is 6.35 mm.
    const { pdf } = await print(board("{ grid: 20x10 }"), { paper: "letter" });
    const [left, right] = [1, 2].map((page) => rendered(pdf, page, 254));
    const shift = left.width - 2 * 63.5 - 100;
    let [same, all, dark] = [0, 0, 0];
    for (let y = 150; y < left.height - 70; y += 3)
      for (let x = 66; x < 160; x++) {
        const [over, under] = [right.at(x, y), left.at(x + shift, y)];
        all++;
        if (Math.abs(over[0] - under[0]) < 60) same++;
        if (over[0] < 45 && under[0] < 45) dark++;
      }
    expect([same / all > 0.97, dark > 20]).toEqual([true, true]);
  });

  test("has no part on the back of another", async () => {
    const { sheets } = await print(board("{ grid: 20x20 }"), { backs: "duplex" });
    expect(sheets.map(({ words }) => words.length > 0)).toEqual([true, false, true, false, true, false, true, false]);
  });
});

describe("pieces", () => {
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

  test("a piece that is named for a kind of land has its owner's colour", async () => {
    const text =
      "players: [red, blue]\ncards:\n  piece: { in: supply, list: [road, city] }\nzones:\n  supply: { per: player }\n  board: { grid: 2x2 }\n";
    const files = await exported(text, { to: "png" });
    const [red, blue] = ["road (red).png", "city (blue).png"].map((name) => files[name].at(files[name].width / 2, 15));
    expect([red[0] > 2 * red[2], blue[2] > 2 * blue[0]]).toEqual([true, true]);
  });

  test("a tile with six edges is a hexagon, with its first edge at the top right", async () => {
    const game = deck("name: Bend, edges: [red, blue, blue, blue, blue, blue]").replace(
      "{}",
      "{}\n  land: { hex: 1x1 }",
    );
    const tile = (await exported(game, { to: "png" }))["Bend.png"];
    expect([tile.width, tile.height, tile.at(3, 3)[3]]).toEqual([472, 546, 0]);
    const [first, last] = [0.68, 0.32].map((share) => tile.at(tile.width * share, tile.height * 0.22));
    expect([first[0] > first[2], last[0] < last[2]]).toEqual([true, true]);
  });
});

test("the rules have their paragraphs in order, on as many pages as they need", async () => {
  const paragraphs = Array.from({ length: 40 }, (_, at) => `Rule ${at} is ${"rather long and ".repeat(9)}ends here.`);
  const { sheets, warnings } = await print(
    `${deck("name: Mill")}players: 2-4\nrules: ${JSON.stringify(paragraphs.join("\n\n"))}\n`,
  );
  expect([sheets.length > 2, warnings]).toEqual([true, []]);
  expect(
    sheets
      .slice(1)
      .flatMap(({ words }) => words)
      .join(" "),
  ).toBe(`Test 2 to 4 players ${paragraphs.join(" ")}`);
});

test.each(bundledGames().map(({ name }) => name))(
  "%s is drawn without a warning, with bleed and backs",
  async (name) => {
    const { source, folder } = await readGame(name);
    const options = { paper: "letter", bleed: 9, safe: 9, backs: "duplex" };
    const job = await openJob({ rules: compile(source).rules, folder }, nodePress, options);
    const marks = pagesOf(job, job.items, options).flatMap((page) => page.draw());
    expect([marks.length > 0, JSON.stringify(marks).includes("NaN"), job.warnings()]).toEqual([true, false, []]);
  },
);
