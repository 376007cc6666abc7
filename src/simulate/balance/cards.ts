// Spends a budget of games on finding what each card is worth, and most of it where the answer is in doubt.
import { draftedZones } from "../../runtime/search/index.ts";
import { costOf } from "../report/usage.ts";
import { sum, Z95 } from "../statistics.ts";
import type { Bench } from "./bench.ts";
import { dealsOf } from "./deals.ts";
import { Experiment } from "./experiments.ts";
import { AVOIDED, type Judgement, judge, type Measurement, STRONG, type Verdict } from "./verdicts.ts";

/** In seconds of one core. */
const SCREENING = { work: 75, rounds: 4 };
/** How many cards of each sort are tried again. A promising one does not cost much when it is taken in bulk. */
const SUSPECTS = { strong: 3, weak: 5, promising: 2, leastPromise: -0.15 };
/** For all of those together: the work of their games, and their part of a usual training. */
const ADAPTING = { work: 30, share: 0.4, mostGames: 3000 };
/** An error that is smaller than this is not worth more games. */
const FINE_ENOUGH = 0.01;
/** A card that players avoid may still pay one who builds on it, with this many copies. */
const MANY_COPIES = 3;
/** A card is suspected of being required if a seat that is forbidden it keeps less than this part of its wins. */
const HOPELESS = { wins: 0.1, games: 6 };

/** A card that players choose, and the experiments on it. */
interface Choice {
  kind: number;
  uptake: number;
  experiments: Experiment[];
  isRequired?: boolean;
}

/** `only` limits the experiments to these kinds, which then get all the games and are not confirmed. */
export async function judgeCards(bench: Bench, only?: readonly number[]): Promise<Judgement[]> {
  const { rules } = bench.setting.game;
  const dealt = dealtCards(bench);
  const chosen = chosenCards(bench).filter(
    ({ kind }) => !dealt.some((card) => card.kind === kind) && (only?.includes(kind) ?? true),
  );
  const judgements = (): Judgement[] => judge(rules, [...dealt, ...chosen.map(measurementOf)]);

  for (let round = 0; round < SCREENING.rounds; round++) {
    const open = chosen.flatMap((card) =>
      card.experiments.flatMap((experiment) => (card.isRequired ? [] : { card, experiment, need: needOf(experiment) })),
    );
    const games = bench.gamesFor(SCREENING.work / SCREENING.rounds) / Math.max(1, sum(open.map(({ need }) => need)));
    for (const { card, experiment, need } of open.filter(({ need }) => need > 0)) {
      const enough = (experiment.games || 1) * ((experiment.effect.error / FINE_ENOUGH) ** 2 - 1);
      await experiment.playMore(`Trying ${bench.nameOf(card.kind)}`, Math.ceil(Math.min(games * need, enough)));
    }
    if (round === 0) for (const card of chosen) card.isRequired = await isRequired(bench, card);
  }

  if (!only) await confirm(bench, chosen, judgements());
  return judgements();
}

/** Repeats the experiments that matter most, with a seat that has had time to learn to live with its restriction. */
async function confirm(bench: Bench, chosen: readonly Choice[], judgements: readonly Judgement[]): Promise<void> {
  const judged = (verdict: Verdict, method: Measurement["method"]): Choice[] =>
    judgements
      .filter((card) => card.verdict === verdict && card.method === method)
      .flatMap(({ kind }) => chosen.filter((card) => card.kind === kind));
  const strong = judged("strong", "forbidden").slice(0, SUSPECTS.strong);
  const weak = judged("weak", "forced").slice(-SUSPECTS.weak);
  const inBulk = ({ experiments: [, many] }: Choice): number => many?.effect.size ?? Number.NEGATIVE_INFINITY;
  const promising = chosen
    .filter((card) => inBulk(card) > SUSPECTS.leastPromise && !weak.includes(card))
    .sort((a, b) => inBulk(b) - inBulk(a))
    .slice(0, SUSPECTS.promising);

  const suspects = [...strong, ...weak, ...promising];
  const part = 1 / Math.max(suspects.length, SUSPECTS.strong);
  for (const card of suspects) {
    const [what, at] = [`Confirming ${bench.nameOf(card.kind)}`, Number(promising.includes(card))];
    const { restriction, effect } = card.experiments[at];
    const adapted = await bench.adapt(what, { restriction, share: ADAPTING.share * part });
    const again = new Experiment(bench, restriction, adapted);
    await again.playMore(what, Math.min(bench.gamesFor(ADAPTING.work * part), ADAPTING.mostGames));
    // The seat gets the better of its two ways to play.
    const gain = (again.effect.size - effect.size) * (restriction.copies === 0 ? -1 : 1);
    if (again.games > 1 && gain > 0) card.experiments[at] = again;
  }
}

/** Those that come to a seat more often by a deal than by its choice, and that lie hidden at the start. A draft has none. */
function dealtCards(bench: Bench): Measurement[] {
  const { rules, program } = bench.setting.game;
  if (draftedZones(rules).length > 0) return [];
  const records = bench.games.flatMap(({ seats }) => seats);
  const isHidden = (place: number): boolean => rules.zones[program.layout.places[place - 1].zone].see !== "all";
  const inDecks = new Set(rules.pieces.flatMap(({ kind, place }) => (isHidden(place) ? kind : [])));
  const isDealt = (kind: number): boolean =>
    inDecks.has(kind) && sum(records.map(({ dealt, taken }) => Number(dealt.has(kind)) - Number(taken.has(kind)))) > 0;
  return [...dealsOf(bench)]
    .filter(([kind]) => isDealt(kind))
    .map(([kind, { used, ...deal }]) => ({ kind, method: "dealt", uptake: used, ...deal }));
}

function chosenCards(bench: Bench): Choice[] {
  const records = bench.games.flatMap(({ seats }) => seats);
  const { rules } = bench.setting.game;
  const costs = rules.kinds.map((_, at) => costOf(rules, at) ?? Number.NaN);
  return costs.flatMap((cost, at) => {
    const kind = at + 1;
    // It is no fault of a cheap card that it is worse than a dear one.
    const spared = costs.flatMap((other, index) => (other > cost ? index + 1 : []));
    const offers = records.filter(({ offered }) => offered.has(kind));
    if (offers.length === 0) return [];
    const uptake = offers.filter(({ taken }) => taken.has(kind)).length / offers.length;
    const copies = uptake < AVOIDED ? [1, MANY_COPIES] : [0];
    return { kind, uptake, experiments: copies.map((count) => new Experiment(bench, { kind, copies: count, spared })) };
  });
}

/** Its part of the next round's games. */
function needOf({ games, effect, isExhausted, restriction: { copies } }: Experiment): number {
  if (isExhausted || effect.error < FINE_ENOUGH) return 0;
  const mayBeStrong = games === 0 || effect.size + Z95 * effect.error > STRONG;
  if (copies === 1) return effect.size + 2 * Z95 * effect.error < 0 ? 0.3 : 1;
  if (copies > 1) return mayBeStrong ? 0.6 : 0;
  return !mayBeStrong ? 0.3 : effect.size - 2 * Z95 * effect.error > 2 * STRONG ? 0.5 : 2;
}

/** Whether a seat is lost without it, and no game ends if nobody may take it. */
async function isRequired(bench: Bench, { kind, experiments: [ban] }: Choice): Promise<boolean> {
  const wins = bench.games.flatMap(({ seats }) => seats.map((seat) => bench.winOf(seat)));
  const { size, error } = ban.effect;
  if (ban.restriction.copies > 0 || size + error < ((1 - HOPELESS.wins) * sum(wins)) / wins.length) return false;
  const plays = Array.from({ length: HOPELESS.games }, (_, index) => ({ index, seat: 1 }));
  const scores = await bench.try("Trying the ending", { plays, restriction: { kind, copies: 0 }, isForAll: true });
  return scores.length > 0 && scores.every(({ isFinished }) => !isFinished);
}

function measurementOf({ kind, uptake, experiments: [first, many], isRequired }: Choice): Measurement {
  const paysInBulk = many && many.effect.size - Z95 * many.effect.error > Math.max(first.effect.size, 0);
  const { effect, games, example } = paysInBulk ? many : first;
  return { kind, method: many ? "forced" : "forbidden", effect, games, uptake, isRequired, example };
}
