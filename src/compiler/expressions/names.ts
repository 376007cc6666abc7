import type { Expr } from "../../rules/expression.ts";
import { textItems } from "../../rules/layout.ts";
import type { Span } from "../../rules/span.ts";
import { itemType, KIND, listOf, PLAYER, type Scalar, TEAM, type Type } from "../../rules/types.ts";
import { constant, equal, flag, none, not } from "../program/build.ts";
import { type CallSite, callFormula } from "../program/callables.ts";
import { allOf, allSeats, pieces } from "../program/lists.ts";
import type { Declared, Program } from "../program/program.ts";
import { chain, readMe, type Scope } from "../program/scope.ts";
import { keyType } from "../program/tallies.ts";
import { isNone, isUnknown, PHRASE } from "../program/types.ts";
import { type Hint, respell, rewrite } from "../remedies.ts";
import { fail, failQuietly } from "../report.ts";
import { alternatives, closest, isSlipFor, plural, quote, verbatim } from "../spelling.ts";
import type { Ast, AstOf } from "../syntax/ast.ts";
import { isBareName } from "../syntax/tokens.ts";
import { directions } from "./boards.ts";
import { habitOfName } from "./habits.ts";
import { parse } from "./lower.ts";
import { findMember, memberNames, readHeld } from "./members.ts";
import { timesSeen } from "./repetition.ts";
import { lowerOrPhrase } from "./text.ts";

type Named = AstOf<"name">;
type Callee = AstOf<"name" | "call">;

const mine = (scope: Scope, ast: Named): Expr =>
  findMember(scope.program, readMe(scope, ast.at, ast.name), ast.name) ?? none();

/**
 * The built-in names and members of format 1, which outrank a file's plain words. This list must never grow: any other
 * built-in is looked up last, so that adding one changes the meaning of no file.
 */
export const RESERVED: ReadonlySet<string> = new Set([
  ...["me", "active", "turn", "clockwise", "players", "others", "pieces", "seats", "nobody", "teams"],
  ...["directions", "sides", "none", "true", "false", "yes", "no"],
  ...["left", "right", "seat", "team", "eliminated", "name", "owner", "face_up", "zone", "cards", "row", "column"],
]);

export const BUILT_IN_NAMES = new Map(
  Object.entries<(scope: Scope, ast: Named) => Expr>({
    me: (scope, ast) => readMe(scope, ast.at),
    active: ({ program }) => program.readBuiltIn("active"),
    turn: ({ program }) => program.readBuiltIn("turn"),
    clockwise: ({ program }) => program.readBuiltIn("clockwise"),
    players: ({ program, me }) => program.playersFrom(me.expr),
    others: (scope, ast) => {
      const me = readMe(scope, ast.at, "others");
      return scope.program.where(scope.program.playersFrom(me), (player) => not(equal(player, me)));
    },
    pieces,
    seats: allSeats,
    nobody: () => none(listOf(PLAYER)),
    left: mine,
    right: mine,
    team: mine,
    seat: mine,
    teams: ({ program }) => allOf(TEAM, program.rules.teams),
    directions: ({ program }) => directions(program, "all"),
    sides: ({ program }) => directions(program, "sides"),
    times_seen: timesSeen,
    none: () => none(),
    true: () => flag(true),
    false: () => flag(false),
    yes: () => flag(true),
    no: () => flag(false),
  }),
);

export function lowerName(scope: Scope, ast: Named, want?: Type): Expr {
  return findName(scope, ast, want) ?? BUILT_IN_NAMES.get(ast.name)?.(scope, ast) ?? unknownName(scope, ast, want);
}

/** Looks among locals, the fields of the item, the file's names, the reserved ones and plain words, in that order. */
export function findName(scope: Scope, ast: Named, want?: Type): Expr | undefined {
  const { program } = scope;
  const { name } = ast;
  const local = findLocal(scope, name, ast.at);
  const declared = program.names.get(name);
  const wanted = want && !local ? findWanted(program, name, want) : undefined;
  // Where a word is expected, `wood` is that word rather than the number of that name.
  if (wanted && !couldBe(program, declared, wanted.type)) return spelled(program, ast, wanted);
  for (const item of chain(scope.item)) {
    const { type } = item.expr;
    if (["player", "team", "word"].includes(itemType(type).is) || isUnknown(type)) continue;
    const field = findMember(program, item.expr, name, { at: ast.at, isBare: true });
    if (!field) continue;
    const needsBrackets = declared && "params" in declared && declared.params.length > 0;
    if (!local && (!declared || needsBrackets)) return field;
    const rival = local ? "local" : declared?.is;
    const isMine = declared?.is === "value" && program.rules.values[declared.value].per === "player";
    const other = isMine
      ? `or ${verbatim(`me.${name}`)} for mine`
      : `and give the ${rival} another name to read it here`;
    const message = `${quote(name)} could be the item's field or the ${rival} of that name.`;
    fail(ast.at, "ambiguous-name", message, `Write ${verbatim(`${item.name}.${name}`)} for the field, ${other}.`);
  }
  if (local) return local;
  if (scope.body.spoiled.has(name)) failQuietly();
  if (declared) return readDeclared(scope, declared, ast, []);
  const seat = scope.body.isSnippet || program.rules.hasRoles ? program.rules.seats.indexOf(name) + 1 : 0;
  if (seat) return constant(PLAYER, seat);
  const reserved = RESERVED.has(name) ? BUILT_IN_NAMES.get(name) : undefined;
  return spelled(program, ast, findGroup(program, name) ?? reserved?.(scope, ast) ?? program.literals.find(name));
}

/** Notes the use of a card's name, if that is what the text was found to spell. */
function spelled(program: Program, { name, at }: AstOf<"name" | "quoted">, found: Expr | undefined): Expr | undefined {
  if (found && itemType(found.type).is === "kind") program.symbols.refer("card", name, at);
  return found;
}

/** `at` is where the file refers to it, if it does. */
export function findLocal({ program, bound, body }: Scope, name: string, at?: Span): Expr | undefined {
  for (const binding of chain(bound)) {
    if (binding.name !== name) continue;
    program.symbols.use(binding.definition, at);
    return noteRead(program, binding.expr);
  }
  const local = body.locals.get(name);
  if (local === undefined) return undefined;
  program.symbols.use(program.bindings.get(local) ?? program.parameters.get(local), at);
  return noteRead(program, program.readLocal(local));
}

/** Counts a read of a local or value. If its type widens later, the file needs another pass. */
export function noteRead(program: Program, expr: Expr): Expr {
  const variable = expr.op === "local" || expr.op === "value" ? program.variableOf(expr) : undefined;
  if (!variable) return expr;
  variable.reads++;
  return { ...expr, type: variable.type };
}

function findWanted(program: Program, name: string, want: Type): Expr | undefined {
  const item = itemType(want);
  const type = item.is === "tally" ? keyType(program, item) : item;
  if (type.is === "place" && program.names.has(name)) return undefined;
  return (
    program.literals.ofType(name, type) ??
    (type.is === "kind" && program.names.get(name)?.is !== "zone" ? findGroup(program, name) : undefined)
  );
}

function couldBe({ rules }: Program, declared: Declared | undefined, type: Type): boolean {
  if (declared?.is === "value") return itemType(rules.values[declared.value].type).is === itemType(type).is;
  return declared?.is === "option"
    ? declared.constant.type.is === type.is
    : declared?.is === "formula" && declared.params.length === 0;
}

export function findGroup(program: Program, name: string): Expr | undefined {
  const kinds = program.groups.get(name);
  return kinds && (program.literals.ofType(name, KIND) ?? constant(listOf(KIND), kinds));
}

/** A formula's arguments are read in `scope`, and its `me` is that of `caller`. */
export function readDeclared(scope: Scope, declared: Declared, ast: Callee, args: Ast[], caller = scope): Expr {
  const { program } = scope;
  const { name, at } = ast;
  program.symbols.refer(declared.is, name, ast.is === "call" ? ast.nameAt : at);
  if (declared.is === "option") return declared.constant;
  if (declared.is === "steps") failAsSteps(at, `${quote(name)} is a list of steps`, ast);
  if (declared.is !== "formula") return readHeld(program, declared, () => readMe(scope, at, name));
  const call = { name, at, args: lowerArguments(scope, declared.params, ast, args) };
  return callFormula(caller, call, (inner) => lowerOrPhrase(inner, parse(inner, declared.body)));
}

export function failAsSteps(at: Span, what: string, { source }: Ast): never {
  const hint = `Run it as a step: ${verbatim(`- run: ${source}`)}. To get what they \`return\`, add \`as: NAME\`.`;
  return fail(at, "wrong-type", `${what}, and has no value.`, hint);
}

export function lowerArguments(scope: Scope, params: Named[], { name, at }: Callee, args: Ast[]): CallSite["args"] {
  if (args.length !== params.length) {
    const form = params.length > 0 ? `${name}(${params.map((param) => param.name).join(", ")})` : name;
    fail(
      at,
      "wrong-type",
      `${quote(name)} takes ${plural(params.length, "argument")}, not ${args.length}.`,
      `Write it as ${verbatim(form)}${args.length === 0 ? `, or within a text as ${verbatim(`$(${form})`)}` : ""}.`,
    );
  }
  return args.map((arg, index) => [params[index].name, lowerOrPhrase(scope, arg), params[index].at]);
}

export function lowerQuoted(scope: Scope, ast: AstOf<"quoted">, want?: Type): Expr {
  const { program } = scope;
  const { name, at } = ast;
  const type = want && itemType(want);
  if (type?.is === "text") return constant(type, textItems(name));
  if (type === PHRASE) return program.literals.word(name, PHRASE);
  const wanted = type && program.literals.ofType(name, type);
  const found = spelled(program, ast, wanted ?? findGroup(program, name) ?? program.literals.find(name));
  if (found) return found;
  const seat = scope.body.isSnippet ? program.rules.seats.indexOf(name) + 1 : 0;
  if (seat) return constant(PLAYER, seat);
  if (program.mayBeLost(name)) failQuietly();
  const likely = want ? program.literals.all(itemType(want)) : [];
  const near = closest(name, likely.length > 0 ? likely : program.literals.all());
  let hint: Hint =
    "Quotes hold a card's name, or a word that a field or `choices` lists. Other text can only be said: in a message, or through `let` or an argument.";
  if (near !== undefined) hint = { ...respell(at, near), text: ast.source.replace(name, () => near) };
  else if (likely.length > 0) hint = `Use ${alternatives(likely)}.`;
  return fail(at, "unknown-name", `No card or word is spelled ${quote(name)}.`, hint);
}

/** Every name that means something here, other than plain words. */
export function namesInScope({ program, bound, body, item }: Scope): string[] {
  return [
    ...Array.from(chain(bound), ({ name }) => name),
    ...body.locals.keys(),
    ...Array.from(chain(item), ({ expr }) => (expr.type.is === "player" ? [] : memberNames(program, expr.type))).flat(),
    ...program.names.keys(),
    ...program.groups.keys(),
    ...BUILT_IN_NAMES.keys(),
    ...(body.isSnippet ? program.rules.seats : []),
  ];
}

function unknownName(scope: Scope, { name, at }: Named, want?: Type): Expr {
  const { program } = scope;
  // An item whose type the next pass will know may have this field.
  if ([...chain(scope.item)].some(({ expr }) => isNone(expr.type)) && program.cardMembers.has(name)) return none();
  if (program.mayBeLost(name)) failQuietly();
  return fail(
    at,
    "unknown-name",
    `Nothing is called ${quote(name)} here.`,
    hintForName(scope, name, at, want && itemType(want)),
  );
}

function hintForName(scope: Scope, name: string, at: Span, want?: Scalar): Hint {
  const { program } = scope;
  if (program.rules.seats.includes(name))
    return "Only tests name seats. Write `seats[1]` for the first, or list roles under `players`.";
  const likely = want ? program.literals.all(want) : [];
  const near = closest(name, [...likely, ...namesInScope(scope)]) ?? closest(name, program.literals.all());
  const isSlip = near !== undefined && program.names.has(near) && isSlipFor(name, near);
  const habit = habitOfName(name, at);
  if (habit && !isSlip) return habit;
  if (program.rows.some(({ spec }) => spec.pick?.[name]))
    return "Only a card's `if` and `do` read its picks. To keep one, give the card a `state`, and set that in `do`.";
  if (program.cardMembers.has(name)) return whoseField(scope, name, at);
  if (name === "owner" || program.placeMembers.has(name))
    return `It is a field of ${name === "owner" ? "cards" : "cells"}. Say of which, before a dot, as in ${verbatim(`it.${name}`)}.`;
  if (near !== undefined) return respell(at, isBareName(near) ? near : `"${near}"`);
  if (want?.is === "word")
    return `${likely.length > 0 ? `Use ${alternatives(likely)}. ` : ""}A value lists its words under \`choices\`.`;
  if (want?.is === "place") return "Declare it under `zones`, or bind it with `let` first.";
  if ([...chain(scope.item)].some(({ expr }) => expr.type.is === "card"))
    return "Give the cards such a field or `state`, or declare it under `values`. A plain word goes under a value's `choices`.";
  return "Declare it under `values`, or bind it with `let` first. If it is a plain word, list it under a value's `choices`.";
}

/** Advises to read the field from a card that has a name here, if there is one. */
function whoseField({ program, bound, body }: Scope, field: string, at: Span): Hint {
  const locals = [
    ...Array.from(chain(bound), ({ name, expr }) => ({ name, type: expr.type })),
    ...Array.from(body.locals, ([name, local]) => ({ name, type: program.rules.locals[local].type })).reverse(),
  ];
  const card = locals.find(({ type }) => type.is === "card" || type.is === "kind");
  if (card)
    return rewrite(at, `${card.name}.${field}`, (text) => `It is a field of cards. Say of which: ${verbatim(text)}.`);
  const zone = program.rules.zones.find(({ board }) => !board)?.name ?? "ZONE";
  return `It is a field of cards, and no card has a name here. Say of which, as in ${verbatim(`top(${zone}).${field}`)}.`;
}
