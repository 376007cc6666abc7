// Designers' drafts in the smallest terminal that tt asks for.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { build, sourceOf } from "../session/harness.ts";
import { sit } from "./sitting.ts";

const DRAFTS = readdirSync("test/drafts").flatMap((file) => /^(.*)\.yaml$/.exec(file)?.[1] ?? []);

async function sitAt(draft, { count = 0, look = "" } = {}) {
  const path = `test/drafts/${draft}.yaml`;
  const { players } = build(await sourceOf(path), {}).info;
  const seats = Array.from({ length: count || Math.min(players.max, 4) }, (_, at) => (at === 0 ? "human" : "random"));
  return sit(path, seats, { build: (source, settings) => build({ ...source, text: source.text + look }, settings) });
}

const facesIn = (sitting, zone) => sitting.table.state(1).view.zones[zone].flatMap((one) => one.cards ?? one);

describe.each(DRAFTS)("%s", (draft) => {
  test("is played by its keys, with the whole table and the cursor in sight", async () => {
    const sitting = await sitAt(draft);
    for (let key = 0; key < 14 && !sitting.session.match.result(); key++) {
      expect(sitting.picture).toHaveLength(24);
      expect(Math.max(...sitting.picture.map((line) => line.length))).toBe(80);
      expect(sitting.text).not.toContain("Shift+arrows pan");
      if (/Enter choose/.test(sitting.text))
        expect(sitting.picture.flat().some(({ style }) => style.option !== undefined)).toBe(true);
      await sitting.press(key % 4 === 1 ? "right" : "enter");
    }
    expect(sitting.session.trouble).toBeUndefined();
    expect(sitting.session.moves).toBeGreaterThan(0);
  });

  test.runIf(existsSync(`test/looks/${draft}.yaml`))(
    "fits with its look too, and shows none of its markup",
    async () => {
      const { text } = await sitAt(draft, { look: `\n${readFileSync(`test/looks/${draft}.yaml`, "utf8")}` });
      expect(text).toContain("Enter choose");
      expect(text).not.toMatch(/Shift\+arrows pan|[{}]|\*\*/);
    },
  );
});

test("a market shows every price, even late in a game of four", async () => {
  const sitting = await sitAt("splendor");
  for (let move = 0; move < 20; move++) await sitting.playAnything();
  await sitting.press("escape", "escape");
  const cards = ["nobles", "row1", "row2", "row3"].flatMap((zone) => facesIn(sitting, zone));
  expect(cards.length).toBeGreaterThan(12);
  for (const { name, points, text } of cards) {
    expect(sitting.text).toContain(name);
    expect(sitting.text).toContain(`(${points}) ${text}`);
  }
  expect(sitting.text.includes(". shows the rest")).toBe(sitting.text.includes("…"));
});

test("a grid of words has every word, and its key beside it", async () => {
  const sitting = await sitAt("codenames");
  for (const { name } of facesIn(sitting, "table")) expect(sitting.text).toContain(name);
  expect(sitting.text.match(/\bRed\b/g)).toHaveLength(9);
  expect(sitting.text.match(/\bBlue\b/g)).toHaveLength(8);
});

test("a track of 24 lies in two rows of twelve", async () => {
  const { text } = await sitAt("backgammon");
  expect(text).toMatch(/24 +23 +22 +21 +20 +19 +18 +17 +16 +15 +14 +13\b/);
  expect(text).toMatch(/\b1 +2 +3 +4 +5 +6 +7 +8 +9 +10 +11 +12\b/);
});

test("a map of 145 cells shows all of its lands, with their numbers", async () => {
  const sitting = await sitAt("catan");
  const lands = sitting.table.state(1).view.zones.map.filter(({ values }) => values.chit > 0);
  expect(lands).toHaveLength(18);
  for (const { cards, values } of lands)
    expect(sitting.text).toMatch(new RegExp(`${cards[0].name.slice(0, 3)}\\w* ${values.chit}\\b`));
});

test("nine players at cards all have their chips in sight", async () => {
  const { text } = await sitAt("holdem", { count: 9 });
  expect(text.match(/chips \d+/g).length).toBeGreaterThanOrEqual(9);
});
