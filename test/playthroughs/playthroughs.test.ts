// See README.md in this folder for how to read the files, and how to make them again.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playthrough } from "./playthrough.ts";

const games = readdirSync("games").flatMap((file) => file.match(/^.*(?=\.yaml$)/) ?? []);

test.each(games)("%s plays as its playthrough says", async (game) => {
  const file = `test/playthroughs/${game}.txt`;
  const recorded = existsSync(file) ? readFileSync(file, "utf8") : "";
  const { WHOLE } = process.env;
  if (WHOLE) {
    mkdirSync(WHOLE, { recursive: true });
    writeFileSync(`${WHOLE}/${game}.txt`, await playthrough(game, recorded, { isWhole: true }));
  }
  await expect(await playthrough(game, recorded)).toMatchFileSnapshot(`${game}.txt`);
});
