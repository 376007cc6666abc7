name: Go
about: Surround more of the board than your rival.
rules: |
  Black begins. On your turn, put a stone on an empty point, or pass.

  Stones of one colour that are joined along the lines are a group, and the empty points next to it are its liberties.
  When you fill the last liberty of a rival group, it is taken off the board. You may not play a stone whose own group
  is then left without a liberty, nor one that makes the board look as it has looked before.

  Two passes in a row end the game, so capture the stones that you think are dead before you pass. Your area is your
  stones, and the empty regions that touch only your stones. White adds the komi for going second, and also wins a
  level game, as if the komi were half a point more. You may resign at any time.
players: [black, white]

options:
  size: { start: 9, min: 2, max: 25, text: Lines on each side }
  komi: { start: 7, min: 0, text: Points that white gets for going second }

values: { passes: 0 }
hide: [passes]

cards: { stone: {} }
zones:
  board: { grid: [size, size], holds: 1, legend: { B: black stone, W: white stone } }
# A position repeats whoever is to move.
position: board

define:
  # The stones of one colour that are joined to this one, or likewise the empty points.
  group(point): reach(point by neighbors(it) where owner == point.owner)
  breathes(point): any(neighbors(group(point)) where empty(it))
  # A player's stones, and the empty points that lead to one of them.
  reached(player): reach(board where owner == player by neighbors(it) where empty(it))
  area: count(reached(me) - reached(left))
  points: if me == white then area + komi else area

turn:
  - act: [place, pass]

actions:
  place:
    pick: { point: board where empty(it) }
    do:
      - { create: stone, in: point }
      - remove: distinct(collect(neighbors(point) where owner == left and not breathes(it) by group(it))).cards
      - passes = 0
    after: breathes(point) and times_seen == 0
    refusal: A stone needs a liberty, and may not bring back an earlier board.
  pass: { do: [passes += 1] }
  resign: { anytime: true, do: [lose: me] }

end:
  - when: passes == 2
    winner: if black.points > white.points then black else white
score: points

look:
  zones:
    board: { style: points, color: "#dcb35c" }

tests:
  - name: A group without a liberty is taken, and a stone may not fill its own last one
    set: { size: 3 }
    given:
      - { arrange: board, like: .B./BWW/.BB }
    script:
      - play: place c3
      - expect: empty(board where owner == white)
      - moves: [place b2, place c2, pass]
  - name: A ko cannot be taken back at once, but can after an exchange elsewhere
    set: { size: 5 }
    given:
      - { arrange: board, like: 5/5/.BW../BW.W./.BW.. }
    script:
      - play: place c2
      - refuse: place b2
      - play: [place e5, place a5, place b2]
      - expect: empty(c2)
  - name: A board may not come back after a longer way round either
    set: { size: 2 }
    script:
      - play: [place a1, place b2, place b1, place a2, place a1, place b1]
      - refuse: place a1
  - name: Area counts stones and the regions that touch no rival, and white wins a level game
    set: { size: 5, komi: 5 }
    given:
      - { arrange: board, like: ..BW./..BW./..BW./..BW./..BW. }
    script:
      - play: [pass, pass]
      - { result: win, winners: white, score: [15, 15] }
  - name: A region that touches both colours is nobody's
    set: { size: 3, komi: 0 }
    script:
      - play: [place a1, place c3, place a2, pass, pass]
      - { result: win, winners: black, score: [2, 1] }
