import { describe, expect, test } from "vitest";
import { logOf } from "../../src/present/narrator/log.ts";
import { choicesOf, Playtester } from "../../src/runtime/index.ts";
import { gameOf } from "./games.ts";

const gameWith = (steps, more = "") => `
players: [South, North]
values: { zero: 0, big: 2000000000, total: 0, numbers: { start: [5, 6] } }
cards: { stone: {} }
zones: { pile: {}, board: { grid: 3x3, holds: 1 } }
${more}
flow:
${steps.map((step) => `  - ${step}`).join("\n")}
  - win: South`;

function playThrough(game) {
  const [match, random] = [game.start(), choicesOf(0)];
  while (!match.result()) match.playAtRandom(random);
  return match;
}

describe("a rule that goes wrong in play is a fault on its line, in a match and in a playout", () => {
  test.each([
    ["too-large", ["total = big + big #!"]],
    ["too-large", ["total = 0 - big - big #!"]],
    ["too-large", ["total = big * big #!"]],
    ["too-large", ["total = sum([big, big]) #!"]],
    ["too-large", ["total = big", "total += big #!"]],
    ["too-large", ["total = big", "{ pay: big, to: total } #!"]],
    ["division-by-zero", ["total = 1 / zero #!"]],
    ["division-by-zero", ["total = 1 % numbers[3] #!"]],
    ["division-by-zero", ["total = f(1)"], "define:\n  f(n): n / zero #!"],
    ["endless-loop", ["{ while: total >= 0, do: [total += 1] } #!"]],
    ["endless-chain", ["total = f(1) #!"], "define: { f(n): f(n + 1) }"],
    ["endless-chain", ["run: again"], "define:\n  again: [run: again] #!"],
    ["endless-pick", ["{ choose: path, from: '[last(path) else 1]', count: all, repeats: true } #!"]],
    ["endless-pick", ["{ choose: some, from: numbers, count: big, repeats: true } #!"]],
    ["too-much-work", ["total = count(1..big) #!"]],
    ["too-much-work", ["numbers = 1..(big / 2000) #!"]],
    ["too-much-work", ["{ choose: n, from: 1..(big / 2000) } #!"]],
    ["too-much-work", ["total = count(1..9000 as a where any(1..9000 where it + a == zero)) #!"]],
    ["too-much-work", ["total = count(reach([zero] by [it + 1])) #!"]],
    ["too-much-work", ["total = f(60) #!"], 'define: { f(n): "if n < 1 then 0 else f(n - 1) + f(n - 2)" }'],
    ["too-much-work", ["numbers = 1..400000", "{ for: n in numbers, do: [total = count(numbers where it > n)] } #!"]],
    ["too-much-work", ["numbers = 1..400000", "{ for: n in numbers, do: ['total = matches(numbers, numbers)'] } #!"]],
    ["too-many-pieces", ["{ create: stone, in: pile, count: big } #!"]],
    ["no-room", ["{ create: stone, in: board.a1 }", "{ create: stone, in: board.a1 } #!"]],
    ["no-place", ["{ create: stone, in: 'board[zero]' } #!"]],
    ["no-player", ["{ choose: n, from: numbers, by: top(pile).owner } #!"]],
    ["stuck-choice", ["{ choose: cell, from: board where any(it) } #!"]],
  ])("%s: %j", (code, steps, more) => {
    const text = gameWith(steps, more);
    const line = text.split("\n").findIndex((each) => each.endsWith("#!")) + 1;
    const fault = expect.objectContaining({ name: "Fault", code, at: expect.objectContaining({ line }) });
    const game = gameOf(text);
    expect(() => playThrough(game)).toThrow(fault);
    expect(() => new Playtester(game).play(0)).toThrow(fault);
  });
});

describe("no optimisation raises a fault that the rules spare, or reads outside a list", () => {
  test.each([
    ["count(numbers where zero != 0 and sum(numbers) / zero > it)", 0],
    ["count(board where any(it) and 1 / zero > 0)", 0],
    ["count(board where any(it) and big + big > 0)", 0],
    ["count(board where row == (if zero == 0 then 1 else 1 / zero))", 3],
    ["count(pile where name == [stone][1 / zero])", 0],
    ["count(0..3 where it != 0 and 6 / it == 3)", 1],
    ["count([numbers[zero], numbers[zero - 1], numbers[3], numbers[big], numbers[0 - big]])", 0],
    ["count([board[zero], board[10], pile[1], ray(board.a1, north)[3], neighbor(board.a1, west)])", 0],
    ["big + 147483647 - big", 147483647],
  ])("%s", (expression, value) => {
    const match = playThrough(gameOf(gameWith([`say: "$(${expression})"`])));
    expect(logOf(match, 0).find(({ type }) => type === "say").text).toBe(`${value}`);
  });

  test("a search that does not depend on a loop's item is made once", () => {
    const steps = ["numbers = 1..20000", "total = count(numbers where it * 2 > max(numbers))", "say: $total"];
    expect(logOf(playThrough(gameOf(gameWith(steps))), 0)).toContainEqual(expect.objectContaining({ text: "10000" }));
  });
});
