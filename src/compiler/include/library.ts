// The bundled library. Its text is built into the program, so that a browser has it too.
/// <reference path="./parts.d.ts" />
import tricks from "../../../parts/tricks.yaml?raw" with { type: "text" };

export const PARTS: ReadonlyMap<string, string> = new Map([["tricks", tricks]]);
