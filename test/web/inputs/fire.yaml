players: 1
zones:
  valley:
    cells:
      - { name: Mill, at: [1, 1], links: [Green] }
      - { name: Green, at: [3, 1], links: [Ford] }
      - { name: Ford, at: [5, 2] }
  hand: { per: player, see: owner }
cards:
  flame: { symbol: 🔥, color: red, in: Green, copies: 2 }
  family: { symbol: 👪, color: green, in: Green }
  Shower: { in: hand, text: Put out every flame in one place. }
turn:
  - choose: spot
    from: valley
  - choose: card
    from: hand
  - win: me
