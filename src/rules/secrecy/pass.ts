import type { Expr } from "../expression.ts";
import { guaranteeOf } from "../operators.ts";
import type { Span } from "../span.ts";
import type { Step, StepOf } from "../step.ts";
import { builtInValue, type Rules } from "../tables.ts";
import { CardSteps } from "./cards.ts";
import { DecisionSteps } from "./decisions.ts";
import { Flow, type Premises } from "./flow.ts";
import { EVERYONE, type Group } from "./groups.ts";
import type { ExprReader } from "./reader.ts";
import { hiddenFaces, isWhole, ownSecrets, PLAIN, type Secret, type Taint, TOLD, union } from "./secrets.ts";
import { ValueSteps } from "./values.ts";

/** One pass over the rules. */
export class Pass {
  readonly flow: Flow;
  readonly cards: CardSteps;
  readonly values: ValueSteps;
  readonly decisions: DecisionSteps;
  hidesSuccessor = false;
  private readonly reader: ExprReader;
  private turnDepth = 0;

  /** What each step lets each player know. The type checker asks for a row for every core step. */
  private readonly steps: { [Do in Step["do"]]: (step: StepOf<Do>) => void } = {
    set: (step) => this.values.set(step),
    pay: (step) => this.values.pay(step),
    move: (step) => this.cards.move(step),
    remove: (step) => this.cards.move(step),
    deal: (step) => this.cards.deal(step, (cards) => step.into && this.values.assign(step.into, cards, step.at)),
    create: (step) => this.cards.create(step, (cards) => step.into && this.values.assign(step.into, cards, step.at)),
    shuffle: (step) => this.cards.shuffle(step),
    lay: (step) => this.cards.move(step),
    reorder: ({ cards, at }) => this.cards.shuffle({ do: "shuffle", places: cards, at }),
    reveal: (step) => this.cards.reveal(step),
    roll: (step) => this.values.roll(step),
    random: (step) => this.values.random(step),
    choose: (step) => this.decisions.otherwise(step, this.decisions.choose(step)),
    act: (step) => this.decisions.act(step),
    race: (step) => this.decisions.race(step),
    together: (step) => this.together(step),
    privately: (step) => this.privately(step),
    if: (step) => this.if(step),
    switch: (step) => this.switch(step),
    while: (step) => this.while(step),
    for: (step) => this.each(step, step.item, step.list, () => this.flow.steps(step.body)),
    turns: (step) => this.turns(step),
    block: ({ body }) => this.flow.enclose(() => this.flow.steps(body)),
    stop: () => this.flow.stop(),
    next: (step) => this.next(step),
    call: (step) => this.call(step),
    because: (step) => this.because(step),
    say: (step) => this.say(step),
    pause: ({ text, at }) => this.flow.show("message", at, [EVERYONE], this.values.text(text)),
    finish: ({ at }) => this.flow.finish(at),
  };

  constructor(
    private readonly rules: Rules,
    premises: Premises,
  ) {
    this.flow = new Flow(rules, premises, (step) => (this.steps[step.do] as (step: Step) => void)(step));
    this.reader = this.flow.reader;
    this.cards = new CardSteps(this.flow);
    this.values = new ValueSteps(this.flow, this.cards);
    this.decisions = new DecisionSteps(this.flow, this.values);
    this.cards.begin();
    this.flow.call(rules.routines[rules.main], [], []);
  }

  private say({ text, to, good, bad, at }: StepOf<"say">): void {
    const { flow, reader } = this;
    const playersIn = (list?: Expr): Group[] => (list ? reader.visibility.playersIn(list, "maybe") : [EVERYONE]);
    for (const tone of [good, bad]) flow.let("message", at, playersIn(to ?? tone), reader.read(tone).secrets);
    flow.show("message", at, playersIn(to), union(this.values.text(text), reader.read(to).secrets));
  }

  private if(step: StepOf<"if">): void {
    const { flow, reader } = this;
    const arm = (holds: boolean, body: Step[]) => (): void => {
      flow.assume(step.if, holds);
      flow.steps(body);
    };
    if (!reader.mayHold(step.if)) flow.steps(step.else);
    else flow.branch(reader.read(step.if).secrets, step.at, [arm(true, step.then), arm(false, step.else)]);
  }

  private while(step: StepOf<"while">): void {
    const test = (): Secret[] => this.looping(step, this.reader.read(step.while).secrets);
    this.flow.loop(step.at, test, () => this.flow.steps(step.body));
  }

  private call({ routine, args }: StepOf<"call">): void {
    const taints = args.map((arg) => this.reader.read(arg));
    this.values.call(this.rules.routines[routine], taints);
  }

  private next({ player, at }: StepOf<"next">): void {
    const { secrets } = this.reader.read(player);
    this.hidesSuccessor ||= secrets.length > 0 || this.flow.guards.length > 0;
    if (this.turnDepth === 0) this.activate(at);
    this.flow.show("turn", at, [EVERYONE], secrets);
  }

  private together(step: StepOf<"together">): void {
    const { flow, values, decisions } = this;
    const players = this.reader.read(step.players);
    const choices: [StepOf<"choose">, Taint][] = [];
    flow.show("waiting", step.at, [EVERYONE], players.secrets);
    // All the opening runs before any of the rest, so what leaks in the rest is not yet known at the choices.
    values.hold("locals", step.me, values.itemOf(players, step.players, `local ${step.me}`));
    for (const inner of step.opening) {
      flow.mind(inner);
      if (inner.do === "choose") choices.push([inner, decisions.choose(inner)]);
      else flow.steps([inner]);
    }
    const rest = (): void => {
      for (const [choice, picked] of choices) decisions.otherwise(choice, picked);
      flow.steps(step.body);
    };
    this.each(step, step.me, step.players, rest, true);
  }

  private privately(step: StepOf<"privately">): void {
    this.flow.show("waiting", step.at, [EVERYONE], this.reader.read(step.players).secrets);
    this.each(step, step.me, step.players, () => this.flow.steps(step.body));
  }

  private switch({ on, cases, at }: StepOf<"switch">): void {
    const { flow, reader } = this;
    const field = on.op === "field" && on.of.type.is === "card" ? on : undefined;
    const hidden = hiddenFaces(reader.read(field?.of)).filter(({ piles }) => piles);
    const arms = cases.map((body, index) => (): void => {
      const constants = field && hidden.length > 0 ? this.rules.fields[field.field].constants : [];
      const kinds = constants.flatMap((constant, kind) => (constant === index + 1 ? kind + 1 : []));
      for (const faces of hidden) if (faces.name === undefined) flow.now.update(faces, { kinds });
      flow.steps(body);
    });
    flow.branch(reader.read(on).secrets, at, [...arms.filter((_, index) => cases[index].length > 0), () => {}]);
  }

  /** A trigger on a card is to blame for what it does, rather than the step that raised its event. */
  private because({ card, body, at }: StepOf<"because">): void {
    const { flow } = this;
    const found = this.reader.read(card).faces.filter(({ kinds }) => kinds);
    const secrets = found.filter(({ key }) => flow.guarding.some((secret) => secret.key === key));
    flow.guarded(secrets, at, () => flow.steps(body), true);
  }

  /** With `isSure`, the steps are taken to run at least once. */
  private each(
    step: StepOf<"for" | "together" | "privately">,
    item: number,
    expr: Expr,
    body: () => void,
    isSure = false,
  ): void {
    const { flow } = this;
    const list = this.reader.read(expr);
    const name = `local ${item}`;
    let taint = PLAIN;
    const bind = (): Secret[] => {
      taint = this.values.itemOf(list, expr, name);
      this.values.hold("locals", item, { ...taint, size: taint.secrets.length > 0 ? [TOLD] : [] });
      return this.looping(step, taint.size);
    };
    const isOne = expr.op === "list" && expr.args.length === 1 && guaranteeOf(expr.args[0]) === "something";
    if (isOne || (list.who && !list.who.isPlural)) {
      flow.guarded(bind(), step.at, body);
      return;
    }
    // What the steps show of each item, or of each player's zone, they show of the whole list.
    let shown: Secret[] = [];
    const round = (): void => {
      body();
      const { now } = flow;
      const isOut = (secret: Secret): boolean => now.isReached && now.isOut(secret);
      const zones = now.news.filter((pile) => isWhole(pile) && pile.sites[0].holder.key === name && isOut(pile));
      shown = [...(taint.faces.every(isOut) ? ownSecrets(list) : []), ...zones.flatMap(({ within }) => within ?? [])];
      if (list.who && step.do === "for") now.age(({ key }) => this.reader.isMadeOf(key, name));
    };
    if (isSure) flow.guarded(bind(), step.at, round);
    flow.loop(step.at, bind, round);
    flow.now.tell(shown, [EVERYONE]);
  }

  /** Everyone sees turns being taken, so what keeps a loop of them going is told at once. */
  private looping(step: Step & { body: Step[] }, secrets: Secret[]): Secret[] {
    if (secrets.length === 0 || !step.body.some((inner) => inner.do === "turns")) return secrets;
    this.flow.let("turn", step.at, [EVERYONE], secrets);
    return [];
  }

  private turns({ until, body, at }: StepOf<"turns">): void {
    const { flow } = this;
    const test = (): Secret[] => {
      flow.show("turn", at, [EVERYONE], this.reader.read(until).secrets);
      return [];
    };
    this.activate(at);
    this.turnDepth++;
    flow.loop(at, test, () => {
      flow.steps(body);
      flow.now.age(({ key }) => this.reader.isMadeOf(key, `active ${at.id}`));
    });
    this.turnDepth--;
    test();
    if (!until) Object.assign(flow.now, { isReached: false, leaks: new Map() });
    flow.now.values.delete(builtInValue("active"));
  }

  private activate(at: Span): void {
    this.flow.now.values.set(builtInValue("active"), { ...PLAIN, who: { key: `active ${at.id}` } });
  }
}
