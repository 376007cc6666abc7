// Readers of the flags of `tt print` and `tt export`.
import { InvalidArgumentError } from "commander";

export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** Makes a reader of lengths such as 3, 3.2mm or 0.125in. */
export function millimetres(least: number, most: number): (text: string) => number {
  return (text) => {
    const [, number, unit] = /^\s*([-+]?\d*[.,]?\d+)\s*(mm|in)?\s*$/i.exec(text) ?? [];
    const length = Number(number?.replace(",", ".")) * (unit?.toLowerCase() === "in" ? 25.4 : 1);
    if (length >= least && length <= most) return length;
    throw new InvalidArgumentError(`Give a number of millimetres from ${least} to ${most}.`);
  };
}

export function millimetrePair(most: number): (text: string) => number[] {
  return (text) => {
    const parts = text.split(",");
    if (parts.length !== 2) throw new InvalidArgumentError("Give how far right and how far down, as in 1,-0.5.");
    return parts.map(millimetres(-most, most));
  };
}
