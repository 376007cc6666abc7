// Makes the studio's help and its tutorial from the manual, so that there is one text.
import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, relative } from "node:path";
import { Marked } from "marked";

/** The pages that a designer wants at hand, with what the menu calls each. */
const MENU = {
  studio: "The studio",
  recipes: "Recipes",
  language: "A game file",
  "language-cards": "Cards",
  "language-zones": "Zones",
  "language-steps": "Steps",
  "language-expressions": "Expressions",
  look: "The look",
  spreadsheets: "Spreadsheets",
  balance: "Balance",
};

/** A heading's anchor, as GitHub makes it. */
const anchorOf = (text) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === "link" && !/^https?:/.test(token.href)) token.href = token.href.replace(/\.md(?=#|$)/, ".html");
  },
  renderer: {
    heading({ tokens, text, depth }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
  },
});

export async function buildManual(docs, outdir) {
  await cp(docs, outdir, { recursive: true, filter: (path) => !path.endsWith(".md") });
  await cp("src/studio/styles/help.css", `${outdir}/help.css`);
  for (const file of (await readdir(docs, { recursive: true })).filter((name) => name.endsWith(".md"))) {
    const [text, up] = [await readFile(`${docs}/${file}`, "utf8"), relative(dirname(file), ".") || "."];
    const menu = Object.entries(MENU).map(([page, label]) => `<a href="${up}/${page}.html">${label}</a>`);
    const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/^# (.*)/.exec(text)[1]}</title>
<link rel="stylesheet" href="${up}/help.css">
<nav>${menu.join("\n")}</nav>
<main>${markdown.parse(text).replaceAll('<a href="http', '<a target="_blank" href="http')}</main>
</html>
`;
    await mkdir(dirname(`${outdir}/${file}`), { recursive: true });
    await writeFile(`${outdir}/${file.replace(/md$/, "html")}`, page);
  }
}

/** Each section of the tutorial is a step. The first one's game is in the editor already. */
export async function readLessons(path) {
  const [, ...sections] = (await readFile(path, "utf8")).split(/^## /m);
  return sections.map((section, at) => {
    const [, title, body] = /^(.*?)\n(.*)$/s.exec(section);
    const html = markdown
      .parse(at === 0 ? body.replace(/```.*```/s, "") : body)
      .replace(/<a href="/g, '<a target="_blank" href="help/');
    return { title, html, yaml: /```yaml[^\n]*\n(.*?)```/s.exec(body)?.[1] };
  });
}
