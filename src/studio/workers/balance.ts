// The worker that makes a balance report, with a worker for each core to play the games.
import { expose } from "comlink";
import { USUAL_SEED, type Weights } from "../../bots/index.ts";
import { describeLine } from "../../rules/span.ts";
import { buildGame } from "../../session/chapter.ts";
import { balance, balanceOutline } from "../../simulate/balance/index.ts";
import { GameFault, pageOf, Runner } from "../../simulate/index.ts";
import type { ProgressListener, Workers } from "../../simulate/play/runner.ts";
import { splitCommand } from "../../simulate/report/outline.ts";
import type { Loose } from "../shelf/shelf.ts";
import { Helper } from "./helper.ts";
import type { JobPlayer } from "./job.ts";
import { soundGame } from "./opening.ts";

/** A game that shows a finding. */
export interface Example {
  seed: number;
  seats: string[];
  /** The seat to watch. */
  seat?: number;
}

export interface Balanced {
  findings: { says: string; example?: Example }[];
  /** All else of the report, and then the whole of it, as pages. */
  details: string;
  page: string;
  weights: Weights;
}

const JOB_LENGTH = 100;
let stopper = new AbortController();

function hire(rules: string): Workers & { dismiss(): void } {
  const crew = Array.from({ length: navigator.hardwareConcurrency }, () => ({
    player: new Helper<JobPlayer>("job.js", { isSlow: true }),
    jobs: 0,
  }));
  return {
    count: crew.length,
    jobLength: JOB_LENGTH,
    run(_, job) {
      const idlest = crew.reduce((one, other) => (other.jobs < one.jobs ? other : one));
      idlest.jobs++;
      return idlest.player.ask((api) => api.play(rules, job)).finally(() => idlest.jobs--);
    },
    dismiss: () => {
      for (const { player } of crew) player.stop();
    },
  };
}

const balancer = {
  /** `effort` is a share of the usual time. Gives nothing if it is stopped before any game ends. */
  async run(
    files: Loose,
    players: number | undefined,
    effort: number,
    onProgress: ProgressListener,
  ): Promise<Balanced | undefined> {
    stopper = new AbortController();
    const { signal } = stopper;
    const { source } = await soundGame(files);
    const game = buildGame(source, { players });
    const { rules } = game;
    if (rules.free)
      throw new Error("A table without rules has nothing for bots to win. Give it a `turn` and an `end`.");
    const workers = hire(JSON.stringify(rules));
    try {
      const [runner, subject, seed] = [
        new Runner(workers, onProgress),
        { rules, source, settings: { players } },
        USUAL_SEED,
      ];
      const { weights } = await runner.train(game, { seed, share: effort }, { what: "Learning", subject, signal });
      const examples = new Map<string, Example>();
      const replay = (number: number, seats: readonly string[]): string => {
        const command = `tt play ${source.file} --seed ${number} --seats ${seats.join()}`;
        examples.set(command, { seed: number, seats: [...seats] });
        return command;
      };
      const report = await balance({ game, subject, weights, seed, effort, runner, trainer: runner, signal }, replay);
      if (!report) return undefined;
      const findings = report.findings.map(splitCommand).map(([says, command = ""]) => {
        const [example, seat] = [
          examples.get(command),
          rules.seats.findIndex((name) => says.endsWith(`Watch ${name}:`)) + 1,
        ];
        return { says, example: example && { ...example, seat: seat || undefined } };
      });
      const outline = balanceOutline(report);
      const rest = outline.sections.filter(({ id }) => id !== "findings" && id !== "examples");
      return { findings, weights, page: pageOf(outline), details: pageOf({ ...outline, sections: rest }) };
    } catch (error) {
      if (!(error instanceof GameFault)) throw error;
      throw new Error(
        `A game went wrong on ${describeLine(error.mishap.at, source.file)}. ${error.message} ${error.mishap.hint}`,
      );
    } finally {
      workers.dismiss();
    }
  },
  stop: () => stopper.abort(),
};

export type Balancer = typeof balancer;

expose(balancer);
