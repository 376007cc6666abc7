import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { HUMAN } from "../local/showing.ts";
import type { SeatInfo } from "../protocol/room.ts";
import { TableScreen } from "../web/screen/table-screen.tsx";
import type { Designer } from "../web/table/context.ts";
import { SpeakerContext } from "../web/widgets/speaker.ts";
import type { Mirror } from "./mirror.ts";

export function useShowing(mirror: Mirror | undefined): Mirror["showing"] {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => mirror?.subscribe(redraw), [mirror]);
  return mirror?.showing;
}

interface Props {
  mirror: Mirror;
  imageUrl(path: string): string;
  tools?: ComponentChildren;
  designer?: Designer;
}

/** The page's own table, for a game that is played in this browser. */
export function LocalTable({ mirror, ...given }: Props): JSX.Element | null {
  const showing = useShowing(mirror);
  if (!showing) return null;
  const { round, lineup, position } = showing;
  const { seat, players } = position.view;
  const occupants = lineup.seats.map((bot, at): SeatInfo => {
    const { name } = players[at];
    return bot === HUMAN ? { kind: "person", name, connected: true, wantsRematch: false } : { kind: "bot", name, bot };
  });
  return (
    <SpeakerContext.Provider value={mirror.state(seat).game}>
      <TableScreen key={`${round} ${seat}`} table={mirror} occupants={occupants} mayUndo={!given.designer} {...given} />
    </SpeakerContext.Provider>
  );
}
