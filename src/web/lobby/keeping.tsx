import type { JSX } from "preact";
import { say } from "../../model/wording.ts";
import type { Keeping } from "../../protocol/room.ts";
import { useSpeaker } from "../widgets/speaker.ts";

/** Tells players that their games are kept, if they are. */
export function KeepingNote({ keeping }: { keeping: Keeping | undefined }): JSX.Element | null {
  const game = useSpeaker();
  if (!keeping) return null;
  const count = keeping.days;
  return (
    <p class="muted">{count === undefined ? say(game, "page.keptForGood") : say(game, "page.keptFor", { count })}</p>
  );
}
