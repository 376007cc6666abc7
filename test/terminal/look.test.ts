import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { playPlain } from "../../src/terminal/lines/plain.ts";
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
