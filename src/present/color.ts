// Colours are `#rrggbb`. Nothing else that a designer writes for one reaches a screen.
import { colorNamed, hex } from "../model/color.ts";
import type { Presentation, SeatLook } from "../model/presentation.ts";

/** A game, to the code that asks only how it looks. */
export interface Presented {
  presentation: Presentation;
}

export const BLACK = "#000000";
export const WHITE = "#ffffff";

/** Reads `#rgb`, `#rrggbb`, or a word that the presentation or CSS has a colour for. */
export function parseColor({ presentation: { colors } }: Presented, word: string | undefined): string | undefined {
  return colorNamed(colors, word ?? "");
}

export function colorFor(game: Presented, word: string): string {
  return parseColor(game, word) ?? hashedColor(word);
}

/** A dark colour that is always the same for this word. */
export function hashedColor(word: string): string {
  const hue = [...word].reduce((hash, letter) => (hash * 47 + (letter.codePointAt(0) ?? 0)) % 360, 7);
  return hex([0, 120, 240].map((channel) => 88 + 48 * Math.cos(((hue - channel) * Math.PI) / 180)));
}

export function seatOf({ presentation }: Presented, seat: number): SeatLook {
  return presentation.seats[seat - 1];
}

/** Two seats that differ in lightness as much as WCAG asks of shapes need no other sign, and nor does one alone. */
export function needsSigns({ presentation: { seats } }: Presented): boolean {
  const [dark, light] = seats.map(({ color }) => luminance(color) + 0.05).sort((a, b) => a - b);
  return seats.length > 2 || light / dark < 3;
}

export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  return hex(channelsOf(from).map((channel, index) => channel + (target[index] - channel) * share));
}

/** Relative luminance, as WCAG defines it: 0 for black and 1 for white. */
export function luminance(color: string): number {
  const [red, green, blue] = channelsOf(color).map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The nearest shade whose luminance is in the range. */
export function shade(color: string, least: number, most: number): string {
  let result = color;
  for (let share = 0.04; luminance(result) < least; share += 0.04) result = mix(color, WHITE, share);
  for (let share = 0.04; luminance(result) > most; share += 0.04) result = mix(color, BLACK, share);
  return result;
}

/** Black or white, whichever can be read on this colour. */
export function inkOn(ground: string): string {
  return luminance(ground) > 0.2 ? BLACK : WHITE;
}

function channelsOf(color: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
}
