import { type Remote, wrap } from "comlink";

/** No move or compile within the limits of play comes near this, in milliseconds. */
const PATIENCE = 30_000;

/** A worker that starts when it is first asked, and is replaced if it stops answering. */
export class Helper<Api> {
  private running: { worker: Worker; api: Remote<Api>; failed: Promise<never>; fail(why: string): void } | undefined;

  constructor(
    private readonly script: string,
    private readonly options: { isClassic?: boolean; isSlow?: boolean; onStart?(api: Remote<Api>): void } = {},
  ) {}

  async ask<Answer>(question: (api: Remote<Api>) => Promise<Answer>): Promise<Answer> {
    const { api, failed } = this.running ?? this.start();
    const timer = this.options.isSlow
      ? undefined
      : setTimeout(() => this.stop("That took too long, and was stopped."), PATIENCE);
    return Promise.race([question(api), failed]).finally(() => clearTimeout(timer));
  }

  /** What is being asked rejects with `why`. */
  stop(why = "Stopped."): void {
    this.running?.fail(why);
    this.dismiss();
  }

  /** Nobody waits for its answers any more, so what is being asked is dropped without an error. */
  dismiss(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }

  private start(): NonNullable<Helper<Api>["running"]> {
    const worker = new Worker(this.script, { type: this.options.isClassic ? "classic" : "module" });
    let fail = (_why: string): void => {};
    const failed = new Promise<never>((_, reject) => {
      fail = (why) => reject(new Error(why));
    });
    failed.catch(() => {});
    worker.onerror = () => this.stop("A part of the studio has failed. Reload the page: your work is kept.");
    this.running = { worker, api: wrap<Api>(worker), failed, fail };
    this.options.onStart?.(this.running.api);
    return this.running;
  }
}
