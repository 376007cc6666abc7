import { expect } from "vitest";
import { diagnose, failuresOf, said } from "./harness.ts";

/** Runs the steps on this table, and then the conditions must hold. */
export function holds(table, steps, ...conditions) {
  const script = [...(steps.length > 0 ? [{ do: steps }] : []), ...conditions.map((text) => ({ expect: text }))];
  const text = `${table}\nturn: [{ ask: Go on? }]\ntests: ${JSON.stringify([{ name: "test", script }])}`;
  expect(failuresOf(text)).toEqual([]);
}

/** The first error of a game on this table, with these steps as its turn. */
export function faultOf(table, ...steps) {
  const errors = diagnose(`${table}\nturn: ${JSON.stringify(steps)}`).filter(({ severity }) => severity === "error");
  return errors.length > 0 ? said(errors[0]) : "";
}
