import { describeLine } from "../../rules/span.ts";
import type { Timeline } from "../timeline.ts";
import { type Reason, withLine } from "./reason.ts";

/** The rule that caused the entry at that index of the seat's log. */
export function originOf({ chapters }: Timeline, seat: number, index: number): Reason {
  const chapter = chapters.findLast((each) => each.eventAt(seat, index) !== undefined);
  const event = chapter?.eventAt(seat, index) ?? -1;
  const at = chapter?.origins(seat)[event];
  if (!chapter || !at?.file) return { says: "No rule of the file did that." };
  if (at.file === "snippet") return { says: "That was arranged by hand." };
  const { cause } = chapter.match.events(seat)[event];
  const since = chapter === chapters.at(-1) ? "" : ", as the file was then";
  const says = `That came of ${describeLine(at, chapter.source.file)}${since}${cause ? `, on behalf of ${cause}` : ""}.`;
  return withLine({ says, at }, chapter.source);
}
