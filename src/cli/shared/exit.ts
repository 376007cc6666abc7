/** `fault`: the game file, a save or a test is at fault. `interrupted`: what shells expect after Ctrl-C. */
export const EXIT = { fine: 0, fault: 1, usage: 2, interrupted: 130 } as const;

/** Stops a command with a message for its user, and a remedy if there is one. */
export class Failure extends Error {
  override name = "Failure";
  readonly status: number = EXIT.fault;
  readonly hint: string | undefined;

  constructor(message: string, hint?: string) {
    super(message);
    this.hint = hint;
  }
}

/** The command line asks for something that cannot be. */
export class UsageError extends Failure {
  override name = "UsageError";
  override readonly status: number = EXIT.usage;
}
