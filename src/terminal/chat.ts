import type { Refusal } from "../model/table.ts";
import type { ChatLine } from "../protocol/room.ts";
import type { RoomOffer } from "../protocol/room-offers.ts";

/** The talk at a table on a server. A new line counts as a change of the table. */
export interface Chat {
  lines(): readonly ChatLine[];
  say(text: string): Promise<Refusal>;
  /** What may be done about the people there just now. */
  offers?(): RoomOffer[];
}
