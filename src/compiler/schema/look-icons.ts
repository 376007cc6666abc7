import type { Static } from "@sinclair/typebox";
import type { Parsed } from "../yaml/nodes.ts";
import { either, named, shape, text } from "./parts.ts";

const as = text("A picture in the game's folder, a bundled icon, an emoji, or a few letters.");

const icon = shape(
  "an icon",
  {},
  {
    as,
    color: text('Its colour, unless it is a picture: a name, or "#rrggbb" in quotes.'),
    sign: text("What a terminal shows in its place."),
    label: text("What a screen reader says."),
  },
);

export const iconLooks = named("Icons of your own, to write as `{name}` in any text.", either(as, icon));

export type IconSpec = Parsed<Static<typeof icon>>;
