import type { JSX } from "preact";
import type { Reason } from "../../session/index.ts";
import { IconButton } from "../../web/widgets/icon.tsx";
import type { Workbench } from "../workbench.ts";
import { Prose } from "./prose.tsx";

/** The file may have been edited since, so the rule is looked for on the nearest line that reads the same. */
export function showRule(bench: Workbench, { at, line }: Reason, takesFocus: boolean): void {
  const lines = at && bench.textOf(at.file)?.split("\n");
  if (!at || !lines) return;
  const shifts = lines.flatMap((text, index) => (text === line ? index + 1 - at.line : []));
  const [shift] = shifts.sort((one, other) => Math.abs(one) - Math.abs(other));
  if (shift !== undefined) bench.reveal({ ...at, line: at.line + shift, endLine: at.endLine + shift }, takesFocus);
}

export function Why({
  bench,
  reasons,
  onClose,
}: {
  bench: Workbench;
  reasons: Reason[];
  onClose(): void;
}): JSX.Element {
  return (
    <section class="drawer why" aria-label="Why" aria-live="polite">
      <div class="grow">
        {reasons.map((reason, index) => (
          <div key={index}>
            <Prose text={reason.says} />
            {reason.values?.map(({ of, is }) => (
              <small key={of}>
                <code>{of}</code> is {is}
              </small>
            ))}
            {reason.line && (
              <button type="button" class="rule" onClick={() => showRule(bench, reason, true)}>
                <code>
                  {reason.at?.line}: {reason.line.trim()}
                </code>
              </button>
            )}
          </div>
        ))}
      </div>
      <IconButton icon="close" label="Close" onClick={onClose} />
    </section>
  );
}
