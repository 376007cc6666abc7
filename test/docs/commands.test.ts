// The examples on the pages about playing, printing and studying a game.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { check, failuresOf } from "../compiler/harness.ts";
import { folderWith, tt } from "../files/folder.ts";

const PAGES = "playing page printing exporting checking simulating free-table playtests balance bots".split(" ");

const read = (page) => readFileSync(`docs/${page}.md`, "utf8");
const codeIn = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);
const flagsIn = (text) => text.match(/--[a-z][a-z-]*/g) ?? [];

/** Each box, with the name of the game file that the paragraph before it gives. */
const boxesOf = (page) =>
  [...read(page).matchAll(/((?:.+\n)*)\n```(\w+)\n([^`]*(?:`[^`]+)*)```/g)].map(([, before, kind, body]) => ({
    kind,
    body,
    file: /`([\w-]+\.yaml)`/.exec(before)?.[1],
  }));

function folderWithMyGame() {
  const folder = folderWith();
  tt(["new", "my-game", "--from", "card"], folder);
  cpSync(join(folder, "my-game.yaml"), join(folder, "last-week/my-game.yaml"));
  return folder;
}

/** These need a server or a whole training, so only their flags are checked. */
const isSlow = (line) => /^tt (serve|playtests|train) |,expert|^tt balance (?!.*--effort)/.test(line);

/** Lines are wrapped to the window, and what bots learn changes whenever their training is improved. */
function gistOf(text, command) {
  const words = text.replace(/\s+/g, " ").trim();
  return command === "balance" ? words.replace(/\d+(\.\d+)?/g, "N") : words;
}

test.each(PAGES)(
  "the games and commands of %s.md do what it shows",
  (page) => {
    const folder = folderWithMyGame();
    const boxes = boxesOf(page);
    expect(boxes).toHaveLength(read(page).match(/^```\w/gm).length);

    for (const [index, { kind, body, file }] of boxes.entries()) {
      // A game with a file's name is tried by the commands that follow it.
      if (kind === "yaml" && file) writeFileSync(join(folder, file), body);
      if (kind === "yaml" && !file) expect(check(body)).toEqual([]);
      if (kind !== "sh") continue;

      const shown = boxes[index + 1]?.kind === "text" ? boxes[index + 1].body : "";
      for (const line of body.trim().split("\n")) {
        const [, command, ...words] = line.split(" ");
        if (isSlow(line)) {
          expect(flagsIn(tt(["help", command]).stdout), line).toEqual(expect.arrayContaining(flagsIn(line)));
          continue;
        }
        if (command === "simulate" || command === "balance") words.push("--threads", "1");
        if (command === "simulate" && !shown) words.push("--games", "20", "--skill", "0");
        const { status, stdout, stderr } = tt([command, ...words], folder, { TT_CACHE: join(folder, "cache") });
        expect(status, `${line}\n${stdout}${stderr}`).toBe(shown.includes("error:") ? 1 : 0);
        for (const part of shown.split("\n")) expect(gistOf(stdout + stderr, command)).toContain(gistOf(part, command));
      }
    }
  },
  180_000,
);

test("every flag that a page names belongs to a command that it names", () => {
  const help = new Map();
  for (const page of PAGES) {
    const commands = [...read(page).matchAll(/(?:^|`)tt ([a-z]+)(?= [\w-]+(?:\.yaml| --|$)|`)/gm)].map(
      ([, name]) => name,
    );
    for (const name of commands) if (!help.has(name)) help.set(name, flagsIn(tt(["help", name]).stdout));
    const known = commands.flatMap((name) => help.get(name));
    const named = flagsIn(read(page).replace(/^```text\n.*?^```|`node bench.*?`/gms, ""));
    expect(
      named.filter((flag) => !known.includes(flag)),
      page,
    ).toEqual([]);
  }
}, 60_000);

test("the console takes each of its examples", () => {
  const [, section] = /^### The console\n(.*?)^## /ms.exec(read("playing"));
  const lines = section.match(/(?<=^\| `)[^`]+/gm);
  const folder = folderWithMyGame();
  const keys = lines.map((line) => `:${line}\n`).join("");
  const { stdout } = tt(["play", "my-game.yaml", "--seed", "1"], folder, {}, keys);
  const answers = ["score is now 5", "is shuffled", "draws Gem", "to the discard", "North.hand:", "Gem is allowed"];
  for (const answer of answers) expect(stdout).toContain(answer);
  expect(tt(["test", "my-game.yaml"], folder).stdout).toContain("1 test passed");
});

test("each example of a move can be made at the free table", () => {
  const [{ body: game }] = boxesOf("free-table");
  const [, section] = read("free-table").split("## The moves");
  const rows = section.match(/^\|.*/gm).map((row) => codeIn(row.split("|")[2]));
  const examples = [...rows.filter((moves) => moves.length > 0), [/^`(put .*?)`/m.exec(section)[1]]];
  expect(examples.length).toBeGreaterThan(20);

  // A pile on the surface gives `mix`, `share` and `recall` something to work on.
  const pile = ["lay deck table 200 0", "lay deck table 200 0"];
  const tests = examples.map((moves) => ({
    name: moves[0],
    script: [...pile, ...moves].map((play) => ({ play, by: "South" })),
  }));
  expect(failuresOf(`${game}tests: ${JSON.stringify(tests)}`)).toEqual([]);
});
