import type { Expr } from "../../rules/expression.ts";
import { isOnHeap } from "../../rules/layout.ts";
import { constantItems } from "../../rules/operators.ts";
import { listPlaces } from "../../rules/places.ts";
import { BUILT_IN_VALUES, builtInValue, type Value } from "../../rules/tables.ts";
import {
  type Constant,
  FLAG,
  itemType,
  KIND,
  listOf,
  NUMBER,
  PLAYER,
  TEAM,
  TEXT,
  type Type,
} from "../../rules/types.ts";
import { declarationScope, fixed, readFixed } from "../expressions/fixed.ts";
import { lower, parse } from "../expressions/lower.ts";
import { demand, mismatch } from "../expressions/mismatch.ts";
import { findName } from "../expressions/names.ts";
import { constant, none, number } from "../program/build.ts";
import { convert, unify } from "../program/convert.ts";
import { checkName, type Program } from "../program/program.ts";
import { bindItem, type Scope, withMe } from "../program/scope.ts";
import { describeStored } from "../program/types.ts";
import { fail } from "../report.ts";
import type { ValueSpec } from "../schema/values.ts";
import { closest, isSlipFor, quote } from "../spelling.ts";
import { entries, isMapping, type Mapping, type Node, positionOf, Text } from "../yaml/nodes.ts";
import { readPer } from "./settings.ts";
import type { ZoneSource } from "./zones.ts";

type Keys = Exclude<ValueSpec, Text | Text[]>;

/** Values whose `see` is compiled once every name is known. */
export type Audiences = Map<number, Node>;

export function declareBuiltInValues(program: Program): void {
  const { seats } = program.rules;
  const shapes: Record<(typeof BUILT_IN_VALUES)[number], [Value["per"], Type, Constant[]]> = {
    active: ["game", PLAYER, []],
    turn: ["game", NUMBER, []],
    clockwise: ["game", FLAG, [1]],
    eliminated: ["player", FLAG, seats.map(() => 0)],
    team: ["player", TEAM, seats.map(() => null)],
    owner: ["card", PLAYER, []],
    face_up: ["card", NUMBER, []],
  };
  program.rules.values = BUILT_IN_VALUES.map((name) => {
    const [per, type, starts] = shapes[name];
    return { name, per, type, starts, see: "all", internal: false };
  });
}

function keysOf(node: ValueSpec): Keys {
  if (isMapping(node)) return node;
  return node instanceof Text && node.isBlank ? {} : { start: node };
}

export function declareValues(program: Program, zones: ZoneSource[]): Audiences {
  const { rules } = program;
  const audiences: Audiences = new Map();
  const scope = declarationScope(program);
  const seats = rules.seats.map((_, seat) => withMe(scope, constant(PLAYER, seat + 1)));
  for (const declared of program.names.values()) if (declared.is === "formula") declareWords(program, declared.body);
  for (const [key, node] of entries(program.spec.values)) {
    if (keysOf(node).is) continue;
    program.declaring(key.text, () => {
      const spec = keysOf(node);
      let value = builtInValue("team");
      if (key.text === "team" && rules.teams.length > 0) {
        const { start } = spec;
        if (start) rules.values[value].starts = seats.map((seat) => readFixed(seat, start, TEAM));
      } else {
        const per = readPer(program, spec.per);
        const scopes = { game: [scope], player: seats, team: rules.teams.map(() => scope) }[per];
        const holders = scopes.map((holder): Holder => [holder, spec]);
        value = addValue(program, { name: key.text, per }, holders);
        program.declare(key.text, { is: "value", value, at: key.at });
      }
      if (spec.see) audiences.set(value, spec.see);
    });
  }
  for (const { zone, spec, cells } of zones) {
    for (const [key, node] of entries(spec.values)) {
      program.declaring(key.text, () => {
        checkName(key.text, key.at);
        program.symbols.define("field", key.text, key.at);
        const keys = keysOf(node);
        const holders = listPlaces(rules).flatMap((place, index): Holder[] => {
          if (place.zone !== zone) return [];
          const here = bindItem(scope, "it", constant({ is: "place", zone }, index + 1));
          return [[here, withStart(keys, (cells?.[place.cell] as Mapping | undefined)?.[key.text])]];
        });
        const value = addValue(program, { name: key.text, per: "place", zone }, holders);
        program.placeMembers.set(key.text, [{ value }, ...(program.placeMembers.get(key.text) ?? [])]);
        if (keys.see) audiences.set(value, keys.see);
      });
    }
  }
  return audiences;
}

/** Numbers by word declare their words, so that expressions can spell them. */
function declareWords({ literals, domains }: Program, node: Node): void {
  const words = isMapping(node) && !isMapping(node.cases) ? entries(node).map(([{ text }]) => text) : [];
  if (words.length > 0) literals.declare(domains.listing(words));
}

function withStart(keys: Keys, start: Node | undefined): Keys {
  return start && !(start instanceof Text && start.isBlank) ? { ...keys, start: start as Text } : keys;
}

/** A row's field of the same name as a state is where that state starts, and a start may read the card's fields. */
export function declareCardStates(program: Program): void {
  const { rules, rows } = program;
  const scope = declarationScope(program);
  const keys = new Map(rows.flatMap(({ spec }) => entries(spec.state).map(([key]) => [key.text, key])));
  rules.values[builtInValue("face_up")].starts = rows.map(({ spec }) => {
    const start = spec.face_up ?? (spec.state?.face_up && keysOf(spec.state.face_up).start);
    return (start && program.report.attempt(() => readFixed(scope, start, FLAG))) ?? null;
  });
  keys.delete("face_up");
  declareSides(program, keys);
  for (const [name, key] of keys) {
    program.declaring(name, () => {
      checkName(name, key.at);
      program.symbols.define("field", name, key.at);
      const holders = rows.map(({ spec }, kind): Holder => {
        const state = spec.state?.[name];
        return [
          bindItem(scope, "this", constant(KIND, kind + 1)),
          state || spec[name] ? withStart(state ? keysOf(state) : {}, spec[name]) : undefined,
        ];
      });
      const value = addValue(program, { name, per: "card" }, holders);
      const { type } = rules.values[value];
      if (isOnHeap(type))
        fail(
          key.at,
          "wrong-type",
          `A card's state cannot be ${describeStored(type)}, and ${quote(name)} is ${type.is === "list" ? "one" : "that"}.`,
          "Keep a number, or put cards in a zone.",
        );
      program.cardMembers.set(name, { value });
    });
  }
}

/** A die has the state `face`, and a tile `facing`. */
function declareSides(program: Program, declared: Map<string, Text>): void {
  for (const [name, field] of [
    ["face", "faces"],
    ["facing", "edges"],
  ]) {
    const member = program.cardMembers.get(field);
    if (!member || !("field" in member)) continue;
    const { type, constants } = program.rules.fields[member.field];
    const starts = constants.map((sides) =>
      sides === null ? null : name === "face" ? (constantItems(sides)[0] ?? null) : 0,
    );
    const side = name === "face" ? itemType(type) : NUMBER;
    const value = program.addValue({ name, per: "card", type: side, starts, see: "all", internal: false });
    program.cardMembers.set(name, { value });
    declared.delete(name);
  }
}

/** Where one holder's start is read, and its keys. A kind of card that lacks the state has none. */
type Holder = [Scope, Keys | undefined];

function addValue(program: Program, head: Pick<Value, "name" | "per" | "zone">, holders: Holder[]): number {
  const choices = [...new Set(holders.map(([, keys]) => keys?.choices))]
    .flatMap((some) => some ?? [])
    .map(({ text }) => text);
  const words = choices.length > 0 ? program.literals.declare(program.domains.add(head.name, choices)) : undefined;
  let sample = none(words);
  const starts = holders.map(([scope, keys]): [Expr, Node | undefined] => {
    const node = keys?.start ?? keys?.choices?.[0];
    const start = !keys ? none() : node ? readStart(scope, node, head.name, words) : number(0);
    [, sample] =
      unify(program, none(sample.type), start) ?? mismatch(program, start, sample.type, parse(scope, node ?? []));
    return [start, node];
  });
  const value = program.addValue({ ...head, type: sample.type, starts: [], see: "all", internal: false });
  const entry = program.rules.values[value];
  entry.starts = starts.map(([start, node]) => {
    const known = fixed(program, convert(program, start, sample.type) ?? start, node ?? []);
    return isOnHeap(entry.type) ? constantItems(known) : known;
  });
  return value;
}

/** A name that means nothing else is a word of the value's own. */
function readStart(scope: Scope, node: Node, name: string, words: Type | undefined): Expr {
  const { program } = scope;
  if (node instanceof Text && node.text === "") return none(TEXT);
  declareWords(program, node);
  const ast = parse(scope, node);
  if (words) return demand(program, lower(scope, ast, words), ast.is === "list" ? listOf(words) : words, ast);
  if (
    ast.is !== "name" ||
    findName(scope, ast) ||
    closest(ast.name, program.names.keys()) ||
    ["true", "false", "none"].some((constant) => isSlipFor(ast.name, constant)) ||
    program.report.excused.has(ast.name)
  )
    return lower(scope, ast);
  if (program.spec.values?.[ast.name])
    fail(
      positionOf(node),
      "not-fixed",
      "A value cannot start as another value.",
      "Use an option for both, or set it in `setup`.",
    );
  const type = program.literals.declare(program.domains.add(`${name} ${ast.name}`, [ast.name]));
  return program.literals.word(ast.name, type);
}
