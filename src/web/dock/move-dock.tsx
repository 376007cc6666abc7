import type { JSX } from "preact";
import type { Choice, Decision, Offer } from "../../model/decision.ts";
import { spaced } from "../../model/words.ts";
import { parseColor } from "../../present/color.ts";
import { type Candidate, describeCount } from "../../present/picker/picker.ts";
import { isInSight } from "../../present/picker/spots.ts";
import { describe, thingOf } from "../../present/things.ts";
import { Piece } from "../pieces/piece.tsx";
import { useScene } from "../table/context.ts";
import { painted } from "../widgets/attributes.ts";
import { Avatar } from "../widgets/avatar.tsx";
import { IconButton } from "../widgets/icon.tsx";
import { Dock } from "./dock.tsx";

/** With several actions open, one that has more choices than this gets a button of its own first. */
const MOST_SPREAD = 4;

/** Asks for the next pick. What lies on the table is picked there; all else gets a button here. */
export function MoveDock({ decision, canHint }: { decision: Decision; canHint: boolean }): JSX.Element {
  const scene = useScene();
  const { game, picking } = scene;
  const { picker } = picking;
  const { offers } = picker;
  const open = offers.filter(({ choices }) => choices.length > 0);
  const isBegun = picker.previous !== undefined;
  const isAlone = offers.length === 1;
  const sole = isAlone ? offers[0] : offers.length === 2 && open.length === 1 ? open[0] : undefined;
  const isOnTable = ({ spots }: Choice): boolean => spots.some((spot) => isInSight(scene, spot));
  const count = sole?.count && sole.count.max > 1 ? sole.count : undefined;
  const picks = picker.picks.filter(({ choice }) => !isOnTable(choice));
  const helpFor = (offer: Offer): string | undefined => decision.actions.find((action) => action === offer)?.text;

  const headline =
    game.free && !isBegun ? (
      "Drag anything, or choose it to see what it can do"
    ) : (
      <>
        {!isBegun && <b>Your move </b>}
        {(!isBegun && decision.prompt) || (open.length > 0 && sole?.prompt)}
        {count && <span class="tally">{describeCount(count)}</span>}
      </>
    );

  function choiceButtons(offer: Offer): JSX.Element[] {
    const name = spaced(offer.words[0] ?? "");
    const rest = picker.candidates(offer).filter(({ choice }) => !isOnTable(choice));
    const isFew = rest.length <= MOST_SPREAD && rest.length === offer.choices.length;
    if (offer === sole || isFew) {
      return rest.map((candidate) => (
        <ChoiceButton key={`${name} ${candidate.choice.word}`} candidate={candidate} prefix={isAlone ? "" : name} />
      ));
    }
    if (game.free && rest.length === 0) return [];
    return [
      <button key={name} type="button" title={helpFor(offer)} onClick={() => picking.show(picker.begin(offer))}>
        {name}…
      </button>,
    ];
  }

  function finishButton(offer: Offer): JSX.Element[] {
    const { move, words, choices } = offer;
    if (move === undefined) return [];
    const hasPicked = picker.picks.length > 0;
    const isDeclining = !hasPicked && (choices.length > 0 || !move.startsWith(words.join(" ")) || /\snone$/.test(move));
    const named = isAlone && isDeclining ? "Pass" : isDeclining ? `${spaced(words[0] ?? "")} none` : spaced(move);
    const isMain = hasPicked || (isAlone && choices.length === 0);
    return [
      <button
        key={move}
        type="button"
        class={isMain ? "primary" : ""}
        title={helpFor(offer)}
        onClick={() => picking.play(move)}
      >
        {hasPicked ? (choices.length ? "Done" : "Confirm") : named}
      </button>,
    ];
  }

  const tools = (
    <>
      {isBegun && <IconButton icon="back" label="Back" onClick={() => picking.show(picker.previous)} />}
      {canHint && !game.free && !isBegun && <IconButton icon="hint" label="Hint" onClick={picking.hint} />}
    </>
  );
  return (
    <Dock headline={headline} isMine={!game.free || isBegun} remark={picking.remark} tools={tools}>
      {picks.length > 0 && (
        <span class="picks">
          {picks.map((pick, index) => (
            <PickButton key={index} choice={pick.choice} onClick={() => picking.unpick(pick)} />
          ))}
        </span>
      )}
      {offers.flatMap((offer) => [...choiceButtons(offer), ...finishButton(offer)])}
    </Dock>
  );
}

function ChoiceButton({ candidate, prefix }: { candidate: Candidate; prefix: string }): JSX.Element {
  const { game, picking } = useScene();
  const { from, choice } = candidate;
  const face = choice.face ?? from.turnedTile(candidate);
  const take = (): Promise<void> => picking.take(candidate);
  const note = choice.note && <small class="note">{choice.note}</small>;
  if (face) {
    const aim = choice.face ? undefined : (): void => picking.aim(candidate);
    const label = `${prefix} ${describe(thingOf(game, face))}`.trim();
    return (
      <button type="button" class="with-face" aria-label={label} onClick={take} onPointerEnter={aim} onFocus={aim}>
        <Piece thing={thingOf(game, face)} />
        {note}
      </button>
    );
  }
  const [player] = choice.spots.filter((spot) => "seat" in spot);
  const color = player ? undefined : parseColor(game, choice.word);
  return (
    <button type="button" onClick={take}>
      {player && <Avatar game={game} seat={player.seat} name="" />}
      {color && <span class="avatar" style={painted(color)} />}
      {`${prefix} ${spaced(choice.label)}`.trim()}
      {note}
    </button>
  );
}

function PickButton({ choice, onClick }: { choice: Choice; onClick(): void }): JSX.Element {
  const { game } = useScene();
  return (
    <button
      type="button"
      class={choice.face ? "with-face" : ""}
      aria-label={`Take back ${choice.label}`}
      onClick={onClick}
    >
      {choice.face ? <Piece thing={thingOf(game, choice.face)} small /> : spaced(choice.label)}
    </button>
  );
}
