import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CardGrid } from "../../authoring/index.ts";
import { settling } from "../observable.ts";
import type { Workbench } from "../workbench.ts";
import type { Exhibit } from "../workers/press.ts";
import { cardAt, findCard, useCardGrids } from "./cards.ts";

const MOST_SHOWN = 2000;

/** The cards as they will print. The one at the editor's cursor is marked, and kept in sight. */
export function Gallery({ bench }: { bench: Workbench }): JSX.Element {
  const [exhibits, setExhibits] = useState<Exhibit[]>();
  const tables = useCardGrids(bench);
  const refresh = useMemo(
    () =>
      settling(100, () =>
        bench.attempt(bench.press.ask((press) => press.gallery(bench.project.loose())).then(setExhibits), {
          isUnasked: true,
        }),
      ),
    [bench],
  );
  useEffect(() => void (bench.isCurrent && bench.checked.source && refresh()), [bench.checked.revision]);
  if (!exhibits)
    return <p class="empty">{bench.sound ? "Painting the cards…" : "The cards appear once the errors are mended."}</p>;
  if (exhibits.length === 0) return <p class="empty">This game has no cards or pieces.</p>;

  const { table, row = 0 } = cardAt(tables, bench.cursor) ?? {};
  const current = table && exhibits.find((exhibit) => isOf(exhibit, table, table.rows[row].name));
  function show(exhibit: Exhibit): void {
    const found =
      findCard(tables, (one, { name }) => name === exhibit.row && isOf(exhibit, one, name)) ??
      findCard(tables, (one, { name }) => isOf(exhibit, one, name));
    if (found && bench.textOf(found.table.file) !== undefined)
      bench.reveal({ ...found.table.rows[found.row].at, file: found.table.file }, false);
  }
  return (
    <div class="gallery">
      {exhibits.slice(0, MOST_SHOWN).map((exhibit) => (
        <Card
          key={exhibit.name}
          {...{ bench, exhibit }}
          isCurrent={exhibit === current}
          onChoose={() => show(exhibit)}
        />
      ))}
    </div>
  );
}

/** A row that `every` multiplies has its name in those of its kinds, and a group without rows stands for all its own. */
function isOf({ row, group }: Exhibit, table: CardGrid, name: string): boolean {
  return (
    row === name || (table.group !== undefined && group === table.group && (!table.isList || row.endsWith(` ${name}`)))
  );
}

interface CardProps {
  bench: Workbench;
  exhibit: Exhibit;
  isCurrent: boolean;
  onChoose(): void;
}

/** It is painted only while it is in sight, and keeps its last picture until the next has come. */
function Card({ bench, exhibit, isCurrent, onChoose }: CardProps): JSX.Element {
  const { name, copies, width, height } = exhibit;
  const ref = useRef<HTMLButtonElement>(null);
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const observer = new IntersectionObserver(async ([{ isIntersecting }]) => {
      if (!isIntersecting) return;
      observer.disconnect();
      const png = await bench.press.ask((press) => press.picture(name)).catch(() => undefined);
      if (png) setUrl(URL.createObjectURL(png));
    });
    observer.observe(ref.current as HTMLElement);
    return () => observer.disconnect();
  }, [exhibit]);
  useEffect(() => () => void (url && URL.revokeObjectURL(url)), [url]);
  useEffect(() => void (isCurrent && ref.current?.scrollIntoView({ block: "nearest" })), [isCurrent]);
  return (
    <button ref={ref} type="button" aria-current={isCurrent} data-card={exhibit.row} onClick={onChoose}>
      <span style={{ aspectRatio: width / height }}>{url && <img src={url} alt="" />}</span>
      <small>{copies > 1 ? `${name} × ${copies}` : name}</small>
    </button>
  );
}
