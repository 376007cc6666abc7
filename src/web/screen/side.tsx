import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Observation } from "../../model/observation.ts";
import { say } from "../../model/wording.ts";
import { SceneContext, useScene } from "../table/context.ts";
import { classes } from "../widgets/attributes.ts";
import { Log } from "./log.tsx";

interface Props {
  log: readonly Observation[];
  isOpen: boolean;
  chat: ComponentChildren;
}

/** The log and the chat. A long log is slow to draw, so it follows a frame after the table, and ignores picks. */
export function Side({ log: latest, isOpen, chat }: Props): JSX.Element {
  const scene = useScene();
  const [log, setLog] = useState(latest);
  useEffect(() => setLog(latest), [latest]);
  const lines = useMemo(
    () => (
      <SceneContext.Provider value={scene}>
        <Log log={log} />
      </SceneContext.Provider>
    ),
    [log, scene.game],
  );
  return (
    <aside class={classes("side", { open: isOpen })}>
      <h2>{say(scene.game, "page.log")}</h2>
      {lines}
      {chat}
    </aside>
  );
}
