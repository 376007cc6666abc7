import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { GameInfo, OptionInfo, Setting } from "../../model/game-info.ts";
import { labelOf } from "../../model/presentation.ts";
import { settingText } from "../screen/rules.tsx";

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
