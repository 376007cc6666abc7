name: Mastermind
about: Work out a hidden row of coloured pegs from the clues that your guesses earn.
rules: |
  The maker hides a code: a row of pegs in red, yellow, white, green, blue or magenta. Colours may repeat.
  The breaker guesses at it, a whole row at a time, such as: red white magenta yellow

  Each guess earns a black peg for every colour that is in its right place, and a white peg for every further
  colour that is in the code but in another place. The clue does not say which pegs it means.

  The breaker wins by guessing the code. The maker wins if the guesses run out first.
players: [breaker, maker]

options:
  pegs: { start: 4, min: 1, text: How long the code is }
  turns: { start: 12, min: 1, text: How many guesses the breaker has }

cards:
  peg:
    every: { color: [red, yellow, white, green, blue, magenta] }

zones:
  code: { see: maker, layout: row }
  rows: { slots: turns, holds: pegs, values: { black: 0, white: 0 } }

define:
  finish(victor):
    - code.face_up = true
    - say: The code was $code.
    - win: victor

setup:
  - choose: colors
    by: maker
    prompt: Hide a code of $pegs pegs
    from: peg
    count: pegs
    ordered: true
    repeats: true
  - create: colors
    in: code

turn:
  - let row = rows[turn]
  - choose: colors
    prompt: Guess $turn of $turns
    from: peg
    count: pegs
    ordered: true
    repeats: true
  - create: colors
    in: row
  - row.black = public(matches(row, code))
  - row.white = public(common(row, code)) - row.black
  - say: Guess $turn earns $row.black black and $row.white white.
  - if: row.black == pegs
    then:
      - say: Cracked! Guess $turn was the code.
        banner: true
        good: breaker
        bad: maker
      - run: finish(breaker)
  - if: turn == turns
    then:
      - say: Unbroken! There are no guesses left.
        banner: true
        good: maker
        bad: breaker
      - run: finish(maker)
  - next: breaker

look:
  names: { rows: guess }
  colors: { table: "#3b3129" }

bots:
  knuth: { method: deduce, pick: minimax }
  casual:
    method: deduce
    pick: random
    opening: colors[1] == colors[2] and colors[3] == colors[4]

tests:
  - name: Each peg of the code earns one clue at most, black before white
    script:
      - play: red red green blue
        by: maker
      - play: [red green red red, blue blue blue blue, white white yellow magenta]
        by: breaker
      - expect:
          - rows[1].black == 1 and rows[1].white == 2
          - rows[2].black == 1 and rows[2].white == 0
          - rows[3].black == 0 and rows[3].white == 0
  - name: A mistyped guess costs no turn
    script:
      - play: red red green blue
      - refuse: red red green
      - refuse: red red green pink
      - expect: count(rows where empty(it)) == 12
  - name: The breaker wins with the last guess, and the code is shown
    set: { pegs: 2, turns: 2 }
    script:
      - play: [red blue, blue red, red blue]
      - expect: all(code by face_up)
      - result: win
        winners: breaker
  - name: The maker wins when the guesses run out
    set: { pegs: 2, turns: 2 }
    script:
      - play: [red blue, blue red, red red]
      - result: win
        winners: maker
