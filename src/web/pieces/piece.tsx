import type { JSX } from "preact";
import type { CardBack } from "../../model/card-look.ts";
import type { GameInfo } from "../../model/game-info.ts";
import type { Form } from "../../model/presentation.ts";
import type { Datum } from "../../model/view.ts";
import { say } from "../../model/wording.ts";
import { spaced } from "../../model/words.ts";
import { colorFor, parseColor } from "../../present/color.ts";
import { AS_TEXT } from "../../present/drawing/playing-card.ts";
import { runsIn, trendOf } from "../../present/runs.ts";
import type { Thing } from "../../present/things.ts";
import { useScene } from "../table/context.ts";
import { classes, painted } from "../widgets/attributes.ts";
import { Card, PlayingCard, shaped } from "./card.tsx";
import { Runs } from "./runs.tsx";
import { ShapePiece } from "./shape.tsx";
import { Tile } from "./tile.tsx";

export interface PieceProps {
  thing: Thing | null;
  /** What a hidden piece shows, if it has a back of its own. */
  back?: string;
  /** The form of a hidden piece. */
  hidden?: Form;
  /** The back of the cards that lie there, if the designer gave one. */
  reverse?: CardBack;
  /** On a board, where there is no room for a card. */
  small?: boolean;
  /** From close up, with all that it has to say. */
  whole?: boolean;
}

/** Any one thing, in its form. */
export function Piece({ thing, back, reverse, hidden = "card", small, whole }: PieceProps): JSX.Element {
  if (!thing) return <Back word={back} reverse={reverse} form={small ? "token" : hidden} />;
  if (thing.shows !== undefined) return <Die shows={thing.shows} color={thing.color} sides={sidesOf(thing)} />;
  if (thing.shape) return <ShapePiece shape={thing.shape} color={thing.paint} />;
  if (whole) return <Card thing={thing} whole />;
  if (thing.index) return <PlayingCard thing={thing} />;
  if (thing.form === "tile") return <Tile thing={thing} />;
  return thing.form === "card" && !small ? <Card thing={thing} /> : <Token thing={thing} small={small} />;
}

const BACKS: Record<Form, string> = {
  card: "back",
  "playing-card": "back",
  tile: "back tile",
  token: "token unknown",
  piece: "token unknown",
  die: "die unknown",
  shape: "token unknown",
};

/** The width of the game's cards, in units of the page. */
export function cardUnitsOf({ presentation }: GameInfo): number {
  return presentation.templates.some(({ form }) => form === "playing-card") ? 4.3 : 6.4;
}

function Back({ word, reverse, form }: { word?: string; reverse?: CardBack; form: Form }): JSX.Element {
  const { game, imageUrl } = useScene();
  const { backs } = game.presentation;
  const own = word === undefined ? reverse : Object.hasOwn(backs, word) ? backs[word] : undefined;
  const { size, picture, word: back = word } = (BACKS[form] === "back" && own) || {};
  return (
    <span class={BACKS[form]} style={{ ...painted(back && colorFor(game, back)), ...shaped(size) }}>
      {picture && <img src={imageUrl(picture)} alt={back ?? ""} draggable={false} />}
      {back && !picture && !parseColor(game, back) && (
        <span>
          <Runs runs={runsIn(game, spaced(back))} />
        </span>
      )}
    </span>
  );
}

/** The colours whose first letter belongs to a commoner one. */
const SHORT_COLORS = new Map(
  Object.entries({ black: "Bk", brown: "Br", gold: "Gd", gray: "Gy", grey: "Gy", pink: "Pk" }),
);

function Token({ thing, small }: { thing: Thing; small?: boolean }): JSX.Element {
  const { game, imageUrl } = useScene();
  const { name, form, color, paint, symbol, emblem, image, letter, isPeg, face } = thing;
  if (image) return <img class="token" style={painted(paint)} src={imageUrl(image)} alt="" draggable={false} />;
  const hasIcon = emblem.some(({ icon }) => icon);
  if (/^[♔-♟]/.test(symbol) && !hasIcon) {
    // Unicode's hollow figures vanish on a board, so both sides get the solid ones, each in its own colour.
    const isHollow = symbol < "♚";
    return (
      <span class="token figure" style={painted(paint ?? parseColor(game, isHollow ? "white" : "black"))}>
        {String.fromCharCode(symbol.charCodeAt(0) + (isHollow ? 6 : 0)) + AS_TEXT}
      </span>
    );
  }
  if (letter && !symbol) {
    return (
      <span class="token letter" style={painted(paint)}>
        {letter}
      </span>
    );
  }
  const named = !symbol && !small && !isPeg;
  // An initial tells pegs apart for those who cannot tell their colours.
  const initial = isPeg || !paint ? (SHORT_COLORS.get(name) ?? [...name][0]?.toUpperCase()) : "";
  const number = thing.stats.find(({ value }) => typeof value === "number" && form !== "card");
  const pictured =
    paint &&
    (emblem.some(({ icon }) => icon?.color ?? icon?.picture) || (color && /\p{Emoji_Presentation}/u.test(symbol)));
  return (
    <span class={classes("token", { named, pictured })} style={painted(paint)}>
      <span class={symbol || named ? "" : "initial"}>{symbol ? <Runs runs={emblem} /> : named ? name : initial}</span>
      {number && (
        <b class="token-number">
          <Runs runs={[{ text: number.text, trend: trendOf(face, number.name) }]} />
        </b>
      )}
    </span>
  );
}

/** Where the pips of 1 to 6 lie, on a grid of nine numbered row by row. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** How many sides a die has, unless a cube would do for it. */
function sidesOf({ sides }: Thing): number | undefined {
  const count = sides.length === 1 ? Number(sides[0]) : sides.length;
  return count === 4 || count > 6 ? count : undefined;
}

function Die({ shows, color, sides }: { shows: string; color?: string; sides?: number }): JSX.Element {
  const pips = sides ? undefined : PIPS[Number(shows) - 1];
  return (
    <span class="die" data-sides={sides} style={painted(color)}>
      {pips ? (
        <svg viewBox="0 0 12 12" aria-hidden="true">
          {[...pips].map(Number).map((at) => (
            <circle key={at} cx={3 + (at % 3) * 3} cy={3 + Math.floor(at / 3) * 3} r="1.15" />
          ))}
        </svg>
      ) : (
        <b>{shows}</b>
      )}
    </span>
  );
}

export function Dice({ values }: { values: readonly Datum[] }): JSX.Element {
  const { game } = useScene();
  return (
    <span class="dice" role="img" aria-label={say(game, "cards.dice", { faces: values.join(", ") })}>
      {values.map((value, index) => (
        <Die key={index} shows={String(value)} />
      ))}
    </span>
  );
}
