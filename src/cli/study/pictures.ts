import { nodePress } from "../../host/press.ts";
import { openJob, PrintError, thumbnails } from "../../print/index.ts";
import type { LoadedGame } from "../shared/load.ts";
import { printMessage } from "../shared/output.ts";

/** With more cards than this, only those at both ends are pictured, to keep the page small. */
const MOST_PICTURES = 80;
const PIXELS = 300;

/** The faces of these cards as they would print, as addresses that hold the picture itself. */
export async function picturesOf(game: LoadedGame, names: readonly string[]): Promise<Map<string, string>> {
  const wanted = new Set([...names.slice(0, MOST_PICTURES / 2), ...names.slice(-MOST_PICTURES / 2)]);
  const pictures = new Map<string, string>();
  if (wanted.size === 0) return pictures;
  try {
    const job = await openJob(game, nodePress, {});
    const items = job.items.filter(({ name }) => wanted.has(name));
    for (const [name, png] of await thumbnails(job, items, PIXELS))
      pictures.set(name, `data:image/png;base64,${Buffer.from(png).toString("base64")}`);
  } catch (error) {
    if (!(error instanceof PrintError)) throw error;
    printMessage("warning", { message: `The report has no pictures. ${error.message}`, hint: error.hint });
  }
  return pictures;
}
