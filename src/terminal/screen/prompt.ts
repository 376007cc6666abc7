import { say } from "../../model/wording.ts";
import type { Presented } from "../../present/color.ts";
import { entryFor, type MenuEntry } from "../../present/picker/menu.ts";
import { isCell, spotKey } from "../../present/picker/spots.ts";
import type { Scene } from "../../present/scene.ts";
import type { PromptLine } from "../choosing/prompt-line.ts";
import { anchorsOf, type Block, flowLines, type Size, viewport, withHeight } from "../draw/block.ts";
import { ACCENT, WARNING } from "../draw/color.ts";
import { BOLD, DIM, join, type Line, restyle, SEPARATOR, text, truncate, wrap } from "../draw/line.ts";
import { rich } from "../draw/rich.ts";
import { chip, marked } from "../table/chips.ts";
import type { Highlight } from "../table/marks.ts";
import { cardLine } from "../table/text-card.ts";
import { describeSpot } from "../words/position.ts";
import type { Pen } from "./log.ts";

/** How the table shows the entries, and the picks so far. */
export function marksOf({
  menu: { entries, picker, trail },
  matches,
  focus,
  focused,
  placing,
}: PromptLine): Map<string, Highlight> {
  const marks = new Map<string, Highlight>();
  const add = (key: string, mark: Highlight): void => void marks.set(key, { ...mark, ...marks.get(key) });
  const open = new Set(matches);
  for (const [option, entry] of entries.entries()) {
    const { spots, number, note } = entry;
    for (const spot of open.has(entry) ? spots : [])
      add(spotKey(spot), { option, number, note, focused: option === focus });
  }
  for (const place of placing?.laying.places ?? []) add(spotKey({ place }), { isCovered: true });
  const preview = focused?.spots.length === 0 && focused.thing?.tile ? focused.thing : undefined;
  for (const { key = "", choice } of picker.picks)
    add(key, { picked: true, ...(choice.spots.some(isCell) && { preview }) });
  // A thing whose verb is still to be chosen is no pick yet.
  const [held] = trail.at(-1)?.verbs ? (trail.at(-1)?.spots ?? []) : [];
  if (held) add(spotKey(held), { picked: true });
  return marks;
}

function entryLine(game: Presented, { thing, label }: MenuEntry): Line {
  return thing && (thing.face.name === label || thing.index) ? chip(thing) : rich(game, label);
}

/** A verb of several words would run into what it is done to. */
function verbLine(game: Presented, { verb = "" }: MenuEntry): Line {
  return rich(game, verb.includes(" ") ? `${verb} →` : verb);
}

/** The question, and what has been picked on the way to it. */
export function questionLine(
  asked: Line,
  { menu: { picker, prompt, trail, tally }, placing }: PromptLine,
  pen: Pen,
): Line {
  const picks = join(trail.map((entry) => entryLine(picker.game, entry)));
  return join([
    asked,
    pen({ type: "say", text: prompt }),
    text(tally && !placing ? `(${tally})` : "", DIM),
    picks.length > 0 ? [...text("✓ ", ACCENT), ...picks] : [],
  ]);
}

/** The options that the table does not show. */
export function drawOptions({ menu, matches, focus }: PromptLine, onTable: ReadonlySet<number>, width: number): Block {
  const [open, { game }] = [new Set(matches), menu.picker];
  const lines = menu.entries.map((entry, index) => {
    const isAmount = menu.amount && index === 0;
    if (onTable.has(index) || !(open.has(entry) || isAmount)) return [];
    const label = join([
      verbLine(game, entry),
      isAmount ? text(`◂ ${entry.label} ▸`, BOLD) : entryLine(game, entry),
      rich(game, entry.note ? `(${entry.note})` : "", DIM),
    ]);
    const padded = entry.number === undefined ? [...text(" "), ...label, ...text(" ")] : label;
    return marked(padded, { option: index, number: entry.number, focused: index === focus });
  });
  return flowLines(lines, width, menu.entries.some((entry) => entry.number) ? 2 : 0);
}

/** Scrolls a long list to where the cursor is. */
export function optionsInSight(options: Block, focus: number, size: Size): Block {
  return viewport(options, size, anchorsOf(options).get(focus) ?? { x: 0, y: 0 });
}

function aboutLine(entry: MenuEntry, scene: Scene): Line {
  const [{ game }, { thing, spots }] = [scene, entry];
  const told = thing ? cardLine(thing) : rich(game, describeSpot(scene, spots[0]));
  const about = join([rich(game, entry.note ?? ""), told.length > 0 ? told : rich(game, entry.text ?? "")], SEPARATOR);
  const name = join([
    restyle(verbLine(game, entry), BOLD),
    restyle(thing ? chip(thing) : [], BOLD),
    rich(game, thing ? entry.label.replace(thing.shows ?? thing.face.name, "").trim() : entry.label, BOLD),
  ]);
  return join([[...text("▸ ", ACCENT), ...name], about], text(": "));
}

/** All about the option under the cursor. It is as high as the wordiest needs, so that nothing jumps. */
export function drawAbout({ menu, focus, refusal, placing }: PromptLine, scene: Scene, { width, height }: Size): Block {
  if (menu.typed) return [truncate(rich(scene.game, refusal ?? "", WARNING), width)];
  if (placing) return [truncate(aboutLine(entryFor(placing.laying.candidate), scene), width)];
  const longest = Math.max(...menu.entries.slice(0, 100).map((entry) => aboutLine(entry, scene).length));
  const rows = Math.min(height, longest <= width ? 1 : Math.ceil(longest / (width - 12)));
  const lines =
    focus < 0
      ? [rich(scene.game, menu.refusal ?? say(scene.game, menu.amount ? "terminal.noAmount" : "terminal.noMatch"), DIM)]
      : wrap(aboutLine(menu.entries[focus], scene), width, 2);
  if (lines.length > rows) lines[rows - 1] = truncate([...lines[rows - 1], ...lines[rows].slice(1)], width);
  return withHeight(lines, rows);
}
