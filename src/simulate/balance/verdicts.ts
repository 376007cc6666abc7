import type { Rules } from "../../rules/tables.ts";
import { costOf } from "../report/usage.ts";
import { type Gap, isReal, median, Z95 } from "../statistics.ts";
import type { Play } from "./trial.ts";

export type Verdict = "strong" | "weak" | "fair" | "needed" | "unknown";

/** What was found of one kind of card. */
export interface Measurement {
  kind: number;
  /** How its effect was measured: a seat was forbidden it, made to take it, or happened to be dealt it. */
  method: "forbidden" | "forced" | "dealt";
  effect: Gap;
  games: number;
  /** Of the seats that could take or play it, the share that did. */
  uptake: number;
  /** No game can end without it. */
  isRequired?: boolean;
  example?: Play;
}

export interface Judgement extends Measurement {
  verdict: Verdict;
  /** The kinds that it was weighed against, and their median effect. */
  peers: number[];
  usual: number;
}

/** A card is strong once it is worth this many more wins than its peers. */
export const STRONG = 0.08;
/** A card that players avoid is weak once it costs this many more than its peers. One that is dealt must cost `STRONG`. */
const WEAK = 0.025;
/** A card that fewer seats than this share take is one that they avoid. */
export const AVOIDED = 0.1;
/** It is fair only if it cannot be out of line by more than this. */
const SLACK = 0.12;
/** Beside a card that is this many times as far ahead, a card's figure may only tell of that one. */
const OVERSHADOWED = 4;

/** Among many peers, the players' whims scatter the effects. A card must lie this many median deviations out. */
const CROWD = { peers: 20, deviations: 5 };

/** Weighs each card against those of like cost. The strongest come first. */
export function judge(rules: Rules, measurements: readonly Measurement[]): Judgement[] {
  const weighed = measurements.map((card) => {
    const peers = peersOf(rules, card, measurements);
    const sizes = peers.map(({ effect }) => effect.size).sort((a, b) => a - b);
    // Of two in the middle the lower counts, so that one strong card does not hide another. Nobody has to take a poor
    // card, so it counts as worth nothing, and not as less.
    const bar = Math.max(sizes[(sizes.length - 1) >> 1] ?? 0, 0);
    const hasKin = peers.some((peer) => isKin(rules, card, peer));
    const [usual, lead] = [median(sizes), card.effect.size - bar];
    const scatter = sizes.length < CROWD.peers ? 0 : median(sizes.map((size) => Math.abs(size - usual)));
    const stands = verdictOf(card, { usual, bar, hasKin, hasPeers: peers.length > 0 }, measurements.length);
    const isInCrowd = Math.abs(card.effect.size - usual) < CROWD.deviations * scatter;
    const verdict: Verdict = isInCrowd && (stands === "strong" || stands === "weak") ? "unknown" : stands;
    return { lead, judgement: { ...card, verdict, usual, peers: peers.map(({ kind }) => kind) } };
  });
  const strong = weighed.filter(({ judgement }) => judgement.verdict === "strong");
  const longest = Math.max(...strong.map(({ lead }) => lead));
  for (const { lead, judgement } of strong) if (lead * OVERSHADOWED < longest) judgement.verdict = "unknown";
  return weighed.map(({ judgement }) => judgement).sort((a, b) => b.effect.size - a.effect.size || a.kind - b.kind);
}

function verdictOf(
  { method, effect, uptake, isRequired }: Measurement,
  { usual, bar, hasKin, hasPeers }: { usual: number; bar: number; hasKin: boolean; hasPeers: boolean },
  tries: number,
): Verdict {
  if (isRequired) return "needed";
  const { size, error } = effect;
  if (size > 0 && isReal(effect, tries) && size - bar >= STRONG && size - Z95 * error > bar)
    return method === "dealt" || hasKin || (hasPeers && size - bar >= 2 * STRONG) ? "strong" : "needed";
  const isAvoided = uptake < AVOIDED;
  const shortfall = Math.min(usual, 0) - size;
  if (size < 0 && isReal(effect, tries) && (isAvoided ? shortfall >= WEAK : method === "dealt" && shortfall >= STRONG))
    return "weak";
  if (isAvoided && size - Z95 * error < -2 * WEAK) return "unknown";
  return size + Z95 * error - bar < SLACK && Z95 * error < SLACK ? "fair" : "unknown";
}

function isKin({ kinds }: Rules, one: Measurement, other: Measurement): boolean {
  return kinds[one.kind - 1].group === kinds[other.kind - 1].group;
}

/**
 * Those of its group that cost the same, or where there are under two, nearly the same. A card that has none does
 * another job than its neighbours in cost, so it is weighed only against the best of those.
 */
function peersOf(rules: Rules, card: Measurement, all: readonly Measurement[]): Measurement[] {
  const cost = costOf(rules, card.kind - 1);
  const within = (reach: number): Measurement[] =>
    all.filter((other) => {
      const theirs = costOf(rules, other.kind - 1);
      const isLike = cost === null || theirs === null ? cost === theirs : Math.abs(theirs - cost) <= reach;
      return isLike && other !== card && !other.isRequired && (other.method === "dealt") === (card.method === "dealt");
    });
  const near = within(Math.max(1, (cost ?? 0) / 5));
  const [equals, kin] = [within(0), near].map((some) => some.filter((other) => isKin(rules, card, other)));
  if (kin.length > 0) return equals.length >= 2 ? equals : kin;
  return near.sort((a, b) => b.effect.size - a.effect.size).slice(0, 1);
}
