// The narrator words a seat's events from the catalogue alone, and however often it is asked.
import { expect, test } from "vitest";
import { ENGLISH } from "../../src/model/phrases/index.ts";
import { logOf, narrate } from "../../src/present/narrator/log.ts";
import { retell } from "../../src/present/narrator/retelling.ts";
import { seededRandom } from "../../src/runtime/index.ts";
import { bundled, gameOf } from "./games.ts";

const MARKET = `players: 2
values: { coins: { per: player, start: 3 } }
cards: { Pomme: { in: sac, copies: 4 } }
zones: { sac: { see: nobody }, main: { per: player, see: owner } }
turn:
  - { roll: d6, as: die }
  - { draw: 2, from: sac, to: main }
  - { pay: 1, from: coins }
  - { choose: mise, from: 1..2, see: all }
  - coins += mise`;

const lines = (log) => log.flatMap(({ text }) => text || []);

test("other phrases give another language, with its own order of words", () => {
  const match = gameOf(MARKET).start({ names: ["zoé", "Luc"], fixed: { rolls: [4] } });
  const phrases = {
    "log.turn": "Au tour de $who ($turn)",
    "log.rolls": "$who fait $dice",
    "log.drawsFrom": "De $from, $who tire $cards",
    "common.cards": ["une carte", "$count cartes"],
    "common.shared": "ce $thing",
    "common.bank": "la banque",
    "log.pays": "$Payee reçoit $amount de $payer",
  };
  expect(lines(narrate(match.events(2), { ...match.cast, presentation: { phrases } }))).toEqual([
    "Au tour de zoé (1)",
    "zoé fait 4",
    "De ce sac, zoé tire 2 cartes",
    "La banque reçoit 1 coin de zoé",
  ]);
});

test.each(["machi-koro", "hearts", "yahtzee", "reversi"])(
  "%s: all English in the log is the catalogue's or the file's",
  async (name) => {
    const game = await bundled(name);
    const match = game.start({ seed: 1 });
    const random = seededRandom(1);
    for (let move = 0; move < 40; move++) match.playAtRandom(random);
    const mute = (template) => (template.match(/\$\w+/g) ?? []).join(" ") || " ";
    const phrases = Object.fromEntries(
      Object.entries(ENGLISH).map(([key, entry]) => [key, mute([entry].flat().at(-1))]),
    );
    const wordsIn = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
    const { seats, words, kinds, zones, values, actions } = game.rules;
    const names = [...kinds, ...zones, ...values, ...actions, ...zones.flatMap(({ board }) => board?.cells ?? [])];
    const sentences = actions.flatMap(({ log, picks }) => [
      log,
      ...picks.flatMap((pick) => pick.words?.map((own) => own.log)),
    ]);
    const known = new Set(
      wordsIn([...seats, ...words, ...sentences.flat(), ...names.map(({ name }) => name)].join(" ")),
    );
    const log = narrate(match.events(1), { ...match.cast, presentation: { phrases } }).filter(
      (event) => event.type !== "say" && !event.question,
    );
    const said = wordsIn(lines(log).join(" "));
    expect(said.length).toBeGreaterThan(50);
    expect(said.filter((word) => !known.has(word) && !known.has(`${word}s`))).toEqual([]);
  },
);

test("a log that is read after each move is the log that is read at the end", async () => {
  const game = await bundled("dominion");
  const match = game.start({ seed: 2 });
  const random = seededRandom(2);
  const [opening] = logOf(match, 1);
  for (let move = 0; move < 60; move++) {
    match.playAtRandom(random);
    logOf(match, 1);
  }
  expect(logOf(match, 1)[0]).toBe(opening);
  expect(logOf(match, 1)).toEqual(logOf(game.replay(match.history), 1));
});

test("the retelling reads the events, and not their sentences", () => {
  const game = gameOf(MARKET);
  const match = game.start({ fixed: { rolls: [4, 5] } });
  match.play(1, "2");
  const log = logOf(match, 2).map((event) => ({ ...event, text: event.text && "?" }));
  const [first] = retell({ game: game.info, view: match.view(2), log });
  expect(first.remarks.map(({ text }) => text)).toEqual([
    "rolls 4",
    "draws 2 cards from the sac",
    "pays 1 coin to the bank",
    "picks 2 as the mise",
    "coins +2",
  ]);
});
