import { createBot } from "../../src/bots/index.ts";
import { logOf } from "../../src/present/narrator/log.ts";
import { take } from "../runtime/games.ts";

const OBSERVER = 1;

function refusal(match, move) {
  try {
    match.clone().play(OBSERVER, move);
    return "allowed";
  } catch (error) {
    return error.message;
  }
}

/** All that the first seat and a watcher are given now. `moves` are tried for their refusals. */
export function given(match, moves = []) {
  const decision = match.decision(OBSERVER);
  const offers = decision?.actions.flatMap(({ words, choices }) =>
    choices.map(({ word }) => match.offer(OBSERVER, [...words, word])),
  );
  return {
    waiting: match.waiting(),
    seats: [0, OBSERVER].map((seat) => [match.view(seat), logOf(match, seat), match.decision(seat)]),
    offers,
    refusals: moves.map((move) => refusal(match, move)),
  };
}

/** What a hint and the default bot would play for the first seat. */
function advice(game, match) {
  return createBot(game, "search:4", { seed: 7 }).choose(match.knowledge(OBSERVER));
}

/**
 * Plays both worlds with the same moves, apart from what makes the secret, and gives the first thing in which they
 * differ for the first seat, if there is any. Once both are over, nothing is secret any more.
 */
export function difference(game, worlds, asksBots = true) {
  const matches = worlds.map(({ move, chance }) => {
    const match = game.start({ seed: 1, pauses: true });
    match.play(OBSERVER, "ready go", chance);
    if (move) match.play(3, move);
    return match;
  });
  while (!matches.every((match) => match.result())) {
    const [seat] = matches[0].waiting();
    const [mine, theirs] = matches.map((match) => (seat ? take(match.moves(seat), 12) : []));
    const tried = seat === OBSERVER ? [...new Set([...mine, ...theirs, "nonsense"])] : [];
    const [a, b] = matches.map((match) => given(match, tried));
    const part = Object.keys(a).find((key) => JSON.stringify(a[key]) !== JSON.stringify(b[key]));
    if (part) return part;
    if (asksBots && seat === OBSERVER && advice(game, matches[0]) !== advice(game, matches[1])) return "advice";
    const move = mine.find((one) => theirs.includes(one));
    for (const match of matches) {
      if (seat) match.play(seat, move);
      else match.proceed();
    }
  }
  return undefined;
}
