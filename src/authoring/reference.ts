// What the manual says of each built-in function and name. Its tables are the only place where that is written.
/// <reference path="../compiler/include/parts.d.ts" />
import expressions from "../../docs/language-expressions.md?raw" with { type: "text" };
import lists from "../../docs/language-lists.md?raw" with { type: "text" };
import { KEYWORDS } from "../compiler/syntax/tokens.ts";

export interface Entry {
  /** How it is written. */
  form: string;
  help: string;
}

export const REFERENCE = new Map<string, Entry>();
// The table before the first heading explains the page's example.
const tables = expressions.slice(expressions.indexOf("\n## ")) + lists;
for (const [, forms, text] of tables.matchAll(/^\| (`.*?) \| (.*) \|$/gm)) {
  const help = text.replace(/\[([^\]]+)\]\([^)]+\)/g, "$1");
  for (const [, form] of forms.matchAll(/`([^`]+)`/g)) {
    const names = /^\w+(?=\(|$)/.exec(form) ?? form.split(" ").filter((word) => KEYWORDS.has(word));
    for (const name of names) if (!REFERENCE.has(name)) REFERENCE.set(name, { form, help });
  }
}
