// The address says what is open: `#open=ID` a game of the shelf, `#example=PATH` a bundled one, and `#game=…` one that was sent.
import { type JSX, render } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Desk } from "./desk.tsx";
import { Home } from "./home/home.tsx";
import { fetchOwn } from "./own-files.ts";
import { Project } from "./project.ts";
import { bundledFolder, looseFolder } from "./shelf/borrowed.ts";
import { browserShelf } from "./shelf/browser.ts";
import { diskShelf } from "./shelf/disk.ts";
import type { Loose } from "./shelf/shelf.ts";
import { gameOf, zipIn } from "./transfer.ts";
import { Workbench } from "./workbench.ts";
import type { Author } from "./workers/author.ts";
import { Helper } from "./workers/helper.ts";

const FIRST_FILE = "my-game.yaml";

const address = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));
const shelf = document.body.dataset.shelf === "disk" ? diskShelf(address()) : browserShelf;

/** Changes the address without opening anything. */
function rewrite(change: (params: URLSearchParams) => void): void {
  const params = address();
  change(params);
  if (`${params}` !== `${address()}`) history.replaceState(null, "", `#${params}`);
}

async function unpacked(read: (author: Helper<Author>) => Promise<Loose>): Promise<Loose> {
  const author = new Helper<Author>("author.js");
  return read(author).finally(() => author.stop());
}

async function projectAt(params: URLSearchParams): Promise<Project | undefined> {
  const [id, example, sent] = ["open", "example", "game"].map((key) => params.get(key));
  if (id) return Project.open(shelf, await shelf.open(id), id);
  if (example) return Project.open(shelf, bundledFolder(example));
  if (sent)
    return Project.open(shelf, looseFolder(await unpacked((author) => author.ask((api) => api.unzip(zipIn(sent))))));
  if (!params.has("step")) return undefined;
  const [{ yaml }] = await (await fetchOwn("tutorial.json")).json();
  return Project.open(shelf, looseFolder({ main: FIRST_FILE, files: new Map([[FIRST_FILE, new Blob([yaml])]]) }));
}

function Studio(): JSX.Element | null {
  const [opened, setOpened] = useState<{ bench?: Workbench; trouble?: string; isGuest?: boolean }>();
  const [step, setStep] = useState<number>();
  const bench = opened?.bench;

  useLayoutEffect(() => {
    let latest: URLSearchParams;
    const open = async (): Promise<void> => {
      const params = address();
      latest = params;
      const project = await projectAt(params).catch((error: Error) => error);
      if (latest !== params) return void (project instanceof Project && project.close());
      setStep(Number(params.get("step")) || undefined);
      setOpened(
        project instanceof Project
          ? { bench: new Workbench(project), isGuest: params.has("game") }
          : { trouble: project?.message },
      );
    };
    // The key must not stay in the history, nor go along with a copied address.
    rewrite((params) => ["key", "ticket"].map((secret) => params.delete(secret)));
    addEventListener("hashchange", open);
    void open();
  }, []);

  useEffect(() => {
    const follow = (): void =>
      rewrite((params) => {
        if (!bench?.project.id || params.has("home")) return;
        for (const key of ["example", "game"]) params.delete(key);
        params.set("open", bench.project.id);
      });
    const stop = bench?.project.id ? undefined : bench?.project.subscribe(follow);
    return () => {
      stop?.();
      bench?.close();
    };
  }, [bench]);

  function goToStep(next: number | undefined): void {
    setStep(next);
    rewrite((params) => (next ? params.set("step", `${next}`) : params.delete("step")));
  }

  async function startFrom(files: File[]): Promise<void> {
    try {
      const project = await Project.open(shelf, looseFolder(await unpacked((author) => gameOf(files, author))));
      location.hash = `${new URLSearchParams({ open: await project.save().finally(() => project.close()) })}`;
    } catch (error) {
      setOpened({ trouble: (error as Error).message });
    }
  }

  if (!opened) return null;
  if (!bench) return <Home shelf={shelf} trouble={opened.trouble} onFiles={startFrom} />;
  return <Desk key={bench} bench={bench} isGuest={opened.isGuest ?? false} step={step} onStep={goToStep} />;
}

render(<Studio />, document.body);
