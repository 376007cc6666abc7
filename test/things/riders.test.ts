import { describe, expect, test } from "vitest";
import { imagine } from "../bots/table.ts";
import { check, diagnose, failuresOf, said } from "../compiler/harness.ts";
import { gameOf } from "../runtime/games.ts";
import { open } from "../session/harness.ts";

const armoury = (flow, more = "") => `
players: [South, North]
values:
  reach: { per: player, start: 2 }
cards:
  unit:
    in: field
    state: { wounds: 0, tired: false }
    list:
      - { name: Monk, power: 2, sort: human, skills: [brave], copies: 2 }
  gear:
    in: hand
    list:
      - { name: Sword, modifiers: [change: this.host.power += 3] }
      - { name: Wings, modifiers: [change: this.host.skills += flying, change: this.host.skills -= brave] }
      - { name: Curse, modifiers: [change: this.host.sort = frog, change: this.host.power *= 2] }
      - { name: Banner, modifiers: [{ if: this in field, change: me.reach += 1 }] }
zones:
  hand: { per: player }
  field: { per: player, resets: [wounds] }
  road: { track: 2 }
define:
  monk: first(South.field where name == Monk)
  own(kind): first(pieces where name == kind and owner == South)
flow:
  - { move: own(Sword), onto: monk }
${flow.map((step) => `  - ${step}`).join("\n")}
  - { choose: aim, from: field where name == Monk, always: true, else: [say: None] }
  - win: me
${more}`;

function expectThat(flow, conditions) {
  const tests = JSON.stringify([{ name: "it holds", script: [{ expect: conditions }] }]);
  expect(failuresOf(armoury(flow, `tests: ${tests}`))).toEqual([]);
}

describe("a card that is put on another", () => {
  test("lies where its host does, and keeps its owner", () => {
    expectThat(
      ["{ move: own(Curse), onto: first(North.field) }"],
      ["own(Sword).host == monk", "monk.carries == [own(Sword)]", "own(Curse) in North.field", "monk.host == none"],
    );
  });

  test("follows its host within a zone, with all that lies on it in turn", () => {
    const flow = ["{ move: own(Wings), onto: own(Sword) }", "{ move: monk, to: North.field }"];
    expectThat(flow, ["count(North.field) == 5", "own(Wings).host.host.owner == North"]);
  });

  test.each(["{ move: monk, to: hand }", "remove: monk", "{ move: own(Sword), to: field }", "shuffle: field"])(
    "is left by itself after `%s`",
    (step) => expectThat([step], ["own(Sword) in South.field", "own(Sword).host == none", "max(field.power) == 2"]),
  );

  test("never ends up under itself", () => {
    const flow = ["{ move: monk, onto: own(Sword) }", "{ move: monk, onto: monk }"];
    expectThat(flow, ["monk.host == own(Sword)", "own(Sword).host == none"]);
  });

  test("sets off no trigger if it only changes its host", () => {
    const text = armoury(
      ["{ move: own(Sword), onto: 'field[2]' }"],
      "triggers: [{ on: 'enter(card, field)', do: [South.reach += 10] }]",
    );
    expect(gameOf(text).start().view(1).players[0].values.reach).toBe(12);
  });

  test("shows in the view and the log, and tells its host from a twin", () => {
    const match = gameOf(armoury(["{ move: own(Banner), onto: monk }"])).start();
    expect(match.view(2).hosts).toEqual({ "field:1": [null, null, 0, 0] });
    expect(match.events(2).at(-1)).toMatchObject({ type: "value", name: "host", card: "Banner", to: "Monk" });
    expect([...match.moves(1)]).toEqual(["aim Monk", "aim Monk#2"]);
  });

  test("stays there in a bot's mind", () => {
    const match = gameOf(armoury([]).replace("hand: { per: player }", "hand: { per: player, see: owner }")).start();
    for (const view of imagine(match, 1, 3)) expect(view.hosts).toEqual({ "field:1": [null, null, 0] });
  });
});

test("each card may go to a place of its own", () => {
  const flow = [
    "{ move: own(Curse), onto: first(North.field) }",
    "{ move: players.field where it in gear, to: it.owner.hand }",
  ];
  expectThat(flow, ["count(South.hand) == 4", "count(North.hand) == 4"]);
});

test("a zone resets the states that it names, of what leaves it for another zone", () => {
  const flow = [
    "field.wounds = 3",
    "field.tired = true",
    "{ move: monk, to: hand }",
    "{ move: monk, to: North.field }",
  ];
  expectThat(flow, ["top(hand).wounds == 0 and top(hand).tired", "top(North.field).wounds == 3"]);
});

describe("a modifier", () => {
  const flow = ["{ move: '[own(Wings), own(Curse), own(Banner)]', onto: monk }"];

  test("changes numbers, words, lists and players' values", () => {
    expectThat(flow, [
      "monk.power == 10 and monk.sort == frog and monk.skills == [flying]",
      "field[2].power == 2 and field[2].sort == human and field[2].skills == [brave]",
      "South.reach == 3 and North.reach == 2",
    ]);
  });

  test("is named in the view, with what it did", () => {
    const [south, north] = gameOf(armoury(flow)).start().view(2).players;
    expect(south.zones.field[0]).toMatchObject({ power: 10, sort: "frog", skills: ["flying"] });
    expect(south.zones.field[0].modified).toEqual({
      power: [
        { by: "Sword", change: 3 },
        { by: "Curse", change: 5 },
      ],
      sort: [{ by: "Curse", change: 0, to: "frog" }],
      skills: [
        { by: "Wings", change: 0, gains: ["flying"] },
        { by: "Wings", change: 0, loses: ["brave"] },
      ],
    });
    expect([south.values.reach, south.modified, north.modified]).toEqual([
      3,
      { reach: [{ by: "Banner", change: 1 }] },
      undefined,
    ]);
  });

  test("on a hidden card gives that card away through a player's value", () => {
    const hidden = armoury([]).replace("hand: { per: player }", "hand: { per: player, see: owner }");
    const leaks = (text) => check(text).filter(({ code }) => code === "leak");
    expect(leaks(hidden)).toEqual([]);
    expect(leaks(hidden.replace("this in field", "this in hand"))).toHaveLength(1);
  });

  test("of a hidden value shows only to those who see the value", () => {
    const match = gameOf(armoury(flow).replace("start: 2", "start: 2, see: owner")).start();
    expect(
      [1, 2].map((seat) => match.view(seat).players[0]).map(({ values, modified }) => [values.reach, !!modified]),
    ).toEqual([
      [3, true],
      [null, false],
    ]);
  });
});

describe("at the table", () => {
  const text = armoury(["{ move: own(Curse), onto: first(North.field) }", "turns: [{ choose: step, from: 1..2 }]"]);
  const hosts = { "field:1": [null, null, 0], "field:2": [null, null, 0] };

  test("cards stay on their hosts through a reload", async () => {
    const { session, play, edit } = await open(text);
    await play("step 1");
    expect(edit("power += 3", "power += 4")).toBeUndefined();
    const view = session.match.view(0);
    expect([view.hosts, view.players[0].zones.field[0].power]).toEqual([hosts, 6]);
  });

  test("the console's scenario lays them out again", async () => {
    const { play, type } = await open(text);
    await play("step 1");
    const scenario = await type("scenario");
    expect(scenario).toMatch(/onto: North.field\[1\]\s+- North.field\[3\].owner = South/);
    expect(failuresOf(text + scenario)).toEqual([]);
  });
});

test.each([
  ["{ move: monk }", /needs `to`.*`onto`/],
  ["{ move: monk, to: hand, onto: monk }", /Keep one/],
  ["{ move: own(Wings), to: monk }", /is a card.*Write `onto`/],
  ["{ move: own(Wings), onto: hand }", /is a zone.*Write `to`/],
  ["own(Wings).host = monk", /set by moving it/],
])("`%s` is explained", (step, words) => {
  expect(
    diagnose(armoury([step]))
      .filter(({ severity }) => severity === "error")
      .map(said),
  ).toEqual([expect.stringMatching(words)]);
});

test.each([
  ["tired: false", "host: none", /gives every card its `host`/],
  ["[wounds]", "[wonds]", /Did you mean `wounds`/],
  ["sort = frog", "sort += frog", /changes a number or a list/],
  ["-= brave", "-= brvae", /Did you mean `brave`/],
  ["me.reach", "me.raech", /Did you mean `reach`/],
  ["me.reach += 1", "me.reach += me.reach", /circle/],
])("writing %j as %j is explained", (from, to, words) => {
  const errors = diagnose(armoury([]).replace(from, to)).filter(({ severity }) => severity === "error");
  expect(errors.map(said)).toEqual([expect.stringMatching(words)]);
});
