// What the editor does to the game's files, beyond typing.
import { type Edit, Lines } from "../../authoring/places.ts";
import type { Diagnostic } from "../../compiler/index.ts";
import type { LineColumn } from "../../rules/span.ts";
import type { Workbench } from "../workbench.ts";

export function applyEdits({ project }: Workbench, edits: Edit[]): void {
  for (const file of new Set(edits.map((edit) => edit.file)))
    project.setText(file, new Lines(project.text(file) ?? "").edited(edits.filter((edit) => edit.file === file)));
}

/** A fix for a text that has changed since would land in the wrong place. */
export function mend(bench: Workbench, { file, fix }: Diagnostic): void {
  if (fix && bench.isCurrent) applyEdits(bench, [{ ...fix, file }]);
}

export const NO_NAME = "Put the cursor on a name of your own first, such as that of a zone, a value or a card.";

/** From the definition itself, it goes on to each use in turn. */
export async function goToDefinition(
  bench: Workbench,
  file: string,
  point: LineColumn,
  isNext = false,
): Promise<string | undefined> {
  await bench.caughtUp();
  const found = await bench.author.ask((author) => author.lookUp(file, point));
  if (!found) return NO_NAME;
  const here = found.uses.findIndex(
    (use) => use.file === file && use.line === point.line && use.endColumn >= point.column,
  );
  const there = isNext ? found.uses[(here + 1) % found.uses.length] : found.at;
  if (bench.textOf(there.file) === undefined) return `It is in row ${there.line} of ${there.file}.`;
  bench.reveal(there);
  return undefined;
}

export async function rename(
  bench: Workbench,
  file: string,
  point: LineColumn,
  name: string,
): Promise<string | undefined> {
  await bench.caughtUp();
  const { revision } = bench.project;
  const edits = await bench.author.ask<Edit[] | string>((author) => author.rename(file, point, name));
  if (typeof edits === "string") return edits;
  if (bench.project.revision !== revision) return "The file changed meanwhile. Try again.";
  applyEdits(bench, edits);
  return undefined;
}
