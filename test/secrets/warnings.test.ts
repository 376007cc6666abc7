import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check, diagnose, failuresOf, lineOf, said } from "../compiler/harness.ts";
import { gameOf } from "../runtime/games.ts";
import { given } from "./seats.ts";

const leaksOf = (text) => {
  const diagnostics = diagnose(text);
  expect(diagnostics.filter(({ severity }) => severity === "error").map(said)).toEqual([]);
  return diagnostics.filter(({ code }) => code === "leak");
};
const fileOf = (name) => readFileSync(`test/secrets/leaks/${name}.yaml`, "utf8");

describe("a game that leaks an Ace or a Bomb", () => {
  // The line at fault, words of the warning, and the safe way to write it.
  const LEAKS = {
    "filtered-hidden": ["choose: go", "options", [" where power < 3", ""]],
    "guard-local": [
      "if: s.power",
      "`needs`",
      [/if: s.power > 2(\n.*){3}/, "ask: Go on?\n        needs: s.power > 2\n        then:"],
    ],
    "guard-trigger": [
      "on: attack",
      "reaction",
      [/if: this in vault(\n.*){5}/, "from: players.vault\n            do: [pts += 1]"],
    ],
    "is-facedown": ["total:", "`see: owner`"],
    modifier: ["for: card in table", "`if: this in field`", ["this in vault", "this in table"]],
    "note-hidden": ["choose: go", "notes", ["$go.power power", "$go"]],
    "say-name": ["say:", "masked", ["$s.name", "$s"]],
    "skipped-choice": ["choose: shown", "`always: true`", ["optional: true", "optional: true\n    always: true"]],
    "sorted-hidden": ["choose: go", "order", [/sorted\((.*) by power\)/, "$1"]],
    "use-hidden": ["use: s", "waited for", ["- use: s", "- reveal: s\n      - use: s"]],
    "zone-value": ["sea[s.power]", "`see`", ["mine: false", "mine: { start: false, see: owner }"]],
  };

  test.each(Object.entries(LEAKS))("%s is warned of at its line", (name, [line, words]) => {
    const text = fileOf(name);
    const warning = leaksOf(text).find((found) => found.line === lineOf(text, line));
    expect(said(warning)).toContain(words);
    expect(warning.hint).toContain("`public(...)`");
  });

  const mended = Object.entries(LEAKS).flatMap(([name, [, , mend]]) =>
    mend ? [[name, fileOf(name).replace(...mend)]] : [],
  );

  test.each(mended)("%s has no warning when it is written the safe way", (_, text) => {
    expect(leaksOf(text)).toEqual([]);
  });

  const hiding = mended.filter(([name]) => !["skipped-choice", "use-hidden"].includes(name));

  test.each(hiding)("%s then looks the same to the first seat", (_, text) => {
    const game = gameOf(text);
    const [ace, bomb] = ["Ace", "Bomb"].map((card) => {
      const match = game.start({ seed: 1 });
      match.play(2, `s ${card}`);
      const first = given(match);
      if (match.waiting().includes(2)) match.play(2, [...match.moves(2)].at(-1));
      return [first, given(match)];
    });
    expect(ace).toEqual(bomb);
  });

  test("skipped-choice is skipped as it always was, and asked with `always`", () => {
    const asked = (text) => [
      ...gameOf(text)
        .replay([{ chance: [{ shuffle: ["1", "2"] }] }])
        .moves(1),
    ];
    expect(asked(fileOf("skipped-choice"))).toEqual(["number 1", "number 2"]);
    expect(asked(Object.fromEntries(mended)["skipped-choice"])).toEqual(["shown none"]);
  });
});

/** A game of cards with these steps in each turn. `more` are further keys of the Bomb, and further sections. */
const cardGame = (steps, bomb = "", more = "") => `players: 3
values:
  score: { per: player }
  gold: { per: player, see: owner, start: 5 }
  pot: 0
  kept: none
cards:
  card: { in: deck, state: { mark: 0 }, every: { suit: [red, blue], rank: 1..6 } }
  Bomb: { in: deck, ${bomb} }
zones:
  deck: { see: nobody }
  hand: { per: player, see: owner }
  vault: { per: player, see: owner }
  tricks: { per: player, see: nobody }
  field: { per: player }
  table: {}
  pile: { see: top }
setup: [shuffle: deck, { deal: 3, from: deck, to: players.hand }]
turn: [${steps}, { choose: word, from: [go, stay] }]
end: [{ when: turn == 3, winner: most(players by sum(it.hand.rank)) }]
${more}`;

const PICK = "{ choose: c, from: hand }";
const onBomb = (trigger) => `triggers: [{ ${trigger} }]`;

test.each(
  Object.entries({
    "following suit": ['{ choose: c, from: "(hand where suit == top(pile).suit) else hand" }, { move: c, to: pile }'],
    "a card that has been played": [`${PICK}, { move: c, to: table }, { if: c.rank > 3, then: [ask: Again?] }`],
    "a card that is about to be played": [`${PICK}, score += c.rank, say: $c.name, { move: c, to: pile }`],
    "a card that is played in either branch": [
      `${PICK}, { if: c.rank > 3, then: [{ move: c, to: table }], else: [{ move: c, to: pile }] }`,
    ],
    "the top of the deck, which is then turned up": ["score += top(deck).rank, { draw: 1, from: deck, to: table }"],
    "several cards, played one by one": [
      "{ choose: cs, from: hand, count: 2 }, score += sum(cs.rank), { for: c in cs, do: [{ move: c, to: table }] }",
    ],
    "discarding all of a suit": ["{ move: hand where suit == red, to: pile }"],
    "a showdown": ["{ each: players, do: [reveal: hand] }, most(players by sum(it.hand.rank)).score += 1"],
    "a showdown in named steps": [
      "{ each: players, do: [run: show] }, pot = sum(players.hand.rank)",
      "",
      "define: { show: [hand.face_up = true] }",
    ],
    "tricks that lie face down": [
      `${PICK}, { move: c, to: table }, { move: table, to: tricks }, score = sum(tricks.rank)`,
    ],
    "passing cards": ["{ choose: cs, from: hand, count: 1..2 }, { move: cs, to: left.hand }"],
    "keeping one card and putting the rest away": [`${PICK}, { move: "hand - [c]", to: deck, at: bottom }`],
    "sorting a hand": ["{ move: sorted(hand by rank), to: hand }"],
    "stealing a card unseen": [
      "{ choose: c, from: left.hand }, { move: c, to: hand }, { say: You took $c.name, to: me }",
    ],
    "stealing a card at random": [
      '{ random: c, from: left.hand }, { move: c, to: hand }, { say: It was $c.name, to: "[me, left]" }',
    ],
    "searching the deck": [
      "{ reveal: deck, to: me }, { choose: c, from: deck where rank > 3, optional: true }, { move: c, to: hand }",
    ],
    "peeking at a rival's hand": [
      "{ reveal: left.hand, to: me }, { choose: c, from: left.hand where rank > 1, optional: true }",
    ],
    "counting a hand": ["{ if: count(hand) > 2, then: [ask: Discard?] }, pot = count(deck)"],
    "drawing when nothing can be played": [
      "{ choose: c, from: hand where rank > 3, else: [{ draw: 1, from: deck, to: hand }] }",
    ],
    "an open pick with open effects": ["{ choose: n, from: 1..3 }, score += n, { if: n == 3, then: [ask: Sure?] }"],
    "sealed picks with open effects": ["{ together: players, do: [{ choose: n, from: 1..3 }, score += n] }"],
    "a bid from hidden money": ["{ choose: n, from: 0..gold }, gold -= n, pot += n"],
    "a bid that is paid from hidden money": ["{ choose: n, from: 0..gold }, { pay: n, from: gold, to: pot }"],
    "a price that the action checks": [
      "{ act: [buy, pass] }",
      "",
      "actions: { buy: { if: gold >= 2, do: [{ pay: 2, from: gold, to: pot }] } }",
    ],
    "a played card that a value holds": [
      "{ if: kept.rank == 1, then: [ask: Ace?] }, { choose: kept, from: hand }, { move: kept, to: table }",
    ],
    "a trigger that works in the field": [
      `${PICK}, { move: c, to: field }`,
      onBomb("on: turn_end, if: this in field, do: [ask: Boom?]"),
    ],
    "a trigger on being played": [
      `${PICK}, { move: c, to: field }`,
      onBomb('on: "enter(this, field)", do: [ask: Boom?]'),
    ],
    "a trigger that shows its card": [
      "pot += 1",
      onBomb("on: turn_end, if: this in hand, do: [reveal: this, score -= 1]"),
    ],
    "a trigger on an open zone": [
      "{ draw: 1, from: deck, to: hand }",
      "",
      'triggers: [{ on: "enter(c, table)", do: [say: $c.name] }]',
    ],
    "a word to the player who drew": [
      "{ draw: 1, from: deck, to: hand }",
      "",
      'triggers: [{ on: "enter(c, hand)", do: [{ say: $c.name, to: me }] }]',
    ],
    "a modifier within a hand": ["pot += 1", "modifiers: [{ for: c in hand, if: this in hand, change: c.rank += 1 }]"],
    "an end that comes whatever a hand holds": [
      "{ if: turn == 2, then: [{ if: hand has Bomb, then: [win: me], else: [lose: me] }] }",
    ],
    "a reaction": ["emit: hit", onBomb("on: hit, from: others.hand, if: gold > 2, do: [score += 1]")],
    "cards that are turned down and shuffled": [
      "{ deal: 2, from: deck, to: table }, table.face_up = false, shuffle: table",
    ],
    "the cards that are face up": ["table.face_up = false, shuffle: table, pot = sum((table where face_up).rank)"],
  }),
)("there is no warning for %s", (_, parts) => {
  expect(leaksOf(cardGame(...parts)).map(said)).toEqual([]);
});

test.each(
  Object.entries({
    "a card that is shown only after a decision": [`${PICK}, score += c.rank, ask: Ready?, reveal: c`],
    "a card that is shown in one branch only": [`${PICK}, score += c.rank, { if: turn > 1, then: [reveal: c] }`],
    "a card that is shown to one rival": [`${PICK}, { reveal: c, to: left }, say: $c.name`],
    "another card being shown": [`${PICK}, { choose: d, from: hand }, reveal: d, say: $c.name`],
    "a card that has left the hand that is shown": [`${PICK}, { move: c, to: vault }, reveal: hand, say: $c.name`],
    "a hand that has drawn since it was shown": [
      "reveal: hand, { draw: 1, from: deck, to: hand }, pot = sum(hand.rank)",
    ],
    "a card that is picked from a hand that was shown": [
      `reveal: hand, ${PICK}, { move: c, to: vault }, pot = sum(vault.rank)`,
    ],
    "one hand being shown": ["reveal: hand, pot = sum(left.hand.rank)"],
    "the rivals' hands being shown": ["{ each: others, do: [reveal: hand] }, pot = sum(hand.rank)"],
    "the top of a pile being shown": ["{ move: hand, to: pile }, pot = sum(pile.rank)"],
    "the next card of the deck": ["{ draw: 1, from: deck, to: table }, pot = top(deck).rank"],
    "a message to the wrong player": ["{ say: $(sum(hand.rank)), to: left }"],
    "each player being told of all": ["{ each: players, do: [{ say: $(sum(players.gold)), to: me }] }"],
    "the last player's secret, told to the next": [
      "let n = 0, { each: players, do: [{ say: $n, to: me }, let n = gold] }",
    ],
    "the last turn's secret": ["{ say: $kept.name, to: me }, { choose: kept, from: hand }"],
    "asking those who hold a card": ["{ each: players where it.hand has Bomb, do: [ask: Boom?] }"],
    "a loop over some cards of a hand": ["{ for: c in hand where rank > 3, do: [pot += 1] }"],
    "moving some cards out of sight": ["{ move: hand where rank > 3, to: vault }"],
    "whether there is such a card": ["say: $(first(hand where rank > 3))"],
    "a payment that may fall short": ["{ pay: 9, from: gold, to: pot }"],
    "a race that only some can enter": [
      "{ race: [boom, wait] }",
      "",
      "actions: { boom: { if: hand has Bomb }, wait: { if: me == active } }",
    ],
    "a card that is played and then turned down": [`${PICK}, { move: c, to: table }, c.face_up = false`],
    "a kept pick that is passed to a rival": ["{ choose: n, from: 1..3 }, gold = n, left.gold = n"],
    "a private answer": ["{ ask: Bet?, see: nobody, then: [pot += 1] }"],
    "a private action": ["{ act: [bet] }", "", "actions: { bet: { see: nobody, pick: { n: 1..3 }, do: [pot += n] } }"],
    "a trigger that works in the hand": ["pot += 1", onBomb("on: turn_end, if: this in hand, do: [score -= 1]")],
    "a trigger on being drawn": [
      "{ draw: 1, from: deck, to: hand }",
      onBomb('on: "enter(this, hand)", do: [score -= 1]'),
    ],
    "a trigger that cancels from the hand": [
      "{ emit: hit, else: [pot += 1] }",
      onBomb("on: hit, if: this in hand, do: [cancel]"),
    ],
    "a trigger that reads what was drawn": [
      "{ draw: 1, from: deck, to: hand }",
      "",
      'triggers: [{ on: "enter(c, hand)", do: [pot += c.rank] }]',
    ],
    "a hidden card's steps": [`${PICK}, run: c.effect`, "effect: [pot += 1]"],
    "a modifier on a rival's hand": [
      "pot += 1",
      "modifiers: [{ for: c in left.hand, if: this in hand, change: c.rank += 1 }]",
    ],
    "a pick that an open card needs from the hand": [
      "{ create: Bomb, in: table, as: c }, use: c",
      "pick: { fuel: hand where rank > 3 }, do: [pot += 1]",
    ],
  }),
)("there is a warning for %s", (_, parts) => {
  expect(leaksOf(cardGame(...parts))).not.toEqual([]);
});

test("a trigger on a card that never leaves the open draws no warning", () => {
  const hero = "  Hero: { in: field, triggers: [{ on: turn_end, do: [ask: Rest?] }] }\nzones:";
  expect(leaksOf(cardGame("pot += 1").replace("zones:", hero))).toEqual([]);
  expect(leaksOf(cardGame("{ move: field, to: deck }").replace("zones:", hero))).toHaveLength(1);
});

test("a file's own `public` keeps its meaning", () => {
  const text = cardGame("pot = public(gold)", "", "define: { public(n): n + 1 }");
  expect(leaksOf(text)).toHaveLength(1);
  expect(gameOf(text).start().view(1).values.pot).toBe(6);
});

test.each([
  ["on no card", "", "triggers: [{ on: hit, from: others.hand, do: [pot += 1] }]", "on no card"],
  ["from a shared zone", onBomb("on: hit, from: table, do: [pot += 1]"), "", "zones that players own"],
  ["with `for`", onBomb("on: hit, from: hand, for: c in hand, do: [pot += 1]"), "", "no `for`"],
  [
    "twice",
    "triggers: [{ on: hit, from: hand, do: [] }, { on: hit, from: vault, do: [] }]",
    "",
    "already has a reaction",
  ],
])("a reaction %s is refused", (_, bomb, more, words) => {
  const errors = diagnose(cardGame("emit: hit", bomb, more)).filter(({ severity }) => severity === "error");
  expect(errors.map(said)).toEqual([expect.stringContaining(words)]);
});

test("steps and formulas that branch at every level are checked in good time", () => {
  const levels = Array.from({ length: 25 }, (_, n) => [
    `  s${n}(cs): [run: s${n + 1}(cs where rank > ${n}), run: s${n + 1}(cs + left.hand)]`,
    `  f${n}(cs): f${n + 1}(cs where rank > ${n}) + f${n + 1}(cs + left.hand)`,
  ]);
  const define = ["define:", ...levels.flat(), "  s25(cs): [pot = f0(cs)]", "  f25(cs): sum(cs.rank)"].join("\n");
  expect(leaksOf(cardGame("run: s0(hand.cards)", "", define))).not.toEqual([]);
});

const examples = [...readFileSync("docs/secrets.md", "utf8").matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);

test.each(examples.map((text, at) => [at + 1, text]))("example %i of the manual is sound", (_, text) => {
  expect(check(text)).toEqual([]);
  expect(failuresOf(text)).toEqual([]);
});
