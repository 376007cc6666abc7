import type { JSX } from "preact";
import type { GameInfo, OptionInfo, Setting } from "../../model/game-info.ts";
import { labelOf } from "../../model/presentation.ts";
import { listed, say } from "../../model/wording.ts";
import { blocksOf } from "../../present/prose.ts";
import { READ_KEY } from "../picking/use-reading.tsx";

export function RulesText({ game }: { game: GameInfo }): JSX.Element {
  const blocks = blocksOf(game.rules);
  return (
    <div class="prose">
      {blocks.length === 0 && <p>{game.about || say(game, "page.noRules")}</p>}
      {blocks.map(({ term, text, isItem }, index) => (
        <p key={index} class={isItem ? "item" : ""}>
          {term && <b>{term} </b>}
          {text}
        </p>
      ))}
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
  return (
    <>
      <RulesText game={game} />
      {game.options.length > 0 && <p class="muted">{say(game, "page.atThisTable", { settings })}</p>}
      <p class="muted">{say(game, "page.pointerHelp")}</p>
      <KeyHelp text={say(game, "page.keyHelp", { read: READ_KEY.toUpperCase() })} />
      {game.free && <KeyHelp text={say(game, "page.freeHelp")} />}
    </>
  );
}

/** Keys are written in square brackets, so every other part is one. */
function KeyHelp({ text }: { text: string }): JSX.Element {
  return <p class="muted">{text.split(/\[(.+?)\]/).map((part, at) => (at % 2 ? <kbd key={at}>{part}</kbd> : part))}</p>;
}
