import type { JSX, TargetedSubmitEvent } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Arrangeable } from "../../local/designed-game.ts";
import type { Workbench } from "../workbench.ts";

/** A board may have a value in each of hundreds of cells. */
const MOST_VALUES = 40;

/** Cards are dragged on the table itself. This brings those that are out of sight, and sets values. */
export function Arranging({ bench }: { bench: Workbench }): JSX.Element | null {
  const [all, setAll] = useState<Arrangeable>();
  useEffect(() => void bench.table.ask((game) => game.arrangeable()).then(setAll, () => {}), [bench.showing]);
  if (!all) return null;

  const submitting = (act: (fields: string[]) => Promise<void>) => (event: TargetedSubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    void act([...new FormData(event.currentTarget).values()].map(String));
  };
  const options = (names: string[]): JSX.Element[] => names.map((name) => <option key={name}>{name}</option>);
  return (
    <section class="drawer arranging" aria-label="Arrange">
      <p class="muted">Drag anything anywhere on the table.</p>
      {all.places.length > 0 && all.kinds.length > 0 && (
        <form class="tools" onSubmit={submitting(([kind, place]) => bench.atTable((game) => game.fetch(kind, place)))}>
          <select name="kind" aria-label="Card">
            {options(all.kinds)}
          </select>
          to
          <select name="place" aria-label="Zone">
            {options(all.places)}
          </select>
          <button type="submit">Bring it</button>
        </form>
      )}
      <div class="tools">
        {all.values.slice(0, MOST_VALUES).map(({ target, value }) => (
          <label key={`${target} ${value}`}>
            {target}{" "}
            <input
              size={5}
              defaultValue={value}
              onChange={({ currentTarget }) =>
                bench.atTable((game) => game.command(`set ${target} = ${currentTarget.value}`))
              }
            />
          </label>
        ))}
      </div>
      <form class="field-row" onSubmit={submitting(([line]) => bench.atTable((game) => game.command(line)))}>
        <input
          name="line"
          aria-label="Console"
          placeholder="Or type: roll 6, hands, help, or any expression"
          autocomplete="off"
        />
      </form>
    </section>
  );
}
