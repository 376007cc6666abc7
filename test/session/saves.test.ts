import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { newSaveFile, resumeSaveFile } from "../../src/cli/shared/save-file.ts";
import { nodeHost } from "../../src/host/system.ts";
import { Session } from "../../src/session/index.ts";
import { BAZAAR, build, open, restored, scratch, standing } from "./harness.ts";

const PEOPLE = ["human", "human"];

async function savedFile(...moves) {
  const path = scratch()("game.save");
  const { play, session } = await open(BAZAAR, PEOPLE, { store: newSaveFile(path) });
  await play(...moves);
  return { path, session, play, text: readFileSync(path, "utf8") };
}

function resume(path, options = {}) {
  return resumeSaveFile(path, { ...nodeHost, build, ...options });
}

describe("a save", () => {
  test("is JSON Lines, by name", async () => {
    const { lines, play, type, table } = await open(BAZAAR, PEOPLE);
    await type("roll 4");
    await play("gamble", "rest", "buy Lamp");
    await table.undo(2);
    await type("coins = 9");
    const [header, opening, ...rest] = lines.map((line) => JSON.parse(line));
    expect(header).toEqual({
      save: 1,
      revision: 2,
      settings: { players: 2 },
      seats: PEOPLE,
      source: { file: "game.yaml", text: BAZAAR, sheets: {} },
    });
    expect(opening.chance[0].shuffle.toSorted()).toEqual(["Comet", "Moon", "Star", "Sun"]);
    expect(rest).toEqual([
      { seat: 1, move: "gamble", chance: [{ roll: 4 }] },
      { seat: 1, move: "rest" },
      { seat: 2, move: "buy Lamp" },
      { undo: 1 },
      { edit: "coins = 9", seat: 1 },
    ]);
  });

  test.each(["machi-koro", "snap", "sushi-go", "love-letter"])(
    "of %s resumes to the same game from any point",
    async (game) => {
      const { session, lines, playAnything } = await open(game, PEOPLE);
      for (let move = 0; move < 12 && !session.match.result(); move++) {
        await playAnything();
        expect(standing(restored(lines))).toEqual(standing(session));
      }
    },
  );

  test("has each move on the disk before anyone is told of it", async () => {
    const { path, session, play } = await savedFile();
    const onDisk = [];
    session.subscribe(() => onDisk.push(readFileSync(path, "utf8").trimEnd().split("\n").at(-1)));
    await play("work", "rest");
    expect(onDisk).toEqual(['{"seat":1,"move":"work"}', '{"seat":1,"move":"rest"}']);
  });

  test("that cannot be written stops the move, and loses nothing", async () => {
    let isFull = true;
    const append = () => {
      if (isFull) throw new Error("The disk is full.");
    };
    const { session, table, play } = await open(BAZAAR, PEOPLE, { store: { begin() {}, append } });
    const before = standing(session);
    expect(await table.play(1, "gamble")).toMatch(/could not be saved. The disk is full/);
    expect(standing(session)).toEqual(before);
    isFull = false;
    await play("gamble");
    expect(session.trouble).toBeUndefined();
  });

  test("keeps a game when its rematch begins", async () => {
    const { lines, play, type, table } = await open(BAZAAR, PEOPLE);
    await type("coins = 30");
    await play("work", "rest");
    expect(await table.rematch()).toBeUndefined();
    await play("work");
    expect(standing(restored(lines))).toMatchObject({ moves: 1, result: undefined });
    expect(standing(restored(lines, { game: 1 })).result).toEqual({ outcome: "win", winners: [1] });
    expect(() => restored(lines, { game: 3 })).toThrow("The save's last game is number 2.");
  });
});

describe("a save file", () => {
  test("that is cut off at any byte after its header loses that line only, and can be played on", async () => {
    const { path, text } = await savedFile("gamble", "rest", "peek");
    for (let size = text.indexOf("\n"); size < text.length; size += 3) {
      writeFileSync(path, text.slice(0, size));
      const whole = `${text.slice(0, size)}${text[size] === "\n" ? "\n" : ""}`.split("\n").length - 1;
      const session = resume(path);
      expect(session.moves).toBe(Math.max(0, whole - 2));
      expect(await session.table().play(session.match.waiting()[0], "work")).toBeUndefined();
      expect(standing(resume(path, { saveTo: false }))).toEqual(standing(session));
    }
  });

  test.each([
    ["Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
    ["a byte-order mark", (text) => `\ufeff${text}`],
    ["empty lines", (text) => `\n${text.replaceAll("\n", "\n\n")}`],
  ])("opens with %s", async (_, change) => {
    const { path, text, session } = await savedFile("gamble", "rest");
    writeFileSync(path, change(text));
    expect(standing(resume(path))).toEqual(standing(session));
  });

  test.each([
    ["a garbled line", (text) => text.replace('"move":"rest"', '"move":"re'), /Line 4 .* not a JSON object/],
    [
      "an illegal move",
      (text) => text.replace('"move":"rest"', '"move":"fly"'),
      /Line 4 of the save is damaged: .*fly/,
    ],
    ["a move by the wrong seat", (text) => text.replace('"seat":2', '"seat":1'), /Line 5 .* waiting for North/],
    ["an impossible roll", (text) => text.replace(/"roll":\d/, '"roll":7'), /Line 3 .* cannot roll 7/],
    ["a lost opening", (text) => text.replace(/\n.*/, ""), /Line 2 .* opening is missing/],
    ["a strange entry", (text) => text.replace('"seat":2', '"seat":[2]'), /Line 5 .* not in the form of an entry/],
    ["too much undone", (text) => `${text}{"undo":9}\n`, /Line 6 .* moves that were not made/],
    ["broken rules", (text) => text.replace("coins += 1", "coin += 1"), /The rules in the save cannot be used/],
    ["an unknown bot", (text) => text.replace('"human"', '"oracle"'), /Line 1 .* No bot is called "oracle"/],
    ["a newer engine", (text) => text.replace('"revision":2', '"revision":3'), /a newer tt.* Update tt/],
    ["a newer format", (text) => text.replace('"save":1', '"save":2'), /has version 2.* Update tt/],
    ["something else in it", () => "name: Bazaar\n", /not a saved game/],
    ["nothing in it", () => "", /not a saved game/],
  ])("with %s gets a clear message, and is left alone", async (_, damage, message) => {
    const { path, text } = await savedFile("gamble", "rest", "work");
    writeFileSync(path, damage(text));
    expect(() => resume(path)).toThrow(message);
    expect(() => resume(path, { saveTo: `${path}.copy` })).toThrow(message);
    expect(readFileSync(path, "utf8")).toBe(damage(text));
    expect(existsSync(`${path}.copy`)).toBe(false);
  });

  test("of the first release, with every kind of entry, still opens", () => {
    const { match } = resume("test/fixtures/release-1/bazaar.save", { saveTo: false });
    const players = match
      .view(0)
      .players.map(({ values, zones }) => [values.coins, zones.stall.map(({ name }) => name)]);
    expect(players).toEqual([
      [3 + 4 + 2 - 4 + 1, ["Rug"]],
      [3 + 1 + 10 - 4, ["Sun", "Rug"]],
    ]);
  });

  test("is never written over, and can be copied to go on elsewhere", async () => {
    const { path, text } = await savedFile("work");
    expect(() => newSaveFile(path)).toThrow(/exists already/);
    await resume(path, { saveTo: `${path}.copy` })
      .table()
      .play(1, "rest");
    expect(readFileSync(path, "utf8")).toBe(text);
    expect(readFileSync(`${path}.copy`, "utf8")).toBe(`${text}{"seat":1,"move":"rest"}\n`);
  });

  test("is not added to by two programs at once", async () => {
    const { path, play } = await savedFile();
    const second = resume(path);
    await play("work");
    expect(await second.table().play(1, "gamble")).toMatch(/Another program has changed/);
    expect(resume(path).moves).toBe(1);
  });

  test("needs someone for each of its seats", async () => {
    const { path } = await savedFile();
    expect(() => resume(path, { seats: ["human"] })).toThrow("The saved game has 2 seats.");
  });
});

test("a game of the first release keeps a result that the engine has since corrected, and its rematch does not", async () => {
  const lines = readFileSync("test/fixtures/revision-1.save", "utf8").trim().split("\n");
  const store = { begin: (first) => lines.push(...first), append: (line) => lines.push(line) };
  const session = Session.restore(lines, { ...nodeHost, store });
  expect(session.match.view(1).values.got).toBe(1);
  await session.table().rematch();
  await session.table().play(1, "bonus 1");
  session.close();
  expect([1, 2].map((game) => restored(lines, { game }).match.view(1).values.got)).toEqual([1, 51]);
});
