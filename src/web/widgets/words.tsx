import type { ComponentChildren, JSX } from "preact";
import { runsIn, spokenText } from "../../present/runs.ts";
import { Runs } from "../pieces/runs.tsx";
import { useScene } from "../table/context.ts";

/** A label or a prompt, with the icons and emphasis that its author gave it. */
export function Words({ children }: { children: ComponentChildren }): ComponentChildren {
  const { game } = useScene();
  return typeof children === "string" ? <Runs runs={runsIn(game, children)} /> : children;
}

/** A second, smaller line on a button. */
export function Note({ text }: { text: string | undefined }): JSX.Element | null {
  return text ? (
    <small class="note">
      <Words>{text}</Words>
    </small>
  ) : null;
}

/** Words for an attribute, where an icon goes by its name. */
export function useSpoken(): (text: string) => string {
  const { game } = useScene();
  return (text) => spokenText(runsIn(game, text));
}
