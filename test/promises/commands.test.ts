import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { expectKept, fixture, folderOf, GAMES } from "./fixtures.ts";

const folder = folderOf("games", "others", "saves");
const FILES = GAMES.map((name) => `${name}.yaml`);
const others = (prefix) => Object.keys(fixture("others")).filter((file) => file.startsWith(prefix));

function node(script, args, input) {
  const options = { cwd: folder, input, encoding: "utf8", maxBuffer: 2 ** 26 } as const;
  return spawnSync(process.execPath, [resolve(script), ...args], options);
}

const tt = (line, input = "") => node("dist/tt.js", line.split(" "), input);

function jsonOf({ status, stdout }) {
  const lines = stdout.split("\n").filter(Boolean);
  return { status, printed: lines.map((line) => JSON.parse(line)) };
}

/** What each of the commands prints. */
function inTurn(lines) {
  const run = node("test/promises/in-turn.js", [], JSON.stringify(lines.map((line) => line.split(" "))));
  expect(run.status, run.stderr).toBe(0);
  const { printed } = jsonOf(run);
  expect(printed).toHaveLength(lines.length);
  return printed;
}

const RULED = GAMES.filter((name) => !["card-table", "chess-set"].includes(name));

test("tt check finds no fault in the old games and templates", () => {
  const { status, printed } = jsonOf(tt(`check ${[...FILES, ...others("template")].join(" ")} --json`));
  expect(printed[0].diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(status).toBe(0);
});

test("tt test passes the old games' scenarios", () => {
  const { status, stdout } = tt(`test ${FILES.join(" ")}`);
  const counts = stdout.match(/\d+(?= tests? passed)/g);
  expectKept("commands", "test", { status, counts });
});

test("tt check gives faults the codes and lines that it gave them", () => {
  const { status, printed } = jsonOf(tt(`check ${[...others("slip"), ...others("fault")].join(" ")} --json`));
  const diagnostics = printed[0].diagnostics.filter(({ severity }) => severity !== "note");
  expectKept("commands", "check", { status, diagnostics }, ["column"]);
});

test("tt schema accepts the old games and templates", () => {
  const validate = new Ajv({ allowUnionTypes: true, strictTypes: false }).compile(JSON.parse(tt("schema").stdout));
  for (const file of [...FILES, ...others("template")]) {
    validate(parse(readFileSync(join(folder, file), "utf8")));
    expect(validate.errors, file).toBeNull();
  }
  expect(validate({ turn: 3 })).toBe(false);
});

test("tt explore counts the same paths", () => {
  const depth = (name) => (["hearts", "mastermind", "routes", "battleship"].includes(name) ? 1 : 2);
  const printed = inTurn(RULED.map((name) => `explore ${name}.yaml --depth ${depth(name)} --seed 3 --json`));
  for (const [index, name] of RULED.entries()) expectKept("commands", `explore ${name}`, printed[index]);
});

/** The figures that depend on which games the bots happened to play. */
const FIGURES = `wins ties defeats unfinished turns seconds values endings choices usage examples findings baseline
  differences`.split(/\s+/);

test("tt simulate prints every key that it printed", () => {
  const runs = [
    ...RULED.map((name) => `${name}.yaml --games 2 --skill 0`),
    "kuhn-poker.yaml --games 20 --skill 2",
    "pig.yaml --games 20 --sweep players=2..3",
    "pig.yaml --games 20 --against pig --players 3 --set target=20",
    "tic-tac-toe.yaml --games 4 --seats search:5,random --html report.html",
  ];
  const printed = inTurn(runs.map((run) => `simulate ${run} --seed 1 --threads 1 --json`));
  for (const [index, run] of runs.entries()) expectKept("commands", `simulate ${run}`, printed[index], FIGURES);
});

test.each([
  ["list --json"],
  ["play tic-tac-toe.yaml --seats human,human --json", "b2\nb2\na1\ncell a2\nc1\nc2\n"],
  [
    "play pig.yaml --players 3 --seats human,human,human --set target=4 --seed 1 --save new.save --json",
    "roll\nhold\n",
  ],
  ["play --resume sushi-go.save --json"],
  ["play --resume dominion.save --save copy.save --seats human,human,human,human --json"],
  ["play fault-division.yaml --json", "go\n"],
  ["check slip-01.yaml --players 2 --strict --json"],
  ["check no-such-game --json"],
  ["explore card-table.yaml --depth 1 --json"],
])("tt %s", (line, input) => {
  expectKept("commands", line, jsonOf(tt(line, input)), ["column"]);
});

test.each([
  "new mine --from dice",
  "compile pig.yaml --players 3 --set target=20",
  "print kuhn-poker.yaml --out cards.pdf --paper letter --backs",
  "replay tic-tac-toe.save --game 1 --plain",
  "play tic-tac-toe --seats random,random --plain",
  "play --resume pig.yaml",
  "explore pig.yaml",
  "--version",
])("tt %s has the same exit status", (line) => {
  expectKept("commands", line, { status: tt(line).status });
});

test.each("new check test print list play replay serve join simulate explore compile schema".split(" "))(
  "tt %s has its flags",
  (command) => {
    const { status, stdout } = tt(`help ${command}`);
    const flags = [...stdout.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)( <)?/gm)].map(([, flag, value]) => ({
      flag,
      takesValue: Boolean(value),
    }));
    flags.sort((a, b) => a.flag.localeCompare(b.flag));
    expectKept("commands", `help ${command}`, { status, flags });
  },
);
