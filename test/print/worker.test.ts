import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../scripts/browser.js";
import { chooseIcons } from "../../scripts/choose-icons.js";
import { precompileSchema } from "../../scripts/precompile-schema.js";
import { workbook } from "../files/workbook.ts";
import { needChromium } from "../programs.ts";
import { exported, packageFile, pixelsOf, print, readBack } from "./harness.ts";

const GAME = "name: Far\nrules: Take turns.\nzones: { deck: {} }\ncards: { card: { in: deck, file: cards.xlsx } }\n";
const PICTURES = ["rgba.png", "pngquant.png", "exif6.jpg"];
const FADE = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>';
const FILES = {
  ...Object.fromEntries(PICTURES.map((name) => [name, readFileSync(`test/print/pictures/${name}`)])),
  "fade.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">${FADE}<circle cx="4" cy="4" r="4" fill="url(#g)"/></svg>`,
  "cards.xlsx": workbook({
    Cards: [
      ["name", "image", "text"],
      ...[...PICTURES, "fade.svg"].map((image, at) => [`Card ${at}`, image, "קח 12 🦊 {coin}"]),
    ],
  }),
};

test.skipIf(!needChromium("printing"))("a browser's worker reads, prints and exports a game as Node does", async () => {
  const { outputFiles } = await build({
    entryPoints: ["test/print/worker.js"],
    ...{ bundle: true, write: false, platform: "browser", format: "esm" },
    plugins: [precompileSchema, chooseIcons],
  });
  const served = { ...FILES, "game.yaml": GAME, "worker.js": outputFiles[0].text, "": "<title>Worker</title>" };
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const context = await browser.newContext();
  // Every request is answered from here, and none reaches the network.
  await context.route("**", (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    const body = path.startsWith("packages/")
      ? readFileSync(packageFile(path.slice(9)))
      : Buffer.from(served[path] ?? "");
    return route.fulfill({ body, contentType: path.endsWith(".js") ? "text/javascript" : "text/html" });
  });
  const page = await context.newPage();
  await page.goto("http://localhost/");
  const { error, files, warnings } = await page.evaluate(
    (paths) =>
      new Promise((done) => {
        const worker = new Worker("/worker.js", { type: "module" });
        worker.onmessage = ({ data }) => done(data);
        worker.onerror = ({ message = "It did not load." }) => done({ error: message });
        worker.postMessage(paths);
      }),
    Object.keys(FILES),
  );
  expect([error, warnings]).toEqual([undefined, []]);

  const [there, here] = [await readBack(files["game.pdf"]), (await print(GAME, {}, FILES)).sheets];
  expect(there.map(({ texts }) => texts)).toEqual(here.map(({ texts }) => texts));
  expect(await there[0].drawn("paintImageXObject")).toHaveLength(4);
  const images = await exported(GAME, { to: "png" }, FILES);
  expect(Object.keys(files)).toEqual(["game.pdf", ...Object.keys(images)]);
  for (const name of Object.keys(images).filter((name) => name.endsWith(".png"))) {
    const [one, other] = [pixelsOf(files[name]).data, images[name].data];
    expect(one.reduce((sum, channel, at) => sum + Math.abs(channel - other[at]), 0) / one.length, name).toBeLessThan(1);
  }
});
