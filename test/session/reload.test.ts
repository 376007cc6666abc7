import { writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { watchGame } from "../../src/cli/shared/watch.ts";
import { GameError } from "../../src/compiler/index.ts";
import { readGame } from "../../src/host/files.ts";
import { BAZAAR, open, restored, scratch, standing } from "./harness.ts";

const PEOPLE = ["human", "human"];
const coins = (session) => session.match.view(0).players.map(({ values }) => values.coins);

test("a changed cost applies from now on, the position stays, and the save replays", async () => {
  const { session, table, lines, play, edit } = await open(BAZAAR, PEOPLE);
  await play("buy Lamp", "work", "peek", "rest");
  const cards = session.match.arrangement().cards;
  expect(edit("cost: 2", "cost: 9")).toBeUndefined();
  expect(table.state(1).notice).toBe("The new rules are in play.");
  expect(session.match.arrangement().cards).toEqual(cards);
  expect(coins(session)).toEqual([2, 3]);
  expect(await table.legalMoves(1)).toEqual(["work", "gamble", "peek"]);
  await play("gamble");
  expect(standing(restored(lines))).toEqual(standing(session));
  expect((await table.history(1, 0)).view.zones.shop[0].cost).toBe(2);
});

test("the turn so far is played again under the new rules, with the same dice", async () => {
  const { session, lines, play, edit, type } = await open(BAZAAR, PEOPLE);
  await type("roll 5");
  await play("gamble");
  edit("coins += die", "coins += die * 2");
  expect(coins(session)).toEqual([13, 3]);
  expect(standing(restored(lines))).toEqual(standing(session));
});

test("two edits in one turn say twice that the rules have changed, and repeat nothing", async () => {
  const { table, play, edit } = await open(BAZAAR, PEOPLE);
  await play("work");
  const told = () => table.state(1).log.flatMap(({ text }) => text || []);
  const before = told();
  edit("cost: 2", "cost: 3");
  edit("cost: 3", "cost: 4");
  expect(told()).toEqual([...before, ...Array(2).fill(expect.stringMatching(/^The rules have changed\.?$/))]);
});

test("a move of this turn that no longer fits is taken back, and named", async () => {
  const { session, table, play, edit } = await open(BAZAAR, PEOPLE);
  await play("buy Lamp");
  edit("cost: 2", "cost: 9");
  expect(table.state(1).notice).toMatch(/"buy Lamp" no longer fits/);
  expect(coins(session)).toEqual([3, 3]);
});

test("a new card joins the table", async () => {
  const { table, play, edit } = await open(BAZAAR, PEOPLE);
  await play("work", "rest");
  edit("      - { name: Rug", "      - { name: Fig, cost: 1 }\n      - { name: Rug");
  expect(await table.legalMoves(2)).toContain("buy Fig");
});

test("rules that cannot hold the position say why, and wait for the next game", async () => {
  const { session, table, play, edit } = await open(BAZAAR, PEOPLE);
  await play("buy Lamp", "rest");
  expect(edit("name: Lamp", "name: Torch")).toMatch(/old rules. Lamp is in play.* next game/);
  await play("buy Lamp");
  await table.rematch();
  expect(session.match.view(0).zones.shop[0].name).toBe("Torch");
});

test("a broken edit changes nothing", async () => {
  const { session, lines, play, edit } = await open(BAZAAR, PEOPLE);
  expect(() => edit("coins += 1", "coin += 1")).toThrow(GameError);
  await play("work");
  expect(coins(session)).toEqual([4, 3]);
  expect(lines).toHaveLength(3);
});

test.each(["snap", "hearts", "sushi-go", "tiles"])(
  "%s keeps its position through an edit, and its save replays",
  async (game) => {
    const { session, table, lines, playAnything, edit } = await open(game, undefined, { pauses: true });
    const goOn = async (moves) => {
      for (let move = 0; move < moves && !session.match.result(); move++) {
        while (table.state(1).decision.mode === "pause") table.proceed();
        await playAnything();
      }
    };
    await goOn(3);
    const before = session.match.openView();
    const isOver = !!session.match.result();
    expect(edit(/$/, "# An edit\n")).toBe(isOver ? "The new rules will apply to the next game." : undefined);
    expect(session.match.openView()).toEqual(before);
    await goOn(3);
    while (table.state(1).decision?.mode === "pause") table.proceed();
    expect(restored(lines).match.openView()).toEqual(session.match.openView());
  },
);

test("a watcher follows the file and its spreadsheet, and tells of errors at their place", async () => {
  const path = scratch();
  const text = BAZAAR.replace(/list:\n.*\n.*\n/, "file: wares.csv\n");
  writeFileSync(path("game.yaml"), text);
  writeFileSync(path("wares.csv"), "name,cost\nLamp,2\n");
  const { session, table } = await open(path("game.yaml"), PEOPLE);
  onTestFinished(
    watchGame(path("game.yaml"), await readGame(path("game.yaml")), {
      changed: (source) => session.reload(source),
      broken: (errors) => session.announce(errors),
    }),
  );
  const soon = (read) => expect.poll(read, { timeout: 60_000 });
  writeFileSync(path("wares.csv"), "name,cost\nLamp,7\n");
  await soon(() => table.state(1).view.zones.shop[0].cost).toBe(7);
  writeFileSync(path("game.yaml"), text.replace("coins += 1", "coin += 1"));
  await soon(() => table.state(1).notice).toMatch(/old rules.*game\.yaml:\d+:\d+.*coin/s);
  writeFileSync(path("game.yaml"), text);
  await soon(() => table.state(1).notice).toBe("The file is back to the rules that are in play.");
});

test("console edits on both sides of a change of rules, repeated ones too, resume to the same game", async () => {
  const { session, lines, play, edit, type } = await open(BAZAAR, PEOPLE);
  await type("coins += 2");
  await play("work", "rest");
  await type("coins += 2");
  await play("work", "rest", "work");
  await type("coins += 10");
  edit("coins += 1\n", "coins += 3\n");
  await type("coins += 2");
  await type("do shuffle: deck");
  const again = restored(lines);
  expect(coins(again)).toEqual([3 + 2 + 1 + 2 + 3 + 10 + 2, 3 + 1]);
  expect(standing(again)).toEqual(standing(session));
  expect((await again.table().history(1, 1)).view.players[0].values.coins).toBe(5);
});
