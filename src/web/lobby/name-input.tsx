import type { JSX } from "preact";
import { say } from "../../model/wording.ts";
import { MAX_NAME } from "../../protocol/messages.ts";
import { useSpeaker } from "../widgets/speaker.ts";

export function NameInput({ name, setName }: { name: string; setName(name: string): void }): JSX.Element {
  const label = say(useSpeaker(), "page.yourName");
  return (
    <input
      aria-label={label}
      placeholder={label}
      autoComplete="nickname"
      maxLength={MAX_NAME}
      value={name}
      onInput={({ currentTarget }) => setName(currentTarget.value)}
    />
  );
}
