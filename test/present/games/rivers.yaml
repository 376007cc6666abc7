name: Rivers
players: 2
cards:
  tile:
    in: hand
    copies: 4
    list:
      - { name: Spring, edges: [river, grass, grass, forest, forest, grass], in: land.middle, copies: 1 }
      - { name: Bend, edges: [river, grass, river, grass, grass, forest] }
zones:
  land: { hex: growing }
  hand: { per: player }
actions:
  lay:
    pick:
      piece: hand
      cell: land where empty(it)
      turns: 0..5
    do:
      - piece.facing = turns
      - move: piece
        to: cell
turn:
  - act: lay
    else: [lose: me]
