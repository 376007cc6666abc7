/** How often each number came up. */
export type Histogram = Map<number, number>;

/** An action, or one card or word that it picks. */
export interface Usage {
  action: string;
  /** What it is counted under: see `rowOf`. */
  row: string;
  item: string | null;
  /** In decisions. */
  available: number;
  taken: number;
  /** Games in which one player took it more often than any other, and those of them that this player won. */
  led: number;
  ledAndWon: number;
}

/** A game worth a look, by its place in the run. Of equals, the earliest is kept. */
export interface Example {
  index: number;
  turns: number;
}

/** How games came out. */
export interface Results {
  games: number;
  /** By seat, and by team. */
  wins: number[];
  teamWins: number[];
  ties: number;
  defeats: number;
  unfinished: number;
  /** These leave out unfinished games. `endings` and `values` are in the order of the game's endings and of `metricsOf`. */
  turns: Histogram;
  endings: { games: number; first?: Example }[];
  values: Histogram[];
  examples: { shortest?: Example; longest?: Example; unfinished?: Example };
}

/** What happened in games that were followed move by move. */
export interface Activity {
  games: number;
  turns: number;
  decisions: number;
  /** Decisions with more than one option, and the sum of their options. */
  choices: number;
  options: number;
  usage: Map<string, Usage>;
}

/** What some games came to. Tallies hold whole numbers and add up in any order, so threads change nothing. */
export interface Tally {
  results: Results;
  activity: Activity;
  challengerWins: number;
}

export function emptyActivity(): Activity {
  return { games: 0, turns: 0, decisions: 0, choices: 0, options: 0, usage: new Map() };
}

export function count(histogram: Histogram, number: number, times = 1): void {
  histogram.set(number, (histogram.get(number) ?? 0) + times);
}

export function addTally(total: Tally, part: Tally): void {
  addResults(total.results, part.results);
  addActivity(total.activity, part.activity);
  total.challengerWins += part.challengerWins;
}

export function addResults(total: Results, part: Results): void {
  addNumbers(total, part, ["games", "ties", "defeats", "unfinished"]);
  addNumbers(total.wins, part.wins, part.wins.keys());
  addNumbers(total.teamWins, part.teamWins, part.teamWins.keys());
  addHistogram(total.turns, part.turns);
  for (const [index, histogram] of part.values.entries()) addHistogram(total.values[index], histogram);
  total.endings = total.endings.map(({ games, first }, index) => ({
    games: games + part.endings[index].games,
    first: firstOf(first, part.endings[index].first),
  }));
  total.examples = {
    shortest: firstOf(total.examples.shortest, part.examples.shortest, 1),
    longest: firstOf(total.examples.longest, part.examples.longest, -1),
    unfinished: firstOf(total.examples.unfinished, part.examples.unfinished),
  };
}

function addActivity(total: Activity, part: Activity): void {
  addNumbers(total, part, ["games", "turns", "decisions", "choices", "options"]);
  for (const [key, usage] of part.usage) {
    const known = total.usage.get(key);
    if (known) addNumbers(known, usage, ["available", "taken", "led", "ledAndWon"]);
    else total.usage.set(key, usage);
  }
}

function addNumbers<Key extends PropertyKey>(
  total: Record<Key, number>,
  part: Record<Key, number>,
  keys: Iterable<Key>,
): void {
  for (const key of keys) total[key] += part[key];
}

function addHistogram(total: Histogram, part: Histogram): void {
  for (const [number, times] of part) count(total, number, times);
}

/** Orders by turns times `sign`, and then by place in the run. */
export function firstOf(a: Example | undefined, b: Example | undefined, sign = 0): Example | undefined {
  if (!a || !b) return a ?? b;
  return ((a.turns - b.turns) * sign || a.index - b.index) <= 0 ? a : b;
}
