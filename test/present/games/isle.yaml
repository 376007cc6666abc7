name: Isle
players: 2
values:
  purse: { per: player, start: { wood: 3, brick: 3, red: 0 } }
cards:
  hut: { symbol: "{house}" }
  road: {}
zones:
  isle:
    hex: "#H#/H#H#/#H#H#/H#H#/#H#"
    legend: { "#": { color: forest, roll: 6 }, H: { color: hill, roll: 11 } }
    with: [corners, edges]
    holds: 1
actions:
  settle:
    pick: { site: corners(isle) where empty(it) }
    do:
      - create: hut
        in: site
      - purse[red] += 1
  pave:
    pick: { site: edges(isle) where empty(it) }
    do:
      - create: road
        in: site
      - pay: "[wood, brick]"
        from: purse
turn:
  - act: [settle, pave]
end:
  - when: full(corners(isle))
    winner: me
