import { describe, expect, test } from "vitest";
import { Machine } from "../../src/runtime/machine/machine.ts";
import { gameOf } from "./games.ts";

/** Three Bears lie in the field, and South's last decision is `victim`. */
const bears = (parts, cards = "") => `
players: [South, North]
cards:
  Bear: { in: field, copies: 3, power: 2 }
  ${cards}
zones: { field: {}, gear: {}, box: { see: nobody } }
${parts}`;

const VICTIM = "{ choose: victim, from: field }";
const ONE = ["victim Bear"];
const TWO = ["victim Bear", "victim Bear#2"];

function played(text, ...moves) {
  const match = gameOf(text).start({ seed: 1 });
  for (const move of moves) match.play(match.waiting()[0], move);
  return match;
}

const movesOf = (match) => [...match.moves(match.waiting()[0])];

function winsIn400(text) {
  const machine = new Machine(gameOf(text).program);
  let wins = 0;
  for (let seed = 0; seed < 400; seed++) {
    machine.load(machine.initial);
    machine.seed(seed);
    machine.playOut();
    wins += Number(machine.result().winners[0] === 1);
  }
  return wins;
}

/** South wins by picking the last Bear, which only works if that is an option of its own. */
const SINGLED_OUT = {
  "a card's state": bears(
    `flow: [top(gear).host = last(field), ${VICTIM}, win: if victim == top(gear).host then South else North]`,
    "Shield: { in: gear, state: { host: none } }",
  ),
  "a value": bears(`values: { marked: none }
flow: [marked = last(field), ${VICTIM}, win: if victim == marked then South else North]`),
  "a list": bears(`values: { marked: { start: [] } }
flow: [marked += last(field), ${VICTIM}, win: if victim in marked then South else North]`),
  "a player's own secret": bears(`values: { marked: { per: player, start: none, see: owner } }
flow: [South.marked = last(field), ${VICTIM}, win: if victim == South.marked then South else North]`),
  "a live local": bears(`flow: [let it_was = last(field), ${VICTIM}, win: if victim == it_was then South else North]`),
  "a local of the caller": bears(`values: { hit: none }
define: { strike: [${VICTIM}, hit = victim] }
flow: [let it_was = last(field), run: strike, win: if hit == it_was then South else North]`),
  "a modifier": bears(`modifiers: [{ for: bear in field where it == last(field), change: bear.power += 1 }]
flow: [${VICTIM}, win: if victim.power == 3 then South else North]`),
};

describe.each(Object.entries(SINGLED_OUT))("%s that singles out one of three equal cards", (_, text) => {
  test("makes two moves, and the old text still means the first card", () => {
    expect(movesOf(played(text))).toEqual(TWO);
    for (const move of ["victim Bear", "bear", "Bear@field"]) expect(played(text, move).result().winners).toEqual([2]);
    expect(played(text, "victim Bear#2").result().winners).toEqual([1]);
  });

  test("is pointed at alone on a screen", () => {
    const [{ choices }] = played(text).decision(1).actions;
    expect(choices.map(({ spots }) => spots.map(({ index }) => index))).toEqual([[0, 1], [2]]);
  });

  test("is an option of its own in playouts too", () => {
    // One of two options, not one of three cards: 200, give or take four standard deviations.
    expect(Math.abs(winsIn400(text) - 200)).toBeLessThan(40);
  });
});

describe("equal cards stay one option", () => {
  test.each(
    Object.entries({
      "if nothing holds one": bears(`flow: [${VICTIM}, win: victim.owner]`),
      "if a list holds them all": bears(
        `flow: [let all_of_them = field.cards, ${VICTIM}, win: if victim in all_of_them then South else North]`,
      ),
      "if a local is no longer read": bears(
        `flow: [let it_was = last(field), say: $it_was, ${VICTIM}, win: victim.owner]`,
      ),
      "if a modifier changes them all": bears(`modifiers: [{ for: bear in field, change: bear.power += 1 }]
flow: [${VICTIM}, win: victim.owner]`),
      "if only a rival's secret holds one": bears(`values: { marked: { per: player, start: none, see: owner } }
flow: [North.marked = last(field), ${VICTIM}, win: if victim == North.marked then South else North]`),
      "if only a hidden card holds one": bears(
        `flow: [top(box).host = last(field), ${VICTIM}, win: if victim == top(box).host then South else North]`,
        "Shield: { in: box, state: { host: none } }",
      ),
      "if a local holds one because of a secret": bears(`values: { coin: { start: 1, see: nobody } }
flow: [let it_was = if coin == 1 then last(field) else none, ${VICTIM}, win: if victim == it_was then South else North]`),
    }),
  )("%s", (_, text) => {
    expect(movesOf(played(text))).toEqual(ONE);
  });
});

describe("an earlier choice tells twins apart for those who know it", () => {
  const game = (keys) =>
    bears(`flow: [{ choose: ward, from: field, ${keys} }, ${VICTIM}, win: if victim == ward then South else North]`);

  test.each([
    ["by: South", TWO],
    ["by: North, see: all", TWO],
    ["by: North", ONE],
  ])("%s", (keys, moves) => {
    expect(movesOf(played(game(keys), "Bear"))).toEqual(moves);
  });
});

describe("an earlier pick of the same move", () => {
  const game = (act, condition = "true") =>
    bears(`actions: { fight: { pick: { a: field, b: field }, if: ${condition}, do: [win: if a == b then North else South] } }
flow: [${act}, win: North]`);

  test("may be picked again, or its twin may", () => {
    expect(movesOf(played(game("act: fight")))).toEqual(["fight Bear Bear", "fight Bear Bear#2"]);
    expect(played(game("act: fight"), "fight Bear Bear").result().winners).toEqual([2]);
    expect(played(game("act: fight"), "fight Bear Bear#2").result().winners).toEqual([1]);
  });

  test("no longer hides the only legal move", () => {
    expect(movesOf(played(game("act: fight", "a != b")))).toEqual(["fight Bear Bear"]);
    expect(movesOf(played(game("act: [fight, pass]", "a != b")))).toEqual(["fight Bear Bear", "pass"]);
  });

  test("puts no question that the first release skipped, which its saves could not answer", () => {
    expect(played(game("{ act: fight, repeats: true }", "a != b")).result().winners).toEqual([2]);
  });
});

test.each([
  ["card == top(field)", 1],
  ["card != first(field)", 2],
])("a card that `if: %s` bars does not hide a twin that it allows", (condition, winner) => {
  const text =
    bears(`actions: { take: { pick: { card: field }, if: ${condition}, do: [win: if card == top(field) then South else North] } }
flow: [act: take, win: North]`);
  expect(movesOf(played(text))).toEqual(["take Bear"]);
  expect(played(text, "take Bear").result().winners).toEqual([winner]);
});

test("last round's sealed pick tells nothing apart in a playout, as in a match", () => {
  const round = `{ together: players, do: [${VICTIM}, { if: victim != first(field), then: [win: North] }] }`;
  expect(winsIn400(bears(`flow: [{ repeat: 2, do: [${round}] }, win: South]`))).toBe(400);
});
