import type { JSX } from "preact";
import type { ActionOffer } from "../../model/decision.ts";
import { HANDLINGS } from "../../model/handling.ts";
import { type Speaker, say } from "../../model/wording.ts";
import { spaced } from "../../model/words.ts";
import { ownVerbOf } from "../../present/picker/labels.ts";
import type { Candidate } from "../../present/picker/picker.ts";
import { parseSpot } from "../../present/picker/spots.ts";
import type { Scene } from "../../present/scene.ts";
import { pileAt } from "../free/places.ts";
import { useScene } from "../table/context.ts";
import { classes } from "../widgets/attributes.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { Note, Words } from "../widgets/words.tsx";
import { CloseUp, type Subject } from "./close-up.tsx";

/** More verbs than this stand in two columns. */
const FEW = 5;

export interface MenuProps {
  anchor: DOMRect;
  subject?: Subject;
  candidates: Candidate[];
  onClose(): void;
}

/** A thing from close up, with just what this player may do with it, and then with the place where it lies. */
export function Menu({ anchor, subject, candidates: all, onClose }: MenuProps): JSX.Element {
  const scene = useScene();
  const { game, picking, hand } = scene;
  const candidates = hand ? all.filter((candidate) => isWorthListing(scene, candidate, all)) : all;
  const { place = "", index } = parseSpot(all[0]?.key ?? "") ?? {};
  const pile = index === undefined ? [] : pileAt(scene, { place, index });
  const isOneAction = candidates.every(({ offer }) => offer === candidates[0]?.offer);
  const labelOf = ({ from, offer, choice }: Candidate): string => {
    if (isOneAction && candidates.length > 1) return choice.label;
    if (from.actionOf(offer)?.handling === "put") return say(game, "free.move");
    if (hand && offer.words[0] === "flip" && choice.face && !scene.places.get(place)?.info.open)
      return say(game, "page.showAll");
    const verb = from.picks.length === 0 || game.free ? ownVerbOf(from, offer) : undefined;
    return verb ?? say(game, "page.choose");
  };
  // To move a thing is the commonest wish.
  const isMoving = ({ from, offer }: Candidate): number =>
    Number(["put", "lay"].includes(from.actionOf(offer)?.handling ?? ""));
  if (hand) candidates.sort((one, other) => isMoving(other) - isMoving(one));
  const keys = [...new Set(candidates.map(({ key }) => key))].sort();
  const groups = keys.map((key) => candidates.filter((candidate) => candidate.key === key));
  return (
    <Dialog label={subject?.name ?? say(game, "page.whatToDo")} anchor={anchor} onClose={onClose}>
      {subject && <CloseUp subject={subject} />}
      {groups.map((group) => (
        <div key={group[0]?.key} class={classes("menu", { many: hand && candidates.length > FEW })}>
          {(!subject || groups.length > 1) && !isOneAction && (
            <small>{group[0] && headingFor(game, group[0], scene)}</small>
          )}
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
              {!isWhole(candidate) && "…"}
              <Note text={candidate.choice.note} />
            </button>
          ))}
          {hand && pile.length > 1 && group[0]?.key === all[0].key && (
            <button
              type="button"
              onClick={() => {
                onClose();
                hand.toggle(pile);
              }}
            >
              {say(game, "page.selectPile")}
            </button>
          )}
        </div>
      ))}
    </Dialog>
  );
}

/** Where two moves would do the same to this thing, only one is listed. */
function isWorthListing(scene: Scene, { from, offer, key = "" }: Candidate, all: Candidate[]): boolean {
  const { name, handling } = from.actionOf(offer) ?? {};
  const { place = "", index = 0 } = parseSpot(key) ?? {};
  // What can be done with a whole surface is listed where it is bare.
  if (scene.places.get(place)?.info.isSurface && key !== all[0].key) return false;
  if (handling === "mix") return pileAt(scene, { place, index }).length > 1;
  if (handling) return handling !== "overturn";
  return name !== "move" || !all.some((other) => from.actionOf(other.offer)?.handling === "put");
}

function isWhole({ from, offer, choice }: Candidate): boolean {
  const handling = from.actionOf(offer)?.handling;
  return handling ? HANDLINGS[handling].isWhole : choice.move !== undefined;
}

/** A hidden card's label tells it from the others in its place, which pointing has done already. */
function headingFor(game: Speaker, { choice, key = "" }: Candidate, { places }: Scene): string {
  const { place = "", index } = parseSpot(key) ?? {};
  return index !== undefined && !choice.face && !places.get(place)?.things[index]
    ? say(game, "cards.hidden")
    : spaced(choice.label);
}
