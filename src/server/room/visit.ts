import type { Pointer } from "../../model/table.ts";
import { phrase } from "../../model/wording.ts";
import type { Answers, Request, ServerMessage } from "../../protocol/messages.ts";
import { TokenBucket } from "../limits.ts";
import { Refused, refusalFor } from "../refused.ts";
import type { Arrival, Inbound, Inlet, Outbound, Outlet } from "../routing/line.ts";
import type { Services } from "../services.ts";
import { Feed, type VisitorState } from "./feed.ts";

/** What a visit needs of its table. */
export interface Visited {
  readonly game: { info: VisitorState["game"] };
  answer(visit: Visit, request: Request & { id: string }): Promise<Answers>;
  point(visit: Visit, pointer: Pointer): void;
  /** Has the visit drained with the next batch that is stored. With `isNews`, it is given its state then. */
  post(isNews: boolean): void;
  leave(visit: Visit): void;
}

/** What is said to a `ping` or a `sync` is known only when it is sent. */
type Answer = ServerMessage | "ping" | "sync";

/** One socket, as its table knows it. What it is to be told waits here until all that led to it is stored. */
export class Visit implements Inlet {
  readonly key: string;
  readonly feed: Feed;
  readonly wantsPointers: boolean;
  readonly tell: Outlet;
  /** Its line's round trip, in milliseconds. */
  lag = 0;
  readonly #room: Visited;
  readonly #report: Services["report"];
  readonly #work: TokenBucket;
  readonly #answers: { ticket: number; reply: Answer }[] = [];

  constructor({ key, seq, wants }: Arrival, outlet: Outlet, room: Visited, { limits, report }: Services) {
    this.key = key;
    this.feed = new Feed(seq, wants);
    this.wantsPointers = wants.includes("pointers");
    this.tell = outlet;
    this.#room = room;
    this.#report = report;
    this.#work = new TokenBucket(limits.work);
  }

  send(inbound: Inbound): void {
    if ("lag" in inbound) {
      this.lag = inbound.lag;
      return;
    }
    const { ticket, message } = inbound;
    if (message.type === "point") this.#room.point(this, message);
    else if (message.type === "ping" || message.type === "sync") this.#answer(ticket, message.type);
    else void this.#obey(ticket, message);
  }

  close(): void {
    this.#room.leave(this);
  }

  /** What it is to be told by now: any news in the state, and then the answers. */
  drain(state: VisitorState | undefined): Outbound[] {
    const news = (ticket?: number): Outbound[] => {
      const json = state && this.feed.next(state);
      return json ? [{ json, ticket, seq: this.feed.seq, hasRaces: state.game.hasRaces }] : [];
    };
    const outbound = news();
    for (const { ticket, reply } of this.#answers.splice(0)) {
      if (reply === "sync") {
        this.feed.restart();
        outbound.push(...news(ticket));
      } else
        outbound.push({
          ticket,
          json: JSON.stringify(reply === "ping" ? { type: "pong", seq: this.feed.seq } : reply),
        });
    }
    return outbound;
  }

  async #obey(ticket: number, request: Request & { id: string }): Promise<void> {
    const { id } = request;
    const retry = this.#work.spend(0) || undefined;
    try {
      if (retry) throw new Refused(phrase("session.tooFast"));
      const start = performance.now();
      const answers = this.#room.answer(this, request);
      this.#work.charge(performance.now() - start);
      this.#answer(ticket, { type: "reply", id, ...(await answers) });
    } catch (error) {
      const refusal = refusalFor(error, this.#report).wordedFor(this.#room.game.info);
      this.#answer(ticket, { type: "reply", id, refusal, retry });
    }
  }

  #answer(ticket: number, reply: Answer): void {
    this.#answers.push({ ticket, reply });
    this.#room.post(reply === "sync");
  }
}
