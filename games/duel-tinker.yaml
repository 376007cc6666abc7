include: duel.yaml
name: "Hedge Wizards: The Tinker's Cart"
about: An expansion to duel. Ten more cards, with gear for your beasts to carry.
rules: x
cards:
  ward: { file: duel-gear.csv }
  beast: { file: duel-beasts.csv }
  spell: { file: duel-spells.csv }
define:
  hurt(target, amount):
    - target.wounds += amount
  destroy(card):
    - { move: card, to: grave }
actions:
  equip:
    if: mana >= 1
    pick:
      item: field where gear
      bearer: allies where it != item.host
    do:
      - mana -= 1
      - { move: item, onto: bearer }
      - run: settle
turn:
  - act: [play, equip, raid, fight, pass]
    repeats: true
