look:
  cards:
    card:
      top: [$name, "{$cost mana}"]
      text:
        - $text
        - { show: "*Tapped.*", if: tapped }
        - { show: "*Attacking.*", if: attacking }
        - "{$damage heart}"
      foot: ["*$type*", $power/$toughness]
      short: $name $power/$toughness
    Hero: { art: "{king}", foot: [] }
