import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { GameInfo, OptionInfo, Setting } from "../../model/game-info.ts";
import { labelOf } from "../../model/presentation.ts";
import { say } from "../../model/wording.ts";
import { settingText } from "../screen/rules.tsx";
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

interface FieldProps {
  game: GameInfo;
  option: OptionInfo;
  onSet(value: Setting): Promise<void>;
}

export function Field({ game, option, onSet }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="setting">
      <label class="grow" for={id}>
        <span>{labelOf(game.presentation, option.name)}</span>
        {option.text && <small>{option.text}</small>}
      </label>
      <Control {...{ id, game, option, onSet }} />
    </div>
  );
}

function Control({ id, game, option: { value, choices, min, max }, onSet }: FieldProps & { id: string }): JSX.Element {
  // What is being typed must outlive a redraw, which anyone's chat line causes.
  const [typed, setTyped] = useState<string>();
  if (typeof value === "boolean") {
    return <input id={id} type="checkbox" checked={value} onChange={() => onSet(!value)} />;
  }
  if (choices) {
    return (
      <select
        id={id}
        value={typed ?? String(value)}
        onChange={async ({ currentTarget }) => {
          setTyped(currentTarget.value);
          await onSet(choices[currentTarget.selectedIndex] ?? value);
          setTyped(undefined);
        }}
      >
        {choices.map((choice) => (
          <option key={choice} value={String(choice)}>
            {settingText(game, choice)}
          </option>
        ))}
      </select>
    );
  }
  return (
    <input
      id={id}
      type="number"
      {...{ min, max }}
      value={typed ?? value}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onChange={async ({ currentTarget }) => {
        await onSet(currentTarget.value);
        setTyped(undefined);
      }}
    />
  );
}
