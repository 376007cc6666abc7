import { UnknownBot } from "../../bots/spec.ts";
import { GameError, SettingsError } from "../../compiler/index.ts";
import { FileProblem } from "../../files/problem.ts";
import { printDiagnostics } from "./diagnostics.ts";
import { EXIT, Failure } from "./exit.ts";
import { printJson, printMessage } from "./output.ts";

const SYSTEM_REASONS: Record<string, string> = {
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EBUSY: "another program has locked it",
  EEXIST: "it exists already",
  EISDIR: "it is a folder",
  ENAMETOOLONG: "the name is too long",
  ENOENT: "there is no such file or folder",
  ENOSPC: "the disk is full",
  ENOTDIR: "part of the path is not a folder",
  EROFS: "the disk is read-only",
};

/** Tells the user why a command stopped, and gives the exit status. With `json`, programs are told as well. */
export function reportError(error: unknown, json: boolean): number {
  if (error instanceof GameError) {
    printDiagnostics(error.diagnostics, error.source);
    if (json) printJson({ diagnostics: error.diagnostics });
    return EXIT.fault;
  }
  const { message, hint } = describe(error);
  printMessage("error", { message, hint });
  if (json) printJson({ error: message });
  if (process.env.TT_DEBUG) console.error(error);
  if (error instanceof Failure) return error.status;
  return error instanceof SettingsError || error instanceof UnknownBot ? EXIT.usage : EXIT.fault;
}

function describe(error: unknown): { message: string; hint?: string } {
  if (error instanceof Failure || error instanceof SettingsError || error instanceof FileProblem) return error;
  if (error instanceof UnknownBot) return error;
  const { code = "", path, message = String(error) } = Object(error) as Partial<NodeJS.ErrnoException>;
  if (Object.hasOwn(SYSTEM_REASONS, code)) {
    return { message: `Cannot ${path ? `use "${path}"` : "go on"}: ${SYSTEM_REASONS[code]}.` };
  }
  return {
    message: `tt itself went wrong: ${message}`,
    hint: "This is no fault of yours. Please report it, with what the same command prints under TT_DEBUG=1.",
  };
}
