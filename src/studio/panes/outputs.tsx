// The dialogs by which a game leaves the studio.
import type { JSX, TargetedSubmitEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { USUAL_BLEED } from "../../print/paper.ts";
import { ShareLink } from "../../web/lobby/share-link.tsx";
import { download, linkOf } from "../transfer.ts";
import type { Workbench } from "../workbench.ts";
import type { Made } from "../workers/press.ts";
import { Prose } from "./prose.tsx";

type Props = { bench: Workbench };

/** Makes one file at a time, hands it to the browser, and shows what there is to say of it. */
function useMaking(
  bench: Workbench,
): [make: (ending: string, making: () => Promise<Made>) => Promise<void>, news: JSX.Element] {
  const [lines, setLines] = useState<string[]>([]);
  async function make(ending: string, making: () => Promise<Made>): Promise<void> {
    setLines(["Making it…"]);
    try {
      const { file, warnings } = await making();
      setLines([`It is among your downloads, as ${download(file, bench.project, ending)}.`, ...warnings]);
    } catch (error) {
      setLines([(error as Error).message]);
    }
  }
  return [
    make,
    <div key="news" role="status">
      {lines.map((line) => (
        <p key={line}>
          <Prose text={line} />
        </p>
      ))}
    </div>,
  ];
}

const zipOf = async ({ author, project }: Workbench): Promise<Made> => ({
  file: await author.ask((api) => api.zip(project.loose())),
  warnings: [],
});
const pageOf = ({ press, project }: Workbench): Promise<Made> => press.ask((api) => api.page(project.loose()));

function Choice({ title, help, onClick }: { title: string; help: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="choice" onClick={onClick}>
      {title}
      <small>{help}</small>
    </button>
  );
}

export function Print({ bench }: Props): JSX.Element {
  const [make, news] = useMaking(bench);
  function print(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const options = {
      paper: form.get("paper") as "a4" | "letter",
      backs: (form.get("backs") || undefined) as "duplex" | "fold" | undefined,
      bleed: form.has("bleed") ? USUAL_BLEED : 0,
      saveInk: form.has("ink"),
    };
    void make(".pdf", () => bench.press.ask((press) => press.pdf(bench.project.loose(), options)));
  }
  return (
    <form class="choices-form" onSubmit={print}>
      <label class="setting">
        <span class="grow">Paper</span>
        <select name="paper">
          <option value="a4">A4</option>
          <option value="letter">Letter</option>
        </select>
      </label>
      <label class="setting">
        <span class="grow">Backs</span>
        <select name="backs">
          <option value="">None</option>
          <option value="duplex">On the other side</option>
          <option value="fold">Beside the faces, to fold</option>
        </select>
      </label>
      <label class="setting">
        <span class="grow">Run the colours past the cut</span>
        <input type="checkbox" name="bleed" />
      </label>
      <label class="setting">
        <span class="grow">Save ink</span>
        <input type="checkbox" name="ink" />
      </label>
      <button type="submit" class="primary">
        Make the PDF
      </button>
      <p class="muted">Print it at actual size.</p>
      {news}
    </form>
  );
}

export function Export({ bench }: Props): JSX.Element {
  const [make, news] = useMaking(bench);
  const [prefix, setPrefix] = useState("");
  const images = (address?: string) => () => bench.press.ask((press) => press.images(bench.project.loose(), address));
  return (
    <>
      <Choice
        title="All the game's files"
        help="A zip to keep, or to open in any studio"
        onClick={() => make(".zip", () => zipOf(bench))}
      />
      <Choice
        title="A page that plays the game"
        help="One file with its bots, for itch.io or for playing offline"
        onClick={() => make(".html", () => pageOf(bench))}
      />
      <Choice title="A picture of each card" help="For a printing service" onClick={() => make("-png.zip", images())} />
      <Choice
        title="Decks for Tabletop Simulator"
        help="Put its pictures at the address below"
        onClick={() => make("-tts.zip", images(prefix))}
      />
      <input
        aria-label="Where the pictures will be"
        placeholder="https://example.org/my-game/"
        value={prefix}
        onInput={({ currentTarget }) => setPrefix(currentTarget.value)}
      />
      {news}
    </>
  );
}

/** A link to a studio on the designer's own computer would lead nowhere for anyone else. */
export function Share({ bench }: Props): JSX.Element {
  const [make, news] = useMaking(bench);
  const [link, setLink] = useState<string | null>();
  const isLocal = bench.project.shelf.invite !== undefined;
  useEffect(
    () => void (isLocal || bench.attempt(zipOf(bench).then(async ({ file }) => setLink((await linkOf(file)) ?? null)))),
    [],
  );
  return (
    <>
      {link && (
        <p>This link holds the whole game. Whoever opens it can play it, and gets a copy of their own to change.</p>
      )}
      {link && <ShareLink link={link} label="Link to this game" />}
      {link === null && <p>With its pictures, this game is too large for a link. Send one of these files instead.</p>}
      {(link === null || isLocal) && (
        <>
          <Choice
            title="A page that plays the game"
            help="It opens in any browser"
            onClick={() => make(".html", () => pageOf(bench))}
          />
          <Choice
            title="All the game's files"
            help="A zip that opens in any studio"
            onClick={() => make(".zip", () => zipOf(bench))}
          />
        </>
      )}
      {news}
    </>
  );
}

export function Invite({ bench: { project } }: Props): JSX.Element {
  const [answer, setAnswer] = useState<{ link?: string; refusal?: string }>({});
  useEffect(() => {
    const inviting = project.save().then((id) => project.shelf.invite?.(id));
    inviting.then(
      (link) => setAnswer({ link }),
      (error: Error) => setAnswer({ refusal: error.message }),
    );
  }, []);
  if (!answer.link)
    return (
      <p role="status">
        <Prose text={answer.refusal ?? "Opening a table…"} />
      </p>
    );
  return (
    <>
      <p>
        Friends on your network can join with this link. The table takes up your edits, and lets nobody at your files.
      </p>
      <ShareLink link={answer.link} />
      <a class="button primary" href={answer.link} target="_blank" rel="noreferrer">
        Take a seat
      </a>
    </>
  );
}
