import { partsOfField } from "./amounts.ts";
import { GUARD } from "./verbatim.ts";

/** Text with fields to fill in, icons and emphasis. */
export type RichText = Inline[];

export type Inline = Emphasis &
  (
    | { is: "text"; text: string }
    /** `$power` */
    | { is: "field"; field: string }
    /**
     * `{ruby}`, `{$bonus}`, `{$red ruby}` and `{$lives x heart}`. `amount` is written before the icon or, with `repeats`,
     * says how often it is drawn. `typed` stands in for an icon that the game does not have.
     */
    | { is: "icon"; icon: Operand; amount?: Operand; repeats?: true; typed: string }
  );

export interface Emphasis {
  bold?: true;
  italic?: true;
}

/** A word or a number as it was typed, or the field that holds one. */
export type Operand = string | { field: string };

const WORD = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*`;
/** `cost`, or one word's number of it: `cost[red]`. */
const FIELD = String.raw`${WORD}(?:\[${WORD}\])?`;
const ICON = String.raw`(?<!${GUARD})\{(?:(?<amount>\$${FIELD}|\d+) +(?<repeats>[x×] +)?)?(?<icon>\$?${WORD}(?:-${WORD})*)\}`;
/** Stars count only around words, so that those of "2 * 3 * 4" and "2*3*4" stay. */
const STARRED = String.raw`(?<![\p{L}\p{N}*${GUARD}])(?<stars>\*{1,3})(?<inner>[^\s*](?:.{0,500}?[^\s])??)(?<!${GUARD})\k<stars>(?![\p{L}\p{N}*])`;
const MARKUP = new RegExp(String.raw`\$\$|\$(?<field>${FIELD})|${ICON}|${STARRED}`, "gu");

/** Any text can be read: what is no markup stays as it was typed. Without `hasFields`, so does every dollar sign. */
export function parseRichText(text: string, hasFields = true, emphasis: Emphasis = {}): RichText {
  const inlines: RichText = [];
  let done = 0;
  for (const { 0: typed, index, groups = {} } of text.matchAll(MARKUP)) {
    if (!hasFields && !groups.stars && typed.includes("$")) continue;
    inlines.push({ is: "text", text: text.slice(done, index), ...emphasis });
    inlines.push(...parseMarkup(typed, groups, hasFields, emphasis));
    done = index + typed.length;
  }
  inlines.push({ is: "text", text: text.slice(done), ...emphasis });
  return inlines.filter((inline) => inline.is !== "text" || inline.text !== "");
}

function parseMarkup(typed: string, groups: Record<string, string>, hasFields: boolean, emphasis: Emphasis): RichText {
  const { field, icon, amount, repeats, stars, inner } = groups;
  if (stars) {
    const added: Emphasis = { ...(stars !== "*" && { bold: true }), ...(stars !== "**" && { italic: true }) };
    return parseRichText(inner, hasFields, { ...emphasis, ...added });
  }
  if (!icon) return [field ? { is: "field", field, ...emphasis } : { is: "text", text: "$", ...emphasis }];
  const operand = (word: string): Operand => (word.startsWith("$") ? { field: word.slice(1) } : word);
  const counted = amount ? { amount: operand(amount), ...(repeats && { repeats: true as const }) } : {};
  return [{ is: "icon", icon: operand(icon), ...counted, typed, ...emphasis }];
}

/** The fields that the text reads. */
export function fieldsIn(text: RichText): string[] {
  return text.flatMap((inline) => {
    const parts = inline.is === "icon" ? [inline.amount, inline.icon] : [inline];
    return parts.flatMap((part) => (typeof part === "object" && "field" in part ? partsOfField(part.field)[0] : []));
  });
}
