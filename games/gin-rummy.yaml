name: Gin Rummy
about: Draw and discard until your hand is nearly all sets and runs, then knock.
rules: |
  Each player has ten cards. A meld is three or four cards of one rank, or three or more in a row in one suit, with
  aces low. Cards outside melds are deadwood: an ace counts 1, a court card 10, and any other its number.

  On your turn, take the top card of the stock or of the discard pile, then discard. A card from the pile cannot go
  straight back. The first upcard is offered to the dealer's opponent, then to the dealer. If neither wants it, the
  opponent starts from the stock.

  If your discard leaves 10 deadwood or less, you may knock. Both hands are shown, and the defender lays off any cards
  that extend your melds. If you have less deadwood, you score the difference. If not, you are undercut: the defender
  scores the difference and a bonus. Knocking with no deadwood is gin: it earns a bonus, and nothing may be laid off.
  Deadwood is counted for you, and melds and lay-offs are arranged to leave as little as can be.

  A hand is void if nobody has knocked when the stock is down to two cards, and the same player deals again.
  Otherwise its winner deals. The first to reach the target wins, and adds 100, or 200 if the loser never scored.
  Each player then adds 25 for every hand won. A game that reaches the limit on hands goes to the higher score.
players: 2

options:
  target: { start: 100, min: 1, text: Points to win }
  knock_limit: { start: 10, min: 0, max: 10, text: Most deadwood for a knock }
  gin_bonus: { start: 25, min: 0, text: Bonus for gin }
  undercut_bonus: { start: 25, min: 0, text: Bonus for an undercut }
  hand_limit: { start: 25, min: 1, text: Most hands in a game }

values:
  score: { per: player }
  hands_won: { per: player }
  deadwood: { per: player, see: owner, is: deadwood_of(hand) }
  hand_number: 0
  dealer: none
  knocker: none
  taken: none

hide: [knocker, taken]

cards:
  card:
    in: stock
    every:
      suit: [spades, hearts, diamonds, clubs]
      rank: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]

zones:
  stock: { see: nobody }
  pile: { see: top }
  hand: { per: player, see: owner }
  melds: { per: player, slots: 3 }

define:
  height(c): position(card.rank, c.rank)
  points(c): min(height(c), 10)
  lowest(held): first(least(held by height(it)))

  is_set(group): count(group) >= 3 and count(distinct(group.rank)) == 1
  is_run(group): >
    count(group) >= 3 and count(distinct(group.suit)) == 1
    and max(group by height(it)) - min(group by height(it)) == count(group) - 1
  is_meld(group): is_set(group) or is_run(group)
  homes(group, open): open where any(it) and is_meld(it.cards + group)

  # The groups that a hand's lowest card can be in: 1 to 5 are runs of that length, 6 is every card of its rank,
  # and 7 to 9 leave out one of the other three.
  peers(held): held where rank == lowest(held).rank
  run_of(held, low, length): held where suit == low.suit and height(it) < height(low) + length
  group(held, way):
    cases:
      way <= 5: run_of(held, lowest(held), way)
      way == 6: peers(held)
      else: peers(held) - [peers(held)[way - 5]]
  ways(held): >
    (1..5 where count(group(held, it)) == it)
    + (if count(peers(held)) == 4 then 6..9 else if count(peers(held)) == 3 then [6] else [])
  waste(some, open): if is_meld(some) or any(homes(some, open)) then 0 else sum(some by points(it))
  outcome(held, some, open): waste(some, open) + least_deadwood(held - some, open)
  least_deadwood(held, open): if empty(held) then 0 else min(ways(held) by outcome(held, group(held, it), open))
  deadwood_of(held): least_deadwood(held, [])
  deadwood_without(c): deadwood_of(hand - [c])
  is_near(a, b): a.rank == b.rank or a.suit == b.suit and abs(height(a) - height(b)) <= 2
  discards: hand where it != taken

  lay_down(open):
    - let held = hand.cards
    - while: any(held)
      do:
        - let some = group(held, last(least(ways(held) by outcome(held, group(held, it), open))))
        - let held = held - some
        - if: is_meld(some)
          then:
            - move: sorted(some by height(it))
              to: first(melds where empty(it))
          else:
            - if: any(homes(some, open))
              then:
                - move: some
                  to: first(homes(some, open))
                - say: $me lays off $some
    - hand.face_up = true
    - say: $me has $deadwood deadwood

  deal_hand:
    - hand_number += 1
    - knocker = none
    - move: pieces
      to: stock
    - shuffle: stock
    - deal: 10
      from: stock
      to: players.hand
    - draw: 1
      from: stock
      to: pile

  finish_turn:
    - act: [discard, knock]
      prompt: Discard a card, or knock if you can
    - taken = none

  opening:
    - each: "[dealer.left, dealer]"
      do:
        - act: [take, pass]
          prompt: Do you want the first upcard, the $(top(pile))?
        - if: taken != none
          then:
            - run: finish_turn
            - next: left
            - stop
    - each: dealer.left
      do:
        - act: [draw]
        - run: finish_turn
    - next: dealer

  award(winner, amount):
    - winner.score += amount
    - winner.hands_won += 1
    - dealer = winner

  showdown:
    - let defender = knocker.left
    - each: knocker
      do:
        - run: lay_down([])
    - each: defender
      do:
        - run: lay_down(knocker.melds where knocker.deadwood > 0)
    - let margin = defender.deadwood - knocker.deadwood
    - if: knocker.deadwood == 0
      then:
        - say: Gin for $knocker!
          good: knocker
          banner: true
        - run: award(knocker, margin + gin_bonus)
        - stop
    - if: margin > 0
      then:
        - say: $knocker wins the hand by $margin
          good: knocker
        - run: award(knocker, margin)
      else:
        - say: $defender undercuts $knocker!
          good: defender
          bad: knocker
        - run: award(defender, undercut_bonus - margin)

flow:
  - dealer = last(seats)
  - while: max(players.score) < target and hand_number < hand_limit
    do:
      - run: deal_hand
      - run: opening
      - until: knocker != none or count(stock) <= 2
        turns:
          - act: [draw, take]
            prompt: Draw from the stock, or take the $(top(pile))?
          - run: finish_turn
      - if: knocker == none
        then:
          - say: The stock is down to two cards, so the hand is void
        else:
          - run: showdown
      - pause: Hand $hand_number is over
  - let leaders = most(players by it.score)
  - each: players where it.score >= target
    do:
      - score += if left.score == 0 then 200 else 100
  - each: players
    do:
      - score += 25 * hands_won
  - win: leaders

actions:
  draw:
    text: Take the top card of the stock
    label: Draw from the stock
    do:
      - draw: 1
        from: stock
        to: hand
  take:
    text: Take the top card of the discard pile
    label: Take the upcard
    do:
      - taken = top(pile)
      - move: taken
        to: hand
  discard:
    text: Put a card on the discard pile
    pick:
      spare:
        from: discards
        refusal: Discard from your hand, and not the card that you have just taken.
        note: deadwood $(deadwood_without(spare))
    do:
      - move: spare
        to: pile
  knock:
    text: Discard a card and end the hand
    log: $me discards $spare, and knocks
    pick:
      spare:
        from: discards
        note: deadwood $(deadwood_without(spare))
    if: deadwood_without(spare) <= knock_limit
    refusal: That leaves too much deadwood for a knock.
    do:
      - move: spare
        to: pile
      - knocker = me

look:
  table:
    - [stock, pile]
  names: { pile: discard pile, hand_number: deal }
  values:
    dealer: { as: badge }

bots:
  steady:
    prefer:
      draw: 1
      take: if min(hand by deadwood_of(hand + [top(pile)] - [it])) < deadwood - 6 then 2 else -1
      discard: 200 - 2 * deadwood_without(spare) - count(hand where is_near(it, spare))
      knock: 400 - deadwood_without(spare)

tests:
  - name: The defender lays off on a run and on a set
    given:
      - move: pieces
        to: stock
      - move: [3 spades, 4 spades, 5 spades, 9 hearts, 9 diamonds, 9 clubs, J clubs, Q clubs, 4 diamonds, K hearts]
        from: stock
        to: South.hand
      - move: [6 spades, 7 spades, 9 spades, 2 hearts, 3 hearts, 4 hearts, A diamonds, 8 diamonds, Q diamonds, Q hearts]
        from: stock
        to: North.hand
      - move: [K clubs]
        from: stock
        to: pile
    script:
      - play: take
      - refuse: discard "K clubs"
      - refuse: knock "3 spades"
      - play: knock "K hearts"
      - expect: [South.score == 25, dealer == South]
  - name: Nothing is laid off on gin
    given:
      - move: pieces
        to: stock
      - move: [3 spades, 4 spades, 5 spades, 6 spades, 9 hearts, 9 diamonds, 9 clubs, J clubs, Q clubs, K hearts]
        from: stock
        to: South.hand
      - move: [7 spades, 9 spades, 2 hearts, 3 hearts, 4 hearts,
               A diamonds, 2 diamonds, 3 diamonds, 4 diamonds, 5 diamonds]
        from: stock
        to: North.hand
      - move: [K clubs]
        from: stock
        to: pile
    script:
      - play: [take, knock "K hearts"]
      - expect: South.score == 25 + 16
  - name: Equal deadwood is an undercut
    given:
      - move: pieces
        to: stock
      - move: [3 spades, 4 spades, 5 spades, 9 hearts, 9 diamonds, 9 clubs, J clubs, Q clubs, 4 diamonds, K hearts]
        from: stock
        to: South.hand
      - move: [6 spades, 7 spades, 9 spades, 2 hearts, 3 hearts, 4 hearts, 6 diamonds, 7 diamonds, 8 diamonds, 4 clubs]
        from: stock
        to: North.hand
      - move: [K clubs]
        from: stock
        to: pile
    script:
      - play: [take, knock "K hearts"]
      - expect: [South.score == 0, North.score == 25]
  - name: One of four of a kind can serve in a run
    given:
      - move: pieces
        to: stock
      - move: [7 spades, 7 hearts, 7 diamonds, 7 clubs, 8 hearts, 9 hearts, J clubs, Q clubs, A clubs, K hearts]
        from: stock
        to: South.hand
      - move: [A spades, 2 spades, 3 spades, 4 spades, 5 spades,
               A diamonds, 2 diamonds, 3 diamonds, 4 diamonds, 5 clubs]
        from: stock
        to: North.hand
      - move: [K clubs]
        from: stock
        to: pile
    script:
      - do:
          - South.score = 96
      - play: [take, knock "K hearts"]
      - expect: South.score == 100 + 200 + 25
      - result: win
        winners: South
  - name: If both refuse the upcard, play starts from the stock
    script:
      - play: [pass, pass]
      - moves: [draw]
        by: South
