name: Sky Harbour
about: Gather goods, hire a crew, and build the most famous fleet of airships.
rules: |
  On your turn, either gather three of one good, or buy one of the five cards on the quay. A card that you buy goes to
  your dock. You gain its stars as fame, and do what it says. The quay is then filled again.

  If you gather, the card that has lain longest on the quay is sent away.

  The game ends with the round in which somebody reaches the target, or the deck runs out. The most fame wins, and
  then the most goods.
players: 2-4

options:
  target: { start: 25, min: 1, text: The fame that ends the game }

values:
  store: { per: player, start: { wood: 1, cloth: 1, gear: 1 } }
  fame: { per: player }

cards:
  card: { in: deck, file: sky-harbour.xlsx }

zones:
  deck: { see: nobody }
  quay: {}
  dock: { per: player }

define:
  goods: "[wood, cloth, gear]"
  sell(good):
    - let pairs = min(4, store[good] / 2)
    - store[good] -= 2 * pairs
    - fame += pairs

setup:
  - shuffle: deck
  - { draw: 5, from: deck, to: quay }

turn:
  - act: [gather, buy]
  - { draw: 1, from: deck, to: quay }

actions:
  gather:
    log: $me gathers 3 $good
    pick: { good: goods }
    do:
      - store[good] += 3
      - remove: first(quay)
  buy:
    pick: { card: { from: quay where store has cost, refusal: You lack the goods for that. } }
    do:
      - { pay: card.cost, from: store }
      - { move: card, to: dock }
      - fame += card.stars
      - use: card

end:
  - when: me == last(seats) and (max(players.fame) >= target or empty(deck))
    winner: most(players by [it.fame, sum(it.store)])

look:
  cards:
    card:
      color: $sort
      foot: ["{$cost}", "{$stars star}"]
      top: $name
  colors: { workshop: sienna, ship: "#2f6496", crew: seagreen, charter: darkorchid }
  zones:
    dock: { by: sort }
  values:
    fame: { icon: star }

tests:
  - name: A workshop pays each turn, and a charter counts the sorts of card
    given:
      - { move: quay, to: deck }
      - { move: [Sparrow, Sawpit, Regatta], from: deck, to: quay }
      - South.store = 2 * wood + 4 * cloth + 2 * gear
    script:
      - play: [buy Sawpit, gather wood]
      - expect: South.store.wood == 3
      - play: buy Regatta
      - expect: [South.fame == 2, sum(South.store) == 1]
