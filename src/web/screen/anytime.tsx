import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ActionOffer } from "../../model/decision.ts";
import type { Refusal } from "../../model/table.ts";
import { say } from "../../model/wording.ts";
import { verbOf } from "../../present/picker/labels.ts";
import { hasPicks } from "../../present/picker/picker.ts";
import { useScene } from "../table/context.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { IconButton } from "../widgets/icon.tsx";
import { Note, Words } from "../widgets/words.tsx";

interface Props {
  actions: ActionOffer[];
  onPlay(move: string): Promise<Refusal>;
}

/** Moves such as resigning are kept behind a button of their own, and one that is whole is asked about again. */
export function Anytime({ actions, onPlay }: Props): JSX.Element {
  const { game, picking } = useScene();
  const [open, setOpen] = useState<{ chosen?: ActionOffer; refusal?: Refusal }>();
  const close = (): void => setOpen(undefined);
  const title = say(game, "picker.atAnyTime");

  function choose(action: ActionOffer): void {
    setOpen(hasPicks(action) ? undefined : { chosen: action });
    if (hasPicks(action)) picking.show(picking.opening.begin(action));
  }

  const chosen = open?.chosen;
  const verb = chosen ? verbOf(picking.opening, chosen) : "";
  const confirm = async (): Promise<void> => {
    const refusal = await onPlay(chosen?.move ?? "");
    setOpen(refusal ? { refusal } : undefined);
  };
  return (
    <>
      <IconButton icon="flag" label={title} disabled={actions.length === 0} onClick={() => setOpen({})} />
      {open && (
        <Dialog label={title} onClose={close}>
          {open.refusal && <p role="alert">{open.refusal}</p>}
          {/* The way back has the focus, and the second click of a double one confirms nothing. */}
          {chosen ? (
            <div class="anytime" key="sure">
              <button type="button" class="keep" ref={(button) => button?.focus()} onClick={close}>
                {say(game, "picker.keepPlaying")}
              </button>
              <button type="button" class="primary" onClick={({ detail }) => detail < 2 && confirm()}>
                <Words>{say(game, "picker.yesDo", { verb })}</Words>
              </button>
            </div>
          ) : (
            <div class="anytime">
              {actions.map((action) => (
                <button key={action.name} type="button" onClick={() => choose(action)}>
                  <Words>{verbOf(picking.opening, action)}</Words>…<Note text={action.text} />
                </button>
              ))}
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
