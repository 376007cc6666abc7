import { GameError } from "../../compiler/index.ts";
import { logOf } from "../../present/narrator/log.ts";
import { BUILT_IN_VALUES } from "../../rules/tables.ts";
import { allSteps } from "../../rules/walk.ts";
import { Fault, IllegalMove } from "../../runtime/index.ts";
import type { SessionOptions } from "../options.ts";
import { spellDatum, spellError } from "../spelling.ts";
import type { Timeline } from "../timeline.ts";
import { quoted, TableWriter } from "./arrangement.ts";
import { addScenario, writeScenario } from "./write-scenario.ts";

interface Desk {
  timeline: Timeline;
  /** Who `me` is. */
  seat: number;
  keep: SessionOptions["keepScenario"];
}

interface Command {
  form: string;
  help: string;
  run(desk: Desk, rest: string): string;
}

const COMMANDS = new Map<string, Command>([
  ["show", { form: "show EXPRESSION", help: "its value; the word show may be left out", run: show }],
  ["set", { form: "set NAME = VALUE", help: "change a value; the word set may be left out", run: set }],
  ["do", { form: "do STEP", help: "run a step: do move: top(deck), to: hand", run: edit }],
  ["fetch", { form: "fetch CARD [to ZONE]", help: "bring a card, from wherever it is", run: fetch }],
  ["roll", { form: "roll NUMBER...", help: "fix what the next dice show", run: roll }],
  ["hands", { form: "hands", help: "all that is hidden from anyone", run: hands }],
  ["why", { form: "why MOVE", help: "why a move is not allowed", run: why }],
  ["scenario", { form: "scenario [NAME]", help: "this position, as a test", run: scenario }],
  ["keep", { form: "keep [NAME]", help: "add that test to the game file", run: keep }],
]);

const ASSIGNMENT = /^[^"'=]*[^"'=!<>]=(?!=)/;
const STEP = /^(\{|\w+:\s)/;

/** Runs one line of the playtest console. Whatever goes wrong is the answer, and has changed nothing. */
export function answerLine(desk: Desk, typed: string): string {
  const line = typed.trim();
  const [, word, rest] = /^(\S*)\s*(.*)$/s.exec(line) ?? [];
  if (["", "help", "?"].includes(line)) {
    return Array.from(COMMANDS.values(), ({ form, help }) => `${form.padEnd(22)}${help}`).join("\n");
  }
  try {
    // A game may call a value `roll`, and then `roll + 1` is about that.
    const command = /^[-+*/=<>!]+\s/.test(rest) ? undefined : COMMANDS.get(word);
    if (command && !rest && !/^\w+( \[|$)/.test(command.form)) return `Type it as: ${command.form}`;
    if (command) return command.run(desk, rest);
    return ASSIGNMENT.test(line) || STEP.test(line) ? edit(desk, line) : show(desk, line);
  } catch (error) {
    if (error instanceof Fault) return `${error.message} ${error.hint}`;
    if (!(error instanceof GameError)) return spellError(error, desk.timeline.source);
    const errors = error.diagnostics.filter(({ severity }) => severity === "error");
    return errors.map(({ message, hint }) => [message, hint].join(" ").trim()).join("\n");
  }
}

function show({ timeline, seat }: Desk, expression: string): string {
  const { match, index } = timeline.chapter.withSnippet({ expression });
  return spellDatum(match.evaluate(index, seat));
}

function set(desk: Desk, rest: string): string {
  return edit(desk, ASSIGNMENT.test(rest) ? rest : rest.replace(/\s+(to\s+)?/, " = "));
}

function edit({ timeline, seat }: Desk, step: string): string {
  const { length } = logOf(timeline.match, seat);
  timeline.edit(/^\w+:\s/.test(step) ? `{ ${step} }` : step, seat);
  const news = logOf(timeline.match, seat).slice(length);
  return news.flatMap(({ text }) => text || []).join("\n") || "Done.";
}

function fetch(desk: Desk, rest: string): string {
  const { game, match } = desk.timeline;
  const { kinds, zones } = game.rules;
  const kindOf = (typed: string): string | undefined =>
    kinds.find(({ name }) => name.toLowerCase() === typed.replace(/^["']|["']$/g, "").toLowerCase())?.name;
  const [, typed = rest, zone] = (!kindOf(rest) && /^(.+)\s+to\s+(.+)$/s.exec(rest)) || [];
  const own = zones.filter(({ per, board }) => per === "player" && !board);
  const to = zone ?? (own.find(({ see }) => typeof see !== "string") ?? own[0])?.name;
  if (to === undefined) return "Say where it goes: fetch CARD to ZONE";

  const kind = kindOf(typed) ?? typed.replace(/^["']|["']$/g, "");
  const table = match.arrangement();
  const writer = new TableWriter(game.rules, table);
  const isThere = (place: string): boolean => [to, `${writer.seat(desk.seat)}.${to}`].includes(writer.place(place));
  const places = table.cards.filter((card) => card.kind === kind && !isThere(card.place)).map(({ place }) => place);
  // Rather from the common stock than from another player.
  const from = places.find((place) => !place.includes(":")) ?? places[0];
  const step = from
    ? { move: `last(${writer.place(from)} where it.name == ${quoted(kind)})`, to }
    : { create: quoted(kind), in: to };
  return edit(desk, JSON.stringify(step));
}

function roll({ timeline }: Desk, rest: string): string {
  const sides = allSteps(timeline.game.rules).reduce(
    (most, step) => Math.max(most, step.do === "roll" ? step.sides : 0),
    0,
  );
  if (sides === 0) return "This game rolls no dice.";
  const rolls = rest.split(/[\s,]+/).map(Number);
  if (!rolls.every((face) => Number.isInteger(face) && face >= 1 && face <= sides)) {
    return `Give a number from 1 to ${sides} for each die.`;
  }
  timeline.fixRolls(rolls);
  return `The next ${rolls.length === 1 ? "die" : "dice"} will show ${rolls.join(", ")}, whoever rolls.`;
}

function hands({ timeline: { game, match } }: Desk): string {
  const { zones, values } = game.rules;
  const writer = new TableWriter(game.rules, match.arrangement());
  const piles = [...writer.piles()].filter(([place, cards]) => {
    const isFaceDown = cards.some(({ state }) => state.some(([name, { value }]) => name === "face_up" && value === 0));
    return isFaceDown || zones.find(({ name }) => name === place.split(/[:/]/)[0])?.see !== "all";
  });
  const isSecret = (target: string): boolean =>
    values.some(({ name, see }, index) => {
      const isInUse = index >= BUILT_IN_VALUES.length || name === "team";
      return isInUse && see !== "all" && name === target.split(".").at(-1);
    });
  const lines = [
    ...piles.map(([place, cards]) => `${writer.place(place)}: ${cards.map(({ kind }) => kind).join(", ")}`),
    ...writer.values().flatMap(({ target, value }) => (isSecret(target) ? `${target}: ${value}` : [])),
  ];
  return lines.length > 0 ? ["The top of a pile comes last.", ...lines].join("\n") : "Nothing is hidden.";
}

function why({ timeline, seat }: Desk, move: string): string {
  const outcome = timeline.trial(seat, move.replace(/^not\s+/, ""));
  if (typeof outcome === "string") return `${outcome} is allowed.`;
  if (!(outcome instanceof IllegalMove))
    return `It is allowed, but goes wrong. ${spellError(outcome, timeline.source)}`;
  return outcome.message + (outcome.cause ? ` The rule is \`${outcome.cause}\`.` : "");
}

function scenario({ timeline }: Desk, name: string): string {
  return addScenario("", write(timeline, name)).trim();
}

function keep({ timeline, keep: save }: Desk, name: string): string {
  if (!save) return "There is no game file of yours to add it to. Type scenario to see the test.";
  const written = write(timeline, name);
  return `The test is added to ${save((text) => addScenario(text, written))}.`;
}

function write({ chapter, match }: Timeline, name: string): string {
  return writeScenario(chapter, name || `Turn ${match.view(0).turn} of a playtest`);
}
