import type { ComponentChildren, JSX } from "preact";
import { exactWord, HANDLINGS, type Handling } from "../../model/handling.ts";
import { say } from "../../model/wording.ts";
import { beginning, handlingOf } from "../../present/picker/handling.ts";
import { Dock } from "../dock/dock.tsx";
import { useScene } from "../table/context.ts";
import { IconButton } from "../widgets/icon.tsx";
import { Words } from "../widgets/words.tsx";
import type { Hand } from "./use-hand.ts";

const FOR_SEVERAL: Handling[] = ["put", "lay", "overturn", "rotate", "mix", "peek", "show", "mark"];

/** The dock of a free table between two moves. `children` are the moves that begin with no thing. */
export function HandDock({
  hand,
  tools,
  children,
}: {
  hand: Hand;
  tools: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  const { game, picking } = useScene();
  const { selected, isSelecting, isFaceDown } = hand;
  if (!isSelecting) {
    return (
      <Dock headline={say(game, "page.freePlay")} remark={picking.remark} tools={tools}>
        {handlingOf(picking.opening, "lay") && (
          <button
            type="button"
            aria-pressed={isFaceDown}
            title={say(game, "page.faceDownHelp")}
            onClick={() => hand.setFaceDown(!isFaceDown)}
          >
            {say(game, "page.faceDown")}
          </button>
        )}
        <button type="button" onClick={() => hand.setSelecting(true)}>
          {say(game, "page.select")}
        </button>
        {children}
      </Dock>
    );
  }

  const buttons = FOR_SEVERAL.flatMap((handling) => {
    const things = selected.filter((thing) => beginning(picking.opening, handling, thing));
    const first = things[0] && beginning(picking.opening, handling, things[0]);
    const action = handlingOf(picking.opening, handling);
    if (!first || !action) return [];
    const { isWhole } = HANDLINGS[handling];
    const run = (): void => {
      if (isWhole) void hand.handle(handling, things);
      else void picking.take(first, false, things.slice(1).map(exactWord));
      if (handling === "put" || handling === "lay") hand.setSelecting(false);
    };
    return (
      <button key={handling} type="button" title={action.text} onClick={run}>
        <Words>{handling === "put" ? say(game, "free.move") : (action.label ?? action.name)}</Words>
        {!isWhole && "…"}
      </button>
    );
  });
  const headline =
    selected.length > 0 ? say(game, "page.selected", { count: selected.length }) : say(game, "page.selectHelp");
  const done = (
    <IconButton icon="close" label={say(game, "page.selectNone")} onClick={() => hand.setSelecting(false)} />
  );
  return (
    <Dock headline={headline} remark={picking.remark} tools={done} isMine>
      {buttons}
    </Dock>
  );
}
