// What the manual says of each built-in function and name. Its tables are the only place where that is written.
/// <reference path="../compiler/include/parts.d.ts" />
import expressions from "../../docs/language-expressions.md?raw" with { type: "text" };
import lists from "../../docs/language-lists.md?raw" with { type: "text" };

export interface Entry {
  /** How it is written. */
  form: string;
  help: string;
}

export const REFERENCE = new Map<string, Entry>();
for (const [, forms, help] of (expressions + lists).matchAll(/^\| (`.*?) \| (.*) \|$/gm)) {
  for (const [, form] of forms.matchAll(/`([^`]+)`/g)) {
    // An operator stands between placeholders, in capitals or of one letter.
    const [name] = /\b[a-z_]{2,}\b/.exec(form) ?? [];
    if (name && !REFERENCE.has(name)) REFERENCE.set(name, { form, help: help.replace(/\[([^\]]+)\]\([^)]+\)/g, "$1") });
  }
}
