import { describe, expect, test } from "vitest";
import { receivedCards } from "../../src/present/moments.ts";
import { Pacer } from "../../src/present/pacer.ts";
import { parseSpot } from "../../src/present/picker/spots.ts";
import { sceneOf } from "../../src/present/scene.ts";
import { open } from "../session/harness.ts";

/** A game among people, with a pacer for the first seat that is told of every change. */
async function watch(game, players) {
  const opened = await open(game, Array(players).fill("human"));
  await opened.session.settled();
  const pacer = new Pacer(opened.table.state(1));
  opened.table.subscribe(() => pacer.tell(opened.table.state(1)));
  return { ...opened, pacer };
}

/** Each player lays one card, and the first then takes them all and leads again. */
const TRICKS = `players: 3
cards:
  card: { in: hand, list: [Ant, Bee, Cat] }
zones:
  hand: { per: player, see: owner }
  played: { per: player }
  taken: { see: nobody }
turn:
  - each: players
    do:
      - choose: pick
        from: hand
      - move: pick
        to: played
  - next: me
  - move: players.played
    to: taken
end:
  - when: empty(players.hand)
    winner: nobody`;

const DICE = `players: 2
turn:
  - roll: d20
    as: result
  - act: [rest, wait]
actions:
  rest: { do: [say: Rested] }
  wait: { do: [say: Waited] }`;

const played = ({ state }) => state.view.players.flatMap(({ zones }) => zones.played.map(({ name }) => name));
const roller = ({ state }) => state.log.findLast(({ type }) => type === "roll").seat;

describe("the pacer", () => {
  test("shows the whole trick for a second or more, and its taker may lead meanwhile", async () => {
    const { play, pacer } = await watch(TRICKS, 3);
    await play("Ant");
    pacer.showing(0);
    await play("Bee");
    expect(played(pacer.showing(9000))).toEqual(["Ant", "Bee"]);
    await play("Cat");
    const held = pacer.showing(20_000);
    expect(played(held)).toEqual(["Ant", "Bee", "Cat"]);
    expect(held.state.decision.actions[0].choices.map(({ word }) => word)).toEqual(["Bee", "Cat"]);
    expect(played(pacer.showing(21_000))).toEqual(["Ant", "Bee", "Cat"]);
    expect(played(pacer.showing(held.until))).toEqual([]);
    expect(pacer.showing(held.until).until).toBeUndefined();
  });

  test("shows the whole first trick of Hearts, and marks the cards that were passed", async () => {
    const { playAnything, pacer, table } = await watch("hearts", 4);
    const hand = () => table.state(1).view.players[0].zones.hand.map(({ name }) => name);
    const received = () => [...receivedCards(sceneOf(table.state(1)), table.state(1).log)];
    const dealt = hand();
    expect(received()).toEqual([]);
    for (let seat = 0; seat < 4; seat++) await playAnything();
    const marked = received().map((key) => hand()[parseSpot(key).index]);
    expect(marked.sort()).toEqual(
      hand()
        .filter((name) => !dealt.includes(name))
        .sort(),
    );
    expect(marked).toHaveLength(3);

    for (let seat = 0; seat < 3; seat++) await playAnything();
    pacer.skip();
    await playAnything();
    expect(played(pacer.showing(0))).toHaveLength(4);
    expect(received()).toEqual([]);
  });

  test("keeps a rival's roll in sight before my own, for the rest of its time", async () => {
    const { play, pacer } = await watch(DICE, 2);
    await play("rest");
    expect(roller(pacer.showing(0))).toBe(2);
    await play("rest");
    const held = pacer.showing(500);
    expect([roller(held), held.isKeptWaiting, held.state.decision]).toEqual([2, true, undefined]);
    expect(held.until).toBeGreaterThan(1200);
    expect(held.until).toBeLessThan(2000);
    expect(roller(pacer.showing(held.until))).toBe(1);
  });

  test("holds nothing that has been in sight long enough, or that the player skips", async () => {
    const { play, pacer } = await watch(DICE, 2);
    await play("rest");
    pacer.showing(0);
    await play("rest");
    expect(pacer.showing(5000).until).toBeUndefined();

    await play("rest", "rest");
    expect(pacer.showing(5001).until).toBeDefined();
    pacer.skip();
    expect(pacer.showing(5002)).toMatchObject({ isKeptWaiting: false, state: { moves: 4 } });
  });

  test("leaves the match's own view as it was", async () => {
    const { play, pacer, table } = await watch(TRICKS, 3);
    await play("Ant", "Bee");
    const { view } = table.state(1);
    const copy = structuredClone(view);
    await play("Cat");
    pacer.showing(0);
    expect(view).toEqual(copy);
  });
});
