import { expect, test } from "vitest";
import { seededRandom } from "../../src/runtime/index.ts";
import { bundled } from "./games.ts";

const SEATS = [0, 1, 2, 3, 4];
const logsOf = (match) => SEATS.map((seat) => [match.eventCount(seat), match.events(seat)]);

test("a match that stows its old events tells the same as one that does not, now and at every earlier moment", async () => {
  const game = await bundled("hearts");
  const [plain, stowing] = [game.start({ seed: 3 }), game.start({ seed: 3 })];
  const [random, moments, packed] = [seededRandom(1), [], []];
  const pack = (text) => packed.push(text) && (() => text);
  for (let moves = 0; moves < 300; moves++) {
    plain.playAtRandom(random);
    for (const entry of plain.history.slice(stowing.history.length)) stowing.apply(entry);
    stowing.stow(pack);
    moments.push([plain.checkpoint(), stowing.checkpoint()]);
  }
  expect(packed.length).toBeGreaterThan(2);

  for (const [own, other] of moments.filter((_, at) => at % 7 === 0))
    expect(logsOf(stowing.at(other))).toEqual(logsOf(plain.at(own)));
  for (let tries = 0; tries < 30; tries++) {
    const [seat, from] = [random.below(5), random.below(plain.eventCount(0))];
    expect(stowing.events(seat, from, from + 40)).toEqual(plain.events(seat, from, from + 40));
    stowing.stow(pack);
  }
  expect(logsOf(stowing)).toEqual(logsOf(plain));
});
