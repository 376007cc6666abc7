import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Decision, Offer } from "../../model/decision.ts";
import { parseMove } from "../../model/move.ts";
import type { Table } from "../../model/table.ts";
import { indexOptions, type Option, wordsOf } from "./options.ts";
import { spotKey } from "./spots.ts";

/** One step of a move under construction: what was picked, if anything, and what may follow. */
export interface Step {
  option?: Option;
  next: Offer;
}

/** Builds this seat's move pick by pick. Nothing leaves the page until the move is whole. */
export interface Picker {
  trail: readonly Step[];
  /** What may come next: every action at first, and then the one under way. */
  offers: readonly Offer[];
  picked: ReadonlySet<string>;
  hinted: ReadonlySet<string>;
  /** The option that the pointer or the keyboard rests on, where that has a preview. */
  aimed?: Option;
  /** The last refusal or hint. */
  remark?: string;
  optionsAt(keys: string[]): Option[];
  /** The same, for a player who drops the move under way and starts another. */
  openingsAt(keys: string[]): Option[];
  /** What may follow an option, without taking it. */
  peek(option: Option): Promise<Offer | undefined>;
  /** Adds a pick after the steps given, which are the trail so far unless said. */
  take(option: Option, after?: readonly Step[]): Promise<void>;
  aim(option: Option): void;
  begin(action: Offer): void;
  /** Takes back the pick at that step, and keeps the later ones where they still fit. */
  unpick(index: number): Promise<void>;
  back(): void;
  play(move: string): Promise<void>;
  hint(): Promise<void>;
}

interface Progress {
  /** The decision that this belongs to. */
  id?: number;
  trail: readonly Step[];
  hinted?: string[];
  remark?: string;
}

export function usePicker(table: Table, seat: number, decision: Decision | undefined, isFree: boolean): Picker {
  // At a free table everyone's moves renew the decision, which must not cost this player their picks.
  const id = decision && (isFree ? 0 : decision.id);
  const [stored, store] = useState<Progress>({ trail: [] });
  const progress = stored.id === id && decision?.actions.length ? stored : { trail: NO_STEPS };
  const { trail } = progress;
  const [aimed, aim] = useState<Option>();
  const isBusy = useRef(false);
  const shownAt = useMemo(() => ({ id, time: performance.now() }), [id]);

  const actions = decision?.actions;
  const lookups = useMemo(() => {
    const last = trail.at(-1);
    const offers = last ? [last.next] : (actions ?? []);
    const picked = new Set(trail.flatMap(({ option }) => option?.key ?? []));
    const earlier = trail.slice(trail.length - (last?.next.count?.picked ?? 0)).flatMap(({ option }) => option ?? []);
    return { offers, picked, optionsAt: indexOptions(offers, earlier), openingsAt: indexOptions(actions ?? []) };
  }, [actions, trail]);

  async function play(move: string): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    const reaction = decision?.within === undefined ? undefined : Math.round(performance.now() - shownAt.time);
    const remark = await table.play(seat, move, reaction).finally(() => {
      isBusy.current = false;
    });
    store((now) => (now.id === id || remark ? { id, trail: [], remark } : now));
  }

  async function peek(option: Option): Promise<Offer | undefined> {
    const { move } = option.choice;
    const words = wordsOf(option);
    return move === undefined ? table.offer(seat, words) : { words, prompt: option.offer.prompt, move, choices: [] };
  }

  async function take(option: Option, after = trail): Promise<void> {
    const { move } = option.choice;
    if (move !== undefined && !needsConfirming(option)) return play(move);
    const next = await peek(option);
    store(
      next ? { id, trail: [...after, { option, next }] } : { id, trail: [], remark: "That is no longer possible." },
    );
  }

  async function unpick(index: number): Promise<void> {
    const kept = trail.slice(0, index);
    let offer = trail[index]?.option?.offer;
    for (const { option: old } of offer?.count ? trail.slice(index + 1) : []) {
      const choice = offer?.choices.find(({ word }) => word === old?.choice.word);
      const option = offer && choice && { offer, choice, key: old?.key };
      offer = option && (await peek(option));
      if (offer) kept.push({ option, next: offer });
    }
    store({ id, trail: kept });
  }

  async function hint(): Promise<void> {
    store({ id, trail: [], remark: "Thinking…" });
    const move = await table.hint?.(seat);
    const words = parseMove(move ?? "");
    const hinted: string[] = [];
    for (let length = 1; length < words.length; length++) {
      const offer = await table.offer(seat, words.slice(0, length));
      hinted.push(...(offer?.choices.find(({ word }) => word === words[length])?.spots.map(spotKey) ?? []));
    }
    const remark = move ? `Hint: ${words.join(" ")}` : "There is no hint for this.";
    store((now) => (now.id === id ? { ...now, hinted, remark } : now));
  }

  // An action such as "roll" is the player's own gesture, even when there is no other.
  const forced = actions?.some(({ name }) => name !== "pass" && name === decision?.forced)
    ? undefined
    : decision?.forced;
  useEffect(() => {
    if (forced === undefined) return;
    const timer = setTimeout(() => play(forced), FORCED_DELAY);
    return () => clearTimeout(timer);
  }, [id, forced]);

  return {
    ...lookups,
    trail,
    hinted: new Set(progress.hinted),
    remark: progress.remark,
    aimed,
    aim,
    peek,
    take,
    begin: (action) => store({ id, trail: [{ next: action }] }),
    unpick,
    back: () => store({ id, trail: trail.slice(0, -1) }),
    play,
    hint,
  };
}

const NO_STEPS: readonly Step[] = [];

/** Long enough to see what led to it. */
const FORCED_DELAY = 350;

/** The last of several cards is easily a slip, and gets a second look. A path across a board does not. */
function needsConfirming({ offer, choice }: Option): boolean {
  const isOnBoard = choice.spots.some((spot) => "place" in spot && spot.place.includes("/"));
  return offer.count !== undefined && offer.count.picked > 0 && !isOnBoard;
}
