// Counts the move paths of chess and the positions of Go by the bundled files, and compares them with the known ones.
// Usage: node bench/positions/run.js, after a build. It exits with 1 if a count differs.
import { compareCount, importBundled } from "../bundle.js";

const { CHESS, chessPaths, goPositions } = await importBundled("test/games/positions.ts");

for (const [board, castles, known] of CHESS) compareCount(board, await chessPaths(board, castles, known.length), known);
compareCount("legal positions of Go on 3 by 3", await goPositions(3), 12_675);
