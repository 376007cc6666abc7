players: 1
zones:
  hand: { per: player, see: owner, layout: stacks }
cards:
  cargo: { in: hand, copies: 3, list: [Fish, Brick] }
turn:
  - act: [launch, pass]
actions:
  launch:
    pick:
      payment: { from: hand, count: 2, prompt: Pay two cards }
    do:
      - win: me
