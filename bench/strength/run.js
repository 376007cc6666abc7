// Plays `search` against `random` in the bundled games, and prints the table of docs/bots.md.
// Usage: node bench/strength/run.js [--scale N] [GAME...], after a build. `--scale 4` plays four times the games.
// Exits with 1 if a row misses its target.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { gamesWithChoices, shareOf } from "../learning/players.js";

const { loadGame } = await import(pathToFileURL(resolve("dist/index.js")));

/** These have no plan yet, and are played only when they are named. */
const UNPLANNED = `backgammon carillon chess cribbage duel-tinker eleven-peaks go holdem inklings jewellers landfall
  toehold`.split(/\s+/);

/** Long games get fewer iterations and games, to keep the run to minutes. */
const USUAL = { iterations: 100, games: 40 };
const PLANS = {
  "tic-tac-toe": { iterations: 1000, games: 200, target: ({ lost, games }) => lost <= games / 200 },
  "connect-four": { iterations: 1000, games: 100, target: ({ won, games }) => won >= 0.95 * games },
  reversi: { iterations: 1000, games: 40, target: ({ won, games }) => won >= 0.95 * games },
  battleship: { games: 10 },
  "crazy-eights": { games: 100 },
  dominion: { games: 12 },
  draughts: { games: 20 },
  duel: { games: 20 },
  euchre: { teams: 2 },
  "gin-rummy": { iterations: 20, games: 8 },
  "go-fish": { games: 200 },
  hearts: { games: 20 },
  hex: { games: 20 },
  klondike: { isCooperative: true },
  "kuhn-poker": { games: 4000 },
  "liars-dice": { games: 20 },
  "machi-koro": { games: 20 },
  mastermind: { iterations: 1000, games: 20, seat: 1 },
  outbreak: { iterations: 50, games: 12, isCooperative: true },
  pig: { games: 100 },
  routes: { games: 20 },
  snap: { games: 20 },
  spades: { teams: 2 },
  "sushi-go": { games: 20 },
  tiles: { iterations: 50, games: 12 },
  traitors: { games: 100 },
  yahtzee: { games: 20 },
};

function play(game, spec, { seat: fixed, isCooperative }, seed) {
  const seats = game.seats.length;
  const seat = fixed ?? (seed % seats) + 1;
  const match = game.start({ seed });
  const bots = game.seats.map((_, at) =>
    game.bot(isCooperative || at + 1 === seat ? spec : "random", { seed: seed * 20 + at }),
  );
  for (let moves = 0; !match.result(); moves++) {
    // In a race, the seats take turns to be quickest.
    const waiting = match.waiting();
    const mover = waiting[(moves + (moves >> 1)) % waiting.length];
    match.play(mover, bots[mover - 1].choose(match.knowledge(mover)));
  }
  return shareOf(match.result(), seat, seats);
}

/** Wilson's 95% interval. */
function interval(share, games) {
  const spread = 1.96 ** 2 / games;
  const half = 1.96 * Math.sqrt((share * (1 - share)) / games + spread / (4 * games));
  return [-half, half].map((side) => (share + spread / 2 + side) / (1 + spread));
}

function measure(game, spec, plan, games) {
  const shares = Array.from({ length: games }, (_, seed) => play(game, spec, plan, seed));
  const share = shares.reduce((sum, part) => sum + part, 0) / games;
  const count = (part) => shares.filter((other) => other === part).length;
  return { games, share, won: count(1), lost: count(0), interval: interval(share, games) };
}

/** What `random` would get in the same seats. Where exactly one seat wins and the seats rotate, that is known. */
function chance(game, name, plan, games) {
  const isUneven = plan.seat || plan.isCooperative || name === "traitors";
  const share = 1 / (plan.teams ?? game.seats.length);
  return isUneven ? measure(game, "random", plan, Math.max(300, 5 * games)) : { share, interval: [share, share] };
}

const { values, positionals } = parseArgs({
  options: { scale: { type: "string", default: "1" } },
  allowPositionals: true,
});
const percent = (share) => `${(100 * share).toFixed(0)}%`;

console.log("| game | players | iterations | games | won | lost | share of wins (95% interval) | `random` |");
console.log("| --- | --- | --- | --- | --- | --- | --- | --- |");
for (const name of positionals.length > 0
  ? positionals
  : gamesWithChoices().filter((name) => !UNPLANNED.includes(name))) {
  const plan = { ...USUAL, ...PLANS[name] };
  const game = await loadGame(name);
  const seats = game.seats.length;
  const games = Math.ceil((plan.games * Number(values.scale)) / seats) * seats;
  const search = measure(game, `search:${plan.iterations}`, plan, games);
  const random = chance(game, name, plan, games);
  const isMet = search.interval[0] > random.interval[1] && (plan.target?.(search) ?? true);
  const share = `${percent(search.share)} (${search.interval.map(percent).join(" to ")})`;
  const cells = [name, seats, plan.iterations, games, search.won, search.lost, share, percent(random.share)];
  console.log(`| ${cells.join(" | ")} |${isMet ? "" : " MISSED"}`);
  if (!isMet) process.exitCode = 1;
}
