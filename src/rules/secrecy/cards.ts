import type { Expr } from "../expression.ts";
import { isList } from "../layout.ts";
import { constantItems } from "../operators.ts";
import { firstPlace } from "../places.ts";
import type { Span } from "../span.ts";
import type { Step, StepOf } from "../step.ts";
import { builtInValue, type Rules } from "../tables.ts";
import { allSteps } from "../walk.ts";
import { Doubt, type Flow } from "./flow.ts";
import { EVERYONE, type Group, keysOf, unique } from "./groups.ts";
import {
  CASUAL,
  dependingOn,
  except,
  hiddenFaces,
  isWhole,
  NO_CARDS,
  overlap,
  ownSecrets,
  PLAIN,
  type Secret,
  sitesOf,
  swayed,
  type Taint,
  TOLD,
  union,
  withFaces,
  type ZoneSite,
} from "./secrets.ts";

/** What the steps that move, make and show cards let each player know. */
export class CardSteps {
  hidesKinds = false;
  private readonly rules = this.flow.rules;
  private readonly visibility = this.flow.reader.visibility;
  private readonly putsUnderneath = allSteps(this.rules).some((step) => "bottom" in step && step.bottom);
  /** By zone: the zones to which its cards may go, and the kinds that may be made there. */
  private readonly routes = this.rules.zones.map(() => new Set<number>());
  private readonly made = this.rules.zones.map((): Set<number> | "any" => new Set());

  constructor(private readonly flow: Flow) {
    for (const [zone, { refill }] of this.rules.zones.entries())
      if (refill !== undefined) this.routes[refill].add(zone);
  }

  /** Everyone knows what lies in a zone that starts empty or face up. */
  begin(): void {
    const filled = new Set(this.startZones());
    const startsUp = !this.rules.values[builtInValue("face_up")].starts.includes(0);
    const known = this.rules.zones.flatMap(({ see }, zone) =>
      !filled.has(zone) || (see === "all" && startsUp) ? this.visibility.pile(zone) : [],
    );
    this.flow.now.tell(known, [EVERYONE]);
  }

  private startZones(kinds?: readonly number[]): number[] {
    const { zones, pieces } = this.rules;
    const firsts = zones.map((_, zone) => firstPlace(this.rules, zone));
    const placed = pieces.filter(({ kind }) => kinds?.includes(kind) ?? true);
    return placed.map(({ place }) => firsts.findLastIndex((first) => first <= place));
  }

  /** Whether a card of one of these kinds can ever be out of sight. */
  mayHide(kinds: readonly number[]): boolean {
    const isMade = (made: Set<number> | "any"): boolean => made === "any" || kinds.some((kind) => made.has(kind));
    const reached = new Set([
      ...this.startZones(kinds),
      ...this.made.flatMap((made, zone) => (isMade(made) ? zone : [])),
    ]);
    for (const zone of reached) for (const next of this.routes[zone]) reached.add(next);
    return [...reached].some((zone) => this.visibility.hides(zone));
  }

  move(step: StepOf<"move" | "lay" | "remove">): void {
    const { reader } = this.flow;
    const cards = reader.read(step.cards);
    const to = step.do === "remove" ? PLAIN : reader.read(step.to);
    this.doubt(step, cards);
    this.announce(step.at, this.transfer(step.at, cards, step.cards, to), to);
  }

  deal(step: StepOf<"deal">, receive: (cards: Taint) => void): void {
    const { flow, visibility } = this;
    const { reader } = flow;
    const [source, to, count] = [step.from, step.to, step.count].map((part) => reader.read(part));
    const isPlace = step.from.type.is === "place";
    const isTop =
      step.count?.op === "constant" && step.count.constant === 1 && step.to.op === "list" && step.to.args.length === 1;
    // A single card is the one that `top` names.
    const taken = withFaces(source, (faces) => (step.count ? reader.part(faces, isTop ? "last" : step.at.id) : faces));
    const refills = sitesOf(isPlace ? source.faces : []).flatMap(({ zone, holder }) => {
      const { refill } = this.rules.zones[zone];
      return refill === undefined
        ? []
        : visibility.pile(refill, this.rules.zones[refill].per === "game" ? undefined : holder);
    });
    if (refills.length > 0 && !flow.isUntouched) this.mix(sitesOf(refills), sitesOf(source.faces));
    const cards = flow.now.name(swayed(taken, count.secrets), `dealt ${step.at.id}`, step.count !== undefined);
    if (!isPlace) this.doubt(step, source);
    else if (this.putsUnderneath && flow.guards.length > 0) flow.doubt(step, Doubt.End);
    const shown = { ...cards, faces: union(cards.faces, taken.faces) };
    const moves = this.transfer(step.at, shown, isTop ? undefined : step.from, to);
    receive(cards);
    this.announce(step.at, moves.slice(0, cards.faces.length), to);
  }

  create(step: StepOf<"create">, receive: (cards: Taint) => void): void {
    const { flow, visibility } = this;
    const [kinds, count, to, owner] = [step.kinds, step.count, step.places, step.owner].map((part) =>
      flow.reader.read(part),
    );
    const sites = sitesOf(to.faces);
    if (flow.guards.length > 0 || kinds.secrets.length > 0 || owner.secrets.length > 0) {
      flow.doubt(step, Doubt.Kinds);
      this.hidesKinds = true;
    }
    for (const { zone } of sites) {
      const made = this.made[zone];
      if (step.kinds.op !== "constant") this.made[zone] = "any";
      else if (made !== "any") for (const kind of constantItems(step.kinds.constant)) made.add(kind);
    }
    const hasBacks = this.rules.kinds.some(({ back }) => back !== this.rules.kinds[0].back);
    const onBacks = hasBacks ? kinds.secrets.filter(({ is }) => is !== "pick") : [];
    const size = union(onBacks, kinds.size, count.secrets, to.secrets);
    const [readers, present] = [visibility.seeing(sites, "maybe"), visibility.seeingBacks(sites, "maybe")];
    flow.show("cards", step.at, present, size);
    flow.let("cards", step.at, readers, union(kinds.secrets, owner.secrets));
    flow.now.disturb(sites);
    const piles = visibility.around(to.faces);
    if (!readers.includes(EVERYONE)) this.keep(kinds, readers, piles);
    if (!present.includes(EVERYONE)) this.keep(to, present, piles);
    const cards = flow.now.name({ ...dependingOn(size), faces: piles }, `made ${step.at.id}`, true);
    const made = swayed(cards, readers.includes(EVERYONE) ? kinds.secrets : []);
    const knowers = visibility.seeing(sites, "surely");
    for (const faces of cards.faces) flow.now.update(faces, { knowers: unique([...faces.knowers, ...knowers]) });
    receive(made);
    const arrivals = cards.faces.map((faces) => ({ cards: { ...made, faces: [faces] }, from: [] }));
    this.announce(step.at, arrivals, to);
  }

  shuffle(step: StepOf<"shuffle">): void {
    const { flow } = this;
    const places = flow.reader.read(step.places);
    const sites = sitesOf(places.faces);
    flow.show("cards", step.at, this.visibility.seeingBacks(sites, "maybe"), places.secrets);
    this.mix(sites, sites);
    flow.now.laid = flow.now.laid.filter((laid) => !sites.some(({ zone }) => zone === laid));
    for (const [key, { outlet, secret }] of flow.now.leaks)
      if (outlet === "laying" && sites.some(({ zone }) => zone === secret.sites[0].zone)) flow.now.leaks.delete(key);
  }

  reveal(step: StepOf<"reveal">): void {
    const { flow, visibility } = this;
    const cards = flow.reader.read(step.cards);
    if (cards.secrets.length > 0) flow.doubt(step, Doubt.Cards);
    const audience = step.to ? visibility.playersIn(step.to, "maybe") : [EVERYONE];
    const secrets = union(except(cards.secrets, counts(cards)), flow.reader.read(step.to).secrets);
    flow.show("message", step.at, audience, secrets);
    flow.now.tell(ownSecrets(cards), step.to ? visibility.playersIn(step.to, "surely") : [EVERYONE]);
  }

  /** An assignment to `face_up`. */
  turn(step: StepOf<"set">, of: Expr | undefined): void {
    const { flow, visibility } = this;
    const { now } = flow;
    const [cards, side] = [flow.reader.read(of), flow.reader.read(step.to)];
    const sites = sitesOf(visibility.around(cards.faces));
    const secrets = union(except(cards.secrets, counts(cards)), side.secrets);
    flow.show("cards", step.at, visibility.seeingBacks(sites, "maybe"), secrets);
    if (step.to.op === "constant" && step.to.constant === 1) {
      now.tell(ownSecrets(cards), visibility.seeingBacks(sites, "surely"));
      return;
    }
    now.disturb(sites);
    if (step.to.op === "constant" && step.to.constant === null) return;
    for (const site of sitesOf(cards.faces)) {
      flow.premises.downZones.add(site.zone);
      const { name } = this.rules.zones[site.zone];
      const secret: Secret = { key: `laid ${site.zone}`, is: "faces", name, knowers: [], sites: [site] };
      if (now.laid.includes(site.zone)) flow.let("laying", step.at, [EVERYONE], [secret]);
    }
  }

  /** A pick that is put out of sight is a secret from then on, until these piles are shown. */
  keep({ secrets }: Taint, audience: Group[], piles: readonly Secret[] = []): void {
    const { now, premises } = this.flow;
    if (!secrets.every((secret) => secret.is === "pick" || secret === TOLD)) return;
    for (const secret of secrets.filter((one) => one.isCasual && one !== CASUAL)) {
      // To put it out of sight a second time is to pass a secret on.
      if (now.current(secret).piles) continue;
      premises.keptPicks.add(secret.key);
      now.tell([secret], audience);
      now.update(secret, { piles: piles.flatMap((pile) => now.pilesOf(pile)) });
    }
  }

  /** `expr` is what names the cards. Without it they are one card. */
  private transfer(at: Span, cards: Taint, expr: Expr | undefined, to: Taint): Moved[] {
    const { flow, visibility, rules } = this;
    const { now } = flow;
    const [sources, targets] = [sitesOf(cards.faces), sitesOf(to.faces)];
    const ends = [...sources, ...targets];
    const own = ownSecrets(cards);
    const isOne = !expr || (!isList(expr.type) && expr.type.is === "card");
    const showsTop = targets.length > 0 && targets.every(({ zone }) => rules.zones[zone].see === "top");
    const meant = union(counts(cards), showsTop || flow.isUntouched ? own : []);

    // Which cards leave shows in their backs, unless they all come from one pile.
    const isTraced =
      sources.length > 1 ||
      sources.some(({ zone, holder }) => rules.zones[zone].board || isShared(rules, zone, holder));
    const which = except(cards.secrets, meant);
    flow.show("cards", at, visibility.seeingBacks(ends, "maybe"), union(except(cards.size, meant), to.secrets));
    flow.let("cards", at, visibility.seeingBacks(isTraced ? sources : [], "maybe"), which);
    flow.let("cards", at, visibility.seeing(ends, "maybe"), except(which, isOne ? [] : own));
    if (visibility.downZones.size > 0 && hiddenFaces(cards).some((faces) => !now.isOut(faces))) {
      const open = targets.filter(({ zone }) => rules.zones[zone].see === "all");
      now.laid = [...new Set([...now.laid, ...open.map(({ zone }) => zone)])];
    }
    const isNowhere = targets.length === 0 && to.faces.includes(NO_CARDS);
    now.tell(own, isNowhere || (showsTop && isOne) ? [EVERYONE] : visibility.seeing(targets, "surely"));

    const moves = cards.faces.map((faces) => ({
      cards: { ...cards, faces: [faces] },
      from: visibility.around([faces]),
    }));
    this.follow(cards.faces, to);
    for (const source of sitesOf(moves.flatMap(({ from }) => from)))
      for (const { zone } of targets) this.routes[source.zone].add(zone);
    // A pile whose cards everyone knows stays so, as long as they know each card that comes or goes.
    const areOut = (secrets: Secret[]): boolean => secrets.every((secret) => now.isOut(secret));
    const [isTakenOpenly, isPutOpenly] = [areOut(cards.faces), areOut(union(cards.faces, to.secrets))];
    now.disturb(sources, (pile) => isTakenOpenly && isWhole(pile));
    now.disturb(targets, (pile) => isPutOpenly && isWhole(pile));
    return moves;
  }

  /** Notes where the cards that names hold now lie. Those that are not surely among the moved may be so. */
  private follow(moved: Secret[], to: Taint): void {
    const { now } = this.flow;
    const [keys, sites] = [moved.map(({ key }) => key), sitesOf(to.faces)];
    const piles = to.faces.length === 1 ? this.visibility.around(to.faces).flatMap((pile) => now.pilesOf(pile)) : [];
    const areNamed = moved.every((faces) => faces.piles);
    for (const cards of now.namedIn(sitesOf(moved))) {
      if (keys.some((key) => key === cards.key || cards.piles?.includes(key))) {
        const name = to.faces[0]?.name ?? cards.name;
        now.update(cards, { sites, strays: [], piles: [...keysAmong(cards, keys), ...piles], name, isLost: undefined });
      } else {
        now.update(cards, { strays: unique([...(cards.strays ?? []), ...sites]), piles: areNamed ? cards.piles : [] });
      }
    }
  }

  /** The cards of some sites are shuffled into others. */
  private mix(sources: ZoneSite[], targets: ZoneSite[]): void {
    const { now } = this.flow;
    this.flow.isUntouched = false;
    const isLost = targets.some(({ zone }) => this.visibility.hides(zone)) || undefined;
    for (const cards of now.namedIn(sources))
      now.update(cards, { isLost, strays: unique([...(cards.strays ?? []), ...targets]) });
    now.disturb([...sources, ...targets]);
  }

  /** Runs the triggers on `enter` and `leave`, for each card in turn. */
  private announce(at: Span, moves: Moved[], to: Taint): void {
    const { flow, visibility } = this;
    const routine = this.rules.routines[this.rules.onMove ?? -1];
    if (!routine) return;
    // Each card has one player at either end. Whose open zone it is makes no difference, and spares looking anew.
    const endOf = ({ zone, holder }: ZoneSite): Secret => {
      if (!visibility.hides(zone)) return visibility.pile(zone);
      return visibility.pile(
        zone,
        isShared(this.rules, zone, holder) ? { key: `each ${holder.key}`, within: holder } : holder,
      );
    };
    const targets = unique(sitesOf(to.faces).map(endOf));
    const sites = sitesOf(targets);
    for (const { cards, from } of moves) {
      const faces = flow.now.current(cards.faces[0]);
      const knowers = [...flow.now.knowersOf(faces), ...visibility.seeing(sites, "surely")];
      const isFollowed = faces.piles && keysOf(faces.sites) === keysOf(sites);
      const card = isFollowed
        ? faces
        : { ...faces, key: `moved ${faces.key}`, within: faces, piles: undefined, strays: [], sites, knowers };
      const which = swayed(
        withFaces(cards, () => card),
        faces.isOpen ? [] : [TOLD],
      );
      const origin = {
        ...dependingOn(cards.secrets.length > 0 ? [TOLD] : []),
        faces: unique(sitesOf(from).map(endOf)),
      };
      const call = (): void => flow.call(routine, routine.params, [which, origin, { ...to, faces: targets }]);
      flow.branch(union(except(withFaces(cards, () => card).size, counts(cards)), to.secrets), at, [call, () => {}]);
    }
  }

  private doubt(step: Step, cards: Taint): void {
    if (cards.secrets.length > 0) this.flow.doubt(step, Doubt.Cards);
    if (this.putsUnderneath && this.flow.guards.length > 0) this.flow.doubt(step, Doubt.End);
  }
}

interface Moved {
  cards: Taint;
  from: Secret[];
}

/** Whether the site stands for the zones of several players or teams. */
function isShared({ zones }: Rules, zone: number, holder: Group): boolean {
  return zones[zone].per !== "game" && holder.isPlural === true;
}

/** How many cards leave a zone whose backs are hidden is what the step is there to show. */
function counts({ secrets, faces }: Taint): Secret[] {
  return secrets.filter(({ is, sites }) => is === "count" && overlap(sites, sitesOf(faces)));
}

/** The named piles among these, which move with their cards. */
function keysAmong({ piles = [] }: Secret, keys: string[]): string[] {
  return piles.filter((key) => keys.includes(key) && key.includes("@"));
}
