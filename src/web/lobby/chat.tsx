import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../model/table.ts";
import { say } from "../../model/wording.ts";
import { MAX_CHAT } from "../../protocol/messages.ts";
import type { RemoteTable } from "../../protocol/remote-table.ts";
import { Feed } from "../widgets/feed.tsx";
import { IconButton } from "../widgets/icon.tsx";
import { recall } from "../widgets/memory.ts";
import { useSpeaker } from "../widgets/speaker.ts";

export function Chat({ table }: { table: RemoteTable }): JSX.Element {
  const game = useSpeaker();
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
      <h2>
        {say(game, "page.chat")}{" "}
        {watchers > 0 && table.started && <small>{say(game, "page.watchers", { count: watchers })}</small>}
      </h2>
      <Feed label={say(game, "page.chat")} empty={say(game, "page.noChat")}>
        {table.chat.map(({ seat, name, text }, index) => (
          <p key={index}>
            <b>
              <bdi>{seat === 0 ? say(game, "page.watcher", { name }) : name}</bdi>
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
          aria-label={say(game, "page.message")}
          placeholder={say(game, "page.message")}
          maxLength={MAX_CHAT}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <IconButton type="submit" icon="send" label={say(game, "page.sendMessage")} />
      </form>
    </section>
  );
}
