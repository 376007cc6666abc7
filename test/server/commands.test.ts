import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { renderUnicodeCompact } from "uqr";
import { expect, test } from "vitest";
import { bundledGames } from "../../src/host/files.ts";
import { freePort } from "../programs.ts";
import { COUNTING } from "./games.ts";
import { eventually, gameFile, gather, host, scratch, visit } from "./harness.ts";
import { failure, serve, tt } from "./processes.ts";

test("two programs play a served game through tt join --json", async () => {
  const server = await serve("tic-tac-toe", "connect-four");
  expect(server.links).toEqual(Array(2).fill(expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/t\/[\w-]{22}$/)));
  expect(await (await fetch(server.links[0])).text()).toContain("<!doctype html>");

  async function player(name, moves) {
    const run = tt("join", server.links[0], "--name", name, "--json");
    const lines = [];
    createInterface(run.child.stdout).on("line", (line) => {
      lines.push(JSON.parse(line));
      if (!lines.at(-1).result) run.child.stdin.write(`${moves.shift()}\n`);
    });
    await eventually(() => run.err).toContain("You have seat");
    return { run, lines };
  }
  const first = await player("Red", ["a1", "a2", "a3"]);
  const second = await player("Blue", ["a1", "b1", "b2"]);
  for (const { run, lines } of [first, second]) {
    expect(await run.status).toBe(0);
    expect(lines.at(-1)).toEqual({ result: { outcome: "win", winners: [1] } });
  }
  expect(first.lines[0].moves).toHaveLength(9);
  expect(first.lines[0].view.players.map(({ name }) => name)).toEqual(["Red", "Blue"]);
  expect(second.lines[1]).toEqual({ error: expect.stringContaining("a1") });

  expect(await failure("join", server.links[0])).toMatch(/^1 error: The table is full/);
  const [, token] = /--token (\S+)/.exec(second.run.err);
  const back = tt("join", server.links[0], "--token", token, "--json");
  expect([await back.status, back.err]).toEqual([0, expect.stringContaining("You have seat 2")]);
  server.child.kill("SIGINT");
  expect([await server.status, server.err]).toEqual([0, ""]);
});

test("20 kills at random moments lose no acknowledged move, and repeat none", async () => {
  const words = [gameFile(COUNTING), "--players", 1, "--data", scratch()];
  let server = await serve(...words);
  const { links, port } = server;
  const [red] = await gather(links[0], 1);
  const acknowledged = [];
  let isPlaying = true;
  const playing = (async () => {
    while (isPlaying) {
      expect(await red.play(`add ${1 + (acknowledged.length % 3)}`)).toBeUndefined();
      acknowledged.push(red.state.view.values);
      expect(red.state.moves).toBe(acknowledged.length);
    }
  })();

  for (const delay of fc.sample(fc.integer({ min: 0, max: 40 }), { seed: 9, numRuns: 20 })) {
    const count = acknowledged.length;
    await Promise.race([playing, eventually(() => acknowledged.length).toBeGreaterThan(count)]);
    await sleep(delay);
    server.child.kill("SIGKILL");
    await server.status;
    server = await serve(...words, "--port", port);
    expect(server.links).toEqual(links);
  }
  isPlaying = false;
  await playing;

  // A move that was lost and then sent again would have rolled another die.
  const { log, view } = (await visit(links[0])).state;
  expect(view.values).toEqual(acknowledged.at(-1));
  expect(log.flatMap(({ dice }) => dice ?? [])).toEqual(acknowledged.map(({ luck }) => luck));
}, 240_000);

test("--seats, --set and --watch shape the table", async () => {
  const file = gameFile(COUNTING);
  const server = await serve(file, "--seats", "human,random,random", "--set", "goal=500", "--watch");
  const [red] = await gather(server.links[0], 1);
  expect(red.table.room).toMatchObject({ status: "playing", seats: [{}, { bot: "random" }, { bot: "random" }] });
  expect(red.table.game.options).toMatchObject([{ value: 500 }]);

  writeFileSync(file, COUNTING.replace("total += add", "totl += add"));
  await eventually(() => red.state.notice).toMatch(/old rules/);
  await eventually(() => server.err).toContain("totl");
  writeFileSync(file, COUNTING.replace("1..3", "7..8"));
  await eventually(() => red.moves()).toEqual(["add 7", "add 8"]);
  expect(await red.play("add 8")).toBeUndefined();
});

test("an edit that was made while the server was stopped is taken up, and two in one turn repeat nothing", async () => {
  const file = gameFile(COUNTING);
  const words = [file, "--players", 1, "--watch", "--data", scratch()];
  const first = await serve(...words);
  const [red] = await gather(first.links[0], 1);
  await red.play("add 2");
  first.child.kill("SIGINT");
  await first.status;
  writeFileSync(file, COUNTING.replace("1..3", "7..8"));
  await serve(...words, "--port", first.port);
  await eventually(() => red.moves()).toEqual(["add 7", "add 8"]);
  writeFileSync(file, COUNTING.replace("1..3", "5..6"));
  await eventually(() => red.moves()).toEqual(["add 5", "add 6"]);
  expect(red.state.view.values.total).toBe(2);
  const told = red.state.log.flatMap(({ text }) => text || []).join("\n");
  expect(told.match(/rolls/g)).toHaveLength(1);
  expect(told).toMatch(/rules have changed/);
  expect(told).not.toMatch(/move/);
});

test("without a file, the lobby offers every bundled game", async () => {
  const { links, err } = await serve();
  const { games } = await (await fetch(`${links[0]}api/lobby`)).json();
  expect(games.map(({ id }) => id)).toEqual(bundledGames().map(({ name }) => name));
  expect(err).toBe("");
});

test("a public address is printed with its QR code", async () => {
  const { links, out } = await serve(gameFile(COUNTING), "--url", "https://games.example/tt/");
  expect(links).toEqual([expect.stringMatching(/^https:\/\/games\.example\/tt\/t\/[\w-]+$/)]);
  expect(out).toContain(renderUnicodeCompact(links[0], { border: 2 }));
});

test("what cannot be served or joined gets a clear message", async () => {
  const [file, data] = [gameFile(COUNTING), scratch()];
  const { port, origin, close } = await host(file, { data });
  expect(await failure("serve", file, "--port", 0, "--data", data)).toMatch(/^1 error: Another server is using/);
  expect(await failure("serve", file, "--port", port)).toMatch(/^2 error: Port \d+ is in use/);
  expect(await failure("serve", file, "--port", 0, "--seats", "human,clever")).toMatch(/^2 error: .*clever/);
  expect(await failure("serve", "--players", 3)).toMatch(/^2 error: --players needs a game file/);
  expect(await failure("serve", "--trust-proxy", "nginx")).toMatch(/^2 error: --trust-proxy cannot be "nginx"/);
  expect(await failure("serve", "--peer", "127.0.0.1:1")).toMatch(/^2 error: --peer is for servers that share/);
  const nowhere = await failure("serve", "--data", `postgres://tt:hush@127.0.0.1:${await freePort()}/tt`);
  expect(nowhere).toMatch(/^1 error: Cannot use "postgres:\/\/127.0.0.1:\d+\/tt".*ECONNREFUSED/);
  expect(nowhere).not.toContain("hush");
  expect(await failure("join", origin)).toMatch(/^2 error: .* is not a table's link/);
  expect(await failure("join", `${origin}/t/guess`)).toMatch(/^1 error: There is no table at this link/);
  await close();
  expect(await failure("join", `${origin}/t/guess`)).toMatch(/^1 error: Cannot reach the table/);
});
