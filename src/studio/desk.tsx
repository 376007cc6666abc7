import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Dialog } from "../web/widgets/dialog.tsx";
import { IconButton } from "../web/widgets/icon.tsx";
import { Editor } from "./editor/editor.tsx";
import { FileInput } from "./file-input.tsx";
import { useObserved } from "./observable.ts";
import { BalancePane } from "./panes/balance.tsx";
import { Gallery } from "./panes/gallery.tsx";
import { Grid } from "./panes/grid.tsx";
import { Export, Invite, Print, Share } from "./panes/outputs.tsx";
import { Problems } from "./panes/problems.tsx";
import { Prose } from "./panes/prose.tsx";
import { TablePane } from "./panes/table.tsx";
import { Tutorial } from "./panes/tutorial.tsx";
import type { Project } from "./project.ts";
import { addFiles } from "./transfer.ts";
import type { Workbench } from "./workbench.ts";

const PANES = ["Table", "Cards", "Balance", "Help"] as const;
const OUTPUTS = { Print, Export, Share, Invite };

interface Props {
  bench: Workbench;
  /** Someone who was sent the game has come to play it. */
  isGuest: boolean;
  step: number | undefined;
  onStep(step: number | undefined): void;
}

/** One open game: its text on the left, and what comes of it on the right. A narrow screen shows one side at a time. */
export function Desk({ bench, isGuest, step, onStep }: Props): JSX.Element {
  const { project, cursor, remark } = useObserved(bench);
  const [side, setSide] = useState(isGuest ? "play" : "write");
  const [pane, setPane] = useState<(typeof PANES)[number]>("Table");
  const [isGrid, setGrid] = useState(false);
  const [output, setOutput] = useState<keyof typeof OUTPUTS>();
  const Output = output && OUTPUTS[output];

  useLayoutEffect(() => {
    document.title = `${project.name} · tt studio`;
    if (bench.wanted?.takesFocus) setSide("write");
  }, [project.name, bench.wanted]);
  useEffect(() => {
    const warn = (event: Event): void => void (project.isSaved || event.preventDefault());
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, []);

  function openFile(file: string): void {
    setGrid(false);
    bench.moveCursor(file, 1);
  }
  const addDropped = (files: File[], target?: Element): Promise<void> =>
    bench.attempt(addFiles(bench, files, target?.closest<HTMLElement>("[data-card]")?.dataset.card));

  return (
    <div class={`desk ${side}`}>
      <header class="top-bar">
        <a href="#home" aria-label="All games" title="All games">
          <img src="icon.svg" alt="" />
        </a>
        <div class="titles">
          <h1>{project.name}</h1>
          <span class="muted" role="status">
            {statusOf(project)}
          </span>
        </div>
        <div class="tools sides">
          <Tab isOpen={side === "write"} onOpen={() => setSide("write")}>
            Write
          </Tab>
          <Tab isOpen={side === "play"} onOpen={() => setSide("play")}>
            Play
          </Tab>
        </div>
        <div class="tools outputs">
          {(Object.keys(OUTPUTS) as (keyof typeof OUTPUTS)[]).map(
            (name) =>
              (name !== "Invite" || project.shelf.invite) && (
                <button key={name} type="button" onClick={() => setOutput(name)}>
                  {name}
                </button>
              ),
          )}
        </div>
      </header>
      <Warnings project={project} />
      <section class="writing" aria-label="The game's files">
        {step !== undefined && <Tutorial {...{ bench, step, onStep }} />}
        <nav class="tools tabs">
          {[...new Set([...project.textPaths, cursor.file])].map((file) => (
            <Tab key={file} isOpen={!isGrid && file === cursor.file} onOpen={() => openFile(file)}>
              {file}
            </Tab>
          ))}
          <Tab isOpen={isGrid} onOpen={() => setGrid(true)}>
            Grid of cards
          </Tab>
          <FileInput label="Add a file" onFiles={addDropped} />
        </nav>
        <Editor bench={bench} isHidden={isGrid} />
        {isGrid && <Grid bench={bench} onText={() => setGrid(false)} />}
        <Problems bench={bench} />
      </section>
      <section class="playing" aria-label="The game">
        <nav class="tools tabs">
          {PANES.map((name) => (
            <Tab key={name} isOpen={name === pane} onOpen={() => setPane(name)}>
              {name}
            </Tab>
          ))}
        </nav>
        <TablePane bench={bench} isHidden={pane !== "Table"} />
        {pane === "Cards" && <Gallery bench={bench} />}
        <BalancePane bench={bench} isHidden={pane !== "Balance"} onTable={() => setPane("Table")} />
        {pane === "Help" && <iframe title="The manual" src="help/studio.html" />}
      </section>
      {remark && (
        <div class="notice">
          <p role="alert">
            <Prose text={remark} />
          </p>
          <IconButton icon="close" label="Dismiss" onClick={() => bench.say(undefined)} />
        </div>
      )}
      {Output && (
        <Dialog label={output} onClose={() => setOutput(undefined)}>
          <Output bench={bench} />
        </Dialog>
      )}
    </div>
  );
}

function statusOf({ id, isSaved, shelf, trouble, conflict }: Project): string {
  if (trouble ?? conflict) return "Not saved";
  if (!isSaved) return "Saving…";
  return id ? `Saved ${shelf.where}` : "An edit makes a copy of your own";
}

function Tab({
  isOpen,
  onOpen,
  children,
}: {
  isOpen: boolean;
  onOpen(): void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <button type="button" aria-pressed={isOpen} onClick={onOpen}>
      {children}
    </button>
  );
}

function Warnings({ project }: { project: Project }): JSX.Element | null {
  const { conflict, trouble } = project;
  if (!conflict && !trouble) return null;
  return (
    <div class="tools alarm" role="alert">
      <Prose
        text={
          trouble
            ? `Your edits are not being saved. ${trouble} Export can still give you a zip of them.`
            : `${conflict} was changed elsewhere, while you changed it here.`
        }
      />
      {conflict && (
        <button type="button" onClick={() => project.keep("theirs")}>
          Take that version
        </button>
      )}
      {conflict && (
        <button type="button" onClick={() => project.keep("mine")}>
          Keep mine
        </button>
      )}
    </div>
  );
}
