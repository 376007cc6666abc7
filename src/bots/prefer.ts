import {
  type Choices,
  PASS,
  type Path,
  type PooledState,
  type Random,
  type Snapshot,
  unlessFaulty,
} from "../runtime/search/index.ts";
import type { Determinizer } from "./knowledge/determinizer.ts";
import type { SeatKnowledge } from "./knowledge/knowledge.ts";
import type { Sliced } from "./slices.ts";

/** Up to this many of an action's moves are all scored. Beyond it, the best of a sample is improved by hill climbing. */
const MOST_SCORED = 1500;

const WORLDS = 12;

/** The move that one of the file's bots scores highest in the position as it is, secrets and all. */
export function preferredHere(choices: Choices, bot: number, random: Random): Sliced<Path> {
  return highest(choices, (path) => choices.score(path, bot), random);
}

/** The same for a bot that reads no secret but its own cards' make-up, which is the same in every world. */
export function preferredByOwnCards(state: PooledState, seat: number, bot: number, random: Random): Sliced<Path> {
  const world = state.imagine(seat, random).choices(seat);
  return highest(state.choices(seat), (path) => unlessFaulty(() => world.score(path, bot)) ?? 0, random);
}

/** The same, with the scores averaged over worlds that fit what the seat knows. */
export function* preferredInWorlds(
  knowledge: SeatKnowledge,
  determinizer: Determinizer,
  bot: number,
  random: Random,
): Sliced<Path> {
  const { choices, seat } = knowledge;
  const { state } = knowledge.model;
  const sample = yield* determinizer.sampler(knowledge, true);
  const worlds: Snapshot[] = [];
  const meanScore = (path: Path): number => {
    if (!state.rules.bots[bot].prefer.some(({ action }) => action === path[0])) return 0;
    const move = choices.portable(path);
    const score = (): number => {
      state.answerWith(seat, move);
      return state.score(bot, "prefer", seat, move.action);
    };
    let total = 0;
    for (let world = 0; world < WORLDS; world++) {
      if (world < worlds.length) state.load(worlds[world]);
      else {
        sample(random);
        worlds.push(state.save());
      }
      total += unlessFaulty(score) ?? 0;
    }
    return total / WORLDS;
  };
  return yield* highest(choices, meanScore, random);
}

/** Chance settles a tie. */
function* highest(choices: Choices, scoreOf: (path: Path) => number, random: Random): Sliced<Path> {
  const { isRace } = choices;
  let best: Path[] = [];
  let most = Number.NEGATIVE_INFINITY;
  const weigh = (path: Path): void => {
    // In a race, passing beats a call that scores 0.
    const score = path[0] === PASS ? Number(isRace) * Number.MIN_VALUE : scoreOf(path);
    if (score > most) [best, most] = [[], score];
    if (score === most) best.push(path);
  };
  const pick = (): Path => best[random.below(best.length)];

  let count = 0;
  let isCut = false;
  for (const action of choices.after([])) {
    let left = MOST_SCORED;
    for (const path of choices.all([action])) {
      weigh(path);
      if (++count % 64 === 0) yield;
      if (--left === 0) break;
    }
    for (let tried = 0; left === 0 && tried < MOST_SCORED / 8; tried++) {
      weigh(choices.complete([action], random));
      yield;
    }
    isCut ||= left === 0;
  }
  for (let tried = 0; isCut && tried < MOST_SCORED; tried++) {
    const path = pick();
    weigh(choices.complete(path.slice(0, 1), random, varied(path, random)));
    yield;
  }
  return pick();
}

function varied(path: readonly (number | undefined)[], random: Random): (number | undefined)[] {
  const [at, way] = [1 + random.below(path.length), random.below(3)];
  return way === 1 ? path.toSpliced(at, 1) : path.toSpliced(at, way === 0 ? 1 : 0, undefined);
}
