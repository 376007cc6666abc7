import type { JSX } from "preact";
import type { ActionOffer } from "../../model/decision.ts";
import { spaced } from "../../model/words.ts";
import { describe } from "../../present/things.ts";
import { useScene } from "../table/context.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { CloseUp, type Subject } from "./close-up.tsx";
import type { Option } from "./options.ts";
import { parseSpot } from "./spots.ts";
import type { Step } from "./use-picker.ts";

export interface MenuProps {
  anchor: DOMRect;
  subject?: Subject;
  options: Option[];
  after: readonly Step[];
  onClose(): void;
}

/** A thing from close up, with just what this player may do with it, and then with the place where it lies. */
export function Menu({ anchor, subject, options, after, onClose }: MenuProps): JSX.Element {
  const { game, picker } = useScene();
  const isOneAction = options.every(({ offer }) => offer === options[0]?.offer);
  const labelOf = ({ offer, choice }: Option): string => {
    if (isOneAction && options.length > 1) return choice.label;
    // The name of a lone question is a noun, and the names of several actions are verbs.
    return game.free || picker.offers.length > 1 ? spaced(offer.words[0] ?? "") : "Choose";
  };
  const keys = [...new Set(options.map(({ key }) => key))].sort();
  const groups = keys.map((key) => options.filter((option) => option.key === key));
  return (
    <Dialog label={subject?.name ?? "What to do"} anchor={anchor} onClose={onClose}>
      {subject && <CloseUp subject={subject} />}
      {groups.map((group) => (
        <div key={group[0]?.key} class="menu">
          {(!subject || groups.length > 1) && !isOneAction && <small>{group[0] && headingFor(group[0])}</small>}
          {group.map((option, index) => (
            <button
              key={index}
              type="button"
              class={options.length === 1 ? "primary" : ""}
              title={(option.offer as ActionOffer).text}
              onClick={() => {
                onClose();
                void picker.take(option, after);
              }}
            >
              {labelOf(option)}
              {option.choice.move === undefined && "…"}
              {option.choice.note && <small class="note">{option.choice.note}</small>}
            </button>
          ))}
        </div>
      ))}
    </Dialog>
  );
}

/** A hidden card's label tells it from the others in its place, which pointing has done already. */
function headingFor({ choice, key = "" }: Option): string {
  return parseSpot(key)?.index !== undefined && !choice.face ? describe(null) : spaced(choice.label);
}
