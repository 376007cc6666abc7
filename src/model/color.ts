import cssColors from "color-name";

/** The colours that CSS has a name for. */
export const CSS_COLORS = Object.keys(cssColors);

/** Gives `#rrggbb` for `#rgb`, `#rrggbb`, or a word that `colors` or CSS has a colour for. */
export function colorNamed(colors: Record<string, string>, word: string): string | undefined {
  const name = colorKey(word);
  if (/^#[\da-f]{6}$/.test(name)) return name;
  if (/^#[\da-f]{3}$/.test(name)) return name.replace(/\w/g, "$&$&");
  const known = [name, name.replace(/s$/, "")].find((spelling) => Object.hasOwn(colors, spelling));
  if (known) return colors[known];
  return Object.hasOwn(cssColors, name) ? hex(cssColors[name as keyof typeof cssColors]) : undefined;
}

/** A word as the keys of `Presentation.colors` spell it. */
export function colorKey(word: string): string {
  return word.toLowerCase().replace(/[\s_]/g, "");
}

export function hex(channels: readonly number[]): string {
  return `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;
}
