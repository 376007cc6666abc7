// The worker that reads the game as it is typed, and answers the editor.
import { expose } from "comlink";
import * as authoring from "../../authoring/index.ts";
import { type Diagnostic, GameError, type GameSource } from "../../compiler/index.ts";
import { folderOf } from "../../files/folder.ts";
import { FileProblem } from "../../files/problem.ts";
import type { LineColumn } from "../../rules/span.ts";
import type { Loose } from "../shelf/shelf.ts";
import { draftOf } from "./opening.ts";
import { unzip, zipOf } from "./zip.ts";

export interface Checked {
  diagnostics: Diagnostic[];
  /** Missing while the game has errors. */
  source?: GameSource;
  /** The text of the library's parts that it includes, too. */
  includes: Record<string, string>;
  /** The paths of all the other files that it names, and of the pictures and fonts among them. */
  named: string[];
  assets: string[];
}

let draft: authoring.Draft = { diagnostics: [], definitions: [] };

const author = {
  async check(game: Loose): Promise<Checked> {
    const named = new Set<string>();
    draft = await draftOf(game, draft, named);
    const { diagnostics, source, rules } = draft;
    const assets = rules?.files?.map(({ path }) => path) ?? [];
    return { diagnostics, source: rules && source, includes: source?.includes ?? {}, named: [...named], assets };
  },
  examine: async (game: Loose) => authoring.examine(await draftOf(game)),
  complete: (text: string, offset: number) => authoring.complete(draft, text, offset),
  help: (file: string, point: LineColumn) => authoring.helpAt(draft, file, point),
  /** The name at that point, where it is defined, and every place that spells it. */
  lookUp(file: string, point: LineColumn) {
    const { definition } = authoring.definitionAt(draft, file, point) ?? {};
    return (
      definition && {
        name: definition.name,
        at: definition.at,
        uses: authoring.mentionsOf(draft, definition).map(({ at }) => at),
      }
    );
  },
  rename(file: string, point: LineColumn, name: string) {
    const { definition } = authoring.definitionAt(draft, file, point) ?? {};
    return definition ? authoring.rename(draft, definition, name) : "Put the cursor on a name of your own first.";
  },
  cardGrids: () => (draft.source ? authoring.cardGridsOf(draft.source) : []),
  withCardChange: authoring.withCardChange,
  withSheet: (text: string, path: string) => authoring.withSheet(draft, text, path),
  zip: ({ main, files }: Loose) => zipOf([[main, files.get(main) as Blob], ...files]),
  unzip,

  /** The text of a game whose cards are those of a spreadsheet. Throws words for the designer. */
  async gameAround(path: string, sheet: Blob): Promise<string> {
    const { gameAround } = await import("../../files/sheets/starter.ts");
    const title = path.replace(/\.\w+$/, "");
    const started = await gameAround(folderOf([[path, sheet]]), { path, title }).catch((error: unknown) => {
      const [first] = error instanceof GameError ? error.diagnostics : error instanceof FileProblem ? [error] : [];
      throw first ? new Error(`${first.message} ${first.hint ?? ""}`) : error;
    });
    return started.text;
  },
};

export type Author = typeof author;

expose(author);
