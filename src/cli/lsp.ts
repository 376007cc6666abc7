import { createConnection } from "vscode-languageserver/node";
import { serveLanguage } from "./lsp/server.ts";

export function run(): void {
  serveLanguage(createConnection(process.stdin, process.stdout));
}
