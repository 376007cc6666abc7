import type { Observation } from "../../model/observation.ts";

/** The seat's events so far, each with its sentence. */
export function logOf(match: { events(seat: number): readonly Observation[] }, seat: number): readonly Observation[] {
  return match.events(seat);
}
