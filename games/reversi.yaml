name: Reversi
about: Trap your rival's discs between your own, and turn them.
rules: |
  Black begins. Place a disc so that one or more straight runs of your rival's discs lie between it and another disc
  of yours. Every such run turns to your colour. If you cannot turn anything, you pass.
  When neither player can move, the one with more discs wins.
players: [black, white]

cards:
  disc: {}
zones:
  board: { grid: 8x8, holds: 1 }

define:
  stretch(cell, dir, p): ray(cell, dir) until empty(it) or top(it).owner == p
  closed(cell, dir, p): top(ray(cell, dir)[count(stretch(cell, dir, p)) + 1]).owner == p
  flips(cell, p): collect(directions where closed(cell, it, p) by stretch(cell, it, p))
  moves(p): board where empty(it) and any(flips(it, p))

setup:
  - create: disc
    in: [board.d5, board.e4]
    owner: black
  - create: disc
    in: [board.d4, board.e5]
    owner: white

turn:
  - choose: cell
    prompt: Place a disc
    refusal: A disc must trap at least one of your rival's.
    from: moves(me)
    else:
      - say: $me has no move, and passes.
      - stop
  - flips(cell, me).cards.owner = me
  - create: disc
    in: cell

end:
  - when: empty(moves(black) + moves(white))
    winner: most(players as p by count(board.cards where owner == p))

look:
  zones:
    board: { style: squares, color: green, count: true }
  colors: { table: "#3b3129" }

tests:
  - name: A move turns the discs that it traps
    script:
      - moves: [cell c4, cell d3, cell e6, cell f5]
      - play: d3
      - expect: top(board.d4).owner == black
  - name: The shortest game leaves White without a disc
    script:
      - play: [d3, c3, b3, d2, e1, d6, d7, e3, f4]
      - expect: count(board.cards where owner == black) == 13
      - result: win
        winners: black
  - name: A player who can turn nothing passes, and equal discs are a tie
    given:
      - remove: board.cards
      - create: disc
        in: [board.a1, board.a8]
        owner: black
      - create: disc
        in: [b1, b8, h2, h3, h4, h5, h6, h7]
        owner: white
    script:
      - play: c1
      - expect: active == black
      - play: c8
      - result: tie
