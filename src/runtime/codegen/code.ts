declare const brand: unique symbol;

/** JavaScript made only of this folder's own text and whole numbers, so nothing that an author wrote can run. */
export type Js = string & { readonly [brand]: true };

type Slot = Js | number | readonly (Js | number)[];

/** Lists are joined with commas. */
export function js(parts: TemplateStringsArray, ...slots: Slot[]): Js {
  let code = parts[0];
  for (let at = 0; at < slots.length; at++) code += spell(slots[at]) + parts[at + 1];
  return code as Js;
}

export function joined(parts: readonly Js[], separator: Js): Js {
  return parts.join(separator) as Js;
}

export function flag(on: boolean): Js {
  return on ? js`true` : js`false`;
}

/** The number that the code is, if it is a literal. */
export function literalOf(code: Js): number | undefined {
  const digits = /^\(?(-?\d+)\)?$/.exec(code)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function spell(slot: Slot): string {
  if (typeof slot === "string") return slot;
  if (typeof slot !== "number") return slot.map(spell).join(", ");
  if (!Number.isSafeInteger(slot)) throw new TypeError(`${slot} is not a whole number`);
  return slot < 0 ? `(${slot})` : String(slot);
}

/** Collects the statements of one function. Variables are `var`s, because a state machine jumps over declarations. */
export class Writer {
  lines: Js[] = [];
  /** How many copies of the code in hand are being written. */
  copies = 1;
  /** Rises whenever code is written that may put a list on the heap. */
  allocations = 0;
  private names = 0;

  line(code: Js): void {
    this.lines.push(code);
  }

  block(head: Js, body: () => void): void {
    this.line(js`${head} {`);
    body();
    this.line(js`}`);
  }

  /**
   * A function, whose `body` must end by returning. The loops around it never go round and cost nothing: they make its
   * own loops deep ones, which V8 does not compile apart on a stray request. Once it has, every call goes through the
   * interpreter into that loop, several times slower, and the function is seldom found hot again.
   */
  function(head: Js, body: () => void): void {
    this.block(head, () => this.block(js`for (;;) for (;;) for (;;)`, body));
  }

  branch(condition: Js, then: () => void, otherwise?: () => void): void {
    this.block(js`if (${condition})`, then);
    if (otherwise) this.block(js`else`, otherwise);
  }

  /** `body` gets the statement that leaves it. */
  exitable(body: (exit: Js) => void): void {
    const label = this.name();
    this.block(js`${label}:`, () => body(js`break ${label};`));
  }

  name(): Js {
    return js`t${this.names++}`;
  }

  variable(start: Js): Js {
    const name = this.name();
    this.line(js`var ${name} = ${start};`);
    return name;
  }

  /** Code that may be used many times, and is worked out once. */
  once(code: Js): Js {
    return /^\w+$/.test(code) || literalOf(code) !== undefined ? code : this.variable(code);
  }

  /** Writes to the side, so that the caller can see whether any statements were needed. */
  aside<Result>(write: () => Result): [Result, Js[]] {
    const outer = this.lines;
    this.lines = [];
    const result = write();
    const inner = this.lines;
    this.lines = outer;
    return [result, inner];
  }

  append(lines: readonly Js[]): void {
    for (const line of lines) this.line(line);
  }
}
