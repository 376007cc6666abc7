// The known numbers of chess, Go and backgammon, as far as they are quick to count. bench/positions/run.js has the rest.
import { expect, test } from "vitest";
import { backgammonOpenings, CHESS, chessPaths, goPositions } from "./positions.ts";

test.each(CHESS)("chess has the known move paths from %s", async (board, castles, known) => {
  const quick = known.filter((paths) => paths < 200_000);
  expect(await chessPaths(board, castles, quick.length)).toEqual(quick);
});

test("Go has 57 legal positions on 2 by 2", async () => {
  expect(await goPositions(2)).toBe(57);
});

test("backgammon has 447 positions after the 21 first rolls", async () => {
  const counts = {};
  for (let high = 1; high <= 6; high++)
    for (let low = 1; low <= high; low++) counts[`${high}-${low}`] = await backgammonOpenings(high, low);
  expect(counts).toMatchObject({ "2-1": 15, "6-5": 7, "2-2": 75, "5-5": 4 });
  expect(Object.values(counts).reduce((sum, count) => sum + count)).toBe(447);
});
