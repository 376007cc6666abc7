// Plays one game with the generated code and with the interpreter, side by side.
// The interpreter itself knows nothing of the runtime. This file reads the machine into the interpreter's plain data.
import { expect } from "vitest";
import { decode, noneOf } from "../../src/rules/layout.ts";
import { itemType, NUMBER } from "../../src/rules/types.ts";
import { Fault } from "../../src/runtime/errors.ts";
import { seatsIn } from "../../src/runtime/machine/bits.ts";
import { Piece } from "../../src/runtime/machine/layout.ts";
import { Machine } from "../../src/runtime/machine/machine.ts";
import { Register } from "../../src/runtime/machine/memory.ts";
import { DONE as MACHINE_DONE } from "../../src/runtime/machine/move-builder.ts";
import { PASS } from "../../src/runtime/machine/questions.ts";
import { evaluate } from "./expressions.ts";
import { DONE, Draft } from "./moves.ts";
import { Interpreter } from "./steps.ts";
import { OutOfTime, RuleFault } from "./world.ts";

/** The interpreter has no limits of its own, so a game that runs into one of these is compared up to there. */
const LIMITS = ["too-much-work", "too-many-pieces", "endless-loop", "endless-chain", "endless-pick"];

/** With a tracer the generated code takes other paths, which must lead to the same state. */
const DEAF_TRACER = new Proxy({}, { get: () => () => {} });

/**
 * Compares who is asked, what may be picked, the state, and the result or the fault. The moves are a playout's.
 * `time` is how many operators and steps the interpreter may use to play, and again to list options.
 * With `handles`, every other move is one of a free table's handlings. Gives how far the game came, and what it used.
 */
export function compare({ rules, program }, { seed, time, turnLimit = 10_000, handles = false }) {
  const machine = new Machine(program, seed % 2 ? DEAF_TRACER : undefined);
  const reader = new Reader(machine, rules);
  machine.seed(seed);
  machine.memory.registers[Register.TurnLimit] = turnLimit;
  const game = new Interpreter(rules, shareChance(machine, reader), turnLimit);
  game.timeLeft = time;
  const listing = withTimeOfItsOwn(game, time);
  const playing = game.play();
  let [moves, answers, ending] = [0, undefined, undefined];
  try {
    while (!ending) {
      const fault = faultOf(() => machine.run());
      if (LIMITS.includes(fault)) throw new OutOfTime();
      let next;
      const plainFault = faultOf(() => {
        next = playing.next(answers);
      });
      const when = `after ${moves} moves`;
      expect(fault, `the fault ${when}`).toBe(plainFault);
      if (fault) return { moves, ending: "fault", uses: game.uses };
      expectSame(reader.state(), stateOf(game), `the state ${when}`);
      expectSame(machine.result(), next.done ? next.value : undefined, `the result ${when}`);
      if (next.done) ending = next.value.outcome;
      else if (handles && moves % 2) answers = handle(machine, reader, game, listing, `move ${++moves}`);
      else answers = answer(machine, reader, next.value, listing, `move ${++moves}`);
    }
  } catch (error) {
    if (error instanceof OutOfTime) return { moves, ending: "cut short", uses: game.uses };
    throw error;
  }
  const bare = new Machine(program);
  bare.seed(seed);
  bare.memory.registers[Register.TurnLimit] = turnLimit;
  bare.playOut();
  expectSame(new Reader(bare, rules).state(), reader.state(), "the state at the end of a playout");
  expectSame(bare.result(), machine.result(), "the result of a playout");
  return { moves, ending, uses: game.uses };
}

/** Listing all options can cost far more than playing. Once its time is up, the game goes on without it. */
function withTimeOfItsOwn(game: Interpreter, time: number) {
  let ownTime = time;
  return (check) => {
    const { timeLeft } = game;
    game.timeLeft = ownTime;
    try {
      check();
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
    }
    [ownTime, game.timeLeft] = [game.timeLeft, timeLeft];
  };
}

function faultOf(act): string | undefined {
  try {
    act();
  } catch (error) {
    if (error instanceof Fault) return error.code;
    if (error instanceof RuleFault) return error.message;
    throw error;
  }
}

/** `toEqual` is slow, so it is only called to show a difference. */
function expectSame(generated, plain, what: string): void {
  if (JSON.stringify(generated) !== JSON.stringify(plain)) expect(generated, what).toEqual(plain);
}

/** Gives the interpreter each outcome that the machine drew, if it asks for the same thing. */
function shareChance(machine: Machine, reader: Reader) {
  const { chance } = machine.dealer;
  const draws = [];
  const noted = (request, outcome) => {
    draws.push({ request, outcome });
    return outcome;
  };
  machine.dealer.chance = {
    roll: (sides) => noted(["roll", sides], chance.roll(sides)),
    pick: (list, type) => noted(["pick", machine.lists.items(list).length], chance.pick(list, type)),
    shuffle(cards, start, end) {
      const read = () => Array.from(cards.subarray(start, end), (card) => reader.card(card));
      const before = read();
      chance.shuffle(cards, start, end);
      noted(["shuffle", before], read());
    },
  };
  const replay = (kind) => (subject) => {
    const { request, outcome } = draws.shift() ?? {};
    expectSame(request, [kind, subject], "what is left to chance");
    return outcome;
  };
  return { roll: replay("roll"), pick: replay("pick"), shuffle: replay("shuffle") };
}

/** Answers the machine at random, and gives the interpreter's reading of the same moves. */
function answer(machine: Machine, reader: Reader, { mode, offers }, listing, when: string) {
  const { question, asked, questions, paths, moveRandom, memory } = machine;
  expectSame([question?.mode, seatsIn(asked)], [mode, [...offers.keys()]], `who is asked for ${when}`);
  const chosen = new Map(seatsIn(asked).map((seat) => [seat, [PASS]]));
  machine.inspect(() => {
    for (const seat of mode === "first" ? [] : chosen.keys()) {
      if (questions.answer(question, seat, moveRandom)) chosen.set(seat, paths.read(seat));
      else chosen.set(seat, paths.all(seat).next().value);
    }
    if (mode === "first" && questions.race(question, asked, moveRandom)) {
      chosen.set(memory.answers[0], paths.read(memory.answers[0]));
    }
  });
  const answers = new Map();
  for (const [seat, [action, ...items]] of chosen) {
    const { drafts, mayPass } = offers.get(seat);
    const actions = [...drafts.map((draft) => draft.action), ...(mayPass ? [PASS] : [])];
    expectSame(paths.node(seat, []).next, actions, `the actions of seat ${seat} for ${when}`);
    if (action === PASS) continue;
    answers.set(
      seat,
      follow(
        machine,
        reader,
        seat,
        drafts.find((each) => each.action === action),
        items,
        listing,
        when,
      ),
    );
  }
  const last = ([, path]) => Number(path[0] !== PASS);
  for (const [seat, path] of [...chosen].sort((a, b) => last(a) - last(b))) machine.answer(seat, path);
  return answers;
}

/** The same for a handling, which no playout makes. The interpreter takes it for the answer to the table's one question. */
function handle(machine: Machine, reader: Reader, game: Interpreter, listing, when: string) {
  const { paths, moveRandom } = machine;
  const anyOf = (items) => items[moveRandom.below(items.length)];
  const seat = anyOf(game.seats);
  const path = [anyOf(paths.interruptions(seat).next.filter((action) => game.rules.actions[action].handling))];
  for (let { next } = paths.node(seat, path); next.length > 0; { next } = paths.node(seat, path))
    path.push(next.includes(MACHINE_DONE) && moveRandom.below(2) ? MACHINE_DONE : anyOf(next));
  const start = new Draft(game, path[0], false, new Map([[game.rules.actions[path[0]].me, seat]]));
  const draft = follow(machine, reader, seat, start, path.slice(1), listing, when);
  machine.answer(seat, path);
  return new Map([[seat, draft]]);
}

/** Takes a move's items one by one, and compares the options before each. */
function follow(machine: Machine, reader: Reader, seat: number, start: Draft, items, listing, when: string): Draft {
  const [{ paths }, { action }] = [machine, start];
  let draft = start.asked();
  for (let taken = 0; taken < items.length; taken++) {
    const type = itemType(draft.pick.from.type).is === "text" ? NUMBER : itemType(draft.pick.from.type);
    const plain = (item) => (item === MACHINE_DONE ? DONE : reader.datum(item, type));
    const what = `the options of \`${reader.rules.actions[action].name}\` after ${taken} items, for ${when}`;
    const offered = paths.node(seat, [action, ...items.slice(0, taken)]).next.map(plain);
    listing(() => checkOptions(draft, offered, what));
    expect(offered, what).toContain(plain(items[taken]));
    draft = draft.take(plain(items[taken]));
  }
  expectSame([draft.pick, draft.canBeFinished()], [undefined, true], `the whole of ${when}`);
  return draft;
}

/** All that is legal must be offered, in order, unless a card that is offered may stand for it. */
function checkOptions(draft: Draft, offered, what: string): void {
  const isStoodFor = (item) => !offered.includes(item) && offered.some((other) => draft.mayBeOne(item, other));
  const expected = draft.options().filter((item) => !isStoodFor(item));
  if (draft.isOfWholes) expect(offered.toSorted(), what).toEqual(expected.toSorted());
  else expectSame(offered, expected, what);
}

/** The interpreter's state, in the form of `Reader.state`. */
function stateOf(game: Interpreter) {
  const { rules } = game;
  return describe(rules, game.places, {
    cardsIn: (place) => game.cardsIn(place),
    kind: (card) => game.card(card).kind,
    value: (value, holder) => game.get(value, holder),
    formula: (formula, seat) => {
      const { params, body } = rules.formulas[formula];
      return evaluate(body, game, new Map([[params[0], seat]]));
    },
  });
}

/** Every card with its state, every value and every readout, by name. */
function describe(rules, places, read) {
  const state = {};
  const seats = rules.seats.map((_, index) => index + 1);
  const cards = [];
  for (const [index, { zone, holder, cell }] of places.entries()) {
    const pile = read.cardsIn(index + 1);
    if (pile.length === 0) continue;
    cards.push(...pile);
    const names = pile.map((card) => `${rules.kinds[read.kind(card) - 1].name}#${card}`);
    state[`${rules.zones[zone].name} ${holder} ${cell}`] = names.join(" ");
  }
  for (const [value, { name, per, zone }] of rules.values.entries()) {
    // Each has fingerprints of its own.
    if (name === "earlier positions") continue;
    const holders = {
      game: () => [0],
      player: () => seats,
      team: () => rules.teams.map((_, index) => index + 1),
      place: () => places.flatMap((place, index) => (place.zone === zone ? [index + 1] : [])),
      card: () => cards,
    }[per]();
    state[`${name} (${value})`] = JSON.stringify(holders.map((holder) => read.value(value, holder)));
  }
  for (const { name, per, formula } of rules.readouts) {
    state[name] = (per === "game" ? [1] : seats).map((seat) => read.formula(formula, seat));
  }
  return state;
}

class Reader {
  readonly machine: Machine;
  readonly rules;

  constructor(machine: Machine, rules) {
    this.machine = machine;
    this.rules = rules;
  }

  card(address: number): number {
    return (address - this.machine.pieces.first) / this.machine.pieces.size + 1;
  }

  datum(stored: number, type) {
    return decode(
      this.machine.lists,
      type,
      stored,
      (item, scalar) => {
        if (item === noneOf(scalar) && scalar.is !== "flag") return null;
        return scalar.is === "card" && item > 0 ? this.card(item) : item;
      },
      (items) => items,
    );
  }

  state() {
    const { machine, rules } = this;
    const { pieces, memory, program, entries } = machine;
    const address = (card) => pieces.first + (card - 1) * pieces.size;
    return describe(rules, program.layout.places, {
      cardsIn: (place) => pieces.cardsIn(place).map((card) => this.card(card)),
      kind: (card) => memory.state[address(card) + Piece.Kind],
      value: (value, holder) => {
        const { per, type } = rules.values[value];
        return this.datum(
          memory.state[program.layout.values[value] + (per === "card" ? address(holder) : holder)],
          type,
        );
      },
      formula: (formula, seat) =>
        machine.inspect(() => this.datum(entries.formulas[formula](0, seat), rules.formulas[formula].body.type)),
    });
  }
}
