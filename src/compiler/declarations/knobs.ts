// The numbers of a game that can be tuned from outside its file: its options, and its cards' fields.
import type { Span } from "../../rules/span.ts";
import type { Program } from "../program/program.ts";
import { type Settings, SettingsError } from "../source.ts";
import { quote, suggest } from "../spelling.ts";
import { entries, type Node, setEntry, Text } from "../yaml/nodes.ts";
import { CARD_KEYS } from "./rows.ts";

export interface WrittenNumber {
  value: number;
  at: Span;
  /** For a field. Where other cards have it from the same place, `row` is where this card could have its own. */
  of?: { kind: number; card: string; field: string; row?: Span };
}

/** `name` is an option, or `Card.field`. Throws `SettingsError`. */
export function findNumber({ spec, rows, rules }: Program, name: string): WrittenNumber {
  const option = entries(spec.options).find(([key]) => key.text === name)?.[1];
  if (option) {
    const { value } = rules.options.find((one) => one.name === name) ?? {};
    const node = option instanceof Text ? option : (option.start ?? option.choices?.[0]);
    if (typeof value !== "number" || !node) throw new SettingsError(`The option ${quote(name)} is not a number.`);
    return { value, at: node.at };
  }
  const [, cardName, field] = /^(.*)\.([^.]*)$/s.exec(name) ?? [];
  if (field === undefined) {
    const hint =
      suggest(
        name,
        rules.options.map((one) => one.name),
      ) ?? "Declare it under `options`, or name a card's field, as in Wolf.cost.";
    throw new SettingsError(`This game has no option ${quote(name)}. ${hint}`);
  }
  const spelt = (text: string): string =>
    text
      .toLowerCase()
      .replaceAll("_", " ")
      .replace(/^"(.*)"$/, "$1")
      .trim();
  const row = rows.find((one) => one.name === cardName) ?? rows.find((one) => spelt(one.name) === spelt(cardName));
  if (!row) {
    const hint =
      suggest(
        cardName,
        rows.map((one) => one.name),
      ) ?? "It has none at all.";
    throw new SettingsError(`This game has no card ${quote(cardName)}. ${hint}`);
  }
  const numbers = entries(row.spec).filter(([key, node]) => isTunable(key.text, node));
  const node = numbers.find(([key]) => key.text === field)?.[1];
  if (!(node instanceof Text)) {
    const hint =
      suggest(
        field,
        numbers.map(([key]) => key.text),
      ) ?? "It has none at all.";
    throw new SettingsError(`${quote(row.name)} has no number called ${quote(field)}. ${hint}`);
  }
  const isShared = rows.some((other) => other !== row && other.spec[field] === node);
  const of = { kind: rows.indexOf(row) + 1, card: row.name, field, row: isShared ? row.at : undefined };
  return { value: Number(node.text), at: node.at, of };
}

function isTunable(key: string, node: Node): boolean {
  return (key === "copies" || !CARD_KEYS.includes(key)) && node instanceof Text && /^[+-]?\d+$/.test(node.text.trim());
}

export function replaceFields({ rows }: Program, fields: NonNullable<Settings["fields"]>): void {
  for (const { card, field, value } of fields) {
    const spec = rows.find(({ name }) => name === card)?.spec;
    const [key, node] = entries(spec).find(([{ text }]) => text === field) ?? [];
    if (spec && key && node instanceof Text) setEntry(spec, key, node.with(`${value}`));
  }
}
