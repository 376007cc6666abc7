name: Quilt
players: 2
cards:
  patch: { shape: "#" }
  piece:
    in: tray
    list:
      - { name: Bar, shape: "###" }
      - { name: Hook, shape: "#../###" }
      - { name: Dot, shape: "#" }
zones:
  board: { grid: 6x6, holds: 1 }
  tray: { per: player }
actions:
  lay:
    pick:
      piece: tray
      cells: placements(piece, board where empty(it))
    do:
      - create: patch
        in: cells
      - remove: piece
turn:
  - act: lay
    else: [lose: me]
