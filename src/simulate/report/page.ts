import { type Outline, type Section, splitCommand, type TableRow } from "./outline.ts";

/** One page that stands alone: it has no script, and fetches nothing. */
export function pageOf({ title, kind = "balance report", summary, sections }: Outline): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
${tag("title", `${title}: ${kind}`)}
<style>${STYLE}</style>
<header>${tag("h1", title)}${tag("p", summary)}</header>
<main>
${sections.map(section).join("\n")}
</main>
</html>
`;
}

function section({ id, title, note, sentences, header, rows = [] }: Section): string {
  const body = sentences ? list(sentences) : id === "length" || id === "lead" ? histogram(rows) : table(header, rows);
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

function row({ cells: [label, ...figures], bar, columns = [], picture, isMember, isNotable }: TableRow): string {
  const classes = [isMember && "member", isNotable && "notable"].filter(Boolean).join(" ");
  const image = picture ? `<img src="${escaped(picture)}" alt="" tabindex="0">` : "";
  const cells = `<th>${image}${escaped(label)}</th>${figures.map((figure) => tag("td", figure)).join("")}`;
  const chart = `<svg aria-hidden="true">${bar ? barShapes(bar) : columnShapes(columns)}</svg>`;
  return `<tr class="${classes}">${cells}<td class="chart">${chart}</td></tr>`;
}

function barShapes({ rate, from = 0, low, high }: NonNullable<TableRow["bar"]>): string {
  const track = `<rect class="track" width="100%" height="100%" rx="3"/>`;
  const whisker =
    low === undefined || high === undefined ? "" : `<line x1="${across(low)}" x2="${across(high)}" y1="50%" y2="50%"/>`;
  return `${track}<rect x="${across(Math.min(from, rate))}" width="${across(Math.abs(rate - from))}" height="100%" rx="3"/>${whisker}`;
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

const STYLE = `
:root {
  color-scheme: light dark;
  --ink: #1d2430; --soft: #5c6675; --line: #e3e7ed; --card: #fff; --back: #f3f5f8; --bar: #6ba1ee; --mark: #eda03b;
}
@media (prefers-color-scheme: dark) {
  :root { --ink: #e8ecf2; --soft: #9aa5b5; --line: #333b48; --card: #1d232d; --back: #13171e; --bar: #3d74c4; --mark: #b8741a; }
}
body {
  max-width: 66rem; margin: 0 auto; padding: 1.5rem 1rem;
  font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--back); overflow-wrap: anywhere;
}
h1 { margin: 0; font-size: 1.8rem; line-height: 1.2; }
h2 { margin: 0 0 .3rem; font-size: 1.05rem; }
p { margin: 0 0 .6rem; color: var(--soft); }
main { display: flex; flex-wrap: wrap; gap: .9rem; margin-top: 1rem; }
section {
  flex: 1 1 26rem; min-width: 0; box-sizing: border-box; padding: .9rem 1.1rem;
  background: var(--card); border: 1px solid var(--line); border-radius: 10px;
}
#findings, #tuning, #trust, #cards, #comparison, #values, #usage, #examples { flex-basis: 100%; }
#findings { border-left: 4px solid var(--mark); font-size: 1.05rem; }
#choices ul { padding: 0; list-style: none; }
ul { margin: 0; padding-left: 1.1rem; }
ul li { margin: .25rem 0; }
code, kbd { padding: .1em .35em; font: .88em/1.5 ui-monospace, monospace; background: var(--back); border-radius: 4px; }
kbd { display: block; width: fit-content; user-select: all; }

.table { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .2rem .45rem; font-weight: normal; text-align: right; white-space: pre; }
#comparison td { font-family: ui-monospace, monospace; }
thead th { color: var(--soft); font-size: .85em; }
tbody tr { border-top: 1px solid var(--line); }
tbody th { min-width: 4.5em; padding-left: 0; text-align: left; white-space: normal; overflow-wrap: break-word; }
#usage tbody th { font-weight: 600; }
#usage .member th { padding-left: .7em; font-weight: normal; }
tbody .notable > * { font-weight: 700; }
th img { width: 2.4rem; margin-right: .6rem; vertical-align: middle; border-radius: 3px; box-shadow: 0 0 0 1px var(--line); }
.notable img { width: 6.5rem; }
#cards .table { overflow: visible; }
th img:is(:hover, :focus) { position: relative; z-index: 1; transform: scale(4); transform-origin: left; outline: none; }
.notable img:is(:hover, :focus) { transform: scale(1.5); }
.chart { width: 32%; min-width: 2.5rem; padding-right: 0; }
svg { display: block; width: 100%; height: .95rem; }
rect { fill: var(--bar); }
.notable rect { fill: var(--mark); }
rect.track { fill: var(--back); }
line { stroke: var(--ink); stroke-width: 2; }

.histogram { display: flex; gap: 3px; margin: 0; padding: 0; list-style: none; font-size: .66rem; text-align: center; }
.histogram li { flex: 1; min-width: 0; color: var(--soft); overflow-wrap: normal; }
.histogram div { display: flex; align-items: end; height: 5.5rem; padding-top: 1.1rem; border-bottom: 1px solid var(--line); }
.histogram i { position: relative; flex: 1; background: var(--bar); border-radius: 3px 3px 0 0; }
.histogram b { position: absolute; inset: auto -1em 100%; font-style: normal; font-weight: normal; }

@media (max-width: 36rem) {
  body { padding: 1rem .5rem; }
  section { padding: .7rem; }
  table { font-size: .74rem; }
  th, td { padding: .2rem; }
  #usage .chart, #cards .chart { display: none; }
  .notable img { display: block; width: 5rem; }
  .histogram { font-size: .52rem; }
}
@media print { :root { print-color-adjust: exact; } tr { break-inside: avoid; } }
`;
