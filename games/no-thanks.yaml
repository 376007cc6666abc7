name: No Thanks!
about: Pay a chip to refuse a card, or take it with all its chips. The lowest score wins.
rules: |
  The cards run from 3 to 35, and nine are put aside unseen. Everyone starts with 11 chips, which are kept secret.
  With six players it is 9 chips, and with seven it is 7.

  One card lies face up. On your turn, either put a chip on it and say no thanks, or take it with all its chips.
  With no chips you must take it. After taking a card, you turn up the next, and decide on that one too.

  When the cards run out, add up yours, counting only the lowest of each unbroken run. Take off 1 for each chip.
  The lowest score wins.
players: 3-7

options:
  removed: { start: 9, min: 0, max: 30, text: Cards put aside unseen }
  open_chips: { start: false, text: Everyone sees your chips }

values:
  chips:
    per: player
    start: if count(players) <= 5 then 11 else if count(players) == 6 then 9 else 7
    see: if open_chips then players else [owner]
  card_points: { per: player, is: points(taken.number) }
  pot: 0

cards:
  card:
    in: deck
    color: orange
    every: { number: 3..35 }

zones:
  deck: { see: nobody }
  aside: { see: nobody }
  offer: {}
  taken: { per: player, layout: row }

hide: [number]

define:
  points(numbers): sum(numbers where not it - 1 in numbers)
  burden: points(taken.number + offer.number) - card_points
  score(player): player.card_points - player.chips
  turn_up:
    - draw: 1
      from: deck
      to: offer

setup:
  - shuffle: deck
  - draw: removed
    from: deck
    to: aside
  - run: turn_up

turn:
  - act: [no_thanks, take]
    prompt: Take the $offer and $pot $(if pot == 1 then "chip" else "chips")? It adds $burden to your cards

actions:
  no_thanks:
    text: Put a chip on the card
    label: No thanks!
    log: $me says no thanks
    if: chips > 0
    refusal: With no chips left, you must take the card.
    do:
      - pay: 1
        from: chips
        to: pot
  take:
    text: Take the card and its chips
    label: Take it
    do:
      - move: sorted(taken + offer by number)
        to: taken
      - pay: pot
        from: pot
        to: chips
      - run: turn_up
      - next: me

triggers:
  - on: turn_end
    if: empty(offer)
    do:
      - each: seats
        do:
          - say: $me scores $(public(score(me))), from $card_points in cards less $(public(chips)) in chips

end:
  - when: empty(offer)
    winner: least(players by score(it))

look:
  zones:
    aside: { show: false }
  table: [[deck, offer, pot]]
  names: { taken: cards, card_points: points in cards }
  values:
    chips: { icon: chip, color: red }
    pot: { as: counters, icon: chip, color: red }

bots:
  thrifty:
    prefer:
      no_thanks: burden
      take: pot * (if chips < 4 then 3 else 2) + 1

tests:
  - name: Whoever takes a card gets its chips and goes again
    players: 3
    script:
      - play: [no_thanks, no_thanks, take]
      - expect: [South.chips == 10, East.chips == 13, pot == 0, active == East]
  - name: Without chips you must take
    players: 3
    given:
      - South.chips = 0
    script:
      - moves: [take]
  - name: Seven players have seven chips each
    players: 7
    script:
      - expect: [P1.chips == 7, count(deck) == 23]
  - name: Only the lowest card of a run counts, and the lowest score wins
    players: 3
    given:
      - remove: deck + offer
      - create: [13, 15, 16, 30]
        in: South.taken
      - create: 14
        in: offer
      - West.chips = 12
    script:
      - play: take
      - expect: South.card_points == 43
      - result: win
        winners: West
