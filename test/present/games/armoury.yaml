name: Armoury
players: 2
values:
  life: { per: player, start: 5 }
cards:
  unit:
    in: field
    list:
      - { name: Monk, copies: 2, power: 1, cost: { wood: 2, red: 1 }, text: Fights. }
  gear:
    in: hand
    list:
      - name: Sword
        text: Two more power.
        modifiers:
          - change: this.host.power += 2
zones:
  field: { per: player }
  hand: { per: player, see: owner }
actions:
  equip:
    pick: { item: hand, bearer: field where name == Monk }
    do:
      - move: item
        onto: bearer
  strike:
    do:
      - left.life -= 1
turn:
  - act: [equip, strike]
end:
  - when: left.life == 0
    winner: me
