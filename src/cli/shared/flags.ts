import { InvalidArgumentError, Option } from "commander";

/** The flags of every command that runs a game. */
export interface GameFlags {
  players?: number;
  set?: Record<string, string>;
  /** One for each seat: `human`, or a bot. */
  seats?: string[];
}

/** Makes a reader of whole numbers, which may be grouped as in 10,000. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const number = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/[,_]/g, "")) : Number.NaN;
    if (number >= least && number <= most) return number;
    const range = most === Number.MAX_SAFE_INTEGER ? `, ${least} or more` : ` from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number${range}.`);
  };
}

export function addSetting(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^\s*([^=\s]+)\s*=\s*(\S.*)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError("Give an option's name and its value, as in --set rounds=5.");
  return { ...earlier, [name]: value.trim() };
}

function readSeats(text: string): string[] {
  const seats = text.split(",").map((seat) => seat.trim());
  if (seats.includes("")) throw new InvalidArgumentError("Name who takes each seat, as in --seats human,random.");
  return seats;
}

export function seatsFlag(choices = "human, random, search, search:ITERATIONS, learned, expert, deduce"): Option {
  const description = `who takes each seat: ${choices}, or a bot that the file names`;
  return new Option("--seats <a,b,...>", description).argParser(readSeats);
}

export function seedFlag(description = "the same seed gives the same shuffles and dice"): Option {
  return new Option("--seed <n>", description).argParser(wholeNumber(0, 2 ** 32 - 1));
}

/** The two ends of `3..8` or `3-8`, as typed. */
export function rangeIn(text: string): [number, number] | undefined {
  const ends = /^\s*(-?\d+) *(?:\.\.|-) *(-?\d+)\s*$/.exec(text);
  return ends ? [Number(ends[1]), Number(ends[2])] : undefined;
}
