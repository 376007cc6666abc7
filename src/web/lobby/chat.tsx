import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../model/table.ts";
import { MAX_CHAT } from "../../protocol/messages.ts";
import type { RemoteTable } from "../../protocol/remote-table.ts";
import { Feed } from "../widgets/feed.tsx";
import { IconButton } from "../widgets/icon.tsx";
import { recall } from "../widgets/memory.ts";

export function Chat({ table }: { table: RemoteTable }): JSX.Element {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<Refusal>();
  const watchers = table.room?.watchers ?? 0;

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    const refused = await table.say(text, recall("name") || undefined);
    setRefusal(refused);
    if (refused) setText(text);
  }

  return (
    <section class="chat">
      <h2>Chat {watchers > 0 && table.started && <small>{watchers} watching</small>}</h2>
      <Feed label="Chat" empty="Say hello.">
        {table.chat.map(({ seat, name, text }, index) => (
          <p key={index}>
            <b>
              <bdi>{name}</bdi>
              {seat === 0 && " (watching)"}
            </b>{" "}
            <bdi>{text}</bdi>
          </p>
        ))}
      </Feed>
      {refusal && (
        <p class="remark" role="alert">
          {refusal}
        </p>
      )}
      <form class="field-row" onSubmit={send}>
        <input
          aria-label="Message"
          placeholder="Message"
          maxLength={MAX_CHAT}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <IconButton type="submit" icon="send" label="Send message" />
      </form>
    </section>
  );
}
