// Two matches that look the same to a seat must get the same worlds, and the same moves, from its bot.
import { describe, expect, test } from "vitest";
import { createBot } from "../../src/bots/index.ts";
import { bundledGames } from "../../src/host/files.ts";
import { choicesOf, IllegalMove, ReplayError } from "../../src/runtime/index.ts";
import { bundled, take } from "../runtime/games.ts";
import { featuresOf, imagine } from "./table.ts";

/** A twin has up to this many changes, found in up to so many tries. */
const CHANGES = 3;
const TRIES = 30;

const games = [];
for (const { name } of await bundledGames()) {
  const game = await bundled(name);
  const hides = [...game.rules.zones, ...game.rules.values].some(({ see, internal }) => see !== "all" && !internal);
  if (hides && !game.rules.free) games.push([name, game]);
}

/** All that the seat is shown along the way. */
function shown(game, history, seat) {
  const match = game.replay(history.slice(0, 1));
  const views = [match.view(seat)];
  for (const entry of history.slice(1)) {
    match.apply(entry);
    views.push(match.view(seat), match.waiting(), take(match.moves(seat), 3));
  }
  return JSON.stringify(views);
}

/** Nothing if the history cannot be played. */
function logOf(game, history, seat) {
  try {
    return JSON.stringify(game.replay(history).events(seat));
  } catch (error) {
    if (error instanceof IllegalMove || error instanceof ReplayError) return undefined;
    throw error;
  }
}

/** The history with one shuffle, roll, draw or rival's move changed. */
function changed(game, history, seat, random) {
  const pick = (items) => items[random.below(items.length)];
  const copy = structuredClone(history);
  const outcome = pick(copy.flatMap(({ chance = [] }) => chance));
  if (!outcome || random.below(3) === 0) {
    const at = pick([...copy.keys()].filter((index) => copy[index].move && copy[index].seat !== seat));
    if (at) copy[at].move = pick(take(game.replay(history.slice(0, at)).moves(copy[at].seat), 50));
  } else if (outcome.shuffle) {
    const { shuffle } = outcome;
    const [a, b] = [random.below(shuffle.length), random.below(shuffle.length)];
    [shuffle[a], shuffle[b]] = [shuffle[b], shuffle[a]];
  } else if (outcome.roll) outcome.roll = 1 + random.below(6);
  else outcome.random = pick([...game.rules.seats, "1", "2", "3", "4", "5", "6"]);
  return copy;
}

function twins(game, moves) {
  const random = choicesOf(moves);
  let match = game.start({ seed: moves });
  for (let made = 0; made < moves; made++) {
    const next = match.clone();
    next.playAtRandom(random);
    if (!next.result()) match = next;
  }
  const [seat] = match.waiting();
  let { history } = match;
  const [log, views] = [logOf(game, history, seat), shown(game, history, seat)];
  for (let [tried, changes] = [0, 0]; tried < TRIES && changes < CHANGES; tried++) {
    const other = changed(game, history, seat, random);
    const isNew = JSON.stringify(other) !== JSON.stringify(history);
    if (isNew && logOf(game, other, seat) === log && shown(game, other, seat) === views)
      [history, changes] = [other, changes + 1];
  }
  return { seat, match, twin: game.replay(history) };
}

describe.each(games)("%s", (_, game) => {
  test("a bot imagines and plays the same, whatever the secrets are", () => {
    const tried = [2, 9].map((moves) => twins(game, moves));
    const differ = ({ match, twin }) => JSON.stringify(match.history) !== JSON.stringify(twin.history);
    expect(tried.some(differ)).toBe(true);
    for (const { seat, match, twin } of tried) {
      const worlds = (one) => imagine(one, seat, 3, (_machine, { inspector }) => JSON.stringify(inspector.describe()));
      expect(worlds(twin)).toEqual(worlds(match));
      expect(featuresOf(twin, seat)).toEqual(featuresOf(match, seat));
      for (const spec of [
        "search:8",
        ...game.rules.bots.filter(({ method }) => method === "prefer").map(({ name }) => name),
      ]) {
        const move = (one) => createBot(game, spec, { seed: 5 }).choose(one.knowledge(seat));
        expect(move(twin)).toBe(move(match));
      }
    }
  });
});
