look:
  zones:
    built: { by: bonus }
    bank: { order: name }
    purse: { order: name }
  table:
    - [nobles, nobles, bank]
    - [deck3, row3, bank]
    - [deck2, row2, bank]
    - [deck1, row1, bank]
  names: { deck1: Mines, deck2: Transport, deck3: Shops, row1: "", row2: "", row3: "" }
  values:
    prestige: { icon: star, of: 15 }
  colors: { table: "#2a2f55" }
