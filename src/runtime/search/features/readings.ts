import { NO_NUMBER } from "../../../rules/layout.ts";
import { PLAY_LIMITS } from "../../../rules/limits.ts";
import { builtInValue } from "../../../rules/tables.ts";
import { NUMBER, type Type } from "../../../rules/types.ts";
import { allSteps, hasChance, readsLocal } from "../../../rules/walk.ts";
import { Fault } from "../../errors.ts";
import { Header, Piece } from "../../machine/layout.ts";
import type { Machine } from "../../machine/machine.ts";
import { Register } from "../../machine/memory.ts";
import { gaugesIn, isOffer } from "../gauges.ts";
import { hashOfText } from "../hash.ts";
import { heuristicsIn, isCooperative, isWonOnPoints } from "../heuristics.ts";
import { unlessFaulty } from "../state.ts";
import type { Cards } from "./cards.ts";
import type { Data } from "./data.ts";
import type { SparseVector } from "./vector.ts";

interface Gauge {
  name: number;
  formula: number;
  type: Type;
  /** It gives cells, which are marked on their grid. */
  isOffer: boolean;
  /** The first feature of its reading for the viewer, and then for as many of the following seats as it is read for. */
  firsts: number[];
}

/** A piece that is eight times as rare is worth five of the commonest. One that play makes, as by crowning, is worth two. */
const RARITY = 0.75;
const MADE_LATER = 2;

/** Describes a position by the rules' own formulas, and says how far a seat leads. */
export class Readings {
  private readonly all: Gauge[];
  /** The first of the rules' heuristics. But a game without points, in which pieces are taken, is scored by those left. */
  private readonly score: Gauge | undefined;
  /** By kind, in such a game. */
  private readonly material: number[] | undefined;
  private readonly isCooperative: boolean;
  private readonly leadFeature: number;
  /** By seat. */
  private readonly scores: number[];
  private used: Gauge[] = [];
  private usedNames: readonly number[] = [];

  constructor(
    private readonly machine: Machine,
    private readonly data: Data,
    private readonly cards: Cards,
    private readonly meter: { fuel: number },
  ) {
    const { rules } = machine.program;
    const isOpen = rules.zones.every(({ see }) => see === "all");
    const declare = (formula: number, title: string, isForAll: boolean): Gauge => {
      const { body, params } = rules.formulas[formula];
      const sides = isForAll && readsLocal(body, params[0]) ? [...rules.seats.keys()] : [0];
      const firsts = sides.map((side) => data.declare(`${title} ${side}`, body.type));
      return { name: hashOfText(title), formula, type: body.type, firsts, isOffer: isOffer(rules.formulas[formula]) };
    };
    const heuristics = heuristicsIn(rules).map((formula, at) => declare(formula, `heuristic ${at}`, true));
    this.all = [
      ...heuristics,
      ...gaugesIn(rules).map((formula) => declare(formula, rules.formulas[formula].name, isOpen)),
    ];
    const isWarOfPieces = !isWonOnPoints(rules) && !hasChance(rules) && rules.zones.some(({ board }) => board);
    const takesPieces =
      (isWarOfPieces || heuristics.length === 0) && allSteps(rules).some((step) => step.do === "remove");
    this.material = takesPieces ? materialOf(machine) : undefined;
    this.score = takesPieces ? undefined : heuristics[0];
    this.isCooperative = isCooperative(rules);
    this.leadFeature = data.declare("lead", NUMBER);
    this.scores = [0, ...rules.seats.map(() => 0)];
  }

  /** Whether a lead is one in points or in pieces, and not merely a sign that the end is near. */
  get isTelling(): boolean {
    return this.material !== undefined || isWonOnPoints(this.machine.program.rules);
  }

  get names(): number[] {
    return this.all.map(({ name }) => name);
  }

  /** From now on, only the gauges with these names are read. */
  use(names: readonly number[]): void {
    if (names === this.usedNames) return;
    this.usedNames = names;
    this.used = this.all.filter(({ name }) => names.includes(name));
  }

  /** The fuel that each gauge burns in this position. It is endless for one that meets a fault. */
  prices(seat: number): { name: number; fuel: number }[] {
    return this.all.map(({ name, formula, firsts }) => {
      const { fuel } = this.meter;
      const isSound = this.read(formula, seat) !== undefined;
      return { name, fuel: isSound ? (this.meter.fuel - fuel) * firsts.length : Number.POSITIVE_INFINITY };
    });
  }

  /** Gives the seat's lead, or 0 if the score is not among the gauges in use. */
  add(into: SparseVector, seat: number): number {
    const { scores } = this;
    const seats = scores.length - 1;
    scores.fill(0);
    for (const gauge of this.used) {
      for (let side = 0; side < gauge.firsts.length; side++) {
        const holder = ((seat + side - 1) % seats) + 1;
        const word = this.read(gauge.formula, holder) ?? 0;
        if (gauge.isOffer) this.cards.addOffered(into, word);
        else this.data.add(into, gauge.firsts[side], gauge.type, word, 1);
        if (gauge === this.score && word !== NO_NUMBER) scores[holder] = word;
      }
    }
    if (this.material) this.countPieces(this.material);
    const lead = this.leadIn(scores, seat);
    into.add(this.leadFeature, Math.round(lead));
    return lead;
  }

  /** The seat's lead, whatever it costs to work out. */
  lead(seat: number): number {
    const { scores, score } = this;
    for (let holder = 1; holder < scores.length; holder++) {
      const word = score && this.read(score.formula, holder);
      scores[holder] = word === NO_NUMBER ? 0 : (word ?? 0);
    }
    if (this.material) this.countPieces(this.material);
    return this.leadIn(scores, seat);
  }

  /** Over the mean of the seat's rivals. Where all play together, it is the score itself. */
  private leadIn(scores: readonly number[], seat: number): number {
    const { memory, program } = this.machine;
    const teams = program.layout.values[builtInValue("team")];
    const team = memory.state[teams + seat];
    let total = 0;
    let rivals = 0;
    for (let other = 1; other < scores.length && !this.isCooperative; other++) {
      if (other === seat || (team !== 0 && memory.state[teams + other] === team)) continue;
      total += scores[other];
      rivals++;
    }
    return scores[seat] - total / Math.max(rivals, 1);
  }

  private countPieces(material: readonly number[]): void {
    const { state } = this.machine.memory;
    const { first, size } = this.machine.pieces;
    for (let card = first; card < state[Header.Size]; card += size)
      if (state[card + Piece.Place] !== 0) this.scores[state[card + Piece.Owner]] += material[state[card + Piece.Kind]];
  }

  /** The rules may work a formula out only for certain players or at certain times, and go wrong for others. */
  private read(formula: number, seat: number): number | undefined {
    const { machine } = this;
    return machine.inspect(() => {
      try {
        return machine.entries.formulas[formula](0, seat);
      } catch (error) {
        if (error instanceof Fault) return undefined;
        throw error;
      } finally {
        this.meter.fuel += PLAY_LIMITS.fuel - machine.memory.registers[Register.Fuel];
      }
    });
  }
}

/** What a piece of each kind is worth before anything is learnt: the fewer that the game begins with, the more. */
function materialOf(machine: Machine): number[] {
  const { memory, pieces, program } = machine;
  const copies = Array<number>(program.rules.kinds.length + 1).fill(0);
  machine.load(machine.initial);
  unlessFaulty(() => machine.run());
  for (let card = pieces.first; card < memory.state[Header.Size]; card += pieces.size)
    copies[memory.state[card + Piece.Kind]]++;
  const most = Math.max(1, ...copies);
  return copies.map((count) => (count === 0 ? MADE_LATER : Math.round((most / count) ** RARITY)));
}
