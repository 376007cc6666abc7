import { ASK, isOfWholes } from "../../rules/action.ts";
import type { Rules } from "../../rules/tables.ts";
import { itemType } from "../../rules/types.ts";
import {
  actionName,
  type Choices,
  DONE,
  Outcome,
  PASS,
  type Path,
  type SearchState,
} from "../../runtime/search/index.ts";
import { emptyActivity, type Usage } from "../tally.ts";
import { hasWon } from "./scorer.ts";

/** In place of a kind or a word: the action itself. */
const WHOLE = 0;

/** Choices of one name share a row. Every `ask` has the same name, so each has a row of its own. */
export function rowOf(rules: Rules, action: number): string {
  const name = actionName(rules, action);
  return name === ASK ? `${name}:${rules.actions[action].at.id}` : name;
}

interface Counter {
  usage: Usage;
  /** In this game, by seat. */
  takes: number[];
  /** The last decision that it was counted in, since equal cards count once. */
  offeredAt: number;
}

/** Counts, over games that are played on a state: what was on offer, what was taken, and how those who took it fared. */
export class UsageCounter {
  readonly activity = emptyActivity();
  /** By action, then by kind or word. Choices of one name share their counters. */
  private readonly byAction = new Map<number, Counter[]>();
  private readonly byName = new Map<string, Counter>();

  constructor(private readonly state: SearchState) {}

  /** The state is at the question that `path` answers. */
  decide(seat: number, path: Path): void {
    const { activity } = this;
    const choices = this.state.choices(seat);
    activity.decisions++;
    let options = 0;
    for (const action of choices.after([])) {
      const items = choices.after([action]);
      options += widthOf(choices, [action], items);
      this.offer(this.counter(action, WHOLE));
      if (this.namedPick(action) === 0) this.offerItems(action, 0, items);
    }
    if (options > 1) {
      activity.choices++;
      activity.options += options;
    }

    const [action] = path;
    const at = this.namedPick(action);
    if (at > 0) this.offerItems(action, at, choices.after(path.slice(0, at + 1)));
    const items = at < 0 ? [] : this.countersOf(action, at, this.itemsPicked(choices, path, at));
    for (const counter of new Set([this.counter(action, WHOLE), ...items])) {
      // A later item of a chain was not among the first on offer.
      this.offer(counter);
      counter.usage.taken++;
      counter.takes[seat - 1]++;
    }
  }

  /** All but the winner, if there is one, count as having passed. */
  race(winner?: number, call: Path = []): void {
    for (const seat of this.state.asked) this.decide(seat, seat === winner ? call : [PASS]);
  }

  /** The state is at the end of a game. */
  end(): void {
    const { state } = this;
    this.activity.games++;
    this.activity.turns += state.turns;
    for (const { usage, takes } of this.byName.values()) {
      const most = Math.max(...takes);
      const leader = takes.indexOf(most);
      if (most > 0 && takes.lastIndexOf(most) === leader && state.outcome !== Outcome.Unfinished) {
        usage.led++;
        if (hasWon(state, leader + 1)) usage.ledAndWon++;
      }
      takes.fill(0);
    }
  }

  /** The action's first pick of a card or a word, or -1. A pick of several items hides those after it. */
  private namedPick(action: number): number {
    const picks = action === PASS ? [] : this.state.rules.actions[action].picks;
    for (const [at, pick] of picks.entries()) {
      const { is } = itemType(pick.from.type);
      if (is === "card" || is === "kind" || is === "word") return at;
      if (pick.count || isOfWholes(pick)) break;
    }
    return -1;
  }

  private itemsPicked(choices: Choices, path: Path, at: number): readonly number[] {
    const pick = this.state.rules.actions[path[0]].picks[at];
    return pick.count || isOfWholes(pick) ? (choices.picks(path)[at] as number[]) : path.slice(at + 1, at + 2);
  }

  private offer(counter: Counter): void {
    if (counter.offeredAt === this.activity.decisions) return;
    counter.offeredAt = this.activity.decisions;
    counter.usage.available++;
  }

  private offerItems(action: number, at: number, items: readonly number[]): void {
    for (const counter of this.countersOf(action, at, items)) this.offer(counter);
  }

  private countersOf(action: number, at: number, items: readonly number[]): Counter[] {
    const { rules, inspector } = this.state;
    const { is } = itemType(rules.actions[action].picks[at].from.type);
    const counters = [];
    for (const item of items) {
      if (item === DONE || (is === "card" && item < 0)) continue;
      const id = is === "card" ? inspector.kindOf(item) : item;
      counters.push(this.counter(action, id, is === "word" ? rules.words[id - 1] : rules.kinds[id - 1].name));
    }
    return counters;
  }

  private counter(action: number, id: number, item: string | null = null): Counter {
    const counters = this.byAction.get(action) ?? [];
    if (counters[id]) return counters[id];
    const { rules } = this.state;
    const row = rowOf(rules, action);
    const key = item === null ? row : `${row} ${item}`;
    counters[id] = this.byName.get(key) ?? {
      usage: { action: actionName(rules, action), row, item, available: 0, taken: 0, led: 0, ledAndWon: 0 },
      takes: rules.seats.map(() => 0),
      offeredAt: 0,
    };
    this.byAction.set(action, counters);
    this.byName.set(key, counters[id]);
    this.activity.usage.set(key, counters[id].usage);
    return counters[id];
  }
}

/** How many options the first pick after `path` has that is not forced. `next` is what may follow the path. */
function widthOf(choices: Choices, path: Path, next = choices.after(path)): number {
  return next.length === 1 ? widthOf(choices, [...path, next[0]]) : Math.max(next.length, 1);
}
