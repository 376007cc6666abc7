// Checks a game of 500 distinct cards and one of 5,000, and compares their time and peak memory.
// Usage: node bench/check-scale/run.js, after a build. Exits with 1 if a ratio is over the target.
import { measureCheck } from "../measure-check.js";
import { inTurns } from "../turns.js";

const TARGET = 12;
const SIZES = [500, 5000];

const game = (cards, play = "") => `players: 2
values:
  score: { per: player }
zones:
  deck: { see: nobody }
  hand: { per: player, see: owner }
  table: {}
cards:
  unit:
    in: deck
${cards}
setup:
  - shuffle: deck
  - deal: 5
    from: deck
    to: players.hand
turn:
  - choose: card
    from: hand
  - move: card
    to: table
  - score += card.power - card.cost
${play}end:
  - when: empty(players.hand)
    winner: most(players by it.score)
`;

const lines = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join("\n");
const fields = (n) => `name: Unit ${n}, cost: ${n % 7}, power: ${n % 11}, text: The story of unit ${n}`;

const FORMS = {
  "rows in the file": (count) => ({
    "game.yaml": game(`    list:\n${lines(count, (n) => `      - { ${fields(n)} }`)}`),
  }),
  "rows in a CSV": (count) => ({
    "game.yaml": game("    file: cards.csv"),
    "cards.csv": `name,cost,power,text\n${lines(count, (n) => fields(n).replace(/\w+: /g, ""))}`,
  }),
  "steps on every card": (count) => {
    const card = (n) =>
      `      - ${fields(n).replaceAll(", ", "\n        ")}\n        effect:\n          - score += ${n}`;
    return { "game.yaml": game(`    list:\n${lines(count, card)}`, "  - run: card.effect\n") };
  },
};

function measure(files) {
  const { status, seconds, megabytes } = measureCheck(files);
  if (status !== 0) throw new Error("tt check found a fault.");
  return { s: seconds, MB: megabytes };
}

console.log(`${SIZES.join(" against ")} distinct cards; the target is at most ${TARGET} times.`);
for (const [form, filesFor] of Object.entries(FORMS)) {
  const [small, large] = await inTurns(SIZES.map(filesFor), measure);
  const figures = ["s", "MB"].map((unit) => {
    const ratio = large[unit] / small[unit];
    if (!(ratio <= TARGET)) process.exitCode = 1;
    return `${small[unit].toPrecision(3)} to ${large[unit].toPrecision(3)} ${unit} (${ratio.toFixed(1)} times)`;
  });
  console.log(`${form.padEnd(20)} ${figures.join(", ")}`);
}
