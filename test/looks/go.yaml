look:
  zones:
    board: { style: points, color: "#dcb35c" }
  colors: { table: "#3b3129" }
