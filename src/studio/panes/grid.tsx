import type { JSX, TargetedKeyboardEvent, TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import type { CardChange, CardGrid } from "../../authoring/index.ts";
import { IconButton } from "../../web/widgets/icon.tsx";
import type { Workbench } from "../workbench.ts";
import { changeCard, useCardGrids } from "./cards.ts";

/** More rows than this are drawn only when asked for. */
const PAGE = 150;

export function Grid({ bench, onText }: { bench: Workbench; onText(): void }): JSX.Element {
  const tables = useCardGrids(bench);
  return (
    <div class="grid">
      {tables.length === 0 && (
        <p class="muted">The game has no cards yet. Write some under cards, or drop a spreadsheet here.</p>
      )}
      {tables.map((table, at) => (
        <Sheet key={`${table.file} ${table.group ?? at}`} {...{ bench, table, onText }} />
      ))}
    </div>
  );
}

function Sheet({ bench, table, onText }: { bench: Workbench; table: CardGrid; onText(): void }): JSX.Element {
  const { file, group, rows, isList } = table;
  const [added, setAdded] = useState<string[]>([]);
  const [most, setMost] = useState(PAGE);
  const columns = [...new Set([...table.columns, ...added])];
  const isFixed = bench.project.text(file) === undefined;
  const change = (what: CardChange): Promise<void> => bench.attempt(changeCard(bench, table, what));
  const freshName = (number = rows.length + 1): string =>
    rows.some(({ name }) => name === `Card ${number}`) ? freshName(number + 1) : `Card ${number}`;

  function addColumn(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const name = String(new FormData(event.currentTarget).get("column")).trim().replace(/\s+/g, "_");
    if (name) setAdded([...added, name]);
    event.currentTarget.reset();
  }

  const cellOf = (row: number, column: string, at: number): JSX.Element => {
    const { name, cells, at: place } = rows[row];
    const label = `${column} of ${name}`;
    const showText = (): void => {
      onText();
      bench.reveal({ ...place, file });
    };
    if (cells[at] === null)
      return (
        <button type="button" aria-label={label} onClick={showText}>
          …
        </button>
      );
    const onFocus = (): void =>
      bench.moveCursor(isFixed ? bench.cursor.file : file, isFixed ? bench.cursor.line : place.line);
    return (
      <Cell
        {...{ label, isFixed, onFocus }}
        text={cells[at] ?? ""}
        onSet={(text) => change({ do: "set", row, column, text })}
      />
    );
  };

  return (
    <section>
      <h3>{group ?? file}</h3>
      {isFixed && (
        <p class="muted">Change this one in your spreadsheet program. Then save it, or drop it here again.</p>
      )}
      <div class="scroller">
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, most).map(({ name }, row) => (
              <tr key={row}>
                {columns.map((column, at) => (
                  <td key={column} class={column === "text" || column === "name" ? `${column}-column` : ""}>
                    {cellOf(row, column, at)}
                  </td>
                ))}
                <td>
                  {isList && !isFixed && (
                    <IconButton icon="close" label={`Remove ${name}`} onClick={() => change({ do: "remove", row })} />
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="tools">
        {rows.length > most && (
          <button type="button" onClick={() => setMost(most + PAGE)}>
            More rows
          </button>
        )}
        {isList && !isFixed && (
          <button type="button" onClick={() => change({ do: "add", name: freshName() })}>
            Add a card
          </button>
        )}
        {group && (
          <form onSubmit={addColumn}>
            <input name="column" aria-label={`New column of ${group}`} placeholder="New column" />
          </form>
        )}
      </div>
    </section>
  );
}

interface CellProps {
  label: string;
  text: string;
  isFixed: boolean;
  onFocus(): void;
  onSet(text: string): void;
}

/** What is being typed outlives a redraw. Enter and the arrows move up and down, as in a spreadsheet. */
function Cell({ label, text, isFixed, onFocus, onSet }: CellProps): JSX.Element {
  const [typed, setTyped] = useState<{ over: string; text: string }>();
  function step({ key, currentTarget }: TargetedKeyboardEvent<HTMLInputElement>): void {
    const cell = currentTarget.closest("td") as HTMLTableCellElement;
    const row = cell.parentElement as HTMLTableRowElement;
    const next =
      key === "ArrowUp"
        ? row.previousElementSibling
        : key === "ArrowDown" || key === "Enter"
          ? row.nextElementSibling
          : null;
    next?.children[cell.cellIndex].querySelector("input")?.focus();
  }
  return (
    <input
      aria-label={label}
      readOnly={isFixed}
      value={typed?.over === text ? typed.text : text}
      onFocus={onFocus}
      onInput={({ currentTarget }) => setTyped({ over: text, text: currentTarget.value })}
      onChange={({ currentTarget }) => onSet(currentTarget.value)}
      onBlur={() => setTimeout(() => setTyped(undefined), 1000)}
      onKeyDown={step}
    />
  );
}
