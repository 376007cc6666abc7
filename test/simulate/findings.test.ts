import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadRules } from "../../src/cli/shared/load.ts";
import { startThreads } from "../../src/host/threads.ts";
import { Game } from "../../src/runtime/index.ts";
import { Runner, study } from "../../src/simulate/index.ts";
import { folderWith, tt } from "../files/folder.ts";
import { bundled, draft, simulate } from "./harness.ts";

const workers = startThreads(1);
const runner = new Runner(workers);
afterAll(() => workers.close());

const about = ({ findings }, pattern) => findings.filter((finding) => pattern.test(finding));

test("a Machi Koro whose Ranch pays 5 has the Ranch named, and the unchanged game does not", () => {
  const folder = folderWith({ "rich.yaml": bundled("machi-koro").replace(/(name: Ranch\b.*?pays: )1/s, "$15") });
  expect(about(simulate("rich.yaml --games 2500", folder), /goes with/)).toEqual([
    expect.stringMatching(/^Ranch goes with winning: .* cards of like cost\. This is a correlation\.$/),
  ]);
  expect(about(simulate("machi-koro --games 1500"), /Ranch/)).toEqual([]);
});

test("over 100 seeds, a fair game yields at most three false findings", async () => {
  const file = join(folderWith({ "draft.yaml": draft() }), "draft.yaml");
  const subject = await loadRules(file);
  const base = { label: "base", game: new Game(subject.rules), subject, seats: ["random", "random"], replay: () => "" };
  const alarms = [];
  for (let seed = 1; seed <= 100; seed++) {
    const report = await study({ base, sweep: [], games: 300, seed, skill: 0 }, runner);
    alarms.push(...about(report, /equal|goes with|out of line/));
  }
  expect(alarms.length).toBeLessThanOrEqual(3);
});

test("two strong cards and a weak one are each named", () => {
  const folder = folderWith({ "draft.yaml": draft({ worths: [9, 9, 1, 1, 1, 1, 1, 1, 1, -7] }) });
  const named = about(simulate("draft.yaml --games 4000", folder), /goes with/).map((text) => text.split(":")[0]);
  expect(named.sort()).toEqual(["A goes with winning", "B goes with winning", "J goes with losing"]);
});

test("the table counts offers and takes, and who took more", () => {
  const { usage, choices } = simulate(
    "draft.yaml --games 500",
    folderWith({ "draft.yaml": draft({ worths: [99, 0] }) }),
  );
  const [take, first, second] = usage;
  expect(choices).toEqual({ games: 500, turns: 3000, decisions: 3000, real: 3000, options: 6000 });
  expect(take).toMatchObject({ action: "take", item: null, available: 3000, taken: 3000, wins: { of: 0 } });
  expect(first).toMatchObject({ item: "A", group: "card", cost: 1, available: 3000, wins: { rate: 1 } });
  expect(second).toMatchObject({ item: "B", taken: 3000 - first.taken, wins: { rate: 0, of: first.wins.of } });
});

test("a file against itself shows no difference, and against another the real one", () => {
  const folder = folderWith({ "a.yaml": draft(), "b.yaml": draft().replace("head_start: 0", "head_start: 5") });
  const same = simulate("a.yaml --against a.yaml --games 2000", folder);
  expect(same.findings[0]).toMatch(/^No difference from a\.yaml /);
  expect(same.variants[0].differences.length).toBeGreaterThan(5);
  for (const { base, variant, real } of same.variants[0].differences) expect([variant, real]).toEqual([base, false]);
  const other = simulate("a.yaml --against b.yaml --games 2000", folder);
  expect(other.findings[0]).toMatch(/^The difference from b\.yaml is real: (South|North) wins /);
});

test("a sweep tells an option that matters from one that does not", () => {
  const folder = folderWith({ "draft.yaml": draft() });
  const { findings, variants } = simulate("draft.yaml --sweep head_start=0..1,20 --games 1000", folder);
  expect(variants.map(({ label }) => label)).toEqual(["head_start=0", "head_start=1", "head_start=20"]);
  expect(variants.map(({ differences }) => differences[0].real)).toEqual([false, false, true]);
  expect(findings[0]).toMatch(
    /^`head_start` makes a real difference: South wins from .* \(at 0\) to 100\.0% \(at 20\)/,
  );
  expect(simulate("draft.yaml --sweep unused=1,2 --games 1000", folder).findings[0]).toMatch(/makes no difference/);
});

test("a sweep of players seats each number, and compares no wins among them", () => {
  const { variants } = simulate("pig --sweep players=3..4 --games 200");
  expect(variants.map(({ wins }) => wins.length)).toEqual([3, 4]);
  expect(variants[0].differences.filter(({ measure }) => measure === "wins")).toEqual([]);
});

test("wins are counted by bot, and cards that the bots leave alone are told of", () => {
  const bots = "bots:\n  greedy: { prefer: { take: picked.worth } }\n  meek: { prefer: { take: 0 - picked.worth } }\n";
  const folder = folderWith({ "draft.yaml": draft({ worths: [20, 5, 0] }) + bots });
  const report = simulate("draft.yaml --seats meek,greedy --games 50", folder);
  expect(report.bots).toMatchObject([
    { name: "meek", wins: { count: 0 } },
    { name: "greedy", wins: { count: 50 } },
  ]);
  expect(about(report, /greedy wins 100\.0%|never chose 1 of the 3 cards/)).toHaveLength(2);
});

test("players who win or lose together are no rivals", () => {
  const game =
    "players: 2\nflow:\n  - roll: d4\n    as: die\n  - if: die == 1\n    then:\n      - win: players\n  - lose: players\n";
  const { wins, defeats, findings, unit } = simulate("team.yaml --games 4000", folderWith({ "team.yaml": game }));
  expect(wins).toEqual([4000 - defeats, 4000 - defeats]);
  expect(findings[0]).toMatch(/^The players win together in 2[3-6]\.\d% of games/);
  expect(unit).toBe("decisions");
});

test("skill shows in tic-tac-toe, with seats rotated, and not where choices change nothing", () => {
  const report = simulate("tic-tac-toe --games 100 --skill 60");
  expect(about(report, /^Skill matters: search:\d+ won /)).toHaveLength(1);
  // The mean of both seats: 737 and 363 of 1,260.
  expect(report.skill).toMatchObject({ wins: { of: 60 }, baseline: { rate: expect.closeTo(550 / 1260, 1) } });
  const folder = folderWith({ "draft.yaml": draft().replace("head_start: 0", "head_start: 99") });
  const { skill, findings } = simulate("draft.yaml --games 100 --skill 20", folder);
  expect([skill.wins.rate, skill.baseline.rate]).toEqual([0.5, 0.5]);
  expect(findings.join()).not.toContain("Skill matters");
});

test("skill is not tested unasked where random players soon give up a game that others would never end", () => {
  const text = `players: 1
values: { steps: 0 }
turn: [act: [walk, give_up]]
actions:
  walk: { do: [steps += 1] }
  give_up: { do: [lose: me] }
score: steps
`;
  const folder = folderWith({ "walk.yaml": text });
  const skillOf = (game) =>
    JSON.parse(tt(["simulate", game, "--games", "50", "--threads", "1", "--json"], folder).stdout).skill;
  expect(skillOf("walk.yaml")).toBeNull();
  expect(skillOf("tic-tac-toe").wins.of).toBe(120);
});

test("a choice after a forced pick counts, and a solitaire is told by its worked-out score", () => {
  const solo = `
players: 1
values:
  taken: 0
  score: { is: taken * 2 }
hide: [taken]
actions:
  take: { pick: { only: [1], amount: [3, 4] }, do: [taken = 5] }
flow: [{ act: take }, { win: me }]`;
  const report = simulate("solo.yaml --games 50 --skill 0", folderWith({ "solo.yaml": solo }));
  expect(report.findings[0]).toBe("At the end, score is 10.0 on average.");
  expect(report.values.map(({ name }) => name)).toEqual(["score"]);
  expect(about(report, /nobody ever had a choice/)).toEqual([]);
});

test("where dice alone decide, a card that one seat always gets does not go with winning", async () => {
  const subject = await loadRules("test/simulate/false-alarm.yaml");
  const base = { label: "base", game: new Game(subject.rules), subject, seats: ["random", "random"], replay: () => "" };
  const alarms = [];
  for (let seed = 1; seed <= 100; seed++)
    alarms.push(...about(await study({ base, sweep: [], games: 200, seed, skill: 0 }, runner), /goes with/));
  expect(alarms.length).toBeLessThanOrEqual(2);
});

test("a range of numbers is one move with an amount, so folding is as likely as raising", () => {
  const folder = folderWith({
    "bet.yaml": `players: 2
turn: [act: [raise, fold]]
actions:
  raise: { pick: { amount: 1..961 }, do: [win: me] }
  fold: { do: [lose: me] }`,
  });
  const { seats } = simulate("bet.yaml --games 2000", folder);
  expect(Math.abs(seats[0].wins.rate - 0.5)).toBeLessThan(0.04);
});

test("each question has a row of its own, in the file's words", () => {
  const folder = folderWith({
    "asks.yaml": `players: 1
flow:
  - { ask: Open the door?, then: [say: It creaks.] }
  - { ask: Go in?, then: [say: It is dark.] }
  - { choose: n, prompt: How many steps?, from: 1..3 }
  - win: me`,
  });
  const rows = simulate("asks.yaml --games 30", folder).usage.filter(({ item }) => item === null);
  expect(rows.map(({ label, action, taken }) => [label, action, taken])).toEqual([
    ["Open the door?", "answer", 30],
    ["Go in?", "answer", 30],
    ["How many steps?", "n", 30],
  ]);
});

test("bots that play together no better than `random` are said to", () => {
  const game = (prefer) => `players: 1
flow:
  - { choose: door, from: 1..4 }
  - { if: door == 1, then: [win: me] }
  - lose: me
bots: { mine: { prefer: { door: ${prefer} } } }`;
  const folder = folderWith({ "bad.yaml": game("door"), "good.yaml": game("0 - door") });
  const warnings = (file) => about(simulate(`${file} --seats mine --games 40`, folder), /not shown to play better/);
  expect([warnings("bad.yaml").length, warnings("good.yaml").length]).toEqual([1, 0]);
});
