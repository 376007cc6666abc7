import type { Span } from "../span.ts";
import { common, EVERYONE, type Group, isAmong, keysOf, unique } from "./groups.ts";
import {
  merged,
  overlap,
  PLAIN,
  type Secret,
  signatureOf,
  signatureOfTaint,
  type Taint,
  TOLD,
  withFaces,
  type ZoneSite,
} from "./secrets.ts";

/** What gives a secret away. `state` is a hidden card's, which only a bot could notice. */
export type Outlet =
  | "waiting"
  | "skipping"
  | "racing"
  | "options"
  | "message"
  | "value"
  | "cards"
  | "turn"
  | "ending"
  | "laying"
  | "modifier"
  | "readout"
  | "sight"
  | "state";

export interface Leak {
  secret: Secret;
  outlet: Outlet;
  audience: Group[];
  /** The step that has the effect. */
  at: Span;
  /** The branch or loop that reads the secret, if that step does not. */
  branch?: Span;
}

/** A secret that decides whether the present steps run. */
export interface Guard {
  secret: Secret;
  at: Span;
}

/** Who knows what at one point of the rules, on every path that leads there. */
export class KnownState {
  locals: Map<number, Taint>;
  /** For the values that views do not show in full: the compiler's own, and those that hold cards. */
  values: Map<number, Taint>;
  guards: Guard[];
  /** Leaks since the last decision. One is no leak if the secret is shown anyway before anybody can act on it. */
  leaks: Map<string, Leak>;
  /** The open zones into which hidden cards have been laid since the last decision. */
  laid: number[];
  isReached: boolean;
  /** By key: the secrets that have become better known, and the cards that names hold. */
  private updates: Map<string, Secret>;

  constructor(like?: KnownState, locals = like?.locals) {
    this.locals = new Map(locals);
    this.values = new Map(like?.values);
    this.guards = like?.guards ?? [];
    this.leaks = new Map(like?.leaks);
    this.laid = like?.laid ?? [];
    this.isReached = like?.isReached ?? true;
    this.updates = new Map(like?.updates);
  }

  copy(): KnownState {
    return new KnownState(this);
  }

  current(secret: Secret): Secret {
    return this.updates.get(secret.key) ?? secret;
  }

  update(secret: Secret, change: Partial<Secret>): void {
    this.updates.set(secret.key, { ...this.current(secret), ...change });
  }

  /** It is made anew, so nobody has learnt it yet. */
  forget(secret: Secret): void {
    this.updates.delete(secret.key);
  }

  /** Named cards have changed out of sight, and only these players know how. */
  hide(cards: Secret, knowers: Group[]): void {
    this.update(cards, { knowers, isOpen: undefined });
  }

  knowersOf(secret: Secret): Group[] {
    const further = secret.within ? this.knowersOf(secret.within) : [];
    return unique([...secret.knowers, ...this.current(secret).knowers, ...further]);
  }

  isKnown(secret: Secret, audience: readonly Group[]): boolean {
    return audience.every((group) => this.knows(group, secret));
  }

  isOut(secret: Secret): boolean {
    return this.knows(EVERYONE, secret);
  }

  private knows(group: Group, secret: Secret): boolean {
    if (isAmong(secret.knowers, group) || isAmong(this.current(secret).knowers, group)) return true;
    return secret.within !== undefined && this.knows(group, secret.within);
  }

  note(leak: Leak): void {
    const { at, branch, outlet, secret, audience } = leak;
    this.leaks.set(`${at.id} ${branch?.id} ${outlet} ${secret.key} ${keysOf(audience)}`, leak);
  }

  /** These players learn the secrets, and with them the named cards that lie among them. */
  tell(secrets: readonly Secret[], audience: readonly Group[]): void {
    const news = secrets.filter((secret) => !this.isKnown(secret, audience));
    if (news.length === 0) return;
    const inside = [...this.updates.values()].filter(({ piles }) => news.some(({ key }) => piles?.includes(key)));
    for (const secret of [...news, ...inside])
      this.update(secret, { knowers: unique([...this.current(secret).knowers, ...audience]) });
    for (const [key, leak] of this.leaks) if (this.isKnown(leak.secret, leak.audience)) this.leaks.delete(key);
    this.settle();
  }

  /** Names the cards, so that they are followed wherever they go. Cards that have a name keep it, unless `isPart`. */
  name(taint: Taint, name: string, isPart = false): Taint {
    return withFaces(taint, (faces) => this.adopt(faces, name, isPart));
  }

  adopt(given: Secret, name: string, isPart = false): Secret {
    const faces = this.current(given);
    const key = `${name}@${keysOf(faces.sites)}`;
    const named =
      faces.piles && !isPart
        ? faces
        : { ...faces, key, knowers: this.knowersOf(given), within: undefined, piles: this.pilesOf(faces) };
    this.updates.set(named.key, named);
    return named;
  }

  /** The keys of these faces, and of all that they are a part of. */
  pilesOf(faces: Secret | undefined): string[] {
    return faces ? [...new Set([faces.key, ...(faces.piles ?? []), ...this.pilesOf(faces.within)])] : [];
  }

  /** The named cards that may lie in these sites. */
  namedIn(sites: readonly ZoneSite[]): Secret[] {
    return [...this.updates.values()].filter((secret) => secret.piles && overlap(secret.sites, sites));
  }

  /** The cards in these sites have changed, so what was shown of them is out of date, but for what `lasts`. */
  disturb(sites: readonly ZoneSite[], lasts?: (secret: Secret) => boolean): void {
    for (const [key, secret] of this.updates)
      if (!secret.piles && overlap(secret.sites, sites) && !lasts?.(secret)) this.updates.delete(key);
  }

  /** A round of a loop is over. What its player knew, the player of the next round does not, though one name means both. */
  age(isOfRound: (group: Group) => boolean): void {
    const aged = (secret: Secret): Secret => {
      if (!secret.knowers.some(isOfRound) || this.isOut(secret)) return secret;
      const knowers = secret.knowers.filter((group) => !isOfRound(group));
      let { within } = secret;
      while (within?.knowers.some(isOfRound)) within = within.within;
      return { ...secret, key: secret.piles ? secret.key : `earlier ${secret.key}`, knowers, within };
    };
    for (const [key, secret] of this.updates) if (secret.piles) this.updates.set(key, aged(secret));
    this.replace(aged);
  }

  /** The secrets that have become better known. */
  get news(): Secret[] {
    return [...this.updates.values()].filter(({ piles }) => !piles);
  }

  /** Takes in another path to this point, and says whether that changed anything that matters. */
  absorb(other: KnownState): boolean {
    const leaks = other.leaks.size === 0 ? this.leaks : new Map([...this.leaks, ...other.leaks]);
    let hasChanged = other.isReached && leaks.size > this.leaks.size;
    if (!this.isReached) Object.assign(this, other.copy());
    else if (other.isReached) {
      const changes = [
        absorbTaints(this.locals, other.locals, undefined),
        absorbTaints(this.values, other.values, PLAIN),
        this.absorbUpdates(other.updates),
      ];
      hasChanged ||= changes.includes(true);
      if (other.laid !== this.laid) this.laid = [...new Set([...this.laid, ...other.laid])];
    }
    this.leaks = leaks;
    return hasChanged;
  }

  /** The knowledge with which called steps begin. It leaves out the cards that they can tell nothing new of. */
  enter(isShared: (value: number) => boolean = () => true): KnownState {
    const entry = new KnownState(this, new Map());
    for (const value of this.values.keys()) if (!isShared(value)) entry.values.delete(value);
    const held = entry.held([...this.locals.values()].flatMap(({ secrets, faces }) => [...secrets, ...faces]));
    for (const [key, secret] of this.updates) {
      const matters = held.has(key) && !this.isOut(secret);
      if (isLocal(secret) && !matters) entry.updates.delete(key);
    }
    return entry;
  }

  /** Back in the steps that made a call, which began with the cards of `entry`. */
  leave(caller: KnownState, entry: KnownState, isShared: (value: number) => boolean): void {
    for (const value of this.values.keys()) if (!isShared(value)) this.values.delete(value);
    for (const [value, taint] of caller.values) if (!isShared(value)) this.values.set(value, taint);
    const stored = this.held([]);
    for (const [key, secret] of this.updates)
      if (isLocal(secret) && !entry.updates.has(key) && !stored.has(key)) this.updates.delete(key);
    for (const [key, secret] of caller.updates)
      if (isLocal(secret) && !entry.updates.has(key)) this.updates.set(key, secret);
    this.locals = new Map(caller.locals);
    this.guards = caller.guards;
    this.settle();
  }

  /** The keys of these secrets, and of those that values, guards and leaks hold, with all that they are a part of. */
  private held(secrets: Secret[]): Set<string> {
    const keys = new Set<string>();
    const add = (secret: Secret | undefined): void => {
      for (let part = secret; part; part = part.within) keys.add(part.key);
    };
    secrets.forEach(add);
    for (const { faces } of this.values.values()) faces.forEach(add);
    for (const { secret } of [...this.guards, ...this.leaks.values()]) add(secret);
    return keys;
  }

  /** Equal for knowledge from which the same steps lead to the same results. */
  get signature(): string {
    const guards = this.guards.map(({ secret, at }) => (secret === TOLD ? "" : `${secret.key}${at.id}`));
    const parts = [[...new Set(guards)].join("|"), this.guards.length > 0, [...this.leaks.keys()], this.laid];
    const updates = signatureOf([...this.updates.values()].sort(byKey));
    return [...parts, updates, slotsOf(this.locals), slotsOf(this.values)].join("\n");
  }

  /** Forgets all that makes it peculiar, and takes each name to hold `vague`. That bounds the ways to call steps. */
  widen(vague: (taint: Taint) => Taint): void {
    this.updates = new Map();
    this.leaks = new Map();
    this.laid = [];
    for (const slots of [this.locals, this.values]) for (const [slot, taint] of slots) slots.set(slot, vague(taint));
    const hidden = this.guards.findLast(({ secret }) => secret !== TOLD) ?? this.guards[0];
    this.guards = hidden ? [hidden] : [];
  }

  /** What was worked out from a secret that is now out stays harmless, even when other cards take its place. */
  settle(): void {
    const settled = (secret: Secret): Secret => (secret === TOLD || this.isOut(secret) ? TOLD : secret);
    this.replace(settled);
    if (this.guards.some(({ secret }) => settled(secret) !== secret))
      this.guards = this.guards.map(({ secret, at }) => ({ secret: settled(secret), at }));
  }

  private replace(change: (secret: Secret) => Secret): void {
    for (const slots of [this.locals, this.values]) {
      for (const [slot, taint] of slots) {
        if (taint.secrets.every((secret) => change(secret) === secret)) continue;
        slots.set(slot, { ...taint, secrets: unique(taint.secrets.map(change)), size: unique(taint.size.map(change)) });
      }
    }
  }

  private absorbUpdates(others: Map<string, Secret>): boolean {
    let hasChanged = false;
    for (const [key, mine] of this.updates) {
      const theirs = others.get(key);
      // A name that only one path has bound holds nothing on the other.
      if (theirs === mine || (!theirs && mine.piles)) continue;
      const both = theirs && {
        ...mine,
        knowers: common(mine.knowers, theirs.knowers),
        sites: unique([...mine.sites, ...theirs.sites]),
        strays: unique([...(mine.strays ?? []), ...(theirs.strays ?? [])]),
        piles: mine.piles?.filter((pile) => theirs.piles?.includes(pile)),
        isOpen: mine.isOpen && theirs.isOpen,
        isLost: mine.isLost ?? theirs.isLost,
        kinds: mine.kinds === theirs.kinds ? mine.kinds : undefined,
      };
      hasChanged ||= !both || signatureOf([both]) !== signatureOf([mine]);
      if (both) this.updates.set(key, both);
      else this.updates.delete(key);
    }
    for (const [key, theirs] of others) if (theirs.piles && !this.updates.has(key)) this.updates.set(key, theirs);
    return hasChanged;
  }
}

/** Whether it is of use only to steps that hold it by name. */
function isLocal({ piles, is }: Secret): boolean {
  return piles !== undefined || is === "pick";
}

function byKey(a: Secret, b: Secret): number {
  return a.key < b.key ? -1 : 1;
}

/** `missing` is what a slot holds before it is set, if it can be read then. */
function absorbTaints(mine: Map<number, Taint>, theirs: Map<number, Taint>, missing: Taint | undefined): boolean {
  let hasChanged = false;
  for (const [slot, taint] of theirs) {
    const before = mine.get(slot) ?? missing;
    if (before === taint) continue;
    const both = before ? merged([before, taint]) : taint;
    hasChanged ||= before !== undefined && (sizeOf(both) > sizeOf(before) || both.who !== before.who);
    mine.set(slot, both);
  }
  return hasChanged;
}

function sizeOf({ secrets, size, faces }: Taint): number {
  return secrets.length + size.length + faces.length;
}

export function slotsOf(slots: Map<number, Taint>): string {
  let text = "";
  for (const [slot, taint] of [...slots].sort(([a], [b]) => a - b))
    if (sizeOf(taint) > 0 || taint.who) text += `${slot}=${signatureOfTaint(taint)} `;
  return text;
}
