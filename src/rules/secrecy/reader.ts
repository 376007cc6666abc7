import type { Expr, ExprOf, Iterator } from "../expression.ts";
import { isList, isOnHeap } from "../layout.ts";
import { constantItems, guaranteeOf, isModified, operatorOf } from "../operators.ts";
import { listPlaces, type Place } from "../places.ts";
import { builtInValue, type Rules } from "../tables.ts";
import { itemType, zoneOf } from "../types.ts";
import { exprsOf, isLocal, readsOf } from "../walk.ts";
import { EVERYONE, type Group, unique } from "./groups.ts";
import { KnownState, slotsOf } from "./knowledge.ts";
import { groupOf, holdsPlayers, selectedFrom } from "./players.ts";
import {
  dependingOn,
  except,
  hiddenFaces,
  merged,
  NO_CARDS,
  PLAIN,
  type Secret,
  signatureOfTaint,
  sitesOf,
  swayed,
  type Taint,
  TOLD,
  union,
  withFaces,
} from "./secrets.ts";
import { Visibility } from "./visibility.ts";

/** Beyond this many different arguments, a formula is no longer read anew for each. */
const MOST_READINGS = 256;
const FINE_DEPTH = 1;

/** Works out which secrets an expression depends on. It errs toward more. */
export class ExprReader {
  readonly rules: Rules;
  readonly visibility: Visibility;
  /** At the step that is being looked at. */
  now = new KnownState();
  /** The values per player into which a card was put that their player may not know. */
  readonly blindValues = new Set<number>();
  /** Parameters and loop items, while an expression is being read. */
  private readonly bound = new Map<number, Taint>();
  private readonly readings = new Map<number, Map<string, Taint>>();
  private readonly running: number[] = [];
  /** The outermost of the running formulas whose recursion was cut short. What lies inside it is not yet whole. */
  private cut = Number.POSITIVE_INFINITY;
  private readonly shapes = new Map<Expr, string>();
  private readonly keys = new Map<string, string>();
  private readonly texts: string[] = [];
  private readonly hidesAnything: boolean;
  private isForBot = false;
  private places: Place[] | undefined;

  constructor(rules: Rules, downZones: Set<number>) {
    this.rules = rules;
    this.visibility = new Visibility(rules, this, downZones);
    this.hidesAnything =
      this.visibility.hidesCards || rules.values.some(({ see, internal }) => see !== "all" && !internal);
  }

  read(expr: Expr | undefined): Taint {
    if (!expr) return PLAIN;
    let taint = this.evaluate(expr);
    if (taint.faces.length === 0 && itemType(expr.type).is === "place") taint = { ...taint, faces: this.cellsOf(expr) };
    if (!taint.who && holdsPlayers(expr)) taint = { ...taint, who: groupOf(expr, [], this) };
    if (taint.size.length > 0 && !isList(expr.type) && guaranteeOf(expr) === "something")
      taint = { ...taint, size: [] };
    return expr.public ? published(taint) : taint;
  }

  /** For a bot's score. A bot can tell apart only the cards that it sees. */
  readAsBot(expr: Expr): Taint {
    this.isForBot = true;
    const taint = this.read(expr);
    this.isForBot = false;
    return taint;
  }

  /** Reads with these locals bound. */
  with<Result>(locals: readonly number[], taints: readonly Taint[], read: () => Result): Result {
    const before = locals.map((local) => this.bound.get(local));
    for (const [at, local] of locals.entries()) this.bound.set(local, taints[at]);
    const result = read();
    for (const [at, local] of locals.entries()) {
      const taint = before[at];
      if (taint) this.bound.set(local, taint);
      else this.bound.delete(local);
    }
    return result;
  }

  asPlayer<Result>(local: number, who: Group, read: () => Result): Result {
    return this.with([local], [{ ...PLAIN, who }], read);
  }

  /** Calls `found` for each card that is known to be among certain others, if the condition comes out this way. */
  locate(condition: Expr, holds: boolean, found: (card: Expr, among: Secret[]) => void): void {
    if (!("args" in condition)) return;
    const { op, args } = condition;
    const [a, b] = args;
    if (op === "not") this.locate(a, !holds, found);
    else if (op === (holds ? "and" : "or")) for (const part of args) this.locate(part, holds, found);
    else if (condition.op === "call" && !this.running.includes(condition.formula)) {
      const { params, body } = this.rules.formulas[condition.formula];
      const given = args.map((arg) => this.read(arg));
      const argument = (card: Expr): Expr => args[params.findIndex((param) => isLocal(card, param))] ?? card;
      const inner: [Expr, Secret[]][] = [];
      this.running.push(condition.formula);
      this.with(params, given, () => this.locate(body, holds, (card, among) => inner.push([card, among])));
      this.running.pop();
      for (const [card, among] of inner) if (argument(card) !== card) found(argument(card), among);
    } else if (op === (holds ? "==" : "!=") && a.op === "value" && a.value === builtInValue("face_up") && a.of) {
      const knowers = (faces: Secret): Group[] => this.visibility.seeingBacks(faces.sites, "surely");
      const up = this.read(a.of).faces.map((faces) => ({ ...this.part(faces, "up", true), knowers: knowers(faces) }));
      if (b.op === "constant" && b.constant === 1) found(a.of, up);
    } else if (op === (holds ? "==" : "!=") || (holds && op === "contains")) {
      for (const [one, among] of op === "contains" ? [[b, a]] : [args, [b, a]]) {
        const card = one.op === "place" ? one.args[0] : one;
        if (card.type.is === "card" && among.op !== "constant" && among.op !== "place")
          found(card, this.read(among).faces);
        else if (one.op === "place" && among.op === "constant" && among.constant) found(card, this.read(among).faces);
      }
    }
  }

  /** False if the condition asks for a place that its subject cannot be, as a trigger on another zone does. */
  mayHold(condition: Expr): boolean {
    if (condition.op === "and") return condition.args.every((part) => this.mayHold(part));
    if (condition.op !== "==") return true;
    const [a, b] = condition.args;
    const zonesOf = (place: Expr): number[] => sitesOf(this.read(place).faces).map(({ zone }) => zone);
    if (a.op === "field" && a.of.type.is === "place" && this.rules.fields[a.field].name === "zone")
      return b.op !== "constant" || zonesOf(a.of).includes(Number(b.constant));
    return a.type.is !== "place" || b.op !== "zone" || zonesOf(a).includes(b.zone);
  }

  /** In a game with secrets, bots doubt the compiler's own flags without more ado, which spares many calls a new look. */
  isAlwaysDoubted(value: number): boolean {
    const { internal, type } = this.rules.values[value];
    return internal && type.is === "flag" && this.hidesAnything;
  }

  /** Some of these cards. Parts that are picked out in the same way are the same. */
  part(faces: Secret, how: string, mustDiffer = false): Secret {
    // Deep inside formulas the parts would be countless, so there the call as a whole is told apart.
    if (faces.isOpen || (this.running.length > FINE_DEPTH && !mustDiffer)) return faces;
    return { ...faces, key: this.shorten(`${how}(${faces.key})`), within: faces, piles: undefined };
  }

  /** Equal for expressions that are written alike. */
  shapeOf(expr: Expr): string {
    let shape = this.shapes.get(expr);
    if (shape === undefined) {
      const own = "local" in expr ? this.rules.locals[expr.local].name : ownIndexOf(expr);
      shape = this.shorten(`${expr.op} ${own}(${exprsOf(expr).map((part) => this.shapeOf(part))})`);
      this.shapes.set(expr, shape);
    }
    return shape;
  }

  /** Keys are made of other keys, and would double in length with each formula. */
  shorten(text: string): string {
    if (!this.keys.has(text)) this.keys.set(text, `#${this.texts.push(text) - 1}`);
    return this.keys.get(text) ?? text;
  }

  /** Whether the key is made from the one that is named. */
  isMadeOf(key: string, name: string): boolean {
    if (key.split(/[(),]| but |one of |several /).includes(name)) return true;
    return (key.match(/#\d+/g) ?? []).some((short) => this.isMadeOf(this.texts[Number(short.slice(1))], name));
  }

  private evaluate(expr: Expr): Taint {
    if (expr.op === "constant") return PLAIN;
    if (expr.op === "local") {
      const taint = this.bound.get(expr.local) ?? this.held(this.now.locals.get(expr.local));
      return taint.who || !holdsPlayers(expr) ? taint : { ...taint, who: namedGroup(expr.local, expr) };
    }
    if (expr.op === "call")
      return this.running.length === FINE_DEPTH ? this.narrowed(expr, this.call(expr)) : this.call(expr);
    if ("item" in expr) return this.loop(expr);
    const parts = exprsOf(expr).map((part) => this.read(part));
    const taint = this.operate(expr, parts);
    const isGrouped = holdsPlayers(expr) && !(expr.op === "value" && taint.who);
    return isGrouped ? { ...taint, who: groupOf(expr, parts, this) } : taint;
  }

  private operate(expr: Expr, parts: Taint[]): Taint {
    const { visibility } = this;
    const [first = PLAIN] = parts;
    switch (expr.op) {
      case "value":
        return this.value(expr, first);
      case "field": {
        const { type, constants } = this.rules.fields[expr.field];
        const secrets = union(first.secrets, expr.of.type.is === "card" ? this.looking(expr, first) : []);
        if (secrets.length === 0) return PLAIN;
        return { secrets, size: isOnHeap(type) || constants.includes(null) ? secrets : first.size, faces: [] };
      }
      case "zone":
      case "cells": {
        const pile = visibility.pile(expr.zone, first.who);
        const grows = readsOf(expr, this.rules).includes("cards");
        return { ...dependingOn(union(first.secrets, grows ? visibility.count(pile) : [])), faces: [pile] };
      }
      case "cards":
      case "pieces": {
        const faces = expr.op === "cards" ? first.faces : [visibility.anywhere];
        const counts = faces.flatMap((pile) => (pile.isOpen ? [] : visibility.count(pile)));
        return { ...dependingOn(union(first.secrets, counts)), faces };
      }
      case "place":
        return { ...dependingOn(union(first.secrets, this.identities(first))), faces: visibility.around(first.faces) };
      default:
        return this.apply(expr, parts);
    }
  }

  /** For an operator of which nothing is known but its traits. */
  private apply(expr: Expr, parts: Taint[]): Taint {
    if (parts.every((part) => part === PLAIN)) return PLAIN;
    const operands = exprsOf(expr);
    const whole = { ...merged(parts), who: undefined };
    const seesInside = readsOf(expr, this.rules).includes("cards");
    const cards = merged(parts.filter((_, at) => seesInside || itemType(operands[at].type).is === "card"));
    const learning = (secrets: Secret[]): Taint =>
      this.narrowed(expr, { ...dependingOn(union(whole.secrets, secrets)), faces: whole.faces });
    switch (operatorOf(expr).reveals) {
      case "faces":
        return expr.op === "kind"
          ? { ...learning(hiddenFaces(cards)), size: whole.size }
          : learning(hiddenFaces(cards));
      case "identity": {
        const isOfNone =
          expr.op !== "without" && operands.some((part) => part.op === "constant" && part.constant === null);
        if (isOfNone) return dependingOn(whole.size);
        if (expr.op !== "without") return learning(this.identities(cards));
        return this.narrowed(expr, swayed(parts[0], union(whole.secrets, this.identities(cards))));
      }
      case "number":
        return dependingOn(whole.size);
      case "all":
        return whole;
      case "end":
        return this.end(expr, operands[0], whole);
      case "some": {
        // With a plain condition, `if` has the size of one of its branches.
        const size = expr.op === "if" ? union(parts[0].secrets, whole.size) : whole.secrets;
        return this.narrowed(expr, { ...whole, size });
      }
    }
  }

  private end(expr: Expr, list: Expr, taint: Taint): Taint {
    if (isOnHeap(expr.type)) return this.narrowed(expr, { ...taint, size: taint.secrets });
    const size = list.op === "most" || list.op === "least" ? this.read(list.list).size : taint.size;
    if (list.op !== "cards" && list.op !== "local") return this.narrowed(expr, { ...taint, size });
    if (list.op === "local") return this.narrowed(expr, taint, expr.op);
    return withFaces(taint, (faces) => {
      const zones = faces.sites.map(({ zone }) => zone);
      const isShown = (zone: number): boolean =>
        this.rules.zones[zone].see === "top" && !this.visibility.downZones.has(zone);
      if (expr.op === "last" && zones.every(isShown))
        return { ...this.part(faces, "last", true), isOpen: true, knowers: [EVERYONE] };
      return zones.every((zone) => this.rules.zones[zone].holds === 1) ? faces : this.part(faces, expr.op);
    });
  }

  /** The result holds only some of the cards or places that went in. */
  private narrowed(expr: Expr, taint: Taint, how?: string): Taint {
    const { is } = itemType(expr.type);
    if (is !== "card" && is !== "place") return taint.faces.length > 0 ? { ...taint, faces: [] } : taint;
    return withFaces(taint, (faces) => {
      if (faces.isOpen) return faces;
      // A cell may lead to any other of its board.
      const [board] = is === "place" && faces.sites.length === 1 ? this.visibility.around([faces]) : [faces];
      return this.part(board, is === "place" ? this.shapeOf(expr) : (how ?? this.shapeOf(expr)));
    });
  }

  private value(expr: ExprOf<"value">, holder: Taint): Taint {
    const { value } = expr;
    const { per, internal, type, zone, isMark } = this.rules.values[value];
    const stored = this.held(this.now.values.get(value));
    if (this.isAlwaysDoubted(value)) return swayed(stored, [TOLD]);
    if (internal || value === builtInValue("active")) return stored;
    const sites = per === "place" ? sitesOf(holder.faces).filter((site) => site.zone === zone) : [];
    const whose = sites.length > 0 ? sites.map((site) => site.holder) : [holder.who];
    const holders = isMark ? this.visibility.ownersOf(holder.faces) : whose;
    const own =
      per === "card" && !isMark
        ? this.looking(expr, holder)
        : holders.flatMap((who) => this.visibility.value(value, who));
    const isDoubted = this.hidesAnything && isModified(expr, this.rules);
    const taint = dependingOn(union(holder.secrets, own, isDoubted ? [TOLD] : []));
    // A host lies where its rider does.
    if (value === this.rules.host)
      return this.narrowed(expr, { ...taint, faces: this.visibility.around(holder.faces) });
    if (itemType(type).is !== "card") return taint;
    const isOwn = per === "player" && holder.who && !holder.who.isPlural && !this.blindValues.has(value);
    const knowers = isOwn && holder.who ? [holder.who] : [];
    const faces = stored.faces.map((card) => ({ ...card, knowers: [...card.knowers, ...knowers] }));
    return {
      ...swayed(taint, this.visibility.hidesCards ? [TOLD] : []),
      faces: faces.length > 0 ? faces : [this.visibility.seen],
    };
  }

  /** What reading a card's field or state tells. A modifier that tells more is a leak of its own. */
  private looking(expr: ExprOf<"field" | "value">, card: Taint): Secret[] {
    const hidden = hiddenFaces(card);
    const value = expr.op === "value" ? expr.value : undefined;
    const isOnBack =
      value === builtInValue("face_up") ||
      (value === builtInValue("owner") && sitesOf(hidden).every(({ zone }) => this.rules.zones[zone].per === "player"));
    if (isOnBack) return this.identities(card);
    return this.hidesAnything && isModified(expr, this.rules) ? union(hidden, [TOLD]) : hidden;
  }

  /** What telling these cards from others gives away. People can follow hidden cards until they are shuffled. */
  private identities({ faces }: Taint): Secret[] {
    const secrets = faces.flatMap((card): Secret | [] => {
      if (card.isLost) return { key: `lost ${card.key}`, is: "faces", name: card.name, knowers: [], sites: [] };
      return card.isOpen ? [] : this.isForBot ? card : TOLD;
    });
    return unique(secrets);
  }

  private loop(expr: ExprOf<Iterator>): Taint {
    const { op, item, body } = expr;
    const list = this.read(expr.list);
    const kept = op !== "map" && list.who ? selectedFrom(list.who, expr, this) : undefined;
    // Each player who is kept by `where` learns only what holds of them.
    const who = op === "where" && kept && kept !== list.who ? { ...kept, isPlural: undefined } : list.who;
    const each = [list === PLAIN ? PLAIN : { ...PLAIN, faces: list.faces, who }];
    const result = this.with([item], each, () => this.read(body));
    if (list === PLAIN && result === PLAIN) return PLAIN;
    let secrets = union(list.secrets, result.secrets);
    if (op === "map") {
      const size = union(isList(body.type) ? list.secrets : list.size, result.size);
      const isPlural = list.who && !list.who.isPlural ? result.who?.isPlural : true;
      const players = result.who && (result.who.isPlural === isPlural ? result.who : several(result.who));
      return { secrets, size, faces: result.faces, who: players };
    }
    if (op === "sorted") return { ...list, secrets };
    let faces = op === "reach" ? union(list.faces, result.faces) : list.faces;
    if (op === "where" && itemType(expr.type).is === "card" && hiddenFaces(list).length > 0) {
      const narrow = (card: Expr, among: Secret[]): void => {
        if (!isLocal(card, item)) return;
        secrets = union(except(secrets, faces), [TOLD], hiddenFaces({ ...PLAIN, faces: among }));
        faces = among;
      };
      this.with([item], each, () => this.locate(body, true, narrow));
    }
    return this.narrowed(expr, { secrets, size: secrets, faces, who: op === "reach" ? undefined : kept });
  }

  private call(expr: ExprOf<"call">): Taint {
    const { formula } = expr;
    const args = expr.args.map((arg) => this.read(arg));
    const readings = this.readings.get(formula) ?? new Map<string, Taint>();
    this.readings.set(formula, readings);
    const key = `${args.map(signatureOfTaint)} ${this.running.length < FINE_DEPTH} ${this.isForBot} ${this.storedSignature()}`;
    const known = readings.get(key);
    if (known) return known;

    const depth = this.running.indexOf(formula);
    if (depth >= 0 || readings.size >= MOST_READINGS) {
      // All that its body reads is counted where it was first entered.
      if (depth >= 0) this.cut = Math.min(this.cut, depth);
      const all = merged([...args, ...(depth < 0 ? readings.values() : [])]);
      const secrets = union(all.secrets, hiddenFaces(all));
      return this.narrowed(expr, { secrets, size: secrets, faces: all.faces });
    }
    const { params, body } = this.rules.formulas[formula];
    this.running.push(formula);
    const result = this.with(params, args, () => this.read(body));
    this.running.pop();
    if (this.cut >= this.running.length) this.cut = Number.POSITIVE_INFINITY;
    const isWhole = this.cut === Number.POSITIVE_INFINITY;
    readings.set(isWhole ? key : `part ${readings.size}`, result);
    return result;
  }

  private storedSignature(): string {
    const { values } = this.now;
    const seen = [...values].filter(([value]) => !this.rules.values[value].internal);
    if (seen.length === 0) return "";
    return slotsOf(new Map(seen.map(([value, taint]) => [value, this.held(taint)])));
  }

  /** What a local or a value holds, with its cards as they lie now. */
  private held(taint = PLAIN): Taint {
    if (!taint.faces.some(({ piles }) => piles)) return taint;
    return { ...taint, faces: taint.faces.map((faces) => (faces.piles ? this.now.current(faces) : faces)) };
  }

  /** For places that do not come from a zone by name. */
  private cellsOf(expr: Expr): Secret[] {
    const { visibility, rules } = this;
    const zone = zoneOf(expr.type);
    const some = (pile: Secret): Secret => (pile.isOpen ? pile : this.part(pile, this.shapeOf(expr)));
    const passesOn = expr.op === "local" || ["all", "end", "some"].includes(operatorOf(expr).reveals);
    if (passesOn || (expr.op === "constant" && constantItems(expr.constant).length === 0)) return [NO_CARDS];
    if (zone !== undefined) return [some(visibility.pile(zone))];
    if (expr.op !== "constant") return [some(visibility.anywhere)];
    this.places ??= listPlaces(rules);
    const { places } = this;
    return unique(constantItems(expr.constant).map((place) => visibility.pile(places[place - 1].zone))).map(some);
  }
}

/** The players that a local holds, where no more is known of them. */
function namedGroup(local: number, { type }: Expr): Group {
  return { key: `local ${local}`, isPlural: isList(type) || undefined };
}

function several(group: Group): Group {
  return { key: `several ${group.key}`, within: group.within, isPlural: true };
}

function published(taint: Taint): Taint {
  const told = (secrets: Secret[]): Secret[] => (secrets.length > 0 ? [TOLD] : []);
  const faces = taint.faces.map((card) =>
    card.isOpen ? card : { ...card, key: `public ${card.key}`, knowers: [EVERYONE], piles: undefined, within: card },
  );
  return { ...taint, secrets: told(taint.secrets), size: told(taint.size), faces };
}

function ownIndexOf(expr: Expr): unknown {
  if (expr.op === "constant") return expr.constant;
  if ("formula" in expr) return expr.formula;
  if ("zone" in expr) return expr.zone;
  return "field" in expr ? expr.field : "value" in expr ? expr.value : "";
}
