look:
  zones:
    fireworks: { by: color, room: 5 }
    discards: { order: [color, name] }
  table:
    - [deck, fireworks, discards]
  names: { told_color: is, told_number: is }
  values:
    clues: { as: counters, of: 8, color: "#62b8ff" }
    fuses: { as: counters, of: 3, icon: fire }
    score: { of: 25 }
  colors: { table: "#1b2350" }
  cards:
    firework: { size: mini, top: [$color, $number], art: "{$number x spark}", short: $number $color }
  icons: { spark: { sign: ✺ } }
