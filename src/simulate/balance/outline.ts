import {
  endings,
  examples,
  length,
  type Outline,
  type Section,
  type TableRow,
  values,
  wins,
} from "../report/outline.ts";
import { amount, decimal, roughly, signed, whole } from "../report/words.ts";
import { contestWords } from "./findings.ts";
import { STAGES } from "./observe.ts";
import type { Balance, CardReport } from "./report.ts";

const MOST_HABITS = 8;
/** Of more cards than this, a terminal shows those that are out of line, and both ends. */
const LONG_LIST = { above: 24, ends: 6 };

/** `pictures` are addresses of the cards' faces, by name. */
export function balanceOutline(report: Balance, pictures?: ReadonlyMap<string, string>): Outline {
  const { name, games, seats, trainingGames, seed, stopped, doubt, findings } = report;
  const players = `${seats.length} × learned, after ${amount(trainingGames, "games")} of training`;
  const isTrue = !doubt || doubt === "no choices";
  const figures = { ...report, bots: [] };
  const sections: Section[] = [
    { id: "findings", title: "Findings", sentences: findings },
    tuning(report),
    trust(report),
    ...(isTrue ? [cards(report, pictures), wins(figures), length(figures), lead(report), habits(report)] : []),
    ...(isTrue ? [...(report.endings.length > 1 ? [endings(figures)] : []), values(figures)] : []),
    examples(figures),
  ];
  return {
    title: name,
    summary: `${stopped ? "Stopped early. " : ""}${amount(games, "games")} of ${players}, from seed ${seed}.`,
    sections: sections.filter(({ sentences, rows }) => (sentences ?? rows)?.length),
  };
}

function tuning({ tuning: search }: Balance): Section {
  const row = ({ values: tried, measures }: NonNullable<typeof search>["tried"][number]): TableRow => ({
    cells: [
      Object.entries(tried)
        .map(([name, value]) => `${name} = ${value}`)
        .join(", "),
      ...measures.map(({ text }) => text),
    ],
    isNotable: JSON.stringify(tried) === JSON.stringify(search?.values),
  });
  return {
    id: "tuning",
    title: "What was tried",
    note: "On the same seeds. The rest of this report is of the marked values, learnt anew and played on fresh seeds.",
    header: ["", ...(search?.tried[0].measures.map(({ title }) => title) ?? [])],
    rows: search?.tried.map(row),
  };
}

function trust({ skill, hasHiddenValues }: Balance): Section {
  const verdicts = {
    better: "are better than",
    worse: "are worse than",
    level: "are not clearly better or worse than",
  };
  const sentences = skill.map(
    (contest) => `The players ${verdicts[contest.verdict]} \`${contest.rival}\`: ${contestWords(contest)}.`,
  );
  if (skill.length === 1) sentences.push("A search would take too long over this game to be compared.");
  if (hasHiddenValues)
    sentences.push(
      "They draw no conclusions from clues or from what others do, so people may do better at finding secrets out.",
    );
  return { id: "trust", title: "How far to trust it", sentences };
}

function cards({ cards: all, byScore, doubt }: Balance, pictures?: ReadonlyMap<string, string>): Section {
  const hasCosts = all.some(({ cost }) => cost !== null);
  const known = all.filter(({ verdict }) => verdict !== "unknown");
  const ends = new Set([...known.slice(0, LONG_LIST.ends), ...known.slice(-LONG_LIST.ends)]);
  const [least, most] = [Math.min(0, ...all.map(({ low }) => low)), Math.max(0.1, ...all.map(({ high }) => high))];
  const along = (effect: number): number => (effect - least) / (most - least);
  const row = (card: CardReport): TableRow => {
    const { name, cost, uptake, effect, low, high, verdict } = card;
    const isNotable = verdict === "strong" || verdict === "weak";
    return {
      cells: [
        name,
        ...(hasCosts ? [`${cost ?? ""}`] : []),
        roughly(uptake),
        signed(effect),
        ((high - low) * 50).toFixed(1),
        verdict,
      ],
      bar: { from: along(0), rate: along(effect), low: along(low), high: along(high) },
      picture: pictures?.get(name),
      isNotable,
      isMinor: !isNotable && all.length > LONG_LIST.above && !ends.has(card),
    };
  };
  const notes = {
    forbidden: "For a card that players take, it is what a seat loses if it may not.",
    forced: "For one that they avoid, it is what comes of being made to take it.",
    dealt: "For a card that is dealt, it is what comes of being dealt it early.",
  };
  const methods = Object.entries(notes).filter(([method]) => all.some((card) => card.method === method));
  const win = byScore ? " A game counts as won if it beats the typical score." : "";
  return {
    id: "cards",
    title: "Cards",
    note: `The effect is in points of win rate.${win} ${methods.map(([, note]) => note).join(" ")}`,
    header: ["", ...(hasCosts ? ["cost"] : []), "used", "effect", "±", "verdict"],
    rows: doubt ? [] : all.map(row),
  };
}

function lead({ lead: course }: Balance): Section {
  return {
    id: "lead",
    title: "The lead over time",
    note: "How often the winner was already the favourite, by the players' own estimates, after each tenth of the game.",
    rows: course?.ahead.map((rate, stage) => ({
      cells: [`${whole(stage + 1)}/${STAGES}`, roughly(rate)],
      bar: { rate },
    })),
  };
}

function habits({ habits: all }: Balance): Section {
  const shown = all.slice(0, MOST_HABITS);
  const widest = Math.max(...shown.map(({ winners, others }) => Math.abs(winners - others)));
  return {
    id: "habits",
    title: "How winners differ",
    note: "How often in a game they take a card or choose an action. This is a correlation, and proves no cause.",
    header: ["", "winners", "others"],
    rows: shown.map(({ name, winners, others }) => ({
      cells: [name, decimal(winners), decimal(others)],
      bar: { from: 0.5, rate: 0.5 + (winners - others) / (2 * widest || 1) },
    })),
  };
}
