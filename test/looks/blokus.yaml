look:
  zones:
    board: { style: squares, color: "#b9bec6" }
  values:
    stuck: { show: false }
