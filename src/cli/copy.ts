import { copyStore } from "../server/store/copy.ts";
import { isDatabaseUrl, nameOfStore } from "../server/store/database.ts";
import { isInUse } from "../server/store/sqlite.ts";
import { Failure } from "./shared/exit.ts";
import { counted, printable } from "./shared/output.ts";
import { withStore } from "./shared/store.ts";

export async function run(from: string, to: string): Promise<void> {
  const { tables, matches, files } = await withStore(from, "reader", async (source) => {
    if (!isDatabaseUrl(from) && isInUse(from))
      throw new Failure(`A server is using "${from}".`, "Stop it first, or its next moves would be left behind.");
    return withStore(to, "server", (target) => copyStore(source, target));
  });
  const what = `${counted(tables, "table")}, ${counted(matches, "game")} and ${counted(files, "picture")}`;
  process.stdout.write(`Copied ${what} to ${printable(nameOfStore(to))}. What it had already is as it was.\n`);
}
