import type { Expr } from "../../rules/expression.ts";
import { describeLine } from "../../rules/span.ts";
import { listOf, PLAYER, TEAM } from "../../rules/types.ts";
import type { See, Zone } from "../../rules/zone.ts";
import { declarationScope } from "../expressions/fixed.ts";
import { lowerPlayers, parse } from "../expressions/lower.ts";
import { findName } from "../expressions/names.ts";
import { none } from "../program/build.ts";
import { allSeats, single } from "../program/lists.ts";
import type { Program } from "../program/program.ts";
import { bind, withMe } from "../program/scope.ts";
import { respellOrList } from "../remedies.ts";
import { fail } from "../report.ts";
import { quote } from "../spelling.ts";
import { entries, isMapping, type Mapping, type Node, positionOf, readFlag, sourceOf, Text } from "../yaml/nodes.ts";
import type { Audiences } from "./values.ts";
import type { ZoneSource } from "./zones.ts";

export function declareSight(program: Program, zones: ZoneSource[], values: Audiences): void {
  const { rules, report } = program;
  for (const { zone: index, spec } of zones) {
    const zone = rules.zones[index];
    const isTop = spec.see instanceof Text && spec.see.text === "top";
    zone.see = isTop ? "top" : readSee(program, spec.see, zone.per);
    zone.backs = readSee(program, spec.backs, zone.per);
    for (const node of rules.free ? [] : [spec.take, spec.put]) {
      if (node)
        report.warn(
          positionOf(node),
          "unused",
          "`take` and `put` count only at a free table, and this game has rules.",
          "Remove it.",
        );
    }
  }
  for (const [index, node] of values) {
    const value = rules.values[index];
    const { per, zone = -1 } = value;
    value.see = readSee(program, node, per === "player" || per === "team" ? per : (rules.zones[zone]?.per ?? "game"));
  }
  declareMarks(program);
}

/** A state with a `see` is seen apart from its card's face. */
function declareMarks(program: Program): void {
  const given = new Map<string, Node>();
  for (const [{ text: name }, state] of program.rows.flatMap(({ spec }) => entries(spec.state))) {
    const see = isMapping(state) ? (state as Mapping).see : undefined;
    const member = program.cardMembers.get(name);
    if (!see || !member || !("value" in member)) continue;
    const other = given.get(name);
    if (other && sourceOf(other) !== sourceOf(see)) {
      const message = `On ${describeLine(positionOf(other), positionOf(see).file)}, ${quote(name)} is seen by ${quote(sourceOf(other))}.`;
      program.report.error(
        positionOf(see),
        "duplicate",
        message,
        "A state has one `see` for all cards. Make them the same.",
      );
    }
    if (other) continue;
    given.set(name, see);
    Object.assign(program.rules.values[member.value], { see: readSee(program, see, "player"), isMark: true });
  }
}

function readSee(program: Program, node: Node | undefined, per: Zone["per"]): See {
  const everyone = isEveryone(node);
  if (!node || everyone !== undefined) return everyone === false ? "nobody" : "all";
  const owner = program.addLocal("owner", per === "team" ? TEAM : PLAYER);
  return { owner, players: readAudience(program, node, per === "game" ? undefined : program.readLocal(owner)) };
}

/** True for `all`, false for `nobody`, and nothing for anything else. */
export function isEveryone(node: Node | undefined): boolean | undefined {
  if (!(node instanceof Text)) return node ? undefined : true;
  return node.text === "all" || (node.text !== "nobody" && readFlag(node.text));
}

/** The players that a `see`, `backs`, `take` or `put` names. `owner` is the player or team, if it is not shared. */
export function readAudience(program: Program, node: Node | undefined, owner: Expr | undefined): Expr {
  const everyone = isEveryone(node);
  if (!node || everyone !== undefined) return everyone ? allSeats() : none(listOf(PLAYER));
  const audience = program.report.attempt(() => {
    const word = node instanceof Text ? node.text : "";
    if (word === "owner" || word === "team") {
      if (!owner)
        fail(
          positionOf(node),
          "bad-value",
          `This is shared, so it has no ${quote(word)}.`,
          "Add `per: player`, or name the players.",
        );
      if (owner.type.is === "team") return program.membersOf(owner);
      return word === "team" && program.rules.teams.length > 0
        ? program.membersOf(program.readBuiltIn("team", owner))
        : single(owner);
    }
    let scope = declarationScope(program);
    if (owner) scope = bind(owner.type.is === "player" ? withMe(scope, owner) : scope, "owner", owner);
    const ast = parse(scope, node);
    if (ast.is === "name" && !findName(scope, ast, PLAYER) && !program.report.excused.has(word)) {
      const keywords = ["all", "owner", "team", "nobody", "top", ...program.literals.all(PLAYER)];
      if (word === "top")
        fail(ast.at, "bad-value", "Only a zone's `see` can be `top`.", "Use `all`, `owner`, `team` or `nobody`.");
      fail(ast.at, "bad-value", `${quote(word)} names no players.`, respellOrList(ast.at, word, keywords));
    }
    return lowerPlayers(scope, ast);
  });
  return audience ?? none(listOf(PLAYER));
}
