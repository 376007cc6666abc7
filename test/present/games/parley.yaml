name: Parley
players: 2
values:
  coins: { per: player, start: 2 }
actions:
  earn:
    do:
      - coins += 2
      - act: object
        by: others
  object:
    do:
      - active.coins -= 1
  resign:
    anytime: true
    text: Give up the game
    do:
      - lose: me
  tip:
    anytime: true
    if: coins > 0
    pick: { amount: 1..coins }
    do:
      - { pay: amount, from: coins, to: left.coins }
turn:
  - act: [earn, pass]
end:
  - when: coins >= 9
    winner: me
