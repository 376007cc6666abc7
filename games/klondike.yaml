name: Klondike
about: Sort a shuffled deck into four suits, from the aces up.
rules: |
  Seven columns are dealt, of one to seven cards, with only the last of each face up.

  Build each suit on a foundation, from the ace up to the king. In the columns, a card goes on one that is a rank
  higher and of the other colour, and takes all that lies on it along. Only a king goes into an empty column. A face-
  down card is turned up as soon as nothing covers it.

  Turn cards from the stock to the waste, whose top card you may play. You may go through the stock three times.

  You win when all four suits are built. Twenty moves in a row that neither turn a card nor build one end the game.
players: 1

options:
  turned_at_once: { start: 1, min: 1, max: 3, text: How many cards are turned from the stock at a time }

values:
  redeals: 2
  idle: 0
hide: [idle]

cards:
  card:
    in: stock
    every:
      suit: [clubs, diamonds, spades, hearts]
      rank: { A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: 11, Q: 12, K: 13 }

zones:
  stock: { see: nobody }
  waste: { layout: pile }
  foundation: { slots: 4, layout: pile }
  covered: { slots: 7, see: nobody }
  column: { slots: 7 }

define:
  is_red(card): card.suit in [diamonds, hearts]
  home(c): foundation[position(card.suit, c.suit)]
  ends: collect(column by top(it)) + [top(waste)]
  takes(pile, card):
    cases:
      empty(pile): card.rank == K
      else: top(pile).rank == card.rank + 1 and is_red(top(pile)) != is_red(card)
  uncover:
    - for: number in 1..7 where empty(column[it]) and any(covered[it])
      do:
        - { draw: 1, from: "covered[number]", to: "column[number]" }
        - idle = 0

setup:
  - shuffle: stock
  - for: number in 1..7
    do:
      - { draw: number, from: stock, to: "covered[number]" }
  - run: uncover

turn:
  - idle += 1
  - act: [build, move, turn, redeal, give_up]
  - run: uncover

actions:
  build:
    log: $me builds $card
    pick: { card: "ends where rank == count(home(it)) + 1" }
    do:
      - { move: card, to: home(card) }
      - idle = 0
  move:
    log: $me moves $card to $goal
    pick:
      card: column.cards + [top(waste)]
      goal: column where takes(it, card)
    do:
      - let pile = card.zone.cards
      - move: pile[position(pile, card)..count(pile)]
        to: goal
  turn:
    log: $me turns the stock
    if: any(stock)
    pick: { pile: "[stock]" }
    do:
      - { draw: turned_at_once, from: stock, to: waste }
      - idle = 0
  redeal:
    log: $me turns the waste over
    if: empty(stock) and any(waste) and redeals > 0
    pick: { pile: "[stock]" }
    do:
      - { move: reversed(waste), to: stock }
      - redeals -= 1
  give_up:
    if: empty(stock) and (empty(waste) or redeals == 0)
    do: [lose: me]

end:
  - when: count(foundation.cards) == 52
    winner: me
  - when: idle == 20
    loser: me
score: count(foundation.cards)

look:
  table:
    - [stock, waste, foundation]
    - [column]
  zones:
    column: { stack: down, over: covered }
  phrases:
    log: { turn: "" }

tests:
  - name: A card takes along all that lies on it, and the one beneath is turned up
    given:
      - { move: column.cards + covered.cards, to: stock }
      - { move: ["9 spades"], from: stock, to: "column[1]" }
      - { move: ["8 hearts", "7 clubs"], from: stock, to: "column[2]" }
      - { move: ["A clubs"], from: stock, to: "covered[2]" }
    script:
      - moves: ['move "8 hearts" 1', turn stock]
      - play: move "8 hearts" 1
      - expect: ["count(column[1].cards) == 3", "top(column[2]).rank == A"]
      - play: build "A clubs"
      - expect: count(foundation.cards) == 1
  - name: The last king wins
    given:
      - { move: stock + column.cards + covered.cards, to: "foundation[1]" }
      - { move: foundation.cards where suit == hearts, to: "foundation[4]" }
      - { move: ["K hearts"], from: "foundation[4]", to: waste }
    script:
      - play: build "K hearts"
      - result: win
        score: 52
