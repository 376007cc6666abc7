/** The server's paths, before which a proxy may put a folder. The page is at `/` and at each table's path. */
export const routes = {
  lobby: "/api/lobby",
  tables: "/api/tables",
  mine: "/api/mine",
  table: (id: string): string => `/t/${id}`,
  socket: (id: string): string => `/t/${id}/socket`,
  /** A picture or a font, by the path that the game gives. A room's `edition` keeps a browser from using an old copy. */
  image: (id: string, path: string, edition?: number): string =>
    `/t/${id}/image?path=${encodeURIComponent(path)}${edition ? `&edition=${edition}` : ""}`,
} as const;

export interface TableLink {
  id: string;
  socket: string;
}

/** What a link may have picked up at its end from the sentence that it stood in. */
export const TRAILING_MARKS = /(?:[.,;:!)\]>'"]|%22|%3E)+$/;

/** Reads a table's link, or gives nothing if it is not one. */
export function parseLink(link: string): TableLink | undefined {
  const bare = link.trim().replace(TRAILING_MARKS, "");
  const [, secure, root, id] = /^http(s?):\/\/([^\s?#]+)\/t\/([\w-]+)\/?(?:[?#].*)?$/i.exec(bare) ?? [];
  return id ? { id, socket: `${secure ? "wss" : "ws"}://${root}${routes.socket(id)}` } : undefined;
}
