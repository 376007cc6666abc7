import { say } from "../../model/wording.ts";
import { makeToken } from "../../protocol/channel.ts";
import { RemoteTable } from "../../protocol/remote-table.ts";
import type { Lobby, NewTable } from "../../protocol/room.ts";
import { routes } from "../../protocol/routes.ts";
import { recall, remember } from "../widgets/memory.ts";

const [, root = "", tableId] = /^(.*?)(?:\/t\/([\w-]+))?\/?$/.exec(location.pathname) ?? [];

/** Whatever a proxy has put before the server's own paths. */
export const ROOT = location.origin + root;

/** The table that this page's address names, if it names one. */
export const TABLE_ID: string | undefined = tableId;

async function ask<Answer>(path: string, request?: RequestInit): Promise<Answer> {
  const response = await fetch(ROOT + path, request).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (!response?.ok || !answer) throw new Error(answer?.error ?? say(undefined, "page.unreachable"));
  return answer;
}

export function fetchLobby(): Promise<Lobby> {
  return ask(routes.lobby);
}

/** Gives the new table's link. */
export async function createTable(table: NewTable): Promise<string> {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(table) };
  const { id } = await ask<{ id: string }>(routes.tables, request);
  return ROOT + routes.table(id);
}

/** Connects with the token that this browser last used there, which gives its seat back. */
export function connect(id: string): RemoteTable {
  const token = recall(`token ${id}`) ?? makeToken();
  remember(`token ${id}`, token);
  return new RemoteTable(() => new WebSocket(ROOT.replace(/^http/, "ws") + routes.socket(id)), token);
}
