import type { Expr } from "../expression.ts";
import { builtInValue, type Rules } from "../tables.ts";
import { findExpr, isLocal } from "../walk.ts";
import type { See } from "../zone.ts";
import { common, EVERYONE, type Group, unique } from "./groups.ts";
import type { ExprReader } from "./reader.ts";
import { type Secret, sitesOf, type ZoneSite } from "./secrets.ts";

/** `surely` errs toward fewer players, for who knows a thing. `maybe` errs toward more, for who is shown it. */
type Bound = "surely" | "maybe";

/** Reads the file's `see` and `backs`: which secrets there are, and who knows each from the start. */
export class Visibility {
  private readonly piles = new Map<string, Secret>();
  private readonly audiences = new Map<string, Group[]>();

  constructor(
    private readonly rules: Rules,
    private readonly reader: ExprReader,
    /** The zones in which a card may lie face down. */
    readonly downZones: Set<number>,
  ) {}

  get hidesCards(): boolean {
    return this.rules.zones.some((_, zone) => this.hides(zone));
  }

  hides(zone: number): boolean {
    return this.rules.zones[zone].see !== "all" || this.downZones.has(zone);
  }

  /** The faces of all the cards in a zone. */
  pile(zone: number, holder: Group = EVERYONE): Secret {
    const key = `z${zone}(${holder.key})`;
    const known = this.piles.get(`${key}${holder.isPlural}`);
    if (known) return known;
    const site = { key, zone, holder };
    const pile: Secret = { key, is: "faces", name: this.rules.zones[zone].name, knowers: [], sites: [site] };
    this.piles.set(`${key}${holder.isPlural}`, pile);
    if (holder !== EVERYONE) pile.within = this.pile(zone, holder.within);
    if (!this.hides(zone)) pile.isOpen = true;
    if (!this.downZones.has(zone)) pile.knowers = this.seeing([site], "surely");
    return pile;
  }

  /** The faces of every card in the game. */
  get anywhere(): Secret {
    const known = this.piles.get("anywhere");
    if (known) return known;
    const sites = this.rules.zones.map((_, zone) => this.pile(zone).sites[0]);
    const pile: Secret = { key: "anywhere", is: "faces", knowers: [], sites };
    if (!this.hidesCards) Object.assign(pile, { isOpen: true, knowers: [EVERYONE] });
    this.piles.set(pile.key, pile);
    return pile;
  }

  /** Cards that everyone knows, wherever they lie. */
  get seen(): Secret {
    return { ...this.anywhere, key: "seen", knowers: [EVERYONE] };
  }

  /** The piles in which these cards may lie now. */
  around(faces: readonly Secret[]): Secret[] {
    const sites = unique(faces.flatMap(({ sites, strays = [] }) => [...sites, ...strays]));
    return sites.map(({ zone, holder }) => this.pile(zone, holder));
  }

  /** How many these cards are, if not everyone sees their backs. */
  count(faces: Secret): Secret[] {
    const knowers = this.seeingBacks(faces.sites, "surely");
    if (knowers.includes(EVERYONE)) return [];
    return [{ key: `count ${faces.key}`, is: "count", name: faces.name, knowers, within: faces, sites: faces.sites }];
  }

  /** The value of a game, player, team or place, if not everyone sees it. */
  value(value: number, holder: Group = EVERYONE): Secret[] {
    const knowers = this.seeingValue(value, holder, "surely");
    if (knowers.includes(EVERYONE)) return [];
    return [{ key: `v${value}(${holder.key})`, is: "value", name: this.rules.values[value].name, knowers, sites: [] }];
  }

  /** Whether the condition says that `rider` lies on `host`, so that whoever sees the one sees the other. */
  areSeenTogether(condition: Expr, rider: number, host: number): boolean {
    if (condition.op === "and") return condition.args.some((part) => this.areSeenTogether(part, rider, host));
    if (condition.op !== "==" || this.downZones.size > 0 || this.rules.zones.some(({ see }) => see === "top"))
      return false;
    const isHostOfRider = (part: Expr): boolean =>
      part.op === "value" && part.value === this.rules.host && part.of !== undefined && isLocal(part.of, rider);
    return condition.args.some(isHostOfRider) && condition.args.some((part) => isLocal(part, host));
  }

  /** Whose the cards are, as far as their zone says. It is for the `see` of a state. */
  ownersOf(faces: readonly Secret[]): Group[] {
    const { zones, host } = this.rules;
    const isTheirs = (zone: number): boolean => zones[zone].per === "player" && host === undefined;
    return unique(sitesOf(faces).map(({ zone, holder }) => (isTheirs(zone) ? holder : EVERYONE)));
  }

  seeingValue(value: number, holder: Group, bound: Bound): Group[] {
    const { see, zone } = this.rules.values[value];
    const readers = this.audience(see, holder, bound);
    if (zone === undefined) return readers;
    const present = this.seeingBacks(this.pile(zone, holder).sites, bound);
    return bound === "surely" || readers.includes(EVERYONE) ? common(readers, present) : readers;
  }

  /** Who sees the faces of cards that lie in one of these sites. */
  seeing(sites: readonly ZoneSite[], bound: Bound): Group[] {
    return overSites(sites, bound, ({ zone, holder }) => {
      const { see } = this.rules.zones[zone];
      return this.audience(see !== "top" ? see : bound === "maybe" ? "all" : "nobody", holder, bound);
    });
  }

  seeingBacks(sites: readonly ZoneSite[], bound: Bound): Group[] {
    return overSites(sites, bound, (site) => [
      ...this.audience(this.rules.zones[site.zone].backs, site.holder, bound),
      ...this.seeing([site], bound),
    ]);
  }

  /** The players that a list names. */
  playersIn(list: Expr, bound: Bound): Group[] {
    if (list.op === "list" || list.op === "join") return list.args.flatMap((part) => this.playersIn(part, bound));
    if (list.op === "constant" && Array.isArray(list.constant)) {
      const item = (constant: number): Expr => ({ op: "constant", type: { is: "player" }, constant });
      return list.constant.flatMap((constant) => this.playersIn(item(constant), bound));
    }
    if (list.op !== "if") return [this.reader.read(list).who ?? EVERYONE];
    const [a, b] = list.args.slice(1).map((part) => this.playersIn(part, bound));
    // In `if owner.team == spy then spy.players else [owner]`, the spies know of a loyal player too, by elimination.
    const isByTeam = findExpr(list.args[0], (part) => part.op === "value" && part.value === builtInValue("team"));
    return bound === "maybe" || (isByTeam && ![...a, ...b].includes(EVERYONE)) ? [...a, ...b] : common(a, b);
  }

  audience(see: See, holder: Group, bound: Bound): Group[] {
    if (typeof see === "string") return see === "all" ? [EVERYONE] : [];
    const key = `${see.owner} ${holder.key} ${holder.isPlural} ${bound}`;
    if (!this.audiences.has(key)) {
      // Each of several holders sees their own, so none of them surely sees them all.
      const who = holder.isPlural && bound === "surely" ? { key: `one of ${holder.key}`, within: holder } : holder;
      // A `see` may read the very value that it hides.
      this.audiences.set(key, []);
      const audience = this.reader.asPlayer(see.owner, who, () => this.playersIn(see.players, bound));
      this.audiences.set(key, audience);
    }
    return this.audiences.get(key) ?? [];
  }
}

function overSites(sites: readonly ZoneSite[], bound: Bound, seeing: (site: ZoneSite) => Group[]): Group[] {
  const each = sites.map(seeing);
  return bound === "maybe" || each.length < 2 ? unique(each.flat()) : each.reduce(common);
}
