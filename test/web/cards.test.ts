import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { DESKTOP, describeInBrowser, eventually, PHONE, place } from "./harness.ts";

const GAME = `name: Gallery
players: 2
zones: { wall: { layout: row }, deck: { see: nobody } }
cards:
  work:
    in: [wall, deck]
    list: [{ name: Sunrise, text: "<script>alert(1)</script> {coin}" }]
look:
  cards:
    work:
      size: 90x60mm
      picture: sun.svg
      back: sun.svg
      boxes:
        - { at: [0, 0, 100, 30], show: iiii, size: 20, font: mono.ttf, align: left }
        - { at: [0, 50, 100, 50], show: $text, size: 8 }
`;

const folder = mkdtempSync(join(tmpdir(), "tt-"));
writeFileSync(join(folder, "gallery.yaml"), GAME);
copyFileSync("test/web/games/sun.svg", join(folder, "sun.svg"));
copyFileSync(
  createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf"),
  join(folder, "mono.ttf"),
);
afterAll(() => rmSync(folder, { recursive: true }));

/** The height of a card's smallest letters on the screen, in pixels. */
const smallestLetters = (card) =>
  card.evaluate((element) =>
    Math.min(
      ...[...element.querySelectorAll("text")].map((text) => text.getAttribute("font-size") * text.getScreenCTM().a),
    ),
  );

describeInBrowser("cards", [join(folder, "gallery.yaml"), "dominion"], ({ startGame }) => {
  test("a card has the designer's shape, picture, font and back, and its text stays text", async () => {
    const [page] = await startGame({ game: "gallery", players: 2 }, [DESKTOP]);
    const card = place(page, "wall").locator(".card");
    const { width, height } = await card.boundingBox();
    expect(width / height).toBeCloseTo(1.5, 1);
    expect(await card.locator(".drawing").textContent()).toContain("<script>alert(1)</script>");
    expect(await card.locator("image").getAttribute("href")).toContain("sun.svg");
    // Each letter of this font is 0.602 em wide, and the line begins at the card's edge once it is measured in it.
    const line = () =>
      card
        .locator("text", { hasText: "iiii" })
        .evaluate((text) => [text.getAttribute("x"), text.getComputedTextLength()].map(Math.round));
    await eventually(line).toEqual([24, 48]);
    await eventually(() =>
      place(page, "deck")
        .locator(".back img")
        .evaluate((image) => image.naturalWidth),
    ).toBeGreaterThan(0);
  });

  test("a crowded supply has its text on a desktop, and on a phone its names and a closer look", async () => {
    const [desk, phone] = await startGame({ game: "dominion" }, [DESKTOP, PHONE]);
    const pile = (page, name) => place(page, "supply").locator(`[data-name=${name}]`);
    await eventually(() => pile(desk, "Smithy").locator(".drawing").textContent()).toContain("+3 cards.");
    await eventually(() => smallestLetters(pile(desk, "Smithy"))).toBeGreaterThanOrEqual(9);
    await eventually(() => smallestLetters(pile(phone, "Smithy"))).toBeGreaterThanOrEqual(9);
    await pile(phone, "Smithy").tap();
    expect(await phone.getByRole("dialog").locator(".drawing").textContent()).toContain("+3 cards.");
  });
});
