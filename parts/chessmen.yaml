about: The six chessmen, and the squares that each attacks. They stand on a `board`, up which the first seat plays.

cards:
  piece:
    list:
      - { name: King, letter: K, symbol: ♚ }
      - { name: Queen, letter: Q, symbol: ♛ }
      - { name: Rook, letter: R, symbol: ♜ }
      - { name: Bishop, letter: B, symbol: ♝ }
      - { name: Knight, letter: N, symbol: ♞ }
      - { name: Pawn, letter: P, symbol: ♟ }
hide: [letter]

zones:
  board: { grid: 8x8, holds: 1 }

define:
  forward: if seat == 1 then north else south
  # The empty squares in one direction, and the first that is not.
  slide(square, way): (ray(square, way) until any(it)) + [first(ray(square, way) where any(it))]
  # The squares that one of my men would attack from this square.
  attacks(man, square):
    cases:
      man == King: collect(directions by neighbor(square, it))
      man == Queen: collect(directions by slide(square, it))
      man == Rook: collect(sides by slide(square, it))
      man == Bishop: collect([northeast, southeast, southwest, northwest] by slide(square, it))
      man == Knight: board where (row - square.row) * (column - square.column) in [2, -2]
      else: collect([east, west] by neighbor(neighbor(square, forward), it))
  # Men of one kind attack each other, so a square is attacked if one of mine there would attack a rival of its kind.
  attacked(square): any(piece as man where any(attacks(man, square) where name == man and owner != me))
  in_check: attacked(first(board where name == King and owner == me))
