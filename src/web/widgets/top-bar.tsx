import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { ROOT } from "../lobby/server.ts";
import { IconButton } from "./icon.tsx";

interface Props {
  title: string;
  notice?: string;
  children?: ComponentChildren;
}

export function TopBar({ title, notice, children }: Props): JSX.Element {
  return (
    <header class="top">
      <div class="top-bar">
        <a href={`${ROOT}/`} aria-label="All games" title="All games">
          <img src={`${ROOT}/icon.svg`} alt="" />
        </a>
        <h1>{title}</h1>
        {children}
      </div>
      {notice && <Notice key={notice} text={notice} />}
    </header>
  );
}

/** A notice lies over the page, so that nothing shifts when it comes and goes. */
function Notice({ text }: { text: string }): JSX.Element | null {
  const [isDismissed, setDismissed] = useState(false);
  return isDismissed ? null : (
    <div class="notice">
      <p role="alert" class={text.includes("\n") ? "listing" : ""}>
        {text}
      </p>
      <IconButton icon="close" label="Dismiss" onClick={() => setDismissed(true)} />
    </div>
  );
}
