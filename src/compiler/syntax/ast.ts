import type { Span } from "../../rules/span.ts";
import type { Assignment } from "../../rules/step.ts";

export type Binary =
  "+" | "-" | "*" | "/" | "%" | ".." | "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "has" | "and" | "or" | "else";

/** `source` is the text, for messages. */
type Written = { at: Span; source: string };

/** An expression as it was written. */
export type Ast = Written &
  (
    | { is: "number"; value: number }
    | { is: "name"; name: string }
    | { is: "quoted"; name: string }
    | { is: "list"; items: Ast[] }
    /** Only a YAML mapping writes one. */
    | { is: "tally"; words: (Written & { is: "quoted"; name: string })[]; amounts: Ast[] }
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
  { is: "let"; name: AstOf<"name">; value: Ast } | { is: "assign"; target: Ast; how: Assignment; value: Ast };

/** Whether the bare name occurs anywhere in the expression. */
export function mentions(ast: Ast, name: string): boolean {
  if (ast.is === "name") return ast.name === name;
  return Object.values(ast)
    .flat()
    .some((part) => typeof part === "object" && "is" in part && mentions(part, name));
}
