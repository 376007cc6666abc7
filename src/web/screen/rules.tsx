import type { JSX } from "preact";
import type { GameInfo, OptionInfo, Setting } from "../../model/game-info.ts";
import { labelOf } from "../../model/presentation.ts";
import { listed, say } from "../../model/wording.ts";
import { READ_KEY } from "../picking/use-reading.tsx";

const BULLET = /^\s*(?:[-*•]|\d+\.)\s+/;
/** A word or two set off by a gap, as in a table of actions. */
const TERM = /^\s*(\S+(?: \S+){0,3}?) {2,}(?<![.!?] +)(.*)$/s;

/** The designer's text. A blank line starts a paragraph, and a dash, a number or a term an item. */
export function RulesText({ game }: { game: GameInfo }): JSX.Element {
  const blocks = game.rules
    .split(/\n\s*\n|\n(?=\s*(?:[-*•]|\d+\.)\s| *\S+(?: \S+){0,3}?[^\s.!?] {2,}\S)/)
    .filter((block) => block.trim());
  return (
    <div class="prose">
      {blocks.length === 0 && <p>{game.about || say(game, "page.noRules")}</p>}
      {blocks.map((block, index) => {
        const [, term, meaning = block.replace(/^\s*[-*]\s+/, "• ")] = TERM.exec(block) ?? [];
        return (
          <p key={index} class={term || BULLET.test(block) ? "item" : ""}>
            {term && <b>{term} </b>}
            {meaning}
          </p>
        );
      })}
    </div>
  );
}

export function describeOption(game: GameInfo, { name, value }: OptionInfo): string {
  return say(game, "page.setting", { name: labelOf(game.presentation, name), value: settingText(game, value) });
}

export function settingText(game: GameInfo, value: Setting): string {
  if (typeof value === "boolean") return say(game, value ? "common.yes" : "common.no");
  return typeof value === "string" ? labelOf(game.presentation, value) : String(value);
}

export function Help({ game }: { game: GameInfo }): JSX.Element {
  const settings = listed(
    game.options.map((option) => describeOption(game, option)),
    "comma",
  );
  // Keys are written in square brackets, so every other part is one.
  const keyHelp = say(game, "page.keyHelp", { read: READ_KEY.toUpperCase() }).split(/\[(.+?)\]/);
  return (
    <>
      <RulesText game={game} />
      {game.options.length > 0 && <p class="muted">{say(game, "page.atThisTable", { settings })}</p>}
      <p class="muted">{say(game, "page.pointerHelp")}</p>
      <p class="muted">{keyHelp.map((part, at) => (at % 2 ? <kbd key={at}>{part}</kbd> : part))}</p>
    </>
  );
}
