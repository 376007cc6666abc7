import { PLAY_LIMITS } from "../../rules/limits.ts";
import { builtInValue } from "../../rules/tables.ts";
import { declarationScope, readAmount } from "../expressions/fixed.ts";
import type { Program } from "../program/program.ts";
import { fail, failOverLimit } from "../report.ts";
import { SettingsError } from "../source.ts";
import { quote } from "../spelling.ts";
import { positionOf, type Text } from "../yaml/nodes.ts";

const COMPASS = [["South"], ["South", "North"], ["South", "West", "East"], ["South", "West", "North", "East"]];

export function declareSeats(program: Program, wanted: number | undefined): void {
  const { rules, spec, report } = program;
  const range = spec.players && report.attempt(() => readRange(spec.players ?? []));
  rules.players = range ?? rules.players;
  const { min, max } = rules.players;
  const count = (spec.players && !range ? undefined : wanted) ?? Math.min(max, Math.max(min, 2));
  if (!Number.isInteger(count) || count < min || count > max) {
    throw new SettingsError(
      `This game is for ${min === max ? min : `${min} to ${max}`} player${max > 1 ? "s" : ""}, not ${count}.`,
      "players",
    );
  }
  rules.hasRoles = Array.isArray(spec.players) && range !== undefined;
  const numbered = Array.from({ length: count }, (_, index) => `P${index + 1}`);
  rules.seats =
    Array.isArray(spec.players) && range ? spec.players.map(({ text }) => text) : [...(COMPASS[count - 1] ?? numbered)];
  if (Array.isArray(spec.players) && !range) for (const { text } of spec.players) report.excused.add(text);
}

function readRange(node: Text | Text[]): { min: number; max: number } {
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
  if (max > PLAY_LIMITS.players) failOverLimit(at, "There are too many players", PLAY_LIMITS.players);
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
    const count = Array.isArray(teams)
      ? teams.length
      : readAmount(declarationScope(program), teams, "The number of teams", 1);
    if (count > PLAY_LIMITS.players) failOverLimit(positionOf(teams), "There are too many teams", PLAY_LIMITS.players);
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
