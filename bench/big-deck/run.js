// Times a move of `search` with a deck of 300 cards and one of 3,000. It fails if the second takes over ten times as long.
// Usage: node bench/big-deck/run.js, after a build.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { inTurns } from "../turns.js";

const { compileGame } = await import(pathToFileURL(resolve("dist/core.js")));

const rules = (cards) => `players: 2
values: { points: { per: player } }
cards: { card: { in: deck, every: { power: 1..${cards} } } }
zones: { deck: { see: nobody }, hand: { per: player, see: owner }, pile: {} }
setup: [shuffle: deck, { deal: 5, from: deck, to: players.hand }]
turn: [{ choose: played, from: hand }, { move: played, to: pile }, points += played.power, { draw: 1, from: deck, to: hand }]
end: [{ when: turn >= 40, winner: most(players by it.points) }]`;

const games = await Promise.all([300, 3000].map((cards) => compileGame(rules(cards))));
const [few, many] = await inTurns(games, (game, seed) => {
  const [knowledge, started] = [game.start({ seed }).knowledge(1), performance.now()];
  game.bot("search", { seed }).choose(knowledge);
  return performance.now() - started;
});
const ratio = many / few;
console.log(`Ten times the cards take ${ratio.toFixed(1)} times as long.`);
if (ratio > 10) process.exitCode = 1;
