name: Euchre
about: Name the trumps, and take three of five tricks with your partner.
rules: |
  Two partnerships play with the cards from nine to ace. Everyone is dealt five, and one more is turned up.

  From the dealer's left, each may order that suit up as trumps. The dealer then takes the card, and discards one. If
  all pass, each may name another suit, and the dealer must. Whoever makes trumps may play alone, without their
  partner.

  The jack of trumps is the highest card. Next comes the other jack of its colour, which counts as a trump, and then
  the ace down to the nine. Follow suit if you can. The highest trump takes the trick, or else the highest card of the
  suit led.

  The makers score 1 for three or four tricks, and 2 for all five, or 4 if one took them alone. If they take fewer
  than three, the other side scores 2. The first side to reach the target wins.
include: tricks
players: 4
teams: 2

options:
  target: { start: 10, min: 1, text: The score that wins }

values:
  score: { per: team }
  tricks: { per: team }
  trumps: none
  dealer: none
  maker: none
  resting: none

cards:
  card:
    in: deck
    every:
      suit: [clubs, diamonds, spades, hearts]
      rank: [9, 10, J, Q, K, A]

zones:
  deck: { see: nobody }
  turned_up: {}

define:
  # The suits are listed so that those of one colour lie two apart.
  twin(suit): card.suit[(position(card.suit, suit) + 1) % 4 + 1]
  suit_of(card): if card.rank == J and twin(card.suit) == trumps then trumps else card.suit
  is_trump(card): suit_of(card) == trumps
  rank_of(c): if c.rank != J or not is_trump(c) then position(card.rank, c.rank) else if c.suit == trumps then 8 else 7
  playing: players where it != resting

  deal_hands:
    - move: players.hand + turned_up
      to: deck
    - shuffle: deck
    - { deal: 5, from: deck, to: players.hand }
    - { draw: 1, from: deck, to: turned_up }
    - teams.tricks = 0
    - trumps = none
    - maker = none
    - resting = none

  make_trumps:
    - each: players
      do:
        - act: [order_up, pass]
          prompt: Order up $(top(turned_up).suit) as trumps?
        - if: maker != none
          then: [stop]
    - let refused = top(turned_up).suit
    - { move: turned_up, to: deck }
    - each: players
      do:
        - choose: trumps
          prompt: Name another suit as trumps
          from: card.suit where it != refused
          optional: me != dealer
          see: all
        - if: trumps != none
          then: [maker = me, stop]

flow:
  - dealer = last(seats)
  - while: max(teams.score) < target
    do:
      - next: dealer.left
      - run: deal_hands
      - run: make_trumps
      - ask: Play alone?
        by: maker
        log: { yes: $me plays alone }
        then: [resting = maker.left.left]
      - if: any(turned_up)
        then:
          - each: dealer
            do:
              - { move: turned_up, to: hand }
              - choose: spare
                prompt: Discard a card
                from: hand
              - { move: spare, to: deck }
      - next: first(playing)
      - turns:
          - each: playing
            do:
              - choose: card
                from: if me == active then hand else following(hand)
                refusal: Follow suit if you can. The other jack of the trumps' colour is a trump.
              - { move: card, to: played }
          - say: $winning.owner takes the trick
          - winning.owner.team.tricks += 1
          - next: winning.owner
          - { move: trick, to: deck }
        until: sum(teams.tricks) == 5
      - cases:
          maker.team.tricks < 3:
            - say: The makers are euchred!
            - maker.left.team.score += 2
          maker.team.tricks < 5: [maker.team.score += 1]
          resting == none: [maker.team.score += 2]
          else: [maker.team.score += 4]
      - dealer = dealer.left
  - win: most(teams by it.score)

actions:
  order_up:
    log: $me orders it up
    do:
      - trumps = top(turned_up).suit
      - maker = me

look:
  table:
    - [turned_up, trumps]
    - [played]
  zones:
    deck: { show: false }
  names: { played: trick, turned_up: kitty }
  values:
    dealer: { as: badge }
    maker: { as: badge }
    resting: { as: badge }

tests:
  - name: The other jack is a trump, and only the jack of trumps beats it
    given:
      - { move: players.hand + turned_up, to: deck }
      - { move: ["9 hearts"], from: deck, to: turned_up }
      - { move: ["A hearts", "9 clubs"], from: deck, to: South.hand }
      - { move: ["J diamonds", "A diamonds"], from: deck, to: West.hand }
      - { move: ["K hearts", "10 clubs"], from: deck, to: North.hand }
      - { move: ["A spades", "9 spades"], from: deck, to: East.hand }
    script:
      - play: [order_up, answer no, spare "9 spades", card "A hearts"]
      - moves: ['card "J diamonds"']
      - play: [card "J diamonds", card "K hearts", card "9 hearts"]
      - expect: [West.team.tricks == 1, active == West]
  - name: The dealer must name a suit, and a player alone who takes every trick scores 4
    given:
      - { move: players.hand + turned_up, to: deck }
      - { move: ["9 clubs"], from: deck, to: turned_up }
      - { move: ["9 spades"], from: deck, to: South.hand }
      - { move: ["10 spades"], from: deck, to: North.hand }
      - { move: ["J hearts"], from: deck, to: East.hand }
      - East.team.tricks = 4
    script:
      - play: [pass, pass, pass, pass, trumps none, trumps none, trumps none]
      - refuse: trumps none
      - play: [trumps hearts, answer yes, card "9 spades", card "10 spades", card "J hearts"]
      - expect: [East.team.score == 4, dealer == South]
