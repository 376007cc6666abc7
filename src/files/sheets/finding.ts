import type { Diagnostic } from "../../compiler/index.ts";
import type { SheetOptions } from "../../compiler/sheets/request.ts";
import type { LineColumn } from "../../rules/span.ts";

/** Something that is wrong or doubtful in a spreadsheet that could be read. */
export interface Finding extends Pick<Diagnostic, "severity" | "code" | "message"> {
  /** What to do in the spreadsheet. */
  hint: string;
  /** Its cell, unless it concerns the whole. */
  at?: LineColumn;
  /** What the game file can say in place of that. `to` goes on from "To", as in "leave the row out". */
  mend?: { to: string; options: SheetOptions };
}
