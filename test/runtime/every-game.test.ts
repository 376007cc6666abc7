// What must hold of any game, tried on each bundled one at each of its player counts.
import { beforeAll, describe, expect, test } from "vitest";
import { readGame } from "../../src/host/files.ts";
import { nodeHost } from "../../src/host/system.ts";
import { logOf } from "../../src/present/narrator/log.ts";
import { choicesOf, IllegalMove, Playtester } from "../../src/runtime/index.ts";
import { HUMAN, Session } from "../../src/session/index.ts";
import { expectConservation } from "./conservation.ts";
import { bundled, tablesOf, take } from "./games.ts";
import { declaredSight, expectBlindToGarbling, expectBlindToTwin, expectDiscreetLog } from "./secrets.ts";

/** A free table never ends, and other games are cut off at a turn limit. */
const FREE_MOVES = 30;
const TURN_LIMIT = 40;
/** How many positions of a game are looked at closely. */
const SAMPLES = 5;
const MOST_MOVES = 60;

const spread = (items, most) =>
  items.length <= most
    ? items
    : Array.from({ length: most }, (_, index) => items[Math.round((index * (items.length - 1)) / (most - 1))]);

/** Enough of a match to tell that anything has changed. */
const print = (match) =>
  JSON.stringify([match.openView(), match.waiting(), match.result(), match.history.length, match.events(1).length]);

/** How many cards there are on the table, in all places. */
const census = ({ zones, players, teams = [] }) =>
  [{ zones }, ...players, ...teams]
    .flatMap((holder) => Object.values(holder.zones).flat())
    .flatMap((item) => item.cards ?? item).length;

describe.each(await tablesOf())("%s for %i", async (name, players) => {
  const { source } = await readGame(name);
  const game = await bundled(name, { players });
  const { free } = game.info;
  const seats = Array.from({ length: players + 1 }, (_, seat) => seat);
  const sees = declaredSight(game, source.text);
  // Each player count plays a different game.
  const options = { seed: players, turnLimit: TURN_LIMIT };
  /** One random game: a clone of it before each question and at its end, some of those, and its history. */
  let positions;
  let samples;
  let history;

  /** The watcher, the seats that may move, and one that changes from position to position. */
  const seatsAt = (match) => [...new Set([0, ...match.waiting().slice(0, 2), 1 + (match.history.length % players)])];

  beforeAll(() => {
    const [match, random] = [game.start(options), choicesOf(options.seed)];
    positions = [match.clone()];
    while (!match.result() && !(free && positions.length > FREE_MOVES)) {
      match.playAtRandom(random);
      positions.push(match.clone());
    }
    samples = spread(positions, SAMPLES);
    history = match.history;
  });

  if (free) {
    test("only adding and removing change how many things there are", () => {
      const changes = history.slice(1).map(({ move }) => ({ add: 1, remove: -1 })[move.split(" ")[0]] ?? 0);
      const counts = positions.map((match) => census(match.openView()));
      expect(counts.slice(1).map((count, index) => count - counts[index])).toEqual(changes);
    });
  } else {
    test("random games end, and lose no card", () => expectConservation(game, 8));

    test("a playout is the same game as a match with its seed", () => {
      const { result, turns } = new Playtester(game).play(options.seed, TURN_LIMIT);
      expect([result, turns]).toEqual([positions.at(-1).result(), positions.at(-1).view(0).turn]);
    });
  }

  test("listed moves are accepted, and a clone's move leaves its original alone", () => {
    for (const match of samples) {
      const before = print(match);
      for (const seat of seatsAt(match)) {
        const moves = take(match.moves(seat), MOST_MOVES);
        expect(new Set(moves).size).toBe(moves.length);
        expect(moves.length > 0).toBe(match.waiting().includes(seat));
        for (const move of free ? spread(moves, 5) : moves) {
          const copy = match.clone();
          copy.play(seat, move);
          expect([copy.history.length, copy.history.at(-1).move]).toEqual([match.history.length + 1, move]);
        }
      }
      expect(print(match)).toBe(before);
    }
  });

  test("other moves are refused without effect", () => {
    const played = new Set(history.flatMap(({ move }) => move ?? []));
    const sorted = (move) => move.split(" ").sort().join();
    for (const position of samples) {
      const before = print(position);
      for (const seat of seatsAt(position)) {
        const listed = take(position.moves(seat), 1000);
        const others = listed.length < 1000 ? ["pass", ...played].filter((move) => !listed.includes(move)) : [];
        let match = position.clone();
        for (const move of ["", "nonsense", `${listed[0]} nonsense`, ...spread(others, 10)]) {
          try {
            match.play(seat, move);
          } catch (error) {
            expect(error).toBeInstanceOf(IllegalMove);
            continue;
          }
          // It may only be another spelling or order of a listed move.
          expect(listed.map(sorted), move).toContain(sorted(match.history.at(-1).move));
          match = position.clone();
        }
        expect(print(match)).toBe(before);
      }
    }
  });

  test("a record plays back through the same positions, whatever the seed", () => {
    const record = JSON.parse(JSON.stringify(history));
    const match = game.replay(record.slice(0, 1), { ...options, seed: 99 });
    for (const position of samples) {
      for (const entry of record.slice(match.history.length, position.history.length)) match.apply(entry);
      expect(print(match)).toBe(print(position));
    }
    for (const seat of seatsAt(match))
      expect(JSON.stringify(logOf(match, seat))).toBe(JSON.stringify(logOf(positions.at(-1), seat)));
  });

  test("a save resumes to the same game after each of its first moves", async () => {
    const lines = [];
    const store = { begin: (first) => lines.push(...first), append: (line) => lines.push(line) };
    const running = { ...nodeHost, build: () => game, timedRaces: false };
    const session = Session.start({ source, seats: Array(players).fill(HUMAN) }, { ...running, seed: 1, store });
    const random = choicesOf(1);
    for (let moves = 0; moves < 10 && !session.match.result(); moves++) {
      const [seat] = session.match.waiting();
      const listed = take(session.match.moves(seat), MOST_MOVES);
      expect(await session.table().play(seat, listed[random.below(listed.length)])).toBeUndefined();
      await session.settled();
      const resumed = Session.restore(lines, running);
      expect(print(resumed.match)).toBe(print(session.match));
      resumed.close();
    }
    session.close();
  });

  test("changing what a seat cannot see changes nothing in its view or moves", () => {
    for (const match of samples) for (const seat of seatsAt(match)) expectBlindToGarbling(match, seat);
  });

  test("no log shows a card or a value that the file hides from its seat", () => {
    for (const seat of seats) expectDiscreetLog(sees, positions.at(-1), seat);
  });

  test("another deal, roll or move changes nothing for a seat, its log included, until it may see that", () => {
    const follow = (twins) => expectBlindToTwin(sees, seats, twins, history.slice(twins[0].history.length));
    follow([positions[0].clone(), game.start({ ...options, seed: 99 })]);
    if (history[0].chance) {
      follow([positions[0].clone(), game.replay([{ chance: history[0].chance.map(withTwoCardsSwapped) }], options)]);
    }
    for (const position of samples.filter((match) => !match.result())) {
      const [seat] = position.waiting();
      const twins = spread(take(position.moves(seat), MOST_MOVES), 2).map((move) => {
        const twin = position.clone();
        twin.play(seat, move);
        return twin;
      });
      if (twins.length === 2) follow(twins);
    }
  });
});

/** Swaps the bottom card of a shuffle, which is seldom seen, with one near the top, which is dealt soon. */
function withTwoCardsSwapped(outcome) {
  const { shuffle } = outcome;
  return shuffle?.length > 2 ? { shuffle: shuffle.with(0, shuffle.at(-2)).with(-2, shuffle[0]) } : outcome;
}
