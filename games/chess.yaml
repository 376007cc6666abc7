name: Chess
about: Trap your rival's king.
rules: |
  White begins. On your turn move one of your men, either to an empty square or onto a rival man, which is captured.

    King     One square in any direction.
    Queen    Any distance along a row, a column or a diagonal.
    Rook     Any distance along a row or a column.
    Bishop   Any distance along a diagonal.
    Knight   Two squares one way and one to the side. Only the knight jumps over other men.
    Pawn     One square forward, or two from its starting row. It captures one square diagonally forward instead.

  A pawn that reaches the far row becomes a queen, a rook, a bishop or a knight. A pawn that has just gone two squares
  can be captured as if it had gone one, but only at once.

  To castle, move your king two squares toward a rook, which then hops over it. Neither may have moved before, the
  squares between them must be empty, and the king may not start on or cross an attacked square.

  A king that is attacked is in check, and no move may leave your own king in check. If you have no move, you lose if
  you are in check, and otherwise the game is drawn. It is also drawn when a position comes up for the third time,
  after fifty moves each with no capture and no pawn move, and when too few men are left to give mate.
  You may resign or offer a draw at any time.
include: chessmen
players: [white, black]

zones:
  board: { grid: 8x8, holds: 1, start: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR }

values:
  # The corners whose rook may still castle, and the square that a pawn has just passed under a rival pawn's nose.
  castles: { start: [a1, h1, a8, h8] }
  passed: none
  quiet_moves: 0
hide: [castles, passed, quiet_moves]
position: [board, me, castles, passed]

define:
  home_row: if me == white then 1 else 8
  advances(pawn): first(ray(pawn, forward) until any(it), if abs(pawn.row - home_row) == 1 then 2 else 1)
  may_castle(king, way): >
    first(ray(king, way) where any(it)) in castles and not in_check and not attacked(neighbor(king, way))
  goals(start):
    cases:
      start has Pawn: advances(start) + (attacks(Pawn, start) where any(it) or it == passed)
      start has King: attacks(King, start) + collect([east, west] where may_castle(start, it) by ray(start, it)[2])
      else: attacks(start.name, start)
  shades: distinct(collect(board where name == Bishop by (row + column) % 2))
  too_few_men: >
    empty(board where name in [Pawn, Rook, Queen])
    and (count(board.cards) <= 3 or (empty(board where name == Knight) and count(shades) == 1))

turn:
  - act: move
    else: [win: if in_check then left else nobody]
  - { if: left.in_check, then: [{ say: Check!, bad: left }] }

actions:
  move:
    pick:
      start: { from: board where owner == me, prompt: Move which man? }
      goal: { from: goals(start) where it.owner != me, prompt: Move it where? }
      promotion: { from: [Queen, Rook, Bishop, Knight], if: start has Pawn and goal.row == left.home_row }
    do:
      - let man = start.name
      - quiet_moves = if man == Pawn or any(goal) then 0 else quiet_moves + 1
      - remove: (if man == Pawn and goal == passed then neighbor(goal, left.forward) else goal).cards
      - { move: start.cards, to: goal }
      - if: promotion != none
        then: [remove: goal.cards, { create: promotion, in: goal }]
      - if: man == King and abs(goal.column - start.column) == 2
        then:
          - let way = if goal.column > start.column then east else west
          - { move: "last(ray(start, way)).cards", to: "neighbor(start, way)" }
      - castles = castles where it != start and it != goal and not (man == King and row == home_row)
      - let skipped = if man == Pawn and abs(goal.row - start.row) == 2 then neighbor(start, forward) else none
      - passed = if any(attacks(Pawn, skipped) where name == Pawn and owner != me) then skipped else none
    after: not in_check
    refusal: That would leave your king in check.
  resign: { anytime: true, do: [lose: me] }
  offer_draw:
    anytime: true
    log: $me offers a draw
    do: [{ ask: Agree to a draw?, by: left, then: [win: nobody] }]

end:
  # A mate on the fiftieth move is still a mate.
  - { when: quiet_moves >= 100 and not left.in_check, winner: nobody }
  - { when: times_seen == 2, winner: nobody }
  - { when: too_few_men, winner: nobody }

look:
  zones:
    board: { color: "#b58863" }

tests:
  - name: The quickest mate
    script:
      - play: [move f2 f3, move e7 e5, move g2 g4, move d8 h4]
      - { result: win, winners: black }
  - name: A pinned man stays on its line, and a check must be answered
    given:
      - { arrange: board, like: 4r2k/8/8/b7/8/8/4R3/4K3 }
      - castles = []
    script:
      - moves: [move e1 d1, move e1 f1, move e1 f2]
  - name: The king castles on either side, but not across an attacked square
    given:
      - { arrange: board, like: r3k2r/8/8/8/8/8/8/R3K2R }
    script:
      - play: move e1 g1
      - expect: [f1 has Rook, empty(h1)]
      - refuse: move e8 g8
      - play: move e8 c8
      - expect: [d8 has Rook, empty(castles)]
  - name: A rook that has moved and come back cannot castle
    given:
      - { arrange: board, like: 4k3/p7/8/8/8/8/8/R3K2R }
    script:
      - play: [move h1 h2, move a7 a6, move h2 h1, move a6 a5]
      - refuse: move e1 g1
      - play: move e1 c1
  - name: A pawn is captured in passing at once, or not at all
    script:
      - play: [move e2 e4, move a7 a6, move e4 e5, move d7 d5, move a2 a3, move f7 f5]
      - refuse: move e5 d6
      - play: move e5 f6
      - expect: empty(f5)
  - name: A pawn must be promoted, and a lone knight cannot mate
    given:
      - { arrange: board, like: 8/P6k/8/8/8/8/8/K7 }
      - castles = []
    script:
      - refuse: move a7 a8
      - play: move a7 a8 Knight
      - expect: [a8 has Knight, a8.owner == white]
      - result: tie
  - name: Bishops on one shade cannot mate
    given:
      - { arrange: board, like: 5b1k/8/8/8/8/8/1p6/K1B5 }
      - castles = []
    script:
      - play: move a1 b2
      - result: tie
  - name: Stalemate is a draw
    given:
      - { arrange: board, like: 7k/8/8/6Q1/8/8/8/K7 }
      - castles = []
    script:
      - play: move g5 g6
      - result: tie
  - name: The third time that a position comes up is a draw
    script:
      - play: [move g1 f3, move g8 f6, move f3 g1, move f6 g8, move g1 f3, move g8 f6, move f3 g1]
      - result: none
      - play: move f6 g8
      - result: tie
  - name: Fifty quiet moves each are a draw
    given: [quiet_moves = 98]
    script:
      - play: move g1 f3
      - result: none
      - play: move g8 f6
      - result: tie
  - name: A mate on the fiftieth move wins
    given:
      - { arrange: board, like: 7k/8/6K1/8/8/8/8/R7 }
      - castles = []
      - quiet_moves = 99
    script:
      - play: move a1 a8
      - { result: win, winners: white }
  - name: A draw may be offered and declined, and a player may resign out of turn
    script:
      - { play: offer_draw, by: black }
      - play: answer no
      - { play: resign, by: black }
      - { result: win, winners: white }
