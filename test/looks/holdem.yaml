look:
  zones:
    board: { room: 5, color: "#1d6b3f" }
    deck: { show: false }
    muck: { show: false }
  table: [board, pot]
  names: { board: Community cards, button: Dealer }
  values:
    button: { as: badge }
    chips: { icon: coin }
    pot: { icon: coin }
    hands: { show: false }
