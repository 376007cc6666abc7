import type { Span } from "../../rules/span.ts";

export type Binary =
  "+" | "-" | "*" | "/" | "%" | ".." | "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "has" | "and" | "or" | "else";

/** An expression as it was written. `source` is its text, for messages. */
export type Ast = { at: Span; source: string } & (
  | { is: "number"; value: number }
  | { is: "name"; name: string }
  | { is: "quoted"; name: string }
  | { is: "list"; items: Ast[] }
  | { is: "member"; of: Ast; name: string; nameAt: Span }
  | { is: "index"; of: Ast; index: Ast }
  /** `of` is what stands before the dot in `left.worth(2)`. */
  | { is: "call"; of?: Ast; name: string; nameAt: Span; args: Ast[] }
  | { is: "not" | "negative"; of: Ast }
  | { is: "binary"; operator: Binary; left: Ast; right: Ast }
  | { is: "if"; condition: Ast; then: Ast; else: Ast }
  /** `item` is the name given by `as`. */
  | { is: "where" | "until" | "by"; list: Ast; item?: string; itemAt?: Span; body: Ast }
);

export type AstOf<Is extends Ast["is"]> = Ast & { is: Is };

/** A step that is written as text. */
export type Statement =
  { is: "let"; name: AstOf<"name">; value: Ast } | { is: "assign"; target: Ast; how: "=" | "+=" | "-="; value: Ast };

/** Whether the bare name occurs anywhere in the expression. */
export function mentions(ast: Ast, name: string): boolean {
  if (ast.is === "name") return ast.name === name;
  return Object.values(ast)
    .flat()
    .some((part) => typeof part === "object" && "is" in part && mentions(part, name));
}
