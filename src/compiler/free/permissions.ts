import type { Expr } from "../../rules/expression.ts";
import { isList } from "../../rules/layout.ts";
import { CARD, FLAG, listOf, NUMBER, PLACE, type Scalar, TEAM, type Type } from "../../rules/types.ts";
import type { Zone } from "../../rules/zone.ts";
import { isEveryone, readAudience } from "../declarations/sight.ts";
import type { ZoneSource } from "../declarations/zones.ts";
import { roomIn } from "../expressions/boards.ts";
import { readZone } from "../expressions/members.ts";
import { and, arithmetic, choice, equal, flag, none, not, number, op, or } from "../program/build.ts";
import { lieOf } from "../program/lies.ts";
import { allOf, allSeats, cardsIn, contains, last, single } from "../program/lists.ts";
import type { Program } from "../program/program.ts";
import { Text } from "../yaml/nodes.ts";

/** Whether `me` has one of a zone's rights over the copy that `owner` holds. */
type May = (right: "take" | "put" | "see" | "backs") => Expr;

const anyZone = (): boolean => true;
const mayTake = (may: May): Expr => may("take");
const mayPut = (may: May): Expr => may("put");
const mayCount = (may: May): Expr => or(may("backs"), may("see"));
const mayTakeCards = (may: May): Expr => and(may("take"), mayCount(may));

/** What one player may touch at a free table. */
export class Permissions {
  constructor(
    private readonly program: Program,
    private readonly zones: ZoneSource[],
    private readonly me: Expr,
  ) {}

  /** Places to take from. */
  sources(): Expr {
    return this.gather(PLACE, anyZone, mayTake, (place) => place);
  }

  /** Those plain zones to take from that hold `least` cards, or whose count is hidden. */
  piles(least: number): Expr {
    const isPlain = (zone: Zone): boolean => !zone.board;
    return this.gather(PLACE, isPlain, mayTake, (place, may) => {
      const hasEnough = op(">=", FLAG, this.program.count(cardsIn(place)), number(least));
      return choice(or(not(mayCount(may)), hasEnough), place, none(place.type));
    });
  }

  /** Places to put into, that have room. */
  targets(fits: (zone: Zone) => boolean = anyZone): Expr {
    const places = this.gather(PLACE, fits, mayPut, (place) => place);
    return this.program.where(places, (place) => this.hasRoom(place, number(1)));
  }

  hasRoom(place: Expr, cards: Expr): Expr {
    const { program } = this;
    const { zones } = program.rules;
    if (!zones.some(({ holds, limits }) => holds ?? limits)) return flag(true);
    const holds = roomIn(program, place);
    return op("<=", FLAG, arithmetic("+", program.count(cardsIn(place)), cards, zones[0].at), holds);
  }

  /** Whether every copy of the zone may be put into. */
  mayFillAll({ zone, spec }: ZoneSource): Expr {
    const { program, me } = this;
    const owners = this.holders(program.rules.zones[zone]);
    return program.every(owners, (owner) => contains(readAudience(program, spec.put, owner), me));
  }

  /** Cards to take, face up or not. Of a pile that nobody can look through, only the top. */
  cards(): Expr {
    return this.gather(CARD, anyZone, mayTakeCards, (place, _, zone) => this.reachable(place, zone));
  }

  /** Those of them whose face the player sees. */
  faces(): Expr {
    return this.gather(CARD, anyZone, mayTakeCards, (place, may, zone) =>
      this.program.where(this.reachable(place, zone), (card) => this.isUp(card, may("see"))),
    );
  }

  /** Like `cards`, with those that the player has found by searching. */
  inReach(fits: (zone: Zone) => boolean = anyZone): Expr {
    return this.gather(CARD, fits, mayTakeCards, (place, _, zone) => this.found(place, zone));
  }

  /** Those in reach that the player does not see, or that cover the rest of their pile. */
  unseen(fits: (zone: Zone) => boolean = anyZone): Expr {
    return this.gather(CARD, fits, mayTakeCards, (place, may, zone) =>
      this.program.where(this.found(place, zone), (card) =>
        zone.see === "top" ? flag(true) : not(this.isUp(card, may("see"))),
      ),
    );
  }

  /** Those in reach that not everyone sees. */
  secrets(): Expr {
    return this.gather(CARD, anyZone, mayTakeCards, (place, _, zone) =>
      this.program.where(this.found(place, zone), (card) =>
        not(this.isUp(card, flag(zone.see === "all" || zone.see === "top"))),
      ),
    );
  }

  /** Places that the player may both take from and put into. */
  shared(fits: (zone: Zone) => boolean): Expr {
    const mayDoBoth = (may: May): Expr => and(mayTakeCards(may), may("put"));
    return this.gather(PLACE, fits, mayDoBoth, (place) => place);
  }

  /** Whether only its top can be taken. */
  isPile({ see, layout }: Zone): boolean {
    return see === "top" || (see === "nobody" && layout !== "row");
  }

  /** `otherwise` is whether it is seen if it has not been flipped. */
  private isUp(card: Expr, otherwise: Expr): Expr {
    const faceUp = this.program.readBuiltIn("face_up", card);
    return choice(equal(faceUp, none(NUMBER)), otherwise, equal(faceUp, number(1)));
  }

  private reachable(place: Expr, zone: Zone): Expr {
    return this.isPile(zone) ? single(last(cardsIn(place))) : cardsIn(place);
  }

  private found(place: Expr, zone: Zone): Expr {
    const { program, me } = this;
    const isFound = (card: Expr): Expr =>
      or(equal(card, last(cardsIn(place))), equal(lieOf(program, "privy", card), me));
    return this.isPile(zone) ? program.where(cardsIn(place), isFound) : cardsIn(place);
  }

  private holders({ per }: Zone): Expr {
    return per === "team" ? allOf(TEAM, this.program.rules.teams) : allSeats();
  }

  /** What `each` gives for every place of the zones that fit, where the player is `allowed`. */
  private gather(
    item: Scalar,
    fits: (zone: Zone) => boolean,
    allowed: (may: May) => Expr,
    each: (place: Expr, may: May, zone: Zone) => Expr,
  ): Expr {
    const { program, me } = this;
    const type = listOf(item);
    const parts = this.zones
      .filter(({ zone }) => fits(program.rules.zones[zone]))
      .map(({ zone: index, spec }) => {
        const zone = program.rules.zones[index];
        const ofOwner = (owner?: Expr): Expr => {
          const may: May = (right) => {
            const node = spec[right];
            const everyone = (node instanceof Text && node.text === "top") || isEveryone(node);
            return everyone === undefined ? contains(readAudience(program, node, owner), me) : flag(everyone);
          };
          const found = program.lift(readZone(program, index, owner), (place) => each(place, may, zone));
          return choice(allowed(may), { ...(isList(found.type) ? found : single(found)), type }, none(type));
        };
        return zone.per === "game" ? ofOwner() : program.iterate("map", this.holders(zone), ofOwner);
      });
    return joinAll(parts, type);
  }
}

/** A balanced tree, so that many zones make no deep expression. */
function joinAll(lists: Expr[], type: Type): Expr {
  if (lists.length <= 1) return lists[0] ?? none(type);
  const half = lists.length >> 1;
  return op("join", type, joinAll(lists.slice(0, half), type), joinAll(lists.slice(half), type));
}
