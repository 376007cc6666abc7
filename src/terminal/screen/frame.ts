import type { Result } from "../../model/view.ts";
import { say } from "../../model/wording.ts";
import { receivedCards } from "../../present/moments.ts";
import type { Headline } from "../../present/narrator/ending.ts";
import { sceneOf } from "../../present/scene.ts";
import type { PromptLine } from "../choosing/prompt-line.ts";
import {
  anchorsOf,
  type Block,
  beside,
  indented,
  type Point,
  paragraphs,
  rule,
  type Size,
  stack,
  withHeight,
} from "../draw/block.ts";
import { WARNING } from "../draw/color.ts";
import { DIM, join, type Line, spread, text, wrap } from "../draw/line.ts";
import type { Camera } from "../table/camera.ts";
import { drawTable, type TablePicture } from "../table/layout.ts";
import type { Highlight, MarkedScene } from "../table/marks.ts";
import { inputLine, type KeyHelp, keysLine, titleBar } from "./chrome.ts";
import { drawNews, penOf } from "./log.ts";
import { drawAbout, drawOptions, marksOf, optionsInSight, questionLine } from "./prompt.ts";

/** Everything on the screen during play. */
export interface Frame extends Pick<MarkedScene, "game" | "view" | "log" | "people" | "waiting"> {
  /** For the title bar. */
  status: string;
  /** How much of the log is old news. */
  seen: number;
  banner?: Headline;
  result?: Result;
  notice?: string;
  /** Heads the prompt. With `picking`, it goes before the question. */
  heading: Line;
  picking?: PromptLine;
  /** An answer to the last key: a refusal, or a hint. */
  message?: Line;
  keys: readonly KeyHelp[];
  camera: Camera;
}

export interface FramePicture {
  picture: Block;
  /** Where each option is, for the arrow keys. */
  anchors: Map<number, Point>;
}

/** From this width on, the log has a column of its own. */
const WIDE = 124;
const SMALLEST = { width: 30, height: 10 };

export function drawFrame(frame: Frame, size: Size): FramePicture {
  if (size.width < SMALLEST.width || size.height < SMALLEST.height) {
    return { picture: paragraphs(say(frame.game, "terminal.tooSmall"), size.width), anchors: new Map() };
  }
  const { picking } = frame;
  const width = size.width - 2;
  const scene = { ...frame, ...sceneOf(frame), marks: picking ? marksOf(picking) : new Map<string, Highlight>() };
  for (const key of receivedCards(scene, frame.log)) scene.marks.set(key, { ...scene.marks.get(key), isNew: true });
  const notice = drawNotice(frame, { width, height: Math.floor(size.height / 3) });

  // Which options the table shows depends on its room, and its room on how many it does not show.
  let onTable = new Set([...scene.marks.values()].flatMap((mark) => mark.option ?? []));
  for (;;) {
    const options = picking ? drawOptions(picking, onTable, width) : [];
    const prompt = drawPrompt(frame, options, onTable.size > 0, { width, height: size.height });
    const table = drawBody(frame, scene, { width, height: size.height - 1 - notice.length - prompt.length });
    const drawn = anchorsOf(table.whole);
    if ([...onTable].every((option) => drawn.has(option))) {
      const picture = [
        titleBar(frame.game.name, statusOf(frame, table), size.width),
        ...indented([...table.shown, ...notice, ...prompt], 1),
      ];
      const listed = Array.from(
        anchorsOf(options),
        ([option, { x, y }]) => [option, { x, y: y + table.whole.length }] as const,
      );
      return { picture, anchors: new Map([...drawn, ...listed]) };
    }
    onTable = new Set([...onTable].filter((option) => drawn.has(option)));
  }
}

/** Says how to see whatever the table has no room for. */
function statusOf({ game, status }: Frame, { isCut, shown }: TablePicture): string {
  const isAbridged = shown.some((line) => line.some(({ style }) => style.isAbridged));
  const help = isCut ? say(game, "terminal.pans") : isAbridged ? say(game, "terminal.showsRest") : "";
  return help ? `${help} · ${status}` : status;
}

function drawBody(frame: Frame, scene: MarkedScene, size: Size): TablePicture {
  const { camera, picking } = frame;
  const focus = picking?.focus;
  if (size.width < WIDE)
    return drawTable(scene, { size, focus, camera, isOver: !!frame.result, drawLog: (room) => drawNews(frame, room) });
  const side = { width: Math.min(56, Math.floor(size.width * 0.3)), height: size.height };
  const room = { width: size.width - side.width - 2, height: size.height };
  const table = drawTable(scene, { size: room, focus, camera });
  return {
    ...table,
    shown: beside([table.shown.map((line) => spread(line, [], room.width)), drawNews(frame, side)], 2),
  };
}

function drawNotice({ game, notice }: Frame, { width, height }: Size): Block {
  const lines = notice ? paragraphs(notice.trimEnd(), width - 2, WARNING) : [];
  const shown =
    lines.length > height ? [...lines.slice(0, height - 1), text(say(game, "terminal.readAll"), WARNING)] : lines;
  return shown.map((line) => [...text("┃ ", WARNING), ...line]);
}

/** Where the table has most of the options, the few others may share the question's line. */
function drawPrompt(frame: Frame, options: Block, mayShare: boolean, { width, height }: Size): Block {
  const { heading, picking, message, keys } = frame;
  const said = message ? wrap(message, width).slice(0, 3) : undefined;
  if (!picking)
    return [rule(width, heading), ...withHeight(said ?? [], Math.max(1, said?.length ?? 0)), keysLine(keys, width)];
  const about = drawAbout(picking, sceneOf(frame), { width, height: height >= 30 ? 3 : 2 });
  const input = inputLine(picking.typed, width);
  const question = questionLine(heading, picking, penOf(frame));
  const shared = join([question, options[0] ?? []], text(" ── ", DIM));
  const shares = mayShare && options.length === 1 && shared.length + 4 <= width;
  return stack([
    [rule(width, shares ? shared : question)],
    shares ? [] : optionsInSight(options, picking.focus, { width, height: Math.max(2, Math.floor(height / 7)) }),
    said ? withHeight(said, Math.max(said.length, about.length)) : about,
    [
      spread(
        input,
        keysLine(keys, width - Math.max(12, input.length + 1)).slice(0, Math.max(0, width - input.length)),
        width,
      ),
    ],
  ]);
}
