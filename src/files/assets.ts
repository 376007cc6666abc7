// Reads the pictures and fonts that a game names.
import { type Diagnostic, placeOf } from "../compiler/diagnostics.ts";
import { normalizePath } from "../compiler/paths.ts";
import type { NamedFile } from "../rules/tables.ts";
import type { GameFolder } from "./folder.ts";
import { FILE_LIMITS, MOST_PROBLEMS } from "./limits.ts";
import { FileProblem } from "./problem.ts";
import { signatureOf } from "./text.ts";

/** Each type by how its files begin, since a name's ending proves nothing. */
const SIGNATURES = {
  picture: {
    "image/png": /^\x89PNG\r\n/,
    "image/jpeg": /^\xff\xd8\xff/,
    "image/gif": /^GIF8[79]a/,
    "image/webp": /^RIFF.{4}WEBP/s,
    "image/svg+xml": /^(\xef\xbb\xbf)?\s*<(svg[\s>]|[?!].*<svg[\s>])/s,
  },
  font: {
    "font/ttf": /^(\0\cA\0\0|true)/,
    "font/otf": /^OTTO/,
    "font/woff": /^wOFF/,
    "font/woff2": /^wOF2/,
  },
};

/** An SVG may open with long comments and declarations. */
const OPENING = 16_384;

export interface Asset {
  /** An SVG may hold scripts: whoever serves one must forbid them. */
  type: keyof typeof SIGNATURES.picture | keyof typeof SIGNATURES.font;
  bytes: Uint8Array;
}

export type AssetName = Pick<NamedFile, "is" | "path">;

/** Throws `FileProblem` for a file that is not what the game takes it for, or is outside its folder. */
export async function readAsset(folder: GameFolder, { is, path }: AssetName): Promise<Asset> {
  const bytes = await folder.read(path, FILE_LIMITS.asset);
  const opening = signatureOf(bytes, OPENING);
  const [type] = Object.entries(SIGNATURES[is]).find(([, signature]) => signature.test(opening)) ?? [];
  if (type) return { type: type as Asset["type"], bytes };
  if (is === "font") throw new FileProblem("not-a-font", `"${path}" is not a font.`, "Give a TTF, OTF or WOFF file.");
  throw new FileProblem("not-an-image", `"${path}" is not a picture.`, "Save it as PNG, JPEG, WebP or SVG.");
}

/** Looks for each file, without reading any. */
export function findAssets(files: readonly NamedFile[], folder: GameFolder): Promise<Diagnostic[]> {
  return problemsOf(files, ({ path }, isTold) => folder.find(path, isTold));
}

/**
 * Tries each file once, and reports a `FileProblem` where it is first named. A picture that is yet to be drawn should
 * stop nobody from playing, so only one outside the folder is an error. Past a score of warnings, none `isTold`.
 */
export async function problemsOf(
  files: readonly NamedFile[],
  attempt: (file: NamedFile, isTold: boolean) => Promise<unknown>,
): Promise<Diagnostic[]> {
  const errors: Diagnostic[] = [];
  const warnings: Diagnostic[] = [];
  const tried = new Set<string>();
  for (const file of files) {
    const key = `${file.is} ${normalizePath(file.path)}`;
    if (tried.has(key) || errors.length === MOST_PROBLEMS) continue;
    tried.add(key);
    const isTold = warnings.length < MOST_PROBLEMS;
    await attempt(file, isTold).catch((problem: unknown) => {
      if (!(problem instanceof FileProblem)) throw problem;
      const found = { ...placeOf(file.at), code: problem.code, message: problem.message, hint: problem.hint };
      if (problem.code === "outside-folder") errors.push({ ...found, severity: "error" });
      else if (isTold) warnings.push({ ...found, severity: "warning" });
    });
  }
  return [...errors, ...warnings];
}
