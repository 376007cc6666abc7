import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { OptionInfo, Setting } from "../../model/game-info.ts";
import { spaced } from "../../model/words.ts";
import { valueText } from "../../present/things.ts";
import { mayArrange } from "./seats.tsx";
import type { RoomProps } from "./waiting-room.tsx";

export function PlayerCount({ table, room, game, attempt }: RoomProps): JSX.Element | null {
  const { min, max } = game.players;
  const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  return min === max || !mayArrange(room) ? null : (
    <Field
      option={{ name: "players", value: room.seats.length, choices: counts }}
      onSet={(players) => attempt(table.configure({ players: Number(players) }))}
    />
  );
}

export function Settings({ table, room, game, attempt }: RoomProps): JSX.Element {
  const current = Object.fromEntries(game.options.map(({ name, value }) => [name, value]));
  return (
    <fieldset class="panel" disabled={!mayArrange(room)}>
      <h2>Options</h2>
      {game.options.map((option) => (
        <Field
          key={option.name}
          option={option}
          onSet={(value) => attempt(table.configure({ set: { ...current, [option.name]: value } }))}
        />
      ))}
      <Field
        option={{ name: "public", value: room.listed, text: "Anyone can find this table in the lobby" }}
        onSet={(listed) => attempt(table.configure({ listed: listed === true }))}
      />
    </fieldset>
  );
}

interface FieldProps {
  option: OptionInfo;
  onSet(value: Setting): Promise<void>;
}

function Field({ option, onSet }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="setting">
      <label class="grow" for={id}>
        <span>{spaced(option.name)}</span>
        {option.text && <small>{option.text}</small>}
      </label>
      <Control {...{ id, option, onSet }} />
    </div>
  );
}

function Control({ id, option: { value, choices, min, max }, onSet }: FieldProps & { id: string }): JSX.Element {
  // What is being typed must outlive a redraw, which anyone's chat line causes.
  const [typed, setTyped] = useState<string>();
  if (typeof value === "boolean") {
    return <input id={id} type="checkbox" checked={value} onChange={() => onSet(!value)} />;
  }
  if (choices) {
    return (
      <select id={id} onChange={({ currentTarget }) => onSet(choices[currentTarget.selectedIndex] ?? value)}>
        {choices.map((choice) => (
          <option key={choice} selected={choice === value}>
            {valueText(choice)}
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
