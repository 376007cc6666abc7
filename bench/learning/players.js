// Plays single games through the library, in a thread for each core. Each seed is played from every seat.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import { connectFour, perfectPig, reversi } from "./rivals.js";

const { loadGame } = await import(pathToFileURL(resolve("dist/index.js")));

export { loadGame };

/** No move can change who wins these. */
const CHOICELESS = ["card-table", "chess-set", "snakes-and-ladders"];

export function gamesWithChoices() {
  const bundled = readdirSync("games").flatMap((file) => /^(.*)\.yaml$/.exec(file)?.[1] ?? []);
  return bundled.filter((name) => !CHOICELESS.includes(name));
}

/** A match that has this many moves is given up. */
const MOST_MOVES = 5000;

function onBoard(best) {
  return (match, seat, below) => {
    const cells = match.view(seat).zones.board;
    const board = cells.map(({ cards: [disc] }) => (!disc ? 0 : disc.owner === seat ? 1 : -1));
    return `cell ${cells[best(board, (moves) => moves[below(moves.length)])].name}`;
  };
}

let rollsAgain;

/** The rivals that are no bots of tt's. */
const OUTSIDERS = {
  "alpha-beta 6": onBoard(connectFour),
  "alpha-beta 3": onBoard(reversi),
  "perfect play"(match, seat) {
    rollsAgain ??= perfectPig();
    const { players, values } = match.view(seat);
    const [mine, theirs] = [seat, 3 - seat].map((one) => players[one - 1].values.score);
    return values.pot === 0 || rollsAgain(mine, theirs, values.pot) ? "roll" : "hold";
  },
};

/** Lehmer's generator. */
function drawing(seed) {
  let state = ((seed + 1) * 2654435761) % 2147483647;
  return (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
}

/** The seat's part of the win: 1, or a share of a tie. */
export function shareOf(result, seat, seats) {
  const { outcome, winners = [] } = result ?? {};
  if (outcome === "tie") return winners.length === 0 ? 1 / seats : Number(winners.includes(seat)) / winners.length;
  return Number(winners.includes(seat));
}

const games = new Map();

/** `opening` moves are made at random. With `isTogether` the bot takes every seat, and with `seat` always that one. */
export default async function play({ name, options, bot, rival, opening = 0, value, isTogether, seat: fixed, index }) {
  const key = JSON.stringify([name, options]);
  if (!games.has(key)) games.set(key, await loadGame(name, options));
  const game = games.get(key);
  const seats = game.seats.length;
  const [seed, seat] = isTogether || fixed ? [index, fixed ?? 1] : [Math.floor(index / seats), (index % seats) + 1];
  const below = drawing(seed);
  const match = game.start({ seed });
  const players = game.seats.map((_, at) => {
    const spec = isTogether || at + 1 === seat ? bot : rival;
    if (OUTSIDERS[spec]) return () => OUTSIDERS[spec](match, at + 1, below);
    const agent = game.bot(spec, { seed: seed * 20 + at });
    return () => agent.choose(match.knowledge(at + 1));
  });
  let [thinking, thoughts, moves] = [0, 0, 0];
  for (; !match.result() && moves < MOST_MOVES; moves++) {
    // In a race, the seats take turns to be quickest.
    const waiting = match.waiting();
    const mover = waiting[(moves + (moves >> 1)) % waiting.length];
    const legal = moves < opening ? [...match.moves(mover)] : undefined;
    const started = performance.now();
    const move = legal ? legal[below(legal.length)] : players[mover - 1]();
    if (mover === seat && !legal) [thinking, thoughts] = [thinking + performance.now() - started, thoughts + 1];
    match.play(mover, move);
  }
  const result = match.result();
  const figure = value
    ? (result?.[value] ?? match.view(seat).players[seat - 1].values[value])
    : shareOf(result, seat, seats);
  return { figure, thinking, thoughts, moves, isFinished: !!result && result.outcome !== "unfinished" };
}

/** Gives the mean with its 95% interval: Wilson's for shares of wins, and the normal one for a `value`. */
export async function measure(contest, count) {
  const threads = availableParallelism();
  const pool = new Tinypool({ filename: import.meta.url, minThreads: threads, maxThreads: threads });
  const played = await Promise.all(Array.from({ length: count }, (_, index) => pool.run({ ...contest, index })));
  await pool.destroy();
  const total = (key) => played.reduce((sum, game) => sum + game[key], 0);
  const mean = total("figure") / count;
  const scatter = played.reduce((sum, { figure }) => sum + (figure - mean) ** 2, 0) / (count - 1);
  const weight = contest.value ? 0 : 1.96 ** 2 / count;
  const half = 1.96 * Math.sqrt((contest.value ? scatter : mean * (1 - mean) + weight / 4) / count);
  const [low, high] = [-half, half].map((side) => (mean + weight / 2 + side) / (1 + weight));
  const shown = (figure) => (contest.value ? figure.toFixed(1) : `${Math.round(100 * figure)}%`);
  return {
    ...{ mean, low, high, finished: total("isFinished") / count },
    milliseconds: total("thinking") / total("thoughts"),
    text: `${shown(mean)} (${shown(low)} to ${shown(high)})`,
  };
}
