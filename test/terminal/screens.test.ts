import { describe, expect, test, vi } from "vitest";
import { bundledGames } from "../../src/host/files.ts";
import { BAZAAR, build, sourceOf } from "../session/harness.ts";
import { sit } from "./sitting.ts";

describe.each(bundledGames().map(({ name }) => name))("%s", (game) => {
  test("fits 80 by 24, with the cursor in sight, and can be played by its keys", async () => {
    const { players } = build(await sourceOf(game), {}).info;
    const seats = Array.from({ length: players.max }, (_, index) => (index === 0 ? "human" : "random"));
    const sitting = await sit(game, seats);
    for (let key = 0; (key < 4 || sitting.session.moves === 0) && key < 20 && !sitting.session.match.result(); key++) {
      expect(sitting.picture).toHaveLength(24);
      expect(Math.max(...sitting.picture.map((line) => line.length))).toBe(80);
      if (/Enter choose/.test(sitting.text)) {
        expect(sitting.picture.flat().some(({ style }) => style.option !== undefined)).toBe(true);
      }
      if (/Space \w+$/.test(sitting.text)) await sitting.play("pass");
      else if (key === 0 && sitting.session.match.decision(1)?.actions[0]?.typed) await sitting.enter("anything");
      else await sitting.press(key % 4 === 1 ? "right" : "enter");
    }
    expect(sitting.session.trouble).toBeUndefined();
    expect(sitting.session.moves).toBeGreaterThan(0);
  });
});

describe("the log", () => {
  test("tells all of the computer's turn, with each change's cause", async () => {
    const sitting = await sit("machi-koro", ["human", "builder"]);
    await sitting.type("fetch Cafe to town");
    await sitting.type("roll 3 6");
    await sitting.enter("pass");
    expect(sitting.text).toMatch(/North +rolls 3 · Cafe: pays 1 coin to South · Bakery: coins \+1/);
    await sitting.press("/");
    expect(sitting.text).toContain("Cafe: North pays 1 coin to South");
  });

  test("names a player again once another has been spoken of", async () => {
    const text = BAZAAR.replace(
      "      - say: $me rests",
      "      - say: $me rests\n      - say: $left sighs\n      - say: $me wakes",
    );
    const sitting = await sit(text, ["human", "human"]);
    await sitting.play("work", "rest");
    expect(sitting.text).toMatch(/South +works · coins \+1 · rests.* · North sighs · South wakes/);
  });

  test("shows the colours of cards so that they can be read on black and on white", async () => {
    const withoutShorts = (source, settings) =>
      build({ ...source, text: source.text.replace(/^ +short:.*\n/gm, "") }, settings);
    const sitting = await sit("machi-koro", ["human", "random"], { build: withoutShorts });
    for (const name of ["Ranch", "Bakery", "Cafe", "Stadium", "Radio Tower"]) {
      const [red, green, blue] = [1, 3, 5].map((at) => {
        const share = Number.parseInt(sitting.styleOf(name).ink.slice(at, at + 2), 16) / 255;
        return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
      });
      const light = 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
      expect(Math.min(light / 0.05, 1.05 / light)).toBeGreaterThan(3);
    }
  });
});

describe("people at one keyboard", () => {
  test("never see each other's cards, on any page", async () => {
    const sitting = await sit("hearts", ["human", "human", "random", "random"]);
    const hands = sitting.session.match.openView().players.map(({ zones }) => zones.hand.map(({ name }) => name));
    const cardsInSight = async () => {
      sitting.size.height = 80;
      let text = sitting.text;
      for (const page of [".", "/", "["]) {
        await sitting.press(page);
        text += sitting.text;
        await sitting.press("escape");
      }
      const pips = { clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" };
      const isShown = (name) =>
        text.replace(/\s+/g, " ").includes(name) || text.includes(name.replace(/ (\w+)/, (_, suit) => pips[suit]));
      return hands.map((hand) => hand.filter(isShown).length);
    };
    expect(sitting.text).toContain("Pass the keyboard to South");
    expect(await cardsInSight()).toEqual([0, 0, 0, 0]);
    await sitting.press("enter");
    expect(await cardsInSight()).toEqual([13, 0, 0, 0]);
    while (!sitting.text.includes("Pass the keyboard to West")) await sitting.press("enter");
    expect(await cardsInSight()).toEqual([0, 0, 0, 0]);
    await sitting.press("enter");
    expect(await cardsInSight()).toEqual([0, 13, 0, 0]);
  });

  test("race with keys that they choose, and an early or held key is no call", async ({ onTestFinished }) => {
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
    onTestFinished(() => clock.mockRestore());
    const sitting = await sit("snap", ["human", "human"]);
    const pressAt = (time, key) => {
      now = time;
      return sitting.press(key);
    };
    await sitting.press("x", "x", "m");
    expect(sitting.text).toMatch(/X South calls +M North calls/);
    await pressAt(1000, "x");
    await pressAt(1010, "enter");
    await pressAt(1015, "m");
    for (const time of [1040, 1070, 1100, 1130]) await pressAt(time, "x");
    await pressAt(1300, "enter");
    expect(sitting.session.moves).toBe(0);
    await pressAt(1400, "m");
    expect(sitting.session.match.history.at(-1)).toMatchObject({ seat: 2, move: "snap" });
  });
});

describe("help", () => {
  test("a hint names a winning move, and puts the cursor there", async () => {
    const sitting = await sit("tic-tac-toe", ["human", "human"]);
    await sitting.play("a1", "a3", "b1", "b3");
    await sitting.press("!");
    await expect.poll(() => sitting.text, { timeout: 60_000 }).toContain("Hint: cell c1");
    await sitting.press("enter");
    expect(sitting.text).toContain("X wins!");
  });

  test("undo, the history and the console are a key away", async () => {
    const sitting = await sit(BAZAAR, ["human", "human"]);
    await sitting.enter("work");
    await sitting.press("[");
    expect(sitting.text).toMatch(/South +coins 3.*Move 0 of 1/s);
    await sitting.press("escape", "<");
    expect(sitting.text).toMatch(/South +coins 3.*Taken back/s);
    await sitting.enter(":coins = 7");
    await sitting.press("escape");
    expect(sitting.text).toMatch(/South +coins 7/);
  });
});

test("in free play, a thing offers what may be done with it", async () => {
  const sitting = await sit("chess-set", ["human", "human"]);
  await sitting.enter("e2");
  expect(sitting.text).toMatch(/Do what with it.*move.*remove/s);
  await sitting.enter("move");
  await sitting.enter("e4");
  expect(sitting.text).toMatch(/4( +·){4} +┏ ♙/);
});
