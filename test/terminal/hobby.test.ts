import { expect, test } from "vitest";
import { sit } from "./sitting.ts";

const LAND = `
players: 1
cards:
  Bend: { in: hand, copies: 30, edges: [road, field, wood, lake] }
  Start: { in: land.middle, edges: [city, city, city, city] }
zones:
  land: { grid: growing }
  hand: { per: player, layout: stacks }
turn:
  - act: [lay]
actions:
  lay:
    pick:
      tile: hand
      cell: land where empty(it)
      facing: 0..3
    do:
      - move: tile
        to: cell
      - tile.facing = facing
end:
  - when: empty(hand)
    winner: me
`;

test("a tile is shown turned, before it is laid and after", async () => {
  const sitting = await sit(LAND, ["human"]);
  const turned = / lake .* city.*\n.*woo {4}roa.*\n.* field .* city/;
  await sitting.enter("bend w1");
  await sitting.press("right");
  expect(sitting.text).toMatch(turned);
  expect(sitting.text).toContain("north lake · east road");
  await sitting.press("enter");
  expect(sitting.text).toMatch(turned);
});

test("a table that outgrows the window pans, as far as its edge, and zooms out", async () => {
  const sitting = await sit(LAND, ["human"]);
  await sitting.play(...Array.from({ length: 10 }, (_, at) => `lay Bend e${at + 1} 0`));
  expect(sitting.text).toMatch(/Shift\+arrows pan.*◀/s);
  expect(sitting.text).not.toContain(" city ");
  await sitting.press(...Array(20).fill("shift-left"));
  expect(sitting.text).toContain(" city ");
  expect(sitting.text).not.toContain("◀");
  await sitting.press("shift-right");
  expect(sitting.text).toContain("◀");
  await sitting.press("=");
  expect(sitting.text).not.toContain("Shift+arrows pan");
});

test("a map has its places where they lie, joined by their links", async () => {
  const map = `
players: 1
zones:
  land:
    cells:
      - { name: Ash, at: [1, 3], links: [Birch, Cedar] }
      - { name: Birch, at: [4, 3] }
      - { name: Cedar, at: [1, 1] }
flow:
  - choose: town
    from: land
  - win: me
`;
  const sitting = await sit(map, ["human"]);
  expect(sitting.text).toMatch(/Ash─+•Birch.*\n( +│.*\n)+ +•Cedar/);
  await sitting.press("down");
  expect(sitting.text).toMatch(/▸ (Cedar|Ash)/);
});

test("named cells of each player are a score sheet", async () => {
  const sheet = `
players: 2
zones:
  sheet: { per: player, values: { points: none }, cells: [Low, Middle, High] }
turn:
  - choose: box
    from: sheet where points == none
  - box.points = 10 + turn
end:
  - when: turn == 6
    winner: me
`;
  const sitting = await sit(sheet, ["human", "human"]);
  await sitting.enter("high");
  await sitting.enter("low");
  expect(sitting.text).toMatch(/South +North.*\n Low +• +12.*\n Middle +• +·.*\n High +11 +·/);
});

test("dice are picked where they lie, by their faces", async () => {
  const sitting = await sit("yahtzee", ["human"]);
  expect(sitting.text).toMatch(/tray.*\n.*┏━━━━━━━┓ ╭/);
  await sitting.press("right");
  expect(sitting.text).toMatch(/tray.*\n.*╭───────╮ .*┏━━━━━━━┓/);
});

test("a modified number shows what changed it", async () => {
  const duel = `
players: 1
cards:
  Spark: { in: hand, power: 2 }
  Torch:
    in: hand
    modifiers:
      - for: card in hand where name == Spark
        change: card.power += 3
zones:
  hand: { per: player, see: owner }
flow:
  - choose: card
    from: hand
  - win: me
`;
  const { text } = await sit(duel, ["human"]);
  expect(text).toMatch(/power 5▲.*\n.*\+3 Torch/);
  expect(text).toContain("Spark: power 5 (+3 Torch)");
});
