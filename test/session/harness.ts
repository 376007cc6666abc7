import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { readGame } from "../../src/host/files.ts";
import { nodeHost } from "../../src/host/system.ts";
import { seededRandom } from "../../src/runtime/index.ts";
import { buildGame, Session } from "../../src/session/index.ts";

/** Dice, a hidden deck, a shop and a choice without chance. */
export const BAZAAR = `
name: Bazaar
players: 2
values:
  coins: { per: player, start: 3 }
cards:
  ware:
    in: shop
    copies: 4
    list:
      - { name: Lamp, cost: 2 }
      - { name: Rug, cost: 5 }
  omen: { in: deck, list: [Sun, Moon, Star, Comet] }
zones:
  shop: {}
  deck: { see: nobody }
  stall: { per: player }
setup:
  - shuffle: deck
turn:
  - act: [work, gamble, peek, buy]
  - act: [rest, work]
actions:
  rest:
    do:
      - say: $me rests
  work:
    do:
      - coins += 1
  gamble:
    do:
      - roll: d6
        as: die
      - coins += die
  peek:
    do:
      - draw: 1
        from: deck
        to: stall
  buy:
    pick: { card: shop where cost <= coins }
    do:
      - coins -= card.cost
      - move: card
        to: stall
end:
  - when: coins >= 30
    winner: me
bots:
  busy: { prefer: { work: 1 } }
`;

/** `game` is a bundled game's name, or a file's text. */
export async function sourceOf(game) {
  return game.includes("\n") ? { file: "game.yaml", text: game, sheets: {} } : (await readGame(game)).source;
}

const games = new Map();

/** Compiles each version of a game once. */
export function build(source, settings) {
  const key = JSON.stringify([source, settings]);
  if (!games.has(key)) games.set(key, buildGame(source, settings));
  return games.get(key);
}

/** A session that saves into `lines`. Without `seats`, people play all that the game has by default. */
export async function open(game, seats, options = {}) {
  const lines = [];
  const store = { begin: (first) => lines.push(...first), append: (line) => lines.push(line) };
  const source = await sourceOf(game);
  seats ??= build(source, {}).info.seats.map(() => "human");
  const session = Session.start(
    { source, seats },
    { ...nodeHost, seed: 1, console: true, timedRaces: false, build, store, ...options },
  );
  onTestFinished(() => session.close());
  const table = session.table();
  const play = async (...moves) => {
    for (const move of moves) {
      await session.settled();
      expect(await table.play(session.match.waiting()[0], move)).toBeUndefined();
    }
    await session.settled();
  };
  const random = seededRandom(7);
  const playAnything = async () => {
    const moves = await table.legalMoves(session.match.waiting()[0]);
    await play(moves[random.below(moves.length)]);
  };
  const edit = (from, to) => session.reload({ ...session.source, text: session.source.text.replace(from, to) });
  return { session, table, lines, play, playAnything, edit, type: (line) => table.console(1, line) };
}

/** All that there is to a game so far, secrets included. */
export function standing(session) {
  const table = session.table(session.seats.map((_, index) => index + 1));
  const { log, decision, result, moves } = table.state(1);
  return { view: session.match.openView(), log: log.map(({ text }) => text), seats: decision?.seats, result, moves };
}

export function restored(lines, options = {}) {
  const session = Session.restore(lines, { ...nodeHost, build, ...options });
  session.close();
  return session;
}

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "tt-play-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return (name) => join(folder, name);
}
