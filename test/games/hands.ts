// Scores hands by the formulas of the bundled files. hands.test.ts and bench/hands/run.js count the results.
import { compileToPlay } from "../../src/compiler/index.ts";
import { readGame } from "../../src/host/files.ts";
import { Game } from "../../src/runtime/index.ts";
import { Machine } from "../../src/runtime/machine/machine.ts";

/** Cards are numbered from 0: 13 of a suit, in the order of the file's ranks. */
async function dealerOf(name, expression) {
  const { rules, snippets } = compileToPlay((await readGame(name)).source, {}, [{ expression }]);
  const machine = new Machine(new Game(rules).program);
  const { pieces, memory, program, entries } = machine;
  const placeOf = (zone) => program.layout.firstPlace[rules.zones.findIndex(({ name }) => name === zone)];
  const deck = placeOf("deck");
  const cards = pieces.cardsIn(deck);
  const formula = entries.formulas[snippets[0].formula];
  const lay = (hand, place) => {
    for (const card of hand) pieces.move(cards[card], place, false);
  };
  const judge = (hand, place, read) => {
    lay(hand, place);
    const result = machine.inspect(() => read(formula(0, 1), memory.heap));
    lay(hand, deck);
    return result;
  };
  return { placeOf, lay, judge };
}

/** Gives a function from five cards to their strength, whose first number is the combination, from 1 to 9. */
export async function pokerStrength() {
  const { placeOf, judge } = await dealerOf("holdem", "strength(board)");
  const board = placeOf("board");
  return (five) => judge(five, board, (list, heap) => [...heap.subarray(list + 1, list + 1 + heap[list])]);
}

/** Calls `count` with the score of every four of these cards, with every other as the starter. */
export async function eachCribbageScore(cards, count) {
  const five = "played + starter";
  const score = `fifteens(${five}) + pairs(${five}) + run_points(${five}) + flush(played, false) + nob(played)`;
  const { placeOf, lay, judge } = await dealerOf("cribbage", score);
  const [deck, starter, played] = ["deck", "starter", "played"].map(placeOf);
  for (const cut of cards) {
    lay([cut], starter);
    const others = cards.filter((card) => card !== cut);
    eachHand(others, 4, (four) => count(judge(four, played, Number)));
    lay([cut], deck);
  }
}

export function eachHand(cards, size, visit, hand = [], from = 0) {
  if (hand.length === size) visit(hand);
  else for (let at = from; at < cards.length; at++) eachHand(cards, size, visit, [...hand, cards[at]], at + 1);
}

/** How many of the 2,598,960 hands there are of each combination, from a high card to a straight flush. */
export const POKER_HANDS = [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40];
export const POKER_STRENGTHS = 7_462;
