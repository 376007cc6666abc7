name: Cribbage
about: Six-card cribbage for two. Peg for fifteens, pairs and runs, first as you play and then in your hand.
rules: |
  Each player is dealt six cards, and lays two away into the dealer's crib. Then a starter card is turned up. If it is
  a jack, the dealer pegs 2 for his heels.

  The other player leads. Play a card in turn, adding to the count, which may not pass 31. An ace counts 1, and a
  court card 10. Peg 2 for making 15 or 31. Peg 2 for a pair, 6 for a third of that rank and 12 for the fourth. If the
  last three or more cards make a run, in any order, peg 1 for each. Whoever cannot play says go. When neither can,
  the last card pegs 1, unless it made 31, and the count starts again.

  Then each hand is shown together with the starter, the dealer's last, and after that the dealer's crib. Peg 2 for
  every way to make 15, 2 for every pair, and 1 for each card of every run of three or more. Four cards of one suit in
  the hand peg 4, or 5 with the starter, but a crib needs all five. The jack of the starter's suit pegs 1 for his nob.

  The deal alternates. The first to reach 121 wins at once.
include: french-deck
players: 2

options:
  target: { start: 121, min: 1, text: The score that wins }

values:
  score: { per: player }
  dealer: none
  total: { is: sum(table.rank) }

cards:
  card:
    every:
      rank: { A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: 10, Q: 10, K: 10 }

zones:
  starter: {}
  table: { layout: row }
  crib: { see: nobody }
  hand: { per: player, see: owner }
  played: { per: player, layout: row }

define:
  fifteens(cards): 2 * count(subsets(cards) where sum(rank) == 15)
  pairs(cards): 2 * count(subsets(cards, 2) as two where two[1].rank == two[2].rank)
  run_points(cards): sum(runs(cards by rank) where count(it) >= 3 by count(it))
  one_suit(cards): count(distinct(cards.suit)) == 1
  flush(four, is_crib): if one_suit(four + starter) then 5 else if one_suit(four) and not is_crib then 4 else 0
  nob(four): count(four where rank == J and suit in starter.suit)
  playable: hand where total + rank <= 31
  ends_in_run(length): any(runs(last(table, length) by rank, length))

  peg(points, reason):
    - if: points > 0
      then:
        - say: $me pegs $points for $reason
          good: me
        - score += points
    - { if: score >= target, then: [win: me] }

  play_a_card:
    - { choose: pick, from: playable, prompt: Play a card onto $total, refusal: The count may not pass 31. }
    - { move: pick, to: table }
    - run: peg(if total in [15, 31] then 2 else 0, if total == 15 then "fifteen" else "thirty-one")
    - let alike = reversed(table) until rank != pick.rank
    - run: peg(pairs(alike), ["a pair", "three of a kind", "four of a kind"][count(alike) - 1])
    - run: peg(max(3..count(table) where ends_in_run(it)), "a run")
    - if: public(empty(players.playable))
      then:
        - run: peg(if total == 31 then 0 else 1, if any(players.hand) then "the go" else "the last card")
        - { move: table, to: it.owner.played }

  show(four, is_crib):
    - say: $me shows $(if is_crib then "the crib" else "the hand") $four, with $starter
    - run: peg(fifteens(four + starter), "fifteens")
    - run: peg(pairs(four + starter), "pairs")
    - run: peg(run_points(four + starter), "runs")
    - run: peg(flush(four, is_crib), "a flush")
    - run: peg(nob(four), "his nob")

flow:
  - random: dealer
    from: players
  - while: true
    do:
      - { move: pieces, to: deck }
      - shuffle: deck
      - { deal: 6, from: deck, to: players.hand }
      - together: players
        do:
          - { choose: gift, from: hand, count: 2, prompt: Lay two cards away into $dealer's crib }
          - { move: gift, to: crib }
      - { draw: 1, from: deck, to: starter }
      - run: dealer.peg(if starter.rank has J then 2 else 0, "his heels")
      - next: dealer.left
      - until: empty(players.hand)
        turns:
          - if: public(any(playable))
            then: [run: play_a_card]
            else: [say: $me says go]
          - next: if any(left.hand) then left else me
      - run: dealer.left.show(dealer.left.played, false)
      - run: dealer.show(dealer.played, false)
      - crib.face_up = true
      - run: dealer.show(crib, true)
      - pause: The hand is over
      - dealer = dealer.left

look:
  zones:
    hand: { order: [rank, suit] }
  table:
    - [score]
    - [deck, starter, table, crib]
  names: { table: In play, total: Count }
  values:
    score: { as: track, of: 121 }
    dealer: { as: badge }
    total: { of: 31 }

bots:
  # Keeps the four cards that score most, minds whose crib it is, takes what it can peg, and avoids counts of 5 and 21.
  steady:
    prefer:
      gift: >
        2 * (fifteens(hand - gift) + pairs(hand - gift) + run_points(hand - gift))
        + (if me == dealer then 1 else -1) * (2 * fifteens(gift) + 2 * pairs(gift) + 2 * count(gift where rank == 5))
      pick: >
        (if total + pick.rank in [15, 31] then 40 else 0) + (if pick.rank == top(table).rank then 35 else 0)
        + 20 * max(3..count(table) + 1 where any(runs(last(table + pick, it) by rank, it)))
        - (if total + pick.rank in [5, 21] then 15 else 0) + (if total + pick.rank < 5 then 12 else pick.rank + 0)

tests:
  - name: Three fives and the jack, with the fourth five as the starter, make 29
    given:
      - dealer = North
      - { move: pieces, to: deck }
      - { move: [5 clubs, 5 diamonds, 5 hearts, J spades, A clubs, 3 hearts], from: deck, to: South.hand }
      - { move: [K clubs, K diamonds, 9 hearts, 9 clubs, 7 clubs, Q hearts], from: deck, to: North.hand }
    script:
      - { draw: [5 spades], from: deck }
      - &lay_away
        play: [gift "A clubs" "3 hearts", gift "7 clubs" "Q hearts"]
      - play: [pick "J spades", pick "K clubs", pick "5 clubs"]
      # North cannot add to 25, so South goes on, and pegs a pair and the go.
      - play: pick "5 diamonds"
      - expect: [South.score == 3, total == 0, active == North]
      - play: [pick "K diamonds", pick "5 hearts", pick "9 hearts", pick "9 clubs"]
      # South: 3, a fifteen and 29. North: the go, the last card, 8 in the hand and 4 in the crib.
      - expect: [South.score == 34, North.score == 14, dealer == South]
  - name: A jack as the starter pegs 2 for the dealer, and can win the game
    given:
      - dealer = North
      - North.score = 119
      - { move: pieces, to: deck }
      - { move: [5 clubs, 5 diamonds, 5 hearts, J spades, A clubs, 3 hearts], from: deck, to: South.hand }
      - { move: [K clubs, K diamonds, 9 hearts, 9 clubs, 7 clubs, Q hearts], from: deck, to: North.hand }
    script:
      - { draw: [J clubs], from: deck }
      - *lay_away
      - { result: win, winners: North }
  - name: A run may be played in any order, and 31 pegs 2 without the go
    given:
      - dealer = North
      - { move: pieces, to: deck }
      - { move: [4 clubs, 5 diamonds, 9 hearts, J spades, A clubs, 3 hearts], from: deck, to: South.hand }
      - { move: [6 clubs, 7 diamonds, 2 hearts, 9 clubs, 7 clubs, Q hearts], from: deck, to: North.hand }
    script:
      - { draw: [K spades], from: deck }
      - *lay_away
      - play: [pick "4 clubs", pick "6 clubs", pick "5 diamonds"]
      - expect: South.score == 5
      - play: pick "7 diamonds"
      - expect: North.score == 4
      - refuse: pick "J spades"
      - play: pick "9 hearts"
      - expect: [South.score == 7, total == 0]
  - name: The third and fourth cards of a rank peg 6 and 12
    given:
      - dealer = North
      - { move: pieces, to: deck }
      - { move: [2 clubs, 2 diamonds, 9 hearts, J spades, A clubs, 3 hearts], from: deck, to: South.hand }
      - { move: [2 spades, 2 hearts, 8 hearts, 9 clubs, 7 clubs, Q hearts], from: deck, to: North.hand }
    script:
      - { draw: [K spades], from: deck }
      - *lay_away
      - play: [pick "2 clubs", pick "2 spades", pick "2 diamonds", pick "2 hearts"]
      - expect: [South.score == 6, North.score == 14]
  - name: A double run counts twice, and a crib needs five cards for a flush
    given:
      - { move: pieces, to: deck }
      - { move: [3 clubs, 4 clubs, 5 clubs, K clubs], from: deck, to: South.played }
      - { move: [4 hearts], from: deck, to: starter }
    script:
      - expect:
          - run_points(South.played + starter) == 6
          - flush(South.played, false) == 4
          - flush(South.played, true) == 0
