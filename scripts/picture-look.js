// Makes the pictures of docs/look*.md from the examples above them. Run `npm run build` first.
// Usage: node scripts/picture-look.js [NAME...]. A name that begins with `card-` shows cards, and any other the table.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { launchChromium, serve } from "./browser.js";
import { importSource } from "./import-source.js";
import { lookExamples, writeExample } from "./look-examples.js";
import { photographCards, savePicture, settle, sitDown } from "./photography.js";

const SCREEN = { viewport: { width: 1280, height: 680 } };
const ICONS = "docs/images/look/icons.png";

const names = process.argv.slice(2);
const isWanted = (picture) => picture && (names.length === 0 || names.includes(basename(picture, ".png")));

const [folder, browser] = await Promise.all([mkdtemp(join(tmpdir(), "tt-look-")), launchChromium()]);
try {
  if (isWanted(ICONS)) await savePicture(ICONS, await photographIcons());
  for (const example of lookExamples().filter(({ picture }) => isWanted(picture))) {
    await savePicture(example.picture, await photograph(example));
  }
} finally {
  await Promise.all([browser.close(), rm(folder, { recursive: true })]);
}

async function photograph(example) {
  const name = basename(example.picture, ".png");
  const server = await serve(writeExample(example, join(folder, name)));
  try {
    const page = await sitDown(browser, await server.openTable({ game: "game" }), SCREEN);
    // The pointer would enlarge the card under it.
    await page.mouse.move(0, 0);
    await settle(page);
    const png = await (name.startsWith("card-") ? photographCards(page, 200) : page.locator(".felt").screenshot());
    await Promise.all(browser.contexts().map((context) => context.close()));
    return png;
  } finally {
    await server.stop();
  }
}

async function photographIcons() {
  const { ICON_GROUPS, BUNDLED_ICONS } = await importSource("src/model/icons.ts");
  const { outlineOf } = await importSource("src/present/outlines.ts");
  const entry = ([names]) => {
    const [name, ...others] = names.split(" ");
    const icon = BUNDLED_ICONS[name];
    const { path, side } = outlineOf(icon);
    const svg = `<svg viewBox="0 0 ${side} ${side}"><path d="${path}" fill="${icon.color ?? "#222"}"/></svg>`;
    return `<p>${svg}<span><b>${name}</b> ${icon.sign}<br><small>${others.join(" ")}</small></span></p>`;
  };
  const groups = Object.entries(ICON_GROUPS).map(([title, rows]) => `<h3>${title}</h3>${rows.map(entry).join("")}`);
  const page = await browser.newPage({ viewport: { width: 980, height: 600 } });
  await page.setContent(`
    <style>
      body { display: grid; grid-template-columns: repeat(7, 1fr); gap: 6px; margin: 14px; font: 13px/1.1 sans-serif }
      h3 { grid-column: 1 / -1; margin: 8px 0 0; border-bottom: 1px solid #ccc }
      p { display: flex; gap: 7px; align-items: center; margin: 0 }
      svg { flex: none; width: 30px }
      small { color: #555 }
    </style>${groups.join("")}`);
  return page.screenshot({ fullPage: true });
}
