import type { Expr } from "../expression.ts";
import { NOWHERE, type Span } from "../span.ts";
import { builtInValue, type Modifier, type Readout, type Rules, type Score } from "../tables.ts";
import { findExpr } from "../walk.ts";
import type { See } from "../zone.ts";
import type { Peek, Premises } from "./flow.ts";
import { EVERYONE } from "./groups.ts";
import { KnownState, type Leak } from "./knowledge.ts";
import { turnsCardsDown } from "./offers.ts";
import { Pass } from "./pass.ts";
import { dependingOn, except, PLAIN, type Secret, sitesOf, type Taint, union } from "./secrets.ts";

export { Doubt } from "./flow.ts";
export type { Leak, Outlet } from "./knowledge.ts";
export { namesHidden } from "./offers.ts";

/** Whether there is anything that a rule could give away. */
export function hasSecrets(rules: Rules): boolean {
  const hides = [...rules.zones, ...rules.values.filter(({ internal }) => !internal)].some(({ see }) => see !== "all");
  return hides || rules.actions.some((action) => action.private) || turnsCardsDown(rules);
}

const analysed = new WeakMap<Rules, Secrecy>();

/** It is worked out when it is first needed, which is seldom before the first screen. */
export function secrecyOf(rules: Rules): Secrecy {
  const secrecy = analysed.get(rules) ?? new Secrecy(rules);
  analysed.set(rules, secrecy);
  return secrecy;
}

/**
 * What depends on a secret, and who gets to see it. It follows each secret from the zone, value or pick that holds it,
 * through locals, loops, calls, triggers, modifiers and `is`, to all that a seat is shown.
 */
export class Secrecy {
  /** Whether a card can lie face down in a zone that is otherwise open. */
  readonly hasFaceDown: boolean;
  private readonly pass: Pass;

  constructor(private readonly rules: Rules) {
    this.hasFaceDown = turnsCardsDown(rules);
    const startsDown = rules.values[builtInValue("face_up")].starts.includes(0);
    const premises: Premises = { downZones: new Set(startsDown ? rules.zones.keys() : []), keptPicks: new Set() };
    for (;;) {
      const { size } = premises.downZones;
      this.pass = new Pass(rules, premises);
      const wasKept = [...this.pass.flow.casualPicks].some((pick) => premises.keptPicks.has(pick));
      if (premises.downZones.size === size && !wasKept) break;
    }
  }

  // For warnings.

  /** Where the steps and the modifiers show a player something that depends on what that player may not know. */
  leaks(): Leak[] {
    const { flow, cards } = this.pass;
    const leaks = [...flow.leaks.values(), ...this.rules.modifiers.flatMap((one) => this.leaksOfModifier(one))];
    return leaks.filter(({ outlet, secret: { kinds } }) => outlet !== "state" && (!kinds || cards.mayHide(kinds)));
  }

  /** The same for a value with `is`. */
  leaksOfReadout({ formula, audience }: Readout): Leak[] {
    const { flow } = this.pass;
    const { reader } = flow;
    const asHolder = <Result>(index: number, read: (body: Expr) => Result): Result => {
      const { params, body } = this.rules.formulas[index];
      return reader.asPlayer(params[0], { key: "holder" }, () => read(body));
    };
    return this.atRest(() => {
      const readers =
        audience === undefined ? [EVERYONE] : asHolder(audience, (body) => reader.visibility.playersIn(body, "maybe"));
      const shown = asHolder(formula, (body) => this.pass.values.shownOf(body));
      flow.let("readout", NOWHERE, readers, shown);
    });
  }

  /** The same for a `see` or a `backs` that reads a secret. The owner's hidden team may decide who sees it. */
  leaksOfSight(see: See | "top"): Leak[] {
    if (typeof see === "string") return [];
    const { flow } = this.pass;
    const holder = { key: "holder" };
    return this.atRest(() => {
      const { secrets } = flow.reader.asPlayer(see.owner, holder, () => flow.reader.read(see.players));
      const isRivals = (part: Expr): boolean =>
        part.op === "value" && part.value === builtInValue("team") && part.of?.op !== "local";
      const others = findExpr(see.players, isRivals) ? secrets : secrets.filter(({ name }) => name !== "team");
      flow.let("sight", NOWHERE, flow.reader.visibility.audience(see, holder, "maybe"), others);
    });
  }

  /** Where a move that is only tried depends on what its mover may not know. */
  get peeks(): Peek[] {
    return [...this.pass.flow.peeks.values()];
  }

  // For play.

  /** Whether a seat that sees a card may not know that this local, or value of the compiler's own, holds it. */
  hidesPointer(table: "locals" | "values", slot: number): boolean {
    return this.pass.values.pointers[table].has(slot);
  }

  // For bots, which know only what they can read off the table. So what was shown once counts as hidden here.

  /** Whether a secret may decide who has the next turn. */
  get hidesSuccessor(): boolean {
    return this.pass.hidesSuccessor;
  }

  /** Whether a secret may decide which kinds are made. */
  get hidesKinds(): boolean {
    return this.pass.cards.hidesKinds;
  }

  /** Whether a secret may decide which card has its state changed, and that card stays hidden. */
  get hidesState(): boolean {
    return [...this.pass.flow.leaks.values()].some(({ outlet }) => outlet === "state");
  }

  doubtsAt(at: Span): number {
    return this.pass.flow.doubts.get(at.id) ?? 0;
  }

  hidesLocal(local: number | undefined): boolean {
    return local !== undefined && this.pass.values.doubtful.locals.has(local);
  }

  hidesInternal(value: number): boolean {
    return this.pass.values.doubtful.values.has(value);
  }

  /** Whether these scores read only what the deciding seat sees. */
  arePlain(scores: readonly Score[]): boolean {
    return !scores.some(({ score }) => this.pass.decisions.peeking.has(score));
  }

  /** Whether the most that they read besides is the make-up of all its own cards, as in a deck builder. */
  readOnlyOwnCards(scores: readonly Score[]): boolean {
    return !scores.some(({ score }) => this.pass.decisions.prying.has(score));
  }

  /** Whoever sees a card, or a player's value, sees what it is changed to. */
  private leaksOfModifier({ changes, carrier, card, if: condition, amount, at }: Modifier): Leak[] {
    const { flow } = this.pass;
    const { reader } = flow;
    const anyCard = (local: number, kinds?: number[]): Taint =>
      flow.now.name({ ...PLAIN, faces: [{ ...reader.visibility.anywhere, kinds }] }, `local ${local}`);
    return this.atRest(() => {
      const value = "value" in changes && this.rules.values[changes.value].per === "player" ? changes.value : undefined;
      const holder = { key: "holder" };
      flow.now.locals.set(card, value === undefined ? anyCard(card) : { ...PLAIN, who: holder });
      if (carrier) {
        const { faces } = anyCard(carrier.self, [carrier.kind]);
        flow.now.locals.set(carrier.self, { ...dependingOn(faces), faces });
      }
      flow.assume(condition, true);
      const changed = (flow.now.locals.get(card)?.faces ?? []).map((faces): Secret => flow.now.current(faces));
      const secrets = union(reader.read(condition).secrets, reader.read(amount).secrets);
      const { visibility } = reader;
      const readers =
        value === undefined
          ? visibility.seeing(sitesOf(changed), "maybe")
          : visibility.seeingValue(value, holder, "maybe");
      const isRider = carrier && visibility.areSeenTogether(condition, carrier.self, card);
      const beside = (isRider && flow.now.locals.get(carrier.self)?.faces) || [];
      flow.let("modifier", at, readers, except(secrets, [...changed, ...beside]));
    });
  }

  /** The leaks of something that views show at every decision. */
  private atRest(look: () => void): Leak[] {
    const { flow } = this.pass;
    flow.now = flow.atRest?.copy() ?? new KnownState();
    // A view spares players the effort of remembering, so what they once saw counts for nothing here.
    flow.now.disturb(flow.reader.visibility.anywhere.sites);
    look();
    return [...flow.now.leaks.values()];
  }
}
