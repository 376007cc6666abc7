// What hands do at a free table.
import { expect, test } from "vitest";
import { readGame } from "../../src/host/files.ts";
import { nodeHost } from "../../src/host/system.ts";
import { Session } from "../../src/session/index.ts";

const FOUR = `
name: Four cards
players: 2
cards:
  card:
    in: deck
    list: [{ name: Ash }, { name: Birch }, { name: Cedar }, { name: Damson }]
  chip: { in: tray, copies: 3, state: { worth: 0 } }
  die: { in: dice, faces: [moon, sun] }
zones:
  deck: { see: nobody }
  table: {}
  tray: {}
  dice: {}
  discard: { see: top }
  hand: { per: player, see: owner, take: owner }
`;

function start(source = { file: "four.yaml", text: FOUR, sheets: {} }) {
  const session = Session.start(
    { source, seats: ["human", "human"], names: ["Red", "Blue"] },
    { ...nodeHost, seed: 1 },
  );
  const table = session.table();
  const view = (seat) => table.state(seat).view;
  return {
    table,
    view,
    async play(seat, ...moves) {
      for (const move of moves) expect(await table.play(seat, move), move).toBeUndefined();
    },
    /** Plays a move that was begun before the last one. */
    late: (seat, move) => table.play(seat, move, undefined, session.moves - 1),
    names(seat, place) {
      const [zone, holder] = place.split(":");
      return (holder ? view(seat).players[holder - 1] : view(seat)).zones[zone]
        .map((card) => card?.name ?? "?")
        .join(" ");
    },
    told: (seat) =>
      table
        .state(seat)
        .log.flatMap(({ text }) => text || [])
        .join("\n"),
  };
}

test("a card is laid face down unseen, peeked at by one, and flipped for all", async () => {
  const { play, names, told, view } = start();
  await play(1, "search deck", "put Ash South.hand", "lay Ash table 30 -40");
  expect([names(1, "table"), names(2, "table"), names(0, "table")]).toEqual(["Ash", "?", "?"]);
  expect(view(2).lies.table).toEqual([{ x: 30, y: -40 }]);
  expect(told(2)).not.toContain("Ash");
  await play(2, "peek table");
  expect([names(2, "table"), names(0, "table")]).toEqual(["Ash", "?"]);
  expect(told(0)).toContain("Blue peeks at a hidden card");
  await play(2, "overturn table");
  expect(names(0, "table")).toBe("Ash");
});

test("a card is shown to one player, and a hand is reordered without a word to the others", async () => {
  const { play, names, told } = start();
  await play(1, "search deck", "put Ash South.hand Birch Cedar", "arrange Cedar 1", "show Birch North");
  expect(names(1, "hand:1")).toBe("Cedar Ash Birch");
  expect([told(2).match(/Ash|Birch|Cedar/g), told(0).match(/Ash|Birch|Cedar/g)]).toEqual([["Birch"], null]);
});

test("a search shows a pile to one player, until they stop or it is shuffled", async () => {
  const { play, names } = start();
  await play(2, "search deck");
  expect([names(2, "deck"), names(1, "deck")]).toEqual(["Ash Birch Cedar Damson", "? ? ? ?"]);
  await play(2, "put Birch North.hand", "close deck");
  expect([names(2, "deck"), names(2, "hand:2"), names(1, "hand:2")]).toEqual(["? ? ?", "Birch", "?"]);
  await play(2, "search deck", "shuffle deck");
  expect(names(2, "deck")).toBe("? ? ?");
});

test("a cut turns a pile's order round, a pile turns over as one, and a recall brings all home", async () => {
  const { play, names } = start();
  await play(
    1,
    "cut deck",
    "search deck",
    "put deck#1 table 0 0 deck#2 deck#3 deck#4",
    "put table#1 table 9 9",
    "put table#1 table 9 9 table#2 table#3",
  );
  const order = names(2, "table");
  expect(["Birch Cedar Damson Ash", "Cedar Damson Ash Birch", "Damson Ash Birch Cedar"]).toContain(order);
  const all = "table#1 table#2 table#3 table#4";
  await play(1, `overturn ${all}`, "share table 1 hand");
  expect([names(1, "hand:1"), names(2, "hand:2")]).toEqual(order.split(" ").slice(0, 2));
  await play(2, "recall deck");
  expect(["deck", "table", "hand:1", "tray"].map((place) => names(1, place))).toEqual([
    "? ? ? ?",
    "",
    "",
    "chip chip chip",
  ]);
});

test("of three equal things, the one that is named changes, by any amount that is typed", async () => {
  const { play, view, table } = start();
  await play(1, "count tray#3 worth 250", "rotate tray#2", "mark tray#1 -12");
  expect(view(2).zones.tray.map(({ worth }) => worth)).toEqual([0, 0, 250]);
  expect(view(2).lies.tray).toEqual([{ counters: -12 }, { sideways: true }, {}]);
  expect(await table.play(1, "put die table 99999 0")).toMatch(/not a whole number from/);
});

test.each([
  ["mark deck 2", /lies in the open/],
  ["rotate deck", /lies in the open/],
  ["share deck 1 hand", /pile on a surface.*deal/],
  ["mix deck", /pile on a surface.*shuffle/],
])("`%s` is refused with its reason", async (move, reason) => {
  expect(await start().table.play(1, move)).toMatch(reason);
});

test("a roll tells what came up", async () => {
  const { play, told, view } = start();
  await play(2, "roll die", "throw 1000");
  expect(told(1)).toMatch(new RegExp(`Blue rolls ${view(1).zones.dice[0].face}\\nBlue rolls \\d+ on a d1000`));
});

test("nobody handles what is in another's hand", async () => {
  const { play, table } = start();
  await play(1, "draw deck 2 South.hand");
  for (const move of ["put X table", "lay X table", "peek X", "search X", "show X South", "arrange X 2", "overturn X"])
    expect(await table.play(2, move.replace("X", "#1@hand:1")), move).toBeDefined();
});

test("of two who drag one card the first keeps it, and a late drop lands where it was aimed", async () => {
  const { play, late, names } = start();
  await play(1, "search deck", "put Ash table none Birch", "put Cedar discard", "put #1@table tray");
  expect(await late(2, "put #1@table North.hand")).toBe("Red took it first.");
  await play(1, "put Ash table", "put Birch South.hand");
  expect(await late(2, "put #2@table North.hand")).toBeUndefined();
  expect(names(2, "hand:2")).toBe("Ash");
  await play(1, "put discard South.hand");
  expect(await late(2, "move Ash discard")).toBeUndefined();
  expect([names(1, "discard"), names(1, "hand:1")]).toEqual(["Ash", "Birch Cedar"]);
});

test("an action that chooses from a hidden pile is a search, and the other player goes on meanwhile", async () => {
  const text = `${FOUR}actions:\n  tutor:\n    do:\n      - say: Looking\n      - choose: found\n        from: deck\n      - move: found\n        to: hand\n`;
  const { play, names, table } = start({ file: "tutor.yaml", text, sheets: {} });
  await play(1, "tutor");
  expect(await table.legalMoves(1)).toEqual(["found Ash", "found Birch", "found Cedar", "found Damson"]);
  await play(2, "rotate chip");
  await play(1, "found Cedar");
  expect([names(1, "hand:1"), names(1, "deck"), names(2, "hand:1")]).toEqual(["Cedar", "? ? ?", "?"]);
});

test("a cell takes no more than it holds, however many things might go with the first", async () => {
  const { play, table } = start((await readGame("chess-set")).source);
  expect(await table.play(1, "put e2 e4 d2")).toBeDefined();
  await play(1, "put e2 e4", "put a1 box b1 c1");
});

test("a piece that is added belongs to the owner of its kind", async () => {
  const { play, view } = start((await readGame("chess-set")).source);
  await play(1, 'add d4 "Black Queen"');
  expect(view(1).zones.board.find(({ name }) => name === "d4").cards).toMatchObject([
    { name: "Black Queen", owner: 2 },
  ]);
});
