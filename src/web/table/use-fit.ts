import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameInfo } from "../../model/game-info.ts";

/** Ways to save room, mildest first, each with the least `--unit` to try it at. savings.css says what they do. */
const SAVINGS: [name: string, smallest: number][] = [
  ["none", 18],
  ["their-briefs", 18],
  ["pockets", 16],
  ["their-labels", 16],
  ["my-briefs", 15],
  ["aside", 14],
  ["all-briefs", 15],
  ["tight", 14],
  ["their-symbols", 14],
  ["my-labels", 13],
  ["their-pockets", 12],
  ["hand-briefs", 12],
  ["hand-labels", 11],
];

/** Savings that hide nothing worth seeing, and so are kept even where the table would fit without them. */
const HARMLESS = ["pockets", "tight"];
const LARGEST_UNIT = 23;
/** The least height of the main board, in units. */
const BOARD_UNITS = 22;
/** So that the table keeps still in play, it grows only when this share of its height has been spare for this long. */
const WORTH_GROWING = { share: 0.14, milliseconds: 15_000 };

/**
 * Sizes the things on the felt so that all of them show, as large as they can be.
 * They shrink whenever they must, but grow only when `moment` or the game changes, and so never under a finger.
 */
export function useFit(ref: RefObject<HTMLElement | null>, moment: number, game: GameInfo): void {
  const last = useRef({ spare: Infinity, height: 0, moment, game, snugAt: 0 });

  useLayoutEffect(() => {
    const felt = ref.current;
    if (!felt) return;
    const refit = (): void => {
      fitTo(felt);
      last.current = { spare: spare(felt), height: felt.clientHeight, moment, game, snugAt: performance.now() };
      felt.toggleAttribute("data-scrolls", last.current.spare < 0);
    };
    const [then, left] = [last.current, spare(felt)];
    const margin = felt.clientHeight * WORTH_GROWING.share;
    if (left < then.spare + margin) then.snugAt = performance.now();
    const isLoose = performance.now() - then.snugAt > WORTH_GROWING.milliseconds && moment !== then.moment;
    then.moment = moment;
    if (game !== then.game || left < Math.min(0, then.spare) || isLoose || felt.clientHeight > then.height + margin)
      refit();
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  });
}

function fitTo(felt: HTMLElement): void {
  const boards = felt.querySelectorAll(".stage .board, .middle .surface").length;
  // A free surface can be zoomed.
  const boardUnits = boards > 1 || felt.querySelector(".middle .surface") ? BOARD_UNITS * 0.6 : BOARD_UNITS;
  const fits = (savings: string[], unit: number, board = unit * boardUnits): boolean => {
    felt.dataset.savings = savings.join(" ");
    felt.style.setProperty("--unit", `${unit}px`);
    felt.style.setProperty("--board-height", `${board}px`);
    return spare(felt) >= 0;
  };
  const upTo = (level: number): string[] => SAVINGS.slice(1, level + 1).map(([name]) => name);
  const level = SAVINGS.findIndex(([, smallest], index) => fits(upTo(index), smallest));
  const smallest = SAVINGS[level]?.[1];
  if (!smallest) return;

  // What crowds one game does not crowd another, so some of the savings may be needless.
  let savings = upTo(level);
  for (const needless of savings.filter((name) => !HARMLESS.includes(name)).reverse()) {
    const fewer = savings.filter((name) => name !== needless);
    if (fits(fewer, smallest)) savings = fewer;
  }
  fits(savings, smallest);
  const broken = brokenRows(felt);
  // Room goes to a board before it goes to the cards around it.
  const largest = boards ? 18 : LARGEST_UNIT;
  const unit = most(smallest, largest, 1, (size) => fits(savings, size) && brokenRows(felt) <= broken);
  const board = boards
    ? most(unit * boardUnits, felt.clientHeight, 8, (height) => fits(savings, unit, height))
    : undefined;
  fits(savings, unit, board);
}

/** The greatest size from `good` to `limit` that passes, to within `step`. */
function most(good: number, limit: number, step: number, passes: (size: number) => boolean): number {
  if (limit - good < step) return good;
  const middle = Math.ceil((good + limit) / 2);
  return passes(middle) ? most(middle, limit, step, passes) : most(good, middle - 1, step, passes);
}

/** How many rows with outlined places go on in a second line. Larger cards are not worth that. */
function brokenRows(felt: HTMLElement): number {
  return [...felt.querySelectorAll(".things:has(> .vacancy)")].filter(
    (row) => row.clientHeight >= 2 * (row.lastElementChild?.clientHeight ?? 0),
  ).length;
}

/** The height left over. The cloth is measured, because a piece in flight would count towards the scroll height. */
function spare(felt: HTMLElement): number {
  const cloth = felt.firstElementChild as HTMLElement;
  cloth.style.minHeight = "0";
  const height = cloth.offsetHeight;
  cloth.style.minHeight = "";
  return felt.clientHeight - height;
}
