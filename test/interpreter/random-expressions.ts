// Writes well-typed expressions at random. In a form, `{number}` is any expression of that type,
// `{card where flag}` names an item and goes on with such a body, and a word in capitals is one of `words`.

export const ITEMS = ["number", "card", "cell", "player"];
export const TYPES = ["flag", ...ITEMS, ...ITEMS.map((item) => `${item}s`)];

/** A local: its name and its type. */
export type Scope = [name: string, type: string][];

const listsOf = (item, list = `${item}s`) => [
  ...Array(2).fill(`{${list}} {${item} where flag}`),
  `{${list}} {${item} until flag}`,
  `[{${item}}, {${item}}]`,
  `{${list}} + {${list}}`,
  `{${list}} - {${list}}`,
  `{${list}} else {${list}}`,
  `reversed({${list}})`,
  `distinct({${list}})`,
  `{${list}}[2..{number}]`,
  `last({${list}}, {N})`,
  `collect(groups({${list}} {${item} by number}) as heap by first(heap))`,
  ...["sorted", "most", "least"].map((name) => `${name}({${list}} {${item} by number})`),
  `collect({players} {player by ${list}})`,
];

const itemsOf = (item, list = `${item}s`) => [
  `first({${list}})`,
  `last({${list}})`,
  `first(most({${list}} {${item} by number}))`,
  `last(least({${list}} {${item} by number}))`,
  // The compiler refuses a constant index below 1.
  `{${list}}[{number} + amount - amount]`,
  `first({${list}}) else {${item}}`,
];

const LOGIC = ["not {flag}", "{flag} and {flag}", "{flag} or {flag}"];
const COMPARISONS = ["{number} > 1", ...["<", "<=", ">=", "=="].map((sign) => `{number} ${sign} {number}`)];

const CARD_FLAGS = [
  "{card}.name == {KIND}",
  "{card}.name == {card}.name",
  "{card}.suit in [{SUIT}, star]",
  "{card}.rolls has {N}",
  "not ({N} in {card}.rolls)",
  "{card}.flies",
];

/** These become bit masks, so that many filters of a board are masks throughout. */
const CELL_FLAGS = [
  "empty({near})",
  "top({near}).owner == {OWNER}",
  "top({near}).owner != {player}",
  "top({near}) == none",
  "{near}.row < {N}",
  "{near}.column == (if amount > 2 then {N} else 1)",
  "{near} == none",
];

/** For each type: the forms that end an expression, and the others. */
const FORMS = {
  number: [
    ["{N}", "amount", "{HERE card}.power", "{HERE cell}.row", "{HERE player}.coins", "turn"],
    [
      ...itemsOf("number"),
      ...["{number} + {number}", "{number} - {number}", "{number} * {N}"],
      ...["{number} / (abs({number}) + 1)", "{number} % ({N} + 1)"],
      ...ITEMS.map((item) => `count({${item}s})`),
      "count(pile where name == {KIND})",
      "count(board.cards {card where flag})",
      ...["sum({numbers})", "max({numbers})", "min({number}, {number})"],
      ...["{card}.armor", "{card}.wounds", "{cell}.heat", "{player}.team.bank"],
      ...["position", "matches", "common"].map(
        (name) => `${name}({numbers}, {number${name === "position" ? "" : "s"}})`,
      ),
      "halvings({number})",
      ...["count({heaps})", "sum({heaps} as heap by count(heap) * sum(heap))"],
      ...["sum({goods})", "max({goods})", "{goods}.wood", "count(distinct({goods}))", "count({text})"],
      ...[
        "sum([{cards}, {players}].coins)",
        "last([{player}, {card}]).power",
        "position([{cards}, {players}], {player})",
      ],
      "line({cells})",
      "sum(placements(disc, {cells}, {cells}) as way by first(way).row + last(way).column)",
      "line(board, {player})",
    ],
  ],
  flag: [
    [...COMPARISONS, "lit"],
    [
      ...LOGIC,
      ...COMPARISONS,
      ...CARD_FLAGS,
      "{card}.zone == pile",
      "{card} in {player}.hand",
      "{cards} has {KIND}",
      "{player}.hand has {card}.name",
      "players.hand has {KIND}",
      "any(pile as each where usable(each))",
      ...ITEMS.map((item) => `{${item}} != {${item}}`),
      ...ITEMS.map((item) => `{${item}} in {${item}s}`),
      ...ITEMS.map((item) => `any({${item}s} {${item} where flag})`),
      ...ITEMS.map((item) => `all({${item}s} {${item} by flag})`),
      ...["{flag} == {flag}", "{numbers} == {numbers}", "{numbers} has {numbers}"],
      ...["empty({numbers})", "empty({cards})", "empty({players})"],
      "line({cells}) >= {N}",
      "any({cards} + {cards})",
      "full(board)",
      ...["{numbers} < {numbers}", "{numbers} in {heaps}", "{goods} has {goods}", "{goods} == {goods}"],
      ...["{text} == {text}", "{text} == {card}.name", "{text} in {cards}.suit"],
    ],
  ],
  "flag of a card": [CARD_FLAGS],
  "flag of a cell": [
    CELL_FLAGS,
    [
      ...LOGIC,
      ...LOGIC,
      ...CELL_FLAGS,
      "any(ray({near}, {WAY}) {cell until flag})",
      "any(ray({near}, {WAY}) {cell where flag})",
      "any(neighbors({near}) {cell where flag})",
      "any(directions as way where any(neighbor({near}, way)))",
      "{near} in {cells}",
    ],
  ],
  /** The innermost cell, or one that is found from it. */
  near: [
    ["{HERE cell}"],
    [
      ...Array(2).fill("{HERE cell}"),
      ...Array(2).fill("neighbor({near}, {WAY})"),
      "first(ray({near}, {WAY}) {cell where flag})",
      "ray({HERE cell}, {WAY})[count(ray({HERE cell}, {WAY}) {cell until flag}) + 1]",
    ],
  ],
  cell: [["{CELL}"], [...itemsOf("cell"), "{near}"]],
  card: [
    ["top(pile)", "first(West.hand)", "top(deck)", "marked"],
    [...itemsOf("card"), "top({cell})"],
  ],
  player: [
    ["{PLAYER}", "active"],
    [...itemsOf("player"), "{card}.owner", "after({player})", "{player}.left", "{player}.right"],
  ],
  numbers: [
    ["numbers", "[3, {N}, 3]", "2..{N}"],
    [
      ...listsOf("number"),
      "{cards}.power",
      "{cards}.rolls",
      ...["first({heaps})", "last(sorted({heaps} as heap by [count(heap), heap]))", "collect({heaps} as heap by heap)"],
      "1..({number} % 5)",
      "collect({numbers} {number by numbers})",
      "reach({numbers} as each by distinct([each / 2, each % 3]))",
    ],
  ],
  /** A list of lists. */
  heaps: [
    ["subsets(first(numbers, 4), 2)", "groups(numbers by it % 2)"],
    [
      ...["subsets(first({numbers}, 4))", "subsets(last({numbers}, 5), 2..3)", "groups({numbers} {number by number})"],
      ...["runs(first({numbers}, 6) as each by each)", "runs(first({numbers}, 6) as each by each, 2..3)"],
      ...["{heaps} + {numbers}", "{heaps} - {numbers}", "{heaps} as heap where sum(heap) > {N}", "distinct({heaps})"],
    ],
  ],
  /** Numbers by word. */
  goods: [
    ["purse", "top(pile).price"],
    [
      "{goods} + {goods}",
      "{goods} - {goods}",
      "{N} * {goods}",
      "{goods} + (if {flag} then wood else ore)",
      "sum({cards}.price)",
      "{card}.price",
    ],
  ],
  text: [["motto", "saying"], ["last(words({text}))"]],
  cards: [
    ["pile.cards", "players.hand.cards", "{player}.hand.cards"],
    [...listsOf("card"), "pieces where name != disc", "deck.cards", "{cells}.cards"],
  ],
  players: [
    ["players", "others", "seats"],
    [...listsOf("player"), "{player}.team.players"],
  ],
  cells: [
    ["{FILTER}"],
    [
      ...listsOf("cell"),
      "neighbors({near})",
      "ray({cell}, {WAY})",
      ...Array(3).fill("reach({cells} as each by neighbors(each) {MASK})"),
    ],
  ],
};

export class Expressions {
  /** The formulas that the expressions so far call, for `define`. */
  readonly formulas = { "halvings(n)": "if n < 1 then 0 else 1 + halvings(n / 2)" };
  /** While it is set, no form that matches it is used. */
  banned: RegExp | undefined;
  readonly #random;
  readonly #words;
  readonly #isLargeBoard: boolean;
  #names = 0;

  constructor(random, words, isLargeBoard: boolean) {
    this.#random = random;
    this.#words = words;
    this.#isLargeBoard = isLargeBoard;
  }

  one(choices) {
    return choices[this.#random.below(choices.length)];
  }

  name(): string {
    return `x${++this.#names}_`;
  }

  make(type: string, depth: number, scope: Scope): string {
    const fill = (form) => `(${this.fill(form, depth - 1, scope)})`;
    const about = FORMS[`${type} of a ${scope.at(-1)?.[1]}`];
    const [leaves, branches] = FORMS[type].map((forms, index) =>
      (about?.[index] ?? forms).filter((form) => !this.banned?.test(form)),
    );
    if (depth > 0 && this.#random.below(6) > 0) {
      const form = this.one([...branches, "call", "call", "repeat", `if {flag} then {${type}} else {${type}}`]);
      if (form === "call") return this.#call(type, depth - 1, scope);
      if (form !== "repeat") return fill(form);
      // What is said twice is worked out once.
      const [list, item] = [fill(this.one(["{numbers}", "{cards}"])), fill(`{${type}}`)];
      return fill(
        `if count(${list}) > count(distinct(${list})) then ${item} else if any(${list}) then {${type}} else ${item}`,
      );
    }
    const locals = scope.filter(([, of]) => of === type).map(([name]) => name);
    return locals.length > 0 && this.#random.below(4) > 0
      ? this.one([...locals, locals.at(-1)])
      : fill(this.one(leaves));
  }

  /** Fills in a form. A word in capitals is the same throughout it. */
  fill(form: string, depth: number, scope: Scope): string {
    const chosen = {};
    return form.replace(/\{([\w ]+)\}/g, (_, slot) => {
      const [first, second, body] = slot.split(" ");
      if (first in this.#words) chosen[first] ??= this.one(this.#words[first]);
      if (first in chosen) return chosen[first];
      if (first === "HERE") return scope.findLast(([, of]) => of === second)?.[0] ?? this.make(second, 0, []);
      if (first === "MASK") return this.#loop("cell", "where", "flag", 0, []);
      if (first === "FILTER") return this.#filter(scope);
      return body ? this.#loop(first, second, body, depth, scope) : this.make(first, depth, scope);
    });
  }

  #loop(type: string, keyword: string, body: string, depth: number, scope: Scope): string {
    const item = this.name();
    return `as ${item} ${keyword} ${this.make(body, depth, [...scope, [item, type]])}`;
  }

  /** A whole board inside a loop over another would make the interpreter too slow. */
  #filter(scope: Scope): string {
    const isNested = scope.some(([, of]) => of === "cell");
    if (isNested && this.#isLargeBoard) return this.fill("neighbors({near})", 0, scope);
    return `board ${this.#loop("cell", "where", "flag", isNested ? 0 : 2, [])}`;
  }

  #call(type: string, depth: number, scope: Scope): string {
    const name = this.name();
    const types = [this.one(ITEMS), this.one(["numbers", "cards", "cell", "flag"])];
    const params: Scope = types.map((of) => [this.name(), of]);
    this.formulas[`${name}(${params.map(([param]) => param)})`] = this.make(type, depth, params);
    return `${name}(${types.map((of) => this.make(of, depth, scope)).join(", ")})`;
  }
}
