name: Snakes and Ladders
about: Race to square 100, up the ladders and past the snakes.
rules: |
  Everyone starts off the board. On your turn, roll the die and move your pawn that many squares.
  Land at the foot of a ladder and you climb to its top. Land on a snake's head and you slide down to its tail.

  The first to land on 100 wins. It takes an exact roll: if yours is too high, you stay where you are.
  Playing alone, see how few turns you need.
players: 1-6

values:
  square: { per: player }

cards:
  pawn: { in: start }

zones:
  start: { per: player }
  board:
    track: 100
    cells:
      - { name: 1, to: 38, symbol: 🪜 }
      - { name: 4, to: 14, symbol: 🪜 }
      - { name: 9, to: 31, symbol: 🪜 }
      - { name: 21, to: 42, symbol: 🪜 }
      - { name: 28, to: 84, symbol: 🪜 }
      - { name: 36, to: 44, symbol: 🪜 }
      - { name: 51, to: 67, symbol: 🪜 }
      - { name: 71, to: 91, symbol: 🪜 }
      - { name: 80, to: 100, symbol: 🪜 }
      - { name: 16, to: 6, symbol: 🐍 }
      - { name: 47, to: 26, symbol: 🐍 }
      - { name: 49, to: 11, symbol: 🐍 }
      - { name: 56, to: 53, symbol: 🐍 }
      - { name: 62, to: 19, symbol: 🐍 }
      - { name: 64, to: 60, symbol: 🐍 }
      - { name: 87, to: 24, symbol: 🐍 }
      - { name: 93, to: 73, symbol: 🐍 }
      - { name: 95, to: 75, symbol: 🐍 }
      - { name: 98, to: 78, symbol: 🐍 }
      - { name: 100, symbol: 🏁 }

define:
  go(goal):
    - square = goal
    - move: pieces where owner == me
      to: board[goal]

turn:
  - act: [roll]
    prompt: Roll the die

actions:
  roll:
    text: Roll the die and move
    do:
      - roll: d6
        as: die
      - if: square + die > 100
        then:
          - say: Too far! $me needs exactly $(100 - square).
          - stop
      - run: go(square + die)
      - let exit = board[square].to else square
      - if: exit > square
        then:
          - say: A ladder! $me climbs to $exit.
            good: me
      - if: exit < square
        then:
          - say: A snake! $me slides down to $exit.
            bad: me
      - if: exit != square
        then:
          - run: go(exit)

end:
  - when: square == 100
    winner: me

look:
  zones:
    board: { color: sand }
  names: { board: square }

bots:
  roller: { method: random }

tests:
  - name: A ladder leads up
    script:
      - roll: 4
      - play: roll
      - expect: [South.square == 14, "top(board[14]).owner == South"]
  - name: A snake leads down, and pawns may share a square
    given:
      - South.square = 10
    script:
      - roll: [6, 6]
      - play: [roll, roll]
      - expect: [South.square == 6, "count(board[6].cards) == 2"]
  - name: It takes an exact roll to finish
    players: 1
    given:
      - South.square = 97
    script:
      - roll: [4, 3]
      - play: roll
      - expect: South.square == 97
      - play: roll
      - result: win
        winners: South
