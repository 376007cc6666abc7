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
