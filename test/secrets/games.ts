import { BLINDING, CARRIERS, EXPRESSIONS, indent, SOURCES } from "./parts.ts";

/** `before` are steps that follow the source's, and `read` changes what reads the secret. */
export function generate({ source, carriers, sink, before = [], read = (number) => number }) {
  const { steps, number, teams, values = [], zones = [] } = SOURCES[source];
  const sections = {
    values: [
      "pot: 0",
      "score: { per: player }",
      "diary: { per: player, see: owner }",
      "ledger: { see: nobody }",
      ...values,
    ],
    zones: [
      "hand: { per: player, see: owner }",
      "vault: { per: player, see: owner }",
      ...["deck", "stock", "box"].map((zone) => `${zone}: { see: nobody }`),
      ...["table", "shelf", "bin", "mat"].map((zone) => `${zone}: {}`),
      "path: { track: 5, values: { lit: false } }",
      ...zones,
    ],
    cards: [
      "thing:",
      "  state: { charge: 1 }",
      "  rust: 0",
      "  size: 1",
      "  list:",
      "    - { name: Ace, power: 1, in: [deck, last(seats).hand] }",
      "    - { name: Bomb, power: 5, in: [deck, last(seats).hand] }",
      "    - { name: Dwarf, power: 1, in: shelf, do: [pot += 1], effect: [pot += 1] }",
      "    - { name: Giant, power: 5, in: shelf, do: [pot += 5], effect: [pot += 5] }",
      "    - { name: Coin, in: stock, copies: 6 }",
      "    - { name: Spy }",
      "    - { name: Pawn }",
    ],
    define: ["keeper: last(seats)"],
    actions: ["rest: {}"],
  };
  const add = (section, lines) => {
    sections[section] = [...(sections[section] ?? []), ...lines];
  };
  const carry = (at, n) =>
    at === carriers.length ? sink(n, add) : CARRIERS[carriers[at]](n, `c${at}`, (next) => carry(at + 1, next), add);
  const wait = (name) => `- { choose: ${name}, from: [go, stay], by: first(seats) }`;
  const body = [...steps, wait("steady"), ...before, ...carry(0, read(number))];
  add("flow", [
    wait("ready"),
    "- each: keeper",
    "  do:",
    ...indent(body),
    wait("then_what"),
    wait("done"),
    "- win: nobody",
  ]);
  const lines = Object.entries(sections).flatMap(([name, inner]) => [`${name}:`, ...inner.map((line) => `  ${line}`)]);
  return ["players: 3", ...(teams ? [`teams: ${teams}`] : []), ...lines].join("\n");
}

/** Every source, carrier and sink comes up at least once, with partners that are drawn by chance. */
export function recipes(sinks, random, rounds = 1) {
  const any = (items) => items[random.below(items.length)];
  const lists = [Object.keys(SOURCES), Object.keys(CARRIERS), Object.keys(sinks)];
  return Array.from({ length: rounds * Math.max(...lists.map(({ length }) => length)) }, (_, index) => {
    const name = lists[2][index % lists[2].length];
    const sink = sinks[name];
    const sources = lists[0].filter(
      (one) => (!sink.isFixed || SOURCES[one].isFixed) && (!sink.isOwn || SOURCES[one].isOwn),
    );
    const fitting = (sink.isFixed ? EXPRESSIONS : lists[1]).filter((one) => !sink.isOwn || !BLINDING.includes(one));
    const carriers = [...new Set([fitting[index % fitting.length], any(fitting), any(fitting)])].slice(
      0,
      1 + random.below(3),
    );
    const source = any(sources);
    return { title: [source, ...carriers, name].join(" > "), source, carriers, sink };
  });
}
