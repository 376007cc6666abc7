// The cards as the grid, the gallery and a dropped picture find and change them.
import { useEffect, useState } from "preact/hooks";
import type { CardChange, CardGrid } from "../../authoring/index.ts";
import type { Workbench } from "../workbench.ts";

export interface FoundCard {
  table: CardGrid;
  row: number;
}

export function useCardGrids(bench: Workbench): CardGrid[] {
  const [tables, setTables] = useState<CardGrid[]>([]);
  useEffect(
    () => void bench.author.ask((author) => author.cardGrids()).then(setTables, () => {}),
    [bench.checked.revision],
  );
  return tables;
}

export function cardAt(tables: CardGrid[], { file, line }: Workbench["cursor"]): FoundCard | undefined {
  return findCard(tables, (table, { at }) => table.file === file && at.line <= line && line <= at.endLine);
}

export function findCard(
  tables: CardGrid[],
  isIt: (table: CardGrid, row: CardGrid["rows"][number]) => boolean,
): FoundCard | undefined {
  return tables
    .map((table) => ({ table, row: table.rows.findIndex((row) => isIt(table, row)) }))
    .find(({ row }) => row >= 0);
}

/** Changes are made one after another, each to the text that the last has left. */
let changing: Promise<unknown> = Promise.resolve();

export function changeCard(bench: Workbench, table: CardGrid, change: CardChange): Promise<string | undefined> {
  const { project, author } = bench;
  const make = async (): Promise<string | undefined> => {
    const text = project.text(table.file);
    if (text === undefined) return `Change ${table.file} in your spreadsheet program.`;
    const changed = await author.ask((api) => api.withCardChange(text, table, change));
    if (project.text(table.file) !== text) return make();
    project.setText(table.file, changed);
    return undefined;
  };
  const made = changing.then(make);
  changing = made.catch(() => {});
  return made;
}
