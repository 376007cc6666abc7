// The catalogue of all that tt itself says to players. A game's `look.phrases` can replace any of it.
import { brief } from "./brief.ts";
import { cards } from "./cards.ts";
import { common } from "./common.ts";
import { ending } from "./ending.ts";
import { free } from "./free.ts";
import { grammar } from "./grammar.ts";
import { log } from "./log.ts";
import { page } from "./page.ts";
import { picker } from "./picker.ts";
import { prompt } from "./prompt.ts";
import { refusal } from "./refusal.ts";
import { seating } from "./seating.ts";
import { session } from "./session.ts";
import { table } from "./table.ts";
import { terminal } from "./terminal.ts";

/**
 * `$name` is filled in, and `$Name` begins with a capital unless it is somebody's name. A parameter is one word in
 * lower case. Of a pair, the first is for a `count` of one.
 */
export const AREAS = {
  common,
  log,
  brief,
  ending,
  prompt,
  refusal,
  free,
  session,
  seating,
  cards,
  table,
  picker,
  page,
  terminal,
  grammar,
};

type Areas = typeof AREAS;

/** An area and one of its keys: `log.passes`. */
export type PhraseName = { [Area in keyof Areas]: `${Area}.${keyof Areas[Area] & string}` }[keyof Areas];

/** One text, or one for each of the language's plural forms. */
export type Wording = string | readonly string[];

export type Phrases = Partial<Record<PhraseName, Wording>>;

export const ENGLISH = Object.fromEntries(
  Object.entries(AREAS).flatMap(([area, phrases]) =>
    Object.entries(phrases).map(([key, wording]) => [`${area}.${key}`, wording]),
  ),
) as Record<PhraseName, Wording>;

/** Splits a text into its words and its parameters in turn. */
export const PARAMETER = /\$([a-z]+)/gi;

/** The parameters that a phrase takes, read from its English. */
export type ParamsOf<Name extends PhraseName> =
  EnglishOf<Name> extends infer Text
    ? Text extends readonly [string, infer Other]
      ? Slots<Other> | "count"
      : Slots<Text>
    : never;

type EnglishOf<Name> = Name extends `${infer Area extends keyof Areas}.${infer Key}`
  ? Areas[Area][Key & keyof Areas[Area]]
  : never;

type Slots<Text> = Text extends `${string}$${infer Rest}` ? Lowercase<Letters<Rest>> | Slots<Rest> : never;

type Letters<Text> = Text extends `${infer First}${infer Rest}`
  ? Lowercase<First> extends Uppercase<First>
    ? ""
    : `${First}${Letters<Rest>}`
  : "";
