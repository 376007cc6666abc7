import { describe, expect, test } from "vitest";
import { say } from "../../src/model/wording.ts";
import { headlineOf } from "../../src/present/narrator/ending.ts";
import { cardsShown, entriesOf } from "../../src/present/narrator/entries.ts";
import { logOf } from "../../src/present/narrator/log.ts";
import { retell } from "../../src/present/narrator/retelling.ts";
import { sceneOf } from "../../src/present/scene.ts";
import { seededRandom } from "../../src/runtime/index.ts";
import { check, diagnose, failuresOf, lineOf, said } from "../compiler/harness.ts";
import { bundled, gameOf } from "../runtime/games.ts";

const NAMES = ["Ann", "Bob", "Cy"];

function start(text, ...moves) {
  const game = gameOf(text);
  const match = game.start({ seed: 1, names: NAMES.slice(0, game.info.seats.length) });
  for (const move of moves) match.play(match.waiting()[0], move);
  const state = (seat) => ({ game: game.info, view: match.view(seat), log: logOf(match, seat) });
  /** Each entry, with its effects indented. */
  const read = (seat) =>
    entriesOf(state(seat)).flatMap(({ text, effects, isSetUp }) => [
      text,
      ...(isSetUp ? [] : effects.map((effect) => `  ${effect.text}`)),
    ]);
  const refusal = (move) => {
    try {
      return match.clone().play(match.waiting()[0], move);
    } catch (error) {
      return error.message;
    }
  };
  return { game, match, state, read, refusal, offers: () => match.decision(match.waiting()[0]).actions };
}

const SHOP = `
players: 3
values: { coins: { per: player, start: 2 } }
cards:
  goods: { in: shop, list: [{ name: Mill, cost: 1 }, { name: Keep, cost: 9 }] }
zones: { shop: {}, town: { per: player } }
turn:
  - act: [income, steal, buy, coup, pass]
actions:
  income:
    do: [coins += 1]
  steal:
    pick: { target: others }
    do: [{ pay: 2, from: target.coins, to: coins }]
  buy:
    pick: { c: shop where cost <= coins }
    do: [coins -= c.cost, { move: c, to: town }]
  coup:
    if: coins >= 7
    do: [{ win: me }]
`;

const TRICK = `
players: 2
cards:
  card: { in: deck, every: { suit: [spades], rank: [2, K] } }
zones:
  deck: { see: nobody }
  hand: { per: player, see: owner }
  played: { per: player }
setup:
  - { deal: 1, from: deck, to: players.hand }
turn:
  - choose: card
    from: hand
    always: true
  - { move: card, to: played }
`;

describe("the log", () => {
  test("says a card that was picked in secret as one deed, after one line of set-up", () => {
    const { read } = start(TRICK, "K spades");
    for (const seat of [0, 1, 2])
      expect(read(seat)).toEqual(["The table is set up", "Turn 1: Ann", "Ann plays the K♠", "Turn 2: Bob"]);
  });

  test("folds effects under the deed, whichever came first, and counts in the value's unit", () => {
    expect(
      start(SHOP, "buy Mill", "steal South", "income")
        .read(0)
        .filter((line) => !/^Turn/.test(line)),
    ).toEqual([
      "Ann buys Mill",
      "  Ann spends 1 coin, and has 1",
      "Bob steals from Ann",
      "  Ann pays 1 coin to Bob",
      "Cy chooses income",
      "  Cy gains 1 coin, and has 3",
    ]);
  });

  test("uses the names of the look, as prompts and labels do", () => {
    const { read, offers } = start(`${SHOP}look:\n  names: { coins: ducats }`, "income");
    expect(read(0)).toContain("  Ann gains 1 ducat, and has 3");
    expect(offers().map(({ prompt }) => prompt)).toContain("Buy: choose a card");
    const renamed = start(`${TRICK.replace("to: played", "to: deck")}look:\n  names: { deck: kitty }`, "K spades");
    expect(renamed.read(1)).toContain("Ann returns the K♠ to the kitty");
  });

  test("has all the pegs of a code that is turned up one by one", async () => {
    const match = (await bundled("mastermind")).start({ seed: 1 });
    const random = seededRandom(1);
    while (!match.result()) match.playAtRandom(random);
    const log = logOf(match, 0);
    const at = log.findLastIndex(({ type }) => type === "reveal");
    expect(cardsShown(log, at)).toHaveLength(4);
  });

  test("keeps turns as turns in a game that has a race somewhere, and has rounds where all is a race", async () => {
    const text = `${SHOP.replace("coup, pass]", "pass]\n  - { if: coins == 5, then: [{ race: [coup], within: 1000 }] }")}`;
    const { game, state } = start(text, "income");
    expect(game.info.hasRounds).toBeUndefined();
    expect(retell(state(0))).toMatchObject([{ seat: 1, title: "Turn 1" }]);
    expect((await bundled("snap")).info.hasRounds).toBe(true);
  });
});

test("a button says its verb", () => {
  const steal = start(SHOP)
    .offers()
    .find(({ name }) => name === "steal");
  expect(steal.choices.map(({ button }) => button)).toEqual(["steal from Bob", "steal from Cy"]);
});

describe("a refusal", () => {
  test.each([
    ["coup", "“Coup” is not allowed now. Choose income, steal, buy or pass."],
    ["buy Keep", "You cannot pick Keep here. Choose Mill."],
    ["steal", "That move is not finished. Choose Bob or Cy."],
    ["dance", "“dance” is not a move here. Choose income, steal, buy or pass."],
  ])("of %s has no formula", (move, message) => {
    expect(start(SHOP).refusal(move)).toBe(message);
  });

  test("of a choice with nothing to pick does not name the choice", () => {
    const text = TRICK.replace("from: hand", "from: hand where rank == 2\n    else: [{ win: me }]");
    expect(start(text).refusal("card 'K spades'")).toMatch(/^You cannot pick .*K.* here\./);
    expect(start(text).refusal("card Ace")).not.toMatch(/card|`/);
  });

  test("and a label name a hidden card without its spelling", () => {
    const { refusal, offers } = start(`
players: 2
cards: { card: { in: deck, list: [A, B, C] } }
zones: { deck: { see: nobody }, hand: { per: player } }
turn: [{ choose: card, from: deck }, { move: card, to: hand }]`);
    const labels = offers()[0].choices.map(({ label }) => label);
    expect(labels.toSorted()).toEqual(["card 1 of the deck", "card 2 of the deck", "the top card of the deck"]);
    expect(refusal("Z")).not.toContain("#");
  });

  test("tells the designer the rule, in a scenario", () => {
    const [failure] = failuresOf(`${SHOP}tests:\n  - { name: early, script: [{ play: coup }] }`);
    expect(failure).toContain("The rule is `coins >= 7`.");
  });
});

describe("a file's own words", () => {
  const OWN = SHOP.replace("  steal:\n", "  steal:\n    label: rob\n    log: $me picks the pocket of $target\n")
    .replace("  coup:\n", "  coup:\n    refusal: A coup takes 7 coins.\n")
    .replace("c: shop where cost <= coins", "c: { from: shop where cost <= coins, refusal: That is too dear. }")
    .replace("coup, pass]", "coup, pass]\n    labels: { pass: sit tight }\n    log: { pass: $me sits tight }");

  test("stand in the log, on buttons and in refusals, and leave the moves as they are", () => {
    const { read, offers, refusal, match } = start(OWN, "steal West", "pass");
    expect(read(0)).toEqual(expect.arrayContaining(["Ann picks the pocket of Bob", "Bob sits tight"]));
    expect(offers().map(({ name, label }) => label ?? name)).toEqual(["income", "rob", "buy", "sit tight"]);
    expect([refusal("coup"), refusal("buy Keep")]).toEqual(["A coup takes 7 coins.", "That is too dear."]);
    expect(match.history.flatMap(({ move }) => move ?? [])).toEqual(["steal West", "pass"]);
  });

  test("name a cell of the player's own board without its owner, and a word without its underscore", () => {
    const text = `
players: 2
zones: { sea: { per: player, grid: 2x2 } }
turn:
  - { choose: cell, from: sea, see: all, log: $me fires at $cell }
  - { choose: shot, from: [near_miss, wide] }
  - say: A $shot.`;
    expect(start(text, "a2", "near_miss").read(0)).toEqual(expect.arrayContaining(["Ann fires at a2", "A near miss."]));
  });

  test("may differ by the answer", () => {
    const text = `
players: 2
turn:
  - ask: Go on?
    labels: { yes: Onward, no: Camp }
    log: { yes: $me presses on, no: $me makes camp }`;
    const { read, offers } = start(text, "yes", "no");
    expect(read(0)).toEqual(["Turn 1: Ann", "Ann presses on", "Turn 2: Bob", "Bob makes camp", "Turn 3: Ann"]);
    expect(offers()[0].choices.map(({ word, label }) => [word, label])).toEqual([
      ["yes", "Onward"],
      ["no", "Camp"],
    ]);
  });

  test("tell of a race, and of its running out", () => {
    const { match, read, offers } = start(`
players: 2
turn:
  - race: [call]
    within: 1000
    labels: { call: Snap! }
    log: { call: $me is quickest, pass: All hold their tongues }
actions: { call: }`);
    expect(offers()[0].label).toBe("Snap!");
    match.play(2, "call");
    match.timeOut();
    expect(read(0)).toEqual(expect.arrayContaining(["Bob is quickest", "All hold their tongues"]));
  });

  test("name a hidden card once its move shows it, and only then", () => {
    const text = TRICK.replace("always: true", "always: true\n    log: $me leads $card");
    expect(start(text, "K spades").read(2)).toContain("Ann leads the K♠");
    const buried = start(text.replace("to: played", "to: deck"), "K spades");
    expect(buried.read(1).join()).toMatch(/Ann leads .*K♠/);
    expect(buried.read(2)).toContain("Ann leads a card");
  });

  const SECRETS = {
    "a choice": "  - { choose: n, from: 1..2, optional: true, see: nobody, log: $me picks $n }",
    "a choice, by its answer": "  - { choose: n, from: 1..2, see: nobody, log: { 1: $me goes low, 2: $me goes high } }",
    "an action": "  - act: [n]\nactions:\n  n: { pick: { k: 1..2 }, see: nobody, log: $me picks $k }",
    "choices at once": "  - together: players\n    do: [{ choose: n, from: 1..2, see: nobody, log: $me picks $n }]",
  };
  test.each(Object.entries(SECRETS))("tell the others nothing of what %s keeps secret", (name, steps) => {
    const later = name === "choices at once" ? ["n 1"] : [];
    const moves = ["n 1", "n 2", ...(steps.includes("optional") ? ["n none"] : [])];
    const [first, ...others] = moves.map((move) => start(`players: 2\nturn:\n${steps}`, move, ...later));
    for (const other of others) {
      for (const seat of [0, 2]) expect(other.state(seat).log).toEqual(first.state(seat).log);
      expect(other.read(1)).not.toEqual(first.read(1));
    }
  });

  test("that a secret selects among are a leak", () => {
    const text = `
players: 2
values: { wolf: { per: player, start: false, see: owner } }
setup: [{ random: who, from: players }, who.wolf = true]
turn:
  - if: wolf
    then: [{ choose: prey, from: players, see: all, log: $me hunts $prey }]
    else: [{ choose: prey, from: players, see: all, log: $me dreams of $prey }]`;
    expect(diagnose(text).map(({ code }) => code)).toContain("leak");
  });

  test.each([
    ["log: $me picks the pocket of $targt", "can name only `$me` or `$target`. Did you mean `$target`?"],
    ["log: $me has $(coins + 1)", "add a `say` step"],
    ["log: $me sees $target.coins", "add a `say` step"],
  ])("`%s` is an error", (line, message) => {
    const text = SHOP.replace("  steal:\n", `  steal:\n    ${line}\n`);
    const [error, ...others] = check(text);
    expect([error.severity, error.line, others]).toEqual(["error", lineOf(text, line), []]);
    expect(said(error)).toContain(message);
  });

  test("for an answer that nobody can give are an error, and a pick that is not told is a warning", () => {
    const choice = (keys) =>
      diagnose(`players: 2\nturn:\n  - { choose: side, from: [heads, tails], ${keys} }`).map(said);
    expect(choice("labels: { head: Heads }")).toEqual(["Nobody can answer `head`. Did you mean `heads`?"]);
    expect(choice("log: $me calls $side")).toEqual([expect.stringContaining("Add `see: all`")]);
    expect(choice("log: $me calls $side, see: all")).toEqual([]);
  });
});

describe("look.phrases", () => {
  const withPhrases = (yaml) => `${SHOP}look:\n  phrases:\n    ${yaml}`;

  test("replaces a phrase, in the log and in refusals", () => {
    const text = withPhrases("log: { passes: $who passe }\n    refusal: { notAMove: Pas de $word ici. }");
    const { read, refusal } = start(text, "pass");
    expect(read(0)).toContain("Ann passe");
    expect(refusal("danse")).toMatch(/^Pas de danse ici\./);
  });

  test("has a text for each of the language's plurals", () => {
    const { info } = gameOf(withPhrases("common: { language: ru, cards: [$count карта, $count карты, $count карт] }"));
    const counted = [1, 2, 5, 21].map((count) => say(info, "common.cards", { count }));
    expect(counted).toEqual(["1 карта", "2 карты", "5 карт", "21 карта"]);
    expect(say(info, "common.dice", { count: 21 })).toBe("21 dice");
  });

  test.each([
    ["lgo: { passes: x }", "no phrases under `lgo`. Did you mean `log`?"],
    ["log: { pases: x }", "no phrase `pases` under `log`. Did you mean `passes`?"],
    ["log: { gameOver: x }", "It belongs under `refusal`."],
    ["log: { zzzzz: x }", "`tt phrases` lists them all."],
    ["log: { passes: $player passe }", "no `$player` to fill in. Use `$who`."],
    ["log: { passes: [a, b] }", "Only a phrase with a `$count`"],
    ["common: { language: French please }", "no language's code"],
  ])("`%s` is an error with a place and a remedy", (yaml, message) => {
    const text = withPhrases(yaml);
    const [error, ...others] = diagnose(text);
    expect([error.severity, error.line, others]).toEqual(["error", lineOf(text, yaml), []]);
    expect(said(error)).toContain(message);
  });
});

test.each([
  ["win", [1], [1], "You win!", ""],
  ["win", [2], [1], "You lose", "Bob wins."],
  ["win", [1, 3], [1], "You win!", "Ann and Cy win."],
  ["win", [2], [], "Bob wins!", ""],
  ["win", [2], [1, 2], "Bob wins!", ""],
  ["win", [1, 2, 3], [1], "Everyone wins!", ""],
  ["tie", [1, 2], [1], "A tie", "Ann and Bob share the win."],
  ["tie", [], [1], "A tie", "Nobody wins."],
  ["defeat", [], [1], "Defeat", "Everyone loses together."],
])("the headline of a %s of %j, for the seats %j, is %s", (outcome, winners, people, title, detail) => {
  expect(headlineOf({ outcome, winners }, start(SHOP).state(1), people)).toMatchObject({ title, detail });
});

test("the log is silent on paying with a value that is not shown, and on a badge that nobody holds any more", () => {
  const text = SHOP.replace("do: [coins += 1]", "do: [boss = me, boss = none]").replace(
    "values: {",
    "values: { boss: none,",
  );
  const look = "look: { values: { coins: { show: false }, boss: { as: badge } } }\n";
  const [plain, styled] = [text, text + look].map((game) => start(game, "income", "steal Ann").read(1).join("\n"));
  expect(plain).toMatch(/coins/);
  expect(plain.match(/boss/gi)).toHaveLength(2);
  expect(styled).not.toMatch(/coins/);
  expect(styled.match(/boss/gi)).toHaveLength(1);
});

describe("cards that stay in the middle of the table", () => {
  const ROW = `
players: 1
cards:
  bone: { in: heap, list: [{ name: Ace }, { name: Two }], state: { turned: false } }
zones: { heap: {}, row: {} }
turn:
  - act: [lay]
actions:
  lay:
    pick: { bone: heap }
    do: [bone.turned = true, { move: bone, to: row }]
`;
  const told = (text) => start(text, "lay Ace").read(1).slice(1, -1);

  test("the designer's sentence tells their move, which is then not told again", () => {
    const own = ROW.replace("    pick:", "    log: $me lays down $bone\n    pick:");
    expect(told(ROW).join("\n")).toContain("from the heap");
    expect(told(own)).toEqual(["Ann lays down Ace", "  Ace in the heap is now turned"]);
  });

  test("a card that is picked unseen is not taken for another that then moves", () => {
    const text = ROW.replace("row: {}", "row: {}, bag: { see: nobody }")
      .replace("turn:", "setup: [{ draw: 1, from: heap, to: bag }]\nturn:")
      .replace(
        / {4}pick:.*/s,
        "    log: $me feels $bone\n    pick: { bone: bag }\n    do: [{ move: heap, to: row }]\n",
      );
    const lines = start(text, "lay bag#1").read(1);
    expect(lines.find((line) => line.includes("feels"))).not.toContain("Ace");
    expect(lines).toContain("  Ace goes from the heap to the row");
  });

  test("a state with `show: false` is in neither the log nor the card's words, and its look can still use it", () => {
    const look =
      "look: { values: { turned: { show: false } }, cards: { bone: { foot: [{ show: Aslant, if: turned }] } } }\n";
    const [plain, styled] = [ROW, ROW + look].map(
      (text) => sceneOf(start(text, "lay Ace").state(1)).places.get("row").things[0],
    );
    expect([plain, styled].map(({ stats }) => stats.map(({ name }) => name))).toEqual([["turned"], []]);
    expect(styled.captions.flat()).toEqual([{ text: "Aslant" }]);
    expect(told(ROW + look).join("\n")).not.toContain("turned");
  });

  test("a state takes no other key under `look.values`", () => {
    const [fault] = diagnose(`${ROW}look: { values: { turned: { icon: star } } }\n`);
    expect(said(fault)).toMatch(/takes only `show`.*look\.cards/s);
  });
});

test("a refusal names all of a card whose name has a space", () => {
  const text = SHOP.replace("name: Keep", "name: Old Keep");
  expect(start(text).refusal("steal Old Keep")).toContain("pick Old Keep here");
});

describe("a typed pick", () => {
  const ISLES = `
players: 1
cards: { boat: { in: harbour, copies: 2 } }
zones: { harbour: {}, map: { cells: [North Cape, Bay] } }
setup: [{ draw: 1, from: harbour, to: Bay }]
turn: [act: [sail, bet]]
actions:
  sail: { pick: { boat: harbour + map.cards, goal: [Bay] }, do: [{ move: boat, to: goal }] }
  bet: { pick: { stake: "1..12 where it > 1" }, do: [say: $stake] }
`;

  test("may name a card as the list of choices does", () => {
    expect(start(ISLES, "sail boat (harbour) Bay").match.view(1).zones.harbour).toEqual([]);
  });

  test("is refused by a cell's whole name, or with the ends of a long run of numbers", () => {
    expect(start(ISLES).refusal("sail boat@Bay North Cape")).toContain("pick North Cape here");
    expect(start(ISLES).refusal("bet 200")).toContain("from 2 to 12");
  });
});
