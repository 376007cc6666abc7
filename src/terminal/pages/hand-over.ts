import type { SeatState } from "../../model/table.ts";
import { say } from "../../model/wording.ts";
import { nameOf } from "../../present/scene.ts";
import { largeLetters } from "../draw/banner.ts";
import { type Block, blank, centered, indented, paragraphs, type Size } from "../draw/block.ts";
import { ACCENT } from "../draw/color.ts";
import { keyHelp, keyName, pageFrame } from "../screen/chrome.ts";
import { drawNews } from "../screen/log.ts";

/** Covers the table while the keyboard changes hands. `state` is the public one. */
export function drawHandOver(state: SeatState, next: number, size: Size): Block {
  const { game, view } = state;
  const who = nameOf(view, next);
  const top = [
    ...blank(size.height / 8),
    ...largeLetters(who, { width: size.width, height: size.height / 4 }, ACCENT),
    [],
    ...centered(paragraphs(say(game, "terminal.lookAway", { who }), size.width), size.width),
    [],
  ];
  const news = drawNews({ ...state, seen: 0 }, { width: size.width - 2, height: size.height - 3 - top.length });
  const sitDown = [keyName(game, "Enter"), say(game, "terminal.toSitDown", { who })] as const;
  return pageFrame(game.name, [...top, ...indented(news, 1)], [sitDown, ...keyHelp(game, { Esc: "toMenu" })], size);
}
