import { describe, expect, test } from "vitest";
import { printableFont } from "../../src/print/index.ts";
import { folderWith, tt } from "../files/folder.ts";
import { about, deck, named, notoFont, print, rendered, steps, testOnPaper } from "./harness.ts";
import { variableFont } from "./variable-font.ts";

/** The glyphs of a card's text as they are painted, from left to right and line after line. */
async function glyphsOf(text, options = {}) {
  const look = "look: { cards: { all: { top: [] } } }\n";
  const { sheets, warnings } = await print(deck(`name: x, text: "${text}"`) + look, options);
  expect(warnings).toEqual([]);
  const runs = (await sheets[0].drawn("showText")).map(([glyphs]) =>
    glyphs.map(({ unicode = "" }) => unicode).join(""),
  );
  return runs.slice(1).join("").replaceAll(" ", "");
}

describe("text", () => {
  test("shrinks until all of it is inside its card", async () => {
    const long = Array.from({ length: 150 }, (_, n) => `word${n}`).join(" ");
    const { sheets, warnings } = await print(deck(`name: A, text: ${long}`, "name: B, text: word"));
    const lines = sheets[0].texts.filter(({ str }) => /word\d/.test(str));
    expect([lines.map(({ str }) => str).join(" "), warnings]).toEqual([long, []]);
    expect(lines[0].size).toBeLessThan(named(sheets[0], "word")[0].size);
    const [left, top] = [(595.28 - 540) / 2, (841.89 + 756) / 2];
    const isInside = ({ x, y, width }) => x > left && x + width < left + 180 && y < top && y > top - 252;
    expect(lines.filter((line) => !isInside(line))).toEqual([]);
  });

  test("that cannot fit gets a warning", async () => {
    const { warnings } = await print(deck(`name: A, text: ${"endless ".repeat(2000)}`));
    expect(warnings).toMatchObject([{ message: expect.stringMatching(/^On "A".*cut short/) }]);
  });

  test("keeps accents, other alphabets, suits and emoji", async () => {
    const { sheets, warnings } = await print(deck("name: Łódź Café, text: Ж λ ♠♥♦♣, symbol: 🦊"));
    expect([sheets[0].words, warnings]).toEqual([["Łódź Café", "🦊", "Ж λ ♠♥♦♣"], []]);
  });

  test.each([
    ["a dash", "Attackers—defenders—bystanders", ["defenders—", "bystanders"]],
    [
      "a soft hyphen",
      "Donau\\u00addampf\\u00adschiff\\u00adfahrts\\u00adgesellschaft",
      ["Donaudampfschiff-", "fahrtsgesellschaft"],
    ],
  ])("breaks at %s", async (_, text, lines) => {
    expect((await print(deck(`name: x, text: "${text}"`))).sheets[0].words.slice(-2)).toEqual(lines);
  });

  test("in Thai breaks between words", async () => {
    const word = "ประเทศ";
    const { sheets } = await print(deck(`name: x, text: ${word.repeat(12)}`), {
      fonts: [printableFont("", notoFont("thai"))],
    });
    const lines = sheets[0].texts.slice(2);
    expect([lines.length > 1, lines.map(({ str }) => str.replaceAll(word, "")).join(""), lines[0].size]).toEqual([
      true,
      "",
      expect.closeTo(14),
    ]);
  });

  testOnPaper("has emoji in colour, and those that are joined as one", async () => {
    const { pdf, sheets } = await print(
      deck("name: x, text: a, symbol: 🇫🇷", "name: y, text: a, symbol: 🧙‍♂️", "name: z, text: a, symbol: 1️⃣"),
    );
    const symbols = sheets[0].texts.filter(({ size }) => size > 40);
    // Each is as wide as the others, so they begin a card's width apart.
    expect(steps(symbols.map(({ x }) => x))).toEqual([180, 180]);
    const [{ x, y, size }] = symbols;
    const image = rendered(pdf);
    const [blue, red] = [0.15, 0.85].map((share) => image.at(x + size * share, image.height - y - size * 0.35));
    expect([blue[2] > 2 * blue[0], red[0] > 2 * red[2]]).toEqual([true, true]);
  });
});

// Each order is worked out from the rules of UAX 9. Spaces are left out.
describe("right to left", () => {
  const backwards = (text) => [...text].reverse().join("");
  const [take, coins, now] = ["קח", "מטבעות", "עכשיו"];
  test.each([
    ["digits keep their order", `${take} 12 ${coins}`, [backwards(coins), "12", backwards(take)]],
    [
      "brackets face inward",
      `${take} (${coins}) ${now}`,
      [backwards(now), "(", backwards(coins), ")", backwards(take)],
    ],
    ["a full stop ends the line at the left", `${take} ${coins}.`, [".", backwards(coins), backwards(take)]],
    ["Latin words keep theirs", `${take} Big Axe ${now}`, [backwards(now), "BigAxe", backwards(take)]],
    ["within English", `Say ${take} 12 ${now}!`, ["Say", backwards(now), "12", backwards(take), "!"]],
    ["emoji have no direction", `${take} 🪙 💎 ${now}`, [backwards(now), "💎", "🪙", backwards(take)]],
    ["bold words stay in their places", `**${take}** 3 *${now}*`, [backwards(now), "3", backwards(take)]],
    ["icons too", `${take} 1{coin} 2{star} ${now}`, [backwards(now), "2", "1", backwards(take)]],
    ["each paragraph has its own", `${take} 1.\\nTake 2.`, [".", "1", backwards(take), "Take2."]],
    ["Arabic digits", "خذ ١٢", ["١٢", backwards("خذ")]],
  ])("%s", async (_, text, expected) => {
    expect(await glyphsOf(text)).toBe(expected.join(""));
  });

  test("the first words are on the first line", async () => {
    const numbers = Array.from({ length: 8 }, (_, at) => at + 1);
    const { sheets } = await print(deck(`name: x, text: ${numbers.map((n) => `${coins} ${n}`).join(" ")}`));
    const digits = sheets[0].texts.filter(({ str }) => /\d/.test(str)).toSorted((a, b) => b.y - a.y || b.x - a.x);
    expect(digits.map(({ str }) => str.replace(/\D/g, "")).join("")).toBe(numbers.join(""));
    expect(digits[0].y).toBeGreaterThan(digits.at(-1).y);
  });
});

describe("fonts", () => {
  test("Devanagari has its short i before its consonant, beside Latin letters too", async () => {
    expect(await glyphsOf("a कि", { fonts: [printableFont("", notoFont("devanagari"))] })).toBe("aिक");
  });

  test.each([
    ["猫。", ["Noto Sans SC"]],
    ["猫のカード", ["Noto Sans JP"]],
    ["고양이", ["Noto Sans KR"]],
    ["बिल्ली แมว", ["Noto Sans Devanagari", "Noto Sans Thai"]],
    ["ድመት", ["Noto Sans Ethiopic"]],
  ])("that %s needs are named", async (name, fonts) => {
    const { warnings } = await print(deck(`name: ${name}`));
    expect(warnings.map(({ hint }) => hint)).toEqual(fonts.map((font) => expect.stringContaining(font)));
    expect(warnings[0].message).toContain(`U+${name.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}`);
  });

  testOnPaper("look the same as WOFF and as WOFF2", async () => {
    const [one, other] = await Promise.all(
      ["woff", "woff2"].map(async (ending) => {
        const fonts = [printableFont("", notoFont("thai", ending))];
        return rendered((await print(deck("name: x, text: แมวน้ำที่ใหญ่"), { fonts })).pdf, 1, 144).data;
      }),
    );
    expect(one.filter((channel, at) => Math.abs(channel - other[at]) > 150).length).toBeLessThan(60);
  });

  test("that are variable and made for the web have the regular weight, and not their thinnest", () => {
    const { font } = printableFont("", notoFont("thai"));
    const { id, path } = font.glyphForCodePoint("ก".codePointAt(0));
    const varied = printableFont("", variableFont(id, font.numGlyphs, 100)).font.getGlyph(id);
    expect(varied.path.bbox.minX).toBe(path.bbox.minX + 100);
  });

  test("may be given for several scripts at once", () => {
    const files = { "a.woff": notoFont("devanagari"), "b.woff2": notoFont("thai", "woff2") };
    const folder = folderWith({ "game.yaml": deck("name: बिल्ली แมว"), ...files });
    expect(tt(["print", "game.yaml", "--font", "a.woff", "--font", "b.woff2"], folder)).toMatchObject({
      status: 0,
      stderr: "",
    });
    expect(tt(["print", "game.yaml", "--font", "game.yaml"], folder).status).toBe(2);
  });
});

describe("fields", () => {
  const fromSheet = async (csv, options) =>
    print("zones: { deck: {} }\ncards: { card: { in: deck, file: cards.csv } }\n", options, { "cards.csv": csv });
  const prose = ({ sheets }) => sheets[0].words.join(" ").replace(/\s+/g, " ");

  test("that are sentences have their labels, in the order of the columns, and are as large as the text", async () => {
    const printed = await fromSheet(
      "name,text,on_win,on_loss\nNewt,Swim.,Take a coin,Give two coins to the player on your right\n",
    );
    expect(prose(printed)).toContain("Swim. on win: Take a coin on loss: Give two coins to the player on your right");
    expect(printed.sheets[0].texts.find(({ str }) => str.includes("player")).size).toBe(
      named(printed.sheets[0], "Swim.")[0].size,
    );
  });

  test("keep the order of the columns where the first card lacks one", async () => {
    expect(prose(await fromSheet("name,wood,stone,points\nWall,,2,1\nHut,1,1,3\n"))).toMatch(
      /wood 1 stone 1 points 3$/,
    );
  });

  test("a Chinese sentence is whole beside twenty numbers, and very many numbers take the art's room", async () => {
    const sheet = (count, ability) => {
      const stats = Array.from({ length: count }, (_, at) => `stat_${at}`);
      return `name,${stats},ability\nA,${stats.map(() => 1)},${ability}\n`;
    };
    const isCut = ({ warnings }) => warnings.some(({ message }) => message.includes("cut short"));
    const chinese = await fromSheet(sheet(20, "抽兩張牌，然後把其中一張放回牌庫頂，再獲得一枚金幣。"));
    expect([isCut(chinese), prose(chinese).match(/□/g).length]).toEqual([false, 26]);
    expect(
      Math.min(...chinese.sheets[0].texts.filter(({ str }) => str.includes("□")).map(({ size }) => size)),
    ).toBeGreaterThan(9);
    expect(isCut(await fromSheet(sheet(120, "none")))).toBe(false);
  });

  testOnPaper("a price in several colours has a patch of each", async () => {
    const { pdf, sheets } = await print(deck("name: Mine, cost: { teal: 2, navy: 1 }"));
    const image = rendered(pdf);
    const behind = (word) => {
      const { x, y } = sheets[0].texts.find(({ str }) => str.startsWith(word));
      return image.at(x - 2, image.height - y - 5);
    };
    expect([behind("2"), behind("1")]).toEqual([about(0, 128, 128), about(0, 0, 128)]);
  });
});

test("tt check names the card whose text cannot fit, and no card whose text only shrinks", () => {
  const rows = [`name: Saga, text: ${"endless ".repeat(400)}`, `name: Tale, text: ${"little ".repeat(130)}`];
  const { stdout } = tt(["check", "game.yaml", "--json"], folderWith({ "game.yaml": deck(...rows) }));
  expect(JSON.parse(stdout).diagnostics).toMatchObject([
    { severity: "warning", line: 8, message: expect.stringMatching(/`Saga`.*does not fit/) },
  ]);
});
