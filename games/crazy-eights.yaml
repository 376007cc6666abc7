name: Crazy Eights
about: Match the suit or the rank, and be the first to run out of cards. Eights are wild.
rules: |
  Everyone is dealt five cards, or seven when two play, and a card that is not an eight is turned up to start the pile.

  On your turn, play one card that has the suit or the rank of the top card. An eight may be played on anything, and
  you then name the suit that must follow it. Before you play you may draw from the stock, and if you have no card to
  play you must draw until you do. Once the stock is gone, a player who cannot play passes.

  The first to run out of cards wins. If nobody can play or draw, the cheapest hand wins: an eight costs 50,
  a court card 10, an ace 1, and any other card its number.
players: 2-7

values:
  wanted: none
  passes: 0

cards:
  card:
    in: stock
    every:
      suit: [clubs, diamonds, hearts, spades]
      rank: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]

zones:
  stock: { see: nobody }
  pile: { see: top }
  hand: { per: player, see: owner }

define:
  playable: hand where rank == 8 or suit == wanted or rank == top(pile).rank
  cost(c): if c.rank == 8 then 50 else min(10, position(card.rank, c.rank))
  # Drawing asks again, so a turn ends only with a play or a pass.
  go:
    - act: [play, draw, pass]
      prompt: Play $wanted, another $(top(pile).rank), or an eight

setup:
  - shuffle: stock
  - deal: if count(players) == 2 then 7 else 5
    from: stock
    to: players.hand
  - move: top(stock where rank != 8)
    to: pile
  - wanted = top(pile).suit

turn:
  - run: go
  - if: passes == count(players)
    then:
      - say: Blocked! Nobody can play or draw, so the cheapest hand wins.
        banner: true
      - players.hand.face_up = true
      - win: least(players as player by sum(player.hand by cost(it)))

actions:
  play:
    text: Put a card on the pile
    pick:
      card: { from: playable, refusal: "Match the suit or the rank, or play an eight." }
    do:
      - move: card
        to: pile
      - passes = 0
      - if: card.rank == 8 and any(hand)
        then:
          - choose: wanted
            prompt: Name the suit that must follow
            labels:
              clubs: "{club} Clubs"
              diamonds: "{diamond} Diamonds"
              hearts: "{heart} Hearts"
              spades: "{spade} Spades"
            log: $me calls for $wanted
            from: [clubs, diamonds, hearts, spades]
            see: all
        else:
          - wanted = card.suit
  draw:
    text: Take a card from the stock
    if: any(stock)
    do:
      - draw: 1
        from: stock
        to: hand
      - run: go
  pass:
    text: Miss your turn
    if: empty(stock) and empty(playable)
    refusal: You may pass only when you cannot play and the stock is gone.
    do:
      - passes += 1

end:
  - when: empty(hand)
    winner: me

look:
  table:
    - [stock, pile]
    - [wanted]
  names: { wanted: suit to follow }
  values:
    passes: { show: false }

bots:
  # Saves its eights, and steers toward its longest suit.
  tidy:
    prefer:
      play: if card.rank == 8 then 1 else 1 + count(hand where suit == card.suit)
      wanted: count(hand where suit == wanted and rank != 8)

tests:
  - name: Two players are dealt seven cards each
    script:
      - expect: [all(players by count(it.hand) == 7), count(pile) == 1, top(pile).rank != 8]
  - name: More players are dealt five
    players: 3
    script:
      - expect: all(players by count(it.hand) == 5)
  - name: A card must match the suit or the rank, or be an eight
    given: &five_of_clubs
      - move: players.hand + pile
        to: stock
      - move: pieces where name == "5 clubs"
        to: pile
      - move: pieces where name in ["K clubs", "5 hearts", "8 spades", "9 hearts"]
        to: South.hand
      - move: pieces where name in ["2 spades", "3 diamonds"]
        to: North.hand
      - wanted = clubs
    script:
      - moves: [play "K clubs", play "5 hearts", play "8 spades", draw]
  - name: An eight names the suit that must follow
    given: *five_of_clubs
    script:
      - play: [play "8 spades", wanted diamonds]
      - moves: [play "3 diamonds", draw]
  - name: A player who cannot play draws until they can
    given: *five_of_clubs
    script:
      - play: play "K clubs"
      - draw: [4 hearts, 4 clubs]
        from: stock
      - moves: [draw]
      - play: [draw, draw, play "4 clubs"]
      - expect: [count(North.hand) == 3, active == South]
  - name: The first to run out of cards wins
    given: *five_of_clubs
    script:
      - do:
          - move: South.hand where rank != 8
            to: stock
      - play: play "8 spades"
      - result: win
        winners: South
  - name: When nobody can play or draw, the cheapest hand wins
    given: *five_of_clubs
    script:
      - do:
          - remove: stock + (South.hand where rank != 9)
      - moves: [pass]
      - play: [pass, pass]
      - result: win
        winners: North
