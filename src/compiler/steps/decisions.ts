import { ASK, type Pick } from "../../rules/action.ts";
import type { Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import type { Span } from "../../rules/span.ts";
import type { AnswerWords, Step, StepOf } from "../../rules/step.ts";
import { elementType, FLAG, listOf, NUMBER, PLAYER } from "../../rules/types.ts";
import { freeLocals } from "../../rules/walk.ts";
import type { Zone } from "../../rules/zone.ts";
import { asPlayers, lower, parse, read, readOrNone, readPlayers } from "../expressions/lower.ts";
import { demand } from "../expressions/mismatch.ts";
import { lowerPick, readOptional } from "../expressions/picks.ts";
import { readMessage } from "../expressions/text.ts";
import { readAnswerWords, type WrittenWords, warnOfUntoldPick } from "../expressions/words.ts";
import { choice, equal, flag, none, op, when } from "../program/build.ts";
import { isZone, lieOf, looking, setLie } from "../program/lies.ts";
import { any, placeOfCard } from "../program/lists.ts";
import type { Program } from "../program/program.ts";
import { readMe, type Scope, type Sealed, withMe } from "../program/scope.ts";
import { ANSWER } from "../program/types.ts";
import { fail, failQuietly, failUnknown } from "../report.ts";
import type { StepSpec } from "../schema/steps.ts";
import { splitText } from "../sheets/rows.ts";
import { closest, quote } from "../spelling.ts";
import { isOn, type Node, oneOrMany, positionOf, readFlag, Text } from "../yaml/nodes.ts";
import { receive } from "./assignments.ts";
import { lowerSteps, verbOf } from "./lower.ts";

/** The action that stands for one `choose` or `ask`. `see` is the file's word on who is told the pick, if it has one. */
export function addChoice(program: Program, pick: Pick, see: string | undefined, at: Span): number {
  const { name } = program.rules.locals[pick.local];
  return program.addAction(name, at, {
    picks: [pick],
    open: see === "all",
    ...(see === "nobody" && { private: true }),
  });
}

function decider(scope: Scope, by: Text | undefined, verb: string, at: Span): Expr {
  if (by && scope.sealed)
    fail(
      by.at,
      "bad-value",
      "In the opening of `together`, each player decides for themselves.",
      "Remove `by`, or put another step before this one.",
    );
  return by ? read(scope, by, PLAYER) : readMe(scope, at, verb);
}

export function choose(scope: Scope, spec: StepSpec<"choose">, at: Span): Step[] {
  const { program } = scope;
  const open = { ...scope, sealed: undefined };
  const pick = program.report.attempt(() => lowerPick(scope, spec.choose, spec));
  const otherwise = spec.else && lowerSteps(open, spec.else);
  const by = decider(scope, spec.by, "choose", at);
  if (!pick) return failQuietly();
  const action = addChoice(program, pick, spec.see?.text, at);
  if (spec.label) program.rules.actions[action].label = spec.label.text.trim();
  if (!spec.see) warnOfUntoldPick(program, pick, spec.log);
  const { into, then } = receive(scope, spec.choose, program.rules.locals[pick.local].type, at);
  const choosing: Step = { do: "choose", action, by, into, ...(otherwise && { else: otherwise }), at };
  return [...(program.rules.free && !scope.sealed ? searching(program, pick, choosing) : [choosing]), ...then];
}

/** At a free table, whoever chooses from a pile that nobody sees into looks through those cards first. */
function searching(program: Program, pick: Pick, choosing: StepOf<"choose">): Step[] {
  const { by, at } = choosing;
  const isSearched = ({ see, layout, board }: Zone): boolean => see === "nobody" && layout !== "row" && !board;
  const isOfCards = elementType(pick.from.type).is === "card" && !freeLocals(pick.from).has(pick.local);
  if (!isOfCards || !program.rules.zones.some(isSearched)) return [choosing];
  const [keepOptions, options] = program.keep("options", pick.from, at);
  const [keepSeat, seat] = program.keep("chooser", by, at);
  const hidden = program.where(options, (card) => isZone(program, placeOfCard(card), isSearched));
  const [keepFound, found] = program.keep("found", hidden, at);
  const lying = (isPrivy: boolean): Expr =>
    program.where(found, (card) => equal(equal(lieOf(program, "privy", card), seat), flag(isPrivy)));
  // Others may take some away meanwhile.
  pick.from = op("without", options.type, options, lying(false));
  const look = when(any(found), looking(program, found, seat, at), at);
  const close = (): Step => setLie(program, "privy", lying(true), none(PLAYER), at);
  const otherwise = choosing.else && { else: [close(), ...choosing.else] };
  return [keepOptions, keepSeat, keepFound, ...look, { ...choosing, by: seat, ...otherwise }, close()];
}

export function ask(scope: Scope, spec: StepSpec<"ask">, at: Span): Step[] {
  const { program } = scope;
  const [yes, no] = ["yes", "no"].map((word) => program.literals.word(word, ANSWER));
  const needs = spec.needs ? readOrNone(scope, spec.needs, FLAG) : flag(true);
  const answers = choice(needs, op("list", listOf(ANSWER), yes, no), op("list", listOf(ANSWER), no));
  const pick = program.pickOne(
    ASK,
    answers,
    spec.needs ? `if ${spec.needs.text} then [yes, no] else [no]` : "[yes, no]",
    [],
  );
  pick.prompt = program.report.attempt(() => readMessage(scope, spec.ask)) ?? [];
  if (spec.needs) pick.always = true;
  if (spec.refusal) pick.refusal = spec.refusal.text.trim();
  Object.assign(
    pick,
    readAnswerWords(program, spec, () => ["yes", "no"], ["answer"]),
  );
  const by = decider(scope, spec.by, "ask", at);
  const local = program.addLocal("answer", ANSWER);
  const agreed = equal(program.readLocal(local), yes);
  const action = addChoice(program, pick, spec.see?.text ?? "all", at);
  const steps: Step[] = [{ do: "choose", action, by, into: { local }, at }];
  const open = { ...scope, sealed: undefined };
  if (spec.then || spec.else)
    (scope.sealed?.later ?? steps).push(...when(agreed, lowerSteps(open, spec.then), at, lowerSteps(open, spec.else)));
  return steps;
}

/** The file's actions among these names, and whether `pass` is one of them. */
function findActions({ program }: Scope, node: Text | Text[]): [number[], boolean] {
  const names = oneOrMany(node).flatMap((name) => (name.text.includes(",") ? splitText(name, /,/) : name));
  if (names.length === 0)
    fail(positionOf(node), "bad-value", "No action is listed here.", "Name some of those under `actions`.");
  const actions = names.flatMap(({ text, at }) => {
    const action = program.actions.get(text);
    program.symbols.refer("action", text, at);
    if (action === undefined && text !== "pass" && !program.report.excused.has(text))
      program.report.attempt(() =>
        program.actions.size > 0 || closest(text, ["pass"])
          ? failUnknown({ text, at }, "There is no action", [...program.actions.keys(), "pass"])
          : fail(at, "unknown-name", `There is no action ${quote(text)}.`, "Say what it does, under `actions`."),
      );
    return action ?? [];
  });
  return [[...new Set(actions)], !program.actions.has("pass") && names.some(({ text }) => text === "pass")];
}

function wordsOfActions({ program }: Scope, spec: WrittenWords, actions: number[]): { words?: AnswerWords[] } {
  return readAnswerWords(program, spec, () => [...actions.map((action) => program.rules.actions[action].name), "pass"]);
}

export function act(scope: Scope, spec: StepSpec<"act">, at: Span): Step {
  const [actions, passes] = findActions(scope, spec.act);
  const by = spec.by ? readActors(scope, spec.by) : readMe(scope, at, "act");
  const isWindow = isList(by.type);
  const binding = isWindow && (spec.most ?? spec.least ?? (isOn(spec.optional) ? undefined : spec.optional));
  if (binding) {
    const message = "Where several players may act, each of them may always pass.";
    fail(binding.at, "bad-value", message, "Remove this, or name one player under `by`.");
  }
  const prompt = spec.prompt && readMessage(scope, spec.prompt);
  const isConditional = spec.optional && readFlag(spec.optional.text) === undefined;
  const optional = isWindow || (passes && !isConditional) ? { optional: true } : readOptional(scope, spec.optional);
  const demanded = readDemand(scope, spec, optional.optional);
  const otherwise = spec.else && { else: lowerSteps(scope, spec.else) };
  const words = wordsOfActions(scope, spec, actions);
  return {
    do: "act",
    actions,
    by,
    repeats: isOn(spec.repeats),
    ...optional,
    ...(prompt && { prompt }),
    ...words,
    ...demanded,
    ...otherwise,
    at,
  };
}

/** One player, or a list of those who may respond. */
function readActors(scope: Scope, node: Node): Expr {
  const ast = parse(scope, node);
  const who = lower(scope, ast, PLAYER);
  return isList(who.type) || who.type.is === "team"
    ? asPlayers(scope, who, ast)
    : demand(scope.program, who, PLAYER, ast);
}

function readDemand(scope: Scope, spec: StepSpec<"act">, mayPass: boolean): Partial<StepOf<"act">> {
  const { most, least, repeats } = spec;
  const node = most ?? least;
  if (!node) return {};
  if (most && least) fail(least.at, "bad-value", "An `act` has `most` or `least`, not both.", "Remove one of them.");
  if (mayPass) {
    const message = `${quote(most ? "most" : "least")} binds a player to move, and here they may pass.`;
    fail(node.at, "bad-value", message, "Remove `pass` or `optional`. For a player who cannot move, add `else`.");
  }
  if (least) return { demands: true, measure: readOrNone(scope, least, NUMBER) };
  if (!isOn(repeats)) fail(node.at, "bad-value", "Moves are counted only in a run of them.", "Add `repeats: true`.");
  return { demands: true };
}

export function race(scope: Scope, spec: StepSpec<"race">, at: Span): Step {
  const [actions] = findActions(scope, spec.race);
  const players = scope.program.playersFrom(scope.me.expr);
  const within = spec.within && readOrNone(scope, spec.within, NUMBER);
  const words = wordsOfActions(scope, spec, actions);
  return { do: "race", actions, players, ...(within && { within }), else: lowerSteps(scope, spec.else), ...words, at };
}

export function together(scope: Scope, spec: StepSpec<"together">, at: Span): Step {
  const { program } = scope;
  const players = readPlayers(scope, spec.together);
  const me = program.addLocal("me", PLAYER);
  const locals = new Map(scope.body.locals);
  const inner = withMe({ ...scope, body: { ...scope.body, locals } }, program.readLocal(me));
  const asks = (node: Node): boolean => verbOf(node) === "choose" || verbOf(node) === "ask";
  const rest = spec.do.findIndex((node) => !asks(node) && !(node instanceof Text && /^let\s/.test(node.text)));
  const length = spec.do.slice(0, rest < 0 ? undefined : rest).findLastIndex(asks) + 1;
  if (length === 0) {
    program.report.warn(
      at,
      "leak",
      "Nothing happens at once here, because these steps do not open with a choice.",
      "Put `choose` or `ask` first, after any `let`; or write `each`.",
    );
  }
  const sealed: Sealed = { firstLocal: me, later: [], borrowed: new Map() };
  const opening = lowerSteps({ ...inner, sealed }, spec.do.slice(0, length));
  for (const [name, hidden] of sealed.borrowed) {
    if (hidden === undefined) locals.delete(name);
    else locals.set(name, hidden);
  }
  const body = [...sealed.later, ...lowerSteps(inner, spec.do.slice(length))];
  return { do: "together", players, me, opening, body, at };
}
