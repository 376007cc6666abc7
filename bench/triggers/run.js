// Times a move in games of 300 and of 3,000 cards that all have rules of their own, while at most 8 are in play.
// Usage: node bench/triggers/run.js [CHECKOUT], after a build. Exits with 1 if a ratio is over the target.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { inTurns } from "../turns.js";

const { loadGame } = await import(pathToFileURL(resolve(process.argv[2] ?? ".", "dist/index.js")));
const SIZES = [300, 3000];
/** A match copies the whole state after each move, which does grow with the cards. */
const TARGET = 3;
const SECONDS = 0.5;

const TRIGGERS = [
  "on: turn_start, if: this in field and active == me",
  'on: "enter(this, field)"',
  'on: "enter(card, field)", if: this in field',
  'on: "leave(card, field)", if: this in field',
];

const RULES = {
  "one event": (n) => `triggers: [{ on: turn_start, if: this in field, do: [score += ${n % 7}] }]`,
  "four kinds of trigger": (n) => `triggers: [{ ${TRIGGERS[n % 4]}, do: [score += ${n % 7}] }]`,
  modifiers: (n) => `modifiers: [{ for: card in field, if: this in field, change: card.power += ${n % 3} }]`,
};

const game = (cards, rule) => `players: 2
values:
  score: { per: player }
zones:
  deck: { see: nobody }
  hand: { per: player, see: owner }
  field: { per: player }
cards:
  unit:
    in: deck
    list:
${Array.from({ length: cards }, (_, n) => `      - { name: Unit ${n}, power: ${n % 11}, ${rule(n)} }`).join("\n")}
setup:
  - shuffle: deck
  - { deal: 3, from: deck, to: players.hand }
turn:
  - { choose: card, from: hand }
  - if: count(field) == 4
    then: [{ move: first(field), to: deck, at: bottom }]
  - { move: card, to: field }
  - score += sum(field by it.power)
  - { deal: 1, from: deck, to: hand }
`;

const processorSeconds = () => Object.values(process.cpuUsage()).reduce((sum, part) => sum + part) / 1e6;

function millisecondsPerMove(match) {
  const start = processorSeconds();
  let moves = 0;
  for (; processorSeconds() < start + SECONDS && !match.result(); moves++) {
    const [seat] = match.waiting();
    const [move] = match.moves(seat);
    match.play(seat, move);
  }
  return ((processorSeconds() - start) * 1000) / moves;
}

const folder = mkdtempSync(join(tmpdir(), "tt-bench-"));
try {
  for (const [name, rule] of Object.entries(RULES)) {
    const games = [];
    for (const cards of SIZES) {
      writeFileSync(join(folder, "game.yaml"), `${game(cards, rule)}end: [{ when: turn == 9000, winner: me }]\n`);
      games.push(await loadGame(join(folder, "game.yaml")));
    }
    const [few, many] = await inTurns(games, (loaded, seed) => millisecondsPerMove(loaded.start({ seed })));
    const figures = `${few.toFixed(2)} ms with ${SIZES[0]} cards, ${many.toFixed(2)} ms with ${SIZES[1]}`;
    console.log(`${name.padEnd(22)} ${figures}: ratio ${(many / few).toFixed(1)}, target at most ${TARGET}`);
    if (many / few > TARGET) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
