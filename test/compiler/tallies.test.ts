import { describe, expect, test } from "vitest";
import { compile } from "../../src/compiler/index.ts";
import { compileGame } from "../../src/core.ts";
import { diagnose, said } from "./harness.ts";
import { faultOf, holds } from "./holds.ts";

const table = `
players: 2
values:
  purse: { per: player, start: { wood: 3, ore: 1, wool: 0 } }
  bank: { start: { wood: 1 } }
  n: 0
cards:
  plan:
    in: plans
    list:
      - { name: Hut, cost: { wood: 2 }, gives: wood }
      - { name: Forge, cost: { wood: 1, ore: 2 }, gives: ore }
      - { name: Tent }
zones: { plans: {}, barn: {} }
define:
  toll: { wool: 1, ore: -2 }`;

describe("reading", () => {
  test("one number, which is 0 for a word that is left out", () => {
    holds(table, [], "Forge.cost[ore] == 2", "Hut.cost.ore == 0", "Tent.cost[wood] == 0", "Forge.cost[Hut.gives] == 1");
    holds(table, [], "Forge.cost[plans.gives] == [1, 2]", "players.purse.wood == [3, 3]", "toll[ore] == -2");
  });

  test("`has` needs enough of every word", () => {
    holds(table, [], "purse has Hut.cost", "not (purse has Forge.cost)", "purse has [wood, wood, ore]", "ore in purse");
    holds(table, [], "not (purse has wool)", "purse has 3 * wood", "plans.gives has 1 * ore", "purse has Tent.cost");
  });

  test("they add up, and `-` takes no more than is there", () => {
    holds(table, [], "Forge.cost - purse == 1 * ore", "sum(plans.cost) == 3 * wood + 2 * ore", "sum(2 * purse) == 8");
    holds(table, [], "Forge.cost - plans.gives == [ore]", "max(purse) == 3", "(purse + toll)[ore] == -1");
  });

  test("they read as a list of their words", () => {
    holds(table, [], "count(purse) == 4", "distinct(purse) == [wood, ore]", "empty(Tent.cost)");
  });
});

describe("changing", () => {
  test("as a whole", () => {
    holds(
      table,
      ["purse += Forge.cost", "purse -= [wood, wool]", "purse *= 2"],
      "purse == 6 * wood + 6 * ore",
      "left.purse.wood == 3",
    );
  });

  test("one number, for one holder or several", () => {
    const steps = ["purse[wool] += 2", "purse.ore -= 3", "left.purse[wood] *= 3", "players.purse[wool] = 7"];
    holds(table, steps, "players.purse[wool] == [7, 7]", "purse.ore == -2", "players.purse.wood == [3, 9]");
  });

  test("`pay` moves what the payer has of each", () => {
    holds(table, [{ pay: "Forge.cost", from: "purse", to: "bank" }], "purse == 2 * wood", "bank == 2 * wood + ore");
    holds(table, [{ pay: { wool: 2 }, to: "players.purse" }], "sum(players.purse).wool == 4");
  });
});

test("a cost names cards, where goods are cards", () => {
  const goods = table.replace("  plan:", "  good: { in: barn, copies: 2, list: [ore, wood] }\n  plan:");
  holds(
    goods,
    [],
    "barn has Forge.cost",
    "not (barn has 2 * Hut.cost)",
    "sum(2 * Forge.cost - barn) == 2",
    "Forge.cost[first(barn)] == 2",
  );
  holds(goods, [{ move: "Forge.cost", from: "barn", to: "plans" }], "barn.name == [wood]");
});

test("a view has them as plain objects, and a value lists its zeros", async () => {
  const game = await compileGame(`${table}\nturn: [{ ask: On? }]`);
  const view = game.start({ seed: 1 }).view(1);
  expect(view.players[0].values.purse).toEqual({ wood: 3, ore: 1, wool: 0 });
  expect(view.zones.plans.map(({ cost }) => cost)).toEqual([{ wood: 2 }, { wood: 1, ore: 2 }, undefined]);
});

describe("a cell of a spreadsheet", () => {
  const fieldOf = (cell, use) => {
    const text = `cards: { plan: { in: plans, list: [{ name: Hut, cost: ${JSON.stringify(cell)} }, { name: Inn, cost: 3 wood, gives: wood }] } }
define: { lacking(plan): plan.cost - plans.gives }
zones: { plans: {} }
turn: [{ say: "$(${use})" }]`;
    const { rules, diagnostics } = compile({ file: "game.yaml", text, sheets: {} });
    return rules ? rules.fields.find(({ name }) => name === "cost") : said(diagnostics[0]);
  };

  test.each([
    "2 wood, 1 ore",
    "wood: 2, ore: 1",
    "{ wood: 2, ore: 1 }",
    "2 wood + ore",
    "wood 2; ore 1",
    "2x wood\n1 × ore",
    "wood x2,ore,",
    " 2\u00a0wood , 1 ore ",
    "wood, ore, wood",
  ])("may say %j", (cell) => {
    expect(fieldOf(cell, "Hut.cost[wood]")).toMatchObject(fieldOf({ wood: 2, ore: 1 }, "Hut.cost[wood]"));
  });

  test.each([
    "sum(Hut.cost)",
    "Hut.cost.wood",
    "Hut.cost - Inn.cost",
    "Hut.cost has Inn.cost * 2",
    "2 * top(plans).cost",
    "sum(lacking(Hut))",
    "sum(lacking(Hut) - plans)",
    "lacking(Hut)[wood]",
  ])("is numbers by word once the rules say %s", (use) =>
    expect(fieldOf("2 wood", use).type).toEqual({ is: "tally", words: ["wood"] }),
  );

  test("stays words in a game that only shows it", () => {
    expect(fieldOf("2 wood", "Hut.cost").type.is).toBe("word");
  });

  const messagesOf = (use) =>
    diagnose(`cards: { plan: { in: plans, list: [{ name: Hut, cost: 2 wood, gives: wood }] } }
zones: { plans: {} }
turn: [{ say: '$(${use})' }, { ask: On? }]`).map(said);

  test("is warned of where its numbers are silently passed over", () => {
    expect(messagesOf("count(Hut.cost - plans.gives)")).toContainEqual(expect.stringMatching(/one word.*`sum\(/));
  });

  test("is reported if it reads as neither", () => {
    expect(fieldOf("2 wood 1 ore", "sum(Hut.cost)")).toMatch(/`2 wood 1 ore` does not read as such.*`2 wood, 1 ore`/);
  });
});

test.each([
  ["n = Hut.cost[wool]", /no number for `wool`.*`wood`/],
  ["n = Hut.cost", /numbers by word.*`sum\(Hut.cost\)`.*`Hut.cost\[wood\]`/],
  ["purse += 2", /Say of what: `2 \* wood`/],
  [{ "purse += { wood": "1 }" }, /For numbers by word, write `2 \* wood/],
  ["n = purse[n]", /go by word.*use a list/],
  [{ if: "purse >= Hut.cost", then: ["n = 1"] }, /no order.*`purse has Hut.cost`/],
  [{ pay: { wod: 1 }, from: "purse" }, /no number for `wod`.*`wood`/],
  [{ pay: 1, from: "purse[wood]" }, /say the word in the amount/],
  ["Hut.cost[wood] = 1", /cannot be changed/],
])("%j is explained", (step, message) => {
  expect(faultOf(table, step)).toMatch(message);
});

test("a word that is nearly another is warned of", () => {
  const text = `${table.replace("{ name: Tent }", "{ name: Tent, cost: { Wood: 1 } }")}\nturn: [{ ask: On? }]`;
  expect(diagnose(text).map(said)).toContainEqual(
    expect.stringMatching(/`Wood` makes a new word, but is very like `wood`/),
  );
});

test("prices that no rule reads yet are no slips for one another", () => {
  const rows = ["2 wood", "2 wood", "3 wood", "2 wod"].map((cost, at) => `{ name: C${at}, cost: ${cost} }`);
  const text = `cards: { card: { in: deck, list: [${rows}] } }\nzones: { deck: {} }`;
  expect(diagnose(text).map(said)).toEqual([expect.stringMatching(/`2 wod`, which is very like `2 wood`/)]);
});
