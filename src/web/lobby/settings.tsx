import type { ComponentChildren, JSX } from "preact";
import { say } from "../../model/wording.ts";
import { Field } from "../widgets/field.tsx";
import { mayArrange } from "./seats.tsx";
import type { RoomProps } from "./waiting-room.tsx";

export function PlayerCount({ table, room, game, attempt }: RoomProps): JSX.Element | null {
  const { min, max } = game.players;
  const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  return min === max || !mayArrange(room) ? null : (
    <Field
      game={game}
      option={{ name: say(game, "page.players"), value: room.seats.length, choices: counts }}
      onSet={(players) => attempt(table.configure({ players: Number(players) }))}
    />
  );
}

export function Settings({
  table,
  room,
  game,
  attempt,
  children,
}: RoomProps & { children: ComponentChildren }): JSX.Element {
  const current = Object.fromEntries(game.options.map(({ name, value }) => [name, value]));
  return (
    <fieldset class="panel" disabled={!mayArrange(room)}>
      <h2>{say(game, "page.options")}</h2>
      {game.options.map((option) => (
        <Field
          game={game}
          key={option.name}
          option={option}
          onSet={(value) => attempt(table.configure({ set: { ...current, [option.name]: value } }))}
        />
      ))}
      {children}
      <Field
        game={game}
        option={{ name: say(game, "page.listed"), value: room.listed, text: say(game, "page.listedHelp") }}
        onSet={(listed) => attempt(table.configure({ listed: listed === true }))}
      />
    </fieldset>
  );
}
