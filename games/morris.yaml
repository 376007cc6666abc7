name: Nine Men's Morris
about: Line up three of your men, and take one of your rival's.
rules: |
  First the players take turns to put their nine men on empty points. After that, a turn is a step along a line to the
  next point. A player who has only three men left may fly to any empty point.

  Three of your men along one line are a mill. When you close one, take a rival's man off the board. It may be in a
  mill only if all of them are.

  You lose when you have two men left, or cannot move. The game is drawn when a position comes up for the third time,
  or after fifty moves each without a mill.
players: [white, black]

values:
  quiet_moves: 0
hide: [quiet_moves, across, down]

cards:
  man: { in: reserve, copies: 9 }

zones:
  reserve: { per: player, layout: stacks }
  board:
    holds: 1
    cells:
      - { name: a7, at: [1, 7], across: 1, down: 1, links: [d7, a4] }
      - { name: d7, at: [4, 7], across: 1, down: 4, links: [g7, d6] }
      - { name: g7, at: [7, 7], across: 1, down: 8, links: [g4] }
      - { name: b6, at: [2, 6], across: 2, down: 2, links: [d6, b4] }
      - { name: d6, at: [4, 6], across: 2, down: 4, links: [f6, d5] }
      - { name: f6, at: [6, 6], across: 2, down: 7, links: [f4] }
      - { name: c5, at: [3, 5], across: 3, down: 3, links: [d5, c4] }
      - { name: d5, at: [4, 5], across: 3, down: 4, links: [e5] }
      - { name: e5, at: [5, 5], across: 3, down: 6, links: [e4] }
      - { name: a4, at: [1, 4], across: 4, down: 1, links: [b4, a1] }
      - { name: b4, at: [2, 4], across: 4, down: 2, links: [c4, b2] }
      - { name: c4, at: [3, 4], across: 4, down: 3, links: [c3] }
      - { name: e4, at: [5, 4], across: 5, down: 6, links: [f4, e3] }
      - { name: f4, at: [6, 4], across: 5, down: 7, links: [g4, f2] }
      - { name: g4, at: [7, 4], across: 5, down: 8, links: [g1] }
      - { name: c3, at: [3, 3], across: 6, down: 3, links: [d3] }
      - { name: d3, at: [4, 3], across: 6, down: 5, links: [e3, d2] }
      - { name: e3, at: [5, 3], across: 6, down: 6 }
      - { name: b2, at: [2, 2], across: 7, down: 2, links: [d2] }
      - { name: d2, at: [4, 2], across: 7, down: 5, links: [f2, d1] }
      - { name: f2, at: [6, 2], across: 7, down: 7 }
      - { name: a1, at: [1, 1], across: 8, down: 1, links: [d1] }
      - { name: d1, at: [4, 1], across: 8, down: 5, links: [g1] }
      - { name: g1, at: [7, 1], across: 8, down: 8 }

define:
  held: board where owner == me
  men: count(held) + count(reserve)
  in_mill(point): count(held where across == point.across) == 3 or count(held where down == point.down) == 3
  arrive(point):
    - quiet_moves += 1
    - if: in_mill(point)
      then:
        - choose: take
          prompt: A mill! Take one of your rival's men
          from: (left.held where not left.in_mill(it)) else left.held
          refusal: A man in a mill is safe, unless all are.
        - remove: take.cards
        - quiet_moves = 0

turn:
  - act: [place, move]
    else: [lose: me]

actions:
  place:
    if: any(reserve)
    pick: { point: board where empty(it) }
    do:
      - { move: top(reserve), to: point }
      - run: arrive(point)
  move:
    if: empty(reserve)
    pick:
      start: held
      goal: (if men == 3 then board else neighbors(start)) where empty(it)
    do:
      - { move: start.cards, to: goal }
      - run: arrive(goal)

end:
  - when: left.men < 3
    winner: me
  - when: quiet_moves == 100 or times_seen == 2
    winner: nobody

look:
  zones:
    board: { style: points, color: "#dcb35c" }

tests:
  - name: A mill takes a man that is in no mill
    script:
      - play: [place a1, place b2, place d1, place d2, place g7, place f2]
      - play: take g7
      - play: [place a4, place c3, place g1]
      - moves: [take c3]
  - name: Three men fly, and two lose
    given:
      - remove: players.reserve
      - { create: man, in: [a1, d1, e5], owner: white }
      - { create: man, in: [b2, c4, f6], owner: black }
    script:
      - play: [move e5 g1, take b2]
      - result: win
        winners: white
  - name: A player who cannot move loses
    given:
      - remove: players.reserve
      - { create: man, in: [a1, g1, a7, g7], owner: white }
      - { create: man, in: [d1, a4, g4, d7], owner: black }
    script:
      - result: win
        winners: black
