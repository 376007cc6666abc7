name: Pig
about: Keep rolling for points, until you lose your nerve or roll a 1.
rules: |
  On your turn, roll the die as often as you dare. Each 2 to 6 goes into the pot, but a 1 empties the pot and ends
  your turn. Hold instead of rolling, and the pot is added to your score for good.

  The first to score 100 wins. Playing alone, see how few turns you need.
players: 1-6

options:
  target: { start: 100, min: 1, text: The score that wins }

values:
  score: { per: player }
  pot: 0

turn:
  - act: [roll]
    prompt: Roll the die
  - while: pot > 0
    do:
      - act: [roll, hold]
        prompt: The pot is $pot. Roll again, or hold?

actions:
  roll:
    text: Add a roll to the pot, but lose it all on a 1
    do:
      - roll: d6
        as: die
      - if: die == 1
        then:
          - say: Pig out! $me rolled a 1 and scores nothing.
            bad: me
          - pot = 0
        else:
          - pot += die
  hold:
    text: Score the pot, and end your turn
    do:
      - score += pot
      - pot = 0

end:
  - when: score >= target
    winner: me

look:
  table: [score, pot]
  values:
    score: { as: track, of: 100 }

bots:
  # Holds at 20, which earns the most points a turn.
  steady:
    prefer:
      roll: pot < 20 and score + pot < target
      hold: pot >= 20 or score + pot >= target

tests:
  - name: Holding scores the pot
    script:
      - roll: [4, 6]
      - moves: [roll]
      - play: [roll, roll, hold]
      - expect: [South.score == 10, pot == 0, active == North]
  - name: A 1 loses the pot, but not the score
    given:
      - South.score = 30
    script:
      - roll: [5, 1]
      - play: [roll, roll]
      - expect: [South.score == 30, pot == 0, active == North]
  - name: The pot wins only once it is held
    given:
      - South.score = 98
    script:
      - roll: 2
      - play: roll
      - result: none
      - play: hold
      - result: win
        winners: South
