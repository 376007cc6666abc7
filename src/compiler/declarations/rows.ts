import { constantItems } from "../../rules/operators.ts";
import { listOf, NUMBER } from "../../rules/types.ts";
import { declarationScope, readFixed } from "../expressions/fixed.ts";
import { FILE_LIMITS } from "../limits.ts";
import type { Program, Row } from "../program/program.ts";
import { checkLimit, fail, failOverLimit } from "../report.ts";
import type { GameSpec } from "../schema/game.ts";
import { remedyForKeyedRow } from "../schema/shape-slips.ts";
import { quote } from "../spelling.ts";
import { entries, isMapping, type Mapping, makeList, makeMapping, positionOf, setEntry, Text } from "../yaml/nodes.ts";
import { namedRow } from "./boards.ts";
import { PROSE, readRange } from "./columns.ts";

/** Keys of a card that are no fields. */
export const CARD_KEYS = [
  ...["name", "copies", "in", "owner", "every", "state", "list", "file"],
  ...["pick", "if", "do", "triggers", "modifiers"],
];

type GroupSpec = Exclude<NonNullable<GameSpec["cards"]>[string], Text>;

/** `room` is how many more kinds there may be. */
export function expandGroup(program: Program, key: Text, node: GroupSpec | Text, room: number): Row[] {
  const group = (isMapping(node) ? node : makeMapping(key.at)) as GroupSpec & Mapping;
  const listed = (group.list ?? []).map((row) => (row instanceof Text ? namedRow(row) : (row as Mapping)));
  for (const row of listed) checkRow(row);
  const rows: Row[] = [];
  for (const row of group.list ? listed : [makeMapping(key.at)]) {
    const spec = combine(group, row) as Row["spec"];
    const axes = entries(spec.every).map(([field, values]): [Text, Text[]] => [field, readAxis(program, values)]);
    const variants = axes.reduce((product, [, values]) => product * values.length, 1);
    if (rows.length + variants > room)
      failOverLimit(positionOf(spec.every ?? row), "There are too many kinds of card", FILE_LIMITS.kinds);
    const isTelling = (field: string): boolean => !CARD_KEYS.includes(field) && !PROSE.has(field);
    const naming = spec.name
      ? ["name"]
      : entries(row)
          .map(([field]) => field.text)
          .filter(isTelling);
    const fields = [
      ...new Set([...(spec.every?.name ? ["name"] : []), ...naming, ...axes.map(([field]) => field.text)]),
    ];
    for (const variant of multiply(spec, axes)) {
      const parts = fields
        .map((field) => variant[field])
        .filter((part) => part instanceof Text && !part.isBlank) as Text[];
      const words = parts.map(({ text }) => text.trim());
      const name = words.reverse().join(" ") || key.text;
      const family = axes.length > 0 ? spec.name?.text : undefined;
      rows.push({ name, group: key.text, family, at: parts[0]?.at ?? positionOf(row), spec: variant as Row["spec"] });
    }
  }
  return rows;
}

function checkRow(row: Mapping): void {
  const [first] = Object.keys(row);
  const remedy = !CARD_KEYS.includes(first) && remedyForKeyedRow(row);
  if (remedy) fail(positionOf(row), "wrong-shape", "A card's name goes after `name:`, beside its fields.", remedy);
  for (const [{ text, at }] of entries(row)) {
    if (text !== "list" && text !== "file") continue;
    const message = `${quote(text)} belongs to a group of cards, not to one row.`;
    fail(at, "unknown-key", message, "Line it up with the group's other keys.");
  }
}

/** A row's keys replace its group's, but add to its `every`, `state`, `triggers` and `modifiers`. */
function combine(group: Mapping, row: Mapping, isInner = false): Mapping {
  const both = makeMapping(positionOf(row));
  for (const [key, node] of [...entries(group), ...entries(row)]) {
    const earlier = both[key.text];
    if (key.text === "list") continue;
    if (isMapping(earlier) && isMapping(node) && (isInner || ["every", "state"].includes(key.text)))
      setEntry(both, key, combine(earlier, node, key.text === "state"));
    else if (Array.isArray(earlier) && Array.isArray(node) && ["triggers", "modifiers"].includes(key.text))
      setEntry(both, key, [...earlier, ...node]);
    else setEntry(both, key, node);
  }
  return both;
}

function readAxis(program: Program, node: Text | Text[] | Record<string, Text>): Text[] {
  // Where each word has a number, the words are the values.
  if (isMapping(node))
    return readAxis(
      program,
      makeList(
        entries(node).map(([word]) => word),
        positionOf(node),
      ) as Text[],
    );
  const expand = (item: Text): Text[] => {
    const range = item.quoted ? null : /^(-?\d+) *(?:-|\.\.) *(-?\d+)$/.exec(item.text);
    if (range) return readRange(Number(range[1]), Number(range[2]), item.at).map((value) => item.with(String(value)));
    const declared = item === node && program.names.get(item.text);
    const board = declared && declared.is === "zone" && program.rules.zones[declared.zone].board;
    if (board) return board.cells.map(({ name }) => item.with(name));
    if (item !== node || !item.text.includes("..")) return [item];
    return constantItems(readFixed(declarationScope(program), item, listOf(NUMBER))).map((value) =>
      item.with(String(value)),
    );
  };
  const values: Text[] = [];
  for (const item of [node].flat()) {
    checkLimit(item.at, "There are too many kinds of card", values.push(...expand(item)), FILE_LIMITS.kinds);
  }
  if (values.length === 0)
    fail(positionOf(node), "bad-value", "This field of `every` has no values.", "List some: `[red, blue]`.");
  return values;
}

function multiply(spec: Mapping, axes: [Text, Text[]][]): Mapping[] {
  return axes.reduce(
    (variants, [field, values]) =>
      variants.flatMap((variant) =>
        values.map((value) => {
          const copy = combine(makeMapping(value.at), variant);
          setEntry(copy, field, value);
          return copy;
        }),
      ),
    [spec],
  );
}
