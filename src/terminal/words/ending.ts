import type { Observation } from "../../model/observation.ts";
import type { Result, View } from "../../model/view.ts";
import { namesOf } from "../../present/scene.ts";

/** A few words fit for large letters, and a sentence to go with them. */
export interface Headline {
  title: string;
  detail: string;
  tone?: Observation["tone"];
  /** The index of the observation that it stands for. */
  at?: number;
}

/** "You" is the person at the screen, if there is just one. */
export function describeResult({ outcome, winners }: Result, view: View, people: readonly number[]): Headline {
  const names = namesOf(view, winners);
  if (outcome === "unfinished") return { title: "Unfinished", detail: "The game was cut off before it ended." };
  if (outcome === "defeat") return { title: "Defeat", detail: "Everyone loses together.", tone: "bad" };
  const won = people.some((seat) => winners.includes(seat));
  if (outcome === "tie" && (won || winners.length === 0 || people.length === 0)) {
    return { title: "A tie", detail: names ? `${names} share the win.` : "Nobody wins." };
  }
  const sentence = `${names} ${winners.length === 1 ? "wins" : "win"}`;
  const detail = `${sentence}.`;
  if (people.length !== 1) return { title: `${sentence}!`, detail: "", tone: won ? "good" : undefined };
  return won
    ? { title: "You win!", detail: winners.length > 1 ? detail : "", tone: "good" }
    : { title: "You lose", detail, tone: "bad" };
}

/** The latest `say` from the index `from` on that is a banner. Its first few words are the title. */
export function bannerOf(log: readonly Observation[], from: number): Headline | undefined {
  const at = log.findLastIndex((event) => event.type === "say" && event.banner);
  if (at < from) return undefined;
  const [, title, detail] = /^(.*?[!?]|[^:.]*)[:.]?\s*(.*)$/s.exec(log[at].text) ?? [];
  return { title, detail, tone: log[at].tone, at };
}
