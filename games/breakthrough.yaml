name: Breakthrough
about: Race one pawn through to the far side.
rules: |
  White begins. Move one pawn one cell forward, straight or on a slant, to an empty cell.
  On a slant, but never straight ahead, it may instead capture a rival pawn by taking its cell.
  You win by reaching the far row, or when your rival has no move left.
players: [white, black]

options:
  columns: { start: 8, min: 1, text: How wide the board is }
  rows: { start: 8, min: 2, text: How long the board is }

cards:
  pawn: { symbol: ♟ }
zones:
  board: { grid: [columns, rows], holds: 1 }

define:
  depth: min(2, rows / 2)
  far_row: if me == white then rows else 1
  forward: if me == white then north else south
  slants: if me == white then [northwest, northeast] else [southwest, southeast]
  ahead(cell): "[neighbor(cell, forward)] where empty(it)"
  aslant(cell): collect(slants by neighbor(cell, it)) where top(it).owner != me
  mine: board where top(it).owner == me

setup:
  - create: pawn
    in: board where row <= depth
    owner: white
  - create: pawn
    in: board where row > rows - depth
    owner: black

turn:
  - if: empty(mine where any(ahead(it) + aslant(it)))
    then:
      - say: $me has no move left.
      - lose: me
  - act: [move]

actions:
  move:
    text: Step a pawn forward, or capture on a slant
    pick:
      start: { from: mine, prompt: Move which pawn? }
      goal:
        from: ahead(start) + aslant(start)
        prompt: Move it where?
        refusal: A pawn steps one cell forward, and captures only on a slant.
    do:
      - remove: goal.cards
      - move: start.cards
        to: goal

end:
  - when: any(mine where row == far_row)
    winner: me

look:
  zones:
    board: { color: "#b58863", count: true }

tests:
  - name: A pawn captures on a slant only, and the far row wins
    set: { columns: 3, rows: 5 }
    script:
      - play: [move b2 b3]
      - refuse: move b4 b3
      - play: [move a4 a3, move b3 c4, move a3 b2]
      - expect: count(board.cards where owner == black) == 5
      - play: move c4 b5
      - result: win
        winners: white
  - name: Losing the last pawn loses the game
    given:
      - remove: board.cards where owner == black
      - create: pawn
        in: board.b3
        owner: black
    script:
      - play: move a2 b3
      - result: win
        winners: white
