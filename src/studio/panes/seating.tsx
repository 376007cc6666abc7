import type { JSX } from "preact";
import { HUMAN } from "../../local/showing.ts";
import { LineupFields } from "../../player/lineup.tsx";
import type { Workbench } from "../workbench.ts";

/** Another bot takes over where play stands. Another number of players, or an option, starts a new game. */
export function Seating({
  bench,
  showing,
}: {
  bench: Workbench;
  showing: NonNullable<Workbench["showing"]>;
}): JSX.Element {
  const { game, bots, lineup } = showing;
  return (
    <>
      <LineupFields
        {...{ game, bots, lineup }}
        onSeat={(seat, spec) => bench.atTable((local) => local.reseat(seat, spec))}
        onSettings={(players, set) => {
          const seats = Array.from({ length: players }, (_, at) => lineup.seats[at] ?? bots[0] ?? HUMAN);
          return bench.atTable((local) => local.restart({ seats, set }));
        }}
      />
      <p class="muted">
        A bot takes over where play stands. Another number of players, or another option, starts a new game.
      </p>
    </>
  );
}
