import { describe, expect, test } from "vitest";
import { A4, about, deck, MM, named, pngOf, print, rendered, steps, testOnPaper } from "./harness.ts";

const [RED, GREEN, BLUE, WHITE] = [
  [255, 0, 0],
  [0, 160, 0],
  [0, 0, 255],
  [255, 255, 255],
];
/** A card that is all picture: red at its top left, green at its top right, and blue below. */
const QUARTERS = { "art.png": pngOf(180, 252, (x, y) => (y >= 126 ? BLUE : x < 90 ? RED : GREEN)) };
const pictured = (copies, more = "") =>
  `${deck(`name: Mill, copies: ${copies}`)}look: { cards: { all: { picture: art.png${more} } } }\n`;

/** The box around the pixels that pass a test, in pixels from the top left. */
function extentOf(image, passes) {
  const box = [Infinity, Infinity, 0, 0];
  for (let y = 0; y < image.height; y++)
    for (let x = 0; x < image.width; x++)
      if (passes(image.at(x, y), x))
        box.splice(0, 4, Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x + 1), Math.max(box[3], y + 1));
  return box;
}
const isOf = (color) => (pixel) => about(...color).asymmetricMatch(pixel);
const near = (numbers) => numbers.map((number) => expect.closeTo(number, -0.6));

describe("cards", () => {
  test.each([
    ["a4", [595, 842]],
    ["letter", [612, 792]],
  ])("are poker size and nine to a sheet of %s", async (paper, size) => {
    const { sheets } = await print(deck("name: Mill, copies: 20, text: Grind"), { paper });
    expect(sheets.map((sheet) => [sheet.size, named(sheet, "Mill").length])).toEqual([
      [size, 9],
      [size, 9],
      [size, 2],
    ]);
    const titles = named(sheets[0], "Mill");
    expect(steps(titles.map(({ x }) => x))).toEqual([2.5 * 72, 2.5 * 72]);
    expect(steps(titles.map(({ y }) => y))).toEqual([3.5 * 72, 3.5 * 72]);
  });

  test("show their colour, cost and other fields", async () => {
    const [sheet] = (
      await print(deck('name: Mill, color: "#123456", cost: 7, hit_points: 3, rolls: 2-3, needs: [ore, ore, wool]'))
    ).sheets;
    expect(sheet.words).toContain("7");
    expect(sheet.words.join(" ").replace(/\s+/g, " ")).toMatch(/hit points 3 rolls 2, 3 needs 2 ore, wool/);
    expect((await sheet.drawn("setFillRGBColor")).flat()).toContain("#123456");
  });

  test("show the state that they start with, unless it is under `hide`", async () => {
    const [sheet] = (await print(`${deck("name: Mill, state: { wear: 4, secret: 9 }")}hide: [secret]\n`)).sheets;
    expect(sheet.words.join(" ")).toMatch(/^Mill M wear 4$/);
  });

  test("have the sizes of their look, each on sheets of its own", async () => {
    const look = 'look: { cards: { Mill: { size: 50x70mm, back: Wheel, foot: "*old* **$cost**{coin}" } } }\n';
    const { sheets } = await print(deck("name: Mill, copies: 6, cost: 4", "name: Farm, text: Sow") + look, {
      backs: "duplex",
    });
    expect(sheets.map(({ words }) => words[0])).toEqual(["Mill", "Wheel", "Farm", "Test"]);
    expect(steps(named(sheets[0], "Mill").map(({ y }) => y))[0]).toBeCloseTo((70 / 25.4) * 72, -0.5);
    expect(sheets[0].words.join(" ")).toMatch(/^Mill M old ?4 /);
  });

  test("with a rank and a suit have as many pips, and two in the corners", async () => {
    for (const rank of [2, 7, 10]) {
      const [sheet] = (await print(deck(`name: c, suit: hearts, rank: ${rank}`))).sheets;
      expect(sheet.words.join("").match(/♥/g)).toHaveLength(rank + 2);
    }
  });
});

describe("cut marks", () => {
  const isBlack = ([red, green, blue]) => red + green + blue < 450;
  testOnPaper.each([
    ["a4", A4],
    ["letter", { width: 612, height: 792 }],
  ])(
    "on %s mark both ends of every cut, a quarter of an inch or more from the edge",
    async (paper, { width, height }) => {
      const blank = `${deck("name: Mill, copies: 9")}look: { cards: { all: { picture: art.png } } }\n`;
      const image = rendered((await print(blank, { paper }, { "art.png": pngOf(1, 1, () => WHITE) })).pdf, 1, 144);
      const [left, top, right, bottom] = extentOf(image, isBlack).map((pixels) => pixels / 2);
      expect(Math.min(left, top, width - right, height - bottom)).toBeGreaterThanOrEqual(17);
      const isMarked = (x, y) =>
        [-1, 0, 1].some((by) => isBlack(image.at(2 * x + by, 2 * y)) || isBlack(image.at(2 * x, 2 * y + by)));
      const [x0, y0] = [(width - 540) / 2, (height - 756) / 2];
      for (const cut of [0, 1, 2, 3]) {
        const [x, y] = [x0 + 180 * cut, y0 + 252 * cut];
        expect([isMarked(x, top + 3), isMarked(x, bottom - 3), isMarked(left + 3, y), isMarked(right - 3, y)]).toEqual([
          true,
          true,
          true,
          true,
        ]);
      }
    },
  );
});

describe("backs", () => {
  test("lie behind their faces once the sheet is turned, and tell only `back`", async () => {
    const rows = [
      "name: Mill, text: Grind, back: Spring",
      "name: Farm, text: Sow",
      "name: Well, text: Draw, color: red",
    ];
    const [front, back] = (await print(deck(...rows), { backs: "duplex" })).sheets;
    const middle = ({ x, width }) => x + width / 2;
    expect(middle(named(back, "Spring")[0])).toBeCloseTo(595.28 - middle(named(front, "Mill")[0]), 0);
    expect(back.words).toEqual(["Spring", "Test", "Test"]);
  });

  const BOTH = (copies) => pictured(copies, ", back: art.png");
  const mirrored = ([left, top, right, bottom]) => [A4.width - right, top, A4.width - left, bottom];

  // Turned about its upright axis, a card has its top where it was, and the left of its back behind the right of its face.
  testOnPaper.each([
    ["upright", 1, 0],
    ["on their sides, with bleed", 5, 9],
  ])("%s are the right way up behind the face", async (_, copies, bleed) => {
    const { pdf, sheets } = await print(BOTH(copies), { backs: "duplex", bleed }, QUARTERS);
    const [front, back] = [rendered(pdf, 1), rendered(pdf, 2)];
    expect(sheets).toHaveLength(2);
    expect(extentOf(back, isOf(RED))).toEqual(near(mirrored(extentOf(front, isOf(GREEN)))));
    expect(extentOf(back, isOf(BLUE))).toEqual(near(mirrored(extentOf(front, isOf(BLUE)))));
  });

  testOnPaper("fold behind the faces, four cards to a sheet", async () => {
    const { pdf, sheets } = await print(BOTH(4), { backs: "fold" }, QUARTERS);
    const half = (color, isRight) =>
      extentOf(rendered(pdf), (pixel, x) => x > A4.width / 2 === isRight && isOf(color)(pixel));
    expect(sheets).toHaveLength(1);
    expect(half(RED, true)).toEqual(near(mirrored(half(GREEN, false))));
  });

  test("can be moved, to make up for the printer", async () => {
    const backOf = async (shift) =>
      (await print(deck("name: Mill, text: Grind"), { backs: "duplex", shift })).sheets[1].texts[0];
    const [usual, moved] = [await backOf(), await backOf({ x: 3, y: -2 })];
    expect([moved.x - usual.x, moved.y - usual.y]).toEqual([expect.closeTo(3), expect.closeTo(2)]);
  });

  test("that cannot be folded are refused", async () => {
    await expect(print(pictured(1, ", size: 150x150mm"), { backs: "fold" }, QUARTERS)).rejects.toThrow("half a sheet");
  });
});

describe("bleed", () => {
  testOnPaper("runs a picture on past each cut, and moves nothing within it", async () => {
    const image = rendered((await print(pictured(1), { bleed: 9 }, QUARTERS)).pdf);
    const [left, top] = [(A4.width - 2 * 198) / 2, (A4.height - 2 * 270) / 2];
    expect(extentOf(image, isOf(RED))).toEqual(near([left, top, left + 9 + 90, top + 9 + 126]));
    expect(extentOf(image, isOf(BLUE))).toEqual(near([left, top + 9 + 126, left + 198, top + 270]));
  });

  test("warns of text near the cut, which a safe margin moves in", async () => {
    const text = `${deck("name: Mill")}look: { cards: { all: { boxes: [{ at: [0, 90, 100, 10], show: Edge, align: left }] } } }\n`;
    const [loose, safe] = [await print(text, { bleed: 9 }), await print(text, { bleed: 9, safe: 4 * MM })];
    expect([loose.warnings, safe.warnings]).toMatchObject([[{ hint: expect.stringContaining("--safe") }], []]);
    expect(named(safe.sheets[0], "Edge")[0].x - named(loose.sheets[0], "Edge")[0].x).toBeCloseTo(4 * MM, 1);
  });

  test("finds tt's own cards safe", async () => {
    const cards = deck(
      "name: A rather long name for a card, cost: 12, power: 3, text: Grind",
      "name: c, suit: hearts, rank: 10",
    );
    expect((await print(cards, { bleed: 9 })).warnings).toEqual([]);
  });
});

testOnPaper("saving ink takes less than a third as much, and keeps every word", async () => {
  const cards = deck("name: Mill, copies: 9, color: navy, cost: 2, power: 3, text: Grind");
  const [full, light] = [await print(cards), await print(cards, { saveInk: true })];
  const inkOf = ({ pdf }) => rendered(pdf).data.reduce((sum, channel) => sum + 255 - channel, 0);
  expect(inkOf(light) / inkOf(full)).toBeLessThan(1 / 3);
  expect(light.sheets[0].words).toEqual(full.sheets[0].words);
  // The name was white on navy.
  const { x, y, width, size } = named(light.sheets[0], "Mill")[0];
  const image = rendered(light.pdf);
  expect(
    Math.min(...Array.from({ length: width }, (_, at) => image.at(x + at, A4.height - y - size / 4)[1])),
  ).toBeLessThan(80);
});

test("a kind that is given no copies is not printed, unless the rules make it", async () => {
  const cards = "{ name: Mill }, { name: Pond, copies: 0 }, { name: Ghost, copies: 0 }";
  const text = `cards: { card: { in: deck, list: [${cards}] } }\nzones: { deck: {} }\nsetup: [{ create: Ghost, in: deck }]`;
  const words = (await print(text)).sheets.flatMap((sheet) => sheet.words);
  expect(["Mill", "Pond", "Ghost"].map((name) => words.includes(name))).toEqual([true, false, true]);
});
