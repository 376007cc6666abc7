/** The keys whose value is text for people, whatever marks it holds. */
export const PROSE_KEYS = new Set("say text prompt note ask pause about name rules symbol".split(" "));

/** The text as a YAML scalar in quotes, with as few escapes as may be. */
export function inQuotes(text: string): string {
  return /["\\]/.test(text) && !text.includes("\n") ? `'${text.replaceAll("'", "''")}'` : JSON.stringify(text);
}

/** Whether YAML reads the text whole without quotes. Inside brackets or braces, more marks end it. */
export function isPlain(text: string, inFlow: boolean): boolean {
  return !/^$|^[\s,[\]{}#&*!|>'"%@`]|^[-?:](?:\s|$)|:(?:\s|$)|\s#|\n/.test(text) && !(inFlow && /[,[\]{}]/.test(text));
}

/** The text as a YAML scalar, in quotes if it needs them. */
export function asScalar(text: string, inFlow: boolean): string {
  return isPlain(text, inFlow) ? text : inQuotes(text);
}
