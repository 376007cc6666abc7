name: Harbour
players: 2
cards:
  boat: { in: "route[1]", copies: 7, symbol: ⛵ }
  ware_card: { in: shop, list: [Tea, Salt] }
  gull: { in: attic }
zones:
  route: { track: 4 }
  isle: { cells: [Bay, Peak] }
  shop: {}
  attic: {}
turn:
  - choose: ware
    from: shop
  - choose: bird
    from: attic
  - win: me
look:
  table: [[route, shop], [isle, shop]]
  zones:
    route: { rows: [1..2, 4..3], stack: inward }
    isle: { picture: sun.svg, at: { Bay: [25, 75], Peak: [80, 20] } }
    attic: { show: false }
