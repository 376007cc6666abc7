import { writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../scripts/browser.js";
import { BAZAAR, scratch } from "../session/harness.ts";
import { KEYS, run, TT, tt } from "./pty.ts";

function bazaar(text = BAZAAR) {
  const path = scratch();
  writeFileSync(path("game.yaml"), text);
  return path;
}

test("Ctrl-C puts the terminal back as it was", async () => {
  const script = `stty -g; "$0" "$1" play pig; echo "status $?"; stty -g`;
  const terminal = run("sh", ["-c", script, process.execPath, TT]);
  await terminal.shows(/Esc quit/);
  expect(terminal.emulator.buffer.active.type).toBe("alternate");
  terminal.send(KEYS.ctrlC);
  await terminal.exited;
  const [before, after] = terminal.text.replaceAll("\n", "").split("status 130");
  expect(after).toBe(before);
  expect(terminal.emulator.buffer.active.type).toBe("normal");
  expect(terminal.emulator.modes).toMatchObject({ wraparoundMode: true, bracketedPasteMode: false });
  expect(terminal.raw.lastIndexOf("\x1b[?25h")).toBeGreaterThan(terminal.raw.lastIndexOf("\x1b[?25l"));
});

test("the screen follows a resize, and NO_COLOR leaves a cursor but no colour", async () => {
  const terminal = tt("play machi-koro --seats human,random --seed 1", { NO_COLOR: "1" });
  await terminal.shows(/Esc menu/);
  expect(terminal.cellOf("Wheat Field").isInverse()).toBeTruthy();
  for (const [columns, rows] of [
    [140, 40],
    [60, 18],
  ]) {
    terminal.resize(columns, rows);
    await terminal.shows(new RegExp(`^.{${columns - 15}}Turn 1 · South *(\\n.*){${rows - 1}}Esc menu *$`));
  }
  terminal.resize(20, 6);
  await terminal.shows(/Make the window/);
  expect(terminal.raw).not.toMatch(/\[(3\d|4\d|9[0-7]|10[0-7])(;[\d;]*)?m/);
});

test("escape codes in a game's text stay text", async () => {
  const code = String.raw`\e]0;taken\a\e[2J\x9b31m`;
  const text = BAZAAR.replace("Bazaar", `"Baz${code}"`).replace("name: Lamp", `name: "La${code}", text: "${code}"`);
  const terminal = tt(`play ${bazaar(text)("game.yaml")} --seats human,busy`);
  await terminal.shows(/Esc menu/);
  await terminal.type("1\r", /buy La/);
  await terminal.type(".", /closer look/);
  expect(terminal.text).toContain("La\ufffd]0;taken\ufffd\ufffd[2J\ufffd31m");
  for (const bytes of ["\x1b]", "\x07", "\x1b[2J", "\x9b"]) expect(terminal.raw).not.toContain(bytes);
});

test("a save opens after kill -9, and tt replay steps through it", async () => {
  const path = bazaar();
  const first = tt(`play ${path("game.yaml")} --seats human,human --save ${path("game.save")}`);
  await first.shows(/Esc menu/);
  await first.type("lamp\rwork\r", /Turn 2/);
  first.kill();
  await first.exited;

  const second = tt(`play --resume ${path("game.save")}`);
  expect(await second.shows(/Esc menu/)).toMatch(/Turn 2.*South +coins 2.*Lamp/s);
  await second.type(KEYS.ctrlC, /The game is saved. To go on: tt play --resume/);

  const replay = tt(`replay ${path("game.save")}`);
  await replay.shows(/South +coins 3.*Move 0 of 2/s);
  await replay.type(KEYS.right, /South +coins 1.*Move 1 of 2/s);
  replay.send("q");
  expect(await replay.exited).toBe(0);
});

test("--watch takes up an edit, shows a broken one, and the console keeps a test", async () => {
  const path = bazaar();
  const terminal = tt(`play ${path("game.yaml")} --seats human,human --watch`);
  await terminal.shows(/Esc menu/);
  await terminal.type("work\rwork\r", /Turn 2/);
  writeFileSync(path("game.yaml"), BAZAAR.replace("coins += 1", "coin += 1"));
  expect(await terminal.shows(/Did you mean/)).not.toContain("\ufffd");
  writeFileSync(path("game.yaml"), BAZAAR.replace("coins += 1", "coins += 10"));
  await terminal.shows(/The new rules are in play/);
  await terminal.type("work\r", /South +coins 5.*North +coins 13/s);
  await terminal.type(":keep Ten a day\r", /The test is added/);
  const tests = tt(`test ${path("game.yaml")}`);
  expect(await tests.exited).toBe(0);
  expect(tests.text).toMatch(/1 (test|scenario)? ?passed/);
});

test("tt join has the same screens, and a chat with someone in plain lines", async () => {
  const server = await serve("tic-tac-toe");
  onTestFinished(server.stop);
  const link = await server.openTable({ game: "tic-tac-toe" });
  const screen = tt(`join ${link} --name Teal`);
  await screen.shows(/Waiting for 1 more player/);
  const plain = tt(`join ${link} --name Amber --plain`);
  await screen.shows(/Enter choose/);
  await screen.type("b2\r", /Waiting for Amber/);
  await plain.shows(/b2: Teal's mark/);
  await plain.type("' well played\r", /Amber says: well played/);
  await screen.shows(/Amber: well played/);
  plain.send("a1\r");
  await screen.shows(/Amber +places a mark on a1.*Enter choose/s);
});
