import { type Outline, type Section, splitCommand, type TableRow } from "./outline.ts";
import { STYLE } from "./page-style.ts";

/** One page that stands alone: it has no script, and fetches nothing. */
export function pageOf({ title, summary, sections }: Outline): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'">
${tag("title", `${title}: balance report`)}
<style>${STYLE}</style>
<header>${tag("h1", title)}${tag("p", summary)}</header>
<main>
${sections.map(section).join("\n")}
</main>
</html>
`;
}

function section({ id, title, note, sentences, header, rows = [] }: Section): string {
  const body = sentences ? list(sentences) : id === "length" ? histogram(rows) : table(header, rows);
  return `<section id="${id}">${tag("h2", title)}${note ? tag("p", note) : ""}\n${body}</section>`;
}

function list(sentences: string[]): string {
  const items = sentences.map(splitCommand).map(([prose, command]) => {
    const text = escaped(prose).replace(/`([^`]+)`/g, "<code>$1</code>");
    return `<li>${text}${command ? tag("kbd", command) : ""}</li>`;
  });
  return `<ul>${items.join("\n")}</ul>`;
}

function histogram(rows: TableRow[]): string {
  const bins = rows.map(({ cells: [range, share], bar }) => {
    const column = `<i style="height:${across(bar?.rate ?? 0)}">${tag("b", share)}</i>`;
    return `<li><div>${column}</div>${tag("span", range)}</li>`;
  });
  return `<ol class="histogram">${bins.join("\n")}</ol>`;
}

function table(header: string[] | undefined, rows: TableRow[]): string {
  const head = header ? `<thead><tr>${header.map((cell) => tag("th", cell)).join("")}</tr></thead>` : "";
  return `<div class="table"><table>${head}<tbody>${rows.map(row).join("\n")}</tbody></table></div>`;
}

function row({ cells: [label, ...figures], bar, columns = [], isMember, isNotable }: TableRow): string {
  const classes = [isMember && "member", isNotable && "notable"].filter(Boolean).join(" ");
  const cells = tag("th", label) + figures.map((figure) => tag("td", figure)).join("");
  const chart = `<svg aria-hidden="true">${bar ? barShapes(bar) : columnShapes(columns)}</svg>`;
  return `<tr class="${classes}">${cells}<td class="chart">${chart}</td></tr>`;
}

function barShapes({ rate, low, high }: NonNullable<TableRow["bar"]>): string {
  const track = `<rect class="track" width="100%" height="100%" rx="3"/>`;
  const whisker =
    low === undefined || high === undefined ? "" : `<line x1="${across(low)}" x2="${across(high)}" y1="50%" y2="50%"/>`;
  return `${track}<rect width="${across(rate)}" height="100%" rx="3"/>${whisker}`;
}

function columnShapes(heights: number[]): string {
  const width = 1 / heights.length;
  const shapes = heights.map(
    (height, at) =>
      `<rect x="${across(at * width)}" y="${across(1 - height)}" width="${across(width * 0.85)}" height="${across(height)}"/>`,
  );
  return shapes.join("");
}

function across(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

function tag(name: string, text: string): string {
  return `<${name}>${escaped(text)}</${name}>`;
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
