import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { market, workshop } from "./games.ts";

const QUICK = "--effort 8 --threads 1";
const called = ({ cards }, verdict) => cards.filter((card) => card.verdict === verdict).map(({ name }) => name);

/** The share of wins of a seat that is this many points behind, before both add a d20. */
function shareBehind(points) {
  const pairs = Array.from({ length: 400 }, (_, at) => Math.sign((at % 20) - Math.floor(at / 20) - points));
  return pairs.reduce((sum, sign) => sum + (sign + 1) / 2, 0) / 400;
}

test("a strong card and a weak one are named, with the effects that the dice give them", () => {
  const { json, run } = workshop({ "market.yaml": market({ ring: 6, cup: 0 }) });
  const report = json(`balance market.yaml ${QUICK}`);
  expect([report.trusted, called(report, "strong"), called(report, "weak")]).toEqual([true, ["Ring"], ["Cup"]]);
  // Three Lamps for three Rings are 6 points fewer, and so is one Cup for one Ring.
  const [ring, cup] = [report.cards[0], report.cards.at(-1)];
  expect(Math.abs(ring.effect - (0.5 - shareBehind(6)))).toBeLessThan(0.05);
  expect(Math.abs(cup.effect + (0.5 - shareBehind(6)))).toBeLessThan(0.05);
  expect(ring.low < ring.effect && ring.effect < ring.high).toBe(true);
  expect(report.findings[0]).toMatch(
    /^Ring is strong\. .* Watch (South|North): tt play market.yaml --seed \d+ --seats learned,learned$/,
  );

  const shown = run(`${ring.example.command.replace(/^tt /, "")} --json`)
    .stdout.trim()
    .split("\n");
  expect(JSON.parse(shown.at(-1)).result.winners).toEqual([["South", "North"].indexOf(ring.example.seat) + 1]);
});

test("a report is the same on any number of threads, and with or without a cache", () => {
  const { json } = workshop({ "market.yaml": market({ ring: 6 }) });
  const first = json("balance market.yaml --effort 2 --threads 1");
  expect(json("balance market.yaml --effort 2 --threads 3")).toEqual(first);
  expect(workshop({ "market.yaml": market({ ring: 6 }) }).json("balance market.yaml --effort 2 --threads 2")).toEqual(
    first,
  );
});

test("where cards are dealt, the deal is the experiment", () => {
  const { json } = workshop({
    "deal.yaml": `players: 2
values: { score: { per: player } }
zones: { deck: { per: player, see: nobody }, hand: { per: player, see: owner }, pile: {} }
cards:
  card:
    in: deck
    list: [${[..."ABCDEFGHIJK"].map((name, at) => `{ name: ${name}, worth: ${2 + (at % 2)} }`)}, { name: Star, worth: 9 }]
setup: [shuffle: players.deck, { each: players, do: [{ draw: 4, from: deck, to: hand }] }]
turn:
  - { choose: played, from: hand }
  - { roll: d6, as: luck }
  - score += played.worth + luck
  - { move: played, to: pile }
end:
  - { when: turn == 4, winner: most(players by it.score) }`,
  });
  const report = json("balance deal.yaml --effort 15 --threads 1");
  expect([called(report, "strong"), report.cards[0].method]).toEqual([["Star"], "dealt"]);
});

test("in a draft the cards are chosen, though they were dealt", () => {
  const { json } = workshop({
    "draft.yaml": `players: 2
values: { score: { per: player } }
zones: { deck: { see: nobody }, hand: { per: player, see: owner }, passing: { per: player, see: owner }, kept: { per: player } }
cards:
  card: { in: deck, copies: 3, list: [{ name: A, worth: 1 }, { name: B, worth: 1 }, { name: C, worth: 2 }, { name: Star, worth: 7 }] }
flow:
  - shuffle: deck
  - { deal: 4, from: deck, to: players.hand }
  - repeat: 2
    do:
      - together: players
        do: [{ choose: best, from: hand }, { move: best, to: kept }, { move: hand, to: passing }]
      - { each: players, do: [{ move: passing, to: left.hand }] }
  - { each: players, do: [{ roll: d6, as: luck }, score = luck + sum(kept.worth)] }
  - win: most(players by it.score)`,
  });
  const report = json("balance draft.yaml --effort 4 --threads 1");
  expect([called(report, "strong"), report.cards[0].method]).toEqual([["Star"], "forbidden"]);
});

test("a card that the ending requires is needed, and not strong", () => {
  const text = market({ ring: 0 })
    .replace("when: turn == 6", "when: home has Ring and score >= 8")
    .replace("most(players by it.score)", "me");
  const report = workshop({ "race.yaml": text.replace("start: 6", "start: 60") }).json(`balance race.yaml ${QUICK}`);
  expect([called(report, "needed"), called(report, "strong")]).toEqual([["Ring"], []]);
});

test("where dice alone decide, nothing is judged, and the report says why", () => {
  const { json, run } = workshop({ "dice.yaml": market().replace("score += bought.worth", "score += 0") });
  for (const seed of [1, 2]) {
    const report = json(`balance dice.yaml --effort 3 --threads 1 --seed ${seed}`);
    expect(report).toMatchObject({
      trusted: false,
      findings: [expect.stringMatching(/not clearly better than chance/)],
    });
    expect(called(report, "unknown")).toHaveLength(5);
  }
  expect(run("balance dice.yaml --effort 3 --threads 1 --seed 2").stdout).not.toMatch(/^Cards$/m);
});

test("a game that does not end is not judged", () => {
  const text = "players: 2\nvalues: { n: 0 }\nturn: [{ choose: x, from: 1..2 }]\nend: [{ when: n > 0, winner: me }]";
  const report = workshop({ "for-ever.yaml": text }).json("balance for-ever.yaml --effort 1 --threads 1");
  expect(report).toMatchObject({
    trusted: false,
    doubt: "unfinished",
    findings: [expect.stringMatching(/did not end.*: tt play/)],
  });
});

test("the page has the cards' pictures, and a designer's text stays text", () => {
  const { run, folder } = workshop({ "market.yaml": market({ ring: 8 }).replace("name: Ring", 'name: "<b>Ring"') });
  const { stdout } = run("balance market.yaml --effort 3 --threads 1 --html report.html");
  expect(stdout).toMatch(/^> <b>Ring +2 +100% +\+\d.* strong/m);
  const page = readFileSync(join(folder, "report.html"), "utf8");
  expect(page.match(/<img src="data:image\/png;base64,/g)).toHaveLength(5);
  expect(page).not.toContain("<b>Ring");
});

test("--tune finds the gift that evens the seats, prints the edit, and leaves the file alone", () => {
  const text = market({ headStart: 7 });
  const { json, folder } = workshop({ "market.yaml": text });
  const { tuning, findings } = json("balance market.yaml --effort 25 --tune gift=0..20 --aim seats");
  expect(tuning).toMatchObject({ values: { gift: 7 }, confirmed: true, edits: [{ line: 4, from: 0, to: 7 }] });
  expect(findings[1]).toBe("Change line 4 of market.yaml to `gift: { start: 7, text: Points for the second seat }`");
  expect(readFileSync(join(folder, "market.yaml"), "utf8")).toBe(text);
});

test("--tune finds a price at which a strong card is fair", () => {
  // With 6 coins, a Ring and a Lamp are as good as three Lamps once the Ring costs 4. At 3, two Rings are better.
  const { json } = workshop({ "market.yaml": market({ ring: 8 }) });
  const { tuning, cards } = json(`balance market.yaml ${QUICK} --tune ring.cost=2..6 --aim cards`);
  expect(tuning).toMatchObject({
    values: { "Ring.cost": 4 },
    edits: [{ text: "      - { name: Ring, cost: 4, worth: 8 }" }],
  });
  expect(cards.find(({ name }) => name === "Ring").verdict).not.toBe("strong");
});

test.each([
  ["--tune gift=0..5", /--tune and --aim go together/],
  ["--tune gift --aim seats", /needs a name and a range/],
  ["--tune gfit=0..5 --aim seats", /no option "gfit".*gift/],
  ["--tune Rign.cost=0..5 --aim cards", /no card "Rign".*Ring/],
  ["--tune Ring.name=0..5 --aim cards", /no number called "name"/],
  ["--tune gift=0..5 --aim turns", /is no aim.*\n.*turns=20..30/],
  ["--html market.yaml", /would write over a game's file/],
])("%s is refused before anything is played", (flags, message) => {
  const { status, stderr } = workshop({ "market.yaml": market() }).run(`balance market.yaml ${flags}`);
  expect([status, stderr.replaceAll("`", '"')]).toEqual([2, expect.stringMatching(message)]);
});
