import { proxy } from "comlink";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { download } from "../transfer.ts";
import type { Workbench } from "../workbench.ts";
import type { Balanced, Balancer, Example } from "../workers/balance.ts";
import { Helper } from "../workers/helper.ts";
import { Prose } from "./prose.tsx";

const EFFORTS = { "A quick look": 0.1, "A full report": 1 };

interface Props {
  bench: Workbench;
  isHidden: boolean;
  onTable(): void;
}

export function BalancePane({ bench, isHidden, onTable }: Props): JSX.Element {
  const [helper] = useState(() => new Helper<Balancer>("balance.js", { isSlow: true }));
  const [progress, setProgress] = useState<{ what: string; share: number }>();
  const [report, setReport] = useState<Balanced & { of: Workbench["checked"] }>();
  useEffect(() => () => helper.stop(), []);

  async function run(effort: number): Promise<string | undefined> {
    await bench.caughtUp();
    const { checked, project, showing } = bench;
    if (!checked.source) return "Mend the errors first.";
    let isRunning = true;
    const onProgress = proxy(
      (what: string, done: number, total: number) => isRunning && setProgress({ what, share: done / total }),
    );
    setProgress({ what: "Learning", share: 0 });
    const made = await helper
      .ask((balancer) => balancer.run(project.loose(), showing?.lineup.seats.length, effort, onProgress))
      .finally(() => {
        isRunning = false;
        setProgress(undefined);
      });
    if (made) setReport({ ...made, of: checked });
    return made ? undefined : "It was stopped before there was anything to report.";
  }

  async function watch({ seed, seats, seat = 1 }: Example): Promise<void> {
    const source = report?.of.source;
    if (source) await bench.atTable((game) => game.watch({ source, seed, seats, weights: report.weights }));
    await bench.view(seat);
    onTable();
  }

  return (
    <div class="balance" hidden={isHidden}>
      <p class="muted">
        Bots learn your game and play it many times, here in this browser. A full report takes a few minutes.
      </p>
      <div class="tools">
        {progress ? (
          <>
            <label class="grow">
              {progress.what}
              <progress value={progress.share} />
            </label>
            <button type="button" onClick={() => helper.ask((balancer) => balancer.stop())}>
              Stop
            </button>
          </>
        ) : (
          Object.entries(EFFORTS).map(([label, effort]) => (
            <button
              key={label}
              type="button"
              class={effort === 1 ? "primary" : ""}
              onClick={() => bench.attempt(run(effort))}
            >
              {label}
            </button>
          ))
        )}
        {report && !progress && (
          <button
            type="button"
            onClick={() => download(new Blob([report.page], { type: "text/html" }), bench.project, "-balance.html")}
          >
            Save the report
          </button>
        )}
      </div>
      {report && (
        <>
          {report.of.revision !== bench.project.revision && (
            <p class="stale">The game has been edited since this report.</p>
          )}
          <ul aria-label="Findings">
            {report.findings.map(({ says, example }) => (
              <li key={says}>
                <Prose text={says} />{" "}
                {example && (
                  <button type="button" onClick={() => watch(example)}>
                    Watch it
                  </button>
                )}
              </li>
            ))}
          </ul>
          <iframe title="The report's figures" sandbox="" srcdoc={report.details} />
        </>
      )}
    </div>
  );
}
