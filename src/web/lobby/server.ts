import { say } from "../../model/wording.ts";
import { makeToken } from "../../protocol/channel.ts";
import { RemoteTable } from "../../protocol/remote-table.ts";
import { type Lobby, MOST_VISITED, type NewTable, type OwnTables } from "../../protocol/room.ts";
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

/** The tables at which this browser has a seat. */
export function fetchOwnTables(): Promise<OwnTables> {
  return post(routes.mine, { tables: visited().map((id) => ({ id, token: tokenFor(id) })) });
}

/** Gives the link of a new table, whose host this browser is. */
export async function createTable(table: NewTable): Promise<string> {
  const token = makeToken();
  const { id } = await post<{ id: string }>(routes.tables, { ...table, token });
  remember(`token ${id}`, token);
  return ROOT + routes.table(id);
}

/** Connects with the token that this browser last used there, which gives its seat back. */
export function connect(id: string): RemoteTable {
  remember(`visited ${root}`, [id, ...visited().filter((other) => other !== id)].slice(0, MOST_VISITED).join(" "));
  const dial = (): WebSocket => new WebSocket(ROOT.replace(/^http/, "ws") + routes.socket(id));
  return new RemoteTable(dial, tokenFor(id), ["patches", "pages", "pointers"]);
}

function post<Answer>(path: string, body: object): Promise<Answer> {
  return ask(path, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
}

/** The latest first. */
function visited(): string[] {
  return recall(`visited ${root}`)?.match(/[\w-]{1,64}/g) ?? [];
}

function tokenFor(id: string): string {
  const token = recall(`token ${id}`) ?? makeToken();
  remember(`token ${id}`, token);
  return token;
}
