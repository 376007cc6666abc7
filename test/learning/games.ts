import { folderWith, tt } from "../files/folder.ts";

/** Take one to three sticks, and win by taking the last. Whoever leaves a multiple of four wins. */
export const NIM = `name: Nim
players: 2
values: { sticks: 21 }
turn:
  - { choose: some, from: 1..3 where it <= sticks }
  - sticks -= some
end:
  - { when: sticks == 0, winner: me }
`;

/** Each player has 4 coins for each of two purchases, and a d20 is added to what they bought. Dearer is a little better. */
export const market = ({ ring = 4, ringCost = 2, cup = 4, headStart = 0 } = {}) => `name: Market
players: 2
options:
  gift: { start: 0, text: Points for the second seat }
values: { score: { per: player }, coins: { per: player, start: 6 } }
zones: { market: {}, home: { per: player } }
cards:
  ware:
    in: market
    copies: 6
    list:
      - { name: Ring, cost: ${ringCost}, worth: ${ring} }
      - { name: Lamp, cost: 2, worth: 4 }
      - { name: Vase, cost: 2, worth: 4 }
      - { name: Bowl, cost: 2, worth: 4 }
      - { name: Cup, cost: 2, worth: ${cup} }
setup:
  - first(seats).score += ${headStart}
  - last(seats).score += gift
turn:
  - act: [buy, pass]
actions:
  buy:
    pick: { bought: market where cost <= coins }
    do:
      - coins -= bought.cost
      - score += bought.worth
      - { move: bought, to: home }
end:
  - when: turn == 6
    winner: most(players by it.score)
triggers:
  - on: turn_end
    if: turn >= 5
    do:
      - { roll: d20, as: luck }
      - score += luck
`;

/** Runs commands in a folder with these files, and with a cache of its own. */
export function workshop(files) {
  const folder = folderWith(files);
  const cache = `${folder}/cache`;
  const run = (words, env = {}) => tt(words.split(" "), folder, { TT_CACHE: cache, ...env });
  return { folder, cache, run, json: (words, env = {}) => JSON.parse(run(`${words} --json`, env).stdout) };
}
