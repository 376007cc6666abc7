import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { type Outline, type Section, splitCommand, type TableRow } from "./outline.ts";

export interface TextPen {
  columns: number;
  /** Makes a designer's text safe to print. */
  safe(text: string): string;
  bold(text: string): string;
  dim(text: string): string;
  chart(text: string): string;
}

const INDENT = "  ";
const GAP = "  ";
const LABEL = { least: 10, most: 48 };
const CHART = { least: 12, most: 40 };

export function textOf({ title, summary, sections }: Outline, pen: TextPen): string {
  const heading = [...wrapped(title, "", pen).map((line) => pen.bold(line)), ...wrapped(summary, "", pen)];
  return `${[...heading, ...sections.flatMap((part) => section(part, pen))].join("\n")}\n`;
}

/** A bar of `width` columns at its fullest, drawn to an eighth of a column. */
export function barOf(size: number, width: number): string {
  const eighths = Math.max(Math.round(size * width * 8), size > 0 ? 1 : 0);
  return "█".repeat(eighths >> 3) + ["", ..."▏▎▍▌▋▊▉"][eighths & 7];
}

function section({ title, note, sentences = [], header, rows = [] }: Section, pen: TextPen): string[] {
  const items = sentences.flatMap((sentence) => {
    const [prose, command] = splitCommand(sentence);
    return [...wrapped(prose, `${INDENT}- `, pen), ...(command ? [`${INDENT}  ${pen.chart(pen.safe(command))}`] : [])];
  });
  const shown = rows.filter(({ isMinor }) => !isMinor);
  const omission = `${rows.length - shown.length} middling rows are left out. --html and --json have all.`;
  return [
    "",
    pen.bold(title),
    ...(note ? wrapped(note, INDENT, pen).map((line) => pen.dim(line)) : []),
    ...items,
    ...(shown.length > 0 ? table(header, shown, pen) : []),
    ...(shown.length < rows.length ? wrapped(omission, INDENT, pen).map((line) => pen.dim(line)) : []),
  ];
}

/** Where room is short, labels are cut first, and then the charts go. */
function table(header: string[] | undefined, rows: TableRow[], pen: TextPen): string[] {
  const labelled = ({ cells: [label, ...figures], isMember }: TableRow): string[] => [
    (isMember ? INDENT : "") + label,
    ...figures,
  ];
  const grid = [...(header ? [header] : []), ...rows.map(labelled)].map((cells) => cells.map(pen.safe));
  const [longest, ...widths] = grid[0].map((_, at) => Math.max(...grid.map((cells) => stringWidth(cells[at]))));
  const room = pen.columns - widths.reduce((used, width) => used + width + GAP.length, INDENT.length + GAP.length);
  const labelWidth = Math.min(longest, LABEL.most, Math.max(room - CHART.least, LABEL.least));
  const chartWidth = Math.min(room - labelWidth, CHART.most);

  const lines = grid.map(([label, ...figures]) => {
    const padded = figures.map((figure, at) => padding(figure, widths[at]) + figure);
    const cut = shortened(label, labelWidth);
    return INDENT + [cut + padding(cut, labelWidth), ...padded].join(GAP);
  });
  const head = lines.splice(0, header ? 1 : 0).map((line) => pen.dim(line.trimEnd()));
  const body = rows.map((row, at) => {
    const chart = chartWidth >= CHART.least ? chartOf(row, chartWidth) : "";
    const line = chart.trim() ? lines[at] + GAP + pen.chart(chart) : lines[at].trimEnd();
    return row.isNotable ? pen.bold(marked(line, row.isMember ? INDENT.length : 0)) : line;
  });
  return [...head, ...body];
}

/** The mark stands in the blank before the label. */
function marked(line: string, at: number): string {
  return `${line.slice(0, at)}>${line.slice(at + 1)}`;
}

function chartOf({ bar, columns = [] }: TableRow, width: number): string {
  if (!bar) return columns.map((height) => " ▁▂▃▄▅▆▇█"[Math.ceil(height * 8)]).join("");
  const { rate, from = 0 } = bar;
  const start = Math.round(from * width);
  const back = Math.min(start, Math.round((from - rate) * width));
  return rate >= from ? " ".repeat(start) + barOf(rate - from, width) : " ".repeat(start - back) + "░".repeat(back);
}

function wrapped(text: string, lead: string, pen: TextPen): string[] {
  const lines = wrapAnsi(pen.safe(text), pen.columns - lead.length, { hard: true }).split("\n");
  return lines.map((line, index) => (index === 0 ? lead : " ".repeat(lead.length)) + line);
}

function padding(text: string, width: number): string {
  return " ".repeat(width - stringWidth(text));
}

function shortened(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  return `${wrapAnsi(text, width - 1, { hard: true, wordWrap: false, trim: false }).split("\n")[0]}…`;
}
