import { type Lessons, type Practice, SelfPlay, type Weights } from "../../bots/index.ts";
import type { GameSource, Settings } from "../../compiler/index.ts";
import type { Rules } from "../../rules/tables.ts";
import { Game } from "../../runtime/index.ts";
import { type Observation, type Observed, observe, type Score } from "../balance/observe.ts";
import { playTrial, type Trial } from "../balance/trial.ts";
import type { Tally } from "../tally.ts";
import type { Batch, Mishap } from "./batch.ts";
import { BatchPlayer } from "./player.ts";

/** A game as workers are given it. A thread is sent the rules, and another machine the text to compile them from. */
export interface Subject {
  rules: Rules;
  source: GameSource;
  settings: Settings;
}

/** Some games to play. It is plain data, and with the rules it fixes what comes of them. */
export type Job =
  | { do: "batch"; batch: Batch; weights?: Weights }
  | { do: "practice"; practice: Practice; weights: Weights }
  | { do: "observation"; observation: Observation; weights: Weights }
  | { do: "trial"; trial: Trial; weights: Weights; adapted?: Weights };

export interface Outcomes {
  batch: Tally;
  practice: Lessons;
  observation: Observed;
  trial: Score[];
}

export interface Done<Outcome = Outcomes[Job["do"]]> {
  outcome: Outcome | Mishap;
  /** How long it took. */
  milliseconds: number;
}

const KEPT_WEIGHTS = 4;

/** Does the jobs of one game. */
class Jobber {
  private readonly player = new BatchPlayer(this.game, this.now);
  private selfPlay: SelfPlay | undefined;
  private readonly recent: Weights[] = [];

  constructor(
    private readonly game: Game,
    private readonly now: () => number,
  ) {}

  do(job: Job): Done["outcome"] {
    const { game, player } = this;
    switch (job.do) {
      case "batch":
        return player.play(job.batch, job.weights && this.known(job.weights));
      case "practice":
        this.selfPlay ??= new SelfPlay(game);
        return this.selfPlay.play(job.weights, job.practice);
      case "observation":
        return observe(player, this.known(job.weights), job.observation);
      case "trial":
        return playTrial(player, this.known(job.weights), job.trial, job.adapted && this.known(job.adapted));
    }
  }

  /** Each job brings a copy of its weights, and it takes a while to build a player from one. */
  private known(weights: Weights): Weights {
    const isSame = ({ outputs }: Weights): boolean => outputs.every((output, at) => output === weights.outputs[at]);
    const known = this.recent.find((other) => other.games === weights.games && isSame(other));
    if (!known && this.recent.push(weights) > KEPT_WEIGHTS) this.recent.shift();
    return known ?? weights;
  }
}

let current: { rules: string; jobber: Jobber } | undefined;

/** `rules` are JSON, which is quick to send and to compare with the last job's. `now` gives milliseconds. */
export function doJob(rules: string, job: Job, now: () => number): Done {
  if (current?.rules !== rules) current = { rules, jobber: new Jobber(new Game(JSON.parse(rules)), now) };
  const started = now();
  return { outcome: current.jobber.do(job), milliseconds: now() - started };
}
