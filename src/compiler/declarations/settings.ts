import type { Expr } from "../../rules/expression.ts";
import { PLAY_LIMITS } from "../../rules/limits.ts";
import { builtInValue, type Option, type OptionValue } from "../../rules/tables.ts";
import { readSize } from "../expressions/fixed.ts";
import { FILE_LIMITS } from "../limits.ts";
import { flag, number } from "../program/build.ts";
import type { Program } from "../program/program.ts";
import { respellOrList, rewrite } from "../remedies.ts";
import { checkLimit, fail, failOverLimit } from "../report.ts";
import type { GameSpec } from "../schema/game.ts";
import { SettingsError } from "../source.ts";
import { alternatives, isName, quote, suggest, verbatim } from "../spelling.ts";
import { entries, positionOf, readFlag, readInteger, Text } from "../yaml/nodes.ts";

const COMPASS = [["South"], ["South", "North"], ["South", "West", "East"], ["South", "West", "North", "East"]];

export function declareSeats(program: Program, wanted: number | undefined): void {
  const { rules, spec, report } = program;
  const range = spec.players && report.attempt(() => readPlayerCount(spec.players ?? []));
  rules.players = range ?? rules.players;
  const { min, max } = rules.players;
  const count = (spec.players && !range ? undefined : wanted) ?? Math.min(max, Math.max(min, 2));
  if (!Number.isInteger(count) || count < min || count > max) {
    const allowed = `${min === max ? min : `${min} to ${max}`} player${max > 1 ? "s" : ""}`;
    throw new SettingsError(`This game is for ${allowed}, not ${count}.`, "players");
  }
  const roles = Array.isArray(spec.players) ? spec.players.map(({ text }) => text) : undefined;
  const numbered = Array.from({ length: count }, (_, index) => `P${index + 1}`);
  rules.hasRoles = Boolean(range && roles);
  rules.seats = (range && roles) ?? [...(COMPASS[count - 1] ?? numbered)];
  if (!range) for (const role of roles ?? []) report.excused.add(role);
}

function readPlayerCount(node: Text | Text[]): { min: number; max: number } {
  const at = positionOf(node);
  const [, least, most = least] = Array.isArray(node)
    ? [0, checkNames(node).length]
    : (/^(\d+)(?: *(?:-|–|\.\.|to) *(\d+))?$/.exec(node.text) ?? []);
  const [min, max] = [Number(least), Number(most)];
  if (!(min >= 1 && min <= max))
    fail(
      at,
      "bad-value",
      "This is no number of players.",
      "Write a number (`2`), a range (`2-4`) or a list of roles (`[hunter, prey]`).",
    );
  checkLimit(at, "There are too many players", max, PLAY_LIMITS.players);
  return { min, max };
}

function checkNames(names: Text[]): string[] {
  const seen = new Set<string>();
  for (const { text, at } of names) {
    if (seen.has(text)) fail(at, "duplicate", `${quote(text)} is listed twice.`, "Give each a name of its own.");
    seen.add(text);
  }
  return [...seen];
}

export function declareTeams(program: Program): void {
  const { teams } = program.spec;
  if (!teams) return;
  program.declaring("teams", () => {
    const count = Array.isArray(teams) ? teams.length : readSize(program, teams, "The number of teams");
    checkLimit(positionOf(teams), "There are too many teams", count, PLAY_LIMITS.players);
    program.rules.teams = Array.isArray(teams)
      ? checkNames(teams)
      : Array.from({ length: count }, (_, index) => `Team ${index + 1}`);
    // Partners sit alternately.
    program.rules.values[builtInValue("team")].starts = program.rules.seats.map((_, seat) =>
      count > 0 ? (seat % count) + 1 : null,
    );
  });
}

/** `per` as it is written, if there can be such holders. */
export function readPer(program: Program, node: Text | undefined): "game" | "player" | "team" {
  if (node?.text !== "team" || program.rules.teams.length > 0)
    return (node?.text ?? "game") as "game" | "player" | "team";
  if (!program.report.excused.has("teams"))
    program.report.error(node.at, "bad-value", "This game has no teams.", "Add `teams: 2` at the top of the file.");
  return "player";
}

export function declareOptions(program: Program, set: Record<string, OptionValue>): void {
  const declared = entries(program.spec.options);
  const names = declared.map(([key]) => key.text);
  const unknown = Object.keys(set).find((name) => !names.includes(name) && !program.report.excused.has(name));
  if (unknown !== undefined) {
    throw new SettingsError(
      `This game has no option ${quote(unknown)}. ${suggest(unknown, names) ?? "It has none at all."}`,
      "set",
    );
  }
  for (const [key, spec] of declared) {
    program.declaring(key.text, () => {
      const option = readOption(key, spec);
      if (Object.hasOwn(set, key.text)) option.value = readSetting(option, set[key.text]);
      const { name, value, choices = [value] } = option;
      const word = (spelling: string): Expr =>
        program.literals.word(spelling, program.literals.declare(program.domains.add(name, choices.map(String))));
      const constant =
        typeof value === "string" ? word(value) : typeof value === "number" ? number(value) : flag(value);
      program.declare(name, { is: "option", constant, at: key.at });
      program.rules.options.push(option);
    });
  }
}

function readOption(key: Text, spec: NonNullable<GameSpec["options"]>[string]): Option {
  const keys = spec instanceof Text ? ({ start: spec } as Exclude<typeof spec, Text>) : spec;
  const { choices, start = choices?.[0], text, min, max } = keys;
  if (!start)
    fail(key.at, "missing-key", `The option ${quote(key.text)} has no default.`, "Give it a `start`, or `choices`.");
  const all = [start, ...(choices ?? [])];
  const reader = [readInteger, readFlag].find((read) => all.every((node) => read(node.text) !== undefined));
  const typed = (node: Text): OptionValue => reader?.(node.text) ?? node.text;
  const huge = all.find((node) => reader === readInteger && Math.abs(Number(node.text)) > FILE_LIMITS.number);
  if (huge) failOverLimit(huge.at, "This number is too large", FILE_LIMITS.number);
  if (!reader && !choices) {
    if (/^[+-]?\d*[.,/]\d+$/.test(start.text)) {
      const hint = "Count in a smaller unit, such as halves or tenths, here and in all that it is compared with.";
      fail(start.at, "bad-value", `${quote(start.text)} is not a whole number, and tt has no others.`, hint);
    }
    const say = (form: string): string => `An option that is a word lists all that it may be: ${verbatim(form)}.`;
    const hint =
      spec instanceof Text && isName(start.text)
        ? rewrite(start.at, `{ choices: [${start.text}] }`, say)
        : "Write a whole number, `true` or `false`, or list its words under `choices`.";
    fail(start.at, "bad-value", `${quote(start.text)} is neither a whole number nor a flag.`, hint);
  }
  if (choices && !choices.map(typed).includes(typed(start))) {
    const words = choices.map((node) => node.text);
    const hint = respellOrList(start.at, start.text, words);
    fail(start.at, "bad-value", `${quote(start.text)} is not one of the choices.`, hint);
  }
  const option: Option = {
    name: key.text,
    value: typed(start),
    ...(choices && { choices: choices.map(typed) }),
    ...(min && { min: readBound(min, typed(start)) }),
    ...(max && { max: readBound(max, typed(start)) }),
    ...(text && { text: text.text }),
  };
  if (!fits(option, option.value))
    fail(start.at, "bad-value", `${quote(start.text)} is not ${allowed(option)}.`, "Change it, or `min` or `max`.");
  return option;
}

function readBound({ text, at }: Text, start: OptionValue): number {
  if (typeof start !== "number") fail(at, "bad-value", "Only a number has a `min` or a `max`.", "Remove it.");
  return readInteger(text) ?? fail(at, "bad-value", `${quote(text)} is not a whole number.`, "Write digits only.");
}

function readSetting(option: Option, given: OptionValue): OptionValue {
  const { name, value } = option;
  const text = String(given).trim();
  const setting = typeof value === "number" ? readInteger(text) : typeof value === "boolean" ? readFlag(text) : text;
  if (setting !== undefined && fits(option, setting)) return setting;
  throw new SettingsError(`The option ${quote(name)} must be ${allowed(option)}, not ${quote(text)}.`, "set");
}

function fits({ choices, min = -FILE_LIMITS.number, max = FILE_LIMITS.number }: Option, setting: OptionValue): boolean {
  return choices ? choices.includes(setting) : Number(setting) >= min && Number(setting) <= max;
}

function allowed({ value, choices, min, max }: Option): string {
  if (choices) return alternatives(choices.map(String));
  if (typeof value === "boolean") return "true or false";
  return `a whole number${min === undefined ? "" : ` from ${min}`}${max === undefined ? "" : ` up to ${max}`}`;
}
