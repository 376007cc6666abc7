import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { packagePath } from "../../src/host/files.ts";
import { seededRandom } from "../../src/runtime/index.ts";
import { COUNTING, FREE_TABLE } from "./games.ts";
import { caughtUp, gameFile, gather, host, visit, wire } from "./harness.ts";

vi.mock("node:crypto", async (original) => {
  const crypto = await original();
  return { ...crypto, randomInt: vi.fn(crypto.randomInt) };
});

const bundled = (name) => readFileSync(packagePath("games", `${name}.yaml`), "utf8");

/** Seats Red, Blue and so on, and a watcher, who comes last in `guests`. */
async function evening(text, players, settings = {}, wants = []) {
  const server = await host(gameFile(text));
  const link = await server.open({ players, ...settings });
  const watcher = await visit(link, { wants });
  const guests = [...(await gather(link, players, { wants })), watcher];
  const { session } = server.directory.hall.find(link.split("/").at(-1)).table.play;

  /** Ends pauses, and gives the first guest who must move. */
  async function next() {
    await caughtUp(guests);
    if (watcher.state.decision?.mode !== "pause") return guests.find((guest) => guest.isAwaited);
    for (const guest of guests) {
      guest.table.proceed();
      await caughtUp(guests);
    }
    return next();
  }
  async function play(seat, move) {
    await next();
    expect(await guests[seat - 1].play(move)).toBeUndefined();
    await caughtUp(guests);
  }
  return { link, guests, watcher, next, play, truth: () => session.match.openView() };
}

/** Every byte that a guest was sent, after it has asked for all that can be asked, less the ids that it made up. */
async function allTold(guest, guesses = []) {
  guest.socket.send('{"type":"sync"}');
  for (let moves = 0; moves <= guest.state.moves; moves++) await guest.table.history(guest.seat, moves);
  await guest.moves();
  for (const guess of guesses) {
    await guest.table.offer(guest.seat, guess.split(" "));
    expect(await guest.play(guess)).toBeDefined();
  }
  return guest.received.filter((text) => !text.includes('"pong"')).map((text) => text.replace(/"id":"[^"]*"/, ""));
}

/** The cards that a text names, or describes by their fields. */
function standardCardsIn(text) {
  const named = text.matchAll(/\b(10|[2-9JQKA]) (?:of )?(clubs|diamonds|hearts|spades)/g);
  const described = text.matchAll(/"suit":"(\w+)","rank":"?(\w+)/g);
  return [
    ...[...named].map(([, rank, suit]) => `${rank} ${suit}`),
    ...[...described].map(([, suit, rank]) => `${rank} ${suit}`),
  ];
}

test("in a round of Hearts, no byte to a seat tells of a card that it has neither held nor seen played", async () => {
  const { guests, next, play, truth } = await evening(bundled("hearts"), 4, { set: { target: 1 } });
  const known = guests.map(() => new Set());
  const told = (guest) =>
    standardCardsIn(guest.received.splice(0).join().replaceAll(JSON.stringify(guest.table.game), ""));
  let checked = 0;
  for (let mover = await next(); mover; mover = await next()) {
    for (const [index, guest] of guests.entries()) {
      for (const card of standardCardsIn(JSON.stringify(truth().players[index]?.zones.hand ?? [])))
        known[index].add(card);
      if (guest.state.moves === 15) await allTold(guest);
      const cards = told(guest);
      // The two of clubs must be led, so the rules themselves may speak of it.
      expect(cards.filter((card) => !known[index].has(card) && card !== "2 clubs")).toEqual([]);
      checked += cards.length;
    }
    const move = (await mover.moves()).at(-1);
    const cards = standardCardsIn(move);
    if (cards.length === 1) for (const seen of known) seen.add(cards[0]);
    await play(mover.seat, move);
  }
  expect(guests[0].state.moves).toBe(4 + 52);
  expect(checked).toBeGreaterThan(2000);
});

test("in Love Letter, two deals that differ only in secrets send the same bytes to those who may not know", async () => {
  async function deal([burned, reds, blues, drawn]) {
    const topFirst = [burned, reds, blues, "Handmaid", "Priest", "Guard", "Guard", "King", drawn];
    const text = bundled("love-letter").replace(/^( *)- shuffle: deck\n/m, (shuffle, indent) => {
      const stack = (name) => `${indent}- move: first(deck where name == ${name})\n${indent}  to: deck\n`;
      return shuffle + topFirst.toReversed().map(stack).join("");
    });
    const { guests, play } = await evening(text, 3);
    for (const move of ["Priest", "West"]) await play(1, move);
    expect(guests[0].state.log.find(({ type }) => type === "reveal").cards).toMatchObject([{ name: blues }]);
    for (const move of ["Guard", "South", "Priest"]) await play(2, move);
    for (const move of ["Guard", "West", "Priest"]) await play(3, move);
    for (const move of ["King", "West"]) await play(1, move);
    const told = [];
    for (const guest of guests)
      told.push(await allTold(guest, guest.seat === 2 ? [] : ["card Baron", "card Princess"]));
    return told;
  }
  const one = await deal(["Princess", "Prince", "Baron", "Guard"]);
  const other = await deal(["Countess", "Princess", "Prince", "Baron"]);
  expect(other.slice(2)).toEqual(one.slice(2));
  expect(other[0]).not.toEqual(one[0]);
});

test("through a whole game of Love Letter, the views hide the deck and the others' hands until a showdown", async () => {
  const { guests, next, play } = await evening(bundled("love-letter"), 4);
  for (let mover = await next(); mover; mover = await next()) {
    const moves = await mover.moves();
    await play(mover.seat, moves[mover.state.moves % moves.length]);
  }
  expect(guests[0].state.result.winners).not.toEqual([]);
  for (const { seat, received } of guests) {
    const messages = received.map((text) => JSON.parse(text));
    const inPlay = messages.filter(({ position }) => position?.decision?.mode === "one");
    const hidden = inPlay.flatMap(({ position: { view }, log = [] }) => [
      ...view.zones.deck,
      ...view.zones.burned,
      ...view.players.flatMap((player) => (player.seat === seat ? [] : player.zones.hand)),
      ...log.flatMap(({ from, to, cards }) => (from === "deck" && to !== `hand:${seat}` ? cards : [])),
    ]);
    expect(new Set(hidden)).toEqual(new Set([null]));
  }
});

test("among traitors, the loyal are sent the same bytes whoever the traitors are, and whichever of them struck", async () => {
  async function toFirstBallot(traitors, shake) {
    let chance = seededRandom(1);
    randomInt.mockImplementation((bound) => (bound <= 5 && traitors.length ? traitors.shift() : chance.below(bound)));
    const { guests, watcher, next, play } = await evening(bundled("traitors"), 5);
    const opening = watcher.state.log.length;
    chance = seededRandom(shake);
    // The last move on offer sends the last seats on watch, and is a traitor's blow.
    while (!watcher.state.log.slice(opening).some(({ type }) => type === "shuffle")) {
      const mover = await next();
      await play(mover.seat, (await mover.moves()).at(-1));
    }
    const teams = guests.slice(0, 5).map(({ seat, state }) => state.view.players[seat - 1].team);
    const told = await Promise.all([guests[1], guests[2], watcher].map((guest) => allTold(guest)));
    return { teams, told, table: JSON.stringify(watcher.state.view.zones) };
  }
  onTestFinished(() => void randomInt.mockReset());
  const one = await toFirstBallot([0, 3], 0);
  // Some shake of the urn makes the other traitor's ballot come out in the same place.
  let other = await toFirstBallot([0, 2], 0);
  for (let shake = 1; shake < 20 && other.table !== one.table; shake++) other = await toFirstBallot([0, 2], shake);
  expect([other.teams[3], other.teams[4]]).toEqual([one.teams[4], one.teams[3]]);
  expect(one.teams[3]).not.toBe(one.teams[4]);
  expect(other.told).toEqual(one.told);
});

test("in free play, the bytes do not depend on how the hidden cards lie, and no card can be followed through a shuffle", async () => {
  async function fiddle(extra) {
    const { guests, play } = await evening(FREE_TABLE, 2);
    // Everyone sees this card go into the deck.
    for (const move of ['add table "Q hearts"', 'move "Q hearts" deck', "shuffle deck", "draw deck 5 South.hand"])
      await play(1, move);
    const held = guests[0].state.view.players[0].zones.hand
      .map(({ name }) => name)
      .filter((name) => name !== "Q hearts");
    await play(1, `move "${held[0]}" South.sleeve`);
    await play(1, `add South.sleeve "${extra}"`);
    await play(1, `score hoard ${extra.length - 5}`);
    await play(2, "move deck#48 South.hand");
    const guesses = [
      'move "A spades" table',
      "move South.hand#1 table",
      "flip South.hand#1",
      "draw South.sleeve 1 table",
    ];
    return [await allTold(guests[0]), await allTold(guests[1], guesses), await allTold(guests[2], guesses)];
  }
  const [one, other] = [await fiddle("A spades"), await fiddle("2 clubs")];
  expect(other.slice(1)).toEqual(one.slice(1));
  expect(other[0]).not.toEqual(one[0]);
});

test("no handling, pointer, patch, page, poll or late move at a free table tells what a hidden card is", async () => {
  async function fiddle(seed) {
    const chance = seededRandom(seed);
    randomInt.mockImplementation((bound) => chance.below(bound));
    const { guests, play } = await evening(FREE_TABLE, 2, {}, ["patches", "pages", "pointers"]);
    const [red, blue, watcher] = guests;
    // The second evening holds other cards, in another order, and points at other ones of them.
    const which = 1 + seed;
    for (const move of ["shuffle deck", "cut deck", "deal deck 4 hand", `arrange #${which}@hand:1 4`])
      await play(1, move);
    red.table.point({ place: "hand:1", x: 70 * which, y: 3, carries: { place: "hand:1", index: which } });
    red.table.point({ place: "sleeve:1", x: which, y: 3 });
    red.table.point({ place: "table", x: 5, y: 6, carries: { place: "hand:1", index: which } });
    const secretly = [
      `lay #${which}@hand:1 table 0 0`,
      `lay #${which}@hand:1 table 200 0`,
      "lay deck table 400 0",
      "peek #3@table",
      "rotate #1@table",
      "mark #2@table 12",
      `show #${which}@hand:1 North`,
      "put #1@table table 200 0",
      "mix #3@table",
      "search deck",
      `put #${9 * which}@deck South.hand`,
      "close deck",
    ];
    for (const move of secretly) await play(1, move);
    expect(await blue.table.play(2, "put #1@table North.hand", undefined, blue.state.moves - 5)).toMatch(/took it/);
    expect(await red.table.undo()).toBeUndefined();
    await red.table.undo();
    await blue.table.vote(true);
    await play(1, "recall deck");
    expect(red.state.view.zones.deck).toHaveLength(52);
    const guesses = ['peek "A spades"', 'put "A spades" table', "peek #1@hand:1", "search South.hand"];
    return [await allTold(red), await allTold(watcher, guesses)];
  }
  onTestFinished(() => void randomInt.mockReset());
  const [one, other] = [await fiddle(0), await fiddle(1)];
  expect(other[1]).toEqual(one[1]);
  expect(one[1].filter((text) => text.includes('"pointer"'))).toHaveLength(3);
  expect(other[0]).not.toEqual(one[0]);
});

test("being asked for a reaction does not tell who holds the card for it", async () => {
  const game = (held) => `
name: Parry
players: 2
cards:
  card:
    list: [{ name: Shield }, { name: Dud }]
zones:
  hand: { per: player, see: owner }
setup:
  - each: players
    do:
      - create: ${held}
        in: hand
turn:
  - choose: parry
    from: hand where name == Shield
    optional: true
`;
  const seen = [];
  for (const held of ["Shield", "Dud"]) {
    const { watcher, play } = await evening(game(held), 2);
    await play(1, "none");
    seen.push(await allTold(watcher));
  }
  expect(seen[1]).toEqual(seen[0]);
});

test("chance comes from the system's secure generator, so there is no seed to find", async () => {
  const { guests, play } = await evening(COUNTING, 1);
  for (const outcome of [5, 0, 3]) {
    randomInt.mockImplementationOnce(() => outcome);
    await play(1, "add 1");
    expect(randomInt).toHaveBeenLastCalledWith(6);
    expect(guests[0].state.view.values.luck).toBe(outcome + 1);
  }
  expect((await allTold(guests[0])).join()).not.toMatch(/seed|chance/);
});

test("a card that was seen cannot be unseen by one player alone, and nobody can ask as another seat", async () => {
  const { link, guests, play } = await evening(FREE_TABLE, 2);
  await play(1, "draw deck 1 South.hand");
  expect(await guests[0].table.undo()).toMatch(/everyone's consent/);
  expect(guests[0].state.moves).toBe(1);
  const { ask } = await wire(link, guests[1]);
  expect((await ask({ type: "console", id: "0" })).refusal).toMatch(/does not know/);
  const { history } = await ask({ type: "history", id: "1", moves: 1, seat: 1 });
  expect(history.view).toMatchObject({ seat: 2, players: [{ zones: { hand: [null] } }, {}] });
});
