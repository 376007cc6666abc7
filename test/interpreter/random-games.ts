// Writes game files at random. They make no sense as games, but compile, and mostly play to an end.
import { stringify } from "yaml";
import { seededRandom } from "../../src/runtime/index.ts";
import { Expressions, ITEMS, type Scope, TYPES } from "./random-expressions.ts";

const PLAYERS = ["South", "West", "East"];
const ANIMALS = ["Ant", "Bee", "Cat", "Dog"];
const ME: Scope = [["me", "player"]];
const DIRECTIONS = ["northeast", "east", "southeast", "southwest", "west", "northwest", "north", "south"];

// biome-ignore format: a table
const SMALL_BOARDS = [["grid", 1, 1], ["grid", 1, 7], ["grid", 3, 3], ["grid", 4, 3], ["hex", 2, 3], ["hex", 4, 4], ["grid", 11, 3]];
// Around the edges of 32-bit words, with rows wider than a word, and too large for masks.
// biome-ignore format: a table
const LARGE_BOARDS = [
  ["grid", 4, 8], ["grid", 7, 6], ["grid", 8, 8], ["grid", 5, 13], ["grid", 32, 2], ["grid", 35, 3], ["grid", 20, 20], ["hex", 5, 7], ["hex", 9, 9],
];

/** A game of one choice, after many deep expressions have each been stored in a value of their own. */
export function gameOfExpressions(seed: number): string {
  const writer = new Writer(seed, [...SMALL_BOARDS, ...LARGE_BOARDS]);
  const depth = writer.cells.length > 100 ? 1 : 3;
  // A list of cells is read in other ways when its order does not matter.
  const masks = [0, 1].flatMap((depth) => ["count", "line"].map((name) => writer.fill(`${name}({cells})`, depth, [])));
  const flow = [
    ...[...TYPES, ...TYPES].map((type) => writer.store(type, writer.make(type, depth, []))),
    ...masks.map((mask) => writer.store("number", mask)),
    { choose: "pick", from: writer.make(writer.one(["numbers", "cells"]), 1, []), count: 1 },
    { win: "South" },
  ];
  return writer.file({ flow });
}

/** A game of a few turns, with steps of every kind, actions, triggers, modifiers and rules on cards. */
export function gameOfSteps(seed: number): string {
  const writer = new Writer(seed, SMALL_BOARDS);
  const body = (count, scope: Scope, bans = "") => writer.steps(count, 1, [...ME, ...scope], bans);
  // What a trigger or a card does may not set itself off again.
  const answer = (on, scope: Scope, bans, more = {}) => ({
    on,
    if: writer.make("flag", 1, scope),
    ...more,
    do: body(2, scope, `act race use emit run ${bans}`),
  });
  const card: Scope = [["this", "card"]];
  const hit: Scope = [
    ["target", "player"],
    ["force", "number"],
  ];
  const triggers = writer.some([
    () => answer("hit(target, force)", hit, ""),
    () => ({ on: "hit(target, force)", do: ["force += 1", { if: writer.make("flag", 1, hit), then: ["cancel"] }] }),
    () => answer("turn_start", [["pet", "card"]], "", { for: "pet in pile", if: "pet.flies" }),
    () => answer("turn_end", [], ""),
    () => answer(`${writer.one(["enter", "leave"])}(moved, pile)`, [["moved", "card"]], "cards"),
    () => ({
      on: "enter(moved, to, from)",
      do: ["trace = (trace * 7 + moved.power + count(to) - count(from)) % 9973"],
    }),
    () => ({ on: "enter(moved)", if: "turn > 0 and moved.suit == sun", do: [{ ask: "Sure?", then: ["trace += 1"] }] }),
    () => ({ on: "before first_action", if: writer.make("flag", 1, ME), do: ["cancel"] }),
    () => answer("after second_action", [], ""),
    () => answer("use(used)", [["used", "card"]], ""),
  ]);
  const rules = {
    Ant: { effect: body(1, card, "act race use run"), triggers: [answer("hit(target, force)", [...card, ...hit], "")] },
    Bee: writer.withBan(/usable/, () => writer.action(card, "act race use run", false)),
    Dog: { effect: body(1, card, "act race use run"), triggers: [answer("enter(this, hand)", card, "cards")] },
  };
  const actions = { first_action: writer.action(ME, "act race"), second_action: writer.action(ME, "act race") };
  writer.formulas["errand(size)"] = [...body(2, [["size", "number"]], "act race use run"), { return: "size + amount" }];
  const turn = [
    ...body(2, []),
    { act: Object.keys(actions), optional: true },
    ...writer.some([spending(writer)]).flat(),
    ...writer.steps(3, 2, ME, ""),
  ];
  const winner = writer.one(["most(players by it.coins)", "me", "nobody", "seats", "team"]);
  const play = writer.one([
    { turn, end: [{ when: "turn >= 6", [writer.one(["winner", "loser"])]: winner }] },
    { flow: [{ next: "West" }, { turns: turn, until: "turn >= 6" }, { win: "most(seats by it.coins)" }] },
  ]);
  Object.assign(actions, {
    spend: {
      pick: { cost: "1..min(3, fuel)" },
      do: ["fuel -= cost", "coins += 1"],
      after: writer.one(["fuel != 2", "times_seen < 2", "(coins + cost) % 3 != 0"]),
    },
    ...writer.one([{}, { resign: { anytime: true, do: [{ ask: "Sure?", then: [{ lose: "me" }] }] } }]),
  });
  return writer.file(
    {
      ...play,
      position: ["fuel", "me"],
      actions,
      triggers,
      ...writer.one([{}, { score: "coins" }, { score: "trace" }]),
    },
    rules,
  );
}

/** Steps whose moves are tried. They read no secret, which the other forms may. */
function spending(writer) {
  const demand = writer.one([{}, { most: "moves" }, { least: "coins - fuel" }, { least: "fuel" }]);
  return () => ["fuel = 3 + turn % 3", { act: ["spend"], repeats: true, ...demand }];
}

/** The forms of steps, by what they are about. `STEPS` is a body, and `NEW` a name that the later steps may read. */
const STEPS = {
  values: [
    "amount = {number} % 20",
    "trace = (trace * 7 + {number}) % 9973",
    "{player}.coins += {number} % 5",
    "{players}.coins -= {number} % 3",
    "{cards}.wounds += 1",
    "{cells}.heat = {number} % 9",
    "{player}.team.bank += 1",
    "numbers = {numbers} as n until count(numbers) > 20",
    "numbers += {N}",
    "numbers -= {numbers}",
    "lit = {flag}",
    "purse = {card}.price + (purse - wood)",
    "purse[ore] += 1",
    "amount = count({card}.carries) + {player}.reach + sum({cards}.tags)",
    "marked = {card}",
    "clockwise = {flag}",
    "{card}.owner = {player}",
    "{card}.face_up = {flag}",
    { pay: "{number} % 5 - 1", from: "{players}.coins", to: "{player}.coins" },
    { pay: "{number} % 5 - 1", from: "{player}.coins" },
    { pay: "{N}", to: "{players}.coins" },
  ],
  cards: [
    { move: "{card}", to: "pile" },
    { move: "{cards}", onto: "top(pile) else first(pieces)" },
    { move: "distinct({cards}) where it.owner != none", to: "it.owner.left.hand" },
    { move: "{cards}", to: "{PLAYER}.hand" },
    { move: "{cards}", to: "deck", at: "bottom" },
    { move: ["{KIND}", "Cat"], from: "pile", to: "active.hand" },
    { draw: "{number} % 4", from: "deck", to: "{player}.hand", as: "NEW cards" },
    { draw: 1, from: "deck", to: "pile", at: "bottom", as: "NEW card" },
    { deal: "{N}", from: "{cards}", to: "players.hand" },
    { deal: 2, from: "deck", to: "players.hand", as: "NEW cards" },
    { create: "{KIND}", in: "{PLAYER}.hand", as: "NEW card" },
    { deal: "all", from: "{player}.hand", to: "pile" },
    { deal: 1, from: "deck", to: "{cells}" },
    { create: "{KIND}", in: "{players}.hand" },
    { create: ["{KIND}", "Bee"], in: "pile", count: "{number} % 3", owner: "{player}", as: "NEW cards" },
    { create: "disc", in: "distinct({cells}) where empty(it)", owner: "{player}" },
    { remove: "{card}" },
    { arrange: "yard" },
    { remove: "{cell}.cards" },
    { shuffle: "pile" },
    { shuffle: "{players}.hand" },
  ],
  chance: [
    { roll: "d6", as: "NEW number" },
    { roll: "d4", count: "{number} % 3", as: "NEW numbers" },
    { roll: "2d6", as: "numbers" },
    ...ITEMS.map((item) => ({ random: `NEW ${item}`, from: `{${item}s}` })),
  ],
  flow: [
    { if: "{flag}", then: "STEPS", else: "STEPS" },
    { if: "{flag}", then: "STEPS" },
    { if: "{flag} and {flag}", then: ["stop"] },
    { repeat: "{number} % 3", do: "STEPS" },
    { repeat: 3, do: [{ if: "{flag}", then: "STEPS", else: ["break"] }, "trace += 1"] },
    { cases: { lit: "STEPS", "amount > 2": "STEPS", else: "STEPS" } },
    { each: "{players} as p until p.coins > 9", do: "STEPS" },
    { while: "amount < {N}", do: ["amount += 2", { roll: "d6", as: "die" }, "trace += die"] },
    { say: "$({number}) and $({cards})" },
    { reveal: "{cards}" },
    { pause: "Look" },
  ],
  players: [
    { next: "{player} else South" },
    { if: "count(players) > 1", then: [{ eliminate: "{player}" }] },
    { restore: "{players}" },
    { if: "turn > 3 and {flag}", then: [{ win: "{players}" }] },
    { if: "turn > 3 and {flag}", then: [{ lose: "{players}" }] },
    { ask: "Well?", then: "STEPS", else: "STEPS", by: "{player} else West" },
  ],
  act: [
    { act: ["first_action", "second_action", "pass"], by: "{player} else East" },
    { act: ["second_action", "pass"], repeats: true },
    { act: ["first_action", "second_action"], by: "{players}", else: "STEPS" },
    { act: ["first_action"], optional: "{flag}", else: "STEPS" },
    { act: ["second_action"], repeats: true, optional: "amount > 1 or {flag}", else: "STEPS" },
  ],
  race: [{ race: ["first_action", "second_action"], within: 1000, else: "STEPS" }],
  use: [{ use: "{card}", else: "STEPS" }, { use: "first(pieces where name == Bee)" }],
  emit: [{ emit: "hit({player}, {number} % 9)", else: "STEPS" }],
  run: [{ run: "errand({number} % 9)" }, { run: "errand({N})", as: "NEW number" }, { run: "{card}.effect" }],
  /** Each of these may stop the game with a fault. */
  risks: [
    "amount = 12 / ({number} % 9)",
    "amount = ({number} % 9) * 500000000 % 7",
    { move: "{card}", to: "{cell}" },
    { create: "disc", in: "{cell}" },
    { choose: "NEW card", from: "{cards}" },
    { next: "{player}" },
  ],
};

/** How likely a group of `STEPS` is, where that is not 2. */
const WEIGHTS = { values: 8, cards: 8, flow: 5, risks: 1 };

class Writer extends Expressions {
  readonly cells: string[];
  readonly #random;
  readonly #board: object;
  readonly #stored = {};
  /** The locals that later steps may assign: those that `let` has bound, apart from lists, which might grow without end. */
  readonly #variables = new Set<string>();

  constructor(seed: number, boards) {
    const random = seededRandom(seed);
    const [shape, columns, rows] = boards[random.below(boards.length)];
    const cells = Array.from({ length: columns * rows }, (_, index) => {
      const column = index % columns;
      return `board.${column >= 26 ? "a" : ""}${String.fromCharCode(97 + (column % 26))}${Math.floor(index / columns) + 1}`;
    });
    const words = {
      N: [0, 1, 2, 3, 4, 5, 6],
      KIND: ANIMALS,
      SUIT: ["sun", "moon"],
      PLAYER: PLAYERS,
      OWNER: ["South", "West", "none"],
      WAY: DIRECTIONS.slice(0, shape === "hex" ? 6 : 8),
      CELL: cells,
    };
    super(random, words, cells.length > 30);
    this.cells = cells;
    this.#random = random;
    this.#board = { [shape]: `${columns}x${rows}`, holds: 1, values: { heat: 0 } };
  }

  /** About half of what the makers make. */
  some(makers) {
    return makers.filter(() => this.#random.below(2)).map((make) => make());
  }

  withBan(banned: RegExp, make) {
    this.banned = banned;
    const made = make();
    this.banned = undefined;
    return made;
  }

  /** A step that keeps the expression's result where the comparison will find it. */
  store(type: string, expression: string): string {
    const name = this.name();
    this.#stored[name] = { start: type === "flag" ? false : type.endsWith("s") ? [] : "none" };
    return `${name} = ${expression}`;
  }

  /** `bans` names the groups of `STEPS` to do without. Each step adds the locals that it binds to `scope`. */
  steps(count: number, depth: number, around: Scope, bans: string) {
    const scope = [...around];
    const body = (inner: Scope = []) => this.steps(2, depth - 1, [...scope, ...inner], bans);
    const makers = Object.entries(STEPS).flatMap(([group, all]) => {
      const forms = all.filter((form) => depth > 0 || !JSON.stringify(form).includes("STEPS"));
      const weight = bans.includes(group) || forms.length === 0 ? 0 : (WEIGHTS[group] ?? 2);
      return Array(weight).fill(() => this.#expand(this.one(forms), scope, body));
    });
    const add = (weight, make) => makers.push(...Array(weight).fill(make));
    add(3, () => this.#probe(scope));
    add(3, () => this.#let(scope));
    add(3, () => this.#assign(scope));
    if (depth > 0) {
      add(4, () => this.#choose(scope, body));
      add(2, () => this.#for(scope, body));
      add(2, () => this.#together(scope, body));
      add(1, () => this.#privately(scope));
    }
    const steps = Array.from({ length: count }, () => this.one(makers)());
    // A local that is lost on the way, such as at a question, shows only if it is read afterwards.
    const read = scope.slice(around.length).filter(() => this.#random.below(2));
    return [...steps, ...read.map(([name, type]) => this.store(type, name))];
  }

  #expand(form, scope: Scope, body) {
    const bound: Scope = [];
    const expand = (part) => {
      if (part === "STEPS") return body();
      if (Array.isArray(part)) return part.map(expand);
      if (typeof part === "object") return Object.fromEntries(Object.keys(part).map((key) => [key, expand(part[key])]));
      if (typeof part !== "string") return part;
      if (!part.startsWith("NEW ")) return this.fill(part, this.one([0, 1, 1, 2]), scope);
      bound.push([this.name(), part.slice("NEW ".length)]);
      return bound.at(-1)[0];
    };
    const step = expand(form);
    scope.push(...bound);
    return step;
  }

  #probe(scope: Scope): string {
    const type = this.one(TYPES);
    return this.store(type, this.make(type, 2, scope));
  }

  #let(scope: Scope): string {
    const [name, type] = [this.name(), this.one(TYPES)];
    const value = this.make(type, 1, scope);
    if (!type.endsWith("s")) this.#variables.add(name);
    scope.push([name, type]);
    return `let ${name} = ${value}`;
  }

  #assign(scope: Scope): string {
    const variables = scope.filter(([name]) => this.#variables.has(name));
    if (variables.length === 0) return this.#probe(scope);
    const [name, type] = this.one(variables);
    return `${name} = ${this.make(type, 1, scope)}${type === "number" ? " % 50" : ""}`;
  }

  #choose(scope: Scope, body) {
    const [name, type, pick] = this.pick(scope);
    const step = { choose: name, ...pick, else: body() };
    scope.push([name, type]);
    return step;
  }

  #for(scope: Scope, body) {
    const [name, item] = [this.name(), this.one(ITEMS)];
    return { for: `${name} in ${this.fill(`distinct({${item}s})`, 1, scope)}`, do: body([[name, item]]) };
  }

  #together(scope: Scope, body) {
    const own = this.name();
    const [name, type, pick] = this.pick([...scope, ...ME, [own, "number"]]);
    const opening = [`let ${own} = me.coins`, { choose: name, ...pick, else: ["me.coins += 1"] }];
    const rest = body([...ME, [own, "number"], [name, type]]);
    return { together: this.fill("distinct({players})", 0, scope), do: [...opening, ...rest] };
  }

  #privately(around: Scope) {
    const scope = [...around, ...ME];
    const choice = () => this.#choose(scope, () => ["me.coins += 1"]);
    const steps = [choice(), this.#probe(scope), { roll: "d6", as: "amount" }, { repeat: 2, do: [choice()] }];
    return { privately: this.fill("distinct({players})", 0, around), do: steps };
  }

  /** Gives a name, its type and the keys of a pick. */
  pick(scope: Scope, mayCount = true) {
    const [name, item] = [this.name(), this.one(ITEMS)];
    const from = this.make(`${item}s`, 1, scope);
    const chain = `neighbors(last(${name}) else ${this.make("cell", 0, scope)})`;
    const singles = [
      { from },
      { from },
      { from, optional: true },
      { from, optional: "amount > 2" },
      { from, always: true },
    ];
    const counted = [
      { from, count: this.one([2, "0..2", "1..2", "1..(amount % 3)"]) },
      { from, count: 2, [this.one(["ordered", "repeats", "optional"])]: true },
      ...(item === "cell" ? [{ from: chain, count: "1..3" }] : []),
      ...(item === "player" ? [{ from, count: "all" }] : []),
    ];
    const meld = { from: `subsets(first(${from}, 3), 1..2)`, [this.one(["ordered", "optional", "always"])]: true };
    const pick = this.one(mayCount ? [...singles, ...counted, meld] : singles);
    return [name, pick.count || pick === meld ? `${item}s` : item, pick];
  }

  action(around: Scope, bans: string, mayCount = true) {
    const scope = [...around];
    const pick = {};
    for (let left = this.one([0, 1, 1, 2]); left > 0; left--) {
      const [name, type, keys] = this.pick(scope, mayCount);
      pick[name] = this.one([keys, keys, { ...keys, if: this.make("flag", 0, scope) }]);
      scope.push([name, type]);
    }
    const condition = this.fill(this.one(["{flag}", "{flag} or {flag}", "({flag} or lit) and {flag}"]), 1, scope);
    return { ...(scope.length > around.length && { pick }), if: condition, do: this.steps(2, 1, scope, bans) };
  }

  file(sections, rulesOnCards = {}): string {
    const modifier = (scope: Scope) =>
      this.withBan(/armor|wounds|usable/, () => ({
        for: `ally in ${this.make("cards", 1, scope)}`,
        if: this.make("flag", 1, [...scope, ["ally", "card"]]),
        change: `ally.${this.one(["armor", "wounds"])} ${this.one(["+=", "-="])} ${this.make("number", 0, scope)}`,
      }));
    const rows = [
      { name: "Ant", power: 1, suit: "sun", rolls: [1, 2], armor: 1, tags: [3], flies: false, if: "amount > 1" },
      { name: "Bee", power: 4, suit: "moon", rolls: [3], armor: 0, flies: true, if: "this in pile" },
      { name: "Cat", suit: "star", armor: 2, price: { wood: 2, ore: 1 } },
      { name: "Dog", power: -3, suit: "sun", rolls: [2, 5, 2], price: { ore: 3 } },
    ];
    const carried = {
      Ant: this.some([() => modifier([["this", "card"]])]),
      Bee: [{ for: "self in pieces where it == this", change: "self.armor = 7" }],
      Cat: [
        { for: "ally in hand", if: "this in hand", change: "ally.armor += 10" },
        { change: "this.host.tags += [this.power, 7]" },
      ],
      Dog: [
        { for: "ally in pile where name != Dog", change: "ally.armor -= amount" },
        { if: "this in hand", change: "me.reach *= 2" },
      ],
    };
    const list = rows.map((row) => ({
      ...row,
      ...(carried[row.name].length > 0 && { modifiers: carried[row.name] }),
      ...rulesOnCards[row.name],
    }));
    const modifiers = [{ for: "card in West.hand", change: "card.wounds += 1" }, ...this.some([() => modifier([])])];
    const game = {
      players: PLAYERS,
      teams: 2,
      values: {
        ...{ amount: 0, fuel: 0, trace: 0, lit: false, marked: "none", numbers: { start: [0] } },
        ...{ purse: { start: { wood: 1, ore: 2 } }, motto: { start: "" }, saying: { start: "" } },
        ...{ coins: { per: "player" }, reach: { per: "player", start: 1 }, bank: { per: "team" }, ...this.#stored },
      },
      cards: {
        disc: { shape: "hex" in this.#board ? "##/#" : "##/#." },
        animal: { in: "deck", copies: 2, state: { wounds: 0 }, list },
      },
      zones: {
        pile: this.one([{}, { resets: "all" }]),
        yard: { grid: "#./##", start: "disc . / . 2disc" },
        deck: { see: this.one(["nobody", "top"]), refill: "pile" },
        hand: { per: "player", see: this.one(["all", "owner", "team"]) },
        board: this.#board,
      },
      modifiers,
      define: this.formulas,
      setup: this.#setup(),
      ...sections,
    };
    return stringify(game, { lineWidth: 0, aliasDuplicateObjects: false });
  }

  #setup() {
    const number = () => this.#random.below(9) - 2;
    const several = (most, make) => Array.from({ length: this.#random.below(most + 1) }, make).flat();
    const owners = this.cells.map(() => this.one([undefined, undefined, "South", "West", "West", "none"]));
    const discs = ["South", "West", "none"]
      .map((owner) => ({ create: "disc", in: this.cells.filter((_, index) => owners[index] === owner), owner }))
      .filter((step) => step.in.length > 0);
    return [
      `numbers = [${[number(), ...several(4, number)]}]`,
      `amount = ${number()}`,
      `motto = "${this.one(["busy bee", "Moon", "élan"])}"`,
      'saying = "an ANT"',
      `clockwise = ${this.one([true, true, false])}`,
      ...PLAYERS.map((player) => `${player}.coins = ${number()}`),
      { shuffle: "deck" },
      ...several(5, () => ({ create: this.one(ANIMALS), in: "pile", owner: this.one([...PLAYERS, "none"]) })),
      // By way of the pile, so that what is kept about a zone has to follow cards out as well as in.
      ...PLAYERS.flatMap((player) =>
        several(3, () => [
          { create: this.one(ANIMALS), in: "pile" },
          { move: "top(pile)", to: `${player}.hand` },
        ]),
      ),
      "first(pile).wounds = 2",
      "marked = last(pile)",
      { move: "top(deck)", onto: "first(pieces)" },
      ...discs,
    ];
  }
}
