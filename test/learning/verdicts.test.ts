import { expect, test } from "vitest";
import { compile } from "../../src/compiler/index.ts";
import { judge } from "../../src/simulate/balance/verdicts.ts";
import { sourceOf } from "../compiler/harness.ts";

/** Each group is a list of effects in points, all measured to within one. Gives the effects that are called strong. */
function strongAmong(...groups) {
  const rowsOf = (effects, group) => effects.map((_, at) => `{ name: C${group}_${at}, cost: 1 }`);
  const cards = groups.map((effects, at) => `g${at}: { in: shop, list: [${rowsOf(effects, at)}] }`);
  const { rules } = compile(sourceOf(`cards: { ${cards} }\nzones: { shop: {} }`));
  const measured = groups.flat().map((points, at) => ({
    ...{ kind: at + 1, method: "forbidden", games: 1000, uptake: 1 },
    effect: { size: points / 100, error: 0.005 },
  }));
  return judge(rules, measured).flatMap(({ verdict, effect }) =>
    verdict === "strong" ? Math.round(effect.size * 100) : [],
  );
}

test("one strong card does not hide another", () => {
  expect(strongAmong([13, 12, 0])).toEqual([13, 12]);
});

test("beside a card that decides the game, a small lead is not judged", () => {
  expect(strongAmong([50, 20, 9, 0, 0, 0, 0])).toEqual([50, 20]);
});

test("a card that is alone in its group must be twice as far ahead", () => {
  expect([strongAmong([22], [8, 8]), strongAmong([25], [8, 8])]).toEqual([[], [25]]);
});

test("among many cards, one must stand clear of their scatter", () => {
  const crowd = Array.from({ length: 30 }, (_, at) => (at % 11) - 5);
  expect(strongAmong([9, 20, ...crowd])).toEqual([20]);
});
