import { describe, expect, test } from "vitest";
import { imagine } from "../bots/table.ts";
import { check, diagnose, said } from "../compiler/harness.ts";
import { gameOf } from "../runtime/games.ts";

const leaksIn = (text) => check(text).filter(({ code }) => code === "leak");

describe("a clue on a hidden card", () => {
  const CLUES = `
players: [South, North]
cards:
  card:
    in: deck
    every: { suit: [sun, moon, star], rank: 1..4 }
    state: { told: { start: none, see: all } }
zones:
  deck: { see: nobody }
  hand: { per: player, see: others }
flow:
  - shuffle: deck
  - { deal: 3, from: deck, to: players.hand }
  - { choose: named, from: card.suit, see: all }
  - public(North.hand where suit == named).told = named
  - { choose: guess, from: North.hand, by: North }
  - win: if guess.told == none then South else North`;

  /** South names the suit of North's second card. */
  function told() {
    const match = gameOf(CLUES).start({ seed: 3 });
    const hand = match.view(1).players[1].zones.hand;
    const { suit } = hand[1];
    match.play(1, `named ${suit}`);
    return { match, suit, marks: hand.map((card) => (card.suit === suit ? { told: suit } : null)) };
  }

  test("is seen by those who see only its back", () => {
    const { match, suit, marks } = told();
    for (const seat of [0, 2]) {
      expect(match.view(seat).players[1].zones.hand).toEqual([null, null, null]);
      expect(match.view(seat).marks).toEqual({ "hand:2": marks });
    }
    expect([match.view(1).marks, match.view(1).players[1].zones.hand[1].told]).toEqual([undefined, suit]);
    const event = match.events(2).find(({ type, index }) => type === "value" && index === 1);
    expect([event.to, event.holder, event.card]).toEqual([suit, "hand:2", undefined]);
  });

  test("is believed by a bot, which still does not know the card", () => {
    const { match, suit } = told();
    const guesses = imagine(match, 2, 40).map(({ players }) => players[1].zones.hand[1]);
    expect(new Set(guesses.flatMap((card) => [card.suit, card.told]))).toEqual(new Set([suit]));
    expect(new Set(guesses.map(({ rank }) => rank)).size).toBeGreaterThan(1);
  });

  test("is warned of unless it is `public`", () => {
    expect(leaksIn(CLUES)).toEqual([]);
    expect(leaksIn(CLUES.replace("public(", "("))).toHaveLength(1);
  });
});

describe("a secret state on an open card", () => {
  const ORDERS = `
players: [South, North]
cards:
  scout: { in: field, copies: 2, state: { order: { start: 0, see: owner } } }
zones:
  field: { per: player }
flow:
  - random: errand
    from: 1..9
  - last(South.field).order = errand
  - { choose: foe, from: South.field, by: North, always: true }
  - { choose: own, from: South.field }
  - win: nobody`;

  test("shows to its owner alone, and tells twins apart for nobody else", () => {
    const match = gameOf(ORDERS).start({ seed: 1 });
    const ordersFor = (seat) => match.view(seat).players[0].zones.field.map(({ order }) => order > 0 || order);
    expect([1, 2, 0].map(ordersFor)).toEqual([
      [0, true],
      [undefined, undefined],
      [undefined, undefined],
    ]);
    expect(JSON.stringify(match.events(2))).not.toContain("order");
    expect([...match.moves(2)]).toEqual(["foe scout"]);
    match.play(2, "foe scout");
    expect([...match.moves(1)]).toHaveLength(2);
  });

  test("is guessed at by a rival's bot", () => {
    const guesses = (seed) =>
      imagine(gameOf(ORDERS).start({ seed }), 2, 30).map(({ players }) => players[0].zones.field[1].order);
    expect(guesses(1)).toEqual(guesses(2));
    expect(new Set(guesses(1)).size).toBeGreaterThan(3);
  });

  test("is followed by the analysis of secrets", () => {
    expect(leaksIn(ORDERS)).toEqual([]);
    expect(
      leaksIn(ORDERS.replace("  - { choose: foe", "  - say: $(sum(South.field.order))\n  - { choose: foe")),
    ).not.toEqual([]);
  });

  test("has one `see` for all cards", () => {
    const text = ORDERS.replace("zones:", "  spy: { in: field, state: { order: { see: nobody } } }\nzones:");
    expect(diagnose(text).map(said)).toEqual([expect.stringMatching(/seen by `owner`.*one `see`/)]);
  });
});
