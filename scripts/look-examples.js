// Reads the examples of docs/look*.md, for their test and for their pictures.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const EXAMPLE = /^```yaml\n(?<yaml>.*?)^```\n+(?:!\[[^\]]*\]\((?<picture>images\/look\/[^)]+)\))?/gms;
const LOOK = /^look:.*\n(?:(?:[ #].*)?\n)*/m;

/**
 * A block with any section but `look` is a whole game. A `look` alone takes the place of that of the last whole game on
 * its page, or of the bundled game or draft that a first line such as `# for: hearts` names.
 */
export function lookExamples() {
  const pages = readdirSync("docs").filter((file) => /^look.*\.md$/.test(file));
  return pages.flatMap((page) => {
    const markdown = readFileSync(join("docs", page), "utf8");
    let whole = "";
    return Array.from(markdown.matchAll(EXAMPLE), ({ index, groups: { yaml, picture } }) => {
      const name = /^# for: (\S+)/.exec(yaml)?.[1];
      const original = name && [`games/${name}.yaml`, `test/drafts/${name}.yaml`].find(existsSync);
      const isWhole = /^(?!look:)\w+:/m.test(yaml);
      if (isWhole) whole = yaml;
      const rules = isWhole ? "" : (name ? readFileSync(original, "utf8") : whole).replace(LOOK, "");
      const place = `${page}:${markdown.slice(0, index).split("\n").length}`;
      return { place, text: rules + yaml, original, picture: picture && join("docs", picture) };
    });
  });
}

/** Writes an example as a game file, with all that it may name beside it. */
export function writeExample({ text, original }, folder) {
  mkdirSync(folder, { recursive: true });
  cpSync("docs/examples", folder, { recursive: true });
  if (original) cpSync(dirname(original), folder, { recursive: true, filter: (path) => !path.endsWith(".yaml") });
  writeFileSync(join(folder, "game.yaml"), text);
  return join(folder, "game.yaml");
}
