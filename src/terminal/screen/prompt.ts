import type { Scene } from "../../present/scene.ts";
import { detailsOf } from "../../present/things.ts";
import type { Picking } from "../choosing/picker.ts";
import { describeCount, isCell, type Option } from "../choosing/steps.ts";
import { anchorsOf, type Block, flowLines, type Size, viewport, withHeight } from "../draw/block.ts";
import { ACCENT } from "../draw/color.ts";
import { BOLD, DIM, join, type Line, restyle, text, truncate, wrap } from "../draw/line.ts";
import { chip, marked } from "../table/chips.ts";
import { type Mark, spotKey } from "../table/marks.ts";
import { describeSpot } from "../words/position.ts";
import type { Pen } from "./log.ts";

/** How the table shows the options, and the picks so far. */
export function marksOf({ step, matches, focus }: Picking): Map<string, Mark> {
  const marks = new Map<string, Mark>();
  const add = ({ spots }: Option, mark: Mark, most = spots.length): void => {
    const keys = spots.flatMap((spot) => ("place" in spot ? spotKey(spot.place, spot.index) : []));
    for (const key of keys.filter((one) => !mark.picked || !marks.get(one)?.picked).slice(0, most)) {
      marks.set(key, { ...mark, ...marks.get(key) });
    }
  };
  const open = new Set(matches);
  step.options.forEach((option, index) => {
    if (open.has(option))
      add(option, { option: index, number: option.number, note: option.note, focused: index === focus });
  });
  const focused = step.options[focus];
  const preview = focused?.spots.length === 0 && focused.thing?.tile ? focused.thing : undefined;
  for (const option of step.trail) add(option, { picked: true, ...(option.spots.some(isCell) && { preview }) }, 1);
  return marks;
}

function optionLine({ thing, label }: Option): Line {
  return thing && (thing.face.name === label || thing.index) ? chip(thing) : text(label);
}

/** The question, and what has been picked on the way to it. */
export function questionLine(asked: Line, { step: { prompt, trail, count } }: Picking, pen: Pen): Line {
  const progress = count && count.max > 1 ? `(${describeCount(count)})` : "";
  const picks = join(trail.map(optionLine));
  return join([
    asked,
    pen({ type: "say", text: prompt }),
    text(progress, DIM),
    picks.length > 0 ? [...text("✓ ", ACCENT), ...picks] : [],
  ]);
}

/** The options that the table does not show. */
export function drawOptions({ step, matches, focus }: Picking, onTable: ReadonlySet<number>, width: number): Block {
  const open = new Set(matches);
  const lines = step.options.map((option, index) => {
    if (onTable.has(index) || !open.has(option)) return [];
    const isAmbiguous = step.options.some(
      (other) => other !== option && other.label === option.label && other.verb !== option.verb,
    );
    const label = join([
      text(isAmbiguous ? (option.verb ?? "") : "", DIM),
      optionLine(option),
      text(option.note ? `(${option.note})` : "", DIM),
    ]);
    const padded = option.number === undefined ? [...text(" "), ...label, ...text(" ")] : label;
    return marked(padded, { option: index, number: option.number, focused: index === focus });
  });
  return flowLines(lines, width, step.options.some((option) => option.number) ? 2 : 0);
}

/** Scrolls a long list to where the cursor is. */
export function optionsInSight(options: Block, focus: number, size: Size): Block {
  return viewport(options, size, anchorsOf(options).get(focus) ?? { x: 0, y: 0 });
}

function aboutLine(option: Option, scene: Scene): Line {
  const { thing, spots } = option;
  const told = thing ? detailsOf(thing, thing.brief).join(" · ") : describeSpot(scene, spots[0]);
  const about = [option.note, told || option.text].filter(Boolean).join(" · ");
  const name = join([
    text(option.verb ?? "", BOLD),
    restyle(thing ? chip(thing) : [], BOLD),
    text(thing ? option.label.replace(thing.shows ?? thing.face.name, "").trim() : option.label, BOLD),
  ]);
  return join([[...text("▸ ", ACCENT), ...name], text(about)], text(": "));
}

/** All about the option under the cursor. It is as high as the wordiest needs, so that nothing jumps. */
export function drawAbout({ step, focus }: Picking, scene: Scene, { width, height }: Size): Block {
  const longest = Math.max(...step.options.slice(0, 100).map((option) => aboutLine(option, scene).length));
  const rows = Math.min(height, longest <= width ? 1 : Math.ceil(longest / (width - 12)));
  const lines =
    focus < 0
      ? [text("Nothing on offer starts like that.", DIM)]
      : wrap(aboutLine(step.options[focus], scene), width, 2);
  if (lines.length > rows) lines[rows - 1] = truncate([...lines[rows - 1], ...lines[rows].slice(1)], width);
  return withHeight(lines, rows);
}
