import { say } from "../../model/wording.ts";
import type { Scene } from "../../present/scene.ts";
import { describe, type Thing } from "../../present/things.ts";
import { type Block, blank, centered, clamp, flowLines, type Size, stack, viewport } from "../draw/block.ts";
import { keyHelp, pageFrame } from "../screen/chrome.ts";
import type { Key, Page, Screen } from "../screen/screen.ts";
import { chip, selectable } from "../table/chips.ts";
import { drawEnlarged } from "../table/faces.ts";

const STEPS: Record<string, number> = { left: -1, right: 1, tab: 1, " ": 1 };
const SCROLLS: Record<string, number> = { up: -1, down: 1, pageup: -10, pagedown: 10 };

/** The lines that the names of the other cards may take. */
const LIST_HEIGHT = 3;

/** Shows each different card in sight in full, from `first` on. Nothing can be played from here. */
export function closeUpPage(screen: Screen, { game, things: inSight }: Scene, first?: Thing): Page {
  const different = new Map([...inSight, ...(first ? [first] : [])].map((thing) => [describe(thing), thing]));
  const things = [...different.values()];
  let [shown, scrolled] = [first ? things.indexOf(first) : 0, 0];
  const page = {
    draw(size: Size): Block {
      const width = size.width - 2;
      const names = things.map((thing, option) => selectable(chip(thing), { option, focused: option === shown }));
      const list = flowLines(names, width);
      const y = list.findIndex((line) => line.some(({ style }) => style.option === shown));
      const height = size.height - 4 - Math.min(list.length, LIST_HEIGHT);
      const card = drawEnlarged(things[shown], { width, height });
      scrolled = clamp(scrolled, 0, card.length - height);
      const room = Math.max(0, height - card.length);
      const body = stack([
        blank(1 + (room >> 1)),
        centered(viewport(card, { width, height }, { x: 0, y: scrolled + (height >> 1) }), size.width),
        blank(1 + room - (room >> 1)),
        centered(viewport(list, { width, height: LIST_HEIGHT }, { x: 0, y }), size.width),
      ]);
      const keys = keyHelp(game, { "←→": "toOtherCard", "↑↓": card.length > height && "toScroll", Esc: "toBack" });
      const status = say(game, "terminal.cardOf", { number: shown + 1, total: things.length });
      return pageFrame(things[shown].name, body, keys, size, status);
    },
    press({ name, char = "" }: Key): void {
      const later = [...things.keys()].map((by) => (shown + by + 1) % things.length);
      const named = later.find((at) => char && things[at].name.toLowerCase().startsWith(char.toLowerCase()));
      if (/^(escape|enter|backspace|\+)$/.test(name)) screen.close(page);
      else if (Object.hasOwn(SCROLLS, name)) scrolled += SCROLLS[name];
      else if (Object.hasOwn(STEPS, name))
        [shown, scrolled] = [(shown + STEPS[name] + things.length) % things.length, 0];
      else if (named !== undefined) [shown, scrolled] = [named, 0];
    },
  };
  return page;
}
