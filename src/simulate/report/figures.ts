import { fileNameOf } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { stepsIn } from "../../rules/walk.ts";
import type { Game } from "../../runtime/index.ts";
import type { Played } from "../play/runner.ts";
import { metricsOf, unitOf } from "../play/scorer.ts";
import { type Rate, rateOf, type Spread, spreadOf, sum } from "../statistics.ts";
import { type Example, firstOf, type Results } from "../tally.ts";
import { type UsageFigures, usageOf } from "./usage.ts";

/** An ending that fewer games than this share come to is worth a look. */
const RARE = 0.01;

/** The ways for a game to have no winner. */
export const NO_WINS = ["ties", "defeats", "unfinished"] as const;

/** One run, in numbers. Lengths and values leave out unfinished games. */
export interface Figures {
  games: number;
  wins: number[];
  ties: number;
  defeats: number;
  unfinished: number;
  turns: Spread;
  /** What `turns` counts. */
  unit: "turns" | "decisions";
  seconds: number;
  seats: (Side & { bot: string })[];
  teams: Side[];
  /** For one seat, on average, of those that the bot had. */
  bots: Side[];
  values: ({ name: string; holder: string | null } & Spread)[];
  /** `file` is given where the endings are in several files. */
  endings: { reason: string; line: number; file?: string; games: number }[];
  /** Totals over the games that were followed. `real` counts the decisions with several options. */
  choices: { games: number; turns: number; decisions: number; real: number; options: number };
  usage: UsageFigures[];
  examples: { why: "unfinished" | "shortest" | "longest" | "rare ending"; turns: number; command: string }[];
}

/** How the games came out, without what happened in them. */
export type Outcomes = Omit<Figures, "usage" | "choices" | "seconds">;

export interface Side {
  name: string;
  wins: Rate;
}

/** `replay` gives the command for the game at that place in the run. */
export function figuresOf(game: Game, bots: string[], played: Played, replay: (index: number) => string): Figures {
  const { rules } = game;
  const { results, activity, seconds } = played;
  const { games, wins, ties, defeats, unfinished } = results;
  const endings = endingsOf(game, results);
  const rarest = endings.findLast((ending) => ending.games > 0 && ending.games < games * RARE);
  const { shortest, longest, unfinished: cutOff } = results.examples;
  const odd: [Figures["examples"][number]["why"], Example | undefined][] = [
    ["unfinished", cutOff],
    ["shortest", shortest],
    ["longest", longest?.turns === shortest?.turns ? undefined : longest],
    ["rare ending", rarest?.first],
  ];
  return {
    games,
    wins,
    ties,
    defeats,
    unfinished,
    turns: spreadOf(results.turns),
    unit: unitOf(rules),
    seconds,
    seats: rules.seats.map((name, seat) => ({ name, bot: bots[seat], wins: rateOf(wins[seat], games) })),
    teams: rules.teams.map((name, team) => ({ name, wins: rateOf(results.teamWins[team], games) })),
    bots: [...new Set(bots)].map((name) => {
      const own = wins.filter((_, seat) => bots[seat] === name);
      // Seats of one game are not independent trials, so the interval is that of one seat.
      return { name, wins: rateOf(sum(own) / own.length, games) };
    }),
    values: metricsOf(rules).map(({ name, holder }, index) => ({ name, holder, ...spreadOf(results.values[index]) })),
    endings: endings.map(({ first, ...ending }) => ending),
    choices: {
      games: activity.games,
      turns: activity.turns,
      decisions: activity.decisions,
      real: activity.choices,
      options: activity.options,
    },
    usage: usageOf(game, activity),
    examples: odd.flatMap(([why, example]) =>
      example ? [{ why, turns: example.turns, command: replay(example.index) }] : [],
    ),
  };
}

type Ending = Figures["endings"][number] & { first?: Example };

const idOf = ({ at }: Pick<Step, "at">): string => at.id;

/** The commonest first. One line of the file may be several endings of the program. */
function endingsOf(game: Game, { endings }: Results): Ending[] {
  const byLine = new Map<string, Ending>();
  const hasFiles = game.endings.some(({ at }) => at.file !== game.endings[0].at.file);
  // No bot resigns, so it is no news that nobody did.
  const atAnyTime = new Set(
    game.rules.actions.flatMap(({ anytime, body }) => (anytime ? stepsIn(body) : [])).map(idOf),
  );
  for (const [index, ending] of game.endings.entries()) {
    const { reason, at } = ending;
    const key = `${at.file} ${at.line} ${reason}`;
    const [known, { games, first }] = [byLine.get(key), endings[index]];
    if (games === 0 && atAnyTime.has(idOf(ending))) continue;
    const place = { line: at.line, ...(hasFiles && { file: fileNameOf(at.file) }) };
    byLine.set(key, { reason, ...place, games: games + (known?.games ?? 0), first: firstOf(first, known?.first) });
  }
  return [...byLine.values()].sort((a, b) => b.games - a.games || a.line - b.line);
}
