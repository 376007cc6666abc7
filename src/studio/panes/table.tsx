import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { FromFrame, ToFrame } from "../../player/messages.ts";
import type { Query, Reason } from "../../session/index.ts";
import { Dialog } from "../../web/widgets/dialog.tsx";
import type { Workbench } from "../workbench.ts";
import { Arranging } from "./arranging.tsx";
import { Seating } from "./seating.tsx";
import { showRule, Why } from "./why.tsx";

const AS_WATCHER = 0;

/** The live table, with the designer's controls around it. */
export function TablePane({ bench, isHidden }: { bench: Workbench; isHidden: boolean }): JSX.Element {
  const { showing, project, sound, port } = bench;
  const frame = useRef<HTMLIFrameElement>(null);
  const [isReady, setReady] = useState(false);
  const [isArranging, setArranging] = useState(false);
  const [isSeating, setSeating] = useState(false);
  const [reasons, setReasons] = useState<Reason[]>();
  const post = (message: ToFrame): void =>
    frame.current?.contentWindow?.postMessage(message, "*", message.port ? [message.port] : []);

  async function ask(query: number | Query): Promise<void> {
    const found = await bench.table.ask((game) => game.why(query));
    setReasons(found);
    if (found[0]) showRule(bench, found[0], false);
  }

  useLayoutEffect(() => {
    const hear = ({ source, data }: MessageEvent<FromFrame>): void => {
      if (source !== frame.current?.contentWindow) return;
      if ("isReady" in data) setReady(true);
      else if ("why" in data) void bench.attempt(ask(data.why));
      else void bench.atTable((game) => game.carry(data.carried, data.to));
    };
    addEventListener("message", hear);
    return () => removeEventListener("message", hear);
  }, []);
  useEffect(() => void (isReady && port && post({ port })), [isReady, port]);
  useEffect(() => void (isReady && post({ isArranging })), [isReady, isArranging]);
  const assets = (sound?.assets ?? []).flatMap((path) => {
    const file = project.file(path);
    return file
      ? [
          [
            path,
            { ...file, blob: /\.svg$/i.test(path) ? new Blob([file.blob], { type: "image/svg+xml" }) : file.blob },
          ] as const,
        ]
      : [];
  });
  useEffect(
    () => void (isReady && post({ assets: new Map(assets) })),
    [isReady, assets.map(([path, { version }]) => `${path} ${version}`).join()],
  );
  useEffect(() => setReasons(undefined), [showing?.round, showing?.position.moves]);

  async function keepAsTest(): Promise<string> {
    const text = project.text(project.main) ?? "";
    const kept = await bench.table.ask((game) => game.withScenario(text));
    if (project.text(project.main) !== text) return "The file changed meanwhile. Try again.";
    project.setText(project.main, kept);
    return "This position is now among the tests, at the end of the file.";
  }

  return (
    <div class="table-pane" hidden={isHidden}>
      {showing && (
        <div class="tools">
          <select
            aria-label="See it as"
            value={bench.viewer}
            onChange={({ currentTarget: { value } }) => bench.view(value === "mover" ? value : Number(value))}
          >
            <option value="mover">See as whoever moves</option>
            {showing.position.view.players.map(({ seat, name }) => (
              <option key={seat} value={seat}>
                See as {name}
              </option>
            ))}
            <option value={AS_WATCHER}>See as a watcher</option>
          </select>
          <button type="button" onClick={() => setSeating(true)}>
            Seats
          </button>
          <button type="button" onClick={() => bench.atTable((game) => game.stepBack())}>
            Step back
          </button>
          <button type="button" aria-pressed={isArranging} onClick={() => setArranging(!isArranging)}>
            Arrange
          </button>
          <button
            type="button"
            title="Why are some actions not on offer? Or click a line of the log, or anything unlit"
            onClick={() => bench.attempt(ask({ words: [], spots: [] }))}
          >
            Why?
          </button>
          <button type="button" onClick={() => bench.attempt(keepAsTest())}>
            Keep as a test
          </button>
          <button
            type="button"
            onClick={() => bench.view("mover").then(() => bench.atTable((game) => game.restart({})))}
          >
            New game
          </button>
        </div>
      )}
      <div class="framed">
        {bench.checked.revision >= 0 && !bench.checked.source && (
          <p class="stale" role="status">
            {showing
              ? "The file has errors, so this is the last version that worked."
              : "The table appears once the errors are mended."}
          </p>
        )}
        <iframe ref={frame} title="The table" src="player.html" sandbox="allow-scripts allow-forms" />
      </div>
      {isArranging && <Arranging bench={bench} />}
      {reasons && <Why {...{ bench, reasons }} onClose={() => setReasons(undefined)} />}
      {isSeating && showing && (
        <Dialog label="Seats and options" onClose={() => setSeating(false)}>
          <Seating {...{ bench, showing }} />
        </Dialog>
      )}
    </div>
  );
}
