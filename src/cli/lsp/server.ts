import { isAbsolute } from "node:path";
import * as lsp from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import {
  complete,
  type Draft,
  definitionAt,
  type Edit,
  examine,
  helpAt,
  mentionsOf,
  type Place,
  rename,
} from "../../authoring/index.ts";
import type { Diagnostic } from "../../compiler/index.ts";
import { packageVersion } from "../../host/package.ts";
import { groupBy } from "../../model/group-by.ts";
import { GAME_ENDINGS } from "../../protocol/studio.ts";
import { Games, YAML_FILE } from "./games.ts";
import { pathOf, Terms } from "./terms.ts";

const QUIET_MS = 80;

function capabilitiesFor({ textDocument }: lsp.ClientCapabilities): lsp.ServerCapabilities {
  return {
    textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Incremental, save: true },
    completionProvider: { triggerCharacters: [".", "$"] },
    hoverProvider: true,
    definitionProvider: true,
    referencesProvider: true,
    renameProvider: textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true,
    codeActionProvider: textDocument?.codeAction?.codeActionLiteralSupport && {
      codeActionKinds: [lsp.CodeActionKind.QuickFix],
    },
  };
}

export function serveLanguage(connection: lsp.Connection): void {
  const documents = new lsp.TextDocuments(TextDocument);
  const documentAt = (path: string): TextDocument | undefined =>
    documents.all().find(({ uri }) => pathOf(uri) === path);
  const games = new Games((path) => documentAt(path)?.getText());
  let client: lsp.ClientCapabilities = {};
  const terms = new Terms({
    abilities: () => client.textDocument,
    uriOf: (path) => documentAt(path)?.uri,
    textOf: (path) => games.textOf(path),
  });
  let published = new Map<string, Diagnostic[]>();
  let [timer, edits]: [NodeJS.Timeout | undefined, number] = [undefined, 0];

  async function publish(find: (draft: Draft) => Diagnostic[] | Promise<Diagnostic[]>): Promise<void> {
    const asOf = edits;
    const paths = documents
      .keys()
      .map(pathOf)
      .filter((path) => YAML_FILE.test(path));
    const all = new Map<string, Diagnostic>();
    for (const main of new Set(await Promise.all(paths.map((path) => games.mainOf(path))))) {
      for (const found of await find(await games.draftOf(main))) {
        // The library's parts are no files that an editor could open.
        const placed =
          isAbsolute(found.file) || found.file === main
            ? found
            : { ...found, file: main, line: 1, column: 1, endLine: 1, endColumn: 1 };
        all.set(JSON.stringify(placed), placed);
      }
    }
    if (asOf !== edits) return;
    const [before, now] = [published, groupBy([...all.values()], ({ file }) => file)];
    published = now;
    for (const path of new Set([...paths, ...before.keys(), ...now.keys()]))
      await connection.sendDiagnostics({
        uri: terms.uriOf(path),
        diagnostics: (now.get(path) ?? []).map((found) => terms.diagnosticOf(found)),
      });
  }

  /** A game that was opened or saved is playtested too, which would hold up the answers to typing. */
  let isExamDue = false;
  function changed(isSaved: boolean): void {
    games.changed(isSaved);
    [edits, isExamDue] = [edits + 1, isExamDue || isSaved];
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const isThorough = isExamDue;
      isExamDue = false;
      await publish(({ diagnostics }) => diagnostics);
      if (isThorough) await publish(examine);
    }, QUIET_MS);
  }
  documents.onDidChangeContent(() => changed(false));
  for (const on of [documents.onDidOpen, documents.onDidSave, documents.onDidClose]) on(() => changed(true));
  connection.onDidChangeWatchedFiles(() => changed(true));

  async function lookUp({ textDocument, position }: lsp.TextDocumentPositionParams, game?: string) {
    const path = pathOf(textDocument.uri);
    const [draft, point] = [await games.draftOf(game ?? path), terms.pointOf(path, position)];
    return { draft, path, point, ...definitionAt(draft, path, point) };
  }

  /** The same in the file's own game, and in each that is built on that. */
  async function lookUpAll(params: lsp.TextDocumentPositionParams) {
    const path = pathOf(params.textDocument.uri);
    // Not every editor tells of a file that another program has changed, and an edit at an old place would spoil it.
    games.changed(true);
    const all = await Promise.all([path, ...(await games.includersOf(path))].map((game) => lookUp(params, game)));
    return all.flatMap(({ draft, definition }) => (definition ? { draft, definition } : []));
  }

  connection.onInitialize(({ capabilities }) => {
    client = capabilities;
    return { capabilities: capabilitiesFor(client), serverInfo: { name: "tt", version: packageVersion() } };
  });

  // An editor watches only the files that it is asked to.
  connection.onInitialized(() => {
    if (!client.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    const watchers = [{ globPattern: `**/*.{${GAME_ENDINGS}}` }];
    connection.client.register(lsp.DidChangeWatchedFilesNotification.type, { watchers }).catch(() => {});
  });

  connection.onCompletion(async ({ textDocument: { uri }, position }) => {
    const [document, draft] = [documents.get(uri), await games.draftOf(pathOf(uri))];
    if (!document) return [];
    const { from, suggestions } = complete(draft, document.getText(), document.offsetAt(position));
    return suggestions.map((suggestion) =>
      terms.itemOf(suggestion, { start: document.positionAt(from), end: position }),
    );
  });

  connection.onHover(async (params) => {
    const { draft, path, point } = await lookUp(params);
    const help = helpAt(draft, path, point);
    return help && terms.hoverOf(path, help);
  });

  connection.onDefinition(async (params) => {
    const { definition } = await lookUp(params);
    return definition && isAbsolute(definition.at.file) ? terms.locationOf(definition.at) : undefined;
  });

  connection.onReferences(async (params) => {
    const places = (await lookUpAll(params)).flatMap(({ draft, definition }) => {
      const isWanted = ({ file, line }: Place): boolean =>
        isAbsolute(file) &&
        (params.context.includeDeclaration || file !== definition.at.file || line !== definition.at.line);
      return mentionsOf(draft, definition)
        .map(({ at }) => at)
        .filter(isWanted);
    });
    return distinct(places).map((at) => terms.locationOf(at));
  });

  connection.onPrepareRename(async (params) => {
    const { at, path } = await lookUp(params);
    return at && terms.rangeOf({ ...at, file: path });
  });

  connection.onRenameRequest(async (params) => {
    const outcomes = (await lookUpAll(params)).map(({ draft, definition }) =>
      rename(draft, definition, params.newName),
    );
    const refusal =
      outcomes.length === 0 ? "There is no name of your own here." : outcomes.find((one) => typeof one === "string");
    if (refusal) return new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, refusal);
    return terms.editOf(distinct(outcomes.flat() as Edit[]));
  });

  connection.onCodeAction(async ({ textDocument: { uri }, range }) => {
    const path = pathOf(uri);
    const isThere = ({ file, line, endLine = line }: Diagnostic): boolean =>
      file === path && line - 1 <= range.end.line && range.start.line < endLine;
    return (await games.draftOf(path)).diagnostics.filter(isThere).flatMap((found): lsp.CodeAction[] => {
      const { fix, hint = found.message } = found;
      const action = {
        title: hint.split("\n")[0],
        kind: lsp.CodeActionKind.QuickFix,
        diagnostics: [terms.diagnosticOf(found)],
        isPreferred: true,
      };
      return fix ? [{ ...action, edit: terms.editOf([{ ...fix, file: path }]) }] : [];
    });
  });

  documents.listen(connection);
  connection.listen();
}

function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
