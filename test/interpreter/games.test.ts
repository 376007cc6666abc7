import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { bundled } from "../runtime/games.ts";
import { compare } from "./compare.ts";

const { SEED = 1, TIME = 300_000 } = process.env;

/** Where one move takes the interpreter long: a smaller board, or that many times the time. */
const SLOW = {
  "gin-rummy.yaml": { times: 5 },
  "blokus.yaml": { times: 3 },
  "chess.yaml": { times: 3 },
  "go.yaml": { times: 2, set: { size: 4 } },
};

const files = ["games", "test/drafts"].flatMap((folder) =>
  readdirSync(folder).flatMap((file) => (file.endsWith(".yaml") ? `${folder}/${file}` : [])),
);

test.each(files)("the generated code of %s agrees with the interpreter", async (file) => {
  const { times = 1, set } = SLOW[basename(file)] ?? {};
  const usual = await bundled(file, { set });
  const { max } = usual.rules.players;
  const fullest = max > usual.rules.seats.length ? await bundled(file, { set, players: max }) : usual;
  for (const [index, game] of [usual, fullest].entries()) {
    const { moves, ending } = compare(game, { seed: Number(SEED) + index, time: times * Number(TIME) });
    expect(ending).not.toBe("fault");
    expect(moves).toBeGreaterThan(1);
  }
});
