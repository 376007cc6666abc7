import type { Action } from "../action.ts";
import type { Expr } from "../expression.ts";
import type { Span } from "../span.ts";
import type { Step } from "../step.ts";
import type { Local, Routine, Rules } from "../tables.ts";
import { itemType } from "../types.ts";
import { exprsOf } from "../walk.ts";
import { sharedValues } from "./events.ts";
import { common, EVERYONE, type Group, unique } from "./groups.ts";
import type { Guard, KnownState, Leak, Outlet } from "./knowledge.ts";
import { ExprReader } from "./reader.ts";
import {
  CASUAL,
  except,
  hiddenFaces,
  NO_CARDS,
  PLAIN,
  type Secret,
  signatureOf,
  sitesOf,
  type Taint,
  TOLD,
  withFaces,
  type ZoneSite,
} from "./secrets.ts";

/** What a seat may be unable to tell of a step, as bits. */
export enum Doubt {
  /** Whether it is this step that runs, or one in another branch. */
  Branch = 1,
  /** Which of a place's hidden cards it moves or shows. */
  Cards = 2,
  /** Which kinds it makes. */
  Kinds = 4,
  /** Whether it puts cards on top or underneath. */
  End = 8,
  /** Whether it changes the state of a hidden card, or of which. */
  State = 16,
}

/** What one pass over the rules takes for granted. If it finds more of either, another pass is made. */
export interface Premises {
  /** The zones in which a card may lie face down. */
  downZones: Set<number>;
  /** The keys of the picks that the rules keep out of sight. */
  keptPicks: Set<string>;
}

export interface Peek {
  at: Span;
  secret: Secret;
  action: string;
}

/** Beyond this many different calls of the same steps, or this many inside one another, they are looked at roughly. */
const MOST_CALLS = 128;
const DEEPEST_RECURSION = 4;

/** The steps that a `stop` leaves. */
interface Block {
  /** The knowledge at each `stop` so far. */
  stops: KnownState[];
  /** The secrets that decide those stops, and so whether the rest runs. */
  guards: Guard[];
}

/** Runs the rules on knowledge in place of positions, down every path at once: an abstract interpreter. */
export class Flow {
  readonly reader: ExprReader;
  /** By line of blame. */
  readonly leaks = new Map<string, Leak>();
  /** By step. */
  readonly doubts = new Map<string, number>();
  /** The picks that were taken for no secret. If the rules turn out to keep one, this pass was too lenient. */
  readonly casualPicks = new Set<string>();
  /** By action: what a move that is only tried would find out for its mover. */
  readonly peeks = new Map<string, Peek>();
  /** What is known at every decision, which is when players see the table. */
  atRest: KnownState | undefined;
  /** Nothing has been shuffled or decided yet, so the cards lie as the file says. */
  isUntouched = true;
  /** Set while the steps are those of a move that is tried. */
  private trial: { action: string; who: Group } | undefined;
  private block: Block = { stops: [], guards: [] };
  private readonly calls = new Map<Routine | Action, Map<string, KnownState | undefined>>();
  private readonly sharedValues: Map<Routine | Action, Set<number>>;
  /** The callees, and by key their parameters, of which some call was in doubt. */
  private readonly swayed = new Set<Routine | Action>();
  private readonly doubtful = new Set<string>();
  private readonly running: (Routine | Action)[] = [];

  constructor(
    readonly rules: Rules,
    readonly premises: Premises,
    private readonly visit: (step: Step) => void,
  ) {
    this.reader = new ExprReader(rules, premises.downZones);
    this.sharedValues = sharedValues(rules);
  }

  get now(): KnownState {
    return this.reader.now;
  }

  set now(knowledge: KnownState) {
    this.reader.now = knowledge;
  }

  /** All that decides whether the present step runs, outermost first. */
  get guards(): Guard[] {
    return this.block.guards.length > 0 ? [...this.block.guards, ...this.now.guards] : this.now.guards;
  }

  get guarding(): Secret[] {
    return unique(this.guards.map(({ secret }) => secret));
  }

  steps(steps: readonly Step[] = []): void {
    for (const step of steps) {
      if (!this.now.isReached) return;
      this.mind(step);
      if (this.trial) this.peekAt(step);
      this.visit(step);
    }
  }

  /** Runs a move that is tried before it is allowed. `judged` gives the secrets that the verdict then reads. */
  tryOut(action: Action, who: Group, run: () => void, judged: () => Secret[]): void {
    const outer = this.trial;
    this.trial = { action: action.name, who };
    run();
    if (this.now.isReached) this.peek(action.at, judged());
    this.trial = outer;
  }

  /** A card that the mover cannot see may not even be moved, or it could land where they see it. */
  private peekAt(step: Step): void {
    // Nothing is said in a trial, and what the compiler's own values hold is followed to where it is read.
    const isInternal = step.do === "set" && "value" in step.target && this.rules.values[step.target.value].internal;
    if (step.do === "say" || isInternal) return;
    for (const expr of exprsOf(step)) {
      const taint = this.reader.read(expr);
      const touchesCards = itemType(expr.type).is === "card" || (step.do === "deal" && expr === step.from);
      this.peek(step.at, [...taint.secrets, ...(touchesCards ? hiddenFaces(taint) : [])]);
    }
  }

  private peek(at: Span, secrets: Secret[]): void {
    const { trial, now } = this;
    const secret =
      trial && secrets.find((one) => one !== TOLD && !now.isKnown(one, [trial.who]) && !this.isCasual(one));
    if (secret && !this.peeks.has(trial.action))
      this.peeks.set(trial.action, { at, secret: now.current(secret), action: trial.action });
  }

  /** Notes for bots whether a secret decides that the step runs. */
  mind(step: Step): void {
    if (this.guards.length > 0) this.doubt(step, Doubt.Branch);
  }

  doubt({ at }: { at: Span }, doubt: Doubt): void {
    this.doubts.set(at.id, (this.doubts.get(at.id) ?? 0) | doubt);
  }

  /** The audience sees that this step happens, and learns something of these secrets from it. They know what is `seen`. */
  show(outlet: Outlet, at: Span, audience: Group[], secrets: Secret[] = [], seen: Secret[] = []): void {
    // What is worked out inside a branch depends on its condition too, and it is the branch that is to blame.
    this.let(outlet, at, audience, except(secrets, [...seen, ...this.guarding]));
    const blamed = new Set(seen.map(({ key }) => key));
    for (const guard of this.guards.toReversed()) {
      if (!blamed.has(guard.secret.key)) this.let(outlet, at, audience, [guard.secret], guard.at);
      blamed.add(guard.secret.key);
    }
  }

  /** As `show`, where it does not matter whether the step happens. */
  let(outlet: Outlet, at: Span, audience: Group[], secrets: readonly Secret[], branch?: Span): void {
    for (const secret of secrets) {
      if (secret === TOLD || this.now.isKnown(secret, audience)) continue;
      if (!this.isCasual(secret)) this.now.note({ outlet, at, audience, secret: this.now.current(secret), branch });
    }
  }

  private isCasual({ key, isCasual }: Secret): boolean {
    if (!isCasual || this.premises.keptPicks.has(key)) return false;
    this.casualPicks.add(key);
    return true;
  }

  /** Somebody is about to decide, so what has leaked by now can be acted on. */
  rest(): void {
    const { now } = this;
    this.isUntouched = false;
    this.confirm(now.leaks.values());
    now.leaks = new Map();
    now.laid = [];
    if (this.rules.readouts.length + this.rules.modifiers.length === 0) return;
    const table = Object.assign(now.enter(), { guards: [] });
    if (this.atRest) this.atRest.absorb(table);
    else this.atRest = table;
  }

  /** One of the arms runs, and these secrets decide which. */
  branch(secrets: Secret[], at: Span, arms: (() => void)[]): void {
    const before = this.now;
    const { guards } = before;
    const stops = this.block.stops.length;
    let after: KnownState | undefined;
    for (const [index, arm] of arms.entries()) {
      this.now = index === arms.length - 1 ? before : before.copy();
      this.guarded(secrets, at, arm);
      if (after) after.absorb(this.now);
      else after = this.now;
    }
    this.resume(after ?? before, guards);
    if (this.now.isReached || this.block.stops.length > stops) return;
    // The game ends whichever way it goes.
    for (const [key, { branch }] of this.now.leaks) if (branch?.id === at.id) this.now.leaks.delete(key);
  }

  /** Runs the body until another round would change nothing. `test` gives the secrets that decide whether a round runs. */
  loop(at: Span, test: () => Secret[], body: () => void): void {
    const head = this.now;
    const { guards } = head;
    for (let hasChanged = true; hasChanged; ) {
      const stopping = this.block.guards.length;
      this.now = head.copy();
      this.guarded(test(), at, body);
      hasChanged = head.absorb(this.now) || this.block.guards.length > stopping;
    }
    this.resume(head, guards);
  }

  /** Of several branches on one secret the outermost is to blame, unless this one `takesBlame`. */
  guarded(secrets: Secret[], at: Span, body: () => void, takesBlame = false): void {
    const { now } = this;
    const { length } = now.guards;
    const deciding = unique(secrets.map((secret) => (this.isCasual(secret) ? CASUAL : secret)));
    const added = takesBlame ? deciding : except(deciding, length > 0 ? [TOLD, ...this.guarding] : []);
    if (added.length > 0) now.guards = [...now.guards, ...added.map((secret) => ({ secret, at }))];
    body();
    if (this.now.guards.length > length) this.now.guards = this.now.guards.slice(0, length);
  }

  /** Goes on as if the condition came out this way: a card that lies among others is as well known as they are. */
  assume(condition: Expr, holds: boolean): void {
    const { reader } = this;
    if (!reader.visibility.hidesCards) return;
    reader.locate(condition, holds, (card, among) => {
      const { faces } = reader.read(card);
      if (among.length === 0) return;
      const sites = sitesOf(among);
      for (const one of faces)
        if (one.piles && sites.length < one.sites.length) this.now.update(one, { sites, name: among[0].name });
      this.now.tell(faces, among.map((pile) => this.now.knowersOf(pile)).reduce(common));
    });
  }

  /** Runs steps that a `stop` leaves. */
  enclose(body: () => void): void {
    const outer = this.block;
    const { guards } = this.now;
    this.block = { stops: [], guards: [...outer.guards] };
    body();
    for (const stop of this.block.stops) this.now.absorb(stop);
    this.block = outer;
    this.resume(this.now, guards);
  }

  stop(): void {
    const { block, now } = this;
    for (const guard of now.guards) {
      const secret = now.isOut(guard.secret) ? TOLD : guard.secret;
      if (!block.guards.some((other) => other.secret.key === secret.key)) block.guards.push({ secret, at: guard.at });
    }
    block.stops.push(now.copy());
    now.leaks = new Map();
    now.isReached = false;
  }

  /** Once the game is over nothing is secret. But where it might have ended and did not, that tells something. */
  finish(at: Span): void {
    this.now.leaks = new Map();
    this.show("ending", at, [EVERYONE]);
    this.now.isReached = false;
  }

  /** Steps are looked at once for each different knowledge with which they are called. */
  call(callee: Routine | Action, params: readonly number[], args: readonly Taint[]): void {
    const caller = this.now;
    const isShared = (value: number): boolean =>
      !this.rules.values[value].internal || this.sharedValues.get(callee)?.has(value) === true;
    const entry = caller.enter(isShared);
    const seen: [outer: Secret, inner: Secret][] = [];
    // Bots are told of each step and name once for all calls, so a doubt that one call has, the later ones may share.
    if (this.guards.length > 0) this.swayed.add(callee);
    const hidden = this.guards.filter(({ secret }) => secret !== TOLD && secret !== CASUAL);
    entry.guards = this.swayed.has(callee) ? [{ secret: TOLD, at: callee.at }, ...hidden] : [];
    const pass = (given: Taint, { type, name }: Local, key: string): Taint => {
      const isCards = itemType(type).is === "card";
      const arg = this.blurred(given, key, isCards || name === "me");
      return isCards ? withFaces(arg, (faces) => this.pass(faces, key, entry, seen)) : arg;
    };
    for (const [at, local] of params.entries())
      entry.locals.set(local, pass(args[at], this.rules.locals[local], `local ${local}`));
    for (const [value, taint] of entry.values) {
      const { internal } = this.rules.values[value];
      const faces = internal ? taint.faces : taint.faces.filter((card) => !caller.isOut(card));
      entry.values.set(value, pass({ ...taint, faces }, this.rules.values[value], `value ${value}`));
      if (this.reader.isAlwaysDoubted(value) && taint.secrets.every((secret) => secret === TOLD || secret === CASUAL))
        entry.values.delete(value);
    }
    entry.settle();

    const calls = this.calls.get(callee) ?? new Map<string, KnownState | undefined>();
    this.calls.set(callee, calls);
    const keyOf = (): string => `${this.trial?.who.key} ${entry.signature}`;
    let key = keyOf();
    const depth = this.running.filter((one) => one === callee).length;
    const isRough = (calls.size >= MOST_CALLS || depth >= DEEPEST_RECURSION) && !calls.has(key);
    if (isRough) {
      this.confirm(caller.leaks.values());
      entry.widen((taint) => this.roughly(taint));
      key = keyOf();
    }
    if (!calls.has(key)) {
      calls.set(key, undefined);
      calls.set(key, this.run(callee, entry.copy()));
    }

    // A call that is still running does nothing that its first run will not show.
    const exit = calls.get(key) ?? entry;
    this.now = exit.copy();
    this.now.leave(caller, entry, isShared);
    for (const [outer, inner] of isRough ? [] : seen) {
      const { sites, strays, isLost, isOpen, knowers, piles } = exit.current(inner);
      if (signatureOf([exit.current(inner)]) !== signatureOf([inner]))
        this.now.update(outer, { sites, strays, isLost, isOpen, knowers, piles });
    }
  }

  /** The same without what makes no difference to the steps that get it. `isPlain` says that no pick matters either. */
  private blurred(taint: Taint, name: string, isPlain: boolean): Taint {
    if (taint.secrets.length > 0) this.doubtful.add(name);
    if (!this.doubtful.has(name)) return taint;
    const matters = (secret: Secret): boolean =>
      secret !== CASUAL && !this.now.isOut(secret) && !(isPlain && this.isCasual(secret));
    const isCasual = taint.secrets.some((secret) => !matters(secret) && !this.now.isOut(secret));
    const stand = isCasual && taint.faces.length > 0 ? CASUAL : TOLD;
    return {
      ...taint,
      secrets: [stand, ...taint.secrets.filter(matters)],
      size: [TOLD, ...taint.size.filter(matters)],
    };
  }

  private run(callee: Routine | Action, entry: KnownState): KnownState {
    const outer = this.block;
    this.now = entry;
    this.block = { stops: [], guards: [] };
    this.running.push(callee);
    this.enclose(() => this.steps(callee.body));
    this.running.pop();
    this.block = outer;
    return this.now;
  }

  /** Cards that everyone knows are passed under the parameter's name, and noted in `seen`, so that more calls are alike. */
  private pass(faces: Secret, name: string, entry: KnownState, seen: [outer: Secret, inner: Secret][]): Secret {
    const { now } = this;
    const { visibility } = this.reader;
    if (!now.isOut(faces)) return entry.adopt(now.current(faces), name);
    const anyones = (sites: ZoneSite[] = []): ZoneSite[] =>
      unique(sites.map((site) => (visibility.hides(site.zone) ? site : visibility.pile(site.zone).sites[0])));
    const { isOpen, isLost, sites, strays } = now.current(faces);
    const inner = entry.adopt({ ...NO_CARDS, isOpen, isLost, sites: anyones(sites), strays: anyones(strays) }, name);
    if (faces.piles) seen.push([faces, inner]);
    return inner;
  }

  private confirm(leaks: Iterable<Leak>): void {
    for (const leak of leaks) {
      const { secret, outlet, at, branch = at } = leak;
      const key = `${branch.id} ${outlet} ${secret.kinds}`;
      if (!this.leaks.has(key)) this.leaks.set(key, leak);
    }
  }

  private resume(knowledge: KnownState, guards: Guard[]): void {
    this.now = knowledge;
    knowledge.guards = guards;
    if (guards.some(({ secret }) => secret !== TOLD)) knowledge.settle();
  }

  /** One of a few taints, which hides at least as much. */
  private roughly(taint: Taint): Taint {
    const { anywhere, seen } = this.reader.visibility;
    const rough = (secrets: Secret[], other: Secret): Secret[] => {
      if (secrets.length === 0) return [];
      const isOut = (secret: Secret): boolean => this.now.isOut(secret) || this.isCasual(secret);
      return secrets.every(isOut) ? [other] : [anywhere];
    };
    const open = taint.faces.filter(({ isOpen }) => isOpen);
    const faces = [...this.reader.visibility.around(open), ...rough(hiddenFaces(taint), seen)];
    return { ...PLAIN, secrets: rough(taint.secrets, TOLD), size: rough(taint.size, TOLD), faces };
  }
}
