// The bundled library. Its text is built into the program, so that a browser has it too.
/// <reference path="./parts.d.ts" />
import chessmen from "../../../parts/chessmen.yaml?raw" with { type: "text" };
import frenchDeck from "../../../parts/french-deck.yaml?raw" with { type: "text" };
import poker from "../../../parts/poker.yaml?raw" with { type: "text" };
import tricks from "../../../parts/tricks.yaml?raw" with { type: "text" };

export const PARTS: ReadonlyMap<string, string> = new Map(
  Object.entries({ chessmen, "french-deck": frenchDeck, poker, tricks }),
);
