import type { JSX } from "preact";
import type { Face } from "../../model/view.ts";
import { field, spell, suitSign } from "./face.ts";

/** For each number from 2 to 10, the heights of its pips: in each side column, and in the middle one. */
const PIPS: [sides: number[], middle: number[]][] = [
  [[], [0, 6]],
  [[], [0, 3, 6]],
  [[0, 6], []],
  [[0, 6], [3]],
  [[0, 3, 6], []],
  [[0, 3, 6], [1.5]],
  [
    [0, 3, 6],
    [1.5, 4.5],
  ],
  [[0, 2, 4, 6], [3]],
  [
    [0, 2, 4, 6],
    [1, 5],
  ],
];

const COURT = new Map(Object.entries({ J: "♞", Q: "♛", K: "♚" }));

/** Asks for the plain glyph, where a phone would draw an emoji. */
export const AS_TEXT = "\uFE0E";

export function PlayingCard({ face }: { face: Face }): JSX.Element {
  const sign = suitSign(face) ?? "";
  const rank = spell(field(face, "rank")).replace(/^([ajqk])(ce|ack|ueen|ing)?$/i, (_, first) => first.toUpperCase());
  const corner = (
    <>
      <text x="15" y="25" class="rank" textLength={rank.length > 1 ? 23 : undefined} lengthAdjust="spacingAndGlyphs">
        {rank}
      </text>
      <text x="15" y="46" class="sign">
        {sign + AS_TEXT}
      </text>
    </>
  );
  return (
    <svg class={`playing-card ${"♦♥".includes(sign) ? "red" : ""}`} viewBox="0 0 100 140" aria-hidden="true">
      {corner}
      <g transform="rotate(180 50 70)">{corner}</g>
      <Middle rank={rank} sign={sign + AS_TEXT} />
    </svg>
  );
}

function Middle({ rank, sign }: { rank: string; sign: string }): JSX.Element {
  const pips = PIPS[Number(rank) - 2];
  const figure = COURT.get(rank);
  if (!pips) {
    return (
      <>
        {figure && <rect x="29" y="26" width="42" height="88" rx="5" />}
        <text x="50" y={figure ? 85 : 90} class={figure ? "figure" : "ace"}>
          {figure ? figure + AS_TEXT : sign}
        </text>
      </>
    );
  }
  const spots = [...pips[0].flatMap((y) => [38, 62].map((x) => ({ x, y }))), ...pips[1].map((y) => ({ x: 50, y }))];
  return (
    <>
      {spots.map(({ x, y }) => (
        <text
          key={`${x} ${y}`}
          y="8"
          class="pip"
          transform={`translate(${x} ${31 + y * 13}) rotate(${y > 3 ? 180 : 0})`}
        >
          {sign}
        </text>
      ))}
    </>
  );
}
