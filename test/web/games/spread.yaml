name: Spread
players: 2
cards:
  word:
    list:
      - { name: CAMP, in: words.a1 }
      - { name: COIN, in: words.b1 }
  flame: { in: town.Mill, copies: 2, symbol: 🔥 }
  weather_card: { in: past, copies: 4, list: [Rain, Drought] }
zones:
  words: { grid: 2x1 }
  town:
    cells:
      - { name: Mill, at: [1, 1], links: [Ford] }
      - { name: Ford, at: [2, 1] }
  past: { layout: pile }
  lines: { per: player, slots: 5, holds: 3 }
turn:
  - choose: place
    from: town
  - win: me
