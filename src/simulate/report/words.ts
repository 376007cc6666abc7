import type { Rate } from "../statistics.ts";

/** Only all is 100% and only none is 0%, however many games there were. */
export function percent(share: number): string {
  if (share > 0 && share < 0.0005) return "<0.1%";
  return share < 1 && share >= 0.9995 ? ">99.9%" : `${(share * 100).toFixed(1)}%`;
}

/** To a whole percent, for a figure that is no surer than that. */
export function roughly(share: number): string {
  if (share > 0 && share < 0.005) return "<1%";
  return share < 1 && share >= 0.995 ? ">99%" : `${Math.round(share * 100)}%`;
}

export function interval({ low, high }: Rate): string {
  return `${(low * 100).toFixed(1)} to ${(high * 100).toFixed(1)}%`;
}

/** An upper bound on a gap between two shares. */
export function points(gap: number): string {
  return `${(Math.ceil(gap * 1000) / 10).toFixed(1)} points`;
}

/** A gain or a loss, in points. */
export function signed(share: number): string {
  const size = Math.abs(share * 100).toFixed(1);
  return size === "0.0" ? size : `${share < 0 ? "−" : "+"}${size}`;
}

export function whole(number: number): string {
  return number.toLocaleString("en");
}

export function decimal(number: number): string {
  const digits = Math.abs(number) < 10 ? 2 : 1;
  return number.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** "1 game", "2 games". */
export function amount(number: number, plural: string): string {
  return `${whole(number)} ${number === 1 ? plural.slice(0, -1) : plural}`;
}

export function valueName({ name, holder }: { name: string; holder: string | null }): string {
  return holder === null ? name : `${holder}.${name}`;
}
