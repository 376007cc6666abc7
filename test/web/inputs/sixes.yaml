players: 1
cards:
  die: { in: tray, copies: 3, faces: 1..6 }
zones:
  tray: {}
setup:
  - tray.face = 6
turn:
  - choose: dice
    from: tray
    count: 1..2
  - dice.face = 1
