import { readdirSync, readFileSync } from "node:fs";
import { Unicode11Addon } from "@xterm/addon-unicode11";
import xterm from "@xterm/headless";
import { expect, test } from "vitest";
import { compile } from "../../src/compiler/index.ts";
import { ICON_GROUPS } from "../../src/model/icons.ts";
import { iconOf } from "../../src/present/icons.ts";
import { outlineOf } from "../../src/present/outlines.ts";
import { text } from "../../src/terminal/draw/line.ts";
import { diagnose, said, sourceOf } from "../compiler/harness.ts";

const withLook = (look) => `zones: { deck: {} }\ncards: { card: { in: deck } }\nlook: ${look}\n`;
const gameWith = (look) => compile(sourceOf(withLook(look))).rules;
const rows = Object.values(ICON_GROUPS).flat();

test("every bundled icon has an outline, and names and a sign of its own", () => {
  const game = gameWith("{}");
  const names = rows.flatMap(([names]) => names.split(" "));
  expect(names.filter((name) => !/^m/i.test(outlineOf(iconOf(game, name))?.path ?? ""))).toEqual([]);
  expect(new Set(names).size).toBe(names.length);
  expect(new Set(rows.map(([, , sign]) => sign)).size).toBe(rows.length);
});

test("a terminal gives each sign the width that tt counts, and none is text in one font and an emoji in another", async () => {
  const terminal = new xterm.Terminal({ allowProposedApi: true });
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = "11";
  for (const [names, , sign] of rows) {
    await new Promise((done) => terminal.write(`\r${sign}`, done));
    expect([terminal.buffer.active.cursorX, [...sign].length], names).toEqual([text(sign).length, 1]);
  }
  expect(rows.filter(([, , sign]) => /^(?![♠♣♥♦])(?!\p{Emoji_Presentation})\p{Emoji}/u.test(sign))).toEqual([]);
});

test("capitals, plurals and synonyms find an icon, and are what is read out", () => {
  const game = gameWith('{ names: { deck: "{draw} pioche" } }');
  const found = ["Coins", "rubies", "boxes", "lumber", "deck"].map((name) => iconOf(game, name));
  expect(found.map(({ sign }) => sign)).toEqual(["¢", "◆", "📦", "🌲", "⇧"]);
  expect(found.map(({ label }) => label)).toEqual(["Coins", "rubies", "boxes", "lumber", "pioche"]);
  expect(["constructor", "__proto__", "s"].map((name) => iconOf(game, name))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test("a game adds icons and changes ours", () => {
  const game = gameWith(`{ icons: { ruby: art/r.svg, nut: art/n.png, gold: 🪙, vp: VP, might: fist,
    heart: { color: "#00f", label: cœur, sign: H } } }`);
  expect(iconOf(game, "rubies")).toMatchObject({ picture: "art/r.svg", sign: "◆" });
  expect(iconOf(game, "nut")).toEqual({ picture: "art/n.png", sign: "nut", label: "nut" });
  expect(iconOf(game, "gold")).toEqual({ sign: "🪙", label: "gold" });
  expect(iconOf(game, "vp")).toEqual({ sign: "VP", label: "vp" });
  expect(iconOf(game, "might")).toEqual({ ...iconOf(game, "fist"), label: "might" });
  expect(iconOf(game, "heart")).toEqual({ shape: "hearts", color: "#0000ff", label: "cœur", sign: "H" });
});

test.each([
  ["{ icons: { hit: swrod } }", "Did you mean `sword`?"],
  ["{ icons: { hit: zzzzzz } }", "`{ sign: zzzzzz }`"],
  ["{ icons: { hit: art/hit.psd } }", "PNG, JPEG, WebP or SVG"],
  ["{ icons: { hit: ../hit.png } }", "outside the game's folder"],
  ["{ icons: { big hit: sword } }", "one word"],
  ["{ icons: { hit: { as: sword, color: rde } } }", "Did you mean `red`?"],
  ['{ icons: { hit: { sign: "\\e[2J" } } }', "1 to 12 characters"],
  ['{ icons: { acorn: 🌰 }, cards: { all: { foot: "{acron}" } } }', "Did you mean `acorn`?"],
])("%s is an error with a remedy", (look, remedy) => {
  const found = diagnose(withLook(look));
  expect(found).toMatchObject([{ severity: "error", line: 3 }]);
  expect(said(found[0])).toContain(remedy);
});

test("the command that plays in a terminal loads no outline, and the credit ships", () => {
  const read = (chunk) => readFileSync(`dist/chunks/${chunk}`, "utf8");
  const loaded = new Set(readdirSync("dist/chunks").filter((chunk) => chunk.startsWith("play-")));
  for (const chunk of loaded) for (const [, other] of read(chunk).matchAll(/"\.\/([\w-]+\.js)"/g)) loaded.add(other);
  const withOutlines = readdirSync("dist/chunks").filter((chunk) => read(chunk).includes('<path fill="currentColor"'));
  expect([loaded.size > 1, withOutlines.length]).toEqual([true, 1]);
  expect(loaded).not.toContain(withOutlines[0]);
  expect(readFileSync("dist/licenses/game-icons", "utf8")).toContain("Creative Commons Attribution 3.0");
});
