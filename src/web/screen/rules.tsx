import type { JSX } from "preact";
import type { GameInfo } from "../../model/game-info.ts";
import { spaced } from "../../model/words.ts";
import { valueText } from "../../present/things.ts";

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
      {blocks.length === 0 && <p>{game.about || "This game comes without written rules."}</p>}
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

export function Help({ game }: { game: GameInfo }): JSX.Element {
  const options = game.options.map(({ name, value }) => `${spaced(name)}: ${valueText(value)}`);
  return (
    <>
      <RulesText game={game} />
      {options.length > 0 && <p class="muted">At this table, {options.join(", ")}.</p>}
      <p class="muted">
        Click, tap or drag what is lit. Choose any other card, or another player, for a closer look. With a keyboard,{" "}
        <kbd>←</kbd> <kbd>↑</kbd> <kbd>↓</kbd> <kbd>→</kbd> move among the choices, or with <kbd>Shift</kbd> among
        everything. <kbd>Enter</kbd> takes one, <kbd>Esc</kbd> goes back, and <kbd>?</kbd> opens this.
      </p>
    </>
  );
}
