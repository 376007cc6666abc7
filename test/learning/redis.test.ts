import { spawn } from "node:child_process";
import { once } from "node:events";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { unpack } from "../../src/host/queue/wire.ts";
import { COMMAND } from "../files/folder.ts";
import { describeWith, freePort } from "../programs.ts";
import { market, workshop } from "./games.ts";

/** A process that is ended with the test. */
function start(program, args, options = {}) {
  const child = spawn(program, args, options);
  const running = { output: "", errors: "", exited: once(child, "close") };
  child.stdout.on("data", (chunk) => {
    running.output += chunk;
  });
  child.stderr.on("data", (chunk) => {
    running.errors += chunk;
  });
  const kill = (signal = "SIGKILL") => {
    child.kill(signal);
    return running.exited;
  };
  onTestFinished(() => kill());
  const says = (words) => expect.poll(() => running.output, { timeout: 60_000, interval: 10 }).toContain(words);
  return Object.assign(running, { kill, says });
}

const failure = async (running) => [(await running.exited)[0], running.errors];
const untimed = ({ seconds, ...report }) => report;

describeWith("redis-server", "apt-get install redis-server", "workers", (redisServer) => {
  async function cluster() {
    const shop = workshop({ "market.yaml": market({ ring: 7 }) });
    const port = await freePort();
    const url = `redis://127.0.0.1:${port}`;
    const command = (words, address = url) =>
      start(process.execPath, [COMMAND, ...words.split(" "), "--redis", address], {
        cwd: shop.folder,
        env: { ...process.env, TT_CACHE: shop.cache },
      });
    const ready = async (running, words) => {
      await running.says(words);
      return running;
    };
    return {
      ...{ ...shop, url, command },
      redis: () =>
        ready(
          start(redisServer, ["--port", `${port}`, "--bind", "127.0.0.1", "--save", ""], { cwd: shop.folder }),
          "Ready to accept",
        ),
      worker: () => ready(command("worker --threads 1"), "Ready at"),
    };
  }

  function adminOf(url) {
    const admin = new Redis(url).on("error", () => {});
    onTestFinished(() => admin.disconnect());
    return admin;
  }

  async function reportOf(running) {
    expect([(await running.exited)[0], running.errors]).toEqual([0, expect.not.stringContaining("error")]);
    return untimed(JSON.parse(running.output));
  }

  test("a report is the same as the local one", async () => {
    const { redis, worker, command, json } = await cluster();
    await redis();
    const [first] = await Promise.all([worker(), worker()]);
    const words = "balance market.yaml --effort 2 --threads 1";
    expect(await reportOf(command(`${words} --json`))).toEqual(json(words));
    expect(await first.kill("SIGTERM")).toEqual([0, null]);
  });

  test("a worker that is killed, and a Redis that forgets all, lose no game and count none twice", async () => {
    const { redis, worker, command, json } = await cluster();
    const words = "simulate kalah --seats search:20,random --games 500";
    const [server, first] = [await redis(), await worker()];
    const run = command(`${words} --json`);
    await first.says("Playing Kalah");
    await first.kill();
    const second = await worker();
    await second.says("Playing Kalah");
    await server.kill();
    await second.says("Redis has gone away");
    expect(run.output).toBe("");
    await redis();
    expect(await reportOf(run)).toEqual(untimed(json(words)));
  });

  test("no Redis, no worker and a bad address each get a message", async () => {
    const { redis, command, run, url } = await cluster();
    for (const words of ["simulate pig", "worker"])
      expect(await failure(command(words))).toEqual([
        1,
        expect.stringMatching(/Cannot reach Redis at .*ECONNREFUSED.*\n.*redis-server/),
      ]);
    await redis();
    expect(await failure(command("simulate pig"))).toEqual([1, expect.stringContaining(`tt worker --redis ${url}`)]);
    expect(run("simulate pig --redis localhost").stderr).toMatch(/not the address of a Redis/);
  });

  test("a password is asked for, checked, and never shown", async () => {
    const { redis, command, url } = await cluster();
    await redis();
    await adminOf(url).config("SET", "requirepass", "50%/sesame");
    const withPassword = (password) => command("worker --threads 1", url.replace("//", `//${password}`));
    for (const [password, words] of [
      ["", /NOAUTH.*\n.*:PASSWORD@/],
      [":sesame@", /WRONGPASS.*\n.*:PASSWORD@/],
      [":50%sesame@", /not the address.*\n.*%25/],
      ["default:50/sesame@", /not the address.*\n.*%2F/],
    ]) {
      const [status, errors] = await failure(withPassword(password));
      expect([status, errors, errors.includes("sesame")]).toEqual([1, expect.stringMatching(words), false]);
    }
    await withPassword(":50%25%2Fsesame@").says(`Ready at ${url},`);
  });

  test("a Redis that takes no jobs, or has its workers in another database, ends the command", async () => {
    const { redis, worker, command, url } = await cluster();
    await redis();
    await worker();
    const admin = adminOf(url);
    const expectFailure = async (address, words) =>
      expect(await failure(command("simulate pig", address))).toEqual([1, expect.stringMatching(words)]);
    await expectFailure(`${url}/1`, /No worker is connected/);
    await expectFailure(`${url}/99`, /DB index is out of range/);
    await admin.config("SET", "maxmemory", "1");
    await expectFailure(url, /OOM.*\n.*maxmemory/);
    await admin.config("SET", "maxmemory", "0");
    await admin.acl("SETUSER", "default", "-client");
    await expectFailure(url, /NOPERM.*\n.*CLIENT LIST/);
  });

  test("a job holds the game's text and no code, and a worker refuses one of another version", async () => {
    const { redis, worker, command, url } = await cluster();
    await redis();
    const running = await worker();
    const connection = new Redis(url, { maxRetriesPerRequest: null });
    const queue = new Queue("tt", { connection });
    await queue.pause();
    const run = command("simulate market.yaml --games 10");
    await expect.poll(async () => (await queue.getJobs()).length, { timeout: 60_000 }).toBeGreaterThan(0);
    await run.kill();
    const [{ data }] = await queue.getJobs();
    expect(Object.keys(unpack(data.order))).toEqual(["source", "settings", "job"]);
    expect(unpack(data.order).source.text).toBe(market({ ring: 7 }));

    await queue.add("games", { ...data, version: "0.0.1" });
    await queue.resume();
    await running.says("the job is from tt 0.0.1");
    await queue.close();
    connection.disconnect();
  });
});
