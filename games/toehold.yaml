name: Toehold
about: Fit your 21 shapes onto a crowded board, each touching your others only at a corner.
rules: |
  Everyone has the same 21 shapes, of one to five squares. Two play on a board of 14 by 14, and three or four on one of
  20 by 20.

  On your turn, lay one of your shapes on empty squares, turned or flipped as you like. Your first must cover one of
  the starting squares. Every later one must touch one of your own at a corner, and may never touch one along a side.
  Your rivals' shapes may be touched in any way.

  If you can lay nothing, your turn is skipped. When nobody can, each square that is left in your tray costs you a
  point. An empty tray earns 15 points, or 20 if the last shape that you laid was the Dot. The most points win.
players: 2-4

values:
  points: { per: player, is: bonus - sum(tray by area(it)) }
  bonus: { per: player }
  skipped: 0
hide: [bonus, skipped]

cards:
  square: { shape: "#" }
  piece:
    in: tray
    list: [{ name: Dot, shape: "#" }, { name: Dash, shape: "##" }, { name: Twig, shape: "###" },
           { name: Nook, shape: "#./##" }, { name: Stick, shape: "####" }, { name: Boot, shape: "#../###" },
           { name: Tack, shape: ".#./###" }, { name: Block, shape: "##/##" }, { name: Kink, shape: "##./.##" },
           { name: Pole, shape: "#####" }, { name: Crook, shape: "#.../####" }, { name: Thorn, shape: ".#../####" },
           { name: Snake, shape: "##../.###" }, { name: Mitten, shape: "##./###" }, { name: Cup, shape: "#.#/###" },
           { name: Elbow, shape: "#../#../###" }, { name: Mallet, shape: "###/.#./.#." },
           { name: Stairs, shape: "#../##./.##" }, { name: Swan, shape: "##./.#./.##" },
           { name: Bird, shape: ".##/##./.#." }, { name: Cross, shape: ".#./###/.#." }]

zones:
  board: { grid: [side, side], holds: 1 }
  tray: { per: player }

define:
  side: if count(seats) == 2 then 14 else 20
  starts: if side == 14 then [board.e10, board.j5] else board where row in [1, side] and column in [1, side]
  mine: board where owner == me
  # The empty squares that are not beside my own, and those of which a shape must cover one.
  room: board where empty(it) and empty(neighbors(it) where owner == me)
  toeholds: collect(mine as own by collect(directions - sides by neighbor(own, it))) else starts

turn:
  - { act: lay, else: [skipped += 1, say: $me can lay nothing] }

actions:
  lay:
    log: $me lays the $piece
    pick:
      piece: { from: tray, prompt: Which shape will you lay? }
      squares: { from: "placements(piece, room, toeholds)", prompt: Where does it go? }
    refusal: A shape must touch your own at a corner, and never along a side.
    do:
      - { create: square, in: squares }
      - { if: count(tray) == 1, then: [bonus = if area(piece) == 1 then 20 else 15] }
      - remove: piece
      - skipped = 0

end:
  - { when: skipped == count(seats), winner: most(players by it.points) }
score: points

look:
  zones:
    board: { style: squares, color: "#c9ced6", count: false }
  names: { tray: Shapes }
  colors: { table: "#27313f", seats: [purple, orange, teal, crimson] }

bots:
  # It gets rid of its large shapes first, and reaches for the middle.
  bold:
    prefer:
      lay: 100 * area(piece) - sum(squares by abs(2 * row - side - 1) + abs(2 * column - side - 1))

tests:
  - name: The 21 shapes have 89 squares, and can cover one square in 414 ways
    script:
      - expect: [points == -89, "sum(tray by count(placements(it, board, board.g7))) == 414"]
  - name: They can lie in 91 ways
    script:
      - expect: sum(tray by count(placements(it, board, board.g7)) / area(it)) == 91
  - name: The first shape covers a starting square, and later ones touch only at corners
    players: 2
    script:
      - refuse: lay Dash g7 g8
      - play: [lay Dash e10 f10, lay Dot j5]
      - refuse: lay Twig e9 f9 g9
      - refuse: lay Twig h9 i9 j9
      - play: lay Twig g9 h9 i9
      - expect: South.points == -84
  - name: Four play from the corners of a larger board
    players: 4
    script:
      - expect: count(board) == 400
      - refuse: lay Dot e10
      - play: [lay Dot a1, lay Dot t20]
      - refuse: lay Dot a1
  - name: Laying the Dot last of all earns 20
    players: 2
    given:
      - remove: players.tray where name != Dot and name != Dash
    script:
      - play: [lay Dash e10 f10, lay Dot j5, lay Dot g9, lay Dash k6 l6]
      - { result: win, winners: South, score: [20, 15] }
