// Kinds of fault that other engines have shipped. Those of bots, undo and online play are tested beside that code.
import { describe, expect, test } from "vitest";
import { createBot } from "../../src/bots/index.ts";
import { compile } from "../../src/compiler/index.ts";
import { readGame } from "../../src/host/files.ts";
import { nodeHost } from "../../src/host/system.ts";
import { choicesOf, Playtester } from "../../src/runtime/index.ts";
import { HUMAN, Session } from "../../src/session/index.ts";
import { bundled, gameOf } from "../runtime/games.ts";

/** All that a seat is given, as text. */
const told = (match, seat) =>
  JSON.stringify([match.view(seat), match.events(seat), match.decision(seat), [...match.moves(seat)]]);

/** Everything that a screen can ask its table for: the state, the moves, and each earlier state. */
async function shown(session, seat) {
  const table = session.table([seat]);
  const past = await Promise.all(session.match.history.map((_, moves) => table.history(seat, moves)));
  return JSON.stringify([table.state(seat), await table.legalMoves(seat), past]);
}

describe("secrets", () => {
  async function passingInHearts(seed) {
    const { source } = await readGame("hearts");
    const session = Session.start({ source, seats: Array(4).fill(HUMAN) }, { ...nodeHost, seed });
    for (const seat of [1, 2, 3, 4]) {
      const [move] = session.match.moves(seat);
      expect(await session.table().play(seat, move)).toBeUndefined();
    }
    return session;
  }

  test("the first state, the earlier states and the log are filtered as the present is", async () => {
    const session = await passingInHearts(1);
    const text = await shown(session, 1);
    const named = session.match
      .openView()
      .players.map(({ zones }) => zones.hand.filter(({ name }) => text.includes(name)));
    // South knows its hand, and the three cards that it passed to West.
    expect(named.map((cards) => cards.length)).toEqual([13, 3, 0, 0]);
    session.close();
  });

  test("the seed reaches no seat", async () => {
    const seed = 1_987_654_321;
    const session = await passingInHearts(seed);
    expect(await shown(session, 1)).not.toMatch(new RegExp(`${seed}|seed`));
    session.close();
  });

  test("a card that was seen cannot be followed through a shuffle", () => {
    const game = gameOf(`
      players: 2
      cards:
        card: { in: table, list: [Ace, King, Queen] }
      zones:
        table: {}
        hand: { per: player, see: owner }
      flow:
        - move: table
          to: left.hand
        - shuffle: left.hand
        - choose: taken
          from: left.hand
        - win: if taken.name == Ace then me else left`);
    const [one, other] = [
      ["Ace", "King", "Queen"],
      ["Queen", "Ace", "King"],
    ].map((shuffle) => game.replay([{ chance: [{ shuffle }] }]));
    expect(told(one, 1)).toBe(told(other, 1));
    const [first] = one.moves(1);
    for (const match of [one, other]) match.play(1, first);
    expect([one.result().winners, other.result().winners]).toEqual([[1], [2]]);
  });

  describe("being asked does not tell that a player holds a reaction", () => {
    const duel = (reacting) => `
      players: 2
      cards:
        card: { in: deck, list: [Shield, Stone] }
      zones:
        deck: { see: nobody }
        hand: { per: player, see: owner }
      flow:
        - shuffle: deck
        - draw: 1
          from: deck
          to: left.hand
        - each: left
          do: [${reacting}]
        - win: me`;
    const asking = "{ choose: block, from: hand where name == Shield, optional: true }";

    test("one who holds none is asked all the same", () => {
      const game = gameOf(duel(asking));
      const [armed, unarmed] = [
        ["Stone", "Shield"],
        ["Shield", "Stone"],
      ].map((shuffle) => game.replay([{ chance: [{ shuffle }] }]));
      expect([[...armed.moves(2)], [...unarmed.moves(2)]]).toEqual([["block Shield", "block none"], ["block none"]]);
      expect(told(unarmed, 1)).toBe(told(armed, 1));
      // A screen would answer a forced move at once, and that would show.
      expect(unarmed.decision(2).forced).toBeUndefined();
    });

    test("rules that ask only the holder get a warning", () => {
      const warnings = (text) =>
        compile({ file: "duel.yaml", text, sheets: {} }).diagnostics.filter(({ code }) => /secret|leak/.test(code));
      expect(warnings(duel(`{ if: hand has Shield, then: [${asking}] }`))).toHaveLength(1);
      expect(warnings(duel(asking))).toEqual([]);
    });
  });
});

describe("rules", () => {
  test("two triggers that raise each other end in a fault, and the move is not made", () => {
    const match = gameOf(`players: 2
turn:
  - ask: Serve?
    then: [emit: ping]
triggers:
  - { on: ping, do: [emit: pong] }
  - { on: pong, do: [emit: ping] }
end:
  - { when: turn == 9, winner: me }`).start();
    const before = told(match, 1);
    expect(() => match.play(1, "answer yes")).toThrow(expect.objectContaining({ code: "endless-chain" }));
    expect(told(match, 1)).toBe(before);
  });

  test("an eliminated player gets no turn in a later phase, even when named as the next", () => {
    const match = gameOf(`
      players: 3
      flow:
        - until: turn >= 2
          turns:
            - ask: Leave?
              then: [eliminate: me]
        - next: seats[2]
        - until: turn >= 5
          turns: [ask: Stay?]
        - each: players
          do: [ask: Done?]
        - win: players`).start();
    match.play(1, "answer no");
    match.play(2, "answer yes");
    const asked = [];
    while (!match.result()) {
      asked.push(...match.waiting());
      match.play(asked.at(-1), "answer no");
    }
    expect(asked.slice(0, 3)).toEqual([3, 1, 3]);
    expect(asked.slice(3).sort()).toEqual([1, 3]);
  });

  test("drawing takes what there is when the deck and the discard pile run out", () => {
    const match = gameOf(`
      players: 1
      cards:
        coin: { in: [deck, discard] }
      zones:
        deck: { refill: discard }
        discard: {}
        hand: {}
      flow:
        - repeat: 2
          do: [{ draw: 3, from: deck, to: hand }]
        - win: me`).start();
    expect(match.view(1).zones).toMatchObject({ deck: [], discard: [], hand: [{ name: "coin" }, { name: "coin" }] });
    expect(match.result().outcome).toBe("win");
  });

  test("a tie does not go to the first player", () => {
    const result = (scoring) =>
      gameOf(`
        players: 3
        values:
          score: { per: player }
        flow:
          - ${scoring}
          - win: most(players by it.score)`)
        .start()
        .result();
    expect(result("(players - [left]).score = 5")).toEqual({ outcome: "tie", winners: [1, 3] });
    expect(result("players.score = 5")).toEqual({ outcome: "tie", winners: [1, 2, 3] });
  });

  test("a game that is cut off by the turn limit is unfinished, and no draw", async () => {
    const game = await bundled("tic-tac-toe");
    const [match, random] = [game.start({ turnLimit: 4 }), choicesOf(1)];
    while (!match.result()) match.playAtRandom(random);
    for (const result of [match.result(), new Playtester(game).play(1, 4).result]) {
      expect(result).toEqual({ outcome: "unfinished", winners: [] });
    }
  });

  test("neighbouring seeds, and a rematch, deal other cards", async () => {
    const game = await bundled("hearts");
    const handOf = (match) => JSON.stringify(match.view(1).players[0].zones.hand);
    expect(new Set(Array.from({ length: 50 }, (_, seed) => handOf(game.start({ seed })))).size).toBe(50);

    const { source } = await readGame("crazy-eights");
    const session = Session.start({ source, seats: ["random", "random"] }, { ...nodeHost, seed: 1 });
    const opening = JSON.stringify(session.match.history[0]);
    await session.settled();
    expect(await session.table().rematch()).toBeUndefined();
    expect(JSON.stringify(session.match.history[0])).not.toBe(opening);
    session.close();
  });

  test("a bot's thinking takes nothing from the game's dice", async () => {
    const game = await bundled("pig");
    const rollsWith = (think) => {
      const match = game.start({ seed: 1 });
      for (let moves = 0; moves < 12; moves++) {
        const [seat] = match.waiting();
        think(match.knowledge(seat));
        match.play(seat, "roll");
      }
      return match.history;
    };
    const bot = createBot(game, "search:20", { seed: 1 });
    expect(rollsWith((knowledge) => bot.choose(knowledge))).toEqual(rollsWith(() => {}));
  });
});
