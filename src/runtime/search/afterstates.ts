import { builtInValue } from "../../rules/tables.ts";
import { Fault } from "../errors.ts";
import { lowestBit } from "../machine/bits.ts";
import type { Tracer, ValueChange } from "../machine/hooks.ts";
import { Header, Piece } from "../machine/layout.ts";
import { Machine, type Snapshot } from "../machine/machine.ts";
import { Register } from "../machine/memory.ts";
import type { Path } from "../machine/paths.ts";
import { PASS } from "../machine/questions.ts";
import type { Random } from "../random.ts";
import { Features } from "./features/index.ts";
import { SparseVector } from "./features/vector.ts";
import { Imagination } from "./imagination.ts";
import { Market } from "./market.ts";
import type { PooledState } from "./pooled-state.ts";
import { type SearchGame, SearchState } from "./state.ts";

/** Counts of the work that was done. `words` are those of states that were copied, and the last two are the rules'. */
export type Meter = Record<"listing" | "looks" | "attempts" | "words" | "fuel" | "effort", number>;

/** A move is followed through at most this many questions at which its seat can only pass. */
const MOST_PASSES = 3;
/** Imagining and describing a position takes as long as copying it this many times. */
const LOOK_COPIES = 10;

/**
 * Describes what each of a seat's moves leads to, in a world that fits what the seat knows. A move is followed to the
 * next question, or is cut short at the first chance or hidden card, so it is never judged by the luck it would have.
 */
export class Afterstates implements Tracer {
  /** The imagined position. */
  readonly world: SearchState;
  readonly features: Features;
  /** The features of the position that was opened, and how the last move that was tried changes them. */
  readonly position: SparseVector;
  readonly change: SparseVector;
  /** After that move: how far the seat leads, and whether `world` is at an end that the real game would reach too. */
  lead = 0;
  isSurelyOver = false;
  /** The move only puts something to the others, as an offer to trade does. If they pass, nothing comes of it. */
  isProposal = false;
  /** The kind of card that the move takes for the seat from among those on open offer, or 0. */
  taken = 0;
  /** The kind of the first card that it picks, of those that the seat sees, or 0. */
  picked = 0;
  readonly meter: Meter = { listing: 0, looks: 0, attempts: 0, words: 0, fuel: 0, effort: 0 };
  private readonly machine: Machine;
  private readonly imagination: Imagination;
  private readonly market: Market;
  /** The part of `position` that is read anew after each move, and the features of the move itself. */
  private readonly stage: SparseVector;
  private readonly move: SparseVector;
  private readonly changedCards: number[] = [];
  private readonly pickedCards: number[] = [];
  private opened: Snapshot;
  /** Its memory is used for copies that do not last. */
  private spare: Snapshot;
  private openingLead = 0;
  private canFollow = false;
  /** A move is under way, and has not been described yet. */
  private isFollowing = false;
  /** Since the move began, a card has moved, chance was drawn, or a value has changed that is not the whole table's. */
  private hasEffect = false;
  /** Where the move was cut short: the position, the step, and the dice among the cards that this step rolls. */
  private atChance: Snapshot | undefined;
  private chanceStep = 0;
  private readonly rolledCards: number[] = [];

  constructor(game: SearchGame) {
    const machine = new Machine(game.program, this);
    this.machine = machine;
    [this.opened, this.spare] = [machine.save(), machine.save()];
    this.world = new SearchState(game, machine);
    this.imagination = new Imagination(machine);
    this.market = new Market(machine);
    this.features = new Features(machine, this.imagination, this.meter);
    const { length } = this.features.names;
    [this.position, this.change, this.stage, this.move] = Array.from({ length: 4 }, () => new SparseVector(length));
    const fair = machine.dealer.chance;
    machine.dealer.chance = {
      roll: (sides) => {
        this.cut();
        return fair.roll(sides);
      },
      pick: (list, type) => {
        if (machine.memory.heap[list] > 1) this.cut();
        return fair.pick(list, type);
      },
      shuffle: () => this.cut(),
    };
  }

  /** Looks at the question that the seat is asked. */
  open(state: PooledState, seat: number, random: Random): void {
    const { machine, imagination, features, position, stage } = this;
    const real = state.pools.machine;
    real.turnTo(seat);
    this.spare = real.save(this.spare);
    imagination.imagine(this.spare, state.pools, seat, random);
    this.opened = machine.save(this.opened);
    this.meter.looks++;
    this.meter.words += LOOK_COPIES * this.opened.state.length;
    machine.seed(0);
    // Sealed moves have no effect until all are in.
    this.canFollow = imagination.isPlayable && (machine.question?.mode !== "all" || machine.asked === 1 << seat);
    features.cards.takeIn(imagination.pooled);
    position.clear();
    stage.clear();
    features.addTable(position);
    features.addStage(stage);
    this.openingLead = features.readings.add(stage, seat);
    position.addAll(stage, 1);
  }

  /** Tries a whole move. */
  try(path: Path): void {
    const { machine, change, move } = this;
    change.clear();
    move.clear();
    machine.load(this.opened);
    const { effort } = this.world;
    this.changedCards.length = 0;
    this.pickedCards.length = 0;
    this.rolledCards.length = 0;
    this.isSurelyOver = false;
    this.isProposal = false;
    this.hasEffect = false;
    this.taken = 0;
    this.lead = this.openingLead;
    try {
      machine.answer(this.imagination.seat, path);
      this.features.addMove(move, this.pickedCards);
      this.picked = this.pickedCards.length > 0 ? machine.memory.state[this.pickedCards[0] + Piece.Kind] : 0;
      if (this.canFollow) this.follow();
      else this.describeSealed();
    } catch (error) {
      // An imagined world may break what the rules take for granted.
      if (!(error instanceof Fault)) throw error;
      if (this.isFollowing) this.addMove();
      this.isFollowing = false;
    }
    if (this.atChance) this.describeCut(this.atChance);
    machine.memory.refuel();
    this.meter.attempts++;
    this.meter.words += this.opened.state.length;
    this.meter.effort += (this.world.effort - effort) >>> 0;
  }

  moving(card: number): void {
    this.hasEffect = true;
    // The machine's constructor lays out the cards, before there is a move to follow.
    if (!this.isFollowing) return;
    if (!this.imagination.knows(card)) this.cut();
    else if (!this.changedCards.includes(card)) this.changedCards.push(card);
  }

  changed(value: number, holder: number, _before: number, how: ValueChange): void {
    const { per } = this.machine.program.rules.values[value];
    this.hasEffect ||= per !== "game";
    if (!(this.isFollowing || this.atChance) || per !== "card") return;
    if (!this.isFollowing) {
      const isSameRoll = how === "random" && this.machine.memory.registers[Register.Position] === this.chanceStep;
      if (isSameRoll) this.rolledCards.push(holder);
      else this.chanceStep = -1;
      return;
    }
    if (value === builtInValue("face_up")) this.moving(holder);
    else if (!this.changedCards.includes(holder)) this.changedCards.push(holder);
  }

  revealed(list: number, seats: number): void {
    const { imagination } = this;
    if (!this.isFollowing || ((seats >> imagination.seat) & 1) === 0) return;
    if (this.machine.lists.items(list).some((card) => !imagination.knows(card))) this.cut();
  }

  turnBegan(): void {
    this.hasEffect = true;
  }

  moved(): void {}
  shuffled(): void {}
  paid(): void {}
  rolled(): void {}
  said(): void {}

  /** After a cut the machine runs on to its next stop, which is quicker than to throw. */
  private follow(): void {
    const { machine } = this;
    this.isFollowing = true;
    for (let passes = 0; this.isFollowing; ) {
      machine.step();
      if (!this.isFollowing || (machine.asked === 0 && !machine.isOver)) continue;
      if (passes++ < MOST_PASSES && this.mustPass()) machine.answer(this.imagination.seat, [PASS]);
      else this.describe(false);
    }
    this.isProposal = this.comesToNothing();
  }

  /** Lets the others pass, once each. */
  private comesToNothing(): boolean {
    const { machine } = this;
    const own = 1 << this.imagination.seat;
    let heard = own;
    while (!this.hasEffect && machine.question?.offersPass && (machine.asked & heard) === 0) {
      heard |= machine.asked;
      machine.answer(lowestBit(machine.asked), [PASS]);
      machine.run();
    }
    return heard !== own && !this.hasEffect && (machine.asked & heard) !== 0;
  }

  private mustPass(): boolean {
    const { question, asked, builder } = this.machine;
    const { seat } = this.imagination;
    if (asked !== 1 << seat || question?.mode !== "one") return false;
    return !question.actions.some((action) => builder.isAvailable(seat, action));
  }

  private cut(): void {
    const { machine } = this;
    this.hasEffect = true;
    if (!this.isFollowing || machine.trials?.depth) return;
    this.isFollowing = false;
    this.spare = machine.save(this.spare);
    this.atChance = this.spare;
    this.chanceStep = machine.memory.registers[Register.Position];
  }

  /** Dice that are about to be rolled are taken off the table, which leaves those that are kept. */
  private describeCut(position: Snapshot): void {
    const { machine, rolledCards, changedCards } = this;
    this.atChance = undefined;
    machine.load(position);
    for (const die of rolledCards) {
      if (machine.memory.state[die + Piece.Place] !== 0) machine.pieces.lift(die);
      if (!changedCards.includes(die)) changedCards.push(die);
    }
    this.describe(true);
  }

  private describe(isCut: boolean): void {
    const { machine, features, change, opened } = this;
    this.isFollowing = false;
    features.addChanges(change, opened.state, this.changedCards);
    this.taken = this.market.takenIn(opened.state, this.pickedCards, this.imagination.seat);
    const isTurnOver = machine.isOver || machine.memory.state[Header.Turn] !== opened.state[Header.Turn];
    const showsOnTable = isTurnOver || (!isCut && change.size > 0);
    change.addAll(this.stage, -1);
    features.addStage(change);
    this.lead = features.readings.add(change, this.imagination.seat);
    this.isSurelyOver = machine.isOver && this.imagination.isReal;
    // Once its effect is on the table, which move it was tells only how well the seat stood before.
    if (!showsOnTable) this.addMove();
  }

  /** A move that cannot be followed is taken to lay its cards before the seat, as most such moves do. */
  private describeSealed(): void {
    const { opened, pickedCards } = this;
    this.addMove();
    for (const card of pickedCards) this.features.cards.addAsLaid(this.change, opened.state[card + Piece.Kind]);
    this.taken = this.market.takenIn(opened.state, pickedCards, this.imagination.seat);
  }

  /** A picked card that has not moved is taken out of its zone, which leaves the dice that are kept. */
  private addMove(): void {
    const { change, changedCards } = this;
    change.addAll(this.move, 1);
    for (const card of this.pickedCards)
      if (!changedCards.includes(card)) this.features.cards.add(change, this.opened.state, card, -1);
  }
}
