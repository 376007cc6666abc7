// The parts from which games are generated. In each game the last seat has a secret number, which is 1 in one match and
// 5 in the other. A source makes it, carriers hand it on, and a sink uses it. A line that ends in `# reads` is one on
// which a warning belongs.

const PICK = ["- { choose: s, from: hand }", "- { move: s, to: vault }"];
const picks = [{ move: "s Ace" }, { move: "s Bomb" }];
const shuffles = [{ chance: [{ shuffle: ["Ace", "Bomb"] }] }, { chance: [{ shuffle: ["Bomb", "Ace"] }] }];

/**
 * `steps` make the secret, `worlds` are the two ways in which that goes, and `number` reads it. `isOwn` says that the
 * last seat knows it, `show` is a step that shows it to everyone, and `isFixed` that it can be read outside the steps.
 */
export const SOURCES = {
  "a card put away": { steps: PICK, worlds: picks, number: "s.power", isOwn: true, show: "- reveal: s" },
  "a hidden zone": {
    steps: PICK,
    worlds: picks,
    number: "sum(keeper.vault.power)",
    isOwn: true,
    isFixed: true,
    show: "- keeper.vault.face_up = true",
  },
  "the rest of a hand": {
    steps: PICK,
    worlds: picks.toReversed(),
    number: "(if keeper.hand has Bomb then 5 else 1)",
    isOwn: true,
    isFixed: true,
    show: "- { move: keeper.hand, to: bin }",
  },
  "a deck": {
    steps: ["- shuffle: deck"],
    worlds: shuffles,
    number: "first(deck).power",
    isFixed: true,
    show: "- reveal: deck",
  },
  "a card that was drawn": {
    steps: ["- shuffle: deck", "- { draw: 1, from: deck, to: vault, as: got }"],
    worlds: shuffles.toReversed(),
    number: "got.power",
    isOwn: true,
    show: "- { move: got, to: bin }",
  },
  "a face-down card": {
    steps: ["- { move: deck, to: mat }", "- mat.face_up = false", "- shuffle: mat"],
    worlds: shuffles,
    number: "first(mat).power",
    isFixed: true,
    show: "- mat.face_up = true",
  },
  "a card that was shuffled in": {
    steps: ["- { create: Spy, in: box, as: spy }", "- { create: Pawn, in: box }", "- shuffle: box"],
    worlds: [{ chance: [{ shuffle: ["Spy", "Pawn"] }] }, { chance: [{ shuffle: ["Pawn", "Spy"] }] }],
    number: "(if first(box) == spy then 1 else 5)",
  },
  "a card that a value holds": {
    values: ["held: none"],
    steps: ["- { choose: held, from: hand }", "- { move: held, to: vault }"],
    worlds: [{ move: "held Ace" }, { move: "held Bomb" }],
    number: "held.power",
    isOwn: true,
    isFixed: true,
  },
  "a hidden value": {
    values: ["plan: { per: player, see: owner, start: 1 }"],
    steps: ['- { choose: plan, from: "[1, 5]" }'],
    worlds: [{ move: "plan 1" }, { move: "plan 5" }],
    number: "keeper.plan",
    isOwn: true,
    isFixed: true,
  },
  "a pick that is put out of sight": {
    values: ["plan: { per: player, see: owner }"],
    steps: ['- { choose: bid, from: "[1, 5]" }', "- plan = bid"],
    worlds: [{ move: "bid 1" }, { move: "bid 5" }],
    number: "bid",
    isOwn: true,
  },
  "a hidden cell's value": {
    zones: ["sea: { per: player, slots: 1, values: { depth: { start: 1, see: owner } } }"],
    steps: ['- { choose: bid, from: "[1, 5]" }', "- sea[1].depth = bid"],
    worlds: [{ move: "bid 1" }, { move: "bid 5" }],
    number: "keeper.sea[1].depth",
    isOwn: true,
    isFixed: true,
  },
  "a hidden card's state": {
    steps: [
      "- { create: Pawn, in: table, as: pawn }",
      "- { move: pawn, to: vault }",
      '- { random: pawn_charge, from: "[1, 5]" }',
      "- pawn.charge = pawn_charge",
    ],
    worlds: [{ chance: [{ random: "1" }] }, { chance: [{ random: "5" }] }],
    number: "pawn.charge",
    isOwn: true,
  },
  "a zone without backs": {
    zones: ["cave: { per: player, see: owner, backs: owner }"],
    steps: ['- { choose: bid, from: "[1, 5]" }', "- { create: Pawn, in: cave, count: bid }"],
    worlds: [{ move: "bid 1" }, { move: "bid 5" }],
    number: "count(keeper.cave)",
    isOwn: true,
    isFixed: true,
  },
  "a private choice": {
    steps: ['- { choose: bid, from: "[1, 5]", see: nobody }'],
    worlds: [{ move: "bid 1" }, { move: "bid 5" }],
    number: "bid",
    isOwn: true,
  },
  "a sealed choice": {
    values: ["plan: { per: player, see: owner, start: 1 }"],
    steps: ['- { together: me, do: [{ choose: plan, from: "[1, 5]" }] }'],
    worlds: [{ move: "plan 1" }, { move: "plan 5" }],
    number: "keeper.plan",
    isOwn: true,
    isFixed: true,
  },
  "a secret roll": {
    values: ["die: { per: player, see: owner, start: 1 }"],
    steps: ["- { roll: d6, as: die }"],
    worlds: [{ chance: [{ roll: 1 }] }, { chance: [{ roll: 5 }] }],
    number: "keeper.die",
    isOwn: true,
    isFixed: true,
  },
  "a hidden team": {
    teams: "[loyal, spies]",
    values: ['team: { start: loyal, see: "if owner.team == spies then spies.players else [owner]" }'],
    steps: ['- { random: mole, from: "[right, me]" }', "- mole.team = spies"],
    worlds: [{ chance: [{ random: "West" }] }, { chance: [{ random: "East" }] }],
    number: "(if keeper.team == spies then 5 else 1)",
    isOwn: true,
    isFixed: true,
  },
};

export const indent = (lines) => lines.map((line) => `    ${line}`);

/**
 * Each gets what reads the number, a name of its own, and `rest`, which gives the steps that follow from what reads the
 * number then. `add` puts lines into a section. None shows anything by itself.
 */
export const CARRIERS = {
  let: (n, id, rest) => [`- let ${id} = ${n}`, ...rest(id)],
  "a branch": (n, id, rest) => [`- let ${id} = 1`, `- { if: "${n} > 2", then: [let ${id} = 5] } # reads`, ...rest(id)],
  repeat: (n, id, rest) => [`- let ${id} = 0`, `- { repeat: "${n}", do: [${id} += 1] } # reads`, ...rest(id)],
  while: (n, id, rest) => [`- let ${id} = 0`, `- { while: "${id} < ${n}", do: [${id} += 1] } # reads`, ...rest(id)],
  "a later round": (n, id, rest) => [
    `- let ${id} = 1`,
    `- let ${id}_next = 1`,
    `- { repeat: 2, do: ["let ${id} = ${id}_next", "let ${id}_next = ${n}"] }`,
    ...rest(id),
  ],
  "a loop's item": (n, id, rest) => [`- for: ${id} in [${n} + 0]`, "  do:", ...indent(rest(id))],
  "a list": (n, id, rest) => [`- let ${id} = [0]`, `- ${id} += [${n}]`, ...rest(`last(${id})`)],
  "named steps": (n, id, rest, add) => {
    add("define", [`${id}(given):`, ...indent(rest("given"))]);
    return [`- run: ${id}(${n})`];
  },
  "steps that recur": (n, id, rest, add) => {
    const again = `- { if: more > 0, then: [run: "${id}(later, 0, more - 1)", stop] }`;
    add("define", [`${id}(later, soon, more):`, ...indent([again.replace("later, 0,", "0, later,"), ...rest("soon")])]);
    return [`- run: ${id}(${n}, 0, 1)`];
  },
  "a trigger": (n, id, rest, add) => {
    add("triggers", [`- on: ${id}(${id}_given)`, "  do:", ...indent(rest(`${id}_given`))]);
    return [`- emit: ${id}(${n})`];
  },
  "a trigger's answer": (n, id, rest, add) => {
    add("triggers", [`- { on: "${id}(given, taken)", do: [taken = given] }`]);
    return [`- let ${id} = 0`, `- emit: ${id}(${n}, ${id})`, ...rest(id)];
  },
  cancel: (n, id, rest, add) => {
    add("triggers", [`- { on: "${id}(given)", if: given > 2, do: [cancel] } # reads`]);
    return [`- let ${id} = 1`, `- { emit: "${id}(${n})", else: [let ${id} = 5] } # reads`, ...rest(id)];
  },
  stop: (n, id, rest, add) => {
    add("values", [`${id}_kept: { start: 1, see: nobody }`]);
    add("define", [`${id}(given): [{ if: given < 2, then: [stop] }, ${id}_kept = 5] # reads`]);
    return [`- run: ${id}(${n})`, ...rest(`${id}_kept`)];
  },
  "a value that nobody sees": (n, id, rest, add) => {
    add("values", [`${id}: { start: 1, see: nobody }`]);
    return [`- ${id} = ${n}`, ...rest(id)];
  },
  "a hidden card's state": (n, id, rest, add) => {
    add("zones", [`${id}: { see: nobody }`]);
    return [`- { create: Pawn, in: ${id} }`, `- ${id}.charge = ${n}`, ...rest(`sum(${id}.charge)`)];
  },
  "a hidden card's kind": (n, id, rest, add) => {
    add("zones", [`${id}: { see: nobody }`]);
    return [`- { create: "if ${n} > 2 then Spy else Pawn", in: ${id} }`, ...rest(`(if ${id} has Spy then 5 else 1)`)];
  },
  "a modifier on a hidden card": (n, id, rest, add) => {
    add("values", [`${id}_kept: { start: 0, see: nobody }`]);
    add("zones", [`${id}: { see: nobody }`]);
    add("modifiers", [`- { for: card in ${id}, change: card.rust += ${id}_kept }`]);
    return [`- { create: Pawn, in: ${id}, as: ${id}_card }`, `- ${id}_kept = ${n}`, ...rest(`(${id}_card.rust + 0)`)];
  },
  is: (n, id, rest, add) => {
    add("values", [`${id}_kept: { start: 1, see: nobody }`, `${id}: { is: ${id}_kept + 0, see: nobody }`]);
    return [`- ${id}_kept = ${n}`, ...rest(id)];
  },
  "a formula": (n, id, rest, add) => {
    add("define", [`${id}(given): given * 1`]);
    return rest(`${id}(${n})`);
  },
  "a formula that recurs": (n, id, rest, add) => {
    add("define", [`${id}(later, soon, more): if more == 0 then soon else ${id}(0, later, more - 1)`]);
    return rest(`${id}(${n}, 0, 1)`);
  },
  where: (n, _, rest) => rest(`count(1..9 as one where one <= ${n})`),
  until: (n, _, rest) => rest(`count(1..9 as two until two > ${n})`),
  sorted: (n, _, rest) => rest(`first(sorted([1, 5] as three by abs(three - ${n})))`),
  most: (n, _, rest) => rest(`first(most([1, 5] as four by four * (${n} - 3)))`),
  "an index": (n, _, rest) => rest(`[1, 2, 3, 4, 5][${n}]`),
  "a cell": (n, _, rest) => rest(`path[${n}].column`),
  "an open card": (n, _, rest) => rest(`last(shelf as five where five.power <= ${n}).power`),
  "a player": (n, _, rest) => rest(`((if ${n} > 2 then last(seats) else first(seats)).seat * 2 - 1)`),
};

/** The carriers that use no steps. */
export const EXPRESSIONS = [
  "a formula",
  "a formula that recurs",
  "where",
  "until",
  "sorted",
  "most",
  "an index",
  "a cell",
  "an open card",
  "a player",
];
/** The carriers after which not even the last seat knows the number from the rules' point of view. */
export const BLINDING = [
  "stop",
  "a value that nobody sees",
  "a hidden card's state",
  "a hidden card's kind",
  "a modifier on a hidden card",
  "is",
];

const step = (text) => (n) => [`- ${text.replaceAll("N", n)} # reads`];
const WHO = "if N > 2 then first(seats) else keeper";

/** Declares something that reads the number, which `steps` then set off. It cannot read a local. */
function declared(section, text, steps = []) {
  const sink = (n, add) => {
    add(section, [`${text.replaceAll("N", n)} # reads`]);
    return steps;
  };
  return Object.assign(sink, { isFixed: true });
}

const ACT = "- { act: [deed, rest], by: first(seats) }";

/** Each shows the first seat something that depends on the number. Between them they use every step and every key. */
export const SINKS = {
  "an assignment": step("pot = N"),
  "an assignment's holder": step(`(${WHO}).score += 1`),
  "a cell's value": step("path[N].lit = true"),
  "an open card's state": step("first(shelf).charge = N"),
  "an open card's owner": step(`first(shelf).owner = ${WHO}`),
  "a rival's hidden value": step("first(seats).diary = N"),
  face_up: step("(shelf as six where six.power == N).face_up = false"),
  clockwise: step("clockwise = N > 2"),
  pay: step('{ pay: "N", to: pot }'),
  "pay to": step(`{ pay: 1, to: "(${WHO}).score" }`),
  move: step('{ move: "shelf as six where six.power == N", to: bin }'),
  "move to": step('{ move: first(shelf), to: "path[N]" }'),
  "move from": step('{ move: "if N > 2 then Giant else Dwarf", from: shelf, to: bin }'),
  draw: step('{ draw: "N", from: stock, to: box }'),
  "draw from": step('{ draw: 1, from: "if N > 2 then stock else shelf", to: box }'),
  "deal to": step(`{ deal: 1, from: stock, to: "(${WHO}).vault" }`),
  shuffle: step('{ shuffle: "if N > 2 then stock else bin" }'),
  create: step('{ create: "if N > 2 then Spy else Pawn", in: table }'),
  "create in": step('{ create: Pawn, in: "path[N]" }'),
  "create count": step('{ create: Pawn, in: box, count: "N" }'),
  "create owner": step(`{ create: Pawn, in: table, owner: "${WHO}" }`),
  remove: step('{ remove: "shelf as six where six.power == N" }'),
  "roll count": step('{ roll: d1, count: "N", as: thrown }'),
  "random from": step('{ random: pot, from: "[N]" }'),
  "choose from": step('{ choose: item, from: "0..N", by: first(seats) }'),
  "choose count": step('{ choose: item, from: 1..9, count: "N", by: first(seats) }'),
  "choose in order": step('{ choose: item, from: "sorted(shelf as six by abs(six.power - N))", by: first(seats) }'),
  "choose prompt": step('{ choose: item, from: 1..2, prompt: "Beat $(N)", by: first(seats) }'),
  "choose note": step('{ choose: item, from: 1..2, note: "$(item + N)", by: first(seats) }'),
  "choose by": step(`{ choose: item, from: 1..2, by: "${WHO}" }`),
  ask: step('{ ask: "Is $(N) enough?", by: first(seats) }'),
  "ask needs": step('{ ask: Go?, needs: "N > 2", by: first(seats) }'),
  "act prompt": step('{ act: [rest, pass], prompt: "Beat $(N)", by: first(seats) }'),
  "act by": step(`{ act: [rest, pass], by: "${WHO}" }`),
  "race within": step('{ race: [rest], within: "1000 * N" }'),
  together: step(`{ together: "${WHO}", do: [{ choose: item, from: 1..2 }] }`),
  use: step('{ use: "first(shelf as six where six.power == N)" }'),
  run: step('{ run: "first(shelf as six where six.power == N).effect" }'),
  "if, with a question": step('{ if: "N > 2", then: [ask: Go?] }'),
  "if, with a message": step('{ if: "N > 2", then: [], else: [say: Low] }'),
  "if, with a stop": (n, add) => {
    add("define", ["halt(given): [{ if: given > 2, then: [stop] }, pot += 1] # reads"]);
    return [`- run: halt(${n})`];
  },
  repeat: step('{ repeat: "N", do: [pot += 1] }'),
  while: step('{ while: "pot < N", do: [pot += 1] }'),
  for: step('{ for: "six in 1..N", do: [say: Tick] }'),
  each: step(`{ each: "${WHO}", do: [score += 1] }`),
  "turns until": step('{ turns: [say: Tick], until: "turn >= N" }'),
  next: step(`next: ${WHO}`),
  emit: (n, add) => {
    add("triggers", ['- { on: "alarm(level)", if: level > 2, do: [say: Alarm] } # reads']);
    return [`- emit: alarm(${n})`];
  },
  reveal: step("reveal: shelf as six where six.power == N"),
  "reveal to": step(`{ reveal: stock, to: "${WHO}" }`),
  say: step("say: It is $(N)"),
  "say, of a card": step("say: It is $(first(shelf as six where six.power == N))"),
  "say to": step(`{ say: Hello, to: "${WHO}" }`),
  "say good": step(`{ say: Hello, good: "${WHO}" }`),
  "say bad": step(`{ say: Hello, bad: "${WHO}" }`),
  pause: step("pause: It is $(N)"),
  eliminate: step("eliminate: if N > 2 then keeper else keeper.right"),
  restore: (n) => ["- eliminate: others", ...step("restore: if N > 2 then first(seats) else keeper.right")(n)],
  win: step('{ if: "N > 2", then: [win: keeper] }'),
  lose: step('{ if: "N > 2", then: [lose: keeper] }'),
  is: declared("values", 'gauge: { is: "N + 0" }'),
  "is, for its owner": declared("values", 'gauge: { per: player, see: owner, is: "N + 0" }'),
  "a value's see": declared("values", 'gauge: { start: 1, see: "if N > 2 then seats else nobody" }'),
  "a zone's backs": declared("zones", 'nook: { see: nobody, backs: "if N > 2 then seats else nobody" }', [
    "- shuffle: nook",
  ]),
  "a modifier's change": declared("modifiers", '- { for: card in shelf, change: "card.size += N" }'),
  "a modifier's if": declared("modifiers", '- { for: card in shelf, if: "N > 2", change: card.size += 1 }'),
  "a modifier's for": declared("modifiers", '- { for: "card in shelf where card.power == N", change: card.size += 1 }'),
  "an action's if": declared("actions", 'deed: { if: "N > 2" }', [ACT]),
  "an action's pick": declared("actions", 'deed: { pick: { item: "0..N" } }', [ACT]),
  "an action's note": declared("actions", 'deed: { pick: { item: { from: 1..2, note: "$(N)" } } }', [ACT]),
  "a trigger's if": declared("triggers", '- { on: ping, if: "N > 2", do: [pot += 1] }', ["- emit: ping"]),
  "a trigger's for": declared("triggers", '- { on: ping, for: "six in 1..N", do: [pot += 1] }', ["- emit: ping"]),
  "a trigger on enter": declared("triggers", '- { on: "enter(card, table)", do: ["pot += N"] }', [
    "- { move: first(shelf), to: table }",
  ]),
  end: declared("end", '- { when: "N > 2", winner: keeper }', ["- { turns: [say: Tick], until: turn >= 1 }"]),
};

/** Each uses the number where only the last seat, or nobody, sees it. Those that are `isOwn` show it to that seat. */
export const SAFE_SINKS = {
  "a value that nobody sees": step("ledger = N"),
  "a hidden card's state": step("stock.charge = N"),
  "the end of the game": (n) => [
    "- { choose: final, from: 1..2, by: first(seats) }",
    `- keeper.score = ${n}`,
    "- win: most(players by it.score)",
  ],
  "a message to its keeper": own(step('{ say: "It is $(N)", to: keeper }')),
  "its keeper's hidden value": own(step("keeper.diary = N")),
  "its keeper's prompt": own(step('{ choose: item, from: 1..2, prompt: "Beat $(N)", by: keeper }')),
  "its keeper's note": own(step('{ choose: item, from: 1..2, note: "$(item + N)", by: keeper }')),
  "a choice that is always asked": own(
    step('{ choose: item, from: "3..N", optional: true, always: true, by: keeper }'),
  ),
  "an ask that needs it": own(step('{ ask: Go?, needs: "N > 2", by: keeper }')),
};

function own(sink) {
  return Object.assign(sink, { isOwn: true });
}
