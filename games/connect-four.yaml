name: Connect Four
about: Drop discs into columns, and line up four.
rules: |
  Take turns to drop a disc into a column. It comes to rest on the lowest empty cell.
  Four of your discs in a line win: across, up or on a slant. A full board without one is a draw.
players: [red, yellow]

options:
  columns: { start: 7, min: 1, text: How wide the board is }
  rows: { start: 6, min: 1, text: How tall the board is }

cards:
  disc: {}
zones:
  board: { grid: [columns, rows], holds: 1 }

turn:
  - choose: cell
    prompt: Drop a disc
    refusal: A disc falls to the lowest empty cell of its column.
    from: board where empty(it) and (row == 1 or any(neighbor(it, south)))
  - create: disc
    in: cell

end:
  - when: line(board, me) >= 4
    winner: me
  - when: full(board)
    winner: nobody

look:
  zones:
    board: { style: circles, color: blue }

tests:
  - name: Discs stack up, and four in a column win
    script:
      - play: [a1, b1]
      - moves: [cell a2, cell b2, cell c1, cell d1, cell e1, cell f1, cell g1]
      - refuse: c2
      - play: [a2, b2, a3, b3, a4]
      - result: win
        winners: red
  - name: A line does not run round the edge
    script:
      - play: [f1, a1, g1, b1, a2, c1, b2]
      - result: none
  - name: Four on a slant win
    script:
      - play: [a1, b1, b2, c1, c2, d1, c3, d2, d3, g1, d4]
      - result: win
        winners: red
  - name: A full board is a draw
    set: { columns: 2, rows: 2 }
    script:
      - play: [a1, a2, b1, b2]
      - result: tie
