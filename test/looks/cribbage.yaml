look:
  zones:
    hand: { order: [rank, suit] }
  table:
    - [score]
    - [deck, cut, run, crib]
  names: { cut: Starter, run: In play, total: Count }
  values:
    score: { as: track, of: 121 }
    dealer: { as: badge }
    total: { of: 31 }
