import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { playPlain } from "../../src/terminal/lines/plain.ts";
import { folderWith, tt } from "../files/folder.ts";
import { open } from "../session/harness.ts";
import { sit } from "./sitting.ts";

const GAME = `
players: 2
values:
  lives: { per: player, start: 3 }
  score: { per: player, start: 5 }
cards:
  spell:
    in: row
    list:
      - { name: Spark, cost: 2, power: 4, text: "Deal **one** {heart}, *twice*." }
      - { name: Frost, cost: 1, power: 7, text: Freeze. }
  stone: { in: board.b2 }
zones:
  deck: { see: nobody }
  row: {}
  notes: {}
  board: { grid: 3x3 }
turn:
  - choose: card
    from: row
  - win: me
`;

const sitWith = (look, options?) =>
  sit(`${GAME}look:\n${look.replace(/^(?=.)/gm, "  ")}\n`, ["human", "random"], options);
const ROOMY = { width: 110, height: 50 };

test("a template fills a card's top, text and foot, with emphasis and icons", async () => {
  const sitting = await sitWith(
    'cards: { spell: { top: [$name, "{$cost coin}"], foot: ["", "power $power"] } }',
    ROOMY,
  );
  expect(sitting.text).toMatch(/┃Spark +2¢┃.*\n.*┃Deal one ♥, twice\.? *┃(.*\n)+.*┃ +power 4┃/);
  expect(sitting.styleOf("one").bold).toBe(true);
  expect(sitting.styleOf("twice").italic).toBe(true);
});

test("a short line stands for a card where there is no room for its face", async () => {
  const { text } = await sitWith('cards: { spell: { short: "$power for $cost" } }', { height: 12 });
  expect(text).toMatch(/1\) ▌4 for 2.*2\) ▌7 for 1/s);
});

test("values take their forms and their names", async () => {
  const { text } = await sitWith(
    "names: { lives: Vies }\nvalues: { lives: { as: counters, icon: heart, of: 5 }, score: { as: track, of: 10 } }",
    ROOMY,
  );
  expect(text).toContain("Vies ♥♥♥·· 3");
  expect(text).toContain("South ━━━━━●····· 5/10");
});

test("stones lie on points, and cells where the designer puts them", async () => {
  expect((await sitWith("zones: { board: { style: points } }")).text).toMatch(/┌─+┬─+┐.*├─+[^┼─]─+┤.*└─+┴─+┘/s);
  const { text } = await sitWith("zones: { board: { rows: [c3 a1, b2] } }");
  expect(text).toMatch(/c3 +a1.*\n(.*\n)+.*b2/);
  expect(text).not.toContain("a2");
  expect((await sitWith("zones: { board: { rows: [c3 a1] } }")).text).toMatch(/c3 +a1.*\n(.*\n)+.*b2 \S/);
});

test("zones lie in the designer's layout, and one that is tucked away comes out to be chosen from", async () => {
  const look =
    "table: [[notes], [row, deck]]\nzones: { notes: { room: 1 }, deck: { room: 1 }, row: { show: false }, board: { show: false } }";
  const { text } = await sitWith(look, ROOMY);
  expect(text).toMatch(/notes.*\n(.*\n)+ row +deck/);
  expect(text).not.toMatch(/a +b +c/);
});

test("the screen and plain lines speak the game's language, and still obey English commands", async () => {
  const look =
    "phrases: { terminal: { toChoose: choisir, keyEnter: Entrée, typeRules: règles, noRules: Pas de règles. } }";
  expect((await sitWith(look)).text).toContain("Entrée choisir");

  const { table } = await open(`${GAME}look:\n  ${look}\n`, ["human", "random"]);
  const [input, output] = [new PassThrough(), new PassThrough()];
  input.end("règles\nrules\n");
  await playPlain(table, { input, output });
  const printed = String(output.read());
  expect(printed.match(/Pas de règles\./g)).toHaveLength(2);
  expect(printed).toContain("Deal one heart, twice.");
});

test("a card that says too much for one line still shows its foot there", async () => {
  const look = 'cards: { spell: { text: "$text And then do it all over again.", foot: "costs $cost" } }';
  const { text } = await sitWith(look, { height: 12 });
  expect(text).toMatch(/costs 2 ….*costs 1 …/s);
});

const PATIENCE = `
players: 1
cards:
  card: { in: stock, every: { suit: [spades], rank: 2..9 } }
zones:
  stock: { see: nobody }
  waste: { layout: pile }
  under: { slots: 3, see: nobody }
  lane: { slots: 3 }
setup:
  - { draw: 3, from: stock, to: "under[2]" }
  - { draw: 3, from: stock, to: "lane[2]" }
turn:
  - choose: card
    from: lane.cards
  - { move: card, to: waste }
end:
  - { when: empty(lane.cards), winner: me }
look:
  table: [[stock, waste], [under], [lane]]
  zones:
    lane: { stack: down }
`;

test("piles and columns lie side by side where the layout puts them, and an empty pile keeps its place", async () => {
  const { text } = await sit(PATIENCE, ["human"], ROOMY);
  const lines = text.split("\n");
  const [under, lane] = ["under", "lane"].map((name) => lines.findIndex((line) => line.trim() === name));
  expect(text).toMatch(/stock +waste.*under.*lane/s);
  expect(lines[under + 1]).toMatch(/1 +2 +3/);
  const x = lines[under + 1].indexOf("2");
  expect(lines[under + 2].slice(x)).toMatch(/^░░░ ×3/);
  expect(lines.slice(lane + 1, lane + 5).map((line) => line.slice(x, x + 2))).toEqual(["2 ", "6♠", "5♠", "4♠"]);
});

test.each([50, 16])("the arrows reach each card of a column, in a window of %i lines", async (height) => {
  const sitting = await sit(PATIENCE, ["human"], { height });
  const reached = new Set();
  for (let presses = 0; presses < 3; presses++) {
    reached.add(/▸ (\d♠)/.exec(sitting.text)?.[1]);
    await sitting.press("down");
  }
  expect([...reached].sort()).toEqual(["4♠", "5♠", "6♠"]);
  expect(sitting.text).toMatch(/•6♠.*\n.*•5♠.*\n.*•4♠/);
});

test("a map of points has rulers in place of names, and keeps still as it fills", async () => {
  const sitting = await sit("morris", ["human", "human"]);
  const uprights = () => sitting.text.split("\n").flatMap((line) => /^ +│.*│/.exec(line)?.[0] ?? []);
  const before = uprights();
  expect(before.length).toBeGreaterThan(0);
  await sitting.enter("a7");
  expect(sitting.text).toMatch(/7 +● ─+.·.─+.·/);
  expect(sitting.text).toMatch(/a +b +c +d +e +f +g/);
  expect(uprights()).toEqual(before);
});

test("a column that is over other slots begins with their cards", async () => {
  const game = PATIENCE.replace("stack: down", "stack: down, over: under");
  const { text } = await sit(game, ["human"], ROOMY);
  const lines = text.split("\n");
  const lane = lines.findIndex((line) => line.trim() === "lane");
  const x = lines[lane + 1].indexOf("2");
  expect(lines.slice(lane + 2, lane + 6).map((line) => line.slice(x, x + 6).trim())).toEqual([
    "░░░ ×3",
    "6♠",
    "5♠",
    "4♠",
  ]);
  expect(text).not.toContain("under");
});

test("plain lines count a slot's hidden cards, and tell a card's flags", () => {
  const text = PATIENCE.replace("stack: down", "stack: down, over: under").replace(
    "in: stock,",
    "in: stock, state: { worn: true },",
  );
  const { stdout } = tt(["play", "game.yaml", "--plain", "--seed", "1"], folderWith({ "game.yaml": text }));
  expect(stdout).toMatch(/under.*2: 3 hidden\n.*lane.*2: 6 spades \(.*worn\)/s);
});
