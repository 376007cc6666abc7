import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compile } from "../../src/compiler/index.ts";
import { readBundled, sourceOf } from "./harness.ts";

const GAME = `players: 2
options: { goal: 5 }
values: { coins: { per: player } }
cards:
  mine:
    in: deck
    list:
      - { name: Gold Mine, worth: goal }
zones: { deck: {} }
define:
  twice(n): n + n
actions:
  dig:
    pick: { card: deck where worth > 0 }
    do:
      - let gain = twice(card.worth)
      - left.coins += gain + twice(1)
      - emit: dug
triggers:
  - on: dug
    if: deck has "Gold Mine"
    do: [coins -= 1]
turn:
  - act: [dig]
end:
  - { when: coins >= goal, winner: me }
`;

const textAt = (text, { line, column, endColumn }) => text.split("\n")[line - 1].slice(column - 1, endColumn - 1);

test.each([
  ["option", "goal", 2, [8, 26]],
  ["value", "coins", 3, [17, 22, 26]],
  ["card", "Gold Mine", 8, [21]],
  ["field", "worth", 8, [14, 16]],
  ["zone", "deck", 9, [6, 14, 21]],
  ["formula", "twice", 11, [16, 17]],
  ["local", "n", 11, [11, 11]],
  ["action", "dig", 13, [24]],
  ["local", "card", 14, [16]],
  ["local", "gain", 16, [17]],
  ["event", "dug", 20, [18]],
])("the %s `%s` is defined on line %i, and used on %j", (is, name, line, lines) => {
  const found = compile(sourceOf(GAME)).definitions.filter((each) => each.is === is && each.name === name);
  expect(found.map(({ at }) => at.line)).toEqual([line]);
  expect(found[0].uses.map((use) => use.line).sort((a, b) => a - b)).toEqual(lines);
});

test.each(["dominion", "duel", "hearts", "outbreak"])(
  "in %s, every range spells the name that it stands for",
  (game) => {
    const text = readBundled(game);
    const textOf = ({ file }) => (file.startsWith("tt:") ? readFileSync(`parts/${file.slice(3)}.yaml`, "utf8") : text);
    const spell = (place) => textAt(textOf(place), place).replaceAll('"', "");
    const places = compile(sourceOf(text)).definitions.flatMap(({ name, at, uses }) =>
      [at, ...uses].map((place) => ({ name, line: place.line, spelled: spell(place) })),
    );
    expect(places.length).toBeGreaterThan(100);
    expect(places.filter(({ name, spelled }) => name !== spelled)).toEqual([]);
  },
);
