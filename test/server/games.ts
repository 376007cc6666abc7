/** Small games, each with one trait that the server must cope with. */

/** Every move is legal again and again, so one that was applied twice would show. */
export const COUNTING = `
name: Counting
players: 1-4
options:
  goal: 1000000
values:
  total: { start: 0 }
  luck: { start: 0 }
turn:
  - choose: add
    from: 1..3
  - total += add
  - roll: d6
    as: luck
end:
  - when: total >= goal
    winner: me
`;

export const BIDDING = `
name: Bidding
players: 2-3
values:
  spent: { per: player }
turn:
  - together: players
    do:
      - choose: bid
        from: 1..9
      - spent += bid
end:
  - when: max(players.spent) > 100
    winner: most(players by it.spent)
`;

export const RACING = `
name: Racing
players: 2-3
options:
  time: 60000
values:
  wins: { per: player }
turn:
  - race: [grab]
    within: time
actions:
  grab:
    do:
      - wins += 1
end:
  - when: max(players.wins) >= 100
    winner: most(players by it.wins)
`;

export const PAUSING = COUNTING.replace("turn:", "turn:\n  - pause: Ready");

export const FREE_TABLE = `
name: Free table
players: 2
values:
  hoard: { per: player, see: owner }
cards:
  card:
    in: deck
    every:
      suit: [clubs, diamonds, hearts, spades]
      rank: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]
zones:
  deck: { see: nobody }
  table: {}
  hand: { per: player, see: owner, take: owner }
  sleeve: { per: player, see: owner, take: owner, backs: false }
`;

/** After its one decision it plays itself, until it meets the limit on a move's length. */
export const DAWDLING = `
name: Dawdling
players: 2
values:
  pos: { per: player }
turn:
  - if: turn == 1
    then:
      - choose: c
        from: 1..2
  - repeat: 10
    do:
      - roll: d6
        as: die
      - pos += die
end:
  - when: pos < 0
    winner: me
`;
