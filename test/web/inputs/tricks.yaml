players: 2
cards:
  card: { in: hand, list: [Ant, Bee, Cat] }
zones:
  hand: { per: player, see: owner }
  played: { per: player }
  taken: { per: player, see: nobody }
turn:
  - each: players
    do:
      - choose: pick
        from: hand
      - move: pick
        to: played
  - next: me
  - move: players.played
    to: taken
end:
  - when: empty(players.hand)
    winner: nobody
