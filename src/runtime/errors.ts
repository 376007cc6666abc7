import { FAULTS, type FaultCode } from "../rules/faults.ts";
import type { Span } from "../rules/span.ts";

/** A move that the rules do not allow. The message gives the reason. */
export class IllegalMove extends Error {
  override name = "IllegalMove";
}

/** A recorded game or position that does not fit the rules it is played under. */
export class ReplayError extends Error {
  override name = "ReplayError";
}

/** A mistake in the game file that shows only in play. */
export class Fault extends Error {
  override name = "Fault";
  readonly hint: string;

  constructor(
    readonly code: FaultCode,
    readonly at: Span,
    subject = "",
  ) {
    const [message, hint] = FAULTS[code](subject);
    super(message);
    this.hint = hint;
  }
}
