import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { applyFix, diagnose, readBundled, said } from "./harness.ts";
import { SLIPS } from "./slips/kinds.ts";

const read = (path) => readFileSync(`test/compiler/slips/${path}.yaml`, "utf8");
const base = read("base");
const faultsOf = (text) => diagnose(text, { players: 2 }).filter(({ code }) => code !== "unused");

/** Applies the first fix and compiles again, as someone who clicks on each in turn would. */
function mended(slip) {
  let text = slip;
  for (let clicks = 0; clicks < 4; clicks++) {
    const fix = faultsOf(text)[0]?.fix;
    if (!fix) break;
    text = applyFix(text, fix);
  }
  expect(faultsOf(text).map(said)).toEqual([]);
  return text;
}

describe("fixes give what was meant", () => {
  const { card, step, elsewhere } = parse(read("fixes"));
  const mends = (sound, slip, meant) =>
    expect(mended(base.replace(sound, () => slip))).toBe(base.replace(sound, () => meant));

  test.each(card)("%j", (...texts) =>
    mends("{ name: Squire, power: 1 }", ...texts.map((key) => `name: Squire\n        power: 1\n        ${key}`)),
  );

  test.each(step)("%j", (...texts) =>
    mends("score += played.power", ...texts.map((last) => `score += played.power\n  - ${last}`)),
  );

  test.each(elsewhere)("%j as %j", mends);

  test("braces in a card's text are kept as typed", () => {
    expect(mended(read("games/braces"))).toBe(read("games/braces").replace(/text: (\{.*)/g, 'text: "$1"'));
  });

  test("a list of changes becomes a modifier for each", () => {
    expect(parse(mended(read("games/change-list"))).modifiers).toEqual([
      { for: "c in field", change: "c.power += 1" },
      { for: "c in field", change: "c.toughness += 1" },
    ]);
  });

  test("in a file with a byte order mark and Windows line ends", () => {
    const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const slip = base.replace("name: High", "nmae: High").replace("- move: played\n    to:", "- move: played to");
    expect(mended(windows(slip))).toBe(windows(base));
  });

  test("inside quotes, a fix that needs the same quotes is escaped", () => {
    const text = base.replace("from: hand", `from: "hand where name != \\"Knight"`);
    expect(parse(mended(text)).turn[0].from).toBe('hand where name != "Knight"');
  });
});

describe.each(["love-letter", "dominion"])("any fix of the usual slips mends %s", (game) => {
  const sound = readBundled(game).replace(/^tests:[\s\S]*/m, "");

  test("and most of them have one", () => {
    const slips = Object.values(SLIPS).map((make) => make(sound).text);
    const fixable = slips.filter((text) => faultsOf(text)[0]?.fix);
    for (const text of fixable) mended(text);
    expect(fixable.length).toBeGreaterThanOrEqual(10);
  });
});

test.each([
  "if: true\n    then: [score += max(1, 2), stop]",
  "if: true\n    then: [say: $(max(1, 2, 3)), stop]",
  "{ repeat: max(1, 2), do: [score += 1] }",
])("a comma inside a call ends nothing: %j", (step) => {
  expect(faultsOf(base.replace("score += played.power", `$&\n  - ${step}`))).toEqual([]);
});

test.each([
  [read("games/state-see").replace("see: all", "per: player"), "Each card has a state of its own"],
  [base.replace("table: {}", "table: { values: { n: { per: player } } }"), "give the zone `per: player`"],
  [base.replace("score: { per: player", "$&, max: 10"), "Cap it where it changes"],
])("a key that belongs elsewhere is told why %#", (text, reason) => {
  expect(faultsOf(text).map(said)).toEqual([expect.stringContaining(reason)]);
});

test("an edit that would pass a limit is not advised", () => {
  const found = faultsOf(base.replace("played.power", "9,999,999,999"));
  expect(found.map(({ file, code, fix }) => [file, code, fix])).toEqual([["game.yaml", "syntax", undefined]]);
});
