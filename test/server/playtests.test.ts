import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { COUNTING } from "./games.ts";
import { caughtUp, gameFile, gather, host, scratch } from "./harness.ts";
import { failure, tt } from "./processes.ts";

const SHOPPING = `
name: Shopping
players: 2
cards:
  ware:
    in: shop
    copies: 3
    list: [{ name: Apple, worth: 1 }, { name: Boot, worth: 3 }, { name: Clock, worth: 2 }]
zones:
  shop: {}
  bag: { per: player }
turn:
  - choose: buy
    from: shop
  - move: buy
    to: bag
end:
  - when: count(shop) == 7
    winner: most(players by sum(it.bag.worth))
`;

async function output(...words) {
  const run = tt("playtests", ...words);
  expect(await run.status, run.err).toBe(0);
  return run.out;
}

test("people's games become a report, while the server runs, and each can be replayed", async () => {
  const data = scratch();
  const server = await host(gameFile(SHOPPING), { data });
  expect(await output(data)).toContain("No game has been kept yet");
  const guests = await gather(await server.open(), 2);
  const [red, blue] = guests;
  expect(red.table.room.keeping).toEqual({});
  for (const [first, second] of [
    ["Boot", "Apple"],
    ["Boot", "Apple"],
    ["Apple", "Boot"],
  ]) {
    await red.play(`buy ${first}`);
    await sleep(100);
    if (second === "Boot") {
      expect(await blue.table.rate(4)).toMatch(/not over/);
      await blue.table.remark("Why is the <b>Clock</b> here?");
    }
    await blue.play(`buy ${second}`);
    await red.table.rate(5);
    await blue.table.rate(2);
    for (const { table } of guests) await table.rematch();
    await caughtUp(guests);
  }
  await red.table.end();
  await blue.table.end();

  const [report] = JSON.parse(await output(data, "--json")).games;
  expect(report).toMatchObject({
    name: "Shopping",
    finished: 3,
    length: { moves: { median: 2 } },
    seats: [{ wins: { rate: 2 / 3 } }, { wins: { rate: 1 / 3 } }],
    thinking: [{ action: "buy", decisions: 6 }],
    neverTaken: ["Clock"],
    rating: { mean: 3.5, count: 6 },
  });
  expect(report.thinking[0].slow).toBeGreaterThanOrEqual(0.09);
  expect(report.matches.map(({ status }) => status)).toEqual(["finished", "finished", "finished", "abandoned"]);
  const { id, remarks } = report.matches[2];
  expect(remarks).toEqual([{ moves: 1, seat: 2, name: "Blue", text: "Why is the <b>Clock</b> here?" }]);

  const page = join(scratch(), "report.html");
  expect(await output(data, "--html", page)).toContain(`--replay ${id} --at 1`);
  expect(readFileSync(page, "utf8")).not.toContain("<b>Clock");
  expect(await output(data, "--replay", id, "--plain")).toMatch(/Apple[\s\S]*Boot[\s\S]*Blue wins/);
  expect(await failure("playtests", data, "--replay", "guess")).toMatch(/^2 error: There is no match called/);
  expect(await failure("playtests", data, "--game", "chess")).toMatch(/There are matches of: Shopping/);
  expect(await failure("playtests", scratch())).toMatch(/^1 error: .* holds no tables of tt/);
});

test("the lobby says for how long games are kept, and a server that keeps none takes no remarks", async () => {
  const keepingOf = async ({ origin }) => (await (await fetch(`${origin}/api/lobby`)).json()).keeping;
  const file = gameFile(COUNTING);
  expect(await keepingOf(await host(file, { data: scratch(), limits: { keep: 30 * 86_400_000 } }))).toEqual({
    days: 30,
  });
  for (const server of [await host(file), await host(file, { data: scratch(), limits: { keep: 0 } })]) {
    const [red] = await gather(await server.open({ players: 1 }), 1);
    expect([await keepingOf(server), await red.table.remark("Hm")]).toEqual([
      undefined,
      expect.stringMatching(/not keep/),
    ]);
  }
});
