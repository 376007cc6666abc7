look:
  zones:
    board:
      columns: [a1..a3, b1..b5, c1..c7, d1..d9, e1..e11, f1..f13, g1..g11, h1..h9, i1..i7, j1..j5, k1..k3]
      labels: 2..12
      style: circles
      color: "#b3261e"
    spare: { room: 3 }
  names: { spare: Runners }
  values:
    columns: { as: counters, of: 3, icon: flag }
  colors: { seats: [yellow, blue, green, purple] }
