// Motions that need the players' consent: to take a move back, and to end the game.
import { phrase } from "../../model/wording.ts";
import type { Poll } from "../../protocol/room.ts";
import { Refused } from "../refused.ts";
import type { Gathering, OpenPoll } from "./gathering.ts";

/** Carries the motion at once if it needs nobody's consent. To propose one that is open is to agree to it. */
export function propose(table: Gathering, by: number, motion: Poll["motion"]): void {
  const { poll, record, game, started: play } = table;
  if (record.status === "over") throw new Refused(phrase("refusal.gameOver"));
  if (poll && (poll.motion !== motion || (motion === "undo" && poll.by !== by)))
    throw new Refused(phrase("seating.pollOpen"));
  const proposed = poll ?? { motion, by, agreed: [] };
  if (motion === "undo") {
    if (!game.info.free && !record.rules?.undo) throw new Refused(phrase("session.noUndo"));
    const taking = play.session.takingBack([by]);
    if (typeof taking === "string") throw new Refused(taking);
    if (!taking.objection) {
      carry(table, proposed);
      return;
    }
  }
  table.poll = proposed;
  vote(table, by, true);
  if (table.poll && !poll)
    table.announce(phrase(motion === "undo" ? "seating.asksUndo" : "seating.asksEnd", { who: table.nameAt(by) }));
}

export function vote(table: Gathering, seat: number, agrees: boolean): void {
  const { poll } = table;
  if (!poll) throw new Refused(phrase("seating.noPoll"));
  table.poll = agrees ? { ...poll, agreed: [...poll.agreed, seat] } : undefined;
  if (!agrees && seat !== poll.by) table.announce(phrase("seating.declined", { who: table.nameAt(seat) }));
  table.changed();
  carryIfAgreed(table);
}

/** Call this too when somebody has left or gone. */
export function carryIfAgreed(table: Gathering): void {
  if (table.poll && pollOf(table)?.awaited.length === 0) carry(table, table.poll);
}

/** An undo needs everyone who has a seat. To end the game, those who are still there are enough. */
export function pollOf({ poll, record, isGone }: Gathering): Poll | undefined {
  if (!poll) return undefined;
  const { motion, by, agreed } = poll;
  const asked = record.seats.flatMap((seat, index) =>
    seat.kind === "person" && (motion === "undo" || !isGone(seat)) ? index + 1 : [],
  );
  return { motion, by, awaited: asked.filter((seat) => !agreed.includes(seat)) };
}

function carry(table: Gathering, { motion, by }: OpenPoll): void {
  const { session } = table.started;
  table.poll = undefined;
  if (motion === "end") {
    table.note({ isAbandoned: true });
    table.announce(phrase("seating.ended"));
    session.abandon();
    return;
  }
  const taking = session.takingBack([by]);
  const refusal = typeof taking === "string" ? taking : session.takeBack(taking);
  table.announce(refusal ?? phrase("seating.tookBack", { who: table.nameAt(by) }));
}
