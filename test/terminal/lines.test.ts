import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BAZAAR, scratch } from "../session/harness.ts";
import { TT } from "./pty.ts";

function piped(args, lines) {
  const input = lines.map((line) => `${line}\r\n`).join("");
  return spawnSync(process.execPath, [TT, ...args.split(" ")], { input, encoding: "utf8" });
}

describe("--json", () => {
  const objects = ({ stdout }) =>
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));

  test("asks with a view and moves, refuses with an error, and ends with the result", () => {
    const run = piped("play tic-tac-toe --seats human,human --json", ["a1", "cell a1", "cell a2", "b1", "b2", "c1"]);
    const printed = objects(run);
    expect(printed.map((object) => Object.keys(object).join())).toEqual([
      ...["view,moves", "view,moves", "error"],
      ...["view,moves", "view,moves", "view,moves", "result"],
    ]);
    expect(printed[1].view).toMatchObject({ seat: 2, active: 2, turn: 2 });
    expect(printed[1].moves).toHaveLength(8);
    expect(printed.at(-1)).toEqual({ result: { outcome: "win", winners: [1] } });
    expect(run).toMatchObject({ status: 0, stderr: "" });
  });

  test("lists the first 2,000 moves, hides what is hidden, and stops with its input", () => {
    const run = piped("play mastermind --seats human,random --set pegs=5 --json", []);
    const [{ view, moves }, more] = objects(run);
    expect(moves).toHaveLength(2000);
    expect(moves[0]).toBe("colors red red red red red");
    expect(view.zones.code).toEqual([null, null, null, null, null]);
    expect([more, run.status]).toEqual([undefined, 0]);
  });

  test("escapes every character that could steer a terminal, and loses none", () => {
    const run = piped("play test/terminal/faults/control-character.yaml --seats human,human --json", []);
    expect(run.stdout).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
    const texts = objects(run)[0].view.zones.row.map(({ text }) => text);
    expect(texts.join()).toMatch(/\u009b31m.*\u202e abc/);
  });

  test("gives the same game for the same seed, races included", () => {
    const play = () =>
      piped("play snap --seats human,hard --seed 3 --set compare=by_suit --json", Array(400).fill("pass")).stdout;
    const first = play();
    expect(first).toMatch(/\n{"result":{"outcome":"win","winners":\[2\]}}\n$/);
    expect(play()).toBe(first);
  });
});

describe("--plain", () => {
  test("tells the game in words, and takes numbers, names, commands and the console", () => {
    const path = scratch();
    writeFileSync(path("game.yaml"), BAZAAR.replace("Bazaar", String.raw`"Baz\e[2Jaar"`));
    const lines = ["fly", "1", "undo", "look", ":coins = 29", "work", "rest"];
    const { stdout, status } = piped(`play ${path("game.yaml")} --seats human,busy --plain --save ${path("s")}`, lines);
    expect(stdout).toMatch(
      /shop: Lamp \(cost 2\) x4.*1\. buy Lamp: cost 2.*fly.*South buys Lamp\n {2}South spends 2 coins.*Taken back.*You win!/s,
    );
    expect(stdout.match(/South's coins.* 29/g)).toHaveLength(1);
    expect(stdout).not.toMatch(/[^\P{Cc}\n]|[─│]/u);
    expect(status).toBe(0);
    expect(piped(`replay ${path("s")}`, []).stdout).toMatch(/South works.*South wins/s);
  });

  test("reports a fault in the rules at its line", () => {
    const path = scratch();
    writeFileSync(path("game.yaml"), BAZAAR.replace("coins += 1", "coins += 1 / (coins - 3)"));
    const { stderr, status } = piped(`play ${path("game.yaml")} --seats human,human`, ["work", "work"]);
    expect(stderr).toMatch(/game\.yaml:\d+:\d+.*divides by 0/s);
    expect(status).toBe(1);
  });
});

test("people who share the plain lines are told of the set-up once", () => {
  const { stdout } = piped("play machi-koro --seats human,human --plain --seed 1", ["1", "pass"]);
  expect(stdout).toContain("North (you)");
  expect(stdout.match(/The table is set up/g)).toHaveLength(1);
});
