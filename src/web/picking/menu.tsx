import type { JSX } from "preact";
import type { ActionOffer } from "../../model/decision.ts";
import { type Speaker, say } from "../../model/wording.ts";
import { spaced } from "../../model/words.ts";
import { ownVerbOf } from "../../present/picker/labels.ts";
import type { Candidate } from "../../present/picker/picker.ts";
import { parseSpot } from "../../present/picker/spots.ts";
import { useScene } from "../table/context.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { Note, Words } from "../widgets/words.tsx";
import { CloseUp, type Subject } from "./close-up.tsx";

export interface MenuProps {
  anchor: DOMRect;
  subject?: Subject;
  candidates: Candidate[];
  onClose(): void;
}

/** A thing from close up, with just what this player may do with it, and then with the place where it lies. */
export function Menu({ anchor, subject, candidates, onClose }: MenuProps): JSX.Element {
  const { game, picking } = useScene();
  const isOneAction = candidates.every(({ offer }) => offer === candidates[0]?.offer);
  const labelOf = ({ from, offer, choice }: Candidate): string => {
    if (isOneAction && candidates.length > 1) return choice.label;
    const verb = from.picks.length === 0 || game.free ? ownVerbOf(from, offer) : undefined;
    return verb ?? say(game, "page.choose");
  };
  const keys = [...new Set(candidates.map(({ key }) => key))].sort();
  const groups = keys.map((key) => candidates.filter((candidate) => candidate.key === key));
  return (
    <Dialog label={subject?.name ?? say(game, "page.whatToDo")} anchor={anchor} onClose={onClose}>
      {subject && <CloseUp subject={subject} />}
      {groups.map((group) => (
        <div key={group[0]?.key} class="menu">
          {(!subject || groups.length > 1) && !isOneAction && <small>{group[0] && headingFor(game, group[0])}</small>}
          {group.map((candidate, index) => (
            <button
              key={index}
              type="button"
              class={candidates.length === 1 ? "primary" : ""}
              title={(candidate.offer as ActionOffer).text}
              onClick={() => {
                onClose();
                void picking.take(candidate);
              }}
            >
              <Words>{labelOf(candidate)}</Words>
              {candidate.choice.move === undefined && "…"}
              <Note text={candidate.choice.note} />
            </button>
          ))}
        </div>
      ))}
    </Dialog>
  );
}

/** A hidden card's label tells it from the others in its place, which pointing has done already. */
function headingFor(game: Speaker, { choice, key = "" }: Candidate): string {
  return parseSpot(key)?.index !== undefined && !choice.face ? say(game, "cards.hidden") : spaced(choice.label);
}
