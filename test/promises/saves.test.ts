import { expect, test } from "vitest";
import { restored } from "../session/harness.ts";
import { expectKept, fixture, GAMES } from "./fixtures.ts";

const linesOf = (name) => fixture("saves")[`${name}.save`].trimEnd().split("\n");

test.each(GAMES)("a save of %s opens to the same game, with its past", async (name) => {
  const session = restored(linesOf(name));
  const seats = session.seats.map((_, index) => index + 1);
  const table = session.table(seats);
  const { game, moves } = table.state(0);
  const answer = {
    game,
    players: session.seats,
    secrets: session.match.openView(),
    states: [0, ...seats].map((seat) => ({ ...table.state(seat), game: undefined })),
    moves: await Promise.all(seats.map(async (seat) => (await table.legalMoves(seat)).slice(0, 100))),
    halfway: await table.history(1, Math.floor(moves / 2)),
  };
  expectKept("saves", name, answer, ["id"]);
});

test("the saves hold every kind of line and of chance", () => {
  const entries = GAMES.flatMap(linesOf).map((line) => JSON.parse(line));
  const keys = entries.flatMap((entry) => [entry, ...(entry.chance ?? [])]).flatMap(Object.keys);
  const kinds = ["save", "names", "move", "timeout", "edit", "undo", "rules", "roll", "random", "shuffle"];
  expect(keys).toEqual(expect.arrayContaining(kinds));
  expect(keys.filter((key) => key === "save").length).toBeGreaterThan(GAMES.length);
});
