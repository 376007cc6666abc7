// The generator looks for the carriers of triggers and modifiers only where they say they are. Nothing else may change.
import { describe, expect, test } from "vitest";
import { Machine } from "../../src/runtime/machine/machine.ts";
import { Register } from "../../src/runtime/machine/memory.ts";
import { gameOf } from "./games.ts";

const game = (cards, flow) => `
players: 2
values: { digits: 0 }
zones: { deck: {}, field: {}, grave: {} }
cards:
${cards.map((card) => `  ${card}`).join("\n")}
flow: [${flow}, win: me]`;

/** A trigger that adds its digit to `digits`, which so records who answered and in what order. */
const answers = (digit, keys, more = "") => `triggers: [{ ${keys}, do: [digits = digits * 10 + ${digit}, ${more}] }]`;
const IN_PLAY = "on: bell(card), if: this in field";
const digitsOf = (text) => gameOf(text).start({ seed: 1 }).view(0).values.digits;

describe("the cards that answer an event", () => {
  const RING = "emit: bell(first(deck))";

  test("are those in play and its subject, in the order of their places", () => {
    const cards = [
      `A: { in: field, ${answers(1, IN_PLAY)} }`,
      `B: { in: deck, ${answers(2, 'on: "bell(this)"')} }`,
      `C: { in: deck, ${answers(3, IN_PLAY)} }`,
      `D: { in: grave, ${answers(4, `${IN_PLAY} or this in grave`)} }`,
    ];
    expect(digitsOf(game(cards, RING))).toBe(214);
  });

  test("include one that says nothing of where it is", () => {
    const cards = [`A: { in: field, ${answers(1, IN_PLAY)} }`, `B: { in: deck, ${answers(2, "on: bell")} }`];
    expect(digitsOf(game(cards, RING))).toBe(21);
  });

  test("include one that an earlier answer brings into play, if its turn is yet to come", () => {
    const cards = [
      `A: { in: deck, ${answers(1, IN_PLAY)} }`,
      `B: { in: field, ${answers(2, IN_PLAY, "{ move: deck + grave, to: field }")} }`,
      `C: { in: grave, ${answers(3, IN_PLAY)} }`,
    ];
    expect(digitsOf(game(cards, RING))).toBe(23);
  });

  test("include one that an earlier answer makes the subject", () => {
    const cards = [
      `A: { in: field, ${answers(1, IN_PLAY, "card = top(grave)")} }`,
      `B: { in: grave, ${answers(2, 'on: "bell(this)"')} }`,
    ];
    expect(digitsOf(game(cards, "emit: bell(top(field))"))).toBe(12);
  });

  test("include one that has just been removed", () => {
    const cards = [
      `A: { in: field, ${answers(1, "on: leave, if: this in field")} }`,
      `B: { in: field, ${answers(2, 'on: "leave(this)"')} }`,
    ];
    expect(digitsOf(game(cards, "remove: top(field)"))).toBe(12);
  });
});

const modifier = (change) => `modifiers: [{ for: card in field, if: this in field, change: card.power ${change} }]`;
const many = (count, rule) => Array.from({ length: count }, (_, n) => `Spare ${n}: { in: deck, power: 0, ${rule} }`);

test("many modifiers apply in the order of their kinds, wherever the carriers lie", () => {
  const cards = [
    `Early: { in: grave, power: 0, ${modifier("+= 100")} }`,
    `Setter: { in: field, power: 0, ${modifier("= 20")} }`,
    ...many(12, modifier("+= 1000")),
    `Late: { in: field, copies: 2, power: 0, ${modifier("+= 1")} }`,
  ];
  expect(digitsOf(game(cards, "{ move: grave, to: field }, digits = top(field).power"))).toBe(22);
});

test.each([
  ["triggers", answers(1, IN_PLAY), "emit: bell(top(field))"],
  ["modifiers", modifier("+= 1"), "digits = top(field).power"],
])("%s on cards that are out of play cost no work", (_, rule, step) => {
  const [few, lots] = [20, 200].map((count) => {
    const machine = new Machine(
      gameOf(game([`A: { in: field, power: 0, ${rule} }`, ...many(count, rule)], step)).program,
    );
    machine.load(machine.initial);
    machine.run();
    return machine.memory.registers[Register.Fuel];
  });
  expect(lots).toBe(few);
});
