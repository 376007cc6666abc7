import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { say } from "../../model/wording.ts";
import { useSpeaker } from "../widgets/speaker.ts";

export function ShareLink({ link, label, onShare }: { link: string; label?: string; onShare?(): void }): JSX.Element {
  const game = useSpeaker();
  const input = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // A page that a home network serves without TLS has no clipboard, only this.
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <div class="field-row" onClickCapture={onShare} onCopy={onShare}>
      <input
        ref={input}
        readOnly
        value={link}
        aria-label={label ?? say(game, "page.link")}
        onFocus={() => input.current?.select()}
      />
      <button type="button" onClick={copy}>
        {say(game, isCopied ? "page.copied" : "page.copy")}
      </button>
      {"share" in navigator && (
        <button type="button" onClick={() => navigator.share({ url: link }).catch(() => {})}>
          {say(game, "page.sendLink")}
        </button>
      )}
    </div>
  );
}
