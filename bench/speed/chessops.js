// Random games of chess in chessops, which generates the legal moves and plays one of them. Its licence is the GPL, so
// only this benchmark may use it. Usage: node bench/speed/chessops.js SECONDS
import { Chess } from "chessops/chess";

const PROMOTIONS = ["queen", "rook", "bishop", "knight"];
const below = (bound) => Math.floor(Math.random() * bound);

/** It counts the sets of destinations and builds no list of moves, which is the quickest way that the library has. */
function randomMove(position) {
  const destinations = position.allDests();
  let count = 0;
  for (const squares of destinations.values()) count += squares.size();
  let index = below(count);
  for (const [from, squares] of destinations) {
    if (index >= squares.size()) index -= squares.size();
    else for (const to of squares) if (index-- === 0) return { from, to, promotion: promotionOf(position, from, to) };
  }
  return undefined;
}

function promotionOf({ board }, from, to) {
  return board.pawn.has(from) && (to < 8 || to >= 56) ? PROMOTIONS[below(4)] : undefined;
}

/** Gives the number of moves. The library does not look for repeated positions, so it is spared that work. */
function play() {
  const position = Chess.default();
  for (let moves = 0; ; moves++) {
    const move = position.halfmoves < 100 && !position.isInsufficientMaterial() && randomMove(position);
    if (!move) return moves;
    position.play(move);
  }
}

const start = performance.now();
let [games, moves] = [0, 0];
for (; performance.now() - start < Number(process.argv[2]) * 1000; games++) moves += play();
console.log(JSON.stringify({ games, moves, seconds: (performance.now() - start) / 1000 }));
