import type { Expr } from "../../rules/expression.ts";
import type { Local, Value } from "../../rules/tables.ts";
import type { Scalar, Type } from "../../rules/types.ts";
import { Domains } from "./types.ts";

/**
 * What one pass over the file learns for the next. A value that starts as `none` or `[]` gets its type from what is
 * put into it, and the file may read it before that, so the compiler goes over the file until nothing is new.
 */
export class Lessons {
  readonly domains = new Domains();
  readonly types = new Map<string, Type>();
  /** Words that choices declare. */
  readonly words = new Map<string, Scalar>();
  /** Lists of words that a pass found no declaration of. */
  readonly undeclared = new Set<string>();
  /** Something was compiled on less than is now known. */
  stale = false;
  /** The rules are settled, and only snippets are being added. */
  closed = false;
}

/** The type of a local, a value or a formula's result, which widens to hold all that is put into it. */
export class Variable {
  reads = 0;
  writes = 0;

  constructor(
    private readonly lessons: Lessons,
    private readonly key: string,
    private readonly entry: Local | Value | { type: Type },
  ) {
    entry.type = lessons.types.get(key) ?? entry.type;
  }

  get type(): Type {
    return this.entry.type;
  }

  /** Whether it can hold `type` without a conversion, once widened. */
  admit(type: Expr["type"]): boolean {
    const wider = this.lessons.domains.join(this.type, type);
    if (wider && wider !== this.type && !this.lessons.closed) {
      if (this.reads > 0 || wider.is !== this.type.is) this.lessons.stale ||= this.reads + this.writes > 0;
      this.entry.type = wider;
      this.lessons.types.set(this.key, wider);
    }
    return wider !== undefined;
  }

  /** Changes its type outright, for the next pass. */
  become(type: Type): void {
    this.entry.type = type;
    this.lessons.types.set(this.key, type);
    this.lessons.stale = true;
  }
}
