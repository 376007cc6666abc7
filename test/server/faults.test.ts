import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { tt } from "../files/folder.ts";
import { COUNTING, RACING } from "./games.ts";
import { gameFile, gather, host, scratch, visit } from "./harness.ts";

const FIXTURES = "test/fixtures/faulty-rules";
const TOKEN = "first-players-token";

/** A visitor at a table of the store that the first release left behind. */
async function atStoredTable(id) {
  const data = scratch();
  writeFileSync(join(data, "tables.sqlite"), gunzipSync(readFileSync(`${FIXTURES}/tables.sqlite.gz`)));
  const { origin } = await host([], { data });
  return visit(`${origin}/t/${id}`, { token: TOKEN });
}

/** A person in the first seat, and bots in the others. */
async function againstBots(file, settings = {}) {
  const [guest] = await gather(await (await host(file)).open(settings), 1);
  await guest.table.addBot();
  return guest;
}

const untilAwaited = (guest, moves) => guest.until(() => guest.isAwaited && guest.state.moves === moves);

function resume(save, input = "") {
  const args = ["play", "--resume", `${FIXTURES}/${save}`, "--save", join(scratch(), "copy"), "--json"];
  const { status, stdout, stderr } = tt(args, ".", {}, input);
  return { status, stderr, last: JSON.parse(stdout.trim().split("\n").at(-1)) };
}

describe("an `is` value that divides by 0 after the last move", () => {
  const WHERE = /readout-faults\.yaml:4: This divides by 0/;

  test("stops that move and says where, and the table stays open for a rematch", async () => {
    const guests = await gather(await (await host(`${FIXTURES}/readout-faults.yaml`)).open(), 2);
    for (let moves = 0; moves < 40; moves++) {
      await untilAwaited(guests[moves % 2], moves);
      expect(await guests[moves % 2].play("c 1")).toEqual(moves < 39 ? undefined : expect.stringMatching(WHERE));
    }
    expect(guests[1].state).toMatchObject({ moves: 39, view: { values: { pace: 100 } } });
    for (const { table } of guests) expect(await table.rematch()).toBeUndefined();
    await untilAwaited(guests[0], 0);
  });

  test("is unknown at a table that the first release closed for good", async () => {
    const { state } = await atStoredTable("AAui6PUVQsnWJx1IMd1Aig");
    expect(state).toMatchObject({ moves: 40, result: { winners: [2] }, view: { values: { pace: null } } });
    expect(state.notice).toMatch(WHERE);
  });

  test("lets a save of the first release be resumed and replayed", () => {
    const { status, last, stderr } = resume("readout.save");
    expect([status, last.result.winners]).toEqual([0, [2]]);
    expect(stderr).toMatch(/readout-faults\.yaml:4:15: warning: This divides by 0/);
    const replay = tt(["replay", `${FIXTURES}/readout.save`, "--plain"], ".");
    expect([replay.status, replay.stdout]).toEqual([0, expect.stringContaining("North wins")]);
  });
});

describe("a bot that meets a fault", () => {
  test("in its scores says where, and plays the game to its end", async () => {
    const red = await againstBots(`${FIXTURES}/prefer-faults.yaml`);
    for (let moves = 0; moves < 40; moves += 2) {
      await untilAwaited(red, moves);
      if (moves === 2) expect(red.state.notice).toMatch(/prefer-faults\.yaml:21: This divides by 0/);
      expect(await red.play("c 1")).toBeUndefined();
    }
    await red.until(() => red.state.result);
    expect(red.state.result.winners).toEqual([2]);
  });

  test("in its move says where, and makes another", async () => {
    const faulty = `${COUNTING.replace("total += add", "total += 6 / (add - 1)")}bots:\n  meek: { prefer: { add: -add } }\n`;
    const red = await againstBots(gameFile(faulty), { players: 2 });
    await red.play("add 2");
    await untilAwaited(red, 2);
    expect(red.state.notice).toMatch(/game\.yaml:12: This divides by 0/);
    expect(red.state.view.values.total).toBeGreaterThan(6);
  });

  test.each([
    ["its scores", `${RACING}bots:\n  keen: { prefer: { grab: 1 / wins } }\n`],
    ["its call", `${RACING.replace("wins += 1", "wins += 1 / wins")}bots:\n  keen: { prefer: { grab: 1 } }\n`],
  ])("in a race, in %s, lets the time run out", async (_, text) => {
    const red = await againstBots(gameFile(text), { set: { time: 5000 } });
    await untilAwaited(red, 0);
    await red.play("pass");
    await red.until(() => red.isAwaited && red.state.moves === 2 && red.state.notice);
    expect(red.state.notice).toMatch(/game\.yaml:\d+: This divides by 0/);
  });

  test("goes on at a table that the first release left stuck", async () => {
    const red = await atStoredTable("hwInGLoZnCJkXKYGt22Taw");
    await untilAwaited(red, 2);
    expect(await red.play("c 2")).toBeUndefined();
  });

  test("goes on in a save of the first release, with a warning", () => {
    const { status, last, stderr } = resume("prefer.save", "c 1\n".repeat(19));
    expect([status, last.result.winners]).toEqual([0, [2]]);
    expect(stderr).toMatch(/prefer-faults\.yaml:21:18: warning: This divides by 0/);
  });

  test("stops a local game of bots alone, as it stops a simulation", () => {
    const { status, stderr } = tt(
      ["play", `${FIXTURES}/prefer-faults.yaml`, "--seats", "greedy,greedy", "--json"],
      ".",
    );
    expect([status, stderr]).toEqual([1, expect.stringContaining(":21:18: error: This divides by 0")]);
  });
});
