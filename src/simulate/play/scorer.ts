import { PLAY_LIMITS } from "../../rules/limits.ts";
import { BUILT_IN_VALUES, builtInValue, type Rules } from "../../rules/tables.ts";
import { allSteps } from "../../rules/walk.ts";
import type { Game } from "../../runtime/index.ts";
import { Outcome, type SearchState } from "../../runtime/search/index.ts";
import { count, type Example, type Histogram, type Results } from "../tally.ts";

/** Larger values are counted to four significant digits, so that a histogram cannot grow with the run. */
const EXACT_BELOW = 10_000;

const TEAM = builtInValue("team");

/** One of the file's numbers, as one player or team holds it, or the whole game. */
interface Metric {
  name: string;
  holder: string | null;
  read(state: SearchState): Reading;
}

type Reading = number | undefined;

export function metricsOf(rules: Rules): Metric[] {
  const held = (name: string, per: string, read: (state: SearchState, holder: number) => Reading): Metric[] => {
    const holders = { game: [null], player: rules.seats, team: rules.teams }[per] ?? [];
    return holders.map((holder, index) => ({ name, holder, read: (state) => read(state, holder ? index + 1 : 0) }));
  };
  const metrics = [
    ...rules.values.flatMap(({ name, per, type, internal, hidden }, value) =>
      internal || hidden || value < BUILT_IN_VALUES.length || type.is !== "number"
        ? []
        : held(name, per, (state, holder) => state.value(value, holder)),
    ),
    ...rules.readouts.flatMap(({ name, per, formula }) =>
      rules.formulas[formula].body.type.is === "number"
        ? held(name, per, (state, holder) => state.formula(formula, holder))
        : [],
    ),
  ];
  const { score } = rules;
  if (!score) return metrics;
  const name = metrics.some((metric) => metric.name === "score") ? "final score" : "score";
  const read = (state: SearchState, seat: number): Reading => state.formula(score.formula, seat || 1) ?? 0;
  return [...held(name, score.isShared ? "game" : "player", read), ...metrics];
}

/** What a game's length is counted in: a `flow` need not have turns. */
export function unitOf(rules: Rules): "turns" | "decisions" {
  return allSteps(rules).some((step) => step.do === "turns") ? "turns" : "decisions";
}

export function hasWon({ outcome, winners }: SearchState, seat: number): boolean {
  return outcome === Outcome.Win && (winners & (1 << seat)) !== 0;
}

/** Counts games as they end. It runs once for each playout, so it keeps to typed arrays until the batch is over. */
export class Scorer {
  private readonly rules = this.game.rules;
  private readonly unit = unitOf(this.rules);
  private readonly outcomes = new Int32Array(Outcome.Unfinished + 1);
  /** By length, and by ending: how many games, and the first of them. */
  private readonly lengths = new Int32Array(PLAY_LIMITS[this.unit] + 1);
  private readonly firstOfLength: Example[] = [];
  private readonly endings = new Int32Array(this.game.endings.length);
  private readonly firstOfEnding: Example[] = [];
  private firstUnfinished: Example | undefined;
  private readonly wins = new Int32Array(this.rules.seats.length);
  private readonly teamWins = new Int32Array(this.rules.teams.length);
  private readonly metrics = metricsOf(this.rules);
  private readonly values = Array.from(this.metrics, (): Histogram => new Map());

  /** `next` is the place in the run of the next game. */
  constructor(
    private readonly game: Game,
    public next: number,
  ) {}

  add(state: SearchState): void {
    const { outcome, ending } = state;
    const index = this.next++;
    const turns = this.unit === "turns" ? state.turns : state.decisions;
    this.outcomes[outcome]++;
    if (outcome === Outcome.Unfinished) {
      this.firstUnfinished ??= { index, turns };
      return;
    }
    if (this.lengths[turns]++ === 0) this.firstOfLength.push({ index, turns });
    if (this.endings[ending]++ === 0) this.firstOfEnding[ending] = { index, turns };
    // A mask and not a branch, because the processor could not predict the outcome.
    const winners = state.winners & -Number(outcome === Outcome.Win);
    for (let seat = 0; seat < this.wins.length; seat++) this.wins[seat] += (winners >> (seat + 1)) & 1;
    if (this.teamWins.length > 0) this.addTeams(state);
    if (this.metrics.length > 0) this.addValues(state);
  }

  results(): Results {
    const byLength = this.firstOfLength.toSorted((a, b) => a.turns - b.turns);
    return {
      games: this.outcomes.reduce((total, games) => total + games),
      wins: [...this.wins],
      teamWins: [...this.teamWins],
      ties: this.outcomes[Outcome.Tie],
      defeats: this.outcomes[Outcome.Defeat],
      unfinished: this.outcomes[Outcome.Unfinished],
      turns: new Map(byLength.map(({ turns }) => [turns, this.lengths[turns]])),
      endings: Array.from(this.endings, (games, ending) => ({ games, first: this.firstOfEnding[ending] })),
      values: this.values,
      examples: { shortest: byLength[0], longest: byLength.at(-1), unfinished: this.firstUnfinished },
    };
  }

  private addTeams(state: SearchState): void {
    for (let team = 1; team <= this.teamWins.length; team++) {
      let seat = this.wins.length;
      while (seat > 0 && !(hasWon(state, seat) && state.value(TEAM, seat) === team)) seat--;
      if (seat > 0) this.teamWins[team - 1]++;
    }
  }

  private addValues(state: SearchState): void {
    for (let i = 0; i < this.metrics.length; i++) {
      const value = this.metrics[i].read(state);
      if (value !== undefined) count(this.values[i], Math.abs(value) < EXACT_BELOW ? value : rounded(value));
    }
  }
}

function rounded(value: number): number {
  let step = 10;
  while (Math.abs(value) >= EXACT_BELOW * step) step *= 10;
  return Math.round(value / step) * step;
}
