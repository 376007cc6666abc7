include: duel.yaml
players: 2
name: "Hedge Wizards: The Tinker's Cart"
about: An expansion to duel, with ten more cards in each deck, and gear for your beasts to carry.
rules: |
  Bring your rival from 20 life to 0. You each have the same forty cards. On their first turn, the first player draws
  four and the second six. Later turns begin with one new card, or cost 3 life if your deck is empty. Your mana is
  refilled: to 1 on your first turn, and one more each turn up to 7. Then do any of these, as often as you like:

    Play    Pay a card's cost. Beasts, wards and gear stay on your field. A spell works once, or until the turn ends.
    Equip   Pay 1 mana to put your gear on one of your beasts, or to hand it from one to another.
    Raid    A ready beast takes its power from your rival's life, unless they have a guard.
    Fight   A ready beast and a rival beast wound each other by their power. Guards must be fought first.

  A beast is ready once a turn, but not in the turn it arrives. Wounds stay, and it dies when they reach its health.

  Gear is a ward that works only while a beast carries it, and a beast may carry any amount. When its bearer leaves
  the field, the gear stays behind for another. Beware of taking gear from a beast that needs it to live.

  Whenever a card is played, the other wizard may answer it with a response, paid for with mana that they have left
  over. The last card played happens first, and a card whose target is gone does nothing.

# These rows join the groups of the base game. Each card's whole rule is in its row of the spreadsheet.
cards:
  ward: { file: duel-gear.csv }
  beast: { file: duel-beasts.csv }
  spell: { file: duel-spells.csv }

hide: [gear]

define:
  hurt(target, amount):
    - target.wounds += amount

  # This replaces the base game's definition, to offer one more action.
  take_actions:
    - act: [play, equip, raid, fight, pass]
      repeats: true

actions:
  equip:
    text: Pay 1 mana to put gear on one of your beasts
    log: $me puts the $item on the $bearer
    if: mana >= 1
    pick:
      item: { from: field where gear, prompt: Equip which gear? }
      bearer: { from: allies where it != item.host, prompt: Which beast takes the $item? }
    do:
      - mana -= 1
      - move: item
        onto: bearer
      - run: settle

bots:
  # The base game's brawler, which also puts loose gear on a beast before it attacks.
  brawler:
    prefer:
      play: if card.name == Hailstorm and count(foes) < 2 then -1 else 10 + card.cost
      equip: if item.host == none then 5 + bearer.health - bearer.wounds else -1
      raid: 2
      fight: >
        if attacker.power + defender.wounds >= defender.health then 3 + defender.cost - attacker.cost
        else if defender.guard and defender.power + attacker.wounds < attacker.health then 1 else -1
      target: target.cost
      reply: if reply == none then 0 else if reply.name == Burrow then -1 else answered.cost + 1 - reply.cost

tests:
  - name: Gear costs 1 mana to equip, and works only on its bearer
    given:
      - turn = 2
      - { create: [Boar, Hare, Spiked Collar], in: South.field }
    script:
      - play: equip "Spiked Collar" Boar
      - expect: [mana == 1, "allies.power == [6, 2]"]
      - refuse: equip "Spiked Collar" Boar
      - play: equip "Spiked Collar" Hare
      - expect: ["allies.power == [3, 4]"]
      - refuse: equip "Spiked Collar" Boar
  - name: Gear outlives its bearer
    given:
      - { create: [Hare, Cowbell], in: North.field }
      - { move: last(North.field), onto: first(North.field) }
      - { create: Fox, in: South.field }
    script:
      - refuse: raid Fox
      - play: fight Fox Hare
      - expect: [grave has Hare, North.field has Cowbell, first(North.field).host == none]
  - name: A beast that lives by its helm dies when the helm rusts
    given:
      - { create: [Hare, Acorn Helm], in: North.field }
      - { move: last(North.field), onto: first(North.field) }
      - first(North.field).wounds = 2
      - { create: Rust, in: South.hand }
    script:
      - play: [play Rust, target "Acorn Helm"]
      - expect: ["grave has [Hare, 'Acorn Helm']", count(South.hand) == 5]
  - name: Triggers in cells draw cards
    given:
      - { create: [Beaver, Lantern], in: South.field }
    script:
      - play: [equip Lantern Beaver, raid Beaver]
      - expect: [count(South.hand) == 6, North.life == 18]
