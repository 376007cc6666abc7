name: Go Fish
about: Ask for the ranks that you hold, and collect all four of each.
rules: |
  Each player has seven cards, or five if four or more play. The rest are the pond.

  On your turn, ask another player for a rank that you hold. If they have any, they hand over all of them, and you go
  again. If not, go fish: draw from the pond. If you draw the rank that you asked for, show it and go again.

  Four of a rank make a book, which is laid down at once. If your hand is empty on your turn, draw a card, or sit out
  if the pond is empty too. When all thirteen books are down, whoever has most wins.
players: 2-6

options:
  lucky_draw: { start: true, text: Go again after fishing the rank that you asked for }

values:
  books: { per: player, is: count(table) / 4 }
  asked_for: { per: player, start: [] }
  lacks: { per: player, start: [] }

# What an attentive player remembers, kept for the bot.
hide: [asked_for, lacks]

cards:
  card:
    in: pond
    every:
      suit: [spades, hearts, diamonds, clubs]
      rank: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]

zones:
  pond: { see: nobody }
  hand: { per: player, see: owner }
  table: { per: player, layout: pile }

define:
  rivals: (others where any(it.hand)) else others
  lay_books:
    - for: value in card.rank where public(count(hand where rank == value) == 4)
      do:
        - move: hand where rank == value
          to: table
        - players.asked_for -= [value]
        - say: $me lays down a book of $(value)s
          good: me

setup:
  - shuffle: pond
  - deal: if count(players) <= 3 then 7 else 5
    from: pond
    to: players.hand
  - each: players
    do:
      - run: lay_books

turn:
  - if: empty(hand)
    then:
      - draw: 1
        from: pond
        to: hand
  - if: any(hand)
    then:
      - act: [ask]
        prompt: Ask whom, and for which rank?
  - run: lay_books

actions:
  ask:
    text: Ask for all their cards of a rank
    log: $me asks $rival for every $wanted
    pick:
      rival: { from: rivals, prompt: Whom do you ask? }
      wanted:
        from: card.rank where it in hand.rank
        prompt: For which rank?
        refusal: You may ask only for a rank that you hold.
    do:
      - asked_for = distinct(asked_for + [wanted])
      - rival.asked_for -= [wanted]
      - rival.lacks = rival.lacks - [wanted] + [wanted]
      - if: public(wanted in rival.hand.rank)
        then:
          - reveal: rival.hand where rank == wanted
          - move: rival.hand where rank == wanted
            to: hand
          - next: me
          - stop
      - say: "$rival: Go fish!"
      - draw: 1
        from: pond
        to: hand
        as: catch
      - if: lucky_draw and wanted in catch.rank
        then:
          - reveal: catch
          - say: $me fishes up the very card, and goes again
            good: me
          - next: me

end:
  - when: sum(players.books) == 13
    winner: most(players by it.books)

look:
  zones:
    hand: { order: [rank, suit] }
  names: { table: books laid down }
  values:
    books: { icon: book }
  colors: { table: "#1d5468" }

bots:
  listener:
    prefer:
      ask: if wanted in rival.asked_for then 10 else 0 - position(rival.lacks, wanted)

tests:
  - name: A rival hands over every card of the rank, and a book goes down
    players: 2
    given:
      - remove: players.hand
      - create: ["7 spades", "7 hearts", "K clubs"]
        in: South.hand
      - create: ["7 clubs", "7 diamonds", "2 clubs"]
        in: North.hand
    script:
      - moves: [ask North 7, ask North K]
      - play: ask North 7
      - expect: [South.books == 1, count(South.hand) == 1, active == South]
  - name: Fishing the rank that you asked for keeps the turn, and any other ends it
    players: 2
    given:
      - move: players.hand
        to: pond
      - move: ["K clubs"]
        from: pond
        to: South.hand
      - move: ["2 clubs"]
        from: pond
        to: North.hand
    script:
      - draw: ["K hearts", "5 hearts"]
        from: pond
      - play: ask North K
      - expect: active == South
      - play: ask North K
      - expect: [active == North, count(South.hand) == 3]
  - name: The thirteenth book ends the game
    players: 2
    given:
      - move: pieces where rank < 7
        to: South.table
      - move: pieces where rank > 7
        to: North.table
      - move: pieces where rank == 7
        to: South.hand
      - move: top(South.hand)
        to: North.hand
    script:
      - play: ask North 7
      - result: win
        winners: South
