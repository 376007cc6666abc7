// The paths by which a game names other files.

/** Resolves `.` and `..`. Both kinds of slash separate, so that a game means the same on every system. */
export function normalizePath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return `${/^[\\/]/.test(path) ? "/" : ""}${parts.join("/")}`;
}

/** A path that one file gives, as seen from the game's folder. `from` is that file's own path. */
export function pathFrom(from: string, path: string): string {
  const folder = from.replace(/[^/]*$/, "");
  return folder === "" || isRooted(path) ? path : normalizePath(folder + path);
}

/** Whether a text has the ending of a picture or a font. */
export function isAssetPath(text: string): boolean {
  return /\.(png|jpe?g|webp|svg|gif|ttf|otf|woff2?)$/i.test(text);
}

function isRooted(path: string): boolean {
  return /^([\\/]|~[\\/]|[a-z][a-z0-9+.-]*:)/i.test(path);
}

export function leavesFolder(path: string): boolean {
  const normal = normalizePath(path);
  return isRooted(normal) || /^\.\.(\/|$)/.test(normal);
}

export function outsideWords(path: string, how = "is outside"): [message: string, hint: string] {
  const name = path.split(/[\\/]|^[a-z]:/i).findLast(Boolean) ?? "its name";
  const hint = `Put the file beside the game file, or in a folder there, and write "${name}".`;
  return [`"${path}" ${how} the game's folder.`, hint];
}
