import { isUtf8 } from "node:buffer";
import { readFileSync, writeFileSync } from "node:fs";
import { haveSameRules } from "../../compiler/presentation/changes.ts";
import { bundledGames, type GameFiles, readGame } from "../../host/files.ts";
import { nodeHost } from "../../host/system.ts";
import type { Table } from "../../model/table.ts";
import { Game } from "../../runtime/index.ts";
import { buildGame, HUMAN, Session, type SessionOptions } from "../../session/index.ts";
import { type Ending, playAt, usesScreen } from "../../terminal/index.ts";
import { UsageError } from "../shared/exit.ts";
import type { GameFlags } from "../shared/flags.ts";
import { faultDiagnostic, reportingFaults } from "../shared/load.ts";
import { printable, printMessage, shellWord } from "../shared/output.ts";
import { newSaveFile, resumeSaveFile } from "../shared/save-file.ts";
import type { Lineup } from "./lineup.ts";

export interface PlayFlags extends GameFlags {
  seed?: number;
  save?: string;
  resume?: string;
  watch?: boolean;
  plain?: boolean;
  json?: boolean;
}

/** Milliseconds that a bot takes at least, so that people can follow its move. */
const BOT_DELAY = 700;

/** One run of `tt play`, rematches included. */
export class Evening {
  readonly #flags: PlayFlags;
  #session: Session | undefined;
  #watching: Promise<() => void> | undefined;

  constructor(flags: PlayFlags) {
    this.#flags = flags;
  }

  /** Pipes and programs are never kept waiting, and only a screen can show a race in time. */
  get #options(): SessionOptions {
    const { seed, json } = this.#flags;
    const hasScreen = usesScreen(this.#flags);
    return {
      ...nodeHost,
      seed,
      console: true,
      pauses: !json && !!process.stdin.isTTY,
      timedRaces: hasScreen,
      botDelay: hasScreen ? BOT_DELAY : 0,
    };
  }

  /** Gives what lays the table, once the lineup is settled. A save that cannot be written is refused now. */
  prepare(file: string, files: GameFiles, lineup: Lineup): () => Table {
    const { save } = this.#flags;
    const store = save === undefined ? undefined : newSaveFile(save);
    return () => {
      const compiled = [lineup.rules];
      const build: SessionOptions["build"] = (source, settings) => {
        const rules = compiled.pop();
        return rules ? new Game(rules) : buildGame(source, settings);
      };
      // A game of bots alone may be one that `tt simulate` has pointed to, so it stops at the same fault.
      const haltsAtFaults = !lineup.setup.seats.includes(HUMAN);
      const options = { ...this.#options, build, store, haltsAtFaults, keepScenario: keeperOf(file, files) };
      return this.#sitAt(
        Session.start({ ...lineup.setup, ...(usesScreen(this.#flags) && lineup.roleNames) }, options),
        file,
        files,
      );
    };
  }

  async resume(path: string, file: string | undefined): Promise<Ending> {
    const { players, set, seats, save, watch } = this.#flags;
    if (players !== undefined || set) {
      throw new UsageError(
        "A saved game keeps its players and its options.",
        "Leave out --players and --set, or --resume.",
      );
    }
    // A save may come from anyone, so only a file that is named here is ever written to.
    const named = file === undefined ? undefined : await readGame(file);
    const keepScenario = file === undefined || !named ? undefined : keeperOf(file, named);
    const session = resumeSaveFile(path, { ...this.#options, keepScenario, seats, saveTo: save });
    this.#session = session;
    const { source } = session;
    if (named && !watch && !haveSameRules({ ...named.source, file: source.file }, source)) {
      const message = `The save holds ${session.game.rules.name} under its own rules, which are not those of ${file}.`;
      printMessage("warning", { message, hint: "It goes on under its own. To take up an edited file, add --watch." });
    }
    const watched = file ?? source.file;
    return this.play(this.#sitAt(session, watched, { source, paths: watch ? (await readGame(watched)).paths : [] }));
  }

  /** Faults in the rules are reported now that the screen is gone. */
  async finish(ending: Ending): Promise<void> {
    const session = this.#session;
    const path = this.#flags.save ?? this.#flags.resume;
    if (!session) return;
    if (path !== undefined && ending !== "finished" && !this.#flags.json) {
      process.stderr.write(`${printable(`The game is saved. To go on: tt play --resume ${shellWord(path)}`)}\n`);
    }
    if (session.trouble) await reportingFaults(session.source, () => Promise.reject(session.trouble));
    if (!session.warning) return;
    const { printDiagnostics } = await import("../shared/diagnostics.ts");
    printDiagnostics([{ ...faultDiagnostic(session.warning, session.source), severity: "warning" }], session.source);
  }

  close(): void {
    void this.#watching?.then((stop) => stop());
    this.#session?.close();
  }

  #sitAt(session: Session, file: string, files: Pick<GameFiles, "source" | "paths">): Table {
    this.#session = session;
    if (this.#flags.watch) {
      // Loaded only now, since what draws its errors would slow every start.
      this.#watching = import("../shared/watch.ts").then(({ watchGame }) =>
        watchGame(file, files, {
          changed: (source) => session.reload(source),
          broken: (errors) => session.announce(errors),
        }),
      );
    }
    return session.table();
  }

  play(table: Table): Promise<Ending> {
    const { plain, json, watch } = this.#flags;
    const mayBeMended = watch && process.stdin.isTTY;
    return playAt(table, { plain, json, isStuck: () => !mayBeMended && this.#session?.trouble !== undefined });
  }
}

/** A bundled game that is played by its name is not the designer's to change. */
function keeperOf(typed: string, { source: { file } }: GameFiles): SessionOptions["keepScenario"] {
  return typed !== file && bundledGames().some(({ path }) => path === file) ? undefined : keepScenarioIn(file);
}

/** Lets the console add tests to the game file at `path`, as it is on the disk at that moment. */
function keepScenarioIn(path: string): SessionOptions["keepScenario"] {
  return (add) => {
    const bytes = readFileSync(path);
    if (!isUtf8(bytes) || bytes.includes(0)) {
      throw new Error(`Save "${path}" as UTF-8 first, or type scenario and copy the test into it.`);
    }
    writeFileSync(path, add(bytes.toString("utf8")));
    return path;
  };
}
