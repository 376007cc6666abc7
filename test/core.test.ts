import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { describe, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../scripts/browser.js";
import { compileGame } from "../src/core.ts";
import { loadGame } from "../src/index.ts";
import { folderWith } from "./files/folder.ts";
import { workbook } from "./files/workbook.ts";
import { needChromium } from "./programs.ts";

const gameWith = (file) => `
players: 2-3
options: { picks: 2 }
cards:
  ware: { in: shop, file: "${file}" }
zones:
  shop: {}
  stall: { per: player }
turn:
  - choose: ware
    from: shop
  - move: ware
    to: stall
end:
  - when: turn >= picks
    winner: most(players by sum(it.stall.worth))
bots:
  greedy: { prefer: { ware: ware.worth } }
`;
const ROWS = [
  ["Name", "Worth"],
  ["Lamp", 2],
  ["Café’s rug", 9],
  ["Fig", 1],
  ["Jar", 5],
];
const CSV = ROWS.map((row) => row.join(";")).join("\r\n");
/** As Excel saves it in western Europe. */
const WINDOWS_CSV = Buffer.from(CSV.replace("’", "\x92"), "latin1");

/** What a game's shop holds, or else the diagnostics that it is refused with. */
const outcome = (opening) =>
  opening.then(
    (game) => game.start().view(0).zones.shop,
    (error) => error.diagnostics,
  );

describe("compileGame reads as loadGame does", () => {
  const shop = ROWS.slice(1).map(([name, worth]) => ({ name, worth }));
  test.each([
    ["cards.csv", { "cards.csv": WINDOWS_CSV }, shop],
    ["./lists\\\\cards.tsv", { "lists/cards.tsv": CSV.replaceAll(";", "\t") }, shop],
    ["cards.xlsx#Wares", { "cards.xlsx": workbook({ Notes: [["a"], ["b"]], Wares: ROWS }) }, shop],
    ["cards.csv", { "cards.csv": 'name,worth\nLamp,"2' }, [{ file: "cards.csv", line: 2, code: "unclosed-quote" }]],
    ["cards.csv", { "card.csv": CSV }, [{ file: "game.yaml", line: 5, hint: 'Did you mean "card.csv"?' }]],
    ["../cards.csv", { "cards.csv": CSV }, [{ code: "outside-folder" }]],
    ["cards.csv", { "cards.csv": "x".repeat(5 * 2 ** 20) }, [{ code: "limit" }]],
  ])("%s, case %#", async (file, files, expected) => {
    const text = `\uFEFF${gameWith(file).replaceAll("\n", "\r\n")}`;
    const folder = folderWith({ ...files, "game.yaml": text });
    const fromDisk = JSON.stringify(await outcome(loadGame(join(folder, "game.yaml"))));
    const inMemory = await outcome(compileGame(text, { files }));
    expect(inMemory).toMatchObject(expected);
    expect(inMemory).toEqual(JSON.parse(fromDisk.replaceAll(`${folder}/`, "")));
  });
});

test("a file that is neither text nor bytes is named", async () => {
  const files = { "cards.csv": new Blob([CSV]) };
  await expect(compileGame(gameWith("cards.csv"), { files })).rejects.toThrow('"cards.csv" must be a string');
});

test.skipIf(!needChromium("the core"))("bundled as a user would, it plays a game with a bot in a browser", async () => {
  const [, example] = /## In a browser.*?```js\n(.*?)```/s.exec(readFileSync("docs/library.md", "utf8"));
  const contents = `
    import { compileGame as compile } from "tabletop-tt/core";
    window.play = async (text, name, bytes) => {
      const game = await compile(text, { players: 3, set: { picks: 3 }, files: { [name]: new Uint8Array(bytes) } });
      const [match, bot] = [game.start(), game.bot()];
      while (!match.result()) match.play(match.waiting()[0], bot.choose(match.knowledge(match.waiting()[0])));
      return { ...match.result(), stalls: match.view(0).players.map(({ zones }) => zones.stall[0].name) };
    };
    ${example}`;
  const stdin = { contents, resolveDir: process.cwd() };
  const { outputFiles, warnings } = await build({ stdin, bundle: true, format: "esm", write: false });
  expect(warnings).toEqual([]);

  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const printed = new Promise((done, fail) => page.on("console", done).on("pageerror", fail));
  await page.addScriptTag({ content: outputFiles[0].text, type: "module" });
  expect((await printed).text()).toBe("ware Rug");
  for (const [name, bytes] of Object.entries({ "cards.csv": WINDOWS_CSV, "cards.xlsx": workbook({ Wares: ROWS }) })) {
    const played = await page.evaluate((given) => window.play(...given), [gameWith(name), name, [...bytes]]);
    expect(played).toMatchObject({ outcome: "win", winners: [1], stalls: ["Café’s rug", "Jar", "Lamp"] });
  }
});
