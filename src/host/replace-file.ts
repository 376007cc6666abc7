import { rmSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

/** Writes beside `path` and then takes its place, so that a failure or Ctrl-C leaves what was there as it was. */
export async function replaceFile(path: string, bytes: Uint8Array | AsyncIterable<Uint8Array>): Promise<void> {
  const partial = join(dirname(path), `.tt-${process.pid}.partial`);
  const interrupt = (signal: NodeJS.Signals): void => {
    rmSync(partial, { force: true });
    process.kill(process.pid, signal);
  };
  await mkdir(dirname(path), { recursive: true });
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  try {
    await writeFile(partial, bytes, { flag: "wx" });
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    // The user knows the file by its own name.
    throw (error as NodeJS.ErrnoException).path === partial ? Object.assign(error as Error, { path }) : error;
  } finally {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  }
}
