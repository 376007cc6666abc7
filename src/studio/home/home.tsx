import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hashedColor } from "../../present/color.ts";
import type { Listing } from "../../protocol/studio.ts";
import { painted } from "../../web/widgets/attributes.ts";
import { FileInput } from "../file-input.tsx";
import { fetchOwn } from "../own-files.ts";
import { Prose } from "../panes/prose.tsx";
import type { Shelf } from "../shelf/shelf.ts";

/** What the build lists of a bundled game or a template. */
interface Bundled {
  path: string;
  name: string;
  about: string;
}

interface Props {
  shelf: Shelf;
  trouble: string | undefined;
  onFiles(files: File[]): void;
}

export function Home({ shelf, trouble, onFiles }: Props): JSX.Element {
  const [bundled, setBundled] = useState<Bundled[]>([]);
  const [own, setOwn] = useState<Listing[]>([]);
  const [problem, setProblem] = useState<string>();
  const [doomed, setDoomed] = useState<string>();
  const complain = (error: Error): void => setProblem(error.message);
  const refresh = (): Promise<void> =>
    shelf.list().then((all) => setOwn(all.sort((one, other) => other.changedAt - one.changedAt)), complain);
  useEffect(() => {
    document.title = "tt studio";
    void refresh();
    void fetchOwn("catalogue.json").then(async (answer) => setBundled(await answer.json()), complain);
  }, []);

  const boxes = (folder: string): JSX.Element => (
    <div class="shelf">
      {bundled
        .filter(({ path }) => path.startsWith(folder))
        .map(({ path, name, about }) => (
          <a
            key={path}
            class="button box"
            style={painted(hashedColor(name))}
            href={`#${new URLSearchParams({ example: path })}`}
          >
            <b>{name}</b>
            <span>{about}</span>
          </a>
        ))}
    </div>
  );
  const warning = trouble ?? problem;
  return (
    <main class="page home">
      <section class="welcome">
        <img src="icon.svg" alt="" />
        <h1>Write a game, and play it as you type</h1>
        <div class="tools">
          <a class="button primary" href="#step=1">
            Make your first game
          </a>
          <FileInput label="Open a zip or a spreadsheet" onFiles={onFiles} />
        </div>
        {warning && (
          <p class="bad" role="alert">
            <Prose text={warning} />
          </p>
        )}
      </section>
      {own.length > 0 && (
        <section>
          <h2>Your games</h2>
          <p class="muted">
            They are kept {shelf.where}.
            {shelf.remove && " Clearing its data would lose them, so export a zip now and then."}
          </p>
          <ul class="rows">
            {own.map(({ id, name, changedAt }) => (
              <li key={id}>
                <span class="grow">
                  <b>{name}</b>
                  <small>{[shelf.remove ? [] : id, new Date(changedAt).toLocaleString()].flat().join(" · ")}</small>
                </span>
                {shelf.remove && (
                  <button
                    type="button"
                    class="plain"
                    onClick={({ detail }) =>
                      doomed !== id ? setDoomed(id) : detail < 2 && shelf.remove?.(id).then(refresh, complain)
                    }
                  >
                    {doomed === id ? "Delete it for good?" : "Delete"}
                  </button>
                )}
                <a class="button" href={`#${new URLSearchParams({ open: id })}`}>
                  Open
                </a>
              </li>
            ))}
          </ul>
        </section>
      )}
      <section>
        <h2>Start from a template</h2>
        {boxes("templates/")}
      </section>
      <section>
        <h2>Take a game apart</h2>
        <p class="muted">Your first edit makes a copy of your own.</p>
        {boxes("games/")}
      </section>
    </main>
  );
}
