// The outlines of the bundled icons. The build keeps only those that model/icons.ts names.
import { icons as library } from "@iconify-json/game-icons";
import type { Icon } from "../model/icons.ts";

/** SVG path data, to be filled, within a square of this side. */
export interface IconOutline {
  path: string;
  side: number;
}

export function outlineOf({ shape }: Icon): IconOutline | undefined {
  const path = shape && / d="([^"]+)"/.exec(library.icons[shape]?.body)?.[1];
  return path ? { path, side: 512 } : undefined;
}
