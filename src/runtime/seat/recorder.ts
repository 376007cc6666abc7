import type { Amounts } from "../../model/amounts.ts";
import type { EventOf, GameEvent, HeldValue } from "../../model/observation.ts";
import { type Cards, placeId } from "../../model/view.ts";
import { plainCompound, sameStored } from "../../rules/layout.ts";
import { BUILT_IN_VALUES, builtInValue } from "../../rules/tables.ts";
import type { Executable } from "../machine/executable.ts";
import type { Tracer, ValueChange } from "../machine/hooks.ts";
import { Header, Piece } from "../machine/layout.ts";
import { Machine } from "../machine/machine.ts";
import { idOfPlace } from "../machine/place-names.ts";
import { EVERYONE, includes } from "../machine/sight.ts";
import { watchdog } from "../machine/watchdog.ts";
import type { Chronicle } from "./chronicle.ts";
import { Interner } from "./interner.ts";
import { Masker } from "./masker.ts";

/** The cards that the running step moves between two places, each with the seats that saw it before. */
interface Batch {
  from: number;
  to: number;
  cards: [card: number, seats: number][];
}

/** Traces a machine, and gives each seat the events that it sees, with what it may not know left out. */
export class Recorder implements Tracer {
  readonly machine: Machine;
  readonly masker: Masker;
  readonly interner = new Interner();
  /** Is told of each event, with its index in its seat's log, as it happens. */
  onEvent: ((event: GameEvent, seat: number, index: number) => void) | undefined;
  private readonly batches = new Map<string, Batch>();
  /** Who made the latest move. */
  private mover = 0;
  private chronicle: Chronicle | undefined;
  /** Its size when recording began, and the seats that have been told anything since. */
  private start = 0;
  private told = 0;

  constructor(private readonly program: Executable) {
    this.machine = new Machine(program, this);
    this.masker = new Masker(this.machine);
  }

  /** Starts adding to the chronicle. Without one, nothing is recorded. */
  record(chronicle: Chronicle | undefined): void {
    this.chronicle = chronicle;
    this.start = chronicle?.size ?? 0;
    this.told = 0;
    this.batches.clear();
  }

  /** Takes back all that was added since `record`. */
  rollBack(): void {
    this.chronicle?.cut(this.start);
    this.told = 0;
  }

  /** Keys that are undefined are left out. */
  tell(seats: number, eventFor: (seat: number) => GameEvent): void {
    watchdog?.();
    const { chronicle } = this;
    if (!chronicle) return;
    const cause = this.machine.memory.state[Header.Cause];
    for (const [seat, count] of chronicle.counts.entries()) {
      if (!includes(seats, seat)) continue;
      const event = eventFor(seat);
      if (event.type === "chose") this.mover = event.seat;
      const isHeadline = event.type === "turn" || event.type === "end" || (event.type === "say" && event.banner);
      if (cause !== 0 && !isHeadline && this.masker.sees(cause, seat)) event.cause = this.masker.cardName(cause);
      if (!includes(this.told, seat)) event.first = true;
      this.told |= 1 << seat;
      this.onEvent?.(event, seat, count);
      chronicle.add(this.interner.event(event), seat, this.start);
    }
  }

  turnBegan(): void {
    const { state } = this.machine.memory;
    this.tell(EVERYONE, () => ({ type: "turn", seat: state[Header.Active], turn: state[Header.Turn] }));
  }

  moving(card: number, from: number, to: number): void {
    if (!this.chronicle) return;
    const key = `${from} ${to}`;
    const batch = this.batches.get(key) ?? { from, to, cards: [] };
    batch.cards.push([card, this.machine.sight.face(card)]);
    this.batches.set(key, batch);
  }

  moved(): void {
    const { sight } = this.machine;
    for (const { from, to, cards: moved } of this.batches.values()) {
      const after = moved.map(([card]) => sight.face(card));
      const manner = this.manner(from, to);
      this.tell(sight.backs(from) | sight.backs(to), (seat) => {
        const cards = moved.map(([card, before], at) =>
          includes(before | after[at], seat) ? this.masker.face(card, seat) : null,
        );
        const isNews = from !== 0 && moved.some(([, before], at) => includes(after[at] & ~before, seat));
        const [source, target] = [from, to].map((place) => (place === 0 ? undefined : this.placeFor(place, seat)));
        const areDice = this.areDice(cards);
        return { type: "move", from: source, to: target, cards, ...manner, areDice, unveiled: isNews || undefined };
      });
    }
    this.batches.clear();
  }

  shuffled(place: number, part?: { count: number; isCut: boolean }): void {
    const how = {
      count: this.machine.pieces.lies?.isSurface(place) ? part?.count : undefined,
      isCut: part?.isCut || undefined,
    };
    this.tell(this.machine.sight.backs(place), () => ({
      type: "shuffle",
      place: idOfPlace(this.program, place),
      ...how,
    }));
  }

  changed(value: number, holder: number, before: number, how: ValueChange): void {
    const { memory, sight, lists } = this.machine;
    const { type, hidden } = this.program.rules.values[value];
    if (hidden || !this.chronicle) return;
    const after = memory.state[this.program.layout.values[value] + holder];
    const eventFor = (seat: number): EventOf<"value"> => {
      const now = this.masker.term(after, type, seat);
      return {
        type: "value",
        ...this.held(value, holder, seat),
        from: this.masker.datum(before, type, seat),
        to: this.masker.datum(after, type, seat),
        now: typeof now === "object" ? now : undefined,
        isAdded: how === "+=" || how === "-=" || undefined,
      };
    };
    if (how === "random" && value === this.masker.faceValue) this.rolledDie(holder, eventFor);
    else if (sameStored(lists, type, before, after)) return;
    else if (value === builtInValue("face_up")) this.flipped(holder, before);
    else this.tell(sight.value(value, holder), eventFor);
  }

  paid(paid: number, fromValue: number, giver: number, toValue: number, taker: number): void {
    const { values, words } = this.program.rules;
    const seatsOf = (value: number, holder: number): number =>
      value < 0 ? 0 : this.machine.sight.value(value, holder);
    const sideOf = (value: number, holder: number, seat: number): [player?: number, other?: HeldValue] =>
      value < 0 ? [] : values[value].per === "player" ? [holder] : [undefined, this.held(value, holder, seat)];
    const { name, type } = values[fromValue < 0 ? toValue : fromValue];
    const amount = type.is === "tally" ? (plainCompound(type, this.machine.lists.items(paid), words) as Amounts) : paid;
    this.tell(seatsOf(fromValue, giver) | seatsOf(toValue, taker), (seat) => {
      const [[from, payer], [to, payee]] = [sideOf(fromValue, giver, seat), sideOf(toValue, taker, seat)];
      const unit = payer && to && values[toValue].name !== name ? values[toValue].name : undefined;
      return { type: "pay", name, from, to, payer, payee, amount, unit };
    });
  }

  rolled(roller: number, list: number, value: number, holder: number): void {
    const { sight, memory, lists } = this.machine;
    const [seats, dice] = [value < 0 ? EVERYONE : sight.value(value, holder), lists.items(list)];
    const who = this.program.rules.values[value]?.per === "player" ? holder : roller || memory.state[Header.Active];
    this.tell(EVERYONE, (seat) => ({ type: "roll", seat: who, dice: includes(seats, seat) ? dice : null }));
  }

  revealed(list: number, seats: number): void {
    const byPlace = new Map<number, number[]>();
    for (const card of this.machine.lists.items(list)) {
      const place = this.placeOf(card);
      if (place !== 0) byPlace.set(place, [...(byPlace.get(place) ?? []), card]);
    }
    for (const [place, shown] of byPlace) {
      this.tell(seats, (seat) => {
        const cards = shown.map((card) => this.masker.face(card, seat));
        const unveiled = shown.some((card) => !this.masker.sees(card, seat)) || undefined;
        return { type: "reveal", place: idOfPlace(this.program, place), cards, areDice: this.areDice(cards), unveiled };
      });
    }
  }

  said(message: number, parts: number[], seats: number, good: number, bad: number): void {
    const { text, banner } = this.program.messages[message];
    const toneFor = (seat: number) => (includes(good, seat) ? "good" : includes(bad, seat) ? "bad" : undefined);
    this.tell(seats, (seat) => ({
      type: "say",
      banner,
      parts: this.masker.parts(text, parts, seat),
      tone: toneFor(seat),
    }));
  }

  ended(): void {
    const result = this.machine.result();
    if (!result) return;
    const isDecided = result.outcome === "win" || result.outcome === "defeat";
    const toneFor = (seat: number) => (result.winners.includes(seat) ? "good" : "bad");
    this.tell(EVERYONE, (seat) => ({ type: "end", result, tone: isDecided && seat > 0 ? toneFor(seat) : undefined }));
  }

  /** A die that is a card is rolled by the player whose zone it lies in, or at a free table, by whoever picks it up. */
  private rolledDie(die: number, changeFor: (seat: number) => EventOf<"value">): void {
    const { zone, holder } = this.program.layout.places[this.placeOf(die) - 1] ?? {};
    const { zones, free } = this.program.rules;
    const owner = zones[zone]?.per === "player" ? holder : this.machine.memory.state[Header.Active];
    const roller = (free && this.mover) || owner;
    this.tell(this.machine.sight.backs(this.placeOf(die)), (seat) =>
      this.masker.sees(die, seat) ? { ...changeFor(seat), roller } : { type: "roll", seat: roller, dice: null },
    );
  }

  private flipped(card: number, before: number): void {
    if (this.placeOf(card) === 0) return;
    const place = idOfPlace(this.program, this.placeOf(card));
    const [seeing, saw] = [this.machine.sight.face(card), this.machine.sight.faceBefore(card, before)];
    const up = { type: "reveal", place, turnedUp: true, unveiled: true } as const;
    const down = { type: "value", card: this.masker.cardName(card), from: true, to: false } as const;
    this.tell(seeing & ~saw, (seat) => ({ ...up, cards: [this.masker.face(card, seat)] }));
    this.tell(saw & ~seeing, (seat) => ({ ...down, ...this.held(builtInValue("face_up"), card, seat) }));
  }

  /** A card that the seat does not see goes by its place. */
  private held(value: number, holder: number, seat: number): HeldValue {
    const { name, per } = this.program.rules.values[value];
    const isBuiltIn = value < BUILT_IN_VALUES.length || value === this.program.rules.host;
    const held: HeldValue = { name, builtIn: isBuiltIn || undefined };
    if (per === "game") return held;
    if (per === "place") return { ...held, holder: this.placeFor(holder, seat) };
    if (per !== "card") return { ...held, holder, ofTeam: per === "team" || undefined };
    const place = this.placeOf(holder);
    const index = this.machine.pieces.cardsIn(place).indexOf(holder);
    if (!this.masker.sees(holder, seat)) {
      if (place === 0) return held;
      const seesBack = includes(this.machine.sight.backs(place), seat);
      return { ...held, holder: this.placeFor(place, seat), index: seesBack ? index : undefined };
    }
    return { ...held, holder: idOfPlace(this.program, place), card: this.masker.cardName(holder), index };
  }

  private manner(fromPlace: number, toPlace: number): Pick<EventOf<"move">, "manner" | "inRow"> {
    const [from, to] = [fromPlace, toPlace].map((place) => {
      const { zone, holder } = this.program.layout.places[place - 1] ?? {};
      return place === 0 ? undefined : { zone: this.program.rules.zones[zone], holder };
    });
    const inRow = to?.zone.layout === "row" || to?.zone.board?.shape === "slots" || undefined;
    if (!from || !to) return { inRow };
    if (to.zone.per !== "player") return { inRow, manner: to.zone.see === "nobody" ? "gather" : undefined };
    const isOwnOrShared = from.zone.per !== "player" || from.holder === to.holder;
    const isDraw = from.zone.see === "nobody" && typeof to.zone.see === "object" && isOwnOrShared;
    return { inRow, manner: isDraw ? "draw" : undefined };
  }

  /** A hidden card is known to be a die only in a game that has nothing else. */
  private areDice(cards: Cards): true | undefined {
    const { diceNames } = this.masker;
    const hasOnlyDice = diceNames.size === this.program.rules.kinds.length;
    return cards.every((card) => (card ? diceNames.has(card.name) : hasOnlyDice)) || undefined;
  }

  /** Of a board on which the seat sees not even backs, it is not told the cell. */
  private placeFor(place: number, seat: number): string {
    if (includes(this.machine.sight.backs(place), seat)) return idOfPlace(this.program, place);
    const { zone, holder } = this.program.layout.places[place - 1];
    return placeId(this.program.rules.zones[zone].name, holder);
  }

  private placeOf(card: number): number {
    return this.machine.memory.state[card + Piece.Place];
  }
}
