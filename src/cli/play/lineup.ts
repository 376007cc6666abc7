import { botNames, HUMAN } from "../../bots/spec.ts";
import {
  compileToPlay,
  GameError,
  type GameSource,
  rulesOf,
  type Settings,
  SettingsError,
} from "../../compiler/index.ts";
import type { GameInfo, Setting } from "../../model/game-info.ts";
import { labelOf } from "../../model/presentation.ts";
import { say } from "../../model/wording.ts";
import type { Rules } from "../../rules/tables.ts";
import { infoOf } from "../../runtime/info.ts";
import type { SessionSetup } from "../../session/index.ts";
import type { Arrangements, MenuRow } from "../../terminal/welcome.ts";
import type { GameFlags } from "../shared/flags.ts";
import { settingsOf } from "../shared/load.ts";

interface Compiled {
  rules: Rules;
  info: GameInfo;
}

function compiled(source: GameSource, settings: Settings): Compiled {
  const rules = rulesOf(compileToPlay(source, settings), source);
  return { rules, info: infoOf(rules) };
}

/** Who plays, and under which options: what the command line says, and then what the start menu makes of the rest. */
export class Lineup implements Arrangements {
  readonly #source: GameSource;
  readonly #flags: GameFlags;
  readonly #chosen = new Map<string, Setting>();
  readonly #seats: (string | undefined)[];
  #players: number | undefined;
  /** The last that compiled. */
  #game: Compiled;
  #problem: string | undefined;

  /** Throws if the file or the flags are at fault. */
  constructor(source: GameSource, flags: GameFlags) {
    this.#source = source;
    this.#flags = flags;
    this.#seats = [...(flags.seats ?? [])];
    this.#game = compiled(source, settingsOf(flags));
    this.#players = this.#game.info.seats.length;
  }

  /** The first seat is a person's, and at a table without rules every seat is. */
  get setup(): SessionSetup {
    const seats = this.game().seats.map(
      (_, index) => this.#seats[index] ?? (index === 0 || this.game().free ? HUMAN : null),
    );
    return { source: this.#source, set: this.#settings.set, seats };
  }

  /** What the look calls the roles, if it renames any. */
  get roleNames(): Pick<SessionSetup, "names"> {
    const { seats, presentation } = this.game();
    const isRenamed = seats.some((seat) => Object.hasOwn(presentation.names, seat));
    return isRenamed ? { names: seats.map((seat) => labelOf(presentation, seat) || seat) } : {};
  }

  get rules(): Rules {
    return this.#game.rules;
  }

  get #settings(): Settings {
    return { players: this.#players, set: { ...Object.fromEntries(this.#chosen), ...this.#flags.set } };
  }

  game(): GameInfo {
    return this.#game.info;
  }

  problem(): string | undefined {
    return this.#problem;
  }

  rows(): MenuRow[] {
    const { players, seats, options, free } = this.game();
    const counts = Array.from({ length: players.max - players.min + 1 }, (_, index) => players.min + index);
    const setPlayers = (count: Setting): void => {
      this.#players = Number(count);
      this.#compile();
    };
    const count = {
      label: say(this.game(), "terminal.players"),
      value: this.#players ?? seats.length,
      choices: counts,
    };
    return [
      ...(counts.length > 1 ? [{ ...count, change: this.#flags.players ? undefined : setPlayers }] : []),
      ...(free ? [] : seats.map((label, index) => this.#seatRow(label, index))),
      ...options.map(({ name, value, ...option }) => {
        const change = (setting: Setting): void => {
          this.#chosen.set(name, setting);
          this.#compile();
        };
        const isSettled = Object.hasOwn(this.#flags.set ?? {}, name);
        return {
          label: name,
          value: this.#chosen.get(name) ?? value,
          ...option,
          change: isSettled ? undefined : change,
        };
      }),
    ];
  }

  #seatRow(label: string, index: number): MenuRow {
    const [game, bots] = [this.game(), botNames(this.#game)];
    const players = [HUMAN, ...bots];
    const nameOf = (bot: string): string =>
      bot === HUMAN ? say(game, "terminal.person") : say(game, "terminal.computer", { bot });
    return {
      label: labelOf(game.presentation, label),
      value: nameOf(this.setup.seats[index] ?? bots[0]),
      choices: players.map(nameOf),
      text: say(game, "terminal.whoPlays"),
      change: (choice) => {
        this.#seats[index] = players.find((player) => nameOf(player) === choice);
      },
    };
  }

  #compile(): void {
    try {
      this.#game = compiled(this.#source, this.#settings);
      this.#problem = undefined;
    } catch (error) {
      if (error instanceof SettingsError) this.#problem = error.message;
      else if (error instanceof GameError)
        this.#problem = error.diagnostics.find(({ severity }) => severity === "error")?.message ?? error.message;
      else throw error;
    }
  }
}
