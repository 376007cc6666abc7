import type { JSX } from "preact";
import type { Face } from "../../model/view.ts";
import { spaced } from "../../model/words.ts";
import { useScene } from "../table/scene.ts";
import { classes } from "../widgets/classes.ts";
import { Card, trend } from "./card.tsx";
import { colorFor, colorOf, painted, parseColor, seatColor } from "./colors.ts";
import { Die } from "./die.tsx";
import { field, isPeg, type Look, lookOf, spell, statsOf } from "./face.ts";
import { AS_TEXT, PlayingCard } from "./playing-card.tsx";
import { Tile } from "./tile.tsx";

export interface PieceProps {
  face: Face | null;
  /** What a hidden piece shows, if it has a back of its own. */
  back?: string | null;
  /** The shape of a hidden piece, if it is not a card. */
  hiddenAs?: Look;
  /** On a board, where there is no room for a card. */
  small?: boolean;
  /** From close up, with all that it has to say. */
  whole?: boolean;
}

/** Any one thing, drawn as its fields suggest. */
export function Piece({ face, back, hiddenAs, small, whole }: PieceProps): JSX.Element {
  if (!face) return <Back back={back} look={small ? "token" : hiddenAs} />;
  const look = lookOf(face);
  if (look === "die") return <Die value={field(face, "face")} color={colorOf(face)} />;
  if (look === "playing-card") return <PlayingCard face={face} />;
  if (whole) return <Card face={face} whole />;
  if (look === "tile") return <Tile face={face} />;
  return look === "token" || small ? <Token face={face} small={small} /> : <Card face={face} />;
}

function Back({ back, look }: { back?: string | null; look?: Look }): JSX.Element {
  const isPlain = look === "token" || look === "die";
  return (
    <span class={isPlain ? `${look} unknown` : `back ${look ?? ""}`} style={painted(back ? colorFor(back) : undefined)}>
      {back && !parseColor(back) && <span>{spaced(back)}</span>}
    </span>
  );
}

function Token({ face, small }: { face: Face; small?: boolean }): JSX.Element {
  const { game, imageUrl } = useScene();
  const color = colorOf(face) ?? (face.owner ? seatColor(game, face.owner) : parseColor(face.name));
  const role = (face.owner && game.hasRoles && game.seats[face.owner - 1]) || "";
  const symbol = spell(field(face, "symbol")) || ([...role].length === 1 ? role : "");
  const style = painted(color);
  if (typeof face.image === "string") {
    return <img class="token" style={style} src={imageUrl(face.image)} alt="" draggable={false} />;
  }
  if (/^[♔-♟]/.test(symbol)) return <Figure symbol={symbol} color={color} />;
  if (symbol === role && symbol) {
    return (
      <span class="token letter" style={style}>
        {symbol}
      </span>
    );
  }
  const named = !symbol && !small && !isPeg(face);
  // A letter tells pegs apart for those who cannot tell their colours.
  const initial = isPeg(face) || !color ? [...face.name][0]?.toUpperCase() : "";
  const [number] = statsOf(face).filter(({ value }) => typeof value === "number" && lookOf(face) === "token");
  const pictured = face.color && /\p{Emoji_Presentation}/u.test(symbol);
  return (
    <span class={classes("token", { named, pictured })} style={style}>
      <span class={symbol || named ? "" : "initial"}>{symbol || (named ? spaced(face.name) : initial)}</span>
      {number && <b class={`token-number ${trend(number)}`}>{spell(number.value)}</b>}
    </span>
  );
}

/** The hollow figures of Unicode vanish on a board, so both sides get the solid ones, each in its own colour. */
function Figure({ symbol, color }: { symbol: string; color?: string }): JSX.Element {
  const isHollow = symbol < "♚";
  const solid = String.fromCharCode(symbol.charCodeAt(0) + (isHollow ? 6 : 0));
  return (
    <span class="token figure" style={painted(color ?? parseColor(isHollow ? "white" : "black"))}>
      {solid + AS_TEXT}
    </span>
  );
}
