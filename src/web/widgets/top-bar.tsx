import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { say } from "../../model/wording.ts";
import { IconButton } from "./icon.tsx";
import { useSpeaker } from "./speaker.ts";

/** The address of the lobby, where there is one. */
export const HomeContext = createContext<string | undefined>(undefined);

interface Props {
  title: string;
  subtitle?: string;
  notice?: string;
  children?: ComponentChildren;
}

export function TopBar({ title, subtitle, notice, children }: Props): JSX.Element {
  const [home, allGames] = [useContext(HomeContext), say(useSpeaker(), "page.allGames")];
  return (
    <header class="top">
      <div class="top-bar">
        {home !== undefined && (
          <a href={`${home}/`} aria-label={allGames} title={allGames}>
            <img src={`${home}/icon.svg`} alt="" />
          </a>
        )}
        <div class="titles">
          <h1>{title}</h1>
          {subtitle && <small>{subtitle}</small>}
        </div>
        {children}
      </div>
      {notice && <Notice key={notice} text={notice} />}
    </header>
  );
}

/** A notice lies over the page, so that nothing shifts when it comes and goes. */
function Notice({ text }: { text: string }): JSX.Element | null {
  const game = useSpeaker();
  const [isDismissed, setDismissed] = useState(false);
  return isDismissed ? null : (
    <div class="notice">
      <p role="alert" class={text.includes("\n") ? "listing" : ""}>
        {text}
      </p>
      <IconButton icon="close" label={say(game, "page.dismiss")} onClick={() => setDismissed(true)} />
    </div>
  );
}
