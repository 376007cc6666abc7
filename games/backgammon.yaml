name: Backgammon
about: Race your fifteen checkers home and off the board.
rules: |
  White moves from point 24 down to 1, and red from 1 up to 24. Your last six points are your home. To begin, each
  player throws one die, and whoever throws higher plays both.

  Each die moves one checker that many points, and a double is played four times. You must play as many dice as you
  can, and if you can play only one of two, the higher. You cannot land on two or more rival checkers. If you land on
  just one, it goes to the bar, and its owner must bring it in at their far end before they move anything else.

  Once all your checkers are home, you may bear them off. That takes the exact number, though a higher die bears off
  the checker that is furthest back. The first to bear off all fifteen wins the stake. It counts twice, as a gammon,
  if the loser has borne off none, and three times if one is still on the bar or in the winner's home.

  The stake starts at 1. Before you roll you may offer to double it. Your rival either gives up the game at the old
  stake, or takes the cube, and then only they may double next, up to 64. The first to reach the length of the match
  wins it. When a player first comes within one point of that, the next game is played without the cube.
players: [white, red]

options: { match: { start: 3, min: 1, text: Points that win the match } }

values:
  points: { per: player }
  dice: []
  stake: 1
  cube: none
  victor: none
  # How many games have begun with somebody one point from the match.
  match_points: 0
hide: [victor, match_points]

cards: { checker: {} }
zones:
  board:
    track: 24
    start: 2r . . . . 5w . 3w . . . 5r 5w . . . 3r . 5r . . . . 2w
    legend: { w: white checker, r: red checker }
  bar: { per: player, layout: stacks }
  off: { per: player, layout: stacks }

define:
  # My points, by how far each is from bearing off. The bar is the 25th.
  route: (if me == white then board else reversed(board)) + bar
  pips(place): position(route, place)
  held: route where top(it).owner == me
  furthest: pips(last(held))
  landing(start, die): route[pips(start) - die] else off
  may_play(start, die):
    cases:
      die < pips(start): count(landing(start, die).cards where owner != me) < 2
      else: furthest <= 6 and (die == pips(start) or pips(start) == furthest)
  playable(start): dice where may_play(start, it)
  # A plain win, a gammon or a backgammon.
  multiple: if any(left.off) then 1 else if left.furthest <= 18 then 2 else 3

flow:
  - while: max(players.points) < match
    do:
      - remove: pieces
      - arrange: board
      - stake = 1
      - cube = none
      - victor = none
      - { if: max(players.points) == match - 1, then: [match_points += 1] }
      - { while: "dice[1] == dice[2]", do: [{ roll: 2d6, as: dice }] }
      - next: if dice[1] > dice[2] then white else red
      - until: victor != none
        turns:
          - { while: empty(dice) and victor == none, do: [act: [roll, double]] }
          - { act: move, repeats: true, least: sum(dice) }
          - { if: any(dice), then: [say: $me cannot play $dice.] }
          - dice = []
      - victor.points += stake
      - { say: $victor wins the game., good: victor, banner: true }
  - win: victor
score: points

actions:
  roll: { do: [{ roll: 2d6, as: dice }, { if: "dice[1] == dice[2]", then: [dice += dice] }] }
  double:
    if: cube != left and match_points != 1 and stake < 64
    log: $me offers to double the stake
    do: [{ ask: Take the double?, by: left, then: [stake *= 2, cube = left], else: [victor = me] }]
  move:
    pick:
      start: { from: "if any(bar) then [bar] else held", prompt: Move a checker from where? }
      goal: { from: "collect(playable(start) by landing(start, it))", prompt: Move it where? }
    refusal: You must play as many dice as you can, or else the higher one.
    do:
      - dice -= [min(playable(start) where landing(start, it) == goal)]
      - { move: goal.cards where owner != me, to: left.bar }
      - { move: top(start), to: goal }
      - { if: empty(held), then: [stake *= multiple, victor = me, "dice = []"] }

look:
  zones:
    board:
      rows: [13..18 . 19..24, 12..7 . 6..1]
      style: triangles
      stack: inward
      color: "#5b2a1e"
  values:
    cube: { as: badge }
    points: { of: match }
  names: { off: borne off }

tests:
  - name: The higher opening die begins, and plays both
    script:
      - roll: [3, 3, 1, 6]
      - expect: [active == red, "dice == [1, 6]"]
      - play: [move 12 18, move 17 18]
      - moves: [roll, double]
  - name: A lone checker is hit, and must come in from the bar before anything else moves
    script:
      - roll: [2, 1, 6, 3]
      - do: [{ move: "top(board[12])", to: "board[22]" }]
      - play: [move 24 22, move 6 5]
      - expect: count(red.bar) == 1
      - play: roll
      - moves: [move bar 3]
  - name: Of two dice that cannot both be played, the higher must be
    given:
      - { arrange: board, like: ". . . . . . . . . . . . 2r . . . . . . . . . . w" }
    script:
      - roll: [6, 5]
      - moves: [move 24 18]
  - name: A high die bears off only the checker that is furthest back
    given:
      - { arrange: board, like: ". w . w . . . . . . . . . . . . . . . . . . . 2r" }
    script:
      - roll: [6, 5]
      - moves: [move 4 off]
  - name: A gammon doubles the stake
    given:
      - { arrange: board, like: "w . . . . . . . . . . . . . . . . . . . . . . 2r" }
    script:
      - roll: [2, 1]
      - play: move 1 off
      - expect: white.points == 2
  - name: A backgammon trebles it, and wins the match
    given:
      - { arrange: board, like: "w . 2r . . . . . . . . . . . . . . . . . . . . ." }
    script:
      - roll: [2, 1]
      - play: move 1 off
      - { result: win, winners: white, score: [3, 0] }
  - name: Only the player who took the cube may double next
    script:
      - roll: [2, 1, 2, 1, 2, 1]
      - play: [move 13 11, move 11 10, double, answer yes, roll, move 12 14, move 14 15]
      - expect: [stake == 2, cube == white]
      - play: [roll, move 10 8, move 8 7]
      - refuse: double
  - name: A double that is refused costs the old stake
    script:
      - roll: [2, 1]
      - play: [move 13 11, move 11 10, double, answer no]
      - expect: red.points == 1
