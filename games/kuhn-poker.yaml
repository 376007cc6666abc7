name: Kuhn Poker
about: Poker at its smallest, with three cards, one bet and room to bluff.
rules: |
  The deck is a jack, a queen and a king. Each player puts a chip into the pot and is dealt one card.

  The first player checks, or bets one more chip. After a check, the second player may check too, or bet.
  A player who faces a bet either calls it with a chip, or folds and gives up the pot.
  If nobody folds, the cards are shown and the higher one takes the pot.

  Over several hands, the players take turns to go first. Whoever ends with more chips wins.
players: 2

options:
  hands: { start: 1, min: 1, text: How many hands are played }

values:
  chips: { per: player, start: 2 * hands }
  pot: 0

cards:
  card:
    in: deck
    every: { suit: [spades], rank: [J, Q, K] }

zones:
  deck: { see: nobody }
  hand: { per: player, see: owner }

define:
  held: first(hand).rank
  stake:
    - pay: 1
      from: chips
      to: pot
  award(victor):
    - say: $victor takes the pot of $pot chips.
      good: victor
      bad: victor.left
    - pay: pot
      from: pot
      to: victor.chips
  showdown:
    - players.hand.face_up = true
    - run: award(first(most(players by first(it.hand).rank)))

turn:
  - move: players.hand
    to: deck
  - shuffle: deck
  - each: players
    do:
      - run: stake
      - draw: 1
        from: deck
        to: hand
  - each: players
    do:
      - act: [check, bet]
        prompt: Check, or bet a chip?
      - if: pot == 0 # The bet was answered, and the pot has been won.
        then:
          - stop
  - run: showdown

actions:
  check:
    text: Bet nothing
  bet:
    text: Put in one more chip
    label: Bet a chip
    log: $me bets a chip
    do:
      - run: stake
      - act: [call, fold]
        by: left
        prompt: $me bets a chip. Call, or fold?
  call:
    text: Match the bet, and show the cards
    do:
      - run: stake
      - run: showdown
  fold:
    text: Give up the pot
    do:
      - run: award(left)

end:
  - when: turn == hands
    winner: most(players by it.chips)

look:
  table: [[deck, pot]]
  values:
    chips: { icon: chip, color: orange }
    pot: { as: counters, icon: chip, color: orange }

bots:
  # Equal scores are settled by chance, so it sometimes bluffs with a jack, and sometimes calls with a queen.
  bluffer:
    prefer:
      check: held != K
      bet: held != Q
      call: held != J
      fold: held != K

# The cards are dealt within the turn, so each test replaces them at the first decision.
tests:
  - name: After two checks, the higher card wins one chip
    script:
      - moves: [check, bet]
      - &king_for_north
        do:
          - move: pieces where rank == J
            to: South.hand
          - move: pieces where rank == Q
            to: deck
          - move: pieces where rank == K
            to: North.hand
      - play: [check, check]
      - expect: [South.chips == 1, North.chips == 3]
      - result: win
        winners: North
  - name: A called bet wins two chips
    script:
      - play: check
      - *king_for_north
      - play: bet
      - moves: [call, fold]
        by: South
      - play: call
      - expect: [South.chips == 0, North.chips == 4]
  - name: A fold gives up the pot, whatever the cards
    script:
      - play: bet
      - *king_for_north
      - play: fold
      - expect: [South.chips == 3, North.chips == 1]
  - name: The players take turns to go first, and equal chips are a tie
    set: { hands: 2 }
    script:
      - play: [bet, fold]
      - play: bet
        by: North
      - play: fold
      - result: tie
