import type { JSX } from "preact";
import type { Diagnostic } from "../../compiler/index.ts";
import { mend } from "../editor/commands.ts";
import type { Workbench } from "../workbench.ts";
import { Prose } from "./prose.tsx";

const WEIGHTS = { error: 0, warning: 1, note: 2 };

export function Problems({ bench }: { bench: Workbench }): JSX.Element {
  const { checked, project } = bench;
  const all = checked.diagnostics.toSorted((one, other) => WEIGHTS[one.severity] - WEIGHTS[other.severity]);
  const placeOf = ({ file, line }: Diagnostic): string =>
    file === project.main ? `Line ${line}` : `${file}, ${/\.ya?ml$|^tt:/i.test(file) ? "line" : "row"} ${line}`;
  const go = ({ file, line, column, endLine = line, endColumn = column }: Diagnostic): void =>
    bench.reveal({ file, line, column, endLine, endColumn });
  return (
    <section class="problems" aria-label="Problems" aria-live="polite">
      {all.length === 0 && <p class="muted">{checked.revision < 0 ? "Reading…" : "No errors."}</p>}
      {all.map((found) => (
        <p key={`${found.file} ${found.line} ${found.column} ${found.code}`} class={found.severity}>
          <button
            type="button"
            class="place"
            disabled={bench.textOf(found.file) === undefined}
            onClick={() => go(found)}
          >
            {placeOf(found)}
          </button>
          <span class="grow">
            <Prose text={found.message} />
            {found.hint && (
              <small>
                <Prose text={found.hint} />
              </small>
            )}
          </span>
          {found.fix && project.text(found.file) !== undefined && (
            <button type="button" class="primary" onClick={() => mend(bench, found)}>
              Fix it
            </button>
          )}
        </p>
      ))}
    </section>
  );
}
