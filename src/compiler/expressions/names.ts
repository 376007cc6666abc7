import type { Expr } from "../../rules/expression.ts";
import type { Span } from "../../rules/span.ts";
import { itemType, KIND, listOf, PLAYER, type Type } from "../../rules/types.ts";
import {
  allTeams,
  constant,
  equal,
  flag,
  iterate,
  none,
  not,
  pieces,
  playersFrom,
  readBuiltIn,
  readLocal,
  seatsFrom,
} from "../program/build.ts";
import { type Call, callFormula } from "../program/callables.ts";
import type { Declared, Program } from "../program/program.ts";
import { chain, readMe, type Scope } from "../program/scope.ts";
import { isNone, isUnknown } from "../program/types.ts";
import { type Hint, respell, rewrite } from "../remedies.ts";
import { fail, failQuietly } from "../report.ts";
import { alternatives, closest, didYouMean, isSlipFor, plural, quote } from "../spelling.ts";
import type { Ast, AstOf } from "../syntax/ast.ts";
import { isBareName } from "../syntax/tokens.ts";
import { directions } from "./boards.ts";
import { habitOfName } from "./habits.ts";
import { lower, parse } from "./lower.ts";
import { findMember, memberNames, readHeld } from "./members.ts";
import { RESERVED } from "./reserved.ts";
import { lowerOrPhrase } from "./text.ts";

type Named = AstOf<"name">;

const mine = (scope: Scope, ast: Named): Expr =>
  findMember(scope.program, readMe(scope, ast.at, ast.name), ast.name) ?? none();

export const BUILT_IN_NAMES = new Map(
  Object.entries<(scope: Scope, ast: Named) => Expr>({
    me: (scope, ast) => readMe(scope, ast.at),
    active: ({ program }) => readBuiltIn(program, "active"),
    turn: ({ program }) => readBuiltIn(program, "turn"),
    clockwise: ({ program }) => readBuiltIn(program, "clockwise"),
    players: ({ program, me }) => playersFrom(program, me.expr),
    others: (scope, ast) => {
      const me = readMe(scope, ast.at, "others");
      return iterate(scope.program, "where", playersFrom(scope.program, me), (player) => not(equal(player, me)));
    },
    pieces,
    seats: () => seatsFrom(none(PLAYER)),
    nobody: () => none(listOf(PLAYER)),
    left: mine,
    right: mine,
    team: mine,
    seat: mine,
    teams: ({ program }) => allTeams(program),
    directions: ({ program }) => directions(program, "all"),
    sides: ({ program }) => directions(program, "sides"),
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
    const isCard = item.expr.type.is !== "player" && item.expr.type.is !== "team" && item.expr.type.is !== "word";
    const field =
      isCard && !isUnknown(item.expr.type)
        ? findMember(program, item.expr, name, { at: ast.at, isBare: true })
        : undefined;
    if (!field) continue;
    const rival = local
      ? "local"
      : declared && !("params" in declared && declared.params.length > 0)
        ? declared.is
        : undefined;
    if (!rival) return field;
    const other =
      declared?.is === "value" && program.rules.values[declared.value].per === "player"
        ? `or ${quote(`me.${name}`)} for mine`
        : `and give the ${rival} another name to read it here`;
    fail(
      ast.at,
      "ambiguous-name",
      `${quote(name)} could be the item's field or the ${rival} of that name.`,
      `Write ${quote(`${item.name}.${name}`)} for the field, ${other}.`,
    );
  }
  if (local) return local;
  if (scope.body.spoiled.has(name)) failQuietly();
  if (declared) return readDeclared(scope, declared, ast, []);
  const seat = scope.body.isSnippet || program.rules.hasRoles ? program.rules.seats.indexOf(name) + 1 : 0;
  if (seat) return constant(PLAYER, seat);
  const reserved = RESERVED.has(name) ? BUILT_IN_NAMES.get(name) : undefined;
  return spelled(program, ast, findGroup(program, name) ?? reserved?.(scope, ast) ?? program.spellings.find(name));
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
  return noteRead(program, readLocal(program, local));
}

/** Reads are counted, since a type that widens after one makes it stale. */
export function noteRead(program: Program, expr: Expr): Expr {
  const variable =
    expr.op === "local"
      ? program.localVariables.get(expr.local)
      : expr.op === "value"
        ? program.valueVariables.get(expr.value)
        : undefined;
  if (!variable) return expr;
  variable.reads++;
  return { ...expr, type: variable.type };
}

function findWanted(program: Program, name: string, want: Type): Expr | undefined {
  const type = itemType(want);
  if (type.is === "place" && program.names.has(name)) return undefined;
  return (
    program.spellings.literal(name, type) ??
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
  return kinds && (program.spellings.literal(name, KIND) ?? constant(listOf(KIND), kinds));
}

/** A formula's arguments are read in `scope`, and its `me` is that of `caller`. */
export function readDeclared(
  scope: Scope,
  declared: Declared,
  ast: AstOf<"name" | "call">,
  args: Ast[],
  caller = scope,
): Expr {
  const { program } = scope;
  const { name, at } = ast;
  program.symbols.refer(declared.is, name, ast.is === "call" ? ast.nameAt : at);
  switch (declared.is) {
    case "option":
      return declared.constant;
    case "steps":
      return fail(
        at,
        "wrong-type",
        `${quote(name)} is a list of steps, and has no value.`,
        `Run it as a step: ${quote(`- run: ${ast.source}`)}.`,
      );
    case "formula":
      return callFormula(caller, { name, at, args: lowerArguments(scope, declared.params, ast, args) }, (inner) =>
        lower(inner, parse(inner, declared.body)),
      );
    default:
      return readHeld(program, declared, () => readMe(scope, at, name));
  }
}

export function lowerArguments(
  scope: Scope,
  params: Named[],
  { name, at }: AstOf<"name" | "call">,
  args: Ast[],
): Call["args"] {
  if (args.length !== params.length) {
    const form = params.length > 0 ? `${name}(${params.map((param) => param.name).join(", ")})` : name;
    fail(
      at,
      "wrong-type",
      `${quote(name)} takes ${plural(params.length, "argument")}, not ${args.length}.`,
      `Write it as ${quote(form)}.`,
    );
  }
  return args.map((arg, index) => [params[index].name, lowerOrPhrase(scope, arg), params[index].at]);
}

export function lowerQuoted(scope: Scope, ast: AstOf<"quoted">, want?: Type): Expr {
  const { program } = scope;
  const found = spelled(
    program,
    ast,
    (want && program.spellings.literal(ast.name, itemType(want))) ??
      findGroup(program, ast.name) ??
      program.spellings.find(ast.name),
  );
  if (found) return found;
  const seat = scope.body.isSnippet ? program.rules.seats.indexOf(ast.name) + 1 : 0;
  if (seat) return constant(PLAYER, seat);
  if (program.report.excused.has(ast.name) || program.incomplete) failQuietly();
  const likely = want ? program.spellings.all(itemType(want)) : [];
  const candidates = likely.length > 0 ? likely : program.spellings.all();
  const near = closest(ast.name, candidates);
  const hint =
    near !== undefined
      ? rewrite(
          ast.at,
          ast.source.replace(ast.name, () => near),
          () => didYouMean(near),
        )
      : likely.length > 0
        ? `Use ${alternatives(likely)}.`
        : "Quotes hold a card's name, or a word that a field or `choices` lists. Other text can only be said: in a message, or through `let` or an argument.";
  return fail(ast.at, "unknown-name", `No card or word is spelled ${quote(ast.name)}.`, hint);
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
  if (program.report.excused.has(name) || program.incomplete) failQuietly();
  const likely = want ? program.spellings.all(itemType(want)) : [];
  const near = closest(name, [...likely, ...namesInScope(scope)]) ?? closest(name, program.spellings.all());
  const isSlip = near !== undefined && program.names.has(near) && isSlipFor(name, near);
  const hint =
    (program.rules.seats.includes(name)
      ? "Only tests name seats. Write `seats[1]` for the first, or list roles under `players`."
      : undefined) ??
    (isSlip ? undefined : habitOfName(name, at)) ??
    (program.rows.some(({ spec }) => spec.pick?.[name])
      ? `Only a card's \`if\` and \`do\` read its picks. To keep one, give the card a \`state\`, and set that in \`do\`.`
      : undefined) ??
    (program.cardMembers.has(name) ? whoseField(scope, name, at) : undefined) ??
    (near === undefined ? undefined : respell(at, isBareName(near) ? near : `"${near}"`)) ??
    (want && itemType(want).is === "word"
      ? `${likely.length > 0 ? `Use ${alternatives(likely)}. ` : ""}A value lists its words under \`choices\`.`
      : undefined) ??
    (want && itemType(want).is === "place"
      ? "Declare it under `zones`, or bind it with `let` first."
      : "Declare it under `values`, or bind it with `let` first. If it is a plain word, list it under a value's `choices`.");
  return fail(at, "unknown-name", `Nothing is called ${quote(name)} here.`, hint);
}

/** Advises to read the field from a card that has a name here, if there is one. */
function whoseField({ program, bound, body }: Scope, field: string, at: Span): Hint {
  const locals = [
    ...Array.from(chain(bound), ({ name, expr }) => ({ name, type: expr.type })),
    ...Array.from(body.locals, ([name, local]) => ({ name, type: program.rules.locals[local].type })).reverse(),
  ];
  const card = locals.find(({ type }) => type.is === "card" || type.is === "kind");
  if (card)
    return rewrite(at, `${card.name}.${field}`, (text) => `It is a field of cards. Say of which: ${quote(text)}.`);
  const zone = program.rules.zones.find(({ board }) => !board)?.name ?? "ZONE";
  return `It is a field of cards, and no card has a name here. Say of which, as in ${quote(`top(${zone}).${field}`)}.`;
}
