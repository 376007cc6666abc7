import type { Static } from "@sinclair/typebox";
import type { Parsed } from "../yaml/nodes.ts";
import { either, keyword, list, named, shape, text, words } from "./parts.ts";

const show = text("Text with `$field`, `{icon}`, `**bold**` and `*italics*`.");
const condition = text("It is drawn only while this holds of the card, as in `power > 0`.");
const font = text("A font in the game's folder.");

const caption = either(show, shape("a part of a card", { show }, { if: condition }));
const captions = (description: string) => either(text(description), list("", caption));

const box = shape(
  "a box on a card",
  { at: words("`[left, top, width, height]`, in per cent of the card.") },
  {
    show,
    if: condition,
    size: text("The largest size of its text, in points. Text shrinks to fit."),
    font,
    align: keyword("Where its lines begin.", ["left", "center", "right"]),
    color: text("The colour of its text."),
    fill: text("The colour behind its text."),
    picture: text("A picture that fills it, or a field that names one."),
  },
);

const template = shape(
  "a card's look",
  {},
  {
    as: keyword("What sort of thing it is.", ["card", "token", "tile", "die", "piece"]),
    size: text("`poker`, `bridge`, `mini`, `tarot`, `square`, or a width and a height, as in `45x68mm`."),
    color: text("Its colour, or a field that holds one."),
    font,
    top: captions("The top line, or a list of its left, middle and right."),
    art: text("A picture, a symbol or an `{icon}`, or a field that holds one."),
    text: captions("The text under the art, or a list of paragraphs."),
    foot: captions("The bottom line, or a list of its parts from left to right."),
    short: text("One line that stands for the card in terminals and on crowded tables."),
    picture: text("A picture of the whole card, or a field that names one. It takes the place of tt's own frame."),
    boxes: list("Text and pictures at places of your choice.", box),
    back: text("A picture, a colour or a word for its back."),
    values: named("Fields to show as worked out, from the card's fields and the game's values.", text("")),
  },
);

export const cardLooks = named("How cards are drawn: `all` of them, a group, or one row.", template);

export type CardLookSpec = Parsed<Static<typeof template>>;
export type CardBoxSpec = Parsed<Static<typeof box>>;
export type CaptionSpec = Parsed<Static<typeof caption>>;
