import type { JSX } from "preact";

/** A message of tt's, in which backticks mark what is of the language. It all stays text. */
export function Prose({ text }: { text: string }): JSX.Element {
  return (
    <span class="message">
      {text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}
    </span>
  );
}
