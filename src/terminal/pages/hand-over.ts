import type { SeatState } from "../../model/table.ts";
import { nameOf } from "../../present/scene.ts";
import { largeLetters } from "../draw/banner.ts";
import { type Block, blank, centered, indented, type Size } from "../draw/block.ts";
import { ACCENT } from "../draw/color.ts";
import { text } from "../draw/line.ts";
import { pageFrame } from "../screen/chrome.ts";
import { drawNews } from "../screen/log.ts";

/** Covers the table while the keyboard changes hands. `state` is the public one. */
export function drawHandOver(state: SeatState, next: number, size: Size): Block {
  const name = nameOf(state.view, next);
  const top = [
    ...blank(size.height / 8),
    ...largeLetters(name, { width: size.width, height: size.height / 4 }, ACCENT),
    [],
    ...centered([text(`Pass the keyboard to ${name}. Everyone else, look away.`)], size.width),
    [],
  ];
  const news = drawNews({ ...state, seen: 0 }, { width: size.width - 2, height: size.height - 3 - top.length });
  return pageFrame(
    state.game.name,
    [...top, ...indented(news, 1)],
    [
      ["Enter", `I am ${name}`],
      ["Esc", "menu"],
    ],
    size,
  );
}
