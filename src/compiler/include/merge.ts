// What a file does to the files that it includes: it adds to them, or replaces by name.
import { NAME } from "../spelling.ts";
import {
  deleteEntry,
  entries,
  isMapping,
  type Mapping,
  makeList,
  makeMapping,
  type Node,
  oneOrMany,
  positionOf,
  setEntry,
  Text,
} from "../yaml/nodes.ts";

/** Makes one node of an included one and the file's own of the same name. */
type Merge = (base: Node, own: Node, key: string) => Node;

const replace: Merge = (_, own) => own;

const append: Merge = (base, own) => makeList([...oneOrMany(base), ...oneOrMany(own)], positionOf(own));

/** Merges two mappings. Keys keep the order in which they first came. */
function byKey(inner: Merge): Merge {
  return (base, own) => {
    if (!isMapping(base) || !isMapping(own)) return own;
    const both = makeMapping(positionOf(own));
    for (const [key, node] of entries(base)) setEntry(both, key, node);
    for (const [key, node] of entries(own))
      setEntry(both, key, key.text in base ? inner(base[key.text], node, key.text) : node);
    return both;
  };
}

/** Merges each key in its own way. Any other is replaced. */
function byTable(table: Record<string, Merge>): Merge {
  return byKey((base, own, key) => (Object.hasOwn(table, key) ? table[key] : replace)(base, own, key));
}

const byName = byKey(replace);

const throughout: Merge = byKey((...nodes) => throughout(...nodes));

const group = byTable({ list: append, every: byName, state: byName, triggers: append, modifiers: append });

const game = byTable({
  options: byName,
  values: byName,
  zones: byName,
  define: byName,
  actions: byName,
  bots: byName,
  cards: byKey(group),
  look: throughout,
  hide: append,
  triggers: append,
  modifiers: append,
  end: append,
});

/** `base` is used up. */
export function mergeGames(base: Mapping, own: Mapping): Mapping {
  dropNames(base, own);
  dropRows(base, own);
  if (own.turn || own.flow) for (const key of ["turn", "flow"]) deleteEntry(base, key);
  return game(base, own, "") as Mapping;
}

/** The sections whose names an expression spells alike. */
const NAMING = ["options", "values", "zones", "define"];

/** A name replaces an included one even if that is of another sort, or has other parameters. */
function dropNames(base: Mapping, own: Mapping): void {
  const nameOf = (key: string): string => NAME.exec(key)?.[0] ?? key;
  const names = new Set(NAMING.flatMap((section) => Object.keys(sectionOf(own, section)).map(nameOf)));
  for (const section of NAMING) {
    const [theirs, ours] = [sectionOf(base, section), sectionOf(own, section)];
    for (const key of Object.keys(theirs)) if (names.has(nameOf(key)) && !(key in ours)) deleteEntry(theirs, key);
  }
}

/** A row replaces the included one of its name, in whichever group that is. */
function dropRows(base: Mapping, own: Mapping): void {
  const listing = (root: Mapping): Mapping[] =>
    Object.values(sectionOf(root, "cards")).flatMap((group) => (isMapping(group) && group.list ? [group] : []));
  const nameOf = (row: Node): string | undefined => {
    const name = isMapping(row) ? row.name : row;
    return name instanceof Text ? name.text.trim() : undefined;
  };
  const names = new Set(listing(own).flatMap(({ list }) => oneOrMany(list).flatMap((row) => nameOf(row) ?? [])));
  for (const group of listing(base)) {
    const kept = oneOrMany(group.list).filter((row) => !names.has(nameOf(row) ?? ""));
    group.list = makeList(kept, positionOf(group.list));
  }
}

function sectionOf(root: Mapping, key: string): Mapping {
  const section = root[key];
  return isMapping(section) ? section : Object.create(null);
}
