// Two games are played side by side. They differ only in secrets, so a keeper must not be able to tell them apart.
import { describe, expect, test } from "vitest";
import { readGame } from "../../src/host/files.ts";
import { seededRandom } from "../../src/runtime/index.ts";
import { gameOf, take } from "../runtime/games.ts";

const { text } = (await readGame("traitors")).source;

const WRECKERS = { 5: 2, 6: 2, 7: 3, 8: 3, 9: 3, 10: 4 };

const received = (match, seat) =>
  JSON.stringify([match.view(seat), match.decision(seat), match.events(seat), take(match.moves(seat), 50)]);

/** The moves that name the most of these seats, so that wreckers often stand watch together. */
function mostSuspect(moves, seats) {
  const named = moves.map((move) => seats.filter((seat) => move.split(" ").includes(`P${seat}`)).length);
  return moves.filter((_, index) => named[index] === Math.max(...named));
}

/** Plays both games until just before the end, which names the winning side. `sides` are each game's wreckers. */
function playTwins(game, sides, seed) {
  const random = seededRandom(seed);
  const pick = (items) => items[random.below(items.length)];
  const twins = sides.map((seats) => game.start({ seed, fixed: { randoms: seats.map((seat) => `P${seat}`) } }));
  const seats = game.info.seats.map((_, index) => index + 1);
  const loyal = [0, ...seats.filter((seat) => !sides.flat().includes(seat))];
  const found = { leaks: 0, swaps: 0 };

  while (!twins[0].result()) {
    const waiting = twins[0].waiting();
    let movesOf;
    if (twins[0].decision(waiting[0]).actions[0].name === "deed") {
      // One douses, if both games allow it: the watch's first wrecker in one, and its last in the other.
      const [one, other] = sides.map((side) => waiting.filter((seat) => side.includes(seat)));
      const dousing = Math.min(one.length, other.length, 1);
      const dousers = [one.slice(0, dousing), other.slice(other.length - dousing)];
      if (dousers[0].join() !== dousers[1].join()) found.swaps++;
      movesOf = (seat) => dousers.map((side) => (side.includes(seat) ? "deed Douse" : "deed Tend"));
    } else movesOf = (seat) => Array(2).fill(pick(mostSuspect(take(twins[0].moves(seat), 300), sides.flat())));

    // They answer in any order, and each answer is a moment at which something could show.
    for (let rest = waiting; rest.length > 0; rest = rest.filter((seat) => twins[0].history.at(-1).seat !== seat)) {
      found.leaks += loyal.filter((seat) => received(twins[0], seat) !== received(twins[1], seat)).length;
      const seat = pick(rest);
      const moves = movesOf(seat);
      twins[0].play(seat, moves[0]);
      twins[1].play(seat, moves[1], twins[0].history.at(-1).chance);
    }
  }
  return found;
}

function playSeveral(game, sides) {
  const runs = [1, 2].map((seed) => playTwins(game, sides, seed));
  return { leaks: runs.some(({ leaks }) => leaks > 0), swaps: runs.some(({ swaps }) => swaps > 0) };
}

const OTHER_BALLOTS = [
  [2, 3],
  [2, 3],
];
const OTHER_TEAMS = [
  [2, 3],
  [4, 5],
];

describe("a keeper and a watcher receive the same", () => {
  test.each([
    ["whichever wrecker doused the lamp", 5, OTHER_BALLOTS],
    ["whoever the wreckers are", 5, OTHER_TEAMS],
    ["whoever the wreckers are among eight", 8, [0, 3].map((skip) => [3, 4, 5].map((seat) => seat + skip))],
  ])("%s", (_, players, sides) => {
    expect(playSeveral(gameOf(text, { players }), sides)).toEqual({ leaks: false, swaps: true });
  });
});

describe("the comparison finds a leak", () => {
  test.each([
    ["when the urn is not shuffled", "    - shuffle: urn\n", "", OTHER_BALLOTS],
    ["when the ballots are open", "else [Tend]\n", "$&          see: all\n", OTHER_BALLOTS],
    ["when the teams are open", /see: if owner.team.*/, "see: all", OTHER_TEAMS],
  ])("%s", (_, secret, open, sides) => {
    expect(playSeveral(gameOf(text.replace(secret, open), { players: 5 }), sides).leaks).toBe(true);
  });
});

test.each(Object.entries(WRECKERS))(
  "among %s players, %i wreckers see each other and nobody else",
  (players, count) => {
    const match = gameOf(text, { players: Number(players) }).start({ seed: 1 });
    const teams = match.openView().players.map(({ team }) => team);
    expect(teams.filter((team) => team === "wrecker")).toHaveLength(count);
    for (const [index, mine] of teams.entries()) {
      const known = teams.map((team, other) =>
        other === index || (team === mine && mine === "wrecker") ? team : null,
      );
      expect(match.view(index + 1).players.map(({ team }) => team)).toEqual(known);
    }
  },
);
