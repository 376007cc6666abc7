look:
  zones:
    board:
      rows: [13..18 . 19..24, 12..7 . 6..1]
      style: triangles
      stack: inward
      color: "#5b2a1e"
  table:
    - [board, bar]
    - [board, dice]
    - [board, off]
  names: { off: Off, cube: Cube held by }
  values:
    stake: { icon: die }
