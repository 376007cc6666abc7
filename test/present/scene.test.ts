import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compile } from "../../src/compiler/index.ts";
import { bundledGames, readGame } from "../../src/host/files.ts";
import { layOut } from "../../src/present/board.ts";
import { heapsOf } from "../../src/present/heaps.ts";
import { entryOf, isUnused, sceneOf, sheetsOf } from "../../src/present/scene.ts";
import { describe as inWords, thingOf } from "../../src/present/things.ts";
import { Game } from "../../src/runtime/index.ts";
import { sourceOf } from "../compiler/harness.ts";

const gameOf = (text) => new Game(compile(sourceOf(text)).rules);

/** The first seat's scene, with the presentation as it arrives over the wire. */
function sceneFor(text) {
  const game = gameOf(text);
  return sceneOf({ game: JSON.parse(JSON.stringify(game.info)), view: game.start().view(1) });
}

const onTable = (cards, zones = "") => `players: 2\nzones:\n  mat: {}\n${zones}cards:\n${cards}`;
const names = (heaps) => heaps.map(({ thing }) => thing.name);

describe("the presentation", () => {
  test.each([
    ["workers: { in: mat, list: [{ name: Miner }] }", "piece"],
    ["wood: { in: mat }", "piece"],
    ["wood_card: { in: mat }", "card"],
    ["Ambush: { in: mat }", "card"],
    ["peg: { in: mat, every: { color: [red] } }", "token"],
    ["goods: { in: mat, list: [{ name: wool }, { name: silk, text: Worth two. }] }", "card"],
    ["die: { in: mat, faces: 1..6 }", "die"],
    ["Bend: { in: mat, edges: [road, road, field, field] }", "tile"],
    ["card: { in: mat, every: { suit: [Spades], rank: [ace] } }", "playing-card"],
    ["card: { in: mat, every: { suit: [cups], rank: [ace] } }", "card"],
  ])("makes %s a %s", (group, form) => {
    expect(sceneFor(onTable(`  ${group}`)).things[0].form).toBe(form);
  });

  test("tells apart kinds that differ in nothing but their names", () => {
    const tokensAndCards = fc.array(fc.boolean(), { minLength: 1, maxLength: 300, size: "max" });
    const holds = fc.property(tokensAndCards, fc.nat(), (areTokens, first) => {
      const rows = areTokens.map((isToken, at) => `  g${at}_${isToken ? "token" : "card"}: { name: K${first + at} }`);
      const { info } = gameOf(onTable(rows.join("\n")));
      const forms = areTokens.map((_, at) => thingOf(info, { name: `K${first + at}` }).form);
      expect(forms).toEqual(areTokens.map((isToken) => (isToken ? "piece" : "card")));
    });
    fc.assert(holds, { seed: 11, numRuns: 15 });
  });

  test("holds no word of a card that nobody has seen", () => {
    const surprises = `  curse_token: { name: Kraken, color: teal, omen: true, back: Abyss }
  Volcano: { edges: [lava, lava, lava, lava], symbol: 🌋 }
  Mole: { text: Betray them. }`;
    expect(JSON.stringify(gameOf(onTable(surprises)).info)).not.toMatch(
      /curse|Kraken|teal|omen|Abyss|lava|🌋|Mole|Betray/,
    );
  });

  test("gives hidden things one form in a zone that holds several", () => {
    const bag = "  bag: { see: nobody }\n";
    const hiddenIn = (cards) => sceneFor(onTable(cards, bag)).places.get("bag").hidden;
    expect(hiddenIn("  die: { in: bag, faces: 1..6 }")).toBe("die");
    expect(hiddenIn("  die: { in: bag, faces: 1..6 }\n  Bomb: { in: bag }")).toBe("card");
  });

  test("has a form for all that lies in a bundled game, and a scene loses none of it", async () => {
    for (const { name } of bundledGames()) {
      const game = new Game(compile((await readGame(name)).source).rules);
      const scene = sceneOf({ game: game.info, view: game.start({ seed: 1 }).openView() });
      for (const area of scene.areas) {
        const drawn = heapsOf(game.info, area).reduce((sum, { count }) => sum + count, 0);
        expect(drawn, `${name} ${area.place}`).toBe(area.cards.length);
      }
      for (const { face, index, tile, shows } of scene.things) {
        expect([!!index, !!tile, !!shows], face.name).toEqual([!!face.suit, !!face.edges, !!face.faces]);
      }
    }
  });
});

describe("a thing", () => {
  test("has its fields either drawn or written, with its cost first", () => {
    const mill =
      "  Mill: { in: mat, hit_points: 3, needs: [ore, ore, wool], cost: 0, wage: 0, color: red, symbol: ⚙, text: Grind }";
    const [thing] = sceneFor(onTable(mill)).things;
    expect(inWords(thing)).toBe("Mill, cost 0, hit points 3, needs 2 ore, wool, wage 0, Grind, red");
    expect(thing.brief.map(({ name }) => name)).toEqual(["cost", "hit_points"]);
  });

  test("keeps ranks apart that begin alike", () => {
    const { things } = sceneFor(
      onTable("  card: { in: mat, every: { suit: [hearts], rank: [Knight, King, 10, 100] } }"),
    );
    expect(things.map(({ index }) => index.rank + index.sign)).toEqual(["Knight♥", "K♥", "10♥", "100♥"]);
  });

  test("that is a tile turns clockwise", () => {
    const { game, things } = sceneFor(onTable("  Bend: { in: mat, edges: [road, field, wood, lake] }"));
    const { lying } = thingOf(game, { ...things[0].face, facing: 1 }).tile;
    expect(lying.map(({ name }) => name)).toEqual(["lake", "road", "field", "wood"]);
  });

  test("that is a piece has its owner's colour, whatever it is called", () => {
    const { players, things } = sceneFor(onTable("  road: { in: stock }", "  stock: { per: player }\n"));
    expect(things.map(({ paint }) => paint)).toEqual(players.map(({ color }) => color));
  });
});

describe("a hand", () => {
  const RULES = "\nturn: [{ ask: Go on? }]\nend: [{ when: turn > 1, winner: me }]";
  const hand = (cards, see) => sceneFor(onTable(cards, `  hand: { per: player, see: ${see} }\n`) + RULES);

  test("is sorted in alternating colours, with the ace where the file has it", () => {
    const { game, places } = hand(
      "  card: { in: hand, every: { rank: [K, A], suit: [hearts, diamonds, spades] } }",
      "owner",
    );
    const order = (first) => heapsOf(game, places.get("hand:1"), { first }).map(({ thing }) => thing.index);
    expect(order().map(({ rank, sign }) => rank + sign)).toEqual(["K♦", "A♦", "K♠", "A♠", "K♥", "A♥"]);
    expect(order("rank").map(({ rank, sign }) => rank + sign)).toEqual(["K♦", "K♠", "K♥", "A♦", "A♠", "A♥"]);
  });

  test("keeps its order where only the others see it", () => {
    const cards = "  card: { in: hand, list: [{ name: Two }, { name: One }] }";
    const [own, rivals] = [hand(cards, "owner"), hand(cards, "others")];
    expect(names(heapsOf(own.game, own.places.get("hand:1")))).toEqual(["One", "Two"]);
    expect(names(heapsOf(rivals.game, rivals.places.get("hand:2")))).toEqual(["Two", "One"]);
  });
});

describe("a board", () => {
  const board = (zone) => sceneFor(onTable("  pawn: { in: mat }", `  board: ${zone}\n`));

  test("shows a value that happens to be its cell's number", () => {
    const { cells } = board("{ slots: 2, values: { black: 2, white: 0 } }").shared.areas[1];
    expect(cells.map(({ dots }) => dots.map(({ count }) => count))).toEqual([
      [2, 0],
      [2, 0],
    ]);
  });

  test("has a zero on a score sheet as an entry, and in a slot as unused", () => {
    const sheets = sheetsOf(
      board("{ per: player, cells: [Low, High], values: { points: 0, struck: true, note: none } }"),
    );
    expect(sheets.map((columns) => columns.map(({ cells }) => entryOf(cells[0])))).toEqual([Array(2).fill(["0", "✓"])]);
    expect(board("{ slots: 1, values: { black: 0 } }").shared.areas[1].cells.every(isUnused)).toBe(true);
  });

  test("that is a long track winds upward from the bottom left", () => {
    const { cells } = board("{ track: 9 }").shared.areas[1];
    const { points } = layOut("track", cells, 8);
    expect(points.map(({ x, y }) => `${x}${y}`).join(" ")).toBe("02 12 22 21 11 01 00 10 20");
  });
});
