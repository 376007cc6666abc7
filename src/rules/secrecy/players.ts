import type { Expr } from "../expression.ts";
import { isList } from "../layout.ts";
import { builtInValue } from "../tables.ts";
import { itemType } from "../types.ts";
import { isLocal } from "../walk.ts";
import { around, EVERYONE, type Group } from "./groups.ts";
import type { ExprReader } from "./reader.ts";
import { sitesOf, type Taint } from "./secrets.ts";

export function holdsPlayers({ type }: Expr): boolean {
  const { is } = itemType(type);
  return is === "player" || is === "team";
}

/** The players or teams that an expression gives, from what its parts give. */
export function groupOf(expr: Expr, parts: Taint[], reader: ExprReader): Group {
  const [first] = parts;
  const isPlural = isList(expr.type) || undefined;
  if (expr.op === "seats") return EVERYONE;
  if (expr.op === "constant") return { key: `${itemType(expr.type).is} ${expr.constant}`, isPlural };
  if (expr.op === "value" || expr.op === "field") return heldBy(expr, first, reader);
  // In a trigger, `me` is the card's owner, if it has one.
  const [owner] = expr.op === "else" ? expr.args : [];
  if (owner?.op === "value" && owner.value === builtInValue("owner") && first.who) return first.who;
  const key = reader.shorten(`${reader.shapeOf(expr)}(${parts.map(({ who }) => who?.key)})`);
  const groups = parts.flatMap(({ who }) => who ?? []);
  if (groups.length === 0 || expr.op === "after") return { key, isPlural };
  const passesOn = ["list", "reversed", "distinct", "first", "last"].includes(expr.op);
  if (groups.length === 1 && passesOn && !first.who?.isPlural) return groups[0];
  if (expr.op !== "without") return { key, isPlural, within: groups.reduce(around) };
  return { key, isPlural, within: groups[0], except: groups[1]?.isPlural ? undefined : groups[1] };
}

function heldBy(expr: Extract<Expr, { op: "value" | "field" }>, holder: Taint | undefined, reader: ExprReader): Group {
  const { rules } = reader;
  const { name } = expr.op === "value" ? rules.values[expr.value] : rules.fields[expr.field];
  const sites = sitesOf(holder?.faces ?? []);
  const isOwned =
    name === "owner" &&
    sites.length > 0 &&
    sites.every(({ zone, holder }) => rules.zones[zone].per === "player" && holder.key === sites[0].holder.key);
  if (isOwned && !sites[0].holder.isPlural) return sites[0].holder;
  const player = holder?.who;
  const key = reader.shorten(`${name}(${player?.key ?? holder?.faces.map((faces) => faces.key)})`);
  const group: Group = { key, isPlural: isList(expr.type) || player?.isPlural };
  if (player?.isPlural) return group;
  if (expr.op === "value" && expr.value === builtInValue("team")) return { ...group, member: player };
  return expr.op === "field" && (name === "left" || name === "right") ? { ...group, except: player } : group;
}

/** The players of `list` that a loop keeps. The compiler writes `players`, `others` and `team.players` this way. */
export function selectedFrom(list: Group, expr: Extract<Expr, { list: Expr }>, reader: ExprReader): Group {
  const { body, item } = expr;
  const key = reader.shorten(`${reader.shapeOf(expr)}(${list.key})`);
  const some: Group = { key, within: list, isPlural: list.isPlural };
  if (expr.op === "sorted") return list;
  if (expr.op !== "where") return some;
  const isOwn = (part: Expr, name: "eliminated" | "team"): boolean =>
    part.op === "value" && part.value === builtInValue(name) && part.of !== undefined && isLocal(part.of, item);
  const other = (part: Expr): Group | undefined => reader.read(part).who;
  const test = body.op === "not" ? body.args[0] : body;
  if (body !== test && isOwn(test, "eliminated")) return list;
  if (test.op !== "==" && test.op !== "!=") return some;
  const [left, right] = test.args;
  const isEqual = (test.op === "==") === (body === test);
  const team = isEqual && list === EVERYONE && isOwn(left, "team") ? other(right) : undefined;
  if (team) return { ...team, isPlural: true };
  const except = !isEqual && isLocal(left, item) ? other(right) : undefined;
  return except ? { ...some, key: reader.shorten(`${list.key} but ${except.key}`), except } : some;
}
