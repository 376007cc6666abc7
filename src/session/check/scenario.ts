import { placeOf } from "../../compiler/diagnostics.ts";
import {
  compileTests,
  type Diagnostic,
  type GameSource,
  type Scenario,
  type ScenarioEntry,
  type Settings,
} from "../../compiler/index.ts";
import { parseMove } from "../../model/move.ts";
import { MOST_LISTED_MOVES } from "../../model/table.ts";
import type { Datum, Result } from "../../model/view.ts";
import { describeLine, type Span } from "../../rules/span.ts";
import type { Rules } from "../../rules/tables.ts";
import { Fault, Game, IllegalMove, type Match, ReplayError } from "../../runtime/index.ts";
import { firstMoves, spellDatum } from "../spelling.ts";

export interface ScenarioFailure {
  at: Span;
  message: string;
  /** Lines that say more, such as what was expected and what was found. */
  details: string[];
}

type Entry<Is extends ScenarioEntry["is"]> = ScenarioEntry & { is: Is };
type Mismatch = Omit<ScenarioFailure, "at"> | undefined;

const MOVES_SHOWN = 12;

const RELATIONS: Record<string, string> = {
  "!=": "not ",
  "<": "less than ",
  "<=": "at most ",
  ">": "more than ",
  ">=": "at least ",
  in: "one of ",
  has: "something that has ",
};

/** Runs the file's `tests` one by one. `errors` are those of the tests that do not compile. */
export function testsOf(
  source: GameSource,
  settings: Settings,
): { errors: Diagnostic[]; outcomes: Iterable<{ name: string; failures: Diagnostic[] }> } {
  const { scenarios, diagnostics } = compileTests(source, settings);
  const games = new Map<Rules, Game>();
  function* outcomes(): Iterable<{ name: string; failures: Diagnostic[] }> {
    for (const scenario of scenarios) {
      const game = games.get(scenario.rules) ?? new Game(scenario.rules);
      games.set(scenario.rules, game);
      const failures = runScenario(game, scenario).failures.map(
        ({ at, message, details }): Diagnostic => ({
          ...placeOf(at),
          severity: "error",
          code: "test",
          message,
          hint: details.join("\n"),
        }),
      );
      yield { name: scenario.name, failures };
    }
  }
  return { errors: diagnostics.filter(({ severity }) => severity === "error"), outcomes: outcomes() };
}

/** Runs a scenario on the game of its `rules`. A wrong expectation is noted; a move that fails ends the run. */
export function runScenario(game: Game, scenario: Scenario): { failures: ScenarioFailure[]; match?: Match } {
  const { script, given, seed } = scenario;
  // What a script fixes before its first move or expectation is in place before the first turn.
  const firstLook = script.findIndex(({ is }) => is !== "roll" && is !== "random" && is !== "do");
  const opening = script.slice(0, firstLook < 0 ? undefined : firstLook);
  const failures: ScenarioFailure[] = [];
  let match: Match | undefined;
  let at = opening[0]?.at ?? scenario.at;
  try {
    match = game.start({
      seed,
      arrange: [given ?? [], opening.flatMap((entry) => (entry.is === "do" ? entry.routine : []))].flat(),
      fixed: {
        rolls: opening.flatMap((entry) => (entry.is === "roll" ? entry.rolls : [])),
        randoms: opening.flatMap((entry) => (entry.is === "random" ? entry.names : [])),
      },
    });
    for (const entry of script.slice(opening.length)) {
      at = entry.at;
      const mismatch = perform(match, entry);
      if (mismatch) failures.push({ at, ...mismatch });
      if (mismatch && entry.is === "play") break;
    }
  } catch (error) {
    if (error instanceof Fault) {
      const isThere = error.at.line === at.line && error.at.file === at.file;
      const details = [error.hint, ...(isThere ? [] : [`The test had come to ${describeLine(at, error.at.file)}.`])];
      failures.push({ at: error.at, message: error.message, details });
    } else if (error instanceof ReplayError) failures.push({ at, message: error.message, details: [] });
    else throw error;
  }
  return { failures, match };
}

function perform(match: Match, entry: ScenarioEntry): Mismatch {
  switch (entry.is) {
    case "roll":
      return void match.fix({ rolls: entry.rolls });
    case "random":
      return void match.fix({ randoms: entry.names });
    case "do":
      return void match.edit(entry.routine, match.view(0).active);
    case "play":
      return play(match, entry);
    case "refuse":
      return refusalOf(match.clone(), entry)
        ? undefined
        : differ(`"${entry.move}" is allowed.`, "a refusal", "it is allowed");
    case "moves":
      return compareMoves(match, entry);
    case "expect":
      return expect(match, entry);
    case "result":
      return compareResult(match, entry);
  }
}

function differ(message: string, expected: string, actual: string): Omit<ScenarioFailure, "at"> {
  return { message, details: [`expected: ${expected}`, `actual:   ${actual}`] };
}

function seatOf(match: Match, { by }: { by?: number }): number {
  return by ?? match.waiting()[0] ?? 1;
}

/** Makes the move, or says why not. */
function refusalOf(match: Match, entry: { move: string; by?: number }): string | undefined {
  try {
    if (entry.move === "timeout" && match.decision(0)?.mode === "first") match.timeOut();
    else match.play(seatOf(match, entry), entry.move);
    return undefined;
  } catch (error) {
    if (error instanceof IllegalMove) return error.message + (error.cause ? ` The rule is \`${error.cause}\`.` : "");
    throw error;
  }
}

function play(match: Match, entry: { move: string; by?: number }): Mismatch {
  const refusal = refusalOf(match, entry);
  if (!refusal) return undefined;
  const seat = seatOf(match, entry);
  const moves = firstMoves(match, seat, MOVES_SHOWN + 1);
  const details = moves.length > 0 ? [`${match.names[seat - 1]} may play: ${listed(moves)}`] : [];
  return { message: `The move \`${entry.move}\` is refused. ${refusal}`, details };
}

function compareMoves(match: Match, entry: Entry<"moves">): Mismatch {
  const seat = seatOf(match, entry);
  const expected = entry.moves.map((move) => match.offer(seat, parseMove(move))?.move ?? move);
  const actual = firstMoves(match, seat, expected.length + MOST_LISTED_MOVES);
  const missing = expected.filter((move) => !actual.includes(move));
  const extra = actual.filter((move) => !expected.includes(move));
  if (missing.length + extra.length === 0) return undefined;
  const { message, details } = differ(`${match.names[seat - 1]} has other moves.`, listed(expected), listed(actual));
  if (missing.length > 0) details.push(`missing:  ${listed(missing)}`);
  if (extra.length > 0) details.push(`extra:    ${listed(extra)}`);
  return { message, details };
}

function listed(moves: string[]): string {
  return `${moves.slice(0, MOVES_SHOWN).join(", ") || "no moves"}${moves.length > MOVES_SHOWN ? ", ..." : ""}`;
}

function expect(match: Match, { text, formula, sides, operator }: Entry<"expect">): Mismatch {
  const read = (index: number): Datum => match.evaluate(index, match.view(0).active);
  if (read(formula) === true) return undefined;
  const message = `${text} does not hold.`;
  if (!sides) return differ(message, "true", "false");
  const [left, right] = sides.map((side) => spellDatum(read(side)));
  return differ(message, `${RELATIONS[operator ?? "=="] ?? ""}${right}`, left);
}

function compareResult(match: Match, { outcome, winners, scores }: Entry<"result">): Mismatch {
  const result = match.result();
  const spell = (ending: Result["outcome"] | "none", seats: number[] = []): string => {
    const names = seats.toSorted((a, b) => a - b).map((seat) => match.names[seat - 1]);
    return ending === "none" ? "the game goes on" : `${ending}${names.length > 0 ? ` for ${names.join(", ")}` : ""}`;
  };
  const actual = spell(result?.outcome ?? "none", result?.winners);
  if (actual !== spell(outcome, winners ?? result?.winners))
    return differ("The result is not as expected.", spell(outcome, winners), actual);
  const [wanted, scored] = [scores, result?.scores ?? [result?.score ?? "no score"]].map((all) => all?.join(", "));
  return wanted === undefined || wanted === scored
    ? undefined
    : differ("The score is not as expected.", wanted, `${scored}`);
}
