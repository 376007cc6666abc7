import { botsFor, HUMAN } from "../bots/index.ts";
import type { GameInfo } from "../model/game-info.ts";
import type { Session } from "../session/index.ts";
import type { Lineup, Showing } from "./showing.ts";

/** Turns a session's successive states into one screen's showings. */
export class Feed {
  private sent: { game: GameInfo; match: object; seat: number; logged: number } | undefined;

  next(session: Session, seat: number, given: Pick<Showing, "round"> & { lineup: Lineup }): Showing {
    const { game, match } = session;
    const [log, position, sent] = [session.log(seat), session.position(seat), this.sent];
    const kept = sent?.match === match && sent.seat === seat ? sent.logged : 0;
    this.sent = { game: game.info, match, seat, logged: log.length };
    // A designer may look over a bot's shoulder, but not move for it.
    if (position.decision && seat > 0 && session.seats[seat - 1] !== HUMAN)
      position.decision = { ...position.decision, actions: [], anytime: undefined, forced: undefined };
    return {
      ...{ ...given, position, kept },
      game: sent?.game === game.info ? undefined : game.info,
      log: log.read(kept, log.length),
      bots: botsFor(game),
    };
  }
}
