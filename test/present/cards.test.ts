import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compile } from "../../src/compiler/index.ts";
import { readGame } from "../../src/host/files.ts";
import { parseRichText } from "../../src/model/rich-text.ts";
import { drawCard } from "../../src/present/drawing/card.ts";
import { ROUGHLY, unfitTexts } from "../../src/present/drawing/fit.ts";
import { plainText, runsIn, runsOf } from "../../src/present/runs.ts";
import { sceneOf } from "../../src/present/scene.ts";
import { describe as inWords, thingOf } from "../../src/present/things.ts";
import { Game } from "../../src/runtime/index.ts";
import { sourceOf } from "../compiler/harness.ts";

const BEASTS = `players: 2
values: { toll: 2, plan: { start: 3, see: nobody }, purse: { per: player } }
zones: { mat: {}, deck: { see: nobody } }
cards:
  beast:
    in: mat
    state: { wounds: 0, mood: 1 }
    list:
      - { name: Wolf, cost: 3, power: 2, red: 2, blue: 0, prize: ruby, rarity: 7, text: "Gain 1{coin}." }
      - { name: Hare, cost: 1, power: 0, red: 0, blue: 1, rarity: 8 }
  spell: { in: mat, list: [{ name: Zap, cost: 0, rarity: 9, text: Burn. }] }
hide: [rarity, mood]
`;

const withLook = (cards, game = BEASTS) => `${game}look:\n  cards:\n${cards.replace(/^/gm, "    ")}\n`;

/** The first seat's table, with the presentation as it arrives over the wire. */
function tableOf(text) {
  const { rules, diagnostics } = compile(sourceOf(text));
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  const runtime = new Game(rules);
  const [game, view] = JSON.parse(JSON.stringify([runtime.info, runtime.start().view(1)]));
  const things = sceneOf({ game, view }).places.get("mat").things;
  return { game, view, ...Object.fromEntries(things.map((thing) => [thing.name, thing])) };
}

/** Every letter is half an em wide, so that the tests can work out where text must lie. */
const HALF = (text) => [...text].length / 2;
const draw = (thing, distance = undefined) => drawCard(thing.game, thing, HALF, distance);
const textsOf = ({ marks }) => marks.filter(({ is }) => is === "text");
const wordsOf = (drawing) => textsOf(drawing).map(({ text }) => text);
const markOf = (drawing, text) => textsOf(drawing).find((mark) => mark.text === text);
const edgesOf = ({ x, text, size }) => [x - (HALF(text) * size) / 2, x + (HALF(text) * size) / 2];

describe("rich text", () => {
  const { game } = tableOf(BEASTS);
  const fields = { name: "Wolf", power: 2, none: 0, prize: "heart", many: 40, fast: true, slow: false };
  const brief = ({ text, icon, bold, italic }) =>
    icon ? `<${icon.label}>` : bold ? `b(${text})` : italic ? `i(${text})` : text;

  test.each([
    ["**$name.** *Bites* for $power", "b(Wolf)b(.) i(Bites) for 2"],
    ["2 * 3 * 4 and 2*3*4", "2 * 3 * 4 and 2*3*4"],
    ["$$5 or $5", "$5 or $5"],
    ["{coin}{$prize} {no such} {nonesuch}", "<coin><heart> {no such} {nonesuch}"],
    ["{$power coin} {$none heart} {3 star}", "2<coin> 3<star>"],
    ["{$power x heart}{$none x star}", "<heart><heart>"],
    ["{$many x heart}", "40<heart>"],
    ["$fast $slow", "fast"],
    ["$missing/$lacking", ""],
    ["$none/$lacking", "0/"],
  ])("%s", (text, expected) => {
    expect(runsOf(game, parseRichText(text), fields).map(brief).join("")).toBe(expected);
  });

  test("a card's own text has icons and emphasis, but its dollar signs stay", () => {
    expect(runsIn(game, "**Pay** $name {coin}").map(brief).join("")).toBe("b(Pay) $name <coin>");
  });

  test("text without markup is kept as it is", () => {
    const plain = fc.string({ unit: fc.constantFrom(..."ab <>&é猫/_-") }).map((text) => `x${text}x`);
    fc.assert(
      fc.property(plain, (text) => plainText(runsOf(game, parseRichText(text))) === text),
      { seed: 1 },
    );
  });
});

describe("templates", () => {
  test("a row's comes before its group's, and that before `all`, key by key and in any order", () => {
    const look = "Wolf: { top: row }\nall: { top: all, foot: under }\nbeast: { top: group, size: mini }";
    const { Wolf, Hare, Zap } = tableOf(withLook(look));
    expect([Wolf, Hare, Zap].map(({ captions }) => captions.map(plainText))).toEqual([
      ["row", "under"],
      ["group", "under"],
      ["all", "under"],
    ]);
    expect([Wolf, Zap].map((thing) => [draw(thing).width, draw(thing).height])).toEqual([
      [1.75 * 72, 2.5 * 72],
      [2.5 * 72, 3.5 * 72],
    ]);
  });

  test("name no card", () => {
    expect(JSON.stringify(tableOf(withLook("Wolf: { top: $name }")).game.presentation)).not.toContain("Wolf");
  });

  test("`as` settles the form, and slots make a card of a piece unless they are for `all`", () => {
    const game = "zones: { mat: {} }\ncards: { wood: { in: mat }, ore: { in: mat }, Raid: { in: mat } }\n";
    const { wood, ore, Raid } = tableOf(withLook("all: { foot: x }\nore: { top: $name }\nRaid: { as: token }", game));
    expect([wood.form, ore.form, Raid.form]).toEqual(["piece", "card", "token"]);
  });

  test.each([
    ["power > 0", ["Wolf"]],
    ["power", ["Wolf"]],
    ["power == none", ["Zap"]],
    ["not power >= 1 and cost > 0", ["Hare"]],
    ["prize == ruby or name in [Zap]", ["Wolf", "Zap"]],
    ["max(red, blue) * 2 - cost == 1", ["Wolf", "Hare"]],
    ["(power else 5) / 2 == 2", ["Zap"]],
  ])("`if: %s` holds of %s", (condition, names) => {
    const { Wolf, Hare, Zap } = tableOf(withLook(`all: { foot: [{ show: yes, if: "${condition}" }] }`));
    expect([Wolf, Hare, Zap].filter(({ captions }) => captions.length > 0).map(({ name }) => name)).toEqual(names);
  });

  test("a printed field under `hide` is sent with the cards that show it, and with no others", () => {
    expect(tableOf(BEASTS).view.zones.mat.map(({ rarity }) => rarity)).toEqual([undefined, undefined, undefined]);
    const { view } = tableOf(withLook("beast: { foot: $rarity }"));
    expect(view.zones.mat.map(({ rarity }) => rarity)).toEqual([7, 8, undefined]);
  });

  test("`values` change what is shown, and mark it, but leave the view as it is", () => {
    const { view, Wolf, Zap } = tableOf(withLook('all: { values: { cost: "max(0, cost - toll)" } }'));
    expect([Wolf.cost, Zap.cost]).toMatchObject([
      { value: 1, changes: [{ by: "toll", change: -2 }] },
      { value: 0, changes: [] },
    ]);
    expect(wordsOf(draw(Wolf)).slice(-2)).toEqual(["1", "▼"]);
    expect(view.zones.mat[0].cost).toBe(3);
  });

  test("a screen reader hears what the designer wrote, with the icons' names", () => {
    const { Wolf } = tableOf(withLook('Wolf: { foot: ["{$red heart}", "{$blue star}"] }'));
    expect(inWords(Wolf)).toBe("Wolf, 2 heart, cost 3, power 2, prize ruby, wounds 0, Gain 1 coin.");
  });

  test("a hidden card has a back of the designer's only where that tells nothing", () => {
    const game = `turn: [shuffle: mixed]
zones: { mat: {}, mixed: { see: nobody }, alone: { see: nobody } }
cards:
  A: { in: [mixed, alone] }
  B: { in: mixed }
  C: { in: mixed, back: first }
  D: { in: mixed, back: second }
  E: { in: mixed, back: second }
`;
    const look = "A: { back: red }\nB: { back: blue }\nC: { back: c.png, size: 50x50mm }\nD: { back: d.png }";
    const { zones, backs } = tableOf(withLook(look, game)).game.presentation;
    expect(zones.map(({ back }) => back)).toEqual([undefined, undefined, { word: "red" }]);
    expect(backs).toEqual({ first: { picture: "c.png", size: [50, 50] } });
  });

  test("a card's own `back` may be a picture", () => {
    const game =
      "turn: [shuffle: deck]\nzones: { deck: { see: nobody }, mat: {} }\ncards: { A: { in: deck, back: art/era_1.svg } }\n";
    expect(tableOf(game).game.presentation.backs).toEqual({ "art/era_1.svg": { picture: "art/era_1.svg" } });
  });
});

describe("faults", () => {
  test.each([
    ["baest: { top: x }", "baest", "no group or card", "`beast`"],
    ["beast: { top: a $powr b }", "powr", "No card has a field", "`power`"],
    ['beast: { top: "{$red hart}" }', "hart", "no icon", "`heart`"],
    ["beast: { top: $mood }", "mood", "under `hide`", "out of `hide`"],
    ["beast: { top: $(power + 1) }", "$(", "cannot hold a sum", "`values`"],
    ["beast: { values: { cost: cost - plan } }", "plan", "every player sees", "everyone sees"],
    ["beast: { values: { cost: cost - purse } }", "purse", "every player sees", "whole game"],
    ["beast: { foot: [{ show: x, if: toll > 1 }] }", "toll", "belongs to the game", "`values`"],
    ["beast: { foot: [{ show: x, if: count(deck) > 1 }] }", "count(deck)", "cannot work out", "own fields"],
    ["beast: { as: die }", "die", "has no `faces`", "`faces: 1..6`"],
    ["beast: { size: pokre }", "pokre", "no size", "`poker`"],
    ["beast: { values: { next: cost + 1 }, art: $next.png }", "$next.png", "changes in play", "an `if`"],
    ["beast: { size: 2x3 }", "2x3", "cannot be", "inches"],
    ["beast: { back: $name }", "$name", "while the card is hidden", "`back` field"],
    ["beast: { picture: frame }", "frame", "no picture", "PNG"],
    ["beast: { boxes: [{ at: [1, 2, 3], show: x }] }", "[1, 2, 3]", "four numbers", "per cent"],
    ["beast: { boxes: [{ at: [60, 0, 50, 9], show: x }] }", "[60, 0, 50, 9]", "60 + 50", "per cent"],
    ["beast: { boxes: [{ at: [0, 0, 9, 9], show: x, size: big }] }", "big", "no size of text", "points"],
  ])("%s", (look, place, message, hint) => {
    const text = withLook(look);
    const errors = compile(sourceOf(text)).diagnostics.filter(({ severity }) => severity === "error");
    expect(errors).toMatchObject([{ message: expect.stringContaining(message), hint: expect.stringContaining(hint) }]);
    const [{ line, column, endColumn }] = errors;
    expect(text.split("\n")[line - 1].slice(column - 1, endColumn - 1)).toBe(place);
  });

  test("a modified field under `hide` cannot be shown, since its change may follow from a secret", () => {
    const game = `${BEASTS}modifiers: [{ for: c in mat, change: c.rarity += plan }]\n`;
    const { diagnostics } = compile(sourceOf(withLook("beast: { top: $rarity }", game)));
    expect(diagnostics.filter(({ severity }) => severity === "error")).toMatchObject([{ code: "leak" }]);
  });
});

describe("the drawing", () => {
  const withText = (text) => tableOf(`zones: { mat: {} }\ncards: { Tome: { in: mat, symbol: T, text: ${text} } }`).Tome;

  test("three parts go left, in the middle and right", () => {
    const drawing = draw(tableOf(withLook("Wolf: { top: [L, M, RRR] }")).Wolf);
    expect(markOf(drawing, "M").x).toBeCloseTo(90);
    expect(edgesOf(markOf(drawing, "L"))[0]).toBeCloseTo(180 - edgesOf(markOf(drawing, "RRR"))[1]);
  });

  test("boxes lie on the designer's picture, in per cent, with nothing of tt's own", () => {
    const look = `beast:
  picture: art/$name.png
  boxes:
    - { at: [10, 50, 80, 10], show: $name, align: left, size: 12, color: "#102030", font: a.ttf }
    - { at: [80, 90, 20, 10], show: $power, fill: black, if: power > 0 }`;
    const { Wolf, Hare } = tableOf(withLook(look));
    const drawing = draw(Wolf);
    expect(drawing.marks.find(({ is }) => is === "picture")).toMatchObject({
      path: "art/Wolf.png",
      box: { width: 180 },
    });
    expect(markOf(drawing, "Wolf")).toMatchObject({ x: 18 + 12, size: 12, color: "#102030", font: "a.ttf" });
    expect(markOf(drawing, "Wolf").y).toBeGreaterThan(126 + 12);
    expect(markOf(drawing, "Wolf").y).toBeLessThan(126 + 25);
    expect(markOf(drawing, "2")).toMatchObject({ x: expect.closeTo(162), color: "#ffffff" });
    expect([wordsOf(drawing), wordsOf(draw(Hare))]).toEqual([["Wolf", "2"], ["Hare"]]);
  });

  test("a changed number has a sign, and is shown even where the designer left it off", () => {
    const game = `${BEASTS}modifiers: [{ for: c in mat, change: c.power += 3 }]\n`;
    expect(wordsOf(draw(tableOf(withLook("Wolf: { foot: x }", game)).Wolf)).join(" ")).toContain("power 5 ▲");
  });

  test("text stays on the card at any distance, and is whole or else said to be cut", () => {
    const word = fc.string({ unit: fc.constantFrom(..."abcé"), minLength: 1, maxLength: 30 });
    const { game } = withText("x");
    const property = fc.property(fc.array(word, { maxLength: 200, size: "max" }), fc.nat(20), (words, legible) => {
      const drawing = draw(thingOf(game, { name: "T", text: words.join(" ") }), legible > 5 ? { legible } : undefined);
      for (const mark of textsOf(drawing)) {
        const [left, right] = edgesOf(mark);
        expect([left >= 0, right <= 180, mark.y > 0, mark.y < 252]).toEqual([true, true, true, true]);
      }
      expect(wordsOf(drawing).join("").replace(/[T ]/g, "") === words.join("")).toBe(drawing.cut.length === 0);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("on a table a card keeps its text while that can be read, and then has only its `short`", () => {
    const { Wolf } = tableOf(withLook("Wolf: { short: W$power }"));
    expect(markOf(draw(Wolf, { legible: 17, height: 160 }), "Gain 1").size).toBeGreaterThanOrEqual(17);
    expect(wordsOf(draw(Wolf, { legible: 28, height: 170 }))).toEqual(["W", "2"]);
  });

  test("text that cannot fit is found, and a short plain card is not even measured", () => {
    const { game, face } = withText("word ".repeat(600));
    expect(unfitTexts(game, [face], HALF)).toMatchObject([{ face: { name: "Tome" } }]);
    expect(unfitTexts(game, [{ name: "Tome", text: "word ".repeat(70) }], ROUGHLY)).toEqual([]);
    expect(unfitTexts(game, [{ name: "Tome", text: "Brief." }], () => expect.unreachable())).toEqual([]);
  });
});

describe("Dominion", async () => {
  const runtime = new Game(compile((await readGame("dominion")).source).rules);
  const view = runtime.start().view(1);
  const supply = (values) => {
    const { things } = sceneOf({ game: runtime.info, view: { ...view, values } }).places.get("supply");
    return Object.fromEntries(things.map((thing) => [thing.name, thing]));
  };

  test("prices fall with each Bridge, and never below nothing", () => {
    const { Copper, Estate, Province } = supply({ ...view.values, discount: 3 });
    expect([Copper, Estate, Province].map(({ cost }) => cost.value)).toEqual([0, 0, 5]);
    expect(supply(view.values).Province.cost).toMatchObject({ value: 8, changes: [] });
  });

  test("a treasure's picture has no number that could be taken for its worth", () => {
    const { Copper, Silver, Gold } = supply(view.values);
    expect([Copper, Silver, Gold].map(({ symbol }) => symbol)).toEqual(["🟤", "⚪", "🟡"]);
  });
});
