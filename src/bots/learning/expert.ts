import { hasChance } from "../../rules/walk.ts";
import { choicesOf, type Path, type Random } from "../../runtime/search/index.ts";
import type { Determinizer } from "../knowledge/determinizer.ts";
import type { SeatKnowledge } from "../knowledge/knowledge.ts";
import type { Sliced } from "../slices.ts";
import type { Policy } from "./policy.ts";
import { ProofSearch } from "./proof-search.ts";
import { Rollouts } from "./rollouts.ts";

/** What it spends on a move, by `Policy.work`. */
const WORK = 300_000;
/** What an iteration takes besides: for going down the tree, or for making a world and each word of that. */
const OVERHEAD = { descent: 4, world: 30, word: 0.15 };

interface Lookahead {
  readonly best: Path;
  /** More thought could not change the move. */
  readonly isSettled: boolean;
  iterate(): void;
}

/** Searches with what was learnt. It gives `report` a way to read its best move so far. */
export function* lookAhead(
  policy: Policy,
  knowledge: SeatKnowledge,
  determinizer: Determinizer,
  random: Random,
  report: (best: () => Path) => void,
): Sliced {
  const { model, seat } = knowledge;
  const state = yield* knowledge.pooled();
  const labels = state.pools.asKnownTo(seat);
  const options = policy.options(state, seat, random);
  if ("forced" in options) return report(() => options.forced);
  const first = policy.pick(state, options, random);
  report(() => first.path);

  let search: Lookahead;
  let overhead = OVERHEAD.descent;
  if (isDuelInTheOpen(knowledge)) search = new ProofSearch(policy, state, seat, random);
  else {
    overhead = OVERHEAD.world + OVERHEAD.word * state.save().state.length;
    const sample = yield* determinizer.sampler(knowledge);
    const imagine = (seed: number): void => {
      sample(choicesOf(seed));
      state.load(model.state.save());
      state.pools.restore(labels);
    };
    search = new Rollouts(policy, state, knowledge.choices, options, imagine, random);
  }
  report(() => search.best);
  for (let work = 0; work < WORK && !search.isSettled; yield) {
    // Other bots may use the policy between two slices.
    policy.resetWork();
    search.iterate();
    work += policy.work + overhead;
  }
}

function isDuelInTheOpen(knowledge: SeatKnowledge): boolean {
  const { rules, isCooperative, state } = knowledge.model;
  const takesTurns = state.modes.every((mode) => mode === "one" || mode === "pause");
  return rules.seats.length === 2 && !isCooperative && takesTurns && !hasChance(rules) && !!knowledge.openPosition();
}
