import type { Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import { PLAY_LIMITS } from "../../rules/limits.ts";
import type { Span } from "../../rules/span.ts";
import type { Step, StepOf } from "../../rules/step.ts";
import { CARD, KIND, listOf, NUMBER, PLACE, PLAYER, type Scalar } from "../../rules/types.ts";
import { lower, parse, readOrNone } from "../expressions/lower.ts";
import { demand } from "../expressions/mismatch.ts";
import { findName } from "../expressions/names.ts";
import { assign, constantOf, equal, none, number, op } from "../program/build.ts";
import { kindOf, last, placeOfCard, single } from "../program/lists.ts";
import { bind, type Scope } from "../program/scope.ts";
import { fail, failOverLimit } from "../report.ts";
import { remedyForRunOn } from "../schema/step-slips.ts";
import type { StepSpec } from "../schema/steps.ts";
import { quote, verbatim } from "../spelling.ts";
import type { Ast } from "../syntax/ast.ts";
import { keyOf, type Node, type Text } from "../yaml/nodes.ts";
import { receive } from "./assignments.ts";

/** One item if the expression is one, and else a list. */
export function readSome(scope: Scope, node: Node, item: Scalar): Expr {
  const { program } = scope;
  const lowered = program.report.attempt(() => {
    const ast = parse(scope, node);
    const expr = lower(scope, ast, item);
    const isOne = !isList(expr.type) && (expr.type.is !== "place" || item.is === "place");
    return demand(program, expr, isOne ? item : listOf(item), ast);
  });
  return lowered ?? none(item);
}

/** The cards that a step names. With `from` it names kinds, and gets the topmost card there for each, if there is one. */
function findCards(scope: Scope, node: Node, from: Node | undefined, at: Span): [Step[], Expr] {
  if (!from) return [[], readSome(scope, node, CARD)];
  const { program } = scope;
  const among = readOrNone(scope, from, listOf(CARD));
  const local = program.addLocal("found", among.type);
  const found = program.readLocal(local);
  const search = program.forEach("kind", readOrNone(scope, node, listOf(KIND)), at, (kind) => {
    const left = op("without", among.type, among, found);
    const alike = program.where(left, (card) => equal(kindOf(card), kind));
    return [assign({ local }, single(last(alike)), at, "+=")];
  });
  return [[assign({ local }, none(among.type), at), search], found];
}

export function move(scope: Scope, spec: MoveSpec, at: Span): Step[] {
  const { program } = scope;
  const goal = spec.to ?? spec.onto;
  if (!goal) {
    const hint = remedyForRunOn(spec) ?? "Name the zone or cell, or put the cards on another with `onto`.";
    fail(at, "missing-key", "`move` needs `to`.", hint);
  }
  if (spec.to && spec.onto)
    fail(keyOf(spec, "onto").at, "duplicate", "Cards go `to` a place or `onto` a card.", "Keep one.");
  const [search, cards] = findCards(scope, spec.move, spec.from, at);
  const ast = parse(scope, goal);
  const moving = (inner: Scope, which: Expr): Step => {
    const where = spec.onto ? readHost(inner, ast) : { to: readPlace(inner, ast) };
    return { do: "move", cards: which, ...where, bottom: spec.at?.text === "bottom", at };
  };
  const isOwn = namesItem(ast) && !findName(scope, { ...ast, is: "name", name: "it" });
  if (!isOwn) return [...search, moving(scope, cards)];
  const each = (card: Expr): Step[] => [moving(bind(scope, "it", card), card)];
  return [...search, program.forEach("it", isList(cards.type) ? cards : single(cards), at, each)];
}

type MoveSpec = Omit<StepSpec<"move">, "to"> & { to?: Text; onto?: Text };

/** Whether it reads an `it` that no `where` or `by` of its own gives. */
function namesItem(ast: Ast): boolean {
  if (ast.is === "name") return ast.name === "it";
  if ("body" in ast && "list" in ast && !ast.item) return namesItem(ast.list);
  return Object.values(ast)
    .flat()
    .some((part) => typeof part === "object" && "is" in part && namesItem(part));
}

function readPlace(scope: Scope, ast: Ast): Expr {
  const to = lower(scope, ast, PLACE);
  if (isList(to.type) && to.type.of.is === "place") {
    const hint =
      to.op === "cells"
        ? `Name one cell, such as ${verbatim(`${ast.source}[1]`)}.`
        : "Name one, or use `deal` to share the cards out.";
    fail(ast.at, "wrong-type", `${quote(ast.source)} is several places, and \`move\` needs one.`, hint);
  }
  if (to.type.is === "card") {
    const hint = `Write \`onto\` to put them on it, or ${verbatim(`${ast.source}.zone`)} for where it lies.`;
    fail(ast.at, "wrong-type", `${quote(ast.source)} is a card, and \`to\` needs a zone or a cell.`, hint);
  }
  return demand(scope.program, to, PLACE, ast);
}

function readHost(scope: Scope, ast: Ast): { to: Expr; onto: Expr } {
  const { program } = scope;
  if (program.rules.host === undefined && scope.body.isSnippet)
    fail(ast.at, "bad-value", "No card lies on another in this game.", "Move it `to` a zone or a cell.");
  const given = lower(scope, ast, CARD);
  if (program.isPlainZone(given.type))
    fail(ast.at, "wrong-type", `${quote(ast.source)} is a zone, and \`onto\` needs a card.`, "Write `to` instead.");
  const onto = demand(program, given, CARD, ast);
  return { to: placeOfCard(onto), onto };
}

export function deal(scope: Scope, spec: StepSpec<"deal">, at: Span): Step[] {
  const { program } = scope;
  const count = spec.deal.text === "all" ? undefined : readOrNone(scope, spec.deal, NUMBER);
  const to = readSome(scope, spec.to, PLACE);
  const ast = parse(scope, spec.from);
  const source = lower(scope, ast, PLACE);
  const from = source.type.is === "place" ? source : demand(program, source, listOf(CARD), ast);
  const bottom = spec.at?.text === "bottom";
  const step = {
    do: "deal",
    ...(count && { count }),
    from,
    to: isList(to.type) ? to : single(to),
    bottom,
    at,
  } as const;
  return giving(scope, step, spec.as, spec.deal.text === "1" && !isList(to.type));
}

export function create(scope: Scope, spec: StepSpec<"create">, at: Span): Step[] {
  const kinds = readSome(scope, spec.create, KIND);
  const places = readSome(scope, spec.in, PLACE);
  const count = spec.count ? readOrNone(scope, spec.count, NUMBER) : number(1);
  const { pieces } = PLAY_LIMITS;
  if (spec.count && Number(constantOf(count)) > pieces)
    failOverLimit(spec.count.at, "There are too many cards and pieces", pieces);
  const owner = spec.owner ? readOrNone(scope, spec.owner, PLAYER) : scope.me.expr;
  const isOne = !spec.count && !isList(kinds.type) && !isList(places.type);
  return giving(scope, { do: "create", kinds, count, places, owner, at }, spec.as, isOne);
}

/** The step, with its cards named by `as`. */
function giving(scope: Scope, step: StepOf<"deal" | "create">, as: Text | undefined, isOne: boolean): Step[] {
  if (!as) return [step];
  const { into, then } = receive(scope, as, isOne ? CARD : listOf(CARD), step.at);
  return [{ ...step, into }, ...then];
}

export function shuffle(scope: Scope, spec: StepSpec<"shuffle">, at: Span): Step {
  return { do: "shuffle", places: readSome(scope, spec.shuffle, PLACE), at };
}

export function remove(scope: Scope, spec: StepSpec<"remove">, at: Span): Step[] {
  const [search, cards] = findCards(scope, spec.remove, spec.from, at);
  return [...search, { do: "remove", cards, at }];
}
