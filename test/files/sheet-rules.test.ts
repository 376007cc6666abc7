import { describe, expect, test } from "vitest";
import { compileGame } from "../../src/core.ts";

const GAME = `players: 2
values:
  life: { per: player, start: 9 }
cards:
  card: { in: hand, file: cards.csv }
  beast: { in: field, list: [{ name: Bear, power: 2 }, { name: Hare, power: 1 }] }
zones:
  hand: { per: player }
  field: {}
  grave: {}
define:
  hurt(victim, amount): [victim.life -= amount]
actions:
  play: { pick: { card: hand }, do: [use: card] }
turn: [act: play]
end: [{ when: any(players where it.life <= 0), winner: most(players by it.life) }]
`;

function gameWith(cells) {
  const row = (texts) => texts.map((text) => `"${text.replaceAll('"', '""')}"`).join(",");
  const csv = `${row(["name", ...Object.keys(cells)])}\n${row(["Spark", ...Object.values(cells)])}\n`;
  return compileGame(GAME, { files: { "cards.csv": csv } });
}

async function played(cells, ...picks) {
  const match = (await gameWith(cells)).start({ seed: 1 });
  for (const move of ["play Spark", ...picks]) match.play(1, move);
  return match;
}

const lives = (match) => match.view(0).players.map(({ values }) => values.life);

describe("a cell's steps", () => {
  test.each([
    ["hurt(left, 3); life += 1", [10, 6]],
    ["hurt(left, 3)\nhurt(me, min(1, 2))", [8, 6]],
    ["if life > 20: hurt(left, 1); hurt(left, 1); else: hurt(me, 4)", [5, 9]],
    ["life += 1; if life > 20: hurt(left, 1)\nhurt(left, 2)", [10, 7]],
    ["for beast in field: hurt(left, beast.power)", [9, 6]],
    ["repeat 2: hurt(left, 2); life += 1", [11, 5]],
  ])("%j", async (steps, expected) => {
    expect(lives(await played({ do: steps }))).toEqual(expected);
  });

  test("may have keys, and words with a semicolon in quotes", async () => {
    const match = await played({ do: 'move: this, to: grave; say: "Crack; and gone"' });
    expect(match.view(0).zones.grave).toMatchObject([{ name: "Spark" }]);
    expect(match.log(0).join("\n")).toContain("Crack; and gone");
  });
});

test("a cell's picks are asked in turn", async () => {
  const cells = { pick: "beast: field; victim: players", do: "hurt(victim, beast.power)" };
  expect([...(await played(cells)).moves(1)].sort()).toEqual(["beast Bear", "beast Hare"]);
  expect(lives(await played(cells, "beast Bear", "victim North"))).toEqual([9, 7]);
});

test("a cell's triggers go on until the next `on`", async () => {
  const triggers =
    "on turn_end if this.owner == active: hurt(left, 1); hurt(left, 1); on turn_start if life > 50: life = 0";
  expect(lives(await played({ triggers }))).toEqual([9, 7]);
});

test("a cell's modifier changes what is read", async () => {
  const match = await played({
    modifiers: "for beast in field if this in grave: beast.power += 3",
    do: "move: this, to: grave",
  });
  expect(match.view(0).zones.field.map(({ power }) => power)).toEqual([5, 4]);
});

test.each([
  [{ do: "hurt(left, 1); hrut(left, 2)" }, 2, /hrut/, /hurt/],
  [{ do: "life += 1", pick: "any beast" }, 3, /not a pick/, /target: foes/],
  [{ triggers: "at dawn, draw a card" }, 2, /not a trigger/, /another field under `columns`/],
  [{ modifiers: "beasts are stronger" }, 2, /not a modifier/, /ally\.power \+= 1/],
  [{ do: "move this to grave" }, 2, /./, /move: this, to: grave$/],
  [{ do: "move: this to grave" }, 2, /needs `to`/, /move: this, to: grave$/],
  [{ do: "move: this, too: grave" }, 2, /too/, /to/],
])("a fault in %j is reported at its cell", async (cells, column, message, hint) => {
  const { diagnostics } = await gameWith(cells).catch((error) => error);
  expect(diagnostics).toMatchObject([
    { file: "cards.csv", line: 2, column, message: expect.stringMatching(message), hint: expect.stringMatching(hint) },
  ]);
});
