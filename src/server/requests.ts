import type { Answers, Request } from "../protocol/messages.ts";
import type { Visitor } from "./presence.ts";
import type { Room } from "./room.ts";
import type { Store } from "./store.ts";

/** These do no harm when repeated. */
const REPEATABLE: readonly Request["type"][] = ["offer", "moves", "history", "hint", "proceed"];

/** Carries out each request once, however often and on however many sockets it is sent, across restarts too. */
export class RequestLedger {
  readonly #store: Store;
  /** Requests that have no answer yet, such as a call in a race that is still being judged. */
  readonly #underWay = new Map<string, Promise<Answers>>();

  constructor(store: Store) {
    this.#store = store;
  }

  async answerOnce(room: Room, visitor: Visitor, request: Request & { id: string }): Promise<Answers> {
    if (REPEATABLE.includes(request.type)) return room.answer(visitor, request);
    const mark = JSON.stringify([visitor.key.slice(0, 16), request.id]);
    const earlier = this.#underWay.get(room.id + mark);
    if (earlier) return earlier;
    if (this.#store.isDone(room.id, mark)) return {};

    const answer = room.answer(visitor, request);
    this.#underWay.set(room.id + mark, answer);
    try {
      await answer;
      // No other event comes between the change and its mark, so they are stored in one transaction.
      this.#store.markDone(room.id, mark);
      return {};
    } finally {
      this.#underWay.delete(room.id + mark);
    }
  }
}
