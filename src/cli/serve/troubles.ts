import { StoreError } from "../../server/store/database.ts";
import { Failure, UsageError } from "../shared/exit.ts";
import { printable } from "../shared/output.ts";

export function report(error: unknown): void {
  process.stderr.write(`warning: ${printable(error instanceof Error ? error.message : String(error))}\n`);
  if (process.env.TT_DEBUG) console.error(error);
}

/** An error of a server that could not start, in the words of its flags. */
export function explained(
  error: unknown,
  { host, port, peer }: { host?: string; port?: number; peer?: string },
): unknown {
  if (error instanceof StoreError) return new Failure(error.message, error.hint);
  const { code, syscall } = Object(error) as NodeJS.ErrnoException;
  if (syscall !== "listen" && syscall !== "getaddrinfo") return error;
  if (peer?.includes(Object(error).address ?? Object(error).hostname) && Object(error).port !== port)
    return new UsageError(`--peer ${peer} is in use, or is no address of this computer.`, "Give another.");
  if (code === "EADDRINUSE" || code === "EACCES") {
    const why = code === "EACCES" ? "is not open to you" : "is in use";
    return new UsageError(`Port ${Object(error).port} ${why}.`, "Give another with --port, or --port 0 for any.");
  }
  return new UsageError(`"${host}" is not an address of this computer.`, "--host 0.0.0.0 listens on all that it has.");
}
