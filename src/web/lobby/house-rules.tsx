import type { JSX } from "preact";
import { say } from "../../model/wording.ts";
import { Field } from "../widgets/field.tsx";
import type { RoomProps } from "./waiting-room.tsx";

/** In seconds. */
const CLOCKS = [0, 15, 30, 60, 120, 300, 3600, 86_400];

/** What the host may change at any time. Nobody takes turns at a free table, and any move there can be taken back. */
export function HouseRules({ table, room, game, attempt }: RoomProps): JSX.Element | null {
  const { clock = 0, undo = false } = room.rules ?? {};
  const clocks = [...new Set([...CLOCKS, clock])].sort((a, b) => a - b);
  const labels = clocks.map((seconds) => (seconds ? timeText(seconds) : say(game, "page.noClock")));
  return game.free ? null : (
    <fieldset class="house-rules" disabled={!room.host?.isYou}>
      <Field
        game={game}
        option={{
          name: say(game, "page.clock"),
          text: say(game, "page.clockHelp"),
          value: labels[clocks.indexOf(clock)],
          choices: labels,
        }}
        onSet={(label) => attempt(table.setRules({ clock: clocks[labels.indexOf(String(label))] }))}
      />
      <Field
        game={game}
        option={{ name: say(game, "page.allowUndo"), text: say(game, "page.allowUndoHelp"), value: undo }}
        onSet={(allowed) => attempt(table.setRules({ undo: allowed === true }))}
      />
    </fieldset>
  );
}

/** "0:15", "5:00" or "24:00:00", which needs no language. */
export function timeText(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = [...(hours > 0 ? [hours] : []), minutes, seconds % 60];
  return parts.map((part, at) => String(part).padStart(at > 0 ? 2 : 1, "0")).join(":");
}
