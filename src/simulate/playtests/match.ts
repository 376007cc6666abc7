import { parseMove } from "../../model/move.ts";
import type { Result } from "../../model/view.ts";
import type { Match } from "../../runtime/index.ts";
import { HUMAN, type RestoreOptions, Session } from "../../session/index.ts";
import { parseSave } from "../../session/save.ts";
import type { MatchNotes, Remark } from "./notes.ts";

/** A match as a server kept it. `thought` is the milliseconds that a person took over the move in that line. */
export interface KeptPlay {
  id: string;
  notes: MatchNotes;
  lines: readonly { at: number; thought?: number | null; line: string }[];
}

/** What one match has to tell its designer. */
export interface PlayedMatch {
  id: string;
  game: string;
  seats: string[];
  players: { name: string; isPerson: boolean }[];
  startedAt: string;
  seconds: number;
  /** 0 in a game without turns. */
  turns: number;
  moves: number;
  status: "finished" | "abandoned" | "under way";
  result?: Result;
  ratings: number[];
  remarks: readonly Remark[];
  /** Each real decision of a person's: the action that was taken, and the time that took. */
  thoughts: { action: string; seconds: number }[];
  /** By card: at how many of people's moves it was on offer, and at how many it was picked. */
  cards: Map<string, { offered: number; taken: number }>;
}

/** Throws `SaveError` for a match that cannot be replayed. */
export function readMatch({ id, notes, lines }: KeptPlay, options: RestoreOptions): PlayedMatch {
  const texts = lines.map(({ line }) => line);
  const [{ header, entries }] = parseSave(texts);
  const session = Session.restore(texts, { ...options, seats: header.seats.map(() => HUMAN), names: namesOf(notes) });
  session.close();
  const { game, match, moves, result } = session;
  const played: PlayedMatch = {
    id,
    game: game.info.name,
    seats: game.info.seats,
    players: match.names.map((name, at) => ({ name, isPerson: header.seats[at] === HUMAN })),
    startedAt: new Date(lines[0].at).toISOString(),
    seconds: Math.round((lines[lines.length - 1].at - lines[0].at) / 1000),
    turns: match.view(0).turn,
    moves,
    status: result ? "finished" : notes.isAbandoned ? "abandoned" : "under way",
    result,
    ratings: Object.values(notes.ratings ?? {}),
    remarks: notes.remarks ?? [],
    thoughts: [],
    cards: new Map(),
  };
  // A free table puts no questions.
  if (game.info.free) return played;
  let at = 0;
  for (const entry of session.retrace()) {
    const { thought } = lines[entries[++at].line - 1];
    const { seat, move } = entry && "move" in entry.step ? entry.step : {};
    if (entry && seat && move && typeof thought === "number") noteMove(played, entry.match, seat, move, thought);
  }
  return played;
}

export function namesOf({ names }: MatchNotes): string[] | undefined {
  return names && [...names];
}

function noteMove({ thoughts, cards }: PlayedMatch, match: Match, seat: number, move: string, thought: number): void {
  const { actions = [], forced } = match.decision(seat) ?? {};
  if (forced !== undefined) return;
  const words = parseMove(move);
  thoughts.push({ action: words[0], seconds: thought / 1000 });
  const later = words.slice(1).map((_, at) => match.offer(seat, words.slice(0, at + 1))?.choices ?? []);
  const offered = [...actions.flatMap(({ choices }) => choices), ...later.flat()];
  const taken = later.map((choices, at) => choices.find(({ word }) => word === words[at + 1])?.face?.name);
  for (const name of new Set(offered.flatMap(({ face }) => face?.name ?? []))) {
    const card = cards.get(name) ?? { offered: 0, taken: 0 };
    cards.set(name, { offered: card.offered + 1, taken: card.taken + Number(taken.includes(name)) });
  }
}
