import { hash } from "node:crypto";
import { nodeHost } from "../host/system.ts";
import { GameCache } from "../server/services.ts";
import { nameOfStore } from "../server/store/database.ts";
import { keptMatches } from "../server/store/matches.ts";
import { SaveError, Session } from "../session/index.ts";
import { type KeptPlay, namesOf, type PlayedMatch, readMatch } from "../simulate/playtests/match.ts";
import { outlineOfPlaytests } from "../simulate/playtests/outline.ts";
import { reportsOf } from "../simulate/playtests/report.ts";
import { replay } from "./replay.ts";
import { Failure, UsageError } from "./shared/exit.ts";
import { printable, printJson, printMessage, shellWord } from "./shared/output.ts";
import { newSaveFile } from "./shared/save-file.ts";
import { withStore } from "./shared/store.ts";
import { checkPagePath, printOutline, writePage } from "./study/outputs.ts";

interface Flags {
  game?: string;
  replay?: string;
  at?: number;
  save?: string;
  plain?: boolean;
  json?: boolean;
  html?: string;
}

export async function run(data: string, flags: Flags): Promise<void> {
  if (flags.replay !== undefined) return replayOne(data, flags.replay, flags);
  const stray = (["at", "save", "plain"] as const).find((flag) => flags[flag] !== undefined);
  if (stray) throw new UsageError(`--${stray} goes with --replay.`, "Name a match too, as the report lists it.");
  if (flags.html !== undefined) await checkPagePath(flags.html, []);

  const options = { ...nodeHost, build: new GameCache().build };
  const all: PlayedMatch[] = [];
  await eachKept(data, (kept) => {
    try {
      all.push(readMatch(kept, options));
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      printMessage("warning", { message: `Match ${kept.id} is left out. ${error.message}` });
    }
  });
  const matches = all.filter(({ players }) => players.some(({ isPerson }) => isPerson));
  const games = reportsOf(ofGame(matches, flags.game));
  const command = (id: string, moves?: number): string =>
    `tt playtests ${shellWord(nameOfStore(data))} --replay ${id}${moves === undefined ? "" : ` --at ${moves}`}`;
  const outline = games.length > 0 ? outlineOfPlaytests(games, command) : NOTHING_YET;
  if (flags.json) printJson({ games });
  else printOutline(outline);
  if (flags.html !== undefined) await writePage(flags.html, outline);
}

const NOTHING_YET = {
  title: "Playtests",
  summary: "No game has been kept yet. One is kept when it ends, or when a player pins a remark to it.",
  sections: [],
};

function ofGame(matches: PlayedMatch[], wanted: string | undefined): PlayedMatch[] {
  const plain = (name: string): string => name.toLowerCase().replace(/\.ya?ml$|[\s_-]/g, "");
  const found = matches.filter(({ game }) => wanted === undefined || plain(game) === plain(wanted));
  if (found.length > 0 || matches.length === 0) return found;
  const names = [...new Set(matches.map(({ game }) => game))].sort();
  throw new UsageError(`No match of "${wanted}" has been kept.`, `There are matches of: ${names.join(", ")}.`);
}

/** A match's name does not give away its table's link. */
function eachKept(data: string, visit: (kept: KeptPlay) => void): Promise<void> {
  return withStore(data, "reader", async (database) => {
    for await (const { table, match, notes, lines } of keptMatches(database))
      visit({ id: hash("sha256", `${table} ${match}`).slice(0, 8), notes: JSON.parse(notes), lines });
  });
}

async function replayOne(data: string, id: string, flags: Flags): Promise<void> {
  const found: KeptPlay[] = [];
  await eachKept(data, (kept) => kept.id === id.toLowerCase() && found.push(kept));
  const [kept] = found;
  if (!kept) throw new UsageError(`There is no match called "${id}".`, "Without --replay, this command lists them.");
  const lines = kept.lines.map(({ line }) => line);
  try {
    if (flags.save === undefined)
      return await replay(Session.restore(lines, { ...nodeHost, names: namesOf(kept.notes) }), flags);
    newSaveFile(flags.save).begin(lines);
    process.stdout.write(`The match is in ${printable(flags.save)}.\n`);
  } catch (error) {
    throw error instanceof SaveError ? new Failure(error.message) : error;
  }
}
