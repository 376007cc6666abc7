import { describe, expect, test } from "vitest";
import { countPaths } from "../../src/runtime/explore.ts";
import { imagine, playGame } from "../bots/table.ts";
import { check, diagnose, said } from "../compiler/harness.ts";
import { compare } from "../interpreter/compare.ts";
import { gameOf } from "../runtime/games.ts";
import { open, restored, standing } from "./harness.ts";

const MELDS = `name: Melds
players: 2
values: { lowest: 0 }
cards: { card: { in: hand, every: { rank: 1..4 } } }
zones: { hand: { per: player, see: owner }, table: {} }
turn: [act: [lay, pass]]
actions:
  lay:
    pick: { meld: "runs(hand by rank, 2..4)" }
    if: sum(meld.rank) != 5
    do: [lowest = first(meld).rank, { move: meld, to: table }]
end: [{ when: empty(hand), winner: me }, { when: turn == 12, winner: nobody }]
`;

const RIDDLES = `name: Riddles
players: 2
values: { hint: "", answer: { start: 0, see: first(seats) } }
cards: { thing: { in: table, list: [Moon, Salt] } }
zones: { table: {} }
setup: [{ random: answer, from: 1..3 }]
turn:
  - act: clue
  - { choose: guess, from: 1..3, by: left, see: all }
  - if: public(guess == answer)
    then: [win: left]
actions:
  clue:
    pick:
      word: { typed: 12, from: [one, two halves, Moon], refusal: That lies on the table. }
      size: 1..2
    if: not word in table.name
    do: [hint = word]
  resign: { anytime: true, do: [lose: me] }
`;

const TARGETS = `name: Targets
players: 2
values: { life: { per: player, start: 4 }, marked: none }
cards:
  imp: { in: field, copies: 2, state: { life: 2, scars: 0 } }
  Trap: { in: hand, state: { life: 1, scars: 0 } }
zones: { field: { per: player }, hand: { per: player, see: owner } }
define:
  hurt(victim, n):
    - victim.life -= n
    - if: not victim in players
      then: [victim.scars += 1]
turn:
  - act: [strike, bleed]
  - remove: players.field where it.life <= 0
actions:
  bleed: { do: [run: "hurt(me, 1)"] }
  strike:
    pick: { target: left.field + others + left.hand }
    do: [marked = target, { run: "hurt(target, 1)" }, say: $me strikes $target]
end: [{ when: any(players where it.life <= 0), loser: players where it.life <= 0 }]
`;

test.each([MELDS, RIDDLES, TARGETS].map((text) => [text.split("\n")[0], text]))(
  "%s is sound, goes as the interpreter plays it, and can be played by bots",
  (_, text) => {
    const game = gameOf(text);
    expect(check(text).map(said)).toEqual([]);
    for (let seed = 1; seed <= 6; seed++) expect(compare(game, { seed, time: 1e6 }).ending).toMatch(/win|tie/);
    expect(playGame(game, ["search:30", "search:30"], 1).result().outcome).toMatch(/win|tie/);
  },
);

describe("a pick among lists", () => {
  test("is put together in any order, and is the list as the rules made it", async () => {
    const { session, table, lines } = await open(MELDS);
    const runs = ["1 2", "1 2 3", "1 2 3 4", "2 3 4", "3 4"];
    expect((await table.legalMoves(1)).toSorted()).toEqual([...runs.map((run) => `lay ${run}`), "pass"]);
    const offer = await table.offer(1, ["lay", "3"]);
    expect(offer).toMatchObject({ count: { picked: 1, min: 2, max: 4 } });
    expect(offer.lists.map(String).toSorted()).toEqual(["1,2", "1,2,4", "2,4", "4"]);
    expect(await table.play(1, "lay 3 2")).toMatch(/not finished/);
    expect(await table.play(1, "lay 4 1")).toMatch(/not finished/);
    expect(await table.play(1, "lay 4 3")).toBeUndefined();
    expect(session.match.view(1).values.lowest).toBe(3);
    expect(standing(restored(lines))).toEqual(standing(session));
  });

  test("counts each list once, however many twins could make it", () => {
    expect(countPaths(gameOf(MELDS), 2)).toEqual([6, 5 * 6]);
    expect(countPaths(gameOf(MELDS.replace("in: hand,", "in: hand, copies: 2,")), 1)).toEqual([6]);
  });

  test("has no count", () => {
    const text = MELDS.replace('"runs(hand by rank, 2..4)"', "{ from: runs(hand by rank), count: 2 }");
    expect(diagnose(text).map(said)[0]).toMatch(/one whole list.*add another pick/);
  });
});

describe("a typed pick", () => {
  test("offers a field and no choices, while bots keep to the list", async () => {
    const { table } = await open(RIDDLES);
    expect(table.state(1).decision.actions).toMatchObject([{ typed: { most: 12 }, choices: [] }]);
    expect(await table.legalMoves(1)).toEqual([
      "clue one 1",
      "clue one 2",
      'clue "two halves" 1',
      'clue "two halves" 2',
    ]);
  });

  test.each([
    ["clue moon 1", /lies on the table/],
    ["clue extraordinary 1", /at most 12 characters/],
    ['clue "  " 1', /Type something/],
    ['clue "\u200b" 1', /Type something/],
    ["clue", /Type something/],
  ])("refuses %j", async (move, why) => {
    expect(await (await open(RIDDLES)).table.play(1, move)).toMatch(why);
  });

  test("keeps one plain line, in views, the log and saves", async () => {
    const { session, table, lines } = await open(RIDDLES);
    expect(await table.play(1, 'clue " *e\u0301*\n\u001b[2J\u202e\\" " 2')).toBeUndefined();
    expect(session.match.view(2).values.hint).toBe('*é* [2J"');
    expect(session.match.events(2).find(({ name }) => name === "clue").picks).toEqual([{ typed: '*é* [2J"' }, 2]);
    expect(standing(restored(lines))).toEqual(standing(session));
  });

  test("is never forced, never swallows another move, and is on offer when the list has run out", async () => {
    const text = RIDDLES.replace("- act: clue", "- { choose: hint, typed: 9, from: words(hint) }");
    const { session, table } = await open(text);
    expect(table.state(1).decision.forced).toBeUndefined();
    expect(await table.legalMoves(1)).toEqual(["hint ?"]);
    expect(session.match.interrupts(1, "resign")).toBe(true);
    expect(await table.play(1, "well done")).toBeUndefined();
    expect(session.match.view(1).values.hint).toBe("well done");
  });

  test("a bot can think about a text that is on no list", () => {
    const match = gameOf(
      RIDDLES.replace("[one, two halves, Moon]", '\'if answer == 1 then ["one"] else ["more"]\''),
    ).start();
    match.play(1, "clue pepper 2");
    const worlds = imagine(match, 2, 30).map(({ values }) => `${values.hint} ${values.answer}`);
    expect(new Set(worlds)).toEqual(new Set(["pepper 1", "pepper 2", "pepper 3"]));
  });

  test.each([
    ["typed: true", /how many characters.*typed: 20/],
    ["typed: 5000", /too many characters/],
    ["typed: 4", /more than 4 characters/],
  ])("`%s` is a fault", (keys, why) => {
    expect(diagnose(RIDDLES.replace("typed: 12", keys)).map(said)[0]).toMatch(why);
  });
});

describe("a pick among cards and players", () => {
  test("offers both, each at its place, and hides what is hidden", async () => {
    const { table } = await open(TARGETS);
    const { choices } = await table.offer(1, ["strike"]);
    expect(choices.map(({ word }) => word)).toEqual(["imp", "North", "hand#1"]);
    expect(choices.map(({ spots }) => spots.length)).toEqual([2, 1, 1]);
    expect(choices[1]).toMatchObject({ label: "North", spots: [{ seat: 2 }] });
  });

  test("changes the one that was picked, and is told and kept as what it is", async () => {
    const { session, play, lines } = await open(TARGETS);
    await play("strike imp", "strike South");
    const { players, values } = session.match.view(1);
    expect(players.map(({ values }) => values.life)).toEqual([3, 4]);
    expect(players[1].zones.field.map(({ life, scars }) => `${life} ${scars}`)).toEqual(["1 1", "2 0"]);
    expect(values.marked).toBe("South");
    expect(standing(restored(lines))).toEqual(standing(session));
  });
});
