import type { PlayerPanel } from "../../present/scene.ts";
import { type Block, beside, stack, widthOf } from "../draw/block.ts";
import { sized } from "../draw/line.ts";
import { type Detail, isTerse, type MarkedScene } from "./marks.ts";
import { isPictured, playerTitle } from "./panels.ts";

const NARROWEST = 18;

/** Draws one player's panel. `margin` is the width of the names that line up with theirs. */
export type PlayerDrawer = (seat: number, width: number, margin: number) => Block;

interface PlayersPlan {
  width: number;
  /** The detail of all but the viewer. */
  others: Detail;
  /** Whether the viewer has the whole width, beneath the others. */
  isApart: boolean;
}

/** In rows, or in columns where that is much lower. */
export function arrangePlayers(scene: MarkedScene, draw: PlayerDrawer, { width, others, isApart }: PlayersPlan): Block {
  const { players, rivals } = scene;
  const titles = players.map((player) => playerTitle(scene, player));
  const grid = (group: PlayerPanel[], across: number): Block | undefined => {
    const gap = across > 3 ? 1 : 2;
    const each = Math.floor((width - gap * (across - 1)) / across);
    if (across > 1 && each < NARROWEST) return undefined;
    const margin = widthOf(across > 1 ? group.map((player) => titles[player.holder - 1]) : titles);
    const panels: Block[] = [];
    for (const player of group) {
      const panel = draw(player.holder, each, margin);
      // Words in narrow columns are hard to read.
      if (across > 1 && !isPictured(panel) && panel.length > (each < 50 ? 1 : 3)) return undefined;
      panels.push(panel.map((line) => (line.length < each ? sized(line, each) : line)));
    }
    return stack(panels.flatMap((_, at) => (at % across ? [] : [beside(panels.slice(at, at + across), gap)])));
  };
  const isLower = (block: Block, best: Block): boolean =>
    block.length + (isTerse(others) ? 0 : 2) < best.length && widthOf(block) <= width;
  const lowest = (group: PlayerPanel[]): Block =>
    [...new Set([group.length, Math.ceil(group.length / 2), 2])]
      .map((across) => (across > 1 && across <= group.length ? grid(group, across) : undefined))
      .reduce<Block>((best, block) => (block && isLower(block, best) ? block : best), grid(group, 1) ?? []);
  const apart = stack([lowest(rivals), lowest(players.filter((player) => !rivals.includes(player)))]);
  if (isApart) return apart;
  const together = lowest(players);
  return apart.length + 2 < together.length ? apart : together;
}
