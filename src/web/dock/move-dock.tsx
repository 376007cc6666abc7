import type { ComponentChildren, JSX } from "preact";
import type { Decision, Offer } from "../../model/decision.ts";
import { say } from "../../model/wording.ts";
import { amountsOf } from "../../present/picker/amount.ts";
import { describeTally, tallyOf, verbOf } from "../../present/picker/labels.ts";
import { type Candidate, hasPicks, type Series } from "../../present/picker/picker.ts";
import { isInSight } from "../../present/picker/spots.ts";
import type { Scene } from "../../present/scene.ts";
import { HandDock } from "../free/hand-dock.tsx";
import { useScene } from "../table/context.ts";
import { IconButton } from "../widgets/icon.tsx";
import { Words } from "../widgets/words.tsx";
import { AmountField } from "./amount-field.tsx";
import { ChoiceButton, FinishButton, PickTray } from "./buttons.tsx";
import { Dock } from "./dock.tsx";
import { PlacingButtons } from "./placing-buttons.tsx";
import { TypedField } from "./typed-field.tsx";

/** With several actions open, one that has more choices than this gets a button of its own first. */
const MOST_SPREAD = 4;
/** A row of picks shows the room for no more than this. */
const MOST_BLANKS = 8;

interface Props {
  decision: Decision;
  canHint: boolean;
  undo: ComponentChildren;
}

/** Asks for the next pick. What lies on the table is picked there; all else gets a button here. */
export function MoveDock({ decision, canHint, undo }: Props): JSX.Element {
  const scene = useScene();
  const { game, picking, hand } = scene;
  const { picker, placing } = picking;
  const { offers, series } = picker;
  const open = offers.filter(hasPicks);
  const isBegun = picker.previous !== undefined;
  const sole = offers.length === 1 ? offers[0] : offers.length === 2 && open.length === 1 ? open[0] : undefined;
  const count = series?.count ?? sole?.count;
  const tally = sole?.typed ? tallyOf(game, sole) : count && !placing && describeTally(game, count);
  // A whole move that waits for a second look still shows what was asked.
  const prompt = open.length > 0 ? sole?.prompt : picker.picks.at(-1)?.offer.prompt;
  const picks = offTable(scene, picker.picks);

  if (hand && !isBegun) {
    const offTheTable = offers.filter(({ choices }) => choices.every(({ spots }) => spots.length === 0));
    return (
      <HandDock hand={hand} tools={undo}>
        {offers
          .filter((offer) => !picker.actionOf(offer)?.handling || offTheTable.includes(offer))
          .map((offer) => (
            <OfferButtons key={offer.words[0]} offer={offer} isSole={false} />
          ))}
      </HandDock>
    );
  }
  const headline = (
    <>
      {!isBegun && <b>{say(game, decision.isWindow ? "picker.mayRespond" : "page.yourMove")} </b>}
      <Words>{(!isBegun && decision.prompt) || prompt}</Words>
      {tally && <span class="tally">{tally}</span>}
    </>
  );
  const tools = isBegun ? (
    <IconButton icon="back" label={say(game, "page.back")} onClick={() => picking.show(picker.previous)} />
  ) : (
    <>
      {undo}
      {canHint && !game.free && <IconButton icon="hint" label={say(game, "page.hint")} onClick={picking.hint} />}
    </>
  );
  const isOfButtons = series && !amountsOf(offers[0]) && offTable(scene, series.options).length > 0;
  return (
    <Dock {...{ headline, tools }} isMine isStacked={isOfButtons} remark={picking.remark}>
      {placing ? (
        <PlacingButtons placing={placing} />
      ) : isOfButtons ? (
        <SeriesButtons series={series} />
      ) : (
        <>
          {picks.length > 0 && <PickTray picks={picks} />}
          {offers.map((offer) => (
            <OfferButtons key={`${decision.id} ${offer.words.join(" ")}`} offer={offer} isSole={offer === sole} />
          ))}
        </>
      )}
    </Dock>
  );
}

function offTable(scene: Scene, candidates: readonly Candidate[]): Candidate[] {
  return candidates.filter(({ choice }) => !choice.spots.some((spot) => isInSight(scene, spot)));
}

/** One action's part of the dock. `isSole` if no other has anything to pick. */
function OfferButtons({ offer, isSole }: { offer: Offer; isSole: boolean }): JSX.Element {
  const scene = useScene();
  const { game, picking } = scene;
  const { picker } = picking;
  const isAlone = picker.offers.length === 1;
  const rest = offTable(scene, picker.candidates(offer));
  const amounts =
    picker.offers.filter(amountsOf).length === 1 && (isAlone || !offer.between) ? amountsOf(offer) : undefined;
  const isPlain = !offer.count && !rest.some(({ choice }) => choice.face);
  const isFew =
    !offer.typed &&
    rest.length <= MOST_SPREAD &&
    rest.length === offer.choices.length &&
    (isPlain || rest.length === 0);
  const isSpread = isAlone || isFew || (isSole && (!offer.count || rest.length === 0));
  return (
    <>
      {amounts &&
        offer.between &&
        rest.map((candidate) => <ChoiceButton key={candidate.choice.word} candidate={candidate} />)}
      {amounts ? (
        <AmountField {...{ offer, amounts }} />
      ) : offer.typed && isSole ? (
        <TypedField offer={offer} />
      ) : isSpread ? (
        rest.map((candidate) => <ChoiceButton key={candidate.choice.word} candidate={candidate} withVerb={!isAlone} />)
      ) : (
        !(game.free && rest.length === 0 && !offer.typed) && (
          <button type="button" title={picker.actionOf(offer)?.text} onClick={() => picking.show(picker.begin(offer))}>
            <Words>{verbOf(picker, offer)}</Words>…
          </button>
        )
      )}
      <FinishButton offer={offer} />
    </>
  );
}

/** Several items that are picked by buttons. Each button keeps its place from the first item to the last. */
function SeriesButtons({ series: { items, options, count } }: { series: Series }): JSX.Element {
  const scene = useScene();
  const { picker } = scene.picking;
  const [offer] = picker.offers;
  const open = offTable(scene, picker.candidates(offer));
  const buttons = new Map([...offTable(scene, options), ...open].map((one) => [one.choice.word, one]));
  const room = count.max <= MOST_BLANKS ? count.max : Math.min(count.min, MOST_BLANKS);
  return (
    <>
      <div class="series">
        <PickTray picks={offTable(scene, picker.picks)} blanks={Math.max(0, room - items.length)} />
        <FinishButton offer={offer} />
      </div>
      <div class="options">
        {Array.from(buttons, ([word, candidate]) => (
          <ChoiceButton key={word} candidate={candidate} disabled={!open.includes(candidate)} />
        ))}
      </div>
    </>
  );
}
