import type { Expr } from "../../rules/expression.ts";
import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import type { Rules } from "../../rules/tables.ts";
import { CARD, KIND, listOf, PLACE, PLAYER } from "../../rules/types.ts";
import { lowerAs, read } from "../expressions/lower.ts";
import { assign, equal, exists, none, number, op, when } from "../program/build.ts";
import { cardsIn, first, kindOf, last, pieces, single } from "../program/lists.ts";
import type { Program } from "../program/program.ts";
import type { Scope } from "../program/scope.ts";
import { respell } from "../remedies.ts";
import { fail, failUnknown } from "../report.ts";
import type { EntrySpec, ScenarioSpec } from "../schema/scenario.ts";
import { type Settings, SettingsError } from "../source.ts";
import { alternatives, isSlipFor, quote } from "../spelling.ts";
import { lowerSteps } from "../steps/lower.ts";
import { entries, keyOf, oneOrMany, positionOf, readInteger, type Text } from "../yaml/nodes.ts";
import { exportCondition, exportSteps } from "./snippets.ts";

/** One of a file's `tests`. Routines and formulas are indexes into its `rules`, and take `me`. Seats count from 1. */
export interface Scenario {
  name: string;
  at: Span;
  /** Compiled for its `players` and `set`. Scenarios with the same settings share them. */
  rules: Rules;
  seed?: number;
  /** A routine to run when the first turn or decision is about to begin. */
  given?: number;
  script: ScenarioEntry[];
}

/** A list under `play` or `expect` becomes one entry for each item, and `draw` becomes a `do`. */
export type ScenarioEntry = { at: Span } & (
  | { is: "roll"; rolls: number[] }
  | { is: "random"; names: string[] }
  | { is: "do"; routine: number }
  /** The move `timeout` ends a race. */
  | { is: "play" | "refuse"; move: string; by?: number }
  | { is: "moves"; moves: string[]; by?: number }
  /** `formula` gives a flag. `sides` give the left and right of a comparison, to show what was found. */
  | { is: "expect"; text: string; formula: number; sides?: [number, number]; operator?: string }
  | { is: "result"; outcome: "win" | "tie" | "defeat" | "unfinished" | "none"; winners?: number[]; scores?: number[] }
);

/** Calls `compile` with the test's settings. If they do not fit the game, that is the test's fault. */
export function withSettings<T>(spec: ScenarioSpec, compile: (settings: Settings) => T): T {
  const set = Object.fromEntries(entries(spec.set).map(([key, { text }]) => [key.text, text]));
  try {
    return compile({ players: spec.players && wholeNumber(spec.players), set });
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    return fail(
      positionOf((error.setting && spec[error.setting]) ?? spec),
      "bad-value",
      error.message,
      "Change this test's settings.",
    );
  }
}

export function compileScenario(program: Program, spec: ScenarioSpec): Scenario {
  const { report, rules } = program;
  const { given, seed } = spec;
  return {
    name: spec.name.text,
    at: spec.name.at,
    rules,
    seed: seed && report.attempt(() => wholeNumber(seed)),
    given: given && report.attempt(() => exportSteps(program, positionOf(given), (scope) => lowerSteps(scope, given))),
    script: spec.script.flatMap((entry) => report.attempt(() => compileEntry(program, entry)) ?? []),
  };
}

/** Each verb, with the other keys that it may have. */
const VERBS: Record<string, string[]> = {
  roll: [],
  random: [],
  draw: ["from"],
  do: [],
  play: ["by"],
  refuse: ["by"],
  moves: ["by"],
  expect: [],
  result: ["winners", "score"],
};

function compileEntry(program: Program, spec: EntrySpec): ScenarioEntry[] {
  const at = positionOf(spec);
  checkKeys(spec);
  const by = spec.by && readSeat(program, spec.by);
  const texts = (node: Text | Text[]): string[] => oneOrMany(node).map(({ text }) => text);
  const doing = (compile: (scope: Scope) => Step[]): ScenarioEntry[] => [
    { is: "do", routine: exportSteps(program, at, compile), at },
  ];
  const { draw, from, do: steps } = spec;
  if (spec.roll) return [{ is: "roll", rolls: oneOrMany(spec.roll).map(wholeNumber), at }];
  if (spec.random) return [{ is: "random", names: texts(spec.random), at }];
  if (draw && from) return doing((scope) => stack(scope, oneOrMany(draw), from));
  if (steps) return doing((scope) => lowerSteps(scope, steps));
  if (spec.play) return oneOrMany(spec.play).map((move) => ({ is: "play", move: move.text, by, at: move.at }));
  if (spec.refuse) return [{ is: "refuse", move: wellSpelt(program, spec.refuse), by, at }];
  if (spec.moves) return [{ is: "moves", moves: texts(spec.moves), by, at }];
  if (spec.expect) {
    return oneOrMany(spec.expect).flatMap(
      (node) =>
        program.report.attempt(
          (): ScenarioEntry => ({ is: "expect", text: node.text, ...exportCondition(program, node), at: node.at }),
        ) ?? [],
    );
  }
  if (!spec.result) return fail(at, "missing-key", "`draw` needs `from`.", "Name the zone that the cards are put on.");
  if (spec.winners && spec.result.text === "none")
    fail(
      positionOf(spec.winners),
      "bad-value",
      "A game that goes on has no winners.",
      "Remove them, or write `result: win`.",
    );
  const winners =
    spec.winners &&
    oneOrMany(spec.winners)
      .filter(({ text }) => text !== "nobody")
      .map((seat) => readSeat(program, seat));
  const scores = spec.score && oneOrMany(spec.score).map((score) => readInteger(score.text) ?? wholeNumber(score));
  return [{ is: "result", outcome: spec.result.text as "win", winners, scores, at }];
}

function checkKeys(spec: EntrySpec): void {
  const keys = Object.keys(spec);
  const verb = keys.find((key) => key in VERBS);
  if (!verb)
    fail(
      positionOf(spec),
      "missing-key",
      "This line of the script does nothing.",
      `Start it with ${alternatives(Object.keys(VERBS))}.`,
    );
  const stray = keys.find((key) => key !== verb && !VERBS[verb].includes(key));
  if (stray) {
    fail(
      keyOf(spec, stray).at,
      "wrong-shape",
      `${quote(stray)} does not go with ${quote(verb)}.`,
      stray in VERBS ? `Give it a dash of its own: - ${stray}: ...` : "Remove it.",
    );
  }
}

/** A misspelt move would always be refused, and the test could never fail. */
function wellSpelt({ rules, literals }: Program, move: Text): string {
  const names = [...rules.actions.map(({ name }) => name), ...rules.seats, ...literals.all()];
  const known = new Set(names.flatMap((name) => name.split(" ")));
  for (const { 0: word, index } of move.text.matchAll(/[\p{L}_]+/gu)) {
    const meant = known.has(word) ? undefined : [...known].find((other) => isSlipFor(word, other, 5));
    if (!meant || meant.toLowerCase() === word.toLowerCase()) continue;
    const at = move.locate(index, index + word.length);
    fail(at, "unknown-name", `Nothing is called ${quote(word)}, so this is always refused.`, respell(at, meant));
  }
  return move.text;
}

function wholeNumber({ text, at }: Text): number {
  const value = readInteger(text);
  return value !== undefined && value >= 0 && Number.isSafeInteger(value)
    ? value
    : fail(at, "bad-value", `${quote(text)} is not a whole number.`, "Write digits only.");
}

function readSeat({ rules: { seats } }: Program, node: Text): number {
  const seat = seats.indexOf(node.text) + 1 || (readInteger(node.text) ?? 0);
  return seat >= 1 && seat <= seats.length ? seat : failUnknown(node, "There is no seat", seats);
}

/** Puts cards of these names on a zone, the first on top: from that zone if it has one, else from anywhere, else new. */
function stack(scope: Scope, names: Text[], zone: Text): Step[] {
  const { program } = scope;
  const at = zone.at;
  const [setPlace, place] = program.keep("zone", read(scope, zone, PLACE), at);
  const local = program.addLocal("taken", listOf(CARD));
  const taken = program.readLocal(local);
  const steps = names.toReversed().flatMap((name): Step[] => {
    const kind = lowerAs(scope, { is: "quoted", name: name.text, at: name.at, source: name.text }, KIND);
    const free = (cards: Expr): Expr =>
      program.where(op("without", taken.type, cards, taken), (card) => equal(kindOf(card), kind));
    const [setCard, card] = program.keep(
      "card",
      first(op("else", taken.type, free(cardsIn(place)), free(pieces()))),
      at,
    );
    const moved: Step = { do: "move", cards: card, to: place, bottom: false, at };
    const made: Step = { do: "create", kinds: kind, count: number(1), places: place, owner: none(PLAYER), at };
    const noted = assign({ local }, single(last(cardsIn(place))), at, "+=");
    return [setCard, ...when(exists(card), [moved], at, [made]), noted];
  });
  return [setPlace, assign({ local }, none(taken.type), at), ...steps];
}
