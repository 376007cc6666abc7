import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Offer } from "../../model/decision.ts";
import { makeMove, parseMove } from "../../model/move.ts";
import type { Refusal, SeatState, Table } from "../../model/table.ts";
import type { Face, View } from "../../model/view.ts";
import { say } from "../../model/wording.ts";
import { receivedCards } from "../../present/moments.ts";
import { withPieceCarried } from "../../present/picker/carrying.ts";
import { exactly, finished } from "../../present/picker/handling.ts";
import { whyNotTyped } from "../../present/picker/labels.ts";
import { type Candidate, type Lookup, Picker } from "../../present/picker/picker.ts";
import { type Placing, placingOf } from "../../present/picker/placing.ts";
import { spotKey } from "../../present/picker/spots.ts";
import { atSupply } from "../../present/picker/supply.ts";
import { sceneOf } from "../../present/scene.ts";
import { TwinOrder } from "./twin-order.ts";

/** This seat's move under construction, and what the page's controls do to it. */
export interface Picking {
  picker: Picker;
  /** For a player who drops the move under way, and starts another. */
  opening: Picker;
  /** The table as this player's picks have left it. */
  view: View;
  /** By `spotKey`: what a hint points at, and the cards that have just come to this player's hand. */
  hinted: ReadonlySet<string>;
  received: ReadonlySet<string>;
  /** The last refusal or hint. */
  remark?: string;
  /** The tile that is about to be laid, turned as the pointer or the keyboard suggests. */
  tileInHand?: { face: Face; candidate: Candidate };
  aim(candidate: Candidate): void;
  /** The shape that is about to be laid. */
  placing?: Placing;
  place(placing: Placing): void;
  show(picker: Picker | undefined): void;
  /** At a free table, `more` are the words for further things that the move handles too. */
  take(candidate: Candidate, isDragged?: boolean, more?: string[]): Promise<void>;
  /** Ends the handling that is under way with these words. */
  finish(words: string[]): Promise<void>;
  /** Drops the move under way, and shows the refusal if there is one. */
  tell(refusal: Refusal): void;
  unpick(pick: Candidate): Promise<void>;
  play(move: string): Promise<void>;
  hint(): Promise<void>;
  /** Gives the file's reason, if it has one, why something that is not lit cannot be picked. */
  refuse(): void;
}

interface Progress {
  /** The decision that this belongs to. */
  id?: number;
  picker?: Picker;
  isDragged?: boolean;
  hinted?: string[];
  remark?: string;
  /** At a free table: how many moves had been made at the first pick, and the further things that go with that. */
  grip?: Grip;
}

interface Grip {
  seen: number;
  more: string[];
}

/** Long enough to see what led to it. */
const FORCED_DELAY = 350;

/** `onAct` is called when the player makes a move of their own accord. */
export function usePicking(table: Table, state: SeatState, onAct: () => void): Picking {
  const twins = useMemo(() => new TwinOrder(), [table]);
  const { game, view, log, decision } = useMemo(() => (state.game.free ? state : twins.arrange(state)), [state]);
  const { seat } = view;
  // At a free table everyone's moves renew the decision, which must not cost this player their picks.
  const id = decision && (game.free ? 0 : decision.id);
  const [stored, store] = useState<Progress>({});
  // Nor does a move that may be made at any time wait on this decision.
  const isAside = decision?.anytime?.some(({ name }) => name === stored.picker?.words[0]);
  const progress =
    isAside || (stored.id === id && (game.free || !stored.picker || decision?.actions.length)) ? stored : {};
  const opening = useMemo(() => {
    const placed = <Any extends Offer>(offer: Any): Any => atSupply(sceneOf({ game, view }), offer);
    const lookup: Lookup = (words) => table.offer(seat, words).then((offer) => offer && placed(twins.offer(offer)));
    return Picker.start(game, decision && { ...decision, actions: decision.actions.map(placed) }, lookup);
  }, [decision?.actions, decision?.anytime]);
  const picker = progress.picker?.previous ? progress.picker : opening;
  const [aimed, aim] = useState<Candidate>();
  const [placed, place] = useState<Placing>();
  const isBusy = useRef(false);
  const shownAt = useMemo(() => ({ id, time: performance.now() }), [id]);

  async function send(move: string, seen?: number): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    const reaction = decision?.within === undefined ? undefined : Math.round(performance.now() - shownAt.time);
    const remark = await table.play(seat, move, reaction, seen).finally(() => {
      isBusy.current = false;
    });
    store((now) => (now.id === id || now.picker === picker || remark ? { id, remark } : now));
  }

  function play(move: string, picks = picker.picks, grip = progress.grip): Promise<void> {
    twins.expect(picks);
    onAct();
    return send(move, grip?.seen);
  }

  async function take(candidate: Candidate, isDragged?: boolean, more: string[] = []): Promise<void> {
    const { from, offer, choice } = candidate;
    const grip = game.free ? (from.picks.length > 0 && progress.grip) || { seen: state.moves, more } : undefined;
    const next = await from.take(grip ? exactly(candidate) : candidate);
    const move = typeof next === "object" ? grip && finished(next, grip.more) : next;
    if (move !== undefined) await play(move, [...from.picks, candidate], grip);
    else if (typeof next === "object") store({ id, picker: next, isDragged, grip });
    else if (offer.typed) store({ id, picker: from, remark: whyNotTyped(game, offer, choice.word) });
    else store({ id, remark: say(game, "page.tooLate") });
  }

  async function hint(): Promise<void> {
    store({ id, remark: say(game, "page.thinking") });
    const move = (await table.hint?.(seat)) ?? "";
    const hinted = (await opening.picksOf(move)).flatMap(({ spots }) => spots.map(spotKey));
    const remark = move ? say(game, "page.hintIs", { move: parseMove(move).join(" ") }) : say(game, "page.noHint");
    store((now) => (now.id === id ? { ...now, hinted, remark } : now));
  }

  // An action such as "roll" is the player's own gesture, even when there is no other.
  const isGesture = decision?.actions.some(({ name }) => name !== "pass" && name === decision.forced);
  const forced = isGesture ? undefined : decision?.forced;
  useEffect(() => {
    if (forced === undefined) return;
    const timer = setTimeout(() => send(forced), FORCED_DELAY);
    return () => clearTimeout(timer);
  }, [id, forced]);

  const [candidate] = aimed?.from === picker ? [aimed] : picker.previous ? picker.candidates(picker.offers[0]) : [];
  const face = candidate && picker.turnedTile(candidate);
  return {
    ...{ picker, opening, aim, place, take, play, hint },
    placing: placed?.laying.candidate.from === picker ? placed : placingOf(picker),
    view: useMemo(() => withPieceCarried(view, picker, progress.isDragged ?? false), [view, picker]),
    hinted: new Set(progress.hinted),
    received: useMemo(() => receivedCards(sceneOf({ game, view }), log), [view]),
    remark: progress.remark,
    tileInHand: face && { face, candidate },
    finish: (words) => play(makeMove([...picker.words, ...words, ...(progress.grip?.more ?? [])])),
    tell: (remark) => store({ id, remark }),
    show: (shown) =>
      store({
        id,
        picker: shown,
        grip: shown?.picks.length ? progress.grip : undefined,
        isDragged: shown === picker && progress.isDragged,
      }),
    refuse: () => {
      const [remark, other] = picker.offers.flatMap(({ refusal }) => refusal ?? []);
      if (remark && !other) store({ ...progress, id, remark });
    },
    unpick: async (pick) => store({ id, picker: await picker.without(pick) }),
  };
}
