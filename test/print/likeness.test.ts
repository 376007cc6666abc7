import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect } from "vitest";
import { DESKTOP, describeInBrowser, place } from "../web/harness.ts";
import { exported, notoFont, packageFile, pixelsOf, pngOf, print, rendered, testOnPaper } from "./harness.ts";

// The page writes in the reader's own font unless the look names one, so this look does.
const gameWith = (text) => `name: Likeness
players: 2
zones: { wall: { layout: row } }
cards:
  work: { in: wall, list: [{ name: Sun Wolf, cost: 3, color: teal, power: 4, text: "${text}" }] }
look:
  cards:
    work:
      font: letters.ttf
      art: art.png
      foot: ["$power{sword}", "{2 x heart}"]
      boxes:
        - { at: [10, 18, 60, 9], show: किताब क्षत्रिय, font: hindi.woff, fill: white }
        - { at: [70, 40, 20, 14], picture: sun.svg }
`;
const TEXT = "Deal 2{sword} to *any* beast, then draw.\\nקח 12{coin} (עכשיו)\\nاسحب بطاقة";
const FILES = {
  "letters.ttf": readFileSync(packageFile("dejavu-fonts-ttf/ttf/DejaVuSans.ttf")),
  "hindi.woff": notoFont("devanagari"),
  "art.png": pngOf(300, 200, (x, y) => [x % 256, y, Math.hypot(x - 150, y - 100) < 60 ? 255 : 0, 255 - (y >> 1)]),
  "sun.svg": readFileSync("test/web/games/sun.svg"),
};

const folder = mkdtempSync(join(tmpdir(), "tt-"));
for (const [name, content] of Object.entries({ ...FILES, "likeness.yaml": gameWith(TEXT) }))
  writeFileSync(join(folder, name), content);
afterAll(() => rmSync(folder, { recursive: true }));

/** A card of 750 by 1050 pixels whose corner is at `left` and `top`, as the mean colours of squares of half a millimetre. */
function patchesOf({ width, data }, left = 0, top = 0) {
  const patches = new Float64Array(125 * 175 * 3);
  for (let y = 0; y < 1050; y++)
    for (let x = 0; x < 750; x++)
      for (let channel = 0; channel < 3; channel++)
        patches[(Math.floor(y / 6) * 125 + Math.floor(x / 6)) * 3 + channel] +=
          data[((top + y) * width + left + x) * 4 + channel] / 36;
  return patches;
}

/** How many patches differ by a third of the way from black to white, leaving out the rim, where paper has its cut line. */
function differences(one, other) {
  const isInside = (patch) => patch % 125 > 2 && patch % 125 < 122 && patch > 3 * 125 && patch < 172 * 125;
  const differing = [...one.keys()].filter((at) => Math.abs(one[at] - other[at]) > 85).map((at) => Math.floor(at / 3));
  return new Set(differing.filter(isInside)).size;
}

describeInBrowser("one card", [join(folder, "likeness.yaml")], ({ startGame }) => {
  testOnPaper("is the same picture in the page, the PDF and the PNG", async () => {
    const [page] = await startGame({ game: "likeness", players: 2 }, [
      { ...DESKTOP, viewport: { width: 1280, height: 1100 } },
    ]);
    await place(page, "wall").locator(".card").click({ button: "right" });
    const card = page.locator(".card.whole");
    await card.waitFor();
    await page.waitForLoadState("networkidle");
    await page.evaluate(() => document.fonts.ready.then(() => new Promise((done) => setTimeout(done, 300))));
    await card.evaluate((element) => {
      Object.assign(element.style, {
        position: "fixed",
        left: 0,
        top: 0,
        width: "750px",
        zIndex: 99,
        background: "white",
      });
      element.popover = "manual";
      Object.assign(element.style, { margin: 0, padding: 0, border: 0 });
      element.showPopover();
    });
    const shot = await page.screenshot({ clip: { x: 0, y: 0, width: 750, height: 1050 } });
    const inPage = patchesOf(pixelsOf(shot));

    // On Letter the first card's corner is half an inch across and a quarter down.
    const { pdf, warnings } = await print(gameWith(TEXT), { paper: "letter" }, FILES);
    const inPdf = patchesOf(rendered(pdf, 1, 300), 150, 75);
    const imageOf = async (text) => patchesOf((await exported(gameWith(text), { to: "png" }, FILES))["Sun Wolf.png"]);
    const inPng = await imageOf(TEXT);

    expect(warnings).toEqual([]);
    expect([differences(inPage, inPdf), differences(inPage, inPng), differences(inPdf, inPng)]).toEqual([0, 0, 0]);
    // The comparison is fine enough to see two digits change places.
    expect(differences(inPage, await imageOf(TEXT.replace("12", "21")))).toBeGreaterThan(10);
  });
});
