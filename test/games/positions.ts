// Counts moves and positions by the bundled files. positions.test.ts and bench/positions/run.js compare the counts.
import { compile } from "../../src/compiler/index.ts";
import { readGame } from "../../src/host/files.ts";
import { countPaths, Game } from "../../src/runtime/index.ts";

/** Each has a board, the corners that may castle, and its published counts of move paths. */
export const CHESS = [
  ["rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", "[a1, h1, a8, h8]", [20, 400, 8902, 197_281, 4_865_609]],
  ["r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R", "[a1, h1, a8, h8]", [48, 2039, 97_862, 4_085_603]],
  ["8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8", "[b1]", [14, 191, 2812, 43_238, 674_624]],
];

async function edited(name, edits, set = {}) {
  const { source } = await readGame(name);
  const text = edits.reduce((text, [from, to]) => {
    if (!from.test(text)) throw new Error(`${name} has no ${from}`);
    return text.replace(from, to);
  }, source.text);
  return new Game(compile({ ...source, text }, { set }).rules);
}

export async function chessPaths(board, castles, depth) {
  const edits = [
    [/start: rnbq\S+/, `start: ${board}`],
    [/\[a1, h1, a8, h8\]/, castles],
  ];
  return countPaths(await edited("chess", edits), depth);
}

const boardOf = (match) => match.view(0).zones.board.map(({ cards }) => `${cards.length}:${cards[0]?.owner}`);

/** The boards that play can reach. A player may pass, so either colour may place the next stone. */
export async function goPositions(size) {
  const queue = [(await edited("go", [], { size })).start()];
  const seen = new Set([String(boardOf(queue[0]))]);
  for (const match of queue) {
    const passed = match.clone();
    passed.play(match.waiting()[0], "pass");
    for (const from of [match, passed]) {
      const [seat] = from.waiting();
      for (const move of [...from.moves(seat)].filter((move) => move !== "pass")) {
        const next = from.clone();
        next.play(seat, move);
        if (seen.size < seen.add(String(boardOf(next))).size) queue.push(next);
      }
    }
  }
  return seen.size;
}

/** The different positions that white can reach with the first roll. */
export async function backgammonOpenings(one, other) {
  const dice = one === other ? [one, one, one, one] : [one, other];
  const edits = [
    [/\{ while: "dice\[1\] == dice\[2\]".*/, `dice = [${dice}]`],
    [/next: if dice.*/, "next: white"],
  ];
  const ends = new Set();
  const visit = (match) => {
    if (match.waiting()[0] !== 1) return ends.add(String(boardOf(match)));
    for (const move of [...match.moves(1)]) {
      const next = match.clone();
      next.play(1, move);
      visit(next);
    }
  };
  visit((await edited("backgammon", edits)).start());
  return ends.size;
}
