import { describe, expect, test } from "vitest";
import { createBot } from "../../src/bots/index.ts";
import { readGame } from "../../src/host/files.ts";
import { Playtester } from "../../src/runtime/index.ts";
import { bundled } from "../runtime/games.ts";
import { linesOfRules } from "./lines.ts";

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

test.each(["routes", "outbreak", "harvest", "tiles", "duel", "traitors"])(
  "%s has about 150 lines or fewer",
  async (name) => {
    expect(linesOfRules((await readGame(name)).source.text)).toBeLessThanOrEqual(155);
  },
);

test("the map of routes has 15 ports or more, and every one can be reached", async () => {
  const game = await bundled("routes");
  const { cells } = game.rules.zones.find(({ name }) => name === "sea").board;
  const reached = new Set([0]);
  for (const cell of reached) for (const link of cells[cell].links) reached.add(link);
  expect(reached.size).toBe(cells.length);
  const ports = game
    .start({ seed: 1 })
    .view(0)
    .zones.sea.filter(({ values }) => !values.cost);
  expect(ports.length).toBeGreaterThanOrEqual(15);
});

test("a deck in duel has 30 cards, and no two do the same", async () => {
  const { zones } = (await bundled("duel")).start({ seed: 1 }).openView().players[0];
  const cards = [...zones.deck, ...zones.hand];
  expect(cards).toHaveLength(30);
  expect(new Set(cards.map(({ text, power, health }) => [text, power, health].join())).size).toBe(30);
});

describe("outbreak", async () => {
  const game = await bundled("outbreak", { players: 2 });

  test("is nearly always lost at random", () => {
    const tester = new Playtester(game);
    const defeats = seeds(200).filter((seed) => tester.play(seed).result.outcome === "defeat");
    expect(defeats.length).toBeGreaterThanOrEqual(195);
  });

  test("is often won by its own bot, but not always", () => {
    const wins = seeds(30).filter((seed) => {
      const [match, bot] = [game.start({ seed }), createBot(game, "steady", { seed })];
      while (!match.result()) {
        const [seat] = match.waiting();
        match.play(seat, bot.choose(match.knowledge(seat)));
      }
      return match.result().outcome === "win";
    });
    expect(wins.length).toBeGreaterThanOrEqual(8);
    expect(wins.length).toBeLessThanOrEqual(27);
  });
});
