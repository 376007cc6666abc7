import { describe, expect, test } from "vitest";
import { compileGame } from "../../src/core.ts";
import { countPaths } from "../../src/runtime/explore.ts";
import { choicesOf } from "../../src/runtime/index.ts";
import { Machine } from "../../src/runtime/machine/machine.ts";
import { imagine, playGame } from "../bots/table.ts";
import { check, diagnose, said } from "../compiler/harness.ts";
import { gameOf } from "../runtime/games.ts";
import { caughtUp, gameFile, gather, host } from "../server/harness.ts";
import { open, restored, standing } from "./harness.ts";

const TALKS = `name: Talks
players: 3
values: { coins: { per: player, start: 2 } }
cards: { card: { in: deck, every: { rank: 1..6 } } }
zones: { deck: { see: nobody }, hand: { per: player, see: owner } }
setup: [shuffle: deck, { deal: 1, from: deck, to: players.hand }]
turn:
  - let limit = turn + 1
  - choose: take
    from: 1..limit
    see: all
  - coins += take
  - together: players
    do: [{ choose: bid, from: 0..coins, see: all }, coins -= bid]
actions:
  resign: { anytime: true, do: [lose: me] }
  give: { anytime: true, pick: { friend: others }, if: coins > 0, do: [coins -= 1, friend.coins += 1] }
  offer_draw: { anytime: true, do: [{ ask: Draw?, by: left, then: [win: nobody] }] }
end: [{ when: turn == 3, winner: most(players by it.coins) }]
`;

describe("an action at any time", () => {
  test("is offered to everyone beside the decision, and is no part of its moves", async () => {
    const { table } = await open(TALKS);
    const names = (offers) => offers.map(({ name }) => name);
    expect(names(table.state(1).decision.actions)).toEqual(["take"]);
    expect(table.state(2).decision.actions).toEqual([]);
    for (const seat of [1, 2])
      expect(names(table.state(seat).decision.anytime)).toEqual(["resign", "give", "offer_draw"]);
    expect(table.state(0).decision.anytime).toBeUndefined();
    expect((await table.offer(2, ["give"])).choices.map(({ move }) => move)).toEqual(["give East", "give South"]);
    expect(await table.legalMoves(1)).toEqual(["take 1", "take 2"]);
    expect(countPaths(gameOf(TALKS), 2)).toEqual([2, 4 + 5]);
  });

  test("may ask a question, after which the one that it interrupted is put again", async () => {
    const { session, table, lines } = await open(TALKS);
    expect(await table.play(2, "offer draw")).toBeUndefined();
    expect(session.match.waiting()).toEqual([3]);
    expect(await table.play(1, "take 1")).toMatch(/East/);
    expect(await table.play(1, "offer_draw")).toMatch(/cannot|not/);
    expect(await table.play(1, "give West")).toBeUndefined();
    expect(await table.play(3, "no")).toBeUndefined();
    expect(await table.legalMoves(1)).toEqual(["take 1", "take 2"]);
    expect(await table.play(3, "resign")).toBeUndefined();
    expect(session.match.result()).toEqual({ outcome: "win", winners: [1, 2] });
    expect(standing(restored(lines))).toEqual(standing(session));
  });

  test("sealed answers outlast it, unless it has made them illegal", async () => {
    const { session, table, play, lines } = await open(TALKS);
    await play("take 1", "bid 3", "bid 1");
    for (const [seat, move] of [
      [3, "offer_draw"],
      [1, "no"],
    ])
      expect(await table.play(seat, move)).toBeUndefined();
    expect(session.match.waiting()).toEqual([3]);
    await table.play(1, "give East");
    expect(session.match.waiting()).toEqual([1, 3]);
    await play("bid 0", "bid 0");
    expect(table.state(1).view.players.map(({ values }) => values.coins)).toEqual([2, 1, 3]);
    expect(standing(restored(lines))).toEqual(standing(session));
  });

  test("can be taken back, and survives a reload", async () => {
    const { session, table, edit } = await open(TALKS.replace(/^(cards|zones|setup):.*\n/gm, ""), [
      "human",
      "random",
      "random",
    ]);
    await table.play(1, "give West");
    expect(edit("turn == 3", "turn == 4")).toBeUndefined();
    await table.play(1, "resign");
    expect(await table.undo(1)).toBeUndefined();
    expect(session.match.result()).toBeUndefined();
    expect(table.state(1).view.players.map(({ values }) => values.coins)).toEqual([1, 3, 2]);
  });

  test("bots never take one, and follow a game in which people do", () => {
    const game = gameOf(TALKS);
    const moves = playGame(game, ["random", "search:20", "random"], 1).history.map(({ move = "" }) => move);
    expect(moves.filter((move) => /resign|give|offer/.test(move))).toEqual([]);
    const match = game.start({ seed: 1 });
    match.play(2, "give South");
    match.play(3, "offer_draw");
    const worlds = imagine(match, 1, 20);
    expect(new Set(worlds.map(({ players }) => String(players.map(({ values }) => values.coins))))).toEqual(
      new Set(["3,1,2"]),
    );
    expect(new Set(worlds.map(({ players }) => players[1].zones.hand[0].rank)).size).toBeGreaterThan(2);
  });

  test("one that gives a secret away is warned of", () => {
    const text = TALKS.replace("do: [lose: me]", 'do: [say: "$(sum(hand.rank))"]');
    expect(check(TALKS).map(said)).toEqual([]);
    expect(diagnose(text).map(({ code }) => code)).toEqual(["leak"]);
  });

  test("reaches a server from a seat that is not waited for", async () => {
    const guests = await gather(await (await host(gameFile(TALKS))).open({ players: 3 }), 3);
    expect(guests[2].state.decision).toMatchObject({ seats: [1], actions: [], anytime: [{ move: "resign" }, {}, {}] });
    expect(await guests[2].play("resign")).toBeUndefined();
    await caughtUp(guests);
    expect(guests[0].state.result).toEqual({ outcome: "win", winners: [1, 2] });
  });
});

const AUCTION = `players: 3
values: { price: 0, bidder: none, coins: { per: player, start: 3 } }
turn:
  - price = 0
  - act: [raise]
    by: others where it != bidder
    repeats: true
    prompt: The price is $price.
    else: [coins += 1]
  - bidder.coins -= price
  - bidder = none
actions:
  raise: { if: coins > price, do: [price += 1, bidder = me] }
end: [{ when: turn == 3, winner: most(players by it.coins) }]
bots: { keen: { prefer: { raise: 1 } } }
`;

describe("a window", () => {
  test("goes to the first who responds, opens again with repeats, and closes when all have passed", async () => {
    const { session, table, lines } = await open(AUCTION);
    expect(table.state(3).decision).toMatchObject({
      mode: "first",
      isWindow: true,
      seats: [2, 3],
      prompt: "The price is 0.",
    });
    for (const [seat, move] of [
      [2, "pass"],
      [3, "raise"],
      [2, "raise"],
      [3, "pass"],
      [3, "pass"],
      [1, "pass"],
    ])
      expect(await table.play(seat, move)).toBeUndefined();
    expect(table.state(1).view.players.map(({ values }) => values.coins)).toEqual([3, 2, 3]);
    expect(table.state(1).log.filter(({ type }) => type === "timeout")).toMatchObject([
      { isWindow: true },
      { isWindow: true },
    ]);
    expect(standing(restored(lines))).toEqual(standing(session));
  });

  test("has no clock, so bots wait for a person even where races are timed", async () => {
    const { session, table } = await open(AUCTION, ["keen", "human", "keen"], { timedRaces: true });
    await new Promise((wake) => setTimeout(wake, 1600));
    expect(session.moves).toBe(0);
    await table.play(2, "pass");
    expect(session.match.history[2]).toMatchObject({ seat: 3, move: "raise" });
  });

  test("a player who cannot respond is not asked", async () => {
    const match = (await compileGame(AUCTION.replace("coins > price", "seat == 3"))).start();
    expect(match.waiting()).toEqual([3]);
  });
});

const FLEETS = `players: 2
cards: { ship: { list: [{ name: Sloop, size: 1 }, { name: Brig, size: 2 }] } }
zones: { sea: { per: player, grid: 4x1, holds: 1, see: owner, backs: owner } }
flow:
  - let fleet = ship
  - privately: players
    do:
      - for: vessel in fleet
        do:
          - choose: cells
            from: sea where empty(it)
            count: vessel.size
            prompt: Place your $vessel.
          - create: vessel
            in: cells
  - choose: column
    from: 1..4
  - win: if public(any(left.sea[column])) then me else left
actions: { resign: { anytime: true, do: [{ ask: Sure?, then: [lose: me] }] } }
`;

describe("a sealed phase", () => {
  test("lets each player go at their own pace, and tells nobody their picks", async () => {
    const { session, table, lines } = await open(FLEETS);
    const { id } = table.state(1).decision;
    expect(table.state(2).decision).toMatchObject({
      mode: "all",
      seats: [1, 2],
      actions: [{ prompt: "Place your Sloop." }],
    });
    await table.play(2, "cells d1");
    expect(table.state(1).decision).toMatchObject({ id, actions: [{ prompt: "Place your Sloop." }] });
    expect(await table.legalMoves(2)).toEqual(["cells a1 b1", "cells a1 c1", "cells b1 c1"]);
    for (const [seat, move] of [
      [2, "resign"],
      [1, "cells b1"],
      [2, "no"],
      [2, "cells a1 c1"],
    ])
      expect(await table.play(seat, move)).toBeUndefined();
    expect(session.match.waiting()).toEqual([1]);
    expect(JSON.stringify(table.state(1).log.filter(({ seat }) => seat === 2))).not.toMatch(/[acd]1/);
    expect(standing(restored(lines))).toEqual(standing(session));
    for (const move of ["cells c1 d1", "column 2"]) await table.play(1, move);
    expect(session.match.result()).toEqual({ outcome: "win", winners: [2] });
  });

  test("a bot does not wait for a person, and does not know what they have picked", async () => {
    const { session, table } = await open(FLEETS, ["human", "search:30"]);
    await session.settled();
    expect(session.match.waiting()).toEqual([1]);
    expect(await table.play(1, "cells a1")).toBeUndefined();
    const match = gameOf(FLEETS).start();
    for (const [seat, move] of [
      [2, "cells a1"],
      [1, "cells b1"],
    ])
      match.play(seat, move);
    const sloops = imagine(match, 2, 40).map(({ players }) =>
      players.map(({ zones }) => zones.sea.findIndex(({ cards }) => cards[0])),
    );
    expect(new Set(sloops.map(String))).toEqual(new Set(["0,0", "1,0", "2,0", "3,0"]));
  });

  test("a playout is the game that a match plays from the same seed", () => {
    const game = gameOf(FLEETS);
    for (let seed = 1; seed < 20; seed++) {
      const [machine, match, random] = [new Machine(game.program), game.start({ seed }), choicesOf(seed)];
      machine.seed(seed);
      machine.playOut();
      while (!match.result()) match.playAtRandom(random);
      expect(match.result()).toEqual(machine.result());
    }
    expect(countPaths(game, 5)).toEqual([4, 12, 48, 144, 576]);
  });

  test("is sound, but not if it shows a pick or waits for several players", () => {
    expect(check(FLEETS).map(said)).toEqual([]);
    expect(diagnose(FLEETS.replace(", see: owner, backs: owner", "")).map(({ code }) => code)).toContain("leak");
    const racing = FLEETS.replace(
      "          - create: vessel",
      "          - race: [resign]\n          - create: vessel",
    );
    expect(diagnose(racing).map(said)[0]).toMatch(/waits for several players/);
  });
});
