import { createHash } from "node:crypto";
import { seededRandom } from "../../src/runtime/index.ts";
import { open, restored } from "../session/harness.ts";
import { Spelling } from "./spelling.ts";

const FIRST_MOVES_SHOWN = 12;
const LAST_MOVES_SHOWN = 2;
const MOVES_IN_A_CHECKSUM = 25;
const MOST_MOVES = 500;
const MOST_FREE_MOVES = 30;

const checksum = (text) => createHash("sha256").update(text).digest("hex").slice(0, 8);

/** Plays the moves and chance of the `recorded` text as far as they are legal, goes on at random, and writes it down. */
export async function playthrough(game, recorded, { isWhole = false } = {}) {
  const { session, lines } = await open(game);
  const from = (opening, options?) => restored([lines[0], JSON.stringify(opening)], { seed: 1, ...options });
  const [opening = session.match.history[0], ...moves] = readEntries(recorded);
  const { match } = attempt(() => from(opening)) ?? session;
  const isKept = moves.every((entry) => {
    const play = (change) => attempt(() => change() ?? true);
    return play(() => match.apply(entry)) || play(() => match.play(entry.seat, entry.move));
  });
  if (!isKept || moves.length === 0) playOn(match, session.game.info.free ? MOST_FREE_MOVES : MOST_MOVES);
  return transcribe(from(match.history[0], { pauses: true }), match.history, isWhole);
}

function attempt(act) {
  try {
    return act();
  } catch {
    return undefined;
  }
}

function playOn(match, mostMoves) {
  const random = seededRandom(1);
  const any = (items) => items[random.below(items.length)];
  while (!match.result() && match.history.length <= mostMoves) {
    const seat = any(match.waiting());
    let offer = any(match.decision(seat).actions);
    while ((offer.choices.length > 0 || offer.typed) && !(offer.move && random.below(3) === 0))
      offer = match.offer(seat, [...offer.words, offer.typed ? "anything" : any(offer.choices).word]);
    match.play(seat, offer.move);
  }
}

function readEntries(text) {
  const entries = [];
  for (const line of text.split("\n")) {
    const [, seat, move] = line.match(/^> (\d+) (.*)/) ?? [];
    if (seat) entries.push({ seat: Number(seat), move, chance: [] });
    else if (line === "> start") entries.push({ chance: [] });
    else if (line.startsWith("~ ")) entries.at(-1).chance.push(...JSON.parse(`[${line.slice(2)}]`));
  }
  return entries;
}

function writeEntry({ seat, move, chance }) {
  return [seat ? `> ${seat} ${move}` : "> start", ...(chance ? [`~ ${JSON.stringify(chance).slice(1, -1)}`] : [])];
}

function transcribe(session, history, isWhole) {
  const { match, seats } = session;
  const spelling = new Spelling(checksum);
  const news = watch(session.table(), seats.length, spelling);
  const isShown = movesToShow(history);
  const lines = [];
  for (const [index, entry] of history.entries()) {
    const shows = isWhole || isShown[index];
    lines.push(...(shows || isShown[index - 1] ? [""] : []), ...writeEntry(entry));
    if (index > 0) match.apply(entry);
    if (shows) {
      lines.push(...news());
      while (match.decision(0)?.mode === "pause") {
        match.proceed();
        lines.push("(the pause ends)", ...news());
      }
    } else if (isShown[index + 1] || index % MOVES_IN_A_CHECKSUM === 0) {
      lines.push(`checksum ${checksum(news().join("\n"))}`);
    }
  }
  const title = `${session.game.info.name}, ${seats.length} seats, ${history.length - 1} moves`;
  return [title, ...lines, "", "cards, as first seen", ...spelling.faces().map((face) => `  ${face}`), ""].join("\n");
}

/** The first moves, the last ones, and the first use of each action or choice. */
function movesToShow(history) {
  const names = history.map(({ move }) => move?.split(" ")[0]);
  return names.map(
    (name, index) =>
      index <= FIRST_MOVES_SHOWN || index >= names.length - LAST_MOVES_SHOWN || names.indexOf(name) === index,
  );
}

/** Gives a function that says what each seat has been given since it was last called. */
function watch(table, players, spelling) {
  const seats = Array.from({ length: players + 1 }, () => ({ logged: 0, parts: new Map() }));
  return () => {
    const news = seats.map((before, seat) => {
      const state = table.state(seat);
      const { parts, decision } = spelling.state(state);
      const log = state.log.slice(before.logged).flatMap((observation) => spelling.observation(observation));
      const changes = [...new Set([...parts.keys(), ...before.parts.keys()])]
        .filter((part) => parts.get(part) !== before.parts.get(part))
        .map((part) => `${part} = ${parts.get(part) ?? "nothing"}`);
      seats[seat] = { logged: state.log.length, parts };
      return [log, changes, decision];
    });
    return news[0].flatMap((_, section) => merge(news.map((sections) => sections[section])));
  };
}

/** Joins the seats' lines, each seat's in its order. A line that not all of them share is marked with those that do. */
function merge(queues) {
  const merged = [];
  for (;;) {
    const heads = queues.flatMap((queue) => queue.slice(0, 1));
    if (heads.length === 0) return merged;
    const line = heads.find((head) => queues.every((queue) => queue.indexOf(head) <= 0)) ?? heads[0];
    const seats = [...queues.keys()].filter((seat) => queues[seat][0] === line);
    for (const seat of seats) queues[seat].shift();
    merged.push(seats.length === queues.length ? `  ${line}` : `  ${seats.join(",")}| ${line}`);
  }
}
