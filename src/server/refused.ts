import { basename } from "node:path";
import { GameError, SettingsError } from "../compiler/index.ts";
import { type Speaker, spellFor, type Term } from "../model/wording.ts";
import { Fault } from "../runtime/index.ts";
import { StoreError } from "./store/database.ts";

/** A request that is turned down, in words for the one who made it. `status` is for those that came by HTTP. */
export class Refused extends Error {
  override name = "Refused";
  readonly status: number;
  readonly #why: Term;

  constructor(why: Term, status = 400) {
    super(spellFor(undefined, why));
    this.#why = why;
    this.status = status;
  }

  /** The message in a game's own phrases. */
  wordedFor(game: Speaker): string {
    return spellFor(game, this.#why);
  }
}

/** What a visitor is told of an error. An unexpected one could hold secrets, so only `report` gets it. */
export function refusalFor(error: unknown, report: (error: unknown) => void): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof StoreError) return new Refused("The server cannot reach its database. Try again soon.", 503);
  if (error instanceof SettingsError) return new Refused(error.message);
  if (error instanceof Fault)
    return new Refused(`The rules go wrong at line ${error.at.line} of ${basename(error.at.file)}: ${error.message}`);
  if (error instanceof GameError) {
    const fault = error.diagnostics.find(({ severity }) => severity === "error");
    return new Refused(`The rules do not work with these settings: ${fault?.message}`);
  }
  report(error);
  return new Refused("Something went wrong on the server. Its host can see what.", 500);
}
