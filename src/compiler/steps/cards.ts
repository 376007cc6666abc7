import type { Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { CARD, FLAG, itemType, KIND, listOf } from "../../rules/types.ts";
import { casesOf, readThis, usable, useCases } from "../expressions/cards.ts";
import { lower, read } from "../expressions/lower.ts";
import { demand } from "../expressions/mismatch.ts";
import { completable, listPicks, lowerOptions, lowerPick } from "../expressions/picks.ts";
import { and, assign, block, exists, flag, none, not, or, when } from "../program/build.ts";
import { callRoutine } from "../program/callables.ts";
import { contains } from "../program/lists.ts";
import type { Row } from "../program/program.ts";
import { bind, readMe, type Scope } from "../program/scope.ts";
import { respellOrList } from "../remedies.ts";
import { fail, failQuietly } from "../report.ts";
import type { StepSpec } from "../schema/steps.ts";
import { splitText } from "../sheets/rows.ts";
import { quote, verbatim } from "../spelling.ts";
import type { AstOf } from "../syntax/ast.ts";
import { type Node, positionOf, Text } from "../yaml/nodes.ts";
import { addChoice } from "./decisions.ts";
import { raise } from "./events.ts";
import { lowerSteps } from "./lower.ts";

/** In a spreadsheet, a cell holds assignments with semicolons or line breaks between them. */
function stepsIn(node: Node | undefined): Node[] {
  if (node instanceof Text) return node.text === "none" ? [] : splitText(node, /[;\n]/);
  return Array.isArray(node) ? node : [];
}

/** `run: card.effect`, for one card or for each of a list. */
export function runCardSteps(scope: Scope, ast: AstOf<"member">, at: Span): Step[] {
  const { program } = scope;
  const { name } = ast;
  const subject = lower(scope, ast.of);
  const declared = program.stepFields.get(name);
  if (!declared) {
    if (program.mayBeLost(name)) failQuietly();
    const hint =
      name === "do"
        ? `Write ${verbatim(`use: ${ast.of.source}`)}.`
        : (respellOrList(ast.nameAt, name, program.stepFields.keys()) ??
          "Give a card a field that is a list of steps.");
    fail(ast.nameAt, "unknown-name", `No card has steps called ${quote(name)}.`, hint);
  }
  program.symbols.refer("field", name, ast.nameAt);
  const isKind = ["kind", "word"].includes(itemType(subject.type).is);
  const run = (card: Expr): Step[] => {
    const call = callRoutine(scope, { name: `card.${name}`, at, args: [["this", card]] }, declared, (inner) => {
      const { on, cases } = casesOf(program, name, ({ spec }) => spec[name]);
      const steps = cases.map(({ value, row }) =>
        callOwn(inner, `${row.name}.${name}`, positionOf(value), (own) => lowerSteps(own, stepsIn(value))),
      );
      return [{ do: "switch", on: on(readThis(inner)), cases: steps, at }];
    });
    return [isKind ? call : { do: "because", card, body: [call], at }];
  };
  const item = isKind ? KIND : CARD;
  if (!isList(subject.type) && subject.type.is !== "place") return run(demand(program, subject, item, ast.of));
  return [program.forEach("card", demand(program, subject, listOf(item), ast.of), at, run)];
}

/** Each card's steps are a routine of their own, with `this` passed on. */
function callOwn(scope: Scope, name: string, at: Span, compile: (scope: Scope) => Step[]): Step[] {
  const call = scope.program.report.attempt(() =>
    callRoutine(scope, { name, at, args: [["this", readThis(scope)]] }, at, compile),
  );
  return call ? [call] : [];
}

export function use(scope: Scope, spec: StepSpec<"use">, at: Span): Step[] {
  const { program } = scope;
  readMe(scope, at, "use");
  const [setCard, card] = program.keep("card", read(scope, spec.use, CARD), at);
  const used = program.internalValue("used", FLAG);
  const allowed = usable(scope, card, at);
  const call = callRoutine(scope, { name: "card.use", at, args: [["this", card]] }, at, (inner) => {
    const { on, cases } = useCases(program);
    const steps = cases.map(({ row }) => {
      const where = row.spec.do || row.spec.pick ? row.at : at;
      return callOwn(inner, `${row.name}.use`, where, (own) => useCard(own, row, used, where));
    });
    return [{ do: "switch", on: on(readThis(inner)), cases: steps, at }];
  });
  const attempt = when(allowed, [call], at, [assign({ value: used }, flag(false), at)]);
  const otherwise = spec.else ? when(not(program.readValue(used)), lowerSteps(scope, spec.else), at) : [];
  return [setCard, ...attempt, ...otherwise];
}

function useCard(outer: Scope, row: Row, used: number, at: Span): Step[] {
  const { program } = outer;
  const isAnswered = program.events.has("use");
  const stillThere: Expr[] = [];
  const picks = listPicks(row.spec.pick);
  const steps: Step[] = [];
  let scope = outer;
  for (const [index, [name, spec]] of picks.entries()) {
    const { if: isAsked = flag(true), ...pick } = lowerPick(scope, name, spec);
    const before = scope;
    const leadsOn = (item: Expr): Expr => completable(bind(before, name.text, item), picks.slice(index + 1), row);
    if (!pick.count && !pick.typed) pick.from = program.where(pick.from, leadsOn);
    const local = program.addLocal(name.text, program.rules.locals[pick.local].type);
    const action = addChoice(program, pick, "all", name.at);
    if (pick.typed) program.rules.actions[action].if = leadsOn(program.readLocal(pick.local));
    const choice: Step = { do: "choose", action, by: scope.me.expr, into: { local }, else: [], at: name.at };
    steps.push(...when(isAsked, [choice], name.at));
    const picked = program.readLocal(local);
    if (isAnswered && !pick.count && !pick.typed)
      stillThere.push(or(not(exists(picked)), contains(lowerOptions(scope, spec.from, name), picked)));
    scope = bind(scope, name.text, picked, name.at);
  }
  if (picks.length > 0) {
    const value = program.internalValue("used card", CARD);
    program.rules.usedCard = value;
    steps.unshift(assign({ value }, readThis(scope), at));
    steps.push(assign({ value }, none(CARD), at));
  }
  const finish = (done: boolean): Step => assign({ value: used }, flag(done), at);
  const fizzle = (): Step[] => [finish(false), { do: "stop", at }];
  return [
    ...steps,
    ...raise(scope, "use", [readThis(scope)], at, fizzle()),
    // An answer may have taken a target away.
    ...when(not(and(...stillThere)), fizzle(), at),
    { do: "because", card: readThis(scope), body: [block(lowerSteps(scope, stepsIn(row.spec.do)), at)], at },
    finish(true),
  ];
}
