// Steps are generators: each yields its questions, and is resumed with the answers.
import type { Expr } from "../../src/rules/expression.ts";
import type { Assignment, Step, StepOf, Target } from "../../src/rules/step.ts";
import type { Constant } from "../../src/rules/types.ts";
import { bind, evaluate, frameOf, payable, updated } from "./expressions.ts";
import { lay, reorder, trade } from "./lies.ts";
import { Draft, sees } from "./moves.ts";
// biome-ignore format: one line
import { ACTIVE, ELIMINATED, FACE_UP, isNothing, itemsOf, type Locals, noneOf, RuleFault, range, TEAM, TURN, World } from "./world.ts";

export interface Chance {
  roll(sides: number): number;
  /** An index, from 0. */
  pick(length: number): number;
  shuffle(cards: number[]): number[];
}

/** For each seat that is asked: the actions that it may start, and whether it may pass. */
export interface Question {
  mode: "one" | "all" | "first";
  offers: Map<number, { drafts: Draft[]; mayPass: boolean }>;
}

/** The whole move of each seat that made one. */
export type Answers = Map<number, Draft>;

/** It gives true if a `stop` is on its way out. */
type Running = Generator<Question, boolean | undefined, Answers>;

class GameOver {
  readonly result;

  constructor(outcome: string, winners: number[]) {
    this.result = { outcome, winners };
  }
}

/** One game, played by walking its rule tables. */
export class Interpreter extends World {
  readonly chance: Chance;
  readonly turnLimit: number;
  /** Set inside a turn. */
  turn: { successor?: number } | undefined;
  /** The card, origin and destination of each move of the step under way. */
  moved: Constant[][] = [];

  constructor(rules, chance: Chance, turnLimit: number) {
    super(rules);
    this.chance = chance;
    this.turnLimit = turnLimit;
  }

  /** Gives the result. */
  *play() {
    try {
      yield* this.call(this.rules.main, []);
    } catch (thrown) {
      if (thrown instanceof GameOver) return { ...thrown.result, ...this.scores() };
      throw thrown;
    }
    throw new RuleFault("no-end");
  }

  /** Whether a whole move is allowed. `act` replaces it while it makes a demand. */
  judge = (move: Draft): boolean => !this.rules.actions[move.action].after || this.afterTrying(move, () => true);

  /** What `look` gives once the move is made, or nothing if its `after` fails. The move is then taken back. */
  afterTrying({ action, locals }: Draft, look) {
    const { body, after } = this.rules.actions[action];
    const [cards, piles, values] = structuredClone([this.cards, this.piles, this.values]);
    const turn = this.turn && { ...this.turn };
    let isOver = false;
    try {
      try {
        new Frame(this, new Map(locals)).run(body).next();
      } catch (thrown) {
        if (!(thrown instanceof GameOver)) throw thrown;
        isOver = true;
      }
      return !after || evaluate(after, this, locals) ? look(isOver) : undefined;
    } finally {
      Object.assign(this, { cards, piles, values, turn });
    }
  }

  scores() {
    const { score, formulas } = this.rules;
    if (!score) return {};
    const { params, body } = formulas[score.formula];
    const scores = this.seats.map((seat) => evaluate(body, this, frameOf(params, [seat])) ?? 0);
    return score.isShared ? { score: scores[0] } : { scores };
  }

  *call(routine: number, args: Constant[]): Running {
    const { params, body } = this.rules.routines[routine];
    yield* new Frame(this, frameOf(params, args)).run(body);
  }

  move(card: number, to: number | null, atBottom = false, keepsOwner = false): void {
    const from = this.card(card).place;
    this.moved.push([card, from, to]);
    for (const rider of this.put(card, to, atBottom, keepsOwner)) this.moved.push([rider, from, to]);
  }

  moveOnto(card: number, host: number | null, atBottom: boolean): void {
    const place = this.card(host)?.place ?? null;
    if (place === null) throw new RuleFault("no-place");
    if (card === host) return;
    if (this.card(card).place !== place) this.move(card, place, atBottom, true);
    this.attach(card, host);
  }

  shuffle(place: number): void {
    const cards = this.cardsIn(place);
    if (cards.length < 2) return;
    this.piles.set(place, this.chance.shuffle(cards));
    if (this.rules.lie) trade(this, cards, this.cardsIn(place));
    for (const card of cards) this.card(card).isAnonymous = true;
    for (const card of cards) this.unload(card, place);
  }

  refillOf(place: number | null): number | null {
    const refill = place === null ? undefined : this.zoneOf(place).refill;
    if (refill === undefined) return null;
    return this.placesOf(refill, this.rules.zones[refill].per === "game" ? 0 : this.places[place - 1].holder)[0];
  }
}

/** One run of a routine or an action. */
class Frame {
  readonly game: Interpreter;
  readonly locals: Locals;

  constructor(game: Interpreter, locals: Locals) {
    this.game = game;
    this.locals = locals;
  }

  *run(steps: Step[]): Running {
    for (const step of steps) {
      this.game.use(`do ${step.do}`);
      if (yield* STEPS[step.do](step, this) ?? []) return true;
    }
  }

  read(expr: Expr) {
    return evaluate(expr, this.game, this.locals);
  }

  items(expr: Expr): number[] {
    return itemsOf(this.read(expr));
  }

  player(expr: Expr): number {
    const player = this.read(expr);
    if (player === null) throw new RuleFault("no-player");
    return player;
  }

  holders(target): number[] {
    return target?.of ? this.items(target.of) : [0];
  }

  typeOf(target: Target) {
    const { locals, values } = this.game.rules;
    return ("local" in target ? locals[target.local] : values[target.value]).type;
  }

  assign(target: Target, given: Constant, how: Assignment = "="): void {
    const type = this.typeOf(target);
    if ("local" in target) {
      this.locals.set(target.local, updated(this.locals.get(target.local) ?? noneOf(type), how, given, type));
      return;
    }
    // A number that never starts as none never becomes none.
    const { value } = target;
    const isAlwaysNumber =
      type.is === "number" && value !== FACE_UP && !this.game.rules.values[value].starts.includes(null);
    const by = given ?? (isAlwaysNumber ? 0 : noneOf(type));
    for (const holder of this.holders(target))
      this.game.set(value, holder, updated(this.game.get(value, holder), how, by, type));
  }

  /** A target that holds one thing gets the last item. */
  keep(target: Target | undefined, items: number[]): void {
    if (target) this.assign(target, this.typeOf(target).is === "list" ? items : (items.at(-1) ?? null));
  }

  /** Nothing if the seat has nothing to pick, and skipping it would give no secret away. */
  offerChoice(step: StepOf<"choose">, seat: number) {
    const { me, picks, secret } = this.game.rules.actions[step.action];
    const anew = () => {
      const draft = new Draft(this.game, step.action, true, bind(this.locals, me, seat));
      return draft.canBeFinished() ? { drafts: [draft], mayPass: false } : { drafts: [], mayPass: true };
    };
    const offer = anew();
    const [draft] = offer.drafts;
    const maySkip = Boolean(step.else || picks[0].optional || picks[0].count);
    // Whether a question is skipped goes by the cards' looks alone, here and in `act`.
    const hasOptions = draft && draft.room().left.length > 0 && draft.canBeFinished(maySkip);
    if (!hasOptions && !maySkip) throw new RuleFault("stuck-choice");
    return hasOptions || secret ? { ...offer, anew } : undefined;
  }

  /** Gives whether nothing was picked. */
  takeChoice({ action, into }: StepOf<"choose">, move: Draft | undefined): boolean {
    const picked = move?.locals.get(this.game.rules.actions[action].picks[0].local) ?? null;
    this.assign(into, picked);
    return isNothing(picked);
  }

  legalActions(actions: number[], seat: number): Draft[] {
    const { game } = this;
    const drafts = actions.map(
      (action) => new Draft(game, action, false, new Map([[game.rules.actions[action].me, seat]])),
    );
    return drafts.filter((draft) => draft.canBeFinished());
  }

  *perform({ action, locals }: Draft): Running {
    yield* new Frame(this.game, locals).run(this.game.rules.actions[action].body);
  }
}

/** Asks those seats that have an offer, if any has. */
function* ask(mode: Question["mode"], offers) {
  const asked = offers.filter(([, offer]) => offer).sort(([a], [b]) => a - b);
  return (asked.length > 0 ? yield { mode, offers: new Map(asked) } : new Map()) as Answers;
}

/** A step that moves cards. Once it is done, the game's triggers hear of each. */
const moving = (step) =>
  function* (node, frame: Frame): Running {
    const { game } = frame;
    step(node, frame, game);
    for (const move of game.moved.splice(0))
      if (game.rules.onMove !== undefined) yield* game.call(game.rules.onMove, move);
  };

function deal({ count, from, to, bottom, into }: StepOf<"deal">, frame: Frame, game: Interpreter): void {
  const rounds = count ? frame.read(count) : Number.POSITIVE_INFINITY;
  const isDeck = from.type.is === "place";
  const [deck, list] = isDeck ? [frame.read(from), []] : [null, [...frame.read(from)]];
  const refill = count ? game.refillOf(deck) : null;
  const places = frame.items(to);
  const stock = list.length + game.cardsIn(deck).length + game.cardsIn(refill).length;
  const dealt = [];
  const nextCard = () => {
    if (isDeck && game.cardsIn(deck).length === 0) {
      for (const card of game.cardsIn(refill)) if (game.hasRoom(deck)) game.move(card, deck);
      game.shuffle(deck);
    }
    return isDeck ? game.cardsIn(deck).at(-1) : list.pop();
  };
  for (let round = 0; round < Math.min(rounds, stock); round++) {
    for (const place of places) {
      const card = dealt.length < stock && game.hasRoom(place) && nextCard();
      if (!card) continue;
      game.move(card, place, bottom);
      dealt.push(card);
    }
  }
  frame.keep(into, dealt);
}

/** A judge that allows only the moves that begin a best run. It weighs every run, with no short cut. */
function demanding({ actions, repeats, measure }: StepOf<"act">, frame: Frame, seat: number) {
  const { game } = frame;
  const worthOf = (move: Draft) =>
    game.afterTrying(move, (isOver) => {
      const rest = repeats && !isOver ? worths() : [];
      if (!measure) return 1 + Math.max(0, ...rest);
      if (rest.length > 0) return Math.max(...rest);
      return -Math.max(0, frame.read(measure) ?? 0);
    });
  const worths = () => {
    const [found, outer] = [[], game.judge];
    game.judge = (move) => void found.push(worthOf(move));
    frame.legalActions(actions, seat);
    game.judge = outer;
    return found.filter((worth) => worth !== undefined);
  };
  const best = Math.max(...worths());
  return (move: Draft) => worthOf(move) === best;
}

function* together({ players, me, opening, body }: StepOf<"together">, frame: Frame): Running {
  const seats = frame.items(players);
  const own = new Map(seats.map((seat) => [seat, new Frame(frame.game, bind(frame.locals, me, seat))]));
  const declined = new Map(seats.map((seat) => [seat, []]));
  const assigned = [me];
  for (const step of opening) {
    assigned.push((step.do === "choose" ? step.into : step.target).local);
    if (step.do !== "choose") {
      for (const seat of seats) yield* own.get(seat).run([step]);
      continue;
    }
    const offers = [...own].map(([seat, inner]) => [seat, inner.offerChoice(step, seat)]);
    const answers = yield* ask("all", offers);
    for (const [seat, inner] of own) {
      if (inner.takeChoice(step, answers.get(seat))) declined.get(seat).push(...(step.else ?? []));
    }
  }
  for (const seat of seats) {
    for (const local of assigned) frame.locals.set(local, own.get(seat).locals.get(local));
    if (yield* frame.run([...declined.get(seat), ...body])) return true;
  }
}

function finish({ how, players }: StepOf<"finish">, frame: Frame): never {
  const { game } = frame;
  const named = frame.items(players);
  const winners = game.seats.filter((seat) =>
    how === "lose" ? !named.includes(seat) && !game.get(ELIMINATED, seat) : named.includes(seat),
  );
  if (winners.length === 0) throw new GameOver(how === "lose" ? "defeat" : "tie", []);
  const teams = new Set(winners.map((seat) => game.get(TEAM, seat)));
  const isShared = winners.length > 1 && (teams.size > 1 || teams.has(null));
  throw new GameOver(how === "best" && isShared ? "tie" : "win", winners);
}

/** These only tell the players something. */
const telling = () => undefined;

export const STEPS: { [Do in Step["do"]]: (step: StepOf<Do>, frame: Frame) => Running | undefined } = {
  set: ({ target, how, to }, frame) => void frame.assign(target, frame.read(to), how),
  pay({ amount, from, to }, frame) {
    const { game } = frame;
    const due = frame.read(amount);
    for (const payer of frame.holders(from)) {
      for (const payee of frame.holders(to)) {
        const type = frame.typeOf(from ?? to);
        const paid = payable(due, from && game.get(from.value, payer));
        if (from && paid !== 0) game.set(from.value, payer, updated(game.get(from.value, payer), "-=", paid, type));
        if (to) game.set(to.value, payee, updated(game.get(to.value, payee), "+=", paid, type));
      }
    }
  },

  move: moving(({ cards, to, onto, bottom }, frame, game) => {
    const [list, goal] = [frame.items(cards), frame.read(onto ?? to)];
    for (const card of bottom ? list.toReversed() : list) game[onto ? "moveOnto" : "move"](card, goal, bottom);
  }),
  deal: moving(deal),
  create: moving(({ kinds, count, places, owner, into }, frame, game) => {
    const [copies, seat, wanted, where] = [count, owner, kinds, places].map((expr) => frame.read(expr));
    const made = [];
    for (const place of [where].flat()) {
      for (const kind of itemsOf(wanted).flatMap((kind) => range(1, copies).map(() => kind))) {
        made.push(game.make(kind, seat));
        game.move(made.at(-1), place);
      }
    }
    frame.keep(into, made);
  }),
  remove: moving(({ cards }, frame, game) => {
    for (const card of frame.items(cards)) {
      const { place } = game.card(card);
      if (place !== null) game.moved.push([card, place, null]);
      game.lift(card);
      game.unload(card, place);
    }
  }),

  lay: moving(({ cards, to, x, y, downBy }, frame, game) => {
    const point = { x: frame.read(x), y: frame.read(y) };
    lay(game, frame.items(cards), frame.read(to), point, downBy && frame.read(downBy), sees);
  }),
  reorder: ({ how, cards, position }, frame) =>
    void reorder(frame.game, how, frame.items(cards), position && frame.read(position)),
  shuffle({ places }, frame) {
    for (const place of frame.items(places)) frame.game.shuffle(place);
  },
  roll({ sides, count, into }, frame) {
    const dice = range(1, count ? frame.read(count) : 1).map(() => frame.game.chance.roll(sides));
    frame.keep(into, dice);
  },
  random({ from, into }, frame) {
    const items = frame.items(from);
    frame.assign(into, items.length > 0 ? items[frame.game.chance.pick(items.length)] : null);
  },

  *choose(step, frame) {
    const seat = frame.player(step.by);
    const answers = yield* ask("one", [[seat, frame.offerChoice(step, seat)]]);
    return frame.takeChoice(step, answers.get(seat)) && (yield* frame.run(step.else ?? []));
  },
  *act(step, frame) {
    const { actions, by, repeats, optionalIf } = step;
    const isSecret = actions.some((action) => frame.game.rules.actions[action].secret);
    const maySkip = repeats || step.else !== undefined;
    let hasActed = false;
    do {
      if (by.type.is === "list") {
        const offers = [...new Set(frame.items(by))].map((seat) => {
          const drafts = frame.legalActions(actions, seat);
          return [seat, (isSecret || drafts.some((draft) => draft.canBeFinished(true))) && { drafts, mayPass: true }];
        });
        const [move] = (yield* ask("first", offers)).values();
        if (!move) break;
        hasActed = true;
        yield* frame.perform(move);
        continue;
      }
      const seat = frame.player(by);
      const isOptional = () => step.optional && (!optionalIf || Boolean(frame.read(optionalIf)));
      const anew = () => {
        const drafts = frame.legalActions(actions, seat);
        return { drafts, mayPass: isOptional() || drafts.length === 0 };
      };
      const { judge } = frame.game;
      if (step.demands) frame.game.judge = demanding(step, frame, seat);
      const offer = anew();
      const isStuck = !isOptional() && !offer.drafts.some((draft) => draft.canBeFinished(maySkip));
      if (isStuck && !maySkip) throw new RuleFault("stuck-action");
      const answers = yield* ask("one", [[seat, (!isStuck || isSecret) && { ...offer, anew }]]);
      frame.game.judge = judge;
      if (!answers.has(seat)) break;
      hasActed = true;
      yield* frame.perform(answers.get(seat));
    } while (repeats);
    return !hasActed && (yield* frame.run(step.else ?? []));
  },
  *race(step, frame) {
    const mayPass = step.within !== undefined;
    const offers = [...new Set(frame.items(step.players))].flatMap((seat) => {
      const drafts = frame.legalActions(step.actions, seat);
      return mayPass || drafts.length > 0 ? [[seat, { drafts, mayPass }]] : [];
    });
    if (offers.length === 0 && !mayPass) throw new RuleFault("stuck-action");
    const [move] = (yield* ask("first", offers)).values();
    return yield* move ? frame.perform(move) : frame.run(step.else);
  },
  together,
  /** Every run goes to its first question. From then on, the question of the lowest seat is the one that is put. */
  *privately({ players, me, body }, frame) {
    const runs = frame.items(players).map((seat) => new Frame(frame.game, bind(frame.locals, me, seat)).run(body));
    let waiting = runs.map((run) => ({ run, next: run.next() }));
    const seatOf = ({ next }) => [...next.value.offers.keys()][0];
    for (;;) {
      waiting = waiting.filter(({ next }) => !next.done).sort((a, b) => seatOf(a) - seatOf(b));
      if (waiting.length === 0) return false;
      // Other players have moved since this question was put.
      for (const offer of waiting[0].next.value.offers.values()) Object.assign(offer, offer.anew());
      waiting[0].next = waiting[0].run.next(yield waiting[0].next.value);
    }
  },

  if: (step, frame) => frame.run(frame.read(step.if) ? step.then : step.else),
  switch: ({ on, cases }, frame) => frame.run(cases[frame.read(on) - 1] ?? []),
  *while(step, frame) {
    while (frame.read(step.while)) if (yield* frame.run(step.body)) return true;
  },
  *for({ item, list, body }, frame) {
    for (const each of frame.items(list)) {
      frame.locals.set(item, each);
      if (yield* frame.run(body)) return true;
    }
  },
  *block({ body }, frame) {
    yield* frame.run(body);
  },
  // biome-ignore lint/correctness/useYield: only a generator can give the signal to stop
  *stop() {
    return true;
  },
  call: ({ routine, args }, frame) =>
    frame.game.call(
      routine,
      args.map((arg) => frame.read(arg)),
    ),
  because: ({ body }, frame) => frame.run(body),

  *turns({ until, body }, frame) {
    const { game } = frame;
    while (!(until && frame.read(until))) {
      if (game.get(ELIMINATED, game.get(ACTIVE))) game.set(ACTIVE, 0, game.after(game.get(ACTIVE)));
      if (game.get(ACTIVE) === null) throw new RuleFault("no-player");
      if (game.get(TURN) >= game.turnLimit) throw new GameOver("unfinished", []);
      game.set(TURN, 0, game.get(TURN) + 1);
      game.turn = {};
      if (yield* frame.run(body)) return true;
      game.set(ACTIVE, 0, game.turn.successor ?? game.after(game.get(ACTIVE)) ?? game.get(ACTIVE));
      game.turn = undefined;
    }
  },
  next({ player }, frame) {
    const { game } = frame;
    if (game.turn) game.turn.successor = frame.player(player);
    else game.set(ACTIVE, 0, frame.player(player));
  },
  finish,

  reveal: telling,
  say: telling,
  pause: telling,
};
