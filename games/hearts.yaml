name: Hearts
about: Dodge the hearts and the queen of spades, or take every one of them.
rules: |
  Everyone is dealt 13 cards and passes three of them: to the left in the first deal, then to the right, then across.
  In every fourth deal nobody passes.

  The two of clubs leads the first trick. Follow suit if you can. The highest card of the suit that was led takes the
  trick, aces high, and its player leads next. Nobody may lead a heart until one has been played, nor throw points on
  the first trick, unless they have nothing else.

  Each heart that you take costs 1 point, and the queen of spades 13. But take all 26 and you shoot the moon: you score
  nothing, and everyone else scores 26. When someone reaches 100, the lowest score wins.
include: french-deck
players: 4

options:
  target: { start: 100, min: 1, text: The score that ends the game }

values:
  score: { per: player }
  round: 0
  broken: false

zones:
  hand: { per: player, see: owner }
  passing: { per: player, see: owner }
  played: { per: player }
  taken: { per: player, see: nobody }

define:
  points(cards): count(cards where suit == hearts) + 13 * count(cards where suit == spades and rank == Q)
  neighbor: "[left, right, left.left][round % 4]"
  opener(cards): cards where suit == clubs and rank == 2
  led: first(active.played).suit
  winning: first(most(players.played where suit == led by rank))
  leads: opener(hand) else (hand where broken or suit != hearts) else hand
  follows: (hand where suit == led) else (hand where any(players.taken) or points([it]) == 0) else hand

  pass_cards:
    - together: players
      do:
        - choose: gift
          prompt: Pass three cards to $neighbor
          from: hand
          count: 3
        - move: gift
          to: passing
    - each: players
      do:
        - move: passing
          to: neighbor.hand

  play_trick:
    - each: players
      do:
        - choose: pick
          prompt: Play a card
          refusal: Follow suit if you can. No heart leads until one is played, and no points fall on the first trick.
          from: if me == active then leads else follows
        - move: pick
          to: played
        - broken = broken or pick.suit == hearts
    - say: "$winning.owner takes the trick with $winning. Points in it: $(points(players.played))"
    - next: winning.owner
    - move: players.played
      to: winning.owner.taken

flow:
  - while: max(players.score) < target
    do:
      - round += 1
      - broken = false
      - move: players.taken
        to: deck
      - shuffle: deck
      - deal: 13
        from: deck
        to: players.hand
      - if: round % 4 != 0
        then:
          - run: pass_cards
      - next: public(first(opener(players.hand)).owner)
      - until: empty(players.hand)
        turns:
          - run: play_trick
      - each: players where points(it.taken) == 26
        do:
          - say: The moon! $me took all 26 points, so everyone else scores them.
            banner: true
            good: me
            bad: others
      - each: players
        do:
          - score += if max(players by points(it.taken)) == 26 then 26 - points(taken) else points(taken)
  - win: least(players by it.score)

look:
  zones:
    deck: { show: false }
    passing: { show: false }
  table: [played]
  names: { round: deal, broken: hearts broken, played: trick }

bots:
  # Passes its highest cards, leads low, and sheds the worst card that cannot take the trick.
  careful:
    prefer:
      gift: sum(gift by position(card.rank, rank)) + 10 * count(gift where suit == spades and rank >= Q)
      pick: >
        if me != active and (pick.suit != led or pick.rank < winning.rank)
        then 20 + position(card.rank, pick.rank) + 2 * points([pick])
        else if left == active and points(players.played + [pick]) == 0 then position(card.rank, pick.rank)
        else 0 - position(card.rank, pick.rank) - points([pick])

tests:
  - name: Three cards go to the left, and the two of clubs leads
    given: &a_suit_each
      - each: seats
        do:
          - move: pieces where suit == card.suit[seat]
            to: hand
    script:
      - &pass_low
        play:
          - gift "2 clubs" "3 clubs" "4 clubs"
          - gift "2 diamonds" "3 diamonds" "4 diamonds"
          - gift "2 spades" "3 spades" "4 spades"
          - gift "2 hearts" "3 hearts" "4 hearts"
      - expect: [count(South.hand where suit == hearts) == 3, active == West]
      - moves: [pick "2 clubs"]
  - name: In the second deal, they go to the right
    given: *a_suit_each
    script:
      - do:
          - round = 2
      - *pass_low
      - expect: active == East
  - name: In the third deal, they go across
    given: *a_suit_each
    script:
      - do:
          - round = 3
      - *pass_low
      - expect: active == North
  - name: Players follow suit, throw no points on the first trick, and lead no heart until one is played
    given: *a_suit_each
    script:
      - *pass_low
      - play: pick "2 clubs"
      - refuse: pick "Q spades"
      - play: pick "A spades"
      - refuse: pick "5 hearts"
      - play: pick "2 spades"
      - refuse: pick "2 hearts"
      - play: pick "5 clubs"
      - expect: [active == South, count(South.taken) == 4]
      - refuse: pick "2 hearts"
      - play: [pick "A clubs", pick "3 clubs", pick "Q spades", pick "5 hearts", pick "2 hearts"]
  - name: Each heart costs 1 and the queen of spades 13, and nobody passes in the fourth deal
    given: *a_suit_each
    script:
      - *pass_low
      - &last_trick
        do:
          - move: pieces where rank != 2
            to: North.taken
      - do:
          - round = 3
      - &play_twos
        play: [pick "2 clubs", pick "2 diamonds", pick "2 spades", pick "2 hearts"]
      - expect: [South.score == 0, West.score == 1, North.score == 25, East.score == 0]
      - moves: [pick "2 clubs"]
  - name: Shooting the moon costs everyone else 26
    given: *a_suit_each
    script:
      - *pass_low
      - do:
          - move: pieces where rank != 2
            to: West.taken
      - *play_twos
      - expect: [South.score == 26, West.score == 0, North.score == 26, East.score == 26]
  - name: At 100 the lowest score wins, and a tie is shared
    given: *a_suit_each
    script:
      - *pass_low
      - *last_trick
      - do:
          - North.score = 75
      - *play_twos
      - result: tie
        winners: [South, East]
