import type { Icon } from "../model/icons.ts";
import { findIcon } from "../model/icons.ts";
import { labelOf } from "../model/presentation.ts";
import type { Presented } from "./color.ts";

/** The game's own icon of that name, or else the bundled one. */
export function iconOf({ presentation }: Presented, name: string): Icon | undefined {
  const icon = findIcon(presentation.icons, name);
  // Under `names`, a word may be given its own icon, which would then be read out twice.
  return (
    icon && {
      label:
        labelOf(presentation, name)
          .replace(/\{[^}]*\}/g, "")
          .trim() || name,
      ...icon,
    }
  );
}
