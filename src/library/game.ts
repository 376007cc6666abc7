import { createBot, type Weights } from "../bots/index.ts";
import { compileToPlay, type GameSource, rulesOf } from "../compiler/index.ts";
import { capitalized } from "../model/words.ts";
import { logOf } from "../present/narrator/log.ts";
import { describeLine } from "../rules/span.ts";
import { Fault, Game as RuntimeGame, type Match as RuntimeMatch } from "../runtime/index.ts";
import type { DecisionPoint } from "../runtime/search/index.ts";
import type { Tutor } from "./tutor.ts";
import type { Game, Knowledge, LoadOptions, Match } from "./types.ts";

/** Compiles a game, and wraps the runtime's classes so that they stay free to change. */
export function openGame(source: GameSource, { players, set }: LoadOptions, tutor: Tutor): Game {
  const rules = rulesOf(compileToPlay(source, { players, set }), source);
  const game = new RuntimeGame(rules);
  const withLine = namingLines(source.file);
  let weights: Weights | undefined;
  const learnt = (): Weights => {
    weights ??= tutor.trainNow(game);
    return weights;
  };
  return {
    name: rules.name,
    seats: [...rules.seats],
    start: ({ seed = freshSeed() } = {}) =>
      publicMatch(
        withLine(() => game.start({ seed })),
        withLine,
      ),
    bot: (name, { seed = freshSeed() } = {}) => {
      const bot = createBot(game, name, { seed, now: () => performance.now(), learnt });
      return { choose: (knowledge) => withLine(() => bot.choose(knowledge as unknown as DecisionPoint)) };
    },
    train: async (options = {}) => {
      for (const key of ["seed", "games"] as const) {
        const [value = 1, least] = [options[key], Number(key === "games")];
        if (!Number.isSafeInteger(value) || value < least)
          throw new RangeError(`\`${key}\` must be a whole number, ${least} or more.`);
      }
      if (!rules.free) weights = await tutor.train(game, { rules, source, settings: { players, set } }, options);
    },
  };
}

function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

function publicMatch(match: RuntimeMatch, withLine: WithLine): Match {
  return {
    waiting: () => match.waiting(),
    moves: (seat) => match.moves(seat),
    anytimeMoves: (seat) => match.anytimeMoves(seat),
    play: (seat, move) => withLine(() => match.play(seat, move)),
    view: (seat) => structuredClone(withLine(() => match.view(seat, rethrow))),
    log: (seat) => logOf(match, seat).flatMap(({ text }) => (text ? [text] : [])),
    result: () => match.result(),
    knowledge: (seat) => match.knowledge(seat) as unknown as Knowledge,
    clone: () => publicMatch(match.clone(), withLine),
  };
}

function rethrow(fault: Fault): never {
  throw fault;
}

type WithLine = <T>(run: () => T) => T;

/** A fault in the rules names its line, and its file if that is not the game's own. */
function namingLines(file: string): WithLine {
  return (run) => {
    try {
      return run();
    } catch (error) {
      if (error instanceof Fault) error.message = `${capitalized(describeLine(error.at, file))}: ${error.message}`;
      throw error;
    }
  };
}
