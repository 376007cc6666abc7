name: Card Table
about: A deck of cards, dice, counters and a bag, for any game that you know the rules of.
rules: |
  There are no rules and no turns here: agree on a game, and play it as you would at a real table.
  Anyone may shuffle, deal and draw cards, put them anywhere, roll the dice, and count points, at any time.

  Only you see your hand, and only you take from it, but others may pass cards into it. What lies in front of you is
  open to all. Nobody sees into the deck or the bag, so shuffle the bag before you draw a stone from it.
players: 1-8

values:
  points: { per: player }

cards:
  card:
    in: deck
    every:
      suit: [clubs, diamonds, hearts, spades]
      rank: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]
  joker: { symbol: 🃏, color: purple, text: Stands for any card. } # Not in the deck: add one if your game needs it.
  die: { in: tray, copies: 2, faces: 1..6 }
  counter: { in: tray, copies: 2, symbol: 🪙, color: orange, state: { worth: 0 } }
  stone:
    in: bag
    copies: 5
    back: stone
    every: { color: [red, blue, green, yellow] }

zones:
  deck: { see: nobody }
  discard: { see: top }
  table: {}
  tray: {}
  bag: { see: nobody }
  hand: { per: player, see: owner, take: owner }
  front: { per: player }

setup:
  - shuffle: [deck, bag]

look:
  table:
    - [deck, discard, tray, bag]
    - [table]
  names: { front: play area }

tests:
  - name: Cards are dealt to every hand
    players: 3
    script:
      - play: deal deck 5 hand
      - expect: [count(deck) == 37, all(players by count(it.hand) == 5)]
  - name: Only its owner takes from a hand, but anyone may add to it
    script:
      - play: draw deck 2 South.hand
        by: North
      - refuse: draw South.hand 1 table
        by: North
      - play: draw South.hand 1 table
        by: South
      - expect: [count(South.hand) == 1, count(table) == 1]
  - name: Anyone may roll a die or count points
    script:
      - random: 5
      - play: [roll die, score points 3]
        by: North
      - expect: [tray.face has 5, North.points == 3]
