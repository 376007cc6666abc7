look:
  zones:
    fireworks: { by: color, room: 5 }
    discards: { order: [color, name] }
  table:
    - [clues, fuses]
    - [deck, fireworks]
  names: { told_color: is, told_number: is }
  values:
    clues: { as: counters, of: 8, color: "#62b8ff" }
    fuses: { as: counters, of: 3, icon: fire }
    score: { of: 25 }
  colors: { table: "#1b2350" }
