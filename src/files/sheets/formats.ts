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
