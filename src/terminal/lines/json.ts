import { jsonLine } from "../../model/json.ts";
import type { Table } from "../../model/table.ts";
import type { Ending } from "../screen/screen.ts";
import { awaitedSeat, isPaused, LineInput, type LineOptions } from "./input.ts";

/** For programs: reads one move a line, and prints one object a line. */
export async function playJson(table: Table, options: LineOptions): Promise<Ending> {
  const { output, isStuck } = options;
  const print = (value: object): void => void output.write(jsonLine(value));
  const lines = new LineInput(options, table);
  let shown = "";
  try {
    for (;;) {
      const seat = awaitedSeat(table);
      const { view, result, decision, moves } = table.state(seat ?? table.seats[0] ?? 0);
      if (result) print({ result });
      if (result) return "finished";
      if (isStuck?.()) return "left";
      if (seat === undefined) {
        if (isPaused(table)) table.proceed();
        await lines.change();
        continue;
      }
      const question = JSON.stringify([seat, decision?.id, decision?.mode === "all" || moves, decision?.actions]);
      if (question !== shown) print({ view, moves: await table.legalMoves(seat) });
      shown = question;
      const line = await lines.line();
      if (line === null) return "left";
      const error = line && (await table.play(seat, line));
      if (error) print({ error });
      else if (line) shown = "";
    }
  } finally {
    lines.close();
  }
}
