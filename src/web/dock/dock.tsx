import type { ComponentChildren, JSX } from "preact";
import { classes } from "../widgets/attributes.ts";
import { Words } from "../widgets/words.tsx";

interface Props {
  /** The one line that says what is going on, or what is asked. */
  headline: ComponentChildren;
  /** Lights it up: the game is waiting for this player. */
  isMine?: boolean;
  /** The buttons get a row of their own, where a changing headline cannot shift them. */
  isStacked?: boolean;
  remark?: string;
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

/** The bar under the table, which always says whose move it is and holds the buttons for it. */
export function Dock({ headline, isMine, isStacked, remark, tools, children }: Props): JSX.Element {
  return (
    <footer class={classes("dock", { "my-move": isMine, stacked: isStacked })}>
      <div class="dock-head">
        <p class="headline" role="status">
          <Words>{headline}</Words>
          {remark && (
            <span class="remark">
              <Words>{remark}</Words>
            </span>
          )}
        </p>
        {tools}
      </div>
      <div class="choices">{children}</div>
    </footer>
  );
}
