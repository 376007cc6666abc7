// How spreadsheets write numbers, flags and months in each language.
import { getLocale, listLocales } from "numfmt";
import { FileProblem } from "../problem.ts";

export interface Locale {
  decimal: string;
  /** Its words for true and false. */
  flags: string[];
}

export function localeNamed(tag: string): Locale {
  const data = /^[a-z]{2,3}([-_][a-z]{2})?$/i.test(tag) ? getLocale(tag) : undefined;
  if (data) return { decimal: data.decimal, flags: data.bool };
  throw new FileProblem("bad-value", `There is no locale "${tag}".`, "Give a language's code, such as en, de or fr.");
}

/** Those whose spreadsheets have words of their own. */
const TRANSLATED = listLocales().filter((tag) => localeNamed(tag).flags[0] !== "TRUE");

/** The language, other than English, that has all these words for its flags. */
export function localeOfFlags(words: string[]): string | undefined {
  return TRANSLATED.find((tag) => words.every((word) => localeNamed(tag).flags.includes(word)));
}

const MONTHS = new Map(
  [...TRANSLATED, "en"].flatMap((tag) => {
    const { mmm = [], mmmm = [] } = getLocale(tag) ?? {};
    return mmm.flatMap((short, month) =>
      [short, short.slice(0, 3), ...(tag === "en" ? [mmmm[month]] : [])]
        .filter((name) => !/^[IVX]+$/.test(name))
        .map((name): [string, number] => [name.toLowerCase().replace(".", ""), month + 1]),
    );
  }),
);

/** The number of a month, from its short name in any of those languages. */
export function monthNamed(word: string): number | undefined {
  return MONTHS.get(word.toLowerCase());
}

/** A cell as an English spreadsheet would write it plainly. */
export function delocalize(text: string, { decimal, flags }: Locale): string {
  if (flags.includes(text)) return String(text === flags[0]);
  const [, sign, whole, fraction = ""] = (decimal === "," ? COMMA_NUMBER : POINT_NUMBER).exec(text) ?? [];
  if (whole === undefined) return text;
  const decimals = fraction.replace(/0+$/, "");
  return `${sign}${whole.replace(/\D/g, "")}${decimals && `.${decimals}`}`;
}

const POINT_NUMBER = /^([+-]?)(\d+|[1-9]\d{0,2}(?:[,'’ ]\d{3})+)(?:\.(\d+))?$/;
const COMMA_NUMBER = /^([+-]?)(\d+|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,(\d+))?$/;
