// The few words that a screen shows large: how the game ended, and the file's banners.
import type { Observation } from "../../model/observation.ts";
import type { SeatState } from "../../model/table.ts";
import type { Result } from "../../model/view.ts";
import { castOf, listed, phrase, spell, type Term } from "../../model/wording.ts";

/** A few words fit for large letters, and a sentence to go with them. */
export interface Headline {
  title: string;
  detail: string;
  tone?: Observation["tone"];
  /** The index of the observation that it stands for. */
  at?: number;
}

/** As the log says it, to nobody in particular. */
export function resultTerm(result: Result): Term {
  const score = scoreTerm(result);
  return score ? phrase("log.withScore", { sentence: outcomeTerm(result), score }) : outcomeTerm(result);
}

/** "Score: 17." or "Scores: 12 for Ann, 9 for Bob.", with the winners first. It is "" in a game without a score. */
function scoreTerm({ score, scores, winners }: Result): Term {
  if (score !== undefined) return phrase("ending.score", { score });
  const seats = [...new Set([...winners, ...(scores ?? []).map((_, at) => at + 1)])];
  const each = seats.map((player) => phrase("ending.scoreOf", { who: { player }, score: scores?.[player - 1] ?? 0 }));
  return scores ? phrase("ending.scores", { scores: listed(each, "comma") }) : "";
}

function outcomeTerm({ outcome, winners }: Result): Term {
  const who = winners.map((player) => ({ player }));
  if (outcome === "win") return phrase("log.wins", { who, count: winners.length });
  if (outcome === "tie") return winners.length > 0 ? phrase("log.tie", { who }) : phrase("log.drawn");
  return phrase(`log.${outcome}`);
}

/** `people` are the seats at this screen. If there is just one, that is "you". */
export function headlineOf(
  result: Result,
  state: Pick<SeatState, "game" | "view">,
  people: readonly number[] = state.view.seat > 0 ? [state.view.seat] : [],
): Headline {
  const { outcome, winners } = result;
  const headline = (title: Term, detail: Term, tone?: Headline["tone"]): Headline => ({
    title: spell(title, castOf(state)),
    detail: [detail, scoreTerm(result)]
      .map((term) => spell(term, castOf(state)))
      .join(" ")
      .trim(),
    ...(tone && { tone }),
  });
  const params = { who: winners.map((player) => ({ player })), count: winners.length };
  const hasWon = people.some((seat) => winners.includes(seat));
  const tone = hasWon ? "good" : undefined;
  if (outcome === "unfinished") return headline(phrase("ending.unfinished"), phrase("ending.cutOff"));
  if (outcome === "defeat")
    return headline(phrase("ending.defeat"), state.view.players.length > 1 ? phrase("ending.allLose") : "", "bad");
  if (outcome === "tie" && winners.length === 0) return headline(phrase("ending.tie"), phrase("ending.nobodyWins"));
  if (outcome === "tie" && (hasWon || people.length === 0))
    return headline(phrase("ending.tie"), phrase("ending.shared", params));
  if (winners.length > 1 && winners.length === state.view.players.length)
    return headline(phrase("ending.allWin"), "", tone);
  if (people.length !== 1) return headline(phrase("ending.winner", params), "", tone);
  const detail = phrase("ending.whoWins", params);
  if (!hasWon) return headline(phrase("ending.youLose"), detail, "bad");
  return headline(phrase("ending.youWin"), winners.length > 1 ? detail : "", tone);
}

/** The latest `say` from the index `from` on that is a banner. Its first few words are the title. */
export function bannerOf(log: readonly Observation[], from: number): Headline | undefined {
  const at = log.findLastIndex((event) => event.type === "say" && event.banner);
  if (at < from) return undefined;
  const [, title, detail] = /^(.*?[!?]|[^:.]*)[:.]?\s*(.*)$/s.exec(log[at].text) ?? [];
  return { title, detail, tone: log[at].tone, at };
}
