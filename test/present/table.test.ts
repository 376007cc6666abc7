import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compile } from "../../src/compiler/index.ts";
import { readGame } from "../../src/host/files.ts";
import { planOf } from "../../src/present/board.ts";
import { heapsOf, isMixed, stacksOf } from "../../src/present/heaps.ts";
import { arrangementOf, linesOf } from "../../src/present/layout.ts";
import { plainText } from "../../src/present/runs.ts";
import { sceneOf } from "../../src/present/scene.ts";
import { lookOf } from "../../src/present/values.ts";
import { Game } from "../../src/runtime/index.ts";
import { diagnose, lineOf, said, sourceOf } from "../compiler/harness.ts";

/** A seat's first scene, with the presentation as it arrives over the wire. */
function sceneFrom(source, seat = 1, settings = {}) {
  const { rules, diagnostics } = compile(source, settings);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  const game = new Game(rules);
  return sceneOf({ game: JSON.parse(JSON.stringify(game.info)), view: game.start({ seed: 1 }).view(seat) });
}

const sceneFor = (text) => sceneFrom(sourceOf(text));
const lookFor = (name) => readFileSync(`test/looks/${name}.yaml`, "utf8");

async function draft(name) {
  const { source } = await readGame(`test/drafts/${name}.yaml`);
  return { ...source, text: source.text + lookFor(name) };
}

const GAME = `players: 2
options: { goal: 12 }
values:
  coins: { per: player, start: 3 }
  dealer: none
  weather: sunny
  secret: 0
hide: [secret, code]
cards:
  card:
    in: shop
    list:
      - { name: Tea, cost: 10, kind: leaf, code: 1 }
      - { name: Salt, cost: 9, kind: rock, code: 2 }
      - { name: Mint, cost: 2, kind: leaf, code: 3 }
zones:
  shop: {}
  deck: { see: nobody }
  stall: { per: player }
  path: { track: 6 }
  field: { grid: 2x3 }
setup:
  - dealer = last(players)
turn:
  - ask: Done?
    then: [win: me]
look:
`;
const withLook = (look) => sceneFor(`${GAME}  ${look}`);
const areaOf = ({ areas }, zone) => areas.find(({ info }) => info.name === zone);
const names = (heaps) => heaps.map(({ thing }) => thing.name);

describe("a layout", () => {
  test("spans what is repeated, stretches a short row, and leaves the rest over", () => {
    const scene = withLook("table: [[shop, ., path], [weather, deck, path], [stall]]");
    const { blocks, areas, stats } = arrangementOf(scene, scene.shared);
    expect(blocks.map(({ name, row, column, rows, columns }) => [name, row, column, rows, columns])).toEqual([
      ["shop", 0, 0, 1, 1],
      ["path", 0, 2, 2, 1],
      ["weather", 1, 0, 1, 1],
      ["deck", 1, 1, 1, 1],
      ["stall", 2, 0, 1, 3],
    ]);
    expect([...areas.map(({ place }) => place), ...stats.map(({ name }) => name)]).toEqual(["field", "dealer"]);
    const lines = linesOf(blocks).map((line) => line.map(({ name }) => name).join(" "));
    expect(lines).toEqual(["shop", "weather deck", "path", "stall"]);
  });

  test("takes a player's zone into the middle, with the viewer's last", () => {
    const scene = withLook("table: [stall]");
    expect(arrangementOf(scene, scene.shared).blocks[0].areas.map(({ place }) => place)).toEqual([
      "stall:2",
      "stall:1",
    ]);
    expect(scene.players.flatMap((player) => arrangementOf(scene, player).areas)).toEqual([]);
  });
});

describe("a zone", () => {
  test("is sorted by numbers as numbers, and stacked by a field", () => {
    const scene = withLook("zones: { shop: { order: cost, by: kind } }");
    const shop = areaOf(scene, "shop");
    const heaps = heapsOf(scene.game, shop);
    expect(names(heaps)).toEqual(["Mint", "Salt", "Tea"]);
    expect(stacksOf(shop, heaps).map(names)).toEqual([["Mint", "Tea"], ["Salt"]]);
  });

  test("that is sorted by name lists no card in the presentation", () => {
    expect(JSON.stringify(withLook("zones: { deck: { order: name } }").game)).not.toMatch(/Tea|Salt|Mint/);
  });

  test("that is a pile of unlike cards is not so many copies", () => {
    const pileOf = (list) => {
      const scene = sceneFor(
        `zones:\n  past: { layout: pile }\ncards:\n  card: { in: past, copies: 4, list: ${list} }`,
      );
      return heapsOf(scene.game, areaOf(scene, "past")).map((heap) => [heap.count, isMixed(heap)]);
    };
    expect([pileOf("[Rain, Drought]"), pileOf("[Drought]")]).toEqual([[[8, true]], [[4, false]]]);
  });
});

describe("a board", () => {
  const placings = (scene, zone) => {
    const area = areaOf(scene, zone);
    const { placings } = planOf(area, 12);
    return Object.fromEntries(
      placings.map(({ index, x, y, grows }) => [area.cells[index].name, [x, y, grows].join(" ").trim()]),
    );
  };

  test("has rows with gaps and ranges in either direction, on which stacks grow inward", () => {
    const scene = withLook("zones: { path: { rows: [4 . 5..6, 3..2], stack: inward } }");
    expect(placings(scene, "path")).toEqual({
      ...{ 4: "0.5 0.5 down", 5: "2.5 0.5 down", 6: "3.5 0.5 down" },
      ...{ 3: "1.5 1.5 up", 2: "2.5 1.5 up" },
    });
  });

  test("has centred columns from the bottom, each with its label on top", () => {
    const scene = withLook("zones: { field: { columns: [a1, b1..b3], labels: 7..8 } }");
    expect(placings(scene, "field")).toEqual({ a1: "0.5 1.5", b1: "1.5 2.5", b2: "1.5 1.5", b3: "1.5 0.5" });
    expect(planOf(areaOf(scene, "field"), 12).labels).toEqual([
      { text: "7", x: 0.5, y: 1.5 },
      { text: "8", x: 1.5, y: 0.5 },
    ]);
  });

  test("has positions in per cent, and warns of a cell without one", () => {
    const text = `${GAME}  zones: { path: { at: { 1: [10, 20], 2: [90, 50, 30] } } }`;
    const { width, height, placings } = planOf(areaOf(sceneFor(text), "path"), 12);
    const shares = placings.map(({ x, y }) => [x / width, y / height].map((share) => Math.round(share * 100)));
    expect(shares).toEqual([
      [10, 20],
      [90, 50],
    ]);
    expect(placings[1].size / width).toBeCloseTo(0.3);
    expect(diagnose(text).map(said).join()).toContain("no position to `3`, `4`, `5` or `6`. Add `3: [50, 50]`");
  });

  test.each([
    ["CAMP", "COIN"],
    ["camp", "coin"],
  ])("writes out %s and %s, which begin alike", (one, other) => {
    const cards = `cards:\n  word: { list: [{ name: ${one}, in: a1 }, { name: ${other}, in: b1 }] }`;
    const { cells } = areaOf(sceneFor(`${cards}\nzones:\n  table: { grid: 2x1 }`), "table");
    expect(cells.map(({ says }) => plainText(says))).toEqual([one, other]);
  });

  test("shows a board that lies over it only to the seats that see that one", async () => {
    const source = await draft("codenames");
    const marksAt = (seat) => areaOf(sceneFrom(source, seat), "table").cells.flatMap(({ marks }) => marks);
    expect(marksAt(1).filter(({ name }) => name === "Red")).toHaveLength(9);
    expect([marksAt(3), marksAt(0)]).toEqual([[], []]);
  });

  test("counts each player's pieces where they change hands, and not where they are captured", async () => {
    const counts = async (name, edit = (text) => text.replace(", count: true", "")) => {
      const { source } = await readGame(name);
      return sceneFrom({ ...source, text: edit(source.text) }).players.map(({ stats }) =>
        stats.map(({ value }) => value),
      );
    };
    expect(await counts("draughts", (text) => text)).toEqual([[12], [12]]);
    expect(await counts("reversi")).toEqual([[2], [2]]);
    expect(await counts("draughts")).toEqual([[], []]);
  });
});

describe("values, names and colours", () => {
  const labels = ({ stats }) => stats.map(({ label, text }) => `${label} ${text}`.trim());

  test("a badge goes to its player, an option can be shown, and a value can be left off", () => {
    const scene = withLook(`names: { dealer: Deals, goal: Play to }
  values: { dealer: { as: badge }, weather: { show: false }, goal: { show: true } }`);
    expect([scene.shared, ...scene.players].map(labels)).toEqual([["Play to 12"], ["coins 3"], ["Deals", "coins 3"]]);
  });

  test("a track has a lane for each player, and is as long as an option says", () => {
    const scene = sceneFrom(sourceOf(`${GAME}  values: { coins: { as: track, of: goal } }`), 1, { set: { goal: 20 } });
    const [{ length, lanes }] = arrangementOf(scene, scene.shared).tracks;
    expect([length, ...lanes.map(({ value }) => value)]).toEqual([20, 3, 3]);
  });

  test("counters that nobody could count are a number", () => {
    const { game } = withLook("values: { coins: { as: counters } }");
    expect([3, 31, -1].map((value) => lookOf(game, { name: "coins", value }).as)).toEqual([
      "counters",
      "number",
      "number",
    ]);
  });

  test("pieces carry a sign unless lightness tells two seats apart", () => {
    const signs = (seats) => withLook(`colors: { seats: ${seats} }`).players.map(({ sign }) => sign);
    expect(signs("[black, white]")).toEqual([undefined, undefined]);
    expect(new Set(signs("[red, green]").filter(Boolean)).size).toBe(2);
  });
});

test.each([
  ["zones: { shpo: { show: false } }", "There is no zone `shpo`. Did you mean `shop`?"],
  ["zones: { shop: { order: cots } }", "Did you mean `cost`?"],
  ["zones: { shop: { order: code } }", "Players never see `code`. Take it out of `hide`"],
  ["zones: { shop: { style: points } }", "`style` is for a zone with cells"],
  ["zones: { shop: { room: 1000 } }", "Write a whole number from 1 to 40."],
  ["zones: { shop: { color: gren } }", "Did you mean `green`?"],
  ["zones: { path: { rows: [1..9] } }", "There is no cell `9`."],
  ["zones: { path: { rows: [1..3, 3..6] } }", "`3` has a place already."],
  ["zones: { path: { rows: [.] } }", "This names no cell."],
  ["zones: { path: { rows: [1..6], columns: [1..6] } }", "Keep only one."],
  ["zones: { path: { at: { 1: [10, 200] } } }", "Write a number from 0 to 100."],
  ["zones: { path: { at: { 1: [10] } } }", "Write `[x, y]`"],
  ["zones: { field: { labels: 1..5 } }", "These are 5 labels, and the board has 2 columns."],
  ["zones: { field: { cells: $nmae } }", "Did you mean `name`?"],
  ["zones: { field: { over: path } }", "Name another board that has the same cells"],
  ["table: [[shop, deck], [deck, deck]]", "The places of `deck` do not make a rectangle."],
  ["table: [coins]", "Put it in `player`"],
  ["player: [shop]", "Put it in `table`."],
  ["names: { wether: Sky }", "Did you mean `weather`?"],
  ["values: { secret: { as: dice } }", "Players never see `secret`."],
  ["values: { weather: { as: counters } }", "draws a number, which `weather` is not."],
  ["values: { coins: { as: track } }", "Add `of`"],
  ["values: { coins: { icon: coim } }", "Did you mean `coin`?"],
  ["colors: { tabel: red }", "Did you mean `table`?"],
  ["colors: { table: [red, blue] }", "Only `seats` takes a list."],
])("%s is refused on its line, with a remedy", (look, advice) => {
  const text = `${GAME}  ${look}`;
  const errors = diagnose(text).filter(({ severity }) => severity === "error");
  expect(errors.map(({ line, hint }) => [line, Boolean(hint)])).toEqual([[lineOf(text, look), true]]);
  expect(said(errors[0])).toContain(advice);
});

test.each(readdirSync("test/drafts").flatMap((file) => /^(.*)\.yaml$/.exec(file)?.[1] ?? []))(
  "the look of %s has at most 30 lines, raises nothing, and leaves no zone out",
  async (name) => {
    expect(lookFor(name).trimEnd().split("\n").length).toBeLessThanOrEqual(30);
    const source = await draft(name);
    expect(compile(source).diagnostics.filter(({ line }) => line >= lineOf(source.text, "\nlook:"))).toEqual([]);
    const scene = sceneFrom(source);
    const drawn = [scene.shared, ...scene.teams, ...scene.players].flatMap((panel) => {
      const arrangement = arrangementOf(scene, panel);
      return [arrangement, ...arrangement.blocks].flatMap(({ areas }) => areas.map(({ place }) => place));
    });
    expect(drawn.sort()).toEqual(scene.areas.map(({ place }) => place).sort());
  },
);
