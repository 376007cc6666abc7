import { Document, isMap, isScalar, isSeq, parseDocument, visit } from "yaml";
import { compileTests } from "../../compiler/index.ts";
import { Game, type Match } from "../../runtime/index.ts";
import { type Chapter, settled } from "../chapter.ts";
import { runScenario } from "../check/scenario.ts";
import { lastRestart } from "../reload.ts";
import type { SavedStep } from "../save.ts";
import { firstMoves } from "../spelling.ts";
import { type StepData, type TableContents, TableWriter } from "./arrangement.ts";

type Line = Record<string, unknown>;

interface Draft {
  given?: StepData[];
  script: Line[];
}

const MOVES_EXPECTED = 20;

/**
 * The position as one item of `tests`, in YAML. Each draft is run, and the first that arrives at this very position is
 * taken: from the start of the turn, or else from the start of the game. Failing both, it has only the table.
 */
export function writeScenario(chapter: Chapter, name: string): string {
  const { rules } = chapter.game;
  const match = settled(chapter.match.clone());
  const arranging = (table: TableContents): StepData[] => new TableWriter(rules, table).steps();
  const { position, steps } = lastRestart(chapter);
  const drafts: (() => Draft)[] = [
    ...(position ? [() => ({ given: arranging(position), script: scriptOf(chapter, steps) })] : []),
    ...(chapter.position ? [] : [() => ({ script: scriptOf(chapter, chapter.steps) })]),
  ];
  const write = ({ given, script }: Draft, checks: Line[]): string => {
    const { players, set = {} } = chapter.terms.settings;
    const settings = { players, ...(Object.keys(set).length > 0 && { set }) };
    return toYaml([{ name, ...settings, given, script: [...script, ...checks] }]);
  };
  const values = expectedValues(new TableWriter(rules, match.arrangement()));
  for (const draft of drafts) {
    const scenario = write(draft(), [...values, ...expectedMoves(match)]);
    const arrival = tryOut(chapter, scenario);
    if (arrival && summary(arrival) === summary(match)) return scenario;
  }
  const tableOnly = write({ script: [GOES_ON, { do: arranging(match.arrangement()) }] }, values);
  if (!tryOut(chapter, tableOnly)) throw new Error("This position cannot be written as a test.");
  return `# The cards and values are as in play, but the rules are at the game's first decision.\n${tableOnly}`;
}

/** Expects that the game is not over. A `do` that follows it runs in play, and not as part of the set-up. */
const GOES_ON: Line = { result: "none" };

/** `steps` are the chapter's last ones. A script cannot fix a shuffle, so after one it lays out the table anew. */
function scriptOf(chapter: Chapter, steps: readonly SavedStep[]): Line[] {
  const { rules } = chapter.game;
  const before = chapter.steps.length - steps.length;
  const script: Line[] = [];
  for (const [index, step] of steps.entries()) {
    const chance = "edit" in step ? [] : (step.chance ?? []);
    const roll = chance.flatMap((outcome) => ("roll" in outcome ? outcome.roll : []));
    const random = chance.flatMap((outcome) => ("random" in outcome ? outcome.random : []));
    if (roll.length > 0) script.push({ roll });
    if (random.length > 0) script.push({ random });
    if (index > 0 && !("edit" in step)) {
      script.push(step.seat ? { play: step.move, by: rules.seats[step.seat - 1] } : { play: "timeout" });
    }
    if ("edit" in step || chance.some((outcome) => "shuffle" in outcome)) {
      if (script.every((line) => "roll" in line || "random" in line)) script.push(GOES_ON);
      const table = settled(chapter.matchAfter(before + index + 1)).arrangement();
      script.push({ do: new TableWriter(rules, table).steps() });
    }
  }
  return script;
}

function expectedValues(writer: TableWriter): Line[] {
  const plain = writer.values().filter(({ isOwn, is }) => isOwn && (is === "number" || is === "flag"));
  return plain.length > 0 ? [{ expect: plain.map(({ target, value }) => `${target} == ${value}`) }] : [];
}

function expectedMoves(match: Match): Line[] {
  const result = match.result();
  if (result) return [{ result: result.outcome, ...(result.winners.length > 0 && { winners: result.winners }) }];
  const [seat] = match.waiting();
  const moves = firstMoves(match, seat, MOVES_EXPECTED + 1);
  return [moves.length > MOVES_EXPECTED ? GOES_ON : { moves }];
}

function summary(match: Match): string {
  const { cards, values } = match.arrangement();
  const seen = cards.map(({ kind, place, state }) => [kind, place, state]);
  const moves = match.waiting().map((seat) => [seat, firstMoves(match, seat, MOVES_EXPECTED)]);
  return JSON.stringify([seen, values.filter(([key]) => !key.startsWith("(")), moves]);
}

/** The match at the scenario's end, if it passes. */
function tryOut({ source }: Chapter, scenario: string): Match | undefined {
  const text = addScenario(withoutTests(source.text), scenario);
  const [compiled] = compileTests({ ...source, text }).scenarios;
  const outcome = compiled && runScenario(new Game(compiled.rules), compiled);
  return outcome?.failures.length === 0 ? outcome.match : undefined;
}

function toYaml(data: unknown): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      const isList = isScalar(key) && !["given", "do", "expect", "script"].includes(String(key.value));
      if (isList && isSeq(value)) value.flow = true;
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** Where the `tests` section lies in a game's text, and where its items begin if they are written with dashes. */
function findTests(text: string): { start: number; end: number; firstItem?: number } | undefined {
  const { contents } = parseDocument(text);
  const pair = isMap(contents) ? contents.items.find(({ key }) => isScalar(key) && key.value === "tests") : undefined;
  if (!pair?.value) return undefined;
  const [start, end] = [pair.key.range[0], pair.value.range[1]];
  return { start, end, ...(isSeq(pair.value) && !pair.value.flow && { firstItem: pair.value.range[0] }) };
}

function withoutTests(text: string): string {
  const { start = 0, end = 0 } = findTests(text) ?? {};
  return text.slice(0, start) + text.slice(end);
}

/** The game's text with one more item under `tests`, and nothing else changed. */
export function addScenario(text: string, scenario: string): string {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const indented = (spaces: number): string =>
    scenario.replace(/^(?=.)/gm, " ".repeat(spaces)).replaceAll("\n", newline);
  const ended = (part: string): string => (part.endsWith("\n") ? part : part + newline);
  const tests = findTests(text);
  if (!tests) return `${ended(text)}${newline}tests:${newline}${indented(2)}`;
  const { firstItem, end } = tests;
  if (firstItem === undefined) throw new Error("Write `tests` as a list with dashes, or remove it, and try again.");
  const spaces = firstItem - text.lastIndexOf("\n", firstItem) - 1;
  return ended(text.slice(0, end)) + indented(spaces) + text.slice(end);
}
