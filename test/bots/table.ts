import { createBot } from "../../src/bots/index.ts";
import { Determinizer } from "../../src/bots/knowledge/determinizer.ts";
import { SeatKnowledge } from "../../src/bots/knowledge/knowledge.ts";
import { finished } from "../../src/bots/slices.ts";
import { choicesOf } from "../../src/runtime/index.ts";
import { Afterstates } from "../../src/runtime/search/index.ts";
import { Masker, REFEREE } from "../../src/runtime/seat/masker.ts";
import { viewOf } from "../../src/runtime/seat/view.ts";
import { take } from "../runtime/games.ts";

/** Worlds that the seat's bot would imagine, each as a view with nothing hidden, or as `read` gives it. */
export function imagine(match, seat, count, read = (machine) => viewOf(machine, new Masker(machine), REFEREE)) {
  const random = choicesOf(1);
  const knowledge = new SeatKnowledge(match.knowledge(seat));
  const sample = finished(new Determinizer(random, Math.min(count, 40)).sampler(knowledge));
  return Array.from({ length: count }, () => {
    sample(random);
    return read(knowledge.model.state.machine, knowledge.model.state);
  });
}

/** All that a bot which learns is told of the position, and of its first few moves. */
export function featuresOf(match, seat) {
  const point = match.knowledge(seat);
  const state = finished(new SeatKnowledge(point).pooled());
  const afterstates = new Afterstates(point.game);
  const listed = ({ values }) => [...values.entries()].filter(([, value]) => value !== 0).join(" ");
  afterstates.features.readings.use(afterstates.features.readings.names);
  afterstates.open(state, seat, choicesOf(1));
  const changes = take(state.choices(seat).all(), 12).map((path) => {
    afterstates.try(path);
    return [listed(afterstates.change), afterstates.lead, afterstates.isSurelyOver, afterstates.taken];
  });
  return [listed(afterstates.position), changes];
}

/** Plays a game between these bots, and gives the match. */
export function playGame(game, specs, seed) {
  const match = game.start({ seed });
  const bots = specs.map((spec, index) => createBot(game, spec, { seed: seed * 20 + index }));
  while (!match.result()) {
    const [seat] = match.waiting();
    match.play(seat, bots[seat - 1].choose(match.knowledge(seat)));
  }
  return match;
}

/** How a bot fares against `random` in a game for two, with seats alternating. */
export function against(game, spec, games) {
  const tally = { won: 0, lost: 0 };
  for (let seed = 0; seed < games; seed++) {
    const seat = (seed % 2) + 1;
    const { outcome, winners } = playGame(game, seat === 1 ? [spec, "random"] : ["random", spec], seed).result();
    if (outcome === "win") tally[winners.includes(seat) ? "won" : "lost"]++;
  }
  return tally;
}

export const names = (cards) => cards.map(({ name }) => name);
