import type { Span } from "../rules/span.ts";
import { type Diagnostic, placeOf } from "./diagnostics.ts";
import { FILE_LIMITS, formatCount } from "./limits.ts";
import { type Hint, respellOrList } from "./remedies.ts";
import { LIBRARY } from "./source.ts";
import { quote } from "./spelling.ts";

export type DiagnosticCode =
  | "syntax"
  | "comment"
  | "format"
  | "limit"
  | "unknown-key"
  | "missing-key"
  | "wrong-shape"
  | "bad-value"
  | "duplicate"
  | "unknown-name"
  | "ambiguous-name"
  | "wrong-type"
  | "no-player"
  | "not-fixed"
  | "circle"
  | "endless"
  | "unused"
  | "impossible"
  | "leak"
  | "outside-folder";

/** Abandons the part being compiled. Without a `fault`, its cause has been reported already. */
class Abandoned {
  constructor(readonly fault?: Parameters<Report["error"]>) {}
}

export function fail(at: Span, code: DiagnosticCode, message: string, hint?: Hint): never {
  throw new Abandoned([at, code, message, hint]);
}

export function failQuietly(): never {
  throw new Abandoned();
}

export function failOverLimit(at: Span, what: string, limit: number): never {
  return fail(at, "limit", `${what}: the limit is ${formatCount(limit)}.`, "Make it smaller.");
}

export function checkLimit(at: Span, what: string, amount: number, limit: number): void {
  if (amount > limit) failOverLimit(at, what, limit);
}

/** "No cell is called ...", with the nearest of the names that there are. */
export function failUnknown({ text, at }: { text: string; at: Span }, what: string, names: Iterable<string>): never {
  return fail(at, "unknown-name", `${what} ${quote(text)}.`, respellOrList(at, text, names));
}

/** Collects diagnostics, so that one run finds every fault. */
export class Report {
  private readonly found = new Map<string, Diagnostic>();
  /** Parts that were abandoned, whether or not each had a message of its own. */
  failures = 0;
  /** Names whose declaration was at fault. Their uses are not faults too. */
  readonly excused = new Set<string>();

  constructor(
    readonly file: string,
    /** The files that the game includes, with their spreadsheets. It need not use all that they offer. */
    readonly included = new Set<string>(),
  ) {}

  error(at: Span, code: DiagnosticCode, message: string, hint?: Hint): void {
    this.failures++;
    this.add("error", at, code, message, hint);
  }

  warn(at: Span, code: DiagnosticCode, message: string, hint?: Hint): void {
    if (code !== "unused" || !this.included.has(at.file)) this.add("warning", at, code, message, hint);
  }

  /** Takes back diagnostics that another will explain better. */
  withdraw(diagnostics: Diagnostic[]): void {
    for (const [key, found] of this.found) if (diagnostics.includes(found)) this.found.delete(key);
  }

  /** Gives what `part` gives, or nothing if it fails. */
  attempt<T>(part: () => T): T | undefined {
    try {
      return part();
    } catch (thrown) {
      if (!(thrown instanceof Abandoned)) throw thrown;
      if (thrown.fault) this.error(...thrown.fault);
      else this.failures++;
      return undefined;
    }
  }

  get full(): boolean {
    return this.failures > FILE_LIMITS.diagnostics;
  }

  /** Takes over all that another report has found. */
  adopt(other: Report): this {
    this.failures += other.failures;
    for (const [key, diagnostic] of other.found) this.found.set(key, diagnostic);
    for (const name of other.excused) this.excused.add(name);
    for (const file of other.included) this.included.add(file);
    return this;
  }

  /** File by file, the game's own first. */
  get diagnostics(): Diagnostic[] {
    const all = [...this.found.values()];
    const files = [...new Set([this.file, ...all.map(({ file }) => file)])];
    return all.sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line || a.column - b.column);
  }

  private add(severity: Diagnostic["severity"], at: Span, code: DiagnosticCode, message: string, hint?: Hint): void {
    const { file, line, column } = at;
    const key = `${file}:${line}:${column}:${severity}`;
    const room = FILE_LIMITS.diagnostics / (severity === "error" ? 1 : 2);
    if (this.found.has(key) || this.found.size >= room) return;
    this.found.set(key, { ...placeOf(at), severity, code, message, ...advice(file, hint) });
  }
}

/** A fix is given only for text of the diagnostic's own file: a cell or the library cannot be edited so. */
function advice(file: string, hint: Hint | undefined): Pick<Diagnostic, "hint" | "fix"> {
  if (typeof hint !== "object") return hint ? { hint } : {};
  if (hint.at.within || hint.at.file !== file || file.startsWith(LIBRARY)) return { hint: hint.hint };
  const { line, column, endLine, endColumn } = hint.at;
  return { hint: hint.hint, fix: { line, column, endLine, endColumn, text: hint.text } };
}
