// What the language server protocol lets an editor do, or leave undone.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { createMessageConnection } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { COMMAND, folderWith } from "../files/folder.ts";

const PART = "zones: { café: {}, pack: {} }\ncards:\n  gear: { in: pack, file: gear.csv }\n";
const GAME = `include: part.yaml
players: 2
turn:
  - say: "Crème brûlée, 한글: $(count(pack)) $(count(café))"
end:
  - { when: count(pack) > 0, winner: me }
`;
const FILES = { "game.yaml": GAME, "part.yaml": PART, "gear.csv": "name,copies\nRope,1\n" };

async function editorWith(files, capabilities = {}) {
  const inside = Object.entries(files).map(([name, text]) => [`my gämes #1/${name}`, text]);
  const folder = join(folderWith(Object.fromEntries(inside)), "my gämes #1");
  const server = spawn(process.execPath, [COMMAND, "lsp"]);
  onTestFinished(() => void server.kill());
  const connection = createMessageConnection(server.stdout, server.stdin);
  const [published, registered] = [new Map(), []];
  connection.onNotification("textDocument/publishDiagnostics", ({ uri, diagnostics }) => {
    published.set(uri, diagnostics);
  });
  connection.onRequest("client/registerCapability", ({ registrations }) => void registered.push(...registrations));
  connection.listen();
  const offered = (await connection.sendRequest("initialize", { processId: null, rootUri: null, capabilities }))
    .capabilities;
  await connection.sendNotification("initialized", {});

  const uriOf = (name) => pathToFileURL(join(folder, name)).href;
  const documentAt = (uri) => TextDocument.create(uri, "yaml", 1, readFileSync(fileURLToPath(uri), "utf8"));
  const open = (uri, text) =>
    connection.sendNotification("textDocument/didOpen", {
      textDocument: { uri, languageId: "yaml", version: 1, text },
    });
  const game = documentAt(uriOf("game.yaml"));
  await open(game.uri, game.getText());
  const ask = (method, word, more = {}) =>
    connection.sendRequest(`textDocument/${method}`, {
      textDocument: { uri: game.uri },
      position: game.positionAt(game.getText().indexOf(word) + 1),
      ...more,
    });
  return {
    ...{ server, connection, offered, registered, uriOf, open, ask },
    write: (name, text) => writeFileSync(join(folder, name), text),
    errorsAt: (uri) =>
      expect.poll(() => published.get(uri)?.filter(({ severity }) => severity === 1), { timeout: 60_000 }),
    /** The game and its part, as they would be after it. */
    async renamed(word, newName) {
      const { changes } = await ask("rename", word, { newName });
      return [game.uri, uriOf("part.yaml")].map((uri) => TextDocument.applyEdits(documentAt(uri), changes[uri]));
    },
  };
}

test("a rename hits its words where lines end in CRLF and accents are characters of their own", async () => {
  const [game, part] = [GAME, PART].map((text) => text.normalize("NFD").replaceAll("\n", "\r\n"));
  const { renamed, ask } = await editorWith({ ...FILES, "game.yaml": game, "part.yaml": part });
  for (const word of ["pack", "café".normalize("NFD")])
    expect(await renamed(word, "sack")).toEqual([game, part].map((text) => text.replaceAll(word, "sack")));
  expect((await ask("completion", "pack) >")).map(({ label }) => label)).toContain("pack");
});

test("a rename reads a file that has changed without the editor's word", async () => {
  const { renamed, write, errorsAt, uriOf } = await editorWith(FILES);
  await errorsAt(uriOf("game.yaml")).toEqual([]);
  write("part.yaml", `# Gear\n${PART}`);
  expect((await renamed("pack", "sack"))[1]).toBe(`# Gear\n${PART.replaceAll("pack", "sack")}`);
});

test("an editor that can watch files is asked to, and a spreadsheet's fault marks its row", async () => {
  const watching = { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } };
  const { connection, registered, write, errorsAt, uriOf } = await editorWith(FILES, watching);
  await errorsAt(uriOf("game.yaml")).toEqual([]);
  expect(registered).toMatchObject([
    {
      method: "workspace/didChangeWatchedFiles",
      registerOptions: { watchers: [{ globPattern: expect.stringMatching(/^\*\*\/\*\.\{.*csv.*xlsx.*\}$/) }] },
    },
  ]);
  write("gear.csv", "name,copies\nRope,many\n");
  await connection.sendNotification("workspace/didChangeWatchedFiles", {
    changes: [{ uri: uriOf("gear.csv"), type: 2 }],
  });
  await errorsAt(uriOf("gear.csv")).toMatchObject([
    { range: { start: { line: 1, character: 0 }, end: { line: 2, character: 0 } } },
  ]);
});

test("an editor is sent only what it says that it understands", async () => {
  const plain = await editorWith(FILES);
  expect((await plain.ask("hover", "count")).contents.kind).toBe("plaintext");
  expect([plain.offered.renameProvider, plain.offered.codeActionProvider, plain.registered]).toEqual([
    true,
    undefined,
    [],
  ]);
  const textDocument = { hover: { contentFormat: ["markdown"] }, rename: { prepareSupport: true } };
  const rich = await editorWith(FILES, { textDocument });
  expect((await rich.ask("hover", "count")).contents.kind).toBe("markdown");
  expect(rich.offered.renameProvider).toEqual({ prepareProvider: true });
});

test("a text that is no file of this computer is checked and cleared, and the server ends when it is told to", async () => {
  const { server, connection, open, errorsAt } = await editorWith(FILES);
  for (const uri of ["file:///a%2Fb/game.yaml", "memory:/game.yaml"]) {
    await open(uri, "name: Lost\nplayers: [");
    await errorsAt(uri).toContainEqual(expect.objectContaining({ source: "tt" }));
    await connection.sendNotification("textDocument/didClose", { textDocument: { uri } });
    await errorsAt(uri).toEqual([]);
  }
  await connection.sendRequest("shutdown");
  await connection.sendNotification("exit");
  expect(await once(server, "exit")).toEqual([0, null]);
});
