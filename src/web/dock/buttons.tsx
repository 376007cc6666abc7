// The buttons for a move's picks.

import type { ComponentChildren, JSX } from "preact";
import type { Offer } from "../../model/decision.ts";
import { parseMove } from "../../model/move.ts";
import { say } from "../../model/wording.ts";
import { spaced } from "../../model/words.ts";
import { parseColor } from "../../present/color.ts";
import { buttonOf, describePicks, ownVerbOf, verbOf, verbOn } from "../../present/picker/labels.ts";
import { type Candidate, hasPicks, type Picker } from "../../present/picker/picker.ts";
import { describe, type Thing, thingOf } from "../../present/things.ts";
import { Reader } from "../picking/use-reading.tsx";
import { Piece } from "../pieces/piece.tsx";
import { useScene } from "../table/context.ts";
import { classes, painted } from "../widgets/attributes.ts";
import { Avatar } from "../widgets/avatar.tsx";
import { Note, useSpoken, Words } from "../widgets/words.tsx";

interface ChoiceProps {
  candidate: Candidate;
  /** Other actions are on offer too. */
  withVerb?: boolean;
  disabled?: boolean;
}

export function ChoiceButton({ candidate, withVerb, disabled }: ChoiceProps): JSX.Element {
  const { game, picking } = useScene();
  const { from, offer, choice } = candidate;
  const face = choice.face ?? from.turnedTile(candidate);
  const take = (): Promise<void> => picking.take(candidate);
  const note = <Note text={choice.note} />;
  if (face) {
    const thing = thingOf(game, face);
    const aim = choice.face ? undefined : (): void => picking.aim(candidate);
    const verb = verbOf(from, offer);
    const label = withVerb ? verbOn(game, verb, describe(thing)) : describe(thing);
    return (
      <Enlargeable thing={choice.face && thing}>
        <button type="button" class="with-face" {...{ disabled }} onClick={take} onPointerEnter={aim} onFocus={aim}>
          <span role="img" aria-label={label}>
            <Piece thing={thing} />
          </span>
          {note}
        </button>
      </Enlargeable>
    );
  }
  const [player] = choice.spots.filter((spot) => "seat" in spot);
  // Among goods, `wood` is no colour.
  const isOfColors = offer.choices.every(({ word }) => word === "none" || parseColor(game, word));
  const color = player || !isOfColors ? undefined : parseColor(game, choice.word);
  return (
    <button type="button" disabled={disabled} onClick={take}>
      {player && <Avatar game={game} seat={player.seat} name="" />}
      {color && <span class="avatar" style={painted(color)} />}
      <Words>{spaced(withVerb ? buttonOf(candidate) : choice.label)}</Words>
      {note}
    </button>
  );
}

/** A token says all that it has to where it is. */
export function Enlargeable({ thing, children }: { thing?: Thing; children: ComponentChildren }): JSX.Element {
  if (!thing || !(thing.text || thing.form === "card" || thing.index)) return <>{children}</>;
  const find = (target: EventTarget | null) => {
    const element = target instanceof Element ? target.closest("button") : null;
    return element ? { element, subject: { name: thing.name, thing, heaps: [] } } : undefined;
  };
  return <Reader find={find}>{children}</Reader>;
}

/** The picks so far, each of which a press takes back, and room for `blanks` more. */
export function PickTray({ picks, blanks = 0 }: { picks: Candidate[]; blanks?: number }): JSX.Element {
  const { game, picking } = useScene();
  const spoken = useSpoken();
  return (
    <span class="picks">
      {picks.map((pick, index) => {
        const { face, label } = pick.choice;
        const takeBack = say(game, "page.takeBack", { pick: spoken(label) });
        return (
          <button
            key={index}
            type="button"
            class={face ? "with-face" : ""}
            title={takeBack}
            onClick={() => picking.unpick(pick)}
          >
            <span role="img" aria-label={takeBack}>
              {face ? (
                <Piece thing={thingOf(game, face)} small />
              ) : (
                <Words>{pick.offer.typed ? label : spaced(label)}</Words>
              )}
            </span>
          </button>
        );
      })}
      {Array.from({ length: blanks }, (_, index) => (
        <i key={`blank ${index}`} class="blank" />
      ))}
    </span>
  );
}

/** Plays the move as it stands. While several items are picked it is there throughout, so that nothing shifts. */
export function FinishButton({ offer }: { offer: Offer }): JSX.Element | null {
  const { picker, play } = useScene().picking;
  const spoken = useSpoken();
  const { move } = offer;
  if (move === undefined && !picker.series) return null;
  const hasPicked = picker.picks.length > 0;
  const label =
    offer.stop ?? (hasPicked || move === undefined ? finishing(picker, offer) : unpicked(picker, offer, move));
  const picks = describePicks(picker);
  return (
    <button
      type="button"
      class={classes("finish", { primary: hasPicked || (picker.offers.length === 1 && !hasPicks(offer)) })}
      title={spoken(picks) || picker.actionOf(offer)?.text}
      data-note={spoken(picks) || undefined}
      disabled={move === undefined}
      onClick={() => move !== undefined && play(move)}
    >
      <Words>{label}</Words>
    </button>
  );
}

function finishing(picker: Picker, offer: Offer): string {
  const count = picker.series?.count;
  const isOpenEnded = count ? count.min < count.max : hasPicks(offer);
  return ownVerbOf(picker, offer) ?? say(picker.game, isOpenEnded ? "page.done" : "page.confirm");
}

/** A move without a pick: an action that takes none, or one whose pick is declined. */
function unpicked(picker: Picker, offer: Offer, move: string): string {
  const words = parseMove(move);
  const isDeclining = hasPicks(offer) || words[0] !== offer.words[0] || (words.length > 1 && words.at(-1) === "none");
  const verb = verbOf(picker, offer);
  if (!isDeclining) return [verb, ...words.slice(1).map(spaced)].join(" ");
  return picker.offers.length === 1 ? say(picker.game, "page.pass") : say(picker.game, "page.verbNone", { verb });
}
