// Prints decks in which every card has a picture of its own, and reads the time and the peak memory.
// Usage: node bench/print/run.js, after a build. Exits with 1 if 500 cards take over 20 seconds or 500 MB, or over
// twelve times as long as 50.
import { createCanvas } from "@napi-rs/canvas";
import { measureCommand } from "../measure-check.js";
import { inTurns } from "../turns.js";

const [FEW, MANY] = [50, 500];
const GAME = `zones: { deck: {} }
cards:
  card: { in: deck, file: cards.csv }
look:
  cards:
    card: { top: [$name, "{$cost coin}"], art: $picture, text: $effect }
`;

// As wide as a poker card at 300 dots an inch. There is only one, because a child's peak memory starts at its parent's.
const canvas = createCanvas(750, 600);

function picture(number, format) {
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, 750, 600);
  for (let blot = 0; blot < 60; blot++) {
    const spot = (number + 1) * (blot + 7) * 7919;
    pen.fillStyle = `hsl(${spot % 360} 60% 50% / 0.5)`;
    pen.beginPath();
    pen.arc(spot % 750, (spot * 31) % 600, 30 + (spot % 170), 0, 7);
    pen.fill();
  }
  return canvas.toBuffer(`image/${format}`);
}

function print(pictures, format) {
  const rows = pictures.map((_, at) => `Card ${at},${at % 9},${at}.${format},Draw ${at} cards and then discard one.`);
  const files = {
    "game.yaml": GAME,
    "cards.csv": ["name,cost,picture,effect", ...rows].join("\n"),
    ...Object.fromEntries(pictures.map((bytes, at) => [`${at}.${format}`, bytes])),
  };
  const run = measureCommand(["print", "game.yaml"], files, 1, 120);
  if (run.status !== 0) throw new Error(`tt print failed on ${pictures.length} cards.`);
  return run;
}

for (const format of ["png", "jpeg"]) {
  const pictures = Array.from({ length: MANY }, (_, number) => picture(number, format));
  const [few, many] = await inTurns([FEW, MANY], (count) => print(pictures.slice(0, count), format));
  const ratio = many.seconds / few.seconds;
  const told = ({ seconds, megabytes }) => `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`;
  console.log(`${format}: ${FEW} cards ${told(few)}; ${MANY} cards ${told(many)}; ${ratio.toFixed(1)} times as long`);
  if (many.seconds > 20 || many.megabytes > 500 || ratio > 12) process.exitCode = 1;
}
