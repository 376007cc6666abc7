import { describe, expect, test } from "vitest";
import { choicesOf, countPaths, Playtester } from "../../src/runtime/index.ts";
import { bundled } from "./games.ts";

describe("move paths agree with the known counts", () => {
  test.each([
    ["tic-tac-toe", [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872]],
    ["connect-four", [7, 49, 343, 2401, 16807, 117649, 823536, 5673234]],
    ["reversi", [4, 12, 56, 244, 1396, 8200, 55092, 390216]],
    ["breakthrough", [22, 484, 11132, 256036, 6182818]],
    ["draughts", [7, 49, 302, 1469, 7361, 36768, 179740]],
    ["kalah", [6, 35, 185, 942, 4690, 23233, 114430, 563055]],
  ])("%s", async (name, paths) => {
    expect(countPaths(await bundled(name), paths.length)).toEqual(paths);
  });
});

const cellsOf = (columns, rows) =>
  Array.from({ length: columns * rows }, (_, i) => [i % columns, Math.floor(i / columns)]);

const letters = (x) => (x < 26 ? "" : letters(Math.floor(x / 26) - 1)) + String.fromCharCode(97 + (x % 26));
const cellName = (x, y) => `${letters(x)}${y + 1}`;

// Each referee is the game written again in JavaScript. `moves` maps a move to what it does, which gives the winners if it ends the game.
const REFEREES = {
  "connect-four": ({ columns, rows }) => {
    const stacks = Array.from({ length: columns }, () => []);
    let seat = 1;
    const run = (x, y, dx, dy) => (stacks[x]?.[y] === seat ? 1 + run(x + dx, y + dy, dx, dy) : 0);
    const drop = (x) => {
      const y = stacks[x].push(seat) - 1;
      const axes = [
        [1, 0],
        [0, 1],
        [1, 1],
        [1, -1],
      ];
      if (axes.some(([dx, dy]) => run(x, y, dx, dy) + run(x, y, -dx, -dy) > 4)) return [seat];
      seat = 3 - seat;
      return stacks.every(({ length }) => length === rows) ? [] : undefined;
    };
    return () =>
      stacks.flatMap(({ length }, x) => (length < rows ? [[`cell ${cellName(x, length)}`, () => drop(x)]] : []));
  },
  hex: ({ size }) => {
    const owners = new Map();
    let seat = 1;
    const joins = (x, y, seen) => {
      if (owners.get(`${x},${y}`) !== seat || seen.has(`${x},${y}`)) return false;
      seen.add(`${x},${y}`);
      const around = [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
        [-1, 1],
        [1, -1],
      ];
      return (seat === 1 ? y : x) === size - 1 || around.some(([dx, dy]) => joins(x + dx, y + dy, seen));
    };
    const put = (x, y) => {
      owners.set(`${x},${y}`, seat);
      if (cellsOf(size, 1).some(([i]) => (seat === 1 ? joins(i, 0, new Set()) : joins(0, i, new Set())))) return [seat];
      seat = 3 - seat;
    };
    return () =>
      cellsOf(size, size).flatMap(([x, y]) =>
        owners.has(`${x},${y}`) ? [] : [[`cell ${cellName(x, y)}`, () => put(x, y)]],
      );
  },
  breakthrough: ({ columns, rows }) => {
    const board = Array.from({ length: rows }, (_, y) => Array(columns).fill(y < 2 ? 1 : y >= rows - 2 ? 2 : 0));
    let seat = 1;
    const moves = () =>
      cellsOf(columns, rows).flatMap(([x, y]) =>
        [-1, 0, 1].flatMap((dx) => {
          const to = y + (seat === 1 ? 1 : -1);
          const there = board[to]?.[x + dx];
          if (board[y][x] !== seat || there === undefined || there === seat || (dx === 0 && there !== 0)) return [];
          const play = () => {
            [board[y][x], board[to][x + dx], seat] = [0, seat, 3 - seat];
            return to === 0 || to === rows - 1 || moves().length === 0 ? [3 - seat] : undefined;
          };
          return [[`move ${cellName(x, y)} ${cellName(x + dx, to)}`, play]];
        }),
      );
    return moves;
  },
  kalah: ({ pits, seeds }) => {
    const ring = Array.from({ length: 2 * pits + 2 }, (_, i) => (i % (pits + 1) === pits ? 0 : seeds));
    let side = 0;
    const row = (of) => ring.slice(of * (pits + 1), of * (pits + 1) + pits).reduce((a, b) => a + b);
    const sow = (from) => {
      const store = side * (pits + 1) + pits;
      let at = from;
      for (let left = ring.splice(from, 1, 0)[0]; left > 0; ) {
        at = (at + 1) % ring.length;
        if (at === (1 - side) * (pits + 1) + pits) continue;
        ring[at]++;
        left--;
      }
      if (at < store && at >= store - pits && ring[at] === 1 && ring[2 * pits - at] > 0) {
        ring[store] += 1 + ring[2 * pits - at];
        ring[at] = ring[2 * pits - at] = 0;
      }
      if (at !== store) side = 1 - side;
      if (row(0) > 0 && row(1) > 0) return undefined;
      const lead = ring[pits] + row(0) - ring[2 * pits + 1] - row(1);
      return lead === 0 ? [1, 2] : [lead > 0 ? 1 : 2];
    };
    return () =>
      cellsOf(pits, 1).flatMap(([i]) => {
        const at = side * (pits + 1) + i;
        return ring[at] > 0 ? [[`pit ${cellName(side ? pits - 1 - i : i, side)}`, () => sow(at)]] : [];
      });
  },
};

const SIZES = [
  ["connect-four", { columns: 4, rows: 4 }],
  ["connect-four", { columns: 1, rows: 5 }],
  ["connect-four", { columns: 8, rows: 8 }],
  ["connect-four", { columns: 33, rows: 4 }],
  ["connect-four", { columns: 21, rows: 20 }],
  ["hex", { size: 1 }],
  ["hex", { size: 4 }],
  ["hex", { size: 11 }],
  ["breakthrough", { columns: 1, rows: 6 }],
  ["breakthrough", { columns: 5, rows: 5 }],
  ["breakthrough", { columns: 10, rows: 7 }],
  ["kalah", { pits: 1, seeds: 2 }],
  ["kalah", { pits: 4, seeds: 3 }],
  ["kalah", { pits: 3, seeds: 12 }],
];

describe("other board sizes agree with a referee that is written apart", () => {
  test.each(SIZES)("%s %o", async (name, set) => {
    const game = await bundled(name, { set });
    for (let seed = 0; seed < 6; seed++) {
      const [match, referee, random] = [game.start(), REFEREES[name](set), choicesOf(seed)];
      let winners = null;
      while (!winners) {
        const moves = referee();
        const [seat] = match.waiting();
        expect([...match.moves(seat)].sort()).toEqual(moves.map(([move]) => move).sort());
        const [move, play] = moves[random.below(moves.length)];
        match.play(seat, move);
        winners = play();
      }
      expect(match.result()?.winners).toEqual(winners);
    }
  });

  // A playout draws from masks and a match from lists, so each checks the other.
  test.each(SIZES)("%s %o, whose playouts are the games that a match plays", async (name, set) => {
    const game = await bundled(name, { set });
    const tester = new Playtester(game);
    for (let seed = 0; seed < 4; seed++) {
      const [match, random] = [game.start({ seed }), choicesOf(seed)];
      let decisions = 0;
      for (; !match.result(); decisions++) match.playAtRandom(random);
      expect(tester.play(seed)).toMatchObject({ result: match.result(), decisions });
    }
  });
});
