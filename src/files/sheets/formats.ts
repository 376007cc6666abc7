// A workbook stores 11-12, 2:30 and 50% as numbers, and only their format tells what the sheet shows.
import { format, getFormatDateInfo, getFormatFromId, getFormatInfo, round } from "numfmt";

/** Days between the starts of the two calendars that a workbook may count by. */
export const DAYS_TO_1904 = 1462;

/** Excel accepts no longer pattern. */
const LONGEST = 255;

export type NumberFormat = (number: number, dayOffset: number) => string;

/** Spreadsheets show 15 digits, which hides the error in a result such as 2.9999999999999996. */
const plain = (number: number): string => String(Number(number.toPrecision(15)));

export const general: NumberFormat = (number) =>
  /\.\d{10}/.test(plain(number)) ? format("General", Number(plain(number))) : plain(number);

/** A strict workbook spells its times in ISO 8601: alone, on a day before its calendar starts, or as a length. */
const ISO_TIMES = [/^(?:1899-12-3[01])?T?(\d\d):(\d\d)(?::([\d.]+))?/, /^PT(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$/];

/** In days, as other workbooks count it. Nothing for a date. */
export function isoTime(text: string): number | undefined {
  const [found, hours = 0, minutes = 0, seconds = 0] = ISO_TIMES.map((form) => form.exec(text)).find(Boolean) ?? [];
  return found ? (+hours * 3600 + +minutes * 60 + +seconds) / 86_400 : undefined;
}

/**
 * Gives a number as it is shown, but without its dress: no currency sign, unit or grouping keeps the rules from
 * counting with it. `pattern` is missing for the formats that ECMA-376 numbers itself.
 */
export function numberFormat(id: number, pattern = getFormatFromId(id)): NumberFormat {
  if (pattern.length > LONGEST) return general;
  const { type, maxDecimals } = getFormatInfo(pattern);
  const shown = (as: string, number: number): string => format(as, number, { throws: false, leap1900: false }).trim();
  switch (type) {
    case "date":
    case "datetime":
      return (number, dayOffset) => shown("yyyy-mm-dd", number + dayOffset);
    case "time": {
      const { hours, minutes, seconds } = getFormatDateInfo(pattern);
      return (number) => shown(hours && minutes && !seconds ? "[h]:mm" : pattern, number);
    }
    case "percent":
      return (number) => `${plain(round(number * 100, maxDecimals))}%`;
    case "fraction":
      return (number) => (Number.isInteger(number) ? plain(number) : shown(pattern, number).replace(/ +/g, " "));
    case "number":
    case "grouped":
    case "currency":
      return (number) => plain(round(number, maxDecimals));
    default:
      return general;
  }
}
