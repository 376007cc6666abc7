import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadRules } from "../../src/cli/shared/load.ts";
import { Game } from "../../src/runtime/index.ts";
import { gameSeed } from "../../src/simulate/play/batch.ts";
import { BatchPlayer } from "../../src/simulate/play/player.ts";
import { COMMAND, folderWith, tt } from "../files/folder.ts";
import { draft, simulate } from "./harness.ts";

/** Runs a report's command in a shell, as a user would. */
function run(command, folder) {
  const line = command.replace(/^tt/, `"${process.execPath}" "${COMMAND}"`);
  return spawnSync(line, { shell: true, cwd: folder, encoding: "utf8" });
}

function replay(command, folder) {
  const { stdout } = run(`${command} --json --save game.save`, folder);
  const entries = readFileSync(join(folder, "game.save"), "utf8")
    .trim()
    .split("\n")
    .map((entry) => JSON.parse(entry));
  const { result } = JSON.parse(stdout.trim().split("\n").at(-1));
  return { result, moves: entries.filter((entry) => entry.move || entry.timeout) };
}

test.each([
  ["connect-four", "random,random --games 500"],
  ["snap", "medium,easy --games 40"],
  ["tic-tac-toe", "search:20,random --games 10"],
])("the longest game of %s with %s is replayed by its command", (game, rest) => {
  const { examples, turns } = simulate(`${game} --seats ${rest}`);
  const { command } = examples.find(({ why }) => why === "longest");
  expect(replay(command, folderWith()).moves).toHaveLength(turns.max);
});

test("a race among random seats is replayed too", () => {
  const game = draft({ worths: [1, 5, 9] }).replace("act: [take]", "race: [take]\n    within: 500");
  const folder = folderWith({ "race.yaml": game });
  const { usage, examples } = simulate("race.yaml --games 1", folder);
  const moves = replay(examples[0].command, folder).moves.map(({ move }) => move);
  const takes = usage.filter(({ item }) => item).flatMap(({ item, taken }) => Array(taken).fill(`take ${item}`));
  expect(takes.length).toBeGreaterThan(2);
  expect(moves.filter(Boolean).sort()).toEqual(takes);
});

test("a replay keeps the options, and has the same moves and winner", () => {
  const report = simulate("machi-koro --seats builder,random,builder --set starting_coins=9 --games 1");
  const { moves, result } = replay(report.examples[0].command, folderWith());
  expect(result.winners).toEqual([report.wins.indexOf(1) + 1]);
  for (const { item, taken } of report.usage.filter(({ action, item }) => action === "build" && item)) {
    expect(moves.filter(({ move }) => move.replaceAll('"', "") === `build ${item}`)).toHaveLength(taken);
  }
});

test("a game that is cut off is unfinished, and neither a tie nor a length", () => {
  const game =
    "players: 2\nvalues: { die: 0 }\nsetup:\n  - roll: d4\n    as: die\nturn:\n  - die += 0\nend:\n  - when: die > 1\n    winner: me\n";
  const folder = folderWith({ "stuck.yaml": game });
  const { wins, ties, unfinished, turns, findings, examples } = simulate("stuck.yaml --games 200", folder);
  expect({ wins, ties, longest: turns.max }).toEqual({ wins: [200 - unfinished, 0], ties: 0, longest: 1 });
  expect(findings[0]).toBe(
    `${unfinished} of 200 games reached the limit of play without ending. To see one: ${examples[0].command}`,
  );
  expect(replay(examples[0].command, folder).result.outcome).toBe("unfinished");
});

test("a rare fault in the rules is reported at its line, with the first game that meets it", () => {
  const game =
    "players: 2\nvalues: { share: 0 }\nturn:\n  - roll: d1000\n    as: die\n  - share = 6 / (die - 1)\nend:\n  - when: turn == 2\n    winner: me\n";
  const folder = folderWith({ "my game.yaml": game });
  const [one, three] = ["1", "3"].map((threads) =>
    tt(["simulate", "my game.yaml", "--games", "50000", "--threads", threads], folder),
  );
  expect(one).toMatchObject({ status: 1, stdout: "", stderr: three.stderr });
  expect(one.stderr).toMatch(/^my game\.yaml:6:\d+: error: This divides by 0/);
  expect(run(/tt play .*/.exec(one.stderr)[0], folder).stderr).toContain("This divides by 0");
});

test.each(["random,random --games 3000", "search:5,random --games 40"])(
  "the report on %s does not depend on the threads",
  (rest) => {
    const folder = folderWith({ "draft.yaml": draft({ worths: [1, 2, 3, 4] }) });
    const report = (more) => ({ ...simulate(`draft.yaml --skill 6 --seats ${rest} ${more}`, folder), seconds: 0 });
    const first = report("--seed 7");
    expect(report("--seed 7 --threads 3")).toEqual(first);
  },
);

test.each(readdirSync("games").filter((file) => file.endsWith(".yaml")))(
  "in %s, the games that are followed are those that were played out",
  async (file) => {
    const { rules } = await loadRules(`games/${file}`);
    if (rules.free) return;
    const player = new BatchPlayer(new Game(rules));
    const batch = { seats: rules.seats.map(() => "random"), seed: 3, from: 0, to: 3 };
    const [quick, followed] = [false, true].map((isFollowed) => player.play({ ...batch, isFollowed }));
    expect(followed).toMatchObject({ results: quick.results, activity: { games: 3 } });
  },
);

test("every game has its own seed, and runs with nearby seeds share none", () => {
  const seeds = [0, 1, 2, 3].flatMap((run) => Array.from({ length: 5000 }, (_, index) => gameSeed(run, index)));
  expect(new Set(seeds).size).toBe(seeds.length);
});
