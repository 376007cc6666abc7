import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  cardGridsOf,
  complete,
  definitionAt,
  examine,
  helpAt,
  Lines,
  mentionsOf,
  readDraft,
  rename,
  withCardChange,
} from "../../src/authoring/index.ts";
import { REFERENCE } from "../../src/authoring/reference.ts";
import { FUNCTIONS } from "../../src/compiler/expressions/functions.ts";
import { folderOf } from "../../src/files/folder.ts";
import { folderBeside } from "../../src/host/files.ts";
import { seededRandom } from "../../src/runtime/index.ts";
import { testsOf } from "../../src/session/check/scenario.ts";

const GAME = `name: Market
players: 2
include: base.yaml
cards:
  ware:
    in: shop
    list:
      - { name: Fig, cost: 1, text: Costs $cost. } # cheap
      - name: Oil Lamp
        cost: 3
        # Only lamps shine.
        shine: [a, b]

      - Pebble
  coin: { in: shop, copies: 2 }
turn:
  - choose: item
    from: shop where cost <= coins
  - move: item
    to: bag
  - say: The shop had $item for $item.cost coins, and you have $coins
end:
  - when: bag has Fig
    winner: me
look:
  table: [[shop]]
tests:
  - name: The shop sells
    script:
      - play: item Fig
      - expect: [South.coins == 5, count(shop) == 4]
`;
const BASE = "values:\n  coins: { per: player, start: 5 }\nzones:\n  shop: {}\n  bag: { per: player }\n";

const bytes = (text) => new TextEncoder().encode(text);
const draftOf = (text = GAME, files = { "base.yaml": BASE }) =>
  readDraft("game.yaml", bytes(text), folderOf(Object.entries(files).map(([path, held]) => [path, bytes(held)])));
/** The point just inside the last word of a stretch of the game. */
const at = (stretch) => {
  const offset = GAME.indexOf(stretch) + stretch.length - 1;
  return new Lines(GAME).rangeOf(offset, offset);
};
const draft = await draftOf();

describe("completion", () => {
  test.each([
    ["name: Market\n", "zo‸\n", ["zones", "setup"], ["name", "coins"]],
    ["  - move: item\n", "    ‸\n", ["onto", "at"], ["to", "shuffle", "count"]],
    ["turn:\n", "  - sh‸\n", ["shuffle", "shop", "coins"], ["item", "onto"]],
    ["{ name: Fig, ", "sh‸, ", ["shine", "copies"], ["cost", "coins"]],
    ["    to: bag\n", "  - coins += ‸\n", ["item", "count", "Oil Lamp", "me"], ["shuffle"]],
    ["    to: bag\n", "  - coins += left.‸\n", ["coins", "bag", "seat"], ["cost", "shop"]],
    ["    to: bag\n", "  - coins += sum(bag.c‸)\n", ["cost", "name"], ["coins"]],
    ["    to: bag\n", "    at: ‸\n", ["top", "bottom"], ["coins"]],
    ["The shop had ", "$‸ ", ["coins"], ["shuffle"]],
    ["The shop had ", "co‸ ", [], ["coins"]],
  ])("after %j, %j", (place, typed, wanted, unwanted) => {
    const text = GAME.replace(place, () => place + typed);
    const labels = complete(draft, text.replace("‸", ""), text.indexOf("‸")).suggestions.map(({ label }) => label);
    expect(labels).toEqual(expect.arrayContaining(wanted));
    expect(labels.filter((label) => unwanted.includes(label))).toEqual([]);
  });
});

test("help tells of a key, a built-in and the designer's own name", () => {
  expect(helpAt(draft, "game.yaml", at("- move")).text).toBe("Moves these cards.");
  expect(helpAt(draft, "game.yaml", at(", count")).text).toMatch(/^`count\(list\)`: How many/);
  expect(helpAt(draft, "game.yaml", at(" where")).text).toMatch(/for which a condition holds/);
  expect(helpAt(draft, "game.yaml", at("<= coins"))).toMatchObject({
    text: "A value, from line 2 of base.yaml.",
    code: "coins: { per: player, start: 5 }",
  });
  expect(helpAt(draft, "game.yaml", at("The shop"))).toBeUndefined();
  expect([...FUNCTIONS.keys()].filter((name) => !REFERENCE.has(name))).toEqual([]);
});

test("a name is found in expressions, messages, the look, tests and included files, and not in prose", () => {
  const linesOf = (stretch) =>
    mentionsOf(draft, definitionAt(draft, "game.yaml", at(stretch)).definition).map(
      ({ at }) => `${at.file[0]}${at.line}`,
    );
  expect(linesOf("from: shop")).toEqual(["g6", "g15", "g18", "g26", "g31", "b4"]);
  expect(linesOf("where cost")).toEqual(["g8", "g8", "g10", "g18", "g21"]);
  expect(linesOf("<= coins")).toEqual(["g18", "g21", "g31", "b2"]);
  expect(linesOf("move: item")).toEqual(["g17", "g19", "g21", "g21", "g30"]);
});

test("a rename quotes what needs it, and is refused where it would do harm", () => {
  const renamed = (stretch, name) => rename(draft, definitionAt(draft, "game.yaml", at(stretch)).definition, name);
  const text = new Lines(GAME).edited(renamed("has Fig", "Dried Fig"));
  expect(text.match(/.*Dried Fig.*/g)).toEqual([
    "      - { name: Dried Fig, cost: 1, text: Costs $cost. } # cheap",
    '  - when: bag has "Dried Fig"',
    '      - play: item "Dried Fig"',
  ]);
  expect(renamed("from: shop", "bag")).toBe('"bag" is already a name, on line 5 of base.yaml.');
  expect(renamed("from: shop", "two words")).toMatch(/one word/);
});

test.each(["dominion", "hearts", "machi-koro", "love-letter", "duel"])(
  "in %s, renames leave the tests passing",
  async (game) => {
    const file = `games/${game}.yaml`;
    const whole = await readDraft(file, readFileSync(file), folderBeside(file));
    const chance = seededRandom(17);
    const outcomes = Array.from({ length: Number(process.env.RUNS ?? 4) }, () => {
      const definition = whole.definitions[chance.below(whole.definitions.length)];
      const edits = rename(whole, definition, "zebra");
      if (typeof edits === "string") return edits.startsWith("That would") ? `${definition.name}: ${edits}` : [];
      const text = new Lines(whole.source.text).edited(edits);
      const [failure] = [...testsOf({ ...whole.source, text }, {}).outcomes].flatMap(({ failures }) => failures);
      return failure ? `${definition.is} ${definition.name}: ${failure.line} ${failure.message}` : [];
    });
    expect(outcomes.flat()).toEqual([]);
  },
);

test("a closer look finds a fault in play and a test that fails", async () => {
  const found = await examine(
    await draftOf(GAME.replace("== 5", "== 6").replace("cost <= coins", "cost < 3 / (3 - turn)")),
  );
  expect(found.map(({ code, line }) => [code, line])).toEqual(
    expect.arrayContaining([
      ["division-by-zero", 18],
      ["test", 30],
    ]),
  );
});

describe("the grid", () => {
  const [wares, coins] = cardGridsOf(draft.source);

  test("has a row for each kind", () => {
    expect(wares.columns).toEqual(["name", "cost", "text", "shine"]);
    expect(wares.rows.map(({ cells }) => cells)).toEqual([
      ["Fig", "1", "Costs $cost.", ""],
      ["Oil Lamp", "3", "", "[a, b]"],
      ["Pebble", "", "", ""],
    ]);
    expect(coins).toMatchObject({ isList: false, rows: [{ name: "coin" }] });
  });

  test.each([
    [{ do: "set", row: 0, column: "cost", text: "2" }, "cost: 1,", "cost: 2,"],
    [{ do: "set", row: 0, column: "text", text: "Sweet, and: ripe" }, "Costs $cost.", '"Sweet, and: ripe"'],
    [{ do: "set", row: 0, column: "text", text: "" }, ", text: Costs $cost.", ""],
    [{ do: "set", row: 0, column: "shine", text: "[a]" }, "$cost. }", "$cost., shine: [a] }"],
    [{ do: "set", row: 1, column: "text", text: "Bright" }, "[a, b]\n", "[a, b]\n        text: Bright\n"],
    [{ do: "set", row: 1, column: "shine", text: "" }, "\n        shine: [a, b]", ""],
    [{ do: "set", row: 2, column: "cost", text: "0" }, "- Pebble", "- { name: Pebble, cost: 0 }"],
    [{ do: "add", name: "Yarn" }, "- Pebble\n", "- Pebble\n      - { name: Yarn }\n"],
    [{ do: "remove", row: 2 }, "      - Pebble\n", ""],
    [{ do: "remove", row: 0 }, /.*# cheap\n/, ""],
  ])("changes only what it must, for %j", async (change, before, after) => {
    expect(await withCardChange(GAME, wares, change)).toBe(GAME.replace(before, () => after));
  });

  test("edits a CSV where it lies, with its own separator", async () => {
    const csv = 'My cards;;\n\nname;;cost\n"Fig";;1\nLamp;;3\n';
    const { source } = await draftOf("cards:\n  ware: { in: shop, file: w.csv }\nzones:\n  shop: {}", { "w.csv": csv });
    const [table] = cardGridsOf(source);
    const changed = (change) => withCardChange(csv, table, change);
    expect(await changed({ do: "set", row: 1, column: "cost", text: "4" })).toBe(csv.replace("3", "4"));
    expect(await changed({ do: "add", name: "A; B" })).toBe(`${csv}"A; B"\n`);
    expect(await changed({ do: "remove", row: 1 })).toBe(csv.replace("Lamp;;3\n", ""));
  });
});
