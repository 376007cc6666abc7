import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Decision } from "../../model/decision.ts";
import type { GameInfo } from "../../model/game-info.ts";
import { parseMove } from "../../model/move.ts";
import type { Table } from "../../model/table.ts";
import type { Face } from "../../model/view.ts";
import { type Candidate, Picker } from "../../present/picker/picker.ts";
import { spotKey } from "../../present/picker/spots.ts";

/** This seat's move under construction, and what the page's controls do to it. */
export interface Picking {
  picker: Picker;
  /** For a player who drops the move under way, and starts another. */
  opening: Picker;
  hinted: ReadonlySet<string>;
  /** The last refusal or hint. */
  remark?: string;
  /** The tile that is about to be laid, turned as the pointer or the keyboard suggests. */
  tileInHand?: { face: Face; candidate: Candidate };
  aim(candidate: Candidate): void;
  show(picker: Picker | undefined): void;
  take(candidate: Candidate): Promise<void>;
  unpick(pick: Candidate): Promise<void>;
  play(move: string): Promise<void>;
  hint(): Promise<void>;
}

interface Progress {
  /** The decision that this belongs to. */
  id?: number;
  picker?: Picker;
  hinted?: string[];
  remark?: string;
}

/** Long enough to see what led to it. */
const FORCED_DELAY = 350;

export function usePicking(table: Table, seat: number, game: GameInfo, decision: Decision | undefined): Picking {
  // At a free table everyone's moves renew the decision, which must not cost this player their picks.
  const id = decision && (game.free ? 0 : decision.id);
  const [stored, store] = useState<Progress>({});
  const progress = stored.id === id && decision?.actions.length ? stored : {};
  const opening = useMemo(() => Picker.start(game, decision, (words) => table.offer(seat, words)), [decision?.actions]);
  const picker = progress.picker?.previous ? progress.picker : opening;
  const [aimed, aim] = useState<Candidate>();
  const isBusy = useRef(false);
  const shownAt = useMemo(() => ({ id, time: performance.now() }), [id]);

  async function play(move: string): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    const reaction = decision?.within === undefined ? undefined : Math.round(performance.now() - shownAt.time);
    const remark = await table.play(seat, move, reaction).finally(() => {
      isBusy.current = false;
    });
    store((now) => (now.id === id || remark ? { id, remark } : now));
  }

  async function take(candidate: Candidate): Promise<void> {
    const next = await candidate.from.take(candidate);
    if (typeof next === "string") await play(next);
    else store({ id, picker: next, remark: next ? undefined : "That is no longer possible." });
  }

  async function hint(): Promise<void> {
    store({ id, remark: "Thinking…" });
    const move = (await table.hint?.(seat)) ?? "";
    const hinted = (await opening.picksOf(move)).flatMap(({ spots }) => spots.map(spotKey));
    const remark = move ? `Hint: ${parseMove(move).join(" ")}` : "There is no hint for this.";
    store((now) => (now.id === id ? { ...now, hinted, remark } : now));
  }

  // An action such as "roll" is the player's own gesture, even when there is no other.
  const isGesture = decision?.actions.some(({ name }) => name !== "pass" && name === decision.forced);
  const forced = isGesture ? undefined : decision?.forced;
  useEffect(() => {
    if (forced === undefined) return;
    const timer = setTimeout(() => play(forced), FORCED_DELAY);
    return () => clearTimeout(timer);
  }, [id, forced]);

  const [candidate] = aimed?.from === picker ? [aimed] : picker.previous ? picker.candidates(picker.offers[0]) : [];
  const face = candidate && picker.turnedTile(candidate);
  return {
    ...{ picker, opening, aim, take, play, hint },
    hinted: new Set(progress.hinted),
    remark: progress.remark,
    tileInHand: face && { face, candidate },
    show: (shown) => store({ id, picker: shown }),
    unpick: async (pick) => store({ id, picker: await picker.without(pick) }),
  };
}
