import { describe, expect, test } from "vitest";
import { compile, compileTests } from "../../src/compiler/index.ts";
import { readGame } from "../../src/host/files.ts";
import { Game } from "../../src/runtime/index.ts";
import { runScenario } from "../../src/session/check/scenario.ts";

const { source } = await readGame("duel");
const [rules] = source.text.split("\ntests:\n");

/** The game with further rows at the head of these groups, and nothing else changed. */
function withRows(rows) {
  const add = (text, [group, row]) =>
    text.replace(new RegExp(`\\n  ${group}:\\n.*?list:\\n`, "s"), `$&      - ${row}\n`);
  return rows.reduce(add, rules);
}

/** Plays a script in South's turn, with ample mana and only these cards, and gives the match. */
function played(cards, script, text = rules) {
  const given = [
    { remove: "players.deck" },
    { create: "Hedgehog", count: 10, in: "players.deck" },
    ...Object.entries(cards).map(([zone, names]) => ({ create: `[${names.map((name) => `"${name}"`)}]`, in: zone })),
  ];
  // The turn sets mana, so it is raised only once that has begun.
  const mana = [{ expect: "turn == 1" }, { do: ["players.mana = 20"] }];
  const tests = JSON.stringify([{ name: "test", given, script: [...mana, ...script] }]);
  const { scenarios, diagnostics } = compileTests({ ...source, text: `${text}\ntests: ${tests}` }, {});
  expect(diagnostics).toEqual([]);
  const { failures, match } = runScenario(new Game(scenarios[0].rules), scenarios[0]);
  expect(failures).toEqual([]);
  return match;
}

describe("a new card is one row", () => {
  const text = withRows([
    ["beast", "{ name: Newt, cost: 1, power: 1, health: 1, venom: 3, do: [left.life -= this.venom] }"],
    ["ward", "{ name: Toll, cost: 1, modifiers: [{ for: c in left.hand, if: this in field, change: c.cost += 2 }] }"],
    ["ward", "{ name: Yew, cost: 1, triggers: [{ on: death(fallen), if: this in field, do: [life += fallen.cost] }] }"],
    ["spell", "{ name: Charm, cost: 2, pick: { target: foes }, do: [{ move: target, to: field }] }"],
    ["response", "{ name: Echo, cost: 1, if: answered in spell, do: [life += 5, cancel] }"],
  ]);

  test("it is in both decks", () => {
    const { players } = new Game(compile({ ...source, text }).rules).start({ seed: 1 }).openView();
    for (const { zones } of players) {
      const names = [...zones.deck, ...zones.hand].map(({ name }) => name);
      expect(names).toHaveLength(35);
      expect(names).toEqual(expect.arrayContaining(["Newt", "Toll", "Yew", "Charm", "Echo"]));
    }
  });

  test("with a field of its own", () => {
    const script = [{ play: ["play Newt", "reply none"] }, { expect: ["North.life == 17", "South.field has Newt"] }];
    played({ "South.hand": ["Newt"] }, script, text);
  });

  test("with an aura, which the view explains", () => {
    const match = played(
      { "South.hand": ["Toll"], "North.hand": ["Ox"] },
      [{ play: ["play Toll", "reply none"] }],
      text,
    );
    const [ox] = match.view(2).players[1].zones.hand;
    expect(ox).toMatchObject({ name: "Ox", cost: 6, modified: { cost: [{ by: "Toll", change: 2 }] } });
  });

  test("with a trigger", () => {
    const cards = { "South.hand": ["Thorn"], "South.field": ["Yew"], "North.field": ["Magpie"] };
    played(cards, [{ play: ["play Thorn", "target Magpie", "reply none"] }, { expect: "South.life == 22" }], text);
  });

  test("with a target, without which it cannot be played", () => {
    played({ "South.hand": ["Charm"] }, [{ refuse: "play Charm" }], text);
    const script = [{ play: ["play Charm", "target Ox", "reply none"] }, { expect: "South.field has Ox" }];
    played({ "South.hand": ["Charm"], "North.field": ["Ox"] }, script, text);
  });

  test("as a response", () => {
    const script = [{ play: ["play Lightning", "reply Echo", "reply none"] }, { expect: "North.life == 25" }];
    played({ "South.hand": ["Lightning"], "North.hand": ["Echo"] }, script, text);
  });
});

test("modifiers in a circle are an error that names each card and line", () => {
  const text = withRows([
    ["ward", "{ name: Bulk, cost: 1, modifiers: [{ for: ally in allies, change: ally.power += ally.health }] }"],
    ["ward", "{ name: Brawn, cost: 1, modifiers: [{ for: ally in allies, change: ally.health += ally.power }] }"],
  ]);
  const lineOf = (name) => text.split("\n").findIndex((line) => line.includes(`name: ${name}`)) + 1;
  const { rules: compiled, diagnostics } = compile({ ...source, text });
  expect(compiled).toBeUndefined();
  expect(diagnostics).toMatchObject([{ severity: "error", hint: expect.stringContaining("printed") }]);
  for (const part of ["circle", `Bulk (line ${lineOf("Bulk")})`, `Brawn (line ${lineOf("Brawn")})`])
    expect(diagnostics[0].message).toContain(part);
});

describe("responses answer responses", () => {
  const replies = ["reply Hush", "reply Unravel", 'reply "Last Word"', 'reply "Last Word"'];
  const cards = { "South.hand": ["Lightning", "Unravel", "Last Word"], "North.hand": ["Hush", "Last Word"] };

  test.each([
    [0, 16],
    [1, 20],
    [2, 16],
    [3, 20],
    [4, 16],
  ])("after %i that each cancel the last, Lightning leaves %i life", (depth, life) => {
    const moves = ["play Lightning", ...replies.slice(0, depth), "reply none"];
    played(cards, [{ play: moves }, { expect: [`North.life == ${life}`, "empty(chain)"] }]);
  });

  test("a cancelled response has no other effect either", () => {
    const moves = ["play Lightning", ...replies, "reply none"];
    played(cards, [{ play: moves }, { expect: ["count(South.deck) == 10 - 4 - 1", "count(North.deck) == 10"] }]);
  });

  test("a response that takes the target away leaves the spell with nothing", () => {
    const moves = ["play Thorn", "target Ox", "reply Burrow", "target Ox", "reply none"];
    const script = [{ play: moves }, { expect: ["North.hand has Ox", "first(North.hand).wounds == 0"] }];
    played({ "South.hand": ["Thorn"], "North.hand": ["Burrow"], "North.field": ["Ox"] }, script);
  });

  test("being asked for one does not tell whether the rival holds one", () => {
    const [without, withOne] = ["Ox", "Hush"].map((held) => {
      const match = played({ "South.hand": ["Lightning"], "North.hand": [held] }, [{ play: "play Lightning" }]);
      return [match.waiting(), match.view(1), match.decision(1), match.events(1)];
    });
    expect(withOne).toEqual(without);
  });
});

describe("a card does what its text says", () => {
  const [mine, theirs] = ["first(South.field)", "first(North.field)"];
  const ox = { "North.field": ["Ox"] };

  // South plays the card. Then come any further moves, and what must hold.
  test.each([
    ["Magpie", {}, [], "count(hand) == 5"],
    ["Wasps", ox, [], `${theirs}.wounds == 1`],
    ["Hailstorm", { "North.field": ["Ox", "Wolf"] }, [], `${theirs}.wounds == 3 and grave has Wolf`],
    ["Tea Leaves", {}, [], "count(hand) == 6"],
    ["Owl", { "South.hand": ["Lightning"] }, [], "first(hand).cost == 2"],
    ["Cold Fog", { "North.field": ["Ox", "Hedgehog"] }, [], "sum(North.field.power) == 3"],
    ["Moon Well", {}, ["pass"], "South.mana == 21"],
    ["Bear", { "North.field": ["Ox", "Wolf"] }, [], "mana == 15"],
    ["Hare", { "North.field": ["Toad"] }, ["fight Hare Toad"], "life == 18"],
    ["Buzzard", { "South.field": ["Hare"], ...ox }, ["fight Hare Ox"], "life == 21"],
    ["Stag", { "South.field": ["Badger"], ...ox }, ["fight Badger Ox"], `${mine}.power == 5`],
    ["Stag", { "South.field": ["Badger"], ...ox }, ["fight Badger Ox", "pass"], `${mine}.wounds == 0`],
    ["Owl", { "South.field": ["Fox"] }, ["raid Fox"], "count(hand) == 5 and North.life == 16"],
  ])("%s with %j, then %j", (name, cards, moves, outcome) => {
    const hand = [...(cards["South.hand"] ?? []), name];
    played({ ...cards, "South.hand": hand }, [
      { play: [`play "${name}"`, "reply none", ...moves] },
      { expect: outcome },
    ]);
  });

  test.each([
    ["Snare", "grave has Ox and empty(field)"],
    ["Spite", "life == 16 and field has Ox"],
  ])("%s, in answer to an Ox", (name, outcome) => {
    const script = [{ play: ["play Ox", `reply ${name}`, "reply none"] }, { expect: outcome }];
    played({ "South.hand": ["Ox"], "North.hand": [name] }, script);
  });

  test("Second Spring takes even a rival's beast", () => {
    const moves = ["play Thorn", "target Owl", "reply none", "fight Hare Owl", 'play "Second Spring"', "target Owl"];
    const cards = { "South.hand": ["Thorn", "Second Spring"], "South.field": ["Hare"], "North.field": ["Owl"] };
    played(cards, [{ play: [...moves, "reply none"] }, { expect: ["hand has Owl", "last(hand).wounds == 0"] }]);
  });
});
