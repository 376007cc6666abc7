look:
  zones:
    board: { color: "#b58863" }
  values:
    quiet: { show: false }
