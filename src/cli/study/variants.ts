import { createBot, UnknownBot } from "../../bots/index.ts";
import { SettingsError } from "../../compiler/index.ts";
import type { Rules } from "../../rules/tables.ts";
import type { Variant } from "../../simulate/index.ts";
import { UsageError } from "../shared/exit.ts";
import { type GameFlags, rangeIn } from "../shared/flags.ts";
import { loadRules } from "../shared/load.ts";
import { loadForStudy, type Studied } from "./load.ts";

export interface VariantFlags extends GameFlags {
  sweep?: string;
  against?: string;
}

export type Loaded = Variant & Studied;

const MOST_SWEPT = 100;

/** Compiles every game that the flags name, so that no mistake shows only after a long run. */
export async function loadVariants(
  file: string,
  flags: VariantFlags,
): Promise<{ base: Loaded; sweep: Loaded[]; against?: Loaded }> {
  const base = await load("Playing", file, flags);
  const alike = { ...flags, seats: base.seats };
  const sweep = flags.sweep === undefined ? [] : await loadSweep(flags.sweep, file, alike, base.game.rules);
  if (flags.against === undefined) return { base, sweep };
  const against = await load(flags.against, flags.against, alike).catch((error) => {
    if (!(error instanceof SettingsError || error instanceof UnknownBot)) throw error;
    throw new UsageError(
      `${flags.against} cannot be played like ${file}. ${error.message}`,
      "Both files get the same --players, --set and --seats, so give ones that fit both.",
    );
  });
  return { base, sweep, against };
}

async function load(label: string, file: string, flags: GameFlags): Promise<Loaded> {
  const loaded = await loadForStudy(file, flags);
  const { game } = loaded;
  const seats = flags.seats ?? game.rules.seats.map(() => "random");
  if (seats.includes("human")) {
    throw new UsageError("Only bots play in a simulation.", "Seat `random` instead, or play yourself with `tt play`.");
  }
  for (const seat of seats) createBot(game, seat);
  return { ...loaded, label, seats };
}

async function loadSweep(
  text: string,
  file: string,
  flags: GameFlags & { seats: string[] },
  rules: Rules,
): Promise<Loaded[]> {
  const [name, values] = readSweep(text, rules);
  const isPlayers = name === "players" && !rules.options.some((option) => option.name === name);
  if (isPlayers && new Set(flags.seats).size > 1)
    throw new UsageError("--sweep players needs the same bot in every seat.", "Leave out --seats, or name one bot.");
  const variants = [];
  for (const value of values) {
    const changed = isPlayers ? await seated(value, file, flags) : { set: { ...flags.set, [name]: value } };
    variants.push(await load(`${name}=${value}`, file, { ...flags, ...changed }));
  }
  return variants;
}

async function seated(
  count: string,
  file: string,
  { set, seats }: GameFlags & { seats: string[] },
): Promise<GameFlags> {
  if (!/^\d+$/.test(count)) throw new UsageError(`${count} is no number of players.`, "Write --sweep players=2..4.");
  const { rules } = await loadRules(file, { set, players: Number(count) });
  return { players: rules.seats.length, seats: rules.seats.map(() => seats[0]) };
}

/** `name=1..5`, `name=a,b,c`, a mix of both, or a name alone where it has only a few values. */
function readSweep(text: string, rules: Rules): [name: string, values: string[]] {
  const [, name, list = allValues(name, rules)] = /^\s*([^=]*?)\s*(?:=(.*))?$/s.exec(text) as string[];
  const values = list.split(",").flatMap((part) => {
    const ends = rangeIn(part);
    if (!ends) return [part.trim()];
    const [from, to] = ends;
    const length = Math.min(Math.abs(to - from) + 1, MOST_SWEPT + 1);
    return Array.from({ length }, (_, step) => `${from + step * Math.sign(to - from)}`);
  });
  const example = (rules.options.find((option) => option.name === name) ?? rules.options[0])?.name ?? "players";
  const hint = `Write --sweep ${example}=3..8, or --sweep ${example}=3,5,8.`;
  if (!name || values.includes("")) throw new UsageError("--sweep needs an option's name and its values.", hint);
  if (values.length > MOST_SWEPT) throw new UsageError(`--sweep tries at most ${MOST_SWEPT} values.`, hint);
  return [name, [...new Set(values)]];
}

function allValues(name: string, { options, players }: Rules): string {
  const option = options.find((each) => each.name === name);
  if (!option) return name === "players" ? `${players.min}..${players.max}` : "";
  return typeof option.value === "boolean" ? "false,true" : (option.choices?.join() ?? "");
}
