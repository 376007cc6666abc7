import { inkOn } from "../../present/color.ts";

/** A `class` attribute: the names that always apply, and those whose condition holds. */
export function classes(always: string, conditions: Record<string, unknown>): string {
  return [always, ...Object.keys(conditions).filter((name) => conditions[name])].join(" ");
}

/** The style that gives an element a `--paint`, and an `--ink` that can be read on it. */
export function painted(color: string | undefined): Record<string, string> {
  return color ? { "--paint": color, "--ink": inkOn(color) } : {};
}
