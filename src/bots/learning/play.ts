import { PASS, type Path, type Random, type SearchState } from "../../runtime/search/index.ts";

/** Plays on until the game ends, or is unfinished after that many more decisions. Luck decides who is first in a race. */
export function playOn(state: SearchState, decisions: number, move: (seat: number) => Path, random: Random): void {
  state.withHorizon("decisions", decisions, () => {
    for (state.run(); state.mode; state.run()) answerAll(state, move, random);
  });
}

/** Answers the open question for all who are asked. */
export function answerAll(state: SearchState, move: (seat: number) => Path, random: Random): void {
  const { asked } = state;
  if (state.mode !== "first") {
    for (const seat of asked) state.answer(seat, move(seat));
    return;
  }
  while (asked.length > 0) {
    const [seat] = asked.splice(random.below(asked.length), 1);
    const path = move(seat);
    state.answer(seat, path);
    if (path[0] !== PASS) return;
  }
}
