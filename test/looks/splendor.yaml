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
  names: { deck1: I, deck2: II, deck3: III, row1: "", row2: "", row3: "" }
  values:
    prestige: { icon: star, of: 15 }
  colors: { table: "#2a2f55" }
  icons: { white: { as: gem, color: silver, sign: ◇ }, blue: sapphire, green: emerald, red: ruby, black: { as: onyx, color: black } }
  cards:
    development:
      top: [{ show: $points, if: points > 0 }, "{$bonus}"]
      art: "{$bonus}"
      text: []
      foot: &price ["{$white white}", "{$blue blue}", "{$green green}", "{$red red}", "{$black black}"]
    noble: { size: square, color: purple, top: [$points, $name], art: "{crown}", text: [], foot: *price }
    gem: { art: "{$name}" }
    gold: { art: "{coin}" }
