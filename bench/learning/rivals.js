// Skilled players for three games, written apart from the engine. A board is an array of cells, row by row from the
// bottom left, in which 1 is the mover's piece, -1 the rival's and 0 nothing. `pick` chooses among equal moves.

/** The best of `moves` by negamax with alpha-beta pruning. */
function bestMove(game, board, depth, pick) {
  const value = (position, left, alpha, beta) => {
    const moves = game.moves(position);
    const settled = game.settled(position, moves, left);
    if (settled !== undefined) return settled;
    if (left === 0) return game.estimate(position, moves);
    let best = alpha;
    for (const move of moves.length > 0 ? moves : [undefined]) {
      best = Math.max(best, -value(game.after(position, move), left - 1, -beta, -best));
      if (best >= beta) break;
    }
    return best;
  };
  let [most, best] = [-Infinity, []];
  for (const move of game.moves(board)) {
    // Values are whole numbers, so this window tells an equal move from a worse one.
    const worth = -value(game.after(board, move), depth - 1, -Infinity, 1 - most);
    if (worth > most) [most, best] = [worth, []];
    if (worth === most) best.push(move);
  }
  return pick(best);
}

const WON = 1e6;

const FOURS = Array.from({ length: 42 }, (_, cell) => [cell % 7, Math.floor(cell / 7)]).flatMap(([x, y]) =>
  [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ]
    .filter(([dx, dy]) => x + 3 * dx < 7 && y + 3 * dy >= 0 && y + 3 * dy < 6)
    .map(([dx, dy]) => [0, 1, 2, 3].map((step) => x + step * dx + 7 * (y + step * dy))),
);

/** What a four is worth to a player who has this many of its cells, while the other has none. */
const OPEN_FOUR = [0, 1, 4, 16];

const CONNECT_FOUR = {
  moves: (board) =>
    [3, 2, 4, 1, 5, 0, 6].flatMap((column) => {
      let cell = column;
      while (board[cell]) cell += 7;
      return cell < 42 ? [cell] : [];
    }),
  after: (board, move) => board.map((piece, cell) => (cell === move ? -1 : -piece)),
  settled(board, moves, left) {
    for (const four of FOURS)
      if (board[four[0]] + board[four[1]] + board[four[2]] + board[four[3]] === -4) return -WON - left;
    return moves.length === 0 ? 0 : undefined;
  },
  estimate(board) {
    let total = 0;
    for (const four of FOURS) {
      let mine = 0;
      let theirs = 0;
      for (let at = 0; at < 4; at++) {
        if (board[four[at]] > 0) mine++;
        if (board[four[at]] < 0) theirs++;
      }
      total += (theirs === 0 ? OPEN_FOUR[mine] : 0) - (mine === 0 ? OPEN_FOUR[theirs] : 0);
    }
    return total;
  },
};

/** Alpha-beta, 6 moves deep, over the fours that are still open. */
export const connectFour = (board, pick) => bestMove(CONNECT_FOUR, board, 6, pick);

/** The usual weights of a quarter of the board, from its corner. */
const QUARTER = [
  [100, -20, 10, 5],
  [-20, -50, -2, -2],
  [10, -2, -1, -1],
  [5, -2, -1, -1],
];
const SQUARES = Array.from({ length: 64 }, (_, cell) => {
  const [x, y] = [cell % 8, cell >> 3];
  return QUARTER[Math.min(y, 7 - y)][Math.min(x, 7 - x)];
});
const MOBILITY = 5;

/** By cell: the cells in each direction from it. */
const RAYS = SQUARES.map((_, cell) =>
  [0, 1, 2, 3, 5, 6, 7, 8].map((way) => {
    const [dx, dy, ray] = [(way % 3) - 1, Math.floor(way / 3) - 1, []];
    for (let x = (cell % 8) + dx, y = (cell >> 3) + dy; x >= 0 && x < 8 && y >= 0 && y < 8; x += dx, y += dy)
      ray.push(x + 8 * y);
    return ray;
  }),
);

/** How many discs along the ray `side` would turn. */
function trapped(board, ray, side) {
  let count = 0;
  while (count < ray.length && board[ray[count]] === -side) count++;
  return count < ray.length && board[ray[count]] === side ? count : 0;
}

function placings(board, side) {
  const moves = [];
  for (let cell = 0; cell < 64; cell++)
    if (board[cell] === 0 && RAYS[cell].some((ray) => trapped(board, ray, side) > 0)) moves.push(cell);
  return moves;
}

const REVERSI = {
  moves: (board) => placings(board, 1),
  after(board, move) {
    const next = board.map((piece) => -piece);
    if (move === undefined) return next;
    for (const ray of RAYS[move]) for (const cell of ray.slice(0, trapped(board, ray, 1))) next[cell] = -1;
    next[move] = -1;
    return next;
  },
  settled: (board, moves) =>
    moves.length === 0 && placings(board, -1).length === 0
      ? WON * board.reduce((sum, piece) => sum + piece, 0)
      : undefined,
  estimate: (board, moves) =>
    board.reduce((sum, piece, cell) => sum + piece * SQUARES[cell], 0) +
    MOBILITY * (moves.length - placings(board, -1).length),
};

/** Alpha-beta, 3 moves deep, over weighted squares and mobility. */
export const reversi = (board, pick) => bestMove(REVERSI, board, 3, pick);

/** Whether perfect play rolls again, by value iteration: Neller and Presser, "Optimal Play of the Dice Game Pig", 2004. */
export function perfectPig(target = 100) {
  const wins = new Float64Array(target ** 3);
  const at = (mine, theirs, pot) => (mine * target + theirs) * target + pot;
  const chance = (mine, theirs, pot) => (mine + pot >= target ? 1 : wins[at(mine, theirs, pot)]);
  const holding = (mine, theirs, pot) => 1 - chance(theirs, mine + pot, 0);
  const rolling = (mine, theirs, pot) => {
    let total = 1 - chance(theirs, mine, 0);
    for (let die = 2; die <= 6; die++) total += chance(mine, theirs, pot + die);
    return total / 6;
  };
  // A pair of scores depends only on itself and on pairs with a higher sum.
  for (let high = target - 1; high >= 0; high--) {
    for (let low = high; low >= 0; low--) {
      for (let change = 1; change > 1e-7; ) {
        change = 0;
        for (const [mine, theirs] of [
          [high, low],
          [low, high],
        ]) {
          for (let pot = target - mine - 1; pot >= 0; pot--) {
            const best = Math.max(rolling(mine, theirs, pot), pot > 0 ? holding(mine, theirs, pot) : 0);
            change = Math.max(change, Math.abs(best - wins[at(mine, theirs, pot)]));
            wins[at(mine, theirs, pot)] = best;
          }
        }
      }
    }
  }
  return (mine, theirs, pot) => mine + pot < target && rolling(mine, theirs, pot) > holding(mine, theirs, pot);
}
