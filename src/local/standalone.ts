// One HTML file that plays a game with no server.
import type { GameSource } from "../compiler/index.ts";
import { readAsset } from "../files/assets.ts";
import type { GameFolder } from "../files/folder.ts";
import { fileNameOf } from "../rules/span.ts";
import type { Rules } from "../rules/tables.ts";
import { PLAYER_FILES } from "./player-files.ts";
import type { Lineup } from "./showing.ts";

/** What such a page holds, besides the player. */
export interface Embedded {
  source: GameSource;
  players?: number;
  set: Lineup["set"];
  /** Pictures and fonts by their paths, as addresses that hold them. */
  assets: Record<string, string>;
  worker: string;
}

const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' blob:",
  "style-src 'unsafe-inline'",
  "img-src data: blob:",
  "font-src data: blob:",
].join("; ");

interface Exported extends Pick<Embedded, "source" | "players" | "set"> {
  rules: Rules;
  folder: GameFolder;
}

/** A picture that cannot be read is left out, as it is at any table. */
export async function standalonePage(
  { rules, folder, source, players, set }: Exported,
  read: (file: string) => string | Promise<string>,
): Promise<string> {
  const [script, style, worker] = await Promise.all(Object.values(PLAYER_FILES).map(read));
  const assets = new Map<string, string>();
  for (const file of rules.files ?? []) {
    const asset = assets.has(file.path) ? undefined : await readAsset(folder, file).catch(() => undefined);
    if (asset) assets.set(file.path, `data:${asset.type};base64,${base64Of(asset.bytes)}`);
  }
  const embedded: Embedded = {
    ...{ players, set, worker, assets: Object.fromEntries(assets) },
    // The folder that it came from is nobody's business.
    source: { ...source, file: fileNameOf(source.file) },
  };
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta http-equiv="content-security-policy" content="${POLICY}">
<title>${rules.name.replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</title>
<style>${style}</style>
<body>
<noscript>This page needs JavaScript.</noscript>
<script id="game" type="application/json">${JSON.stringify(embedded).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</html>
`;
}

function base64Of(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
