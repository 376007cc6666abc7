import { nodeHost } from "../host/system.ts";
import type { Session } from "../session/index.ts";
import { replayAt } from "../terminal/index.ts";
import { resumeSaveFile } from "./shared/save-file.ts";

export async function run(save: string, flags: { plain?: boolean; game?: number }): Promise<void> {
  await replay(resumeSaveFile(save, { ...nodeHost, saveTo: false, game: flags.game }), flags);
}

export async function replay(session: Session, flags: { plain?: boolean; at?: number }): Promise<void> {
  // At once, so that no bot goes on with the game.
  session.close();
  const seats = session.seats.map((_, index) => index + 1);
  // Where several people played, it opens on what was public.
  const first = session.people.length === 1 ? session.people[0] : 0;
  await replayAt(session.table(seats), [...new Set([first, ...seats, 0])], flags);
}
