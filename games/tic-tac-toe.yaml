name: Tic-tac-toe
about: Three in a row, on nine squares.
rules: |
  X and O take turns to mark an empty square. Three marks in a row, a column or a diagonal win.
  A full board without such a line is a draw.
players: [X, O]

cards:
  mark: {}
zones:
  board: { grid: 3x3, holds: 1 }

turn:
  - choose: cell
    prompt: Mark a square
    from: board where empty(it)
  - create: mark
    in: cell

end:
  - when: line(board, me) >= 3
    winner: me
  - when: full(board)
    winner: nobody

look:
  zones:
    board: { style: squares }

tests:
  - name: A diagonal wins
    script:
      - play: [cell a1, cell a2, cell b2, cell a3]
      - refuse: cell b2
      - play: cell c3
      - result: win
        winners: X
  - name: A full board is a draw
    script:
      - play: [b2, a1, a2, c2, b1, b3, c1, a3, c3]
      - result: tie
  - name: A line made with the last square wins
    script:
      - play: [a1, b1, c1, a2, b2, a3, b3, c2, c3]
      - result: win
        winners: X
