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

export function leavesFolder(path: string): boolean {
  return /^(\/|~\/|[a-z][a-z0-9+.-]*:|\.\.(\/|$))/i.test(normalizePath(path));
}

export function outsideWords(path: string, how = "is outside"): [message: string, hint: string] {
  const name = path.split(/[\\/]|^[a-z]:/i).findLast(Boolean) ?? "its name";
  const hint = `Put the file beside the game file, or in a folder there, and write "${name}".`;
  return [`"${path}" ${how} the game's folder.`, hint];
}
