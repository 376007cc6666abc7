import type { Expr } from "../../rules/expression.ts";
import type { Option, Setting } from "../../rules/tables.ts";
import { FILE_LIMITS } from "../limits.ts";
import { flag, number } from "../program/build.ts";
import type { Program } from "../program/program.ts";
import { respellOrList, rewrite } from "../remedies.ts";
import { fail, failOverLimit } from "../report.ts";
import type { GameSpec } from "../schema/game.ts";
import { SettingsError } from "../source.ts";
import { alternatives, isName, quote, suggest } from "../spelling.ts";
import { entries, readFlag, readInteger, Text } from "../yaml/nodes.ts";

export function declareOptions(program: Program, set: Record<string, Setting>): void {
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
        program.spellings.word(spelling, program.spellings.declare(program.domains.add(name, choices.map(String))));
      const constant =
        typeof value === "string" ? word(value) : typeof value === "number" ? number(value) : flag(value);
      program.declare(name, { is: "option", constant, at: key.at });
      program.rules.options.push(option);
    });
  }
}

function readOption(key: Text, spec: NonNullable<GameSpec["options"]>[string]): Option {
  const {
    choices,
    start = choices?.[0],
    text,
    min,
    max,
  } = spec instanceof Text ? ({ start: spec } as Exclude<typeof spec, Text>) : spec;
  if (!start)
    fail(key.at, "missing-key", `The option ${quote(key.text)} has no default.`, "Give it a `start`, or `choices`.");
  const all = [start, ...(choices ?? [])];
  const reader = [readInteger, readFlag].find((read) => all.every((node) => read(node.text) !== undefined));
  const typed = (node: Text): Setting => reader?.(node.text) ?? node.text;
  const huge = all.find((node) => reader === readInteger && Math.abs(Number(node.text)) > FILE_LIMITS.number);
  if (huge) failOverLimit(huge.at, "This number is too large", FILE_LIMITS.number);
  if (!reader && !choices) {
    if (/^[+-]?\d*[.,/]\d+$/.test(start.text)) {
      const hint = "Count in a smaller unit, such as halves or tenths, here and in all that it is compared with.";
      fail(start.at, "bad-value", `${quote(start.text)} is not a whole number, and tt has no others.`, hint);
    }
    fail(
      start.at,
      "bad-value",
      `${quote(start.text)} is neither a whole number nor a flag.`,
      spec instanceof Text && isName(start.text)
        ? rewrite(
            start.at,
            `{ choices: [${start.text}] }`,
            (text) => `An option that is a word lists all that it may be: ${quote(text)}.`,
          )
        : "Write a whole number, `true` or `false`, or list its words under `choices`.",
    );
  }
  if (choices && !choices.map(typed).includes(typed(start))) {
    fail(
      start.at,
      "bad-value",
      `${quote(start.text)} is not one of the choices.`,
      respellOrList(
        start.at,
        start.text,
        choices.map((node) => node.text),
      ),
    );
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

function readBound({ text, at }: Text, start: Setting): number {
  if (typeof start !== "number") fail(at, "bad-value", "Only a number has a `min` or a `max`.", "Remove it.");
  return readInteger(text) ?? fail(at, "bad-value", `${quote(text)} is not a whole number.`, "Write digits only.");
}

function readSetting(option: Option, given: Setting): Setting {
  const { name, value } = option;
  const text = String(given).trim();
  const setting = typeof value === "number" ? readInteger(text) : typeof value === "boolean" ? readFlag(text) : text;
  if (setting !== undefined && fits(option, setting)) return setting;
  throw new SettingsError(`The option ${quote(name)} must be ${allowed(option)}, not ${quote(text)}.`, "set");
}

function fits({ choices, min = -FILE_LIMITS.number, max = FILE_LIMITS.number }: Option, setting: Setting): boolean {
  return choices ? choices.includes(setting) : Number(setting) >= min && Number(setting) <= max;
}

function allowed({ value, choices, min, max }: Option): string {
  if (choices) return alternatives(choices.map(String));
  if (typeof value === "boolean") return "true or false";
  return `a whole number${min === undefined ? "" : ` from ${min}`}${max === undefined ? "" : ` up to ${max}`}`;
}
