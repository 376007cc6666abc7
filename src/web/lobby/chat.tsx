import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../model/table.ts";
import { say } from "../../model/wording.ts";
import { MAX_CHAT } from "../../protocol/messages.ts";
import type { RemoteTable } from "../../protocol/remote-table.ts";
import { Feed } from "../widgets/feed.tsx";
import { IconButton } from "../widgets/icon.tsx";
import { recall, remember } from "../widgets/memory.ts";
import { useSpeaker } from "../widgets/speaker.ts";
import { NameInput } from "./name-input.tsx";

/** In a match, `moves` is the moment that a remark is pinned to. */
export function Chat({ table, moves }: { table: RemoteTable; moves?: number }): JSX.Element {
  const game = useSpeaker();
  const [text, setText] = useState("");
  const [name, setName] = useState(recall("name") ?? "");
  const [remark, setRemark] = useState<string>();
  const { watchers = 0, seat, keeping } = table.room ?? {};

  async function send(how: (words: string) => Promise<Refusal>, thanks?: string): Promise<void> {
    if (!text.trim()) return;
    setText("");
    const refusal = await how(text);
    setRemark(refusal ?? thanks);
    if (refusal) setText(text);
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (!seat && table.started) remember("name", name.trim());
    void send((words) => table.say(words, recall("name") || name || undefined));
  }

  const pin = (): Promise<void> =>
    send((words) => table.remark(words, moves), say(game, "page.pinned", { words: { typed: text } }));
  return (
    <section class="chat">
      <h2>
        {say(game, "page.chat")}{" "}
        {watchers > 0 && table.started && <small>{say(game, "page.watchers", { count: watchers })}</small>}
      </h2>
      <Feed label={say(game, "page.chat")} empty={say(game, "page.noChat")}>
        {[
          ...table.chat.map((line, index) => (
            <p key={index} class={line.isNotice && "notice-line"}>
              {!line.isNotice && (
                <b>
                  <bdi>{line.name}</bdi>{" "}
                </b>
              )}
              <bdi>{line.text}</bdi>
            </p>
          )),
          ...table.unsent.map((words, index) => (
            <p key={`unsent ${index}`} class="unsent">
              <bdi>{words}</bdi> <small>({say(game, "page.unsent")})</small>
            </p>
          )),
        ]}
      </Feed>
      {remark && (
        <p class="remark" role="alert">
          {remark}
        </p>
      )}
      {!seat && table.started && !table.room?.vacancies && <NameInput {...{ name, setName }} />}
      <form class="field-row" onSubmit={onSubmit}>
        <input
          aria-label={say(game, "page.message")}
          placeholder={say(game, "page.message")}
          maxLength={MAX_CHAT}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        {keeping && moves !== undefined && (
          <IconButton icon="pin" label={say(game, "page.pin")} disabled={!text.trim()} onClick={pin} />
        )}
        <IconButton type="submit" icon="send" label={say(game, "page.sendMessage")} />
      </form>
    </section>
  );
}
