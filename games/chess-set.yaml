name: Chess Set
about: A board and 32 pieces, with the rules left to you.
rules: |
  The pieces are set up for chess, but no rule is enforced: either player may move any piece at any time.

  To capture, put your piece on your rival's, which goes to the box. To castle, move the king and then the rook. To
  promote, move the pawn to the box, and add the piece that it becomes.
players: [white, black]

cards:
  white_piece:
    owner: white
    list:
      - { name: White King, symbol: ♔, in: e1 }
      - { name: White Queen, symbol: ♕, in: d1 }
      - { name: White Rook, symbol: ♖, in: [a1, h1] }
      - { name: White Bishop, symbol: ♗, in: [c1, f1] }
      - { name: White Knight, symbol: ♘, in: [b1, g1] }
      - { name: White Pawn, symbol: ♙, in: board where row == 2 }
  black_piece:
    owner: black
    list:
      - { name: Black King, symbol: ♚, in: e8 }
      - { name: Black Queen, symbol: ♛, in: d8 }
      - { name: Black Rook, symbol: ♜, in: [a8, h8] }
      - { name: Black Bishop, symbol: ♝, in: [c8, f8] }
      - { name: Black Knight, symbol: ♞, in: [b8, g8] }
      - { name: Black Pawn, symbol: ♟, in: board where row == 7 }

zones:
  board: { grid: 8x8, holds: 1 }
  box: { layout: stacks }

look:
  zones:
    board: { color: "#b58863" }
  table: [[board, box]]

tests:
  - name: The pieces are set up for chess
    script:
      - expect: [count(board.cards) == 32, d1 has "White Queen", e8 has "Black King"]
  - name: Anyone may move any piece, but only to an empty square
    script:
      - refuse: move d1 d7
      - play: [move d7 box, move d1 d7]
        by: black
      - expect: [d7 has "White Queen", box has "Black Pawn"]
  - name: A captured piece goes to the box
    script:
      - play: capture d1 d7
        by: white
      - expect: [d7 has "White Queen", box has "Black Pawn"]
