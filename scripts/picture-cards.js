// Makes docs/images/cards.png: five cards of the bundled game `duel`. Run `npm run build` first.
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { DESKTOP, launchChromium, serve } from "./browser.js";
import { writeExample } from "./look-examples.js";
import { photographCards, savePicture, settle, sitDown } from "./photography.js";

const original = "games/duel.yaml";
const SHOWN = ["Fox", "Moon Well", "Owl", "Thorn", "Unravel"];

// A free table, on which just these cards lie.
const { cards, look } = parse(await readFile(original, "utf8"));
const rows = Object.values(cards).flatMap(({ list, color }) =>
  list.map(({ name, cost, power, health, text }) => ({ name, color, cost, power, health, text })),
);
const list = SHOWN.map((name) => rows.find((row) => row.name === name));
const text = stringify({
  zones: { shelf: { layout: "row" } },
  cards: { card: { in: "shelf", state: cards.beast.state, list } },
  look: { cards: look.cards },
});

const folder = await mkdtemp(join(tmpdir(), "tt-cards-"));
const [server, browser] = await Promise.all([serve(writeExample({ text, original }, folder)), launchChromium()]);
try {
  const page = await sitDown(browser, await server.openTable({ game: "game" }), DESKTOP);
  await settle(page);
  await savePicture("docs/images/cards.png", await photographCards(page, 300), 0);
} finally {
  await Promise.all([server.stop(), browser.close(), rm(folder, { recursive: true })]);
}
