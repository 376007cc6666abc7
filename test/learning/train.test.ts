import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { COMMAND } from "../files/folder.ts";
import { gameFile, gather, host, scratch } from "../server/harness.ts";
import { market, NIM, workshop } from "./games.ts";

const entriesIn = (cache) => readdirSync(join(cache, "players")).map((name) => join(cache, "players", name));

test("the seed and the number of games fix the player, whatever the threads", () => {
  const [one, three, other] = ["--threads 1", "--threads 3", "--threads 1 --seed 2"].map((flags) => {
    const { cache, json } = workshop({});
    expect(json(`train love-letter --games 60 ${flags}`)).toMatchObject({ games: 60, cached: false, stopped: false });
    return readFileSync(entriesIn(cache)[0]);
  });
  expect(three.equals(one)).toBe(true);
  expect(other.equals(one)).toBe(false);
});

test("the cache outlasts comments and looks, and a damaged entry is learnt again", () => {
  const { folder, cache, json } = workshop({ "nim.yaml": NIM });
  const isCached = () => json("train nim.yaml --games 50 --threads 1").cached;
  expect(isCached()).toBe(false);
  writeFileSync(
    join(folder, "nim.yaml"),
    `# A game of sticks.\n\nabout: Sticks.\n${NIM}look: { names: { sticks: Matches } }\n`,
  );
  expect(isCached()).toBe(true);
  const [entry] = entriesIn(cache);
  const whole = readFileSync(entry);
  writeFileSync(entry, Buffer.concat([whole.subarray(0, -9), Buffer.alloc(9, 7)]));
  expect(isCached()).toBe(false);
  expect(readFileSync(entry).equals(whole)).toBe(true);
});

test("after an edit an opponent starts from what it knew, but a report does not", () => {
  const text = market().replace("turn == 6", "turn == 2");
  const { folder, json, run } = workshop({ "market.yaml": text });
  json("train market.yaml --games 7 --threads 1");
  writeFileSync(join(folder, "market.yaml"), text.replace("worth: 4", "worth: 5"));
  expect(run("train market.yaml").stdout).toMatch(/going on from what was known. That makes 33,341 games in all/);
  expect(json("balance market.yaml --effort 1 --threads 1").trainingGames).toBe(1000);
});

test("Ctrl-C keeps what has been learnt", async () => {
  const { cache, folder } = workshop({});
  const env = { ...process.env, TT_CACHE: cache };
  // The signal must come after the handler is in place, which no output announces.
  for (let wait = 2500; !existsSync(cache); wait *= 2) {
    const child = spawn(process.execPath, [COMMAND, "train", "pig", "--games", "50000000"], { cwd: folder, env });
    const output = child.stdout.toArray();
    await sleep(wait);
    child.kill("SIGINT");
    const [status] = await once(child, "exit");
    if (status !== null)
      expect([status, String(await output)]).toEqual([130, expect.stringMatching(/^Stopped after .* kept/)]);
  }
  expect(entriesIn(cache)).toHaveLength(1);
});

test("a cache that cannot be written is named, and a free table has nothing to learn", () => {
  const { run, folder } = workshop({ "nim.yaml": NIM, taken: "" });
  const { status, stderr } = run("train nim.yaml --games 5 --threads 1", { TT_CACHE: join(folder, "taken") });
  expect([status, stderr]).toEqual([0, expect.stringMatching(/could not be kept in .*taken.*\n.*TT_CACHE/)]);
  expect(run("train card-table").stderr).toMatch(/table without rules/);
  expect(run("train snakes-and-ladders --threads 1").stdout).toMatch(/nothing to learn/);
});

test("a game that `tt simulate` names is the one that `tt play` shows, secrets and all", () => {
  const { json, run, folder } = workshop({});
  json("train love-letter --games 40 --threads 1");
  const { choices, examples } = json("simulate love-letter --seats learned,learned --games 1 --threads 1");
  run(`${examples[0].command.replace(/^tt /, "")} --json --save game.save`);
  const moves = readFileSync(join(folder, "game.save"), "utf8")
    .split("\n")
    .filter((line) => line.includes('"move"'));
  expect(moves.length).toBeGreaterThan(30);
  expect(moves).toHaveLength(choices.decisions);
});

test("a table plays at once, while its bot is trained", async () => {
  const cache = scratch();
  vi.stubEnv("TT_CACHE", cache);
  const link = await (await host(gameFile(NIM.replace("21", "6")))).open();
  const [red] = await gather(link, 1);
  expect(await red.table.addBot(2, "learned")).toBeUndefined();
  await red.until(() => red.isAwaited);
  expect(await red.play("some 1")).toBeUndefined();
  await red.until(() => red.isAwaited && red.state.view.values.sticks < 5);
  expect(red.state.view.values.sticks).toBe(4);
  await expect.poll(() => existsSync(join(cache, "players")), { timeout: 60_000 }).toBe(true);
  vi.unstubAllEnvs();
});
