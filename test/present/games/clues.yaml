name: Clues
players: 2
cards:
  card:
    in: deck
    every: { color: [red, blue], rank: 1..4 }
    state:
      hue: { start: none, see: all }
      figure: { start: none, see: all }
zones:
  deck: { see: nobody }
  hand: { per: player, see: others }
  shown: {}
setup:
  - shuffle: deck
  - deal: 4
    from: deck
    to: players.hand
actions:
  tell:
    do:
      - public(left.hand where color == red).hue = red
      - first(left.hand).figure = public(first(left.hand).rank)
  show:
    pick: { guess: hand }
    do:
      - move: guess
        to: shown
turn:
  - act: [tell, show]
end:
  - when: count(shown) == 2
    winner: players
score: sum(shown.rank)
