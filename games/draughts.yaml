name: English Draughts
about: Jump your rival's pieces until none can move.
rules: |
  Black begins. A man steps one cell diagonally forward; a king steps diagonally either way.
  A piece captures by jumping over a rival piece next to it, onto the empty cell behind. If you can jump you must,
  and the piece goes on jumping for as long as it can. You choose freely among jumps.
  A man that reaches the far row becomes a king, which ends its move.
  You lose when you cannot move. Forty moves each without a capture or a man's move make a draw.
players: [black, white]

values:
  quiet_moves: 0

cards:
  piece:
    list:
      - { name: man }
      - { name: king, symbol: ♛ }
zones:
  board: { grid: 8x8, holds: 1 }

define:
  dark: board where (row + column) % 2 == 0
  mine: board where top(it).owner == me
  diagonals: [northeast, northwest, southeast, southwest]
  forward: if me == black then [northeast, northwest] else [southeast, southwest]
  ways(start): if start has king then diagonals else forward
  strides(start): collect(ways(start) by neighbor(start, it)) where empty(it)
  # A run of jumps is the cell where it starts, and the path of cells on which it has landed so far.
  between(a, b): first(collect(diagonals where ray(a, it)[2] == b by neighbor(a, it)))
  jumped(start, path): collect(1..count(path) by between(path[it - 1] else start, path[it]))
  is_prey(cell, start, path): any(cell) and top(cell).owner != me and not (cell in jumped(start, path))
  leaps(here, start, path): collect(ways(start) where is_prey(neighbor(here, it), start, path) by ray(here, it)[2])
  landings(start, path): leaps(last(path) else start, start, path) where empty(it) or it == start
  must_jump: any(mine where any(landings(it, [])))
  arrive(start, goal):
    - move: start.cards
      to: goal
    - if: goal has man and goal.row == (if me == black then 8 else 1)
      then:
        - say: $me crowns a king.
          good: me
        - remove: goal.cards
        - create: king
          in: goal

setup:
  - create: man
    in: dark where row <= 3
    owner: black
  - create: man
    in: dark where row >= 6
    owner: white

turn:
  - if: must_jump
    then:
      - act: [jump]
      - stop
  - if: empty(mine where any(strides(it)))
    then:
      - say: $me has no move left.
      - lose: me
  - act: [move]

actions:
  move:
    text: Step a piece one cell diagonally
    pick:
      start: { from: mine, prompt: Move which piece? }
      goal: { from: strides(start), prompt: Move it where? }
    do:
      - quiet_moves = if start has king then quiet_moves + 1 else 0
      - run: arrive(start, goal)
  jump:
    text: Capture by jumping, for as long as the piece can
    pick:
      start: { from: mine, prompt: You must jump. With which piece? }
      path:
        prompt: Jump to where?
        from: landings(start, path)
        count: all
        repeats: true
    do:
      - quiet_moves = 0
      - remove: jumped(start, path).cards
      - run: arrive(start, last(path))

end:
  - when: quiet_moves >= 80
    winner: nobody

look:
  zones:
    board: { color: "#b58863", count: true }
  names: { quiet_moves: moves toward a draw }
  values:
    quiet_moves: { of: 80 }

tests:
  - name: A jump is compulsory and goes on to its end, where the man is crowned
    given:
      - remove: board.cards
      - create: man
        in: [board.b4, board.h2]
        owner: black
      - create: man
        in: [board.c5, board.e7, board.g7]
        owner: white
    script:
      - moves: [jump b4 d6 f8]
      - play: jump b4 d6 f8
      - expect: [board.f8 has king, count(board.cards where owner == white) == 1]
  - name: A king may jump in a ring, back to its own cell
    given:
      - remove: board.cards
      - create: king
        in: board.c1
        owner: black
      - create: man
        in: [board.b2, board.b4, board.d4, board.d2]
        owner: white
    script:
      - moves: [jump c1 a3 c5 e3 c1, jump c1 e3 c5 a3 c1]
      - play: jump c1 a3 c5 e3 c1
      - result: win
        winners: black
  - name: A man captures forward only, and being crowned ends its move
    given:
      - remove: board.cards
      - create: man
        in: board.d6
        owner: black
      - create: man
        in: [board.c5, board.e7, board.g7]
        owner: white
    script:
      - moves: [jump d6 f8]
  - name: A player whose pieces are all blocked loses
    given:
      - remove: board.cards
      - create: man
        in: [board.a1, board.g1]
        owner: black
      - create: man
        in: board.h2
        owner: white
    script:
      - play: move a1 b2
      - result: win
        winners: black
  - name: Forty quiet moves each are a draw
    given:
      - remove: board.cards
      - create: king
        in: board.c3
        owner: black
      - create: king
        in: board.h8
        owner: white
      - quiet_moves = 78
    script:
      - moves: [move c3 b2, move c3 d2, move c3 b4, move c3 d4]
      - play: move c3 b2
      - result: none
      - play: move h8 g7
      - result: tie
