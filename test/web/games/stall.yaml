name: Stall
players: 2
values:
  days: 5
cards:
  ware: { in: deck, copies: 4, list: [{ name: Silk, cost: 3 }] }
zones:
  deck: { see: nobody }
  shop: {}
setup:
  - { draw: 3, from: deck, to: shop }
turn:
  - choose: sold
    from: shop
  - remove: sold
end:
  - { when: empty(shop), winner: me }
look:
  table:
    - [deck, shop, days]
  zones:
    shop: { room: 4 }
  values:
    days: { as: counters, of: 7, icon: sun }
