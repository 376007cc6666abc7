// A game with no Latin letter in it, whose file replaces every phrase. Any Latin word on its screens is one of tt's own.
import { AREAS } from "../../src/model/phrases/index.ts";

/** The same text in Greek letters, with its parameters as they are. */
export const greek = (text) =>
  text.replace(/\$[a-z]+|[a-z]/gi, (found) =>
    found.length > 1 ? found : "αβψδεφγηιξκλμνοπθρστυωϖχζϛ"[found.toLowerCase().charCodeAt(0) - 97],
  );

const phrases = JSON.parse(JSON.stringify(AREAS), (key, value) =>
  key === "language" ? "el" : typeof value === "string" ? greek(value) : value,
);

const LOOK = `look: ${JSON.stringify({ phrases })}\n`;

export const MARKET = `name: Αγορά
about: Ένα παζάρι.
rules: Όποιος μαζέψει πέντε οβολούς κερδίζει.
players: [Άλφα, Βήτα]
values:
  οβολοί: { per: player, start: 1 }
cards:
  αγαθά:
    in: τράπουλα
    copies: 4
    list: [{ name: Λάδι, τιμή: 1, text: Για το λυχνάρι. }, { name: Μέλι, τιμή: 2 }]
zones:
  τράπουλα: { see: nobody }
  χέρι: { per: player, see: owner }
  πάγκος: { grid: 2x2, holds: 1 }
setup:
  - shuffle: τράπουλα
  - { deal: 2, from: τράπουλα, to: players.χέρι }
turn:
  - act: [πούλα, κλέψε, ρίξε, pass]
actions:
  πούλα:
    pick: { τι: χέρι, πού: πάγκος where empty(it) }
    do: [{ move: τι, to: πού }, οβολοί += τι.τιμή]
  κλέψε:
    pick: { ποιον: others }
    do: [{ pay: 1, from: ποιον.οβολοί, to: οβολοί }]
  ρίξε:
    do:
      - { roll: d6, as: ζαριά }
      - { ask: Τα κρατάς;, then: [οβολοί += 4] }
end:
  - { when: οβολοί >= 5, winner: me }
${LOOK}`;

export const FREE_TABLE = `name: Τραπέζι
players: [Άλφα, Βήτα]
values:
  οβολοί: { per: player }
cards:
  αγαθά: { in: τράπουλα, copies: 2, list: [Λάδι, Μέλι] }
zones:
  τράπουλα: { see: nobody }
  χέρι: { per: player, see: owner }
${LOOK}`;

/** Single letters name keys and columns. */
export const latinIn = (text) => [...new Set(text.match(/[a-z]{2,}/gi))];
