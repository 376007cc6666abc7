name: Landfall
about: Settle an island, trade what it yields, and be the first to ten points.
rules: |
  In turn, and then in reverse order, each player founds a village on a corner and lays a road beside it. Your second
  village brings one good from each land around it.

  The lands are numbered in a spiral from the coast inward, leaving out the Dunes: 5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8,
  10, 9, 4, 5, 6, 3, 11.

  Your turn begins with two dice. Every land with that number yields its good: one to each village at its corners, and
  two to each town. If the bank cannot pay everyone a good, it pays nobody, unless only one player is owed it.

  Seven: Whoever holds more than seven goods gives up half. Then you move the bandit to another land, which yields
  nothing while he is there, and take a good at random from someone who has built beside it.

  Then build and trade as much as you like.

  Road: 1{wood} 1{brick}. It joins your roads or buildings, but not through a rival's building.

  Village: 1{wood} 1{brick} 1{wool} 1{grain}. It stands on your road, with no building on any corner next to it.

  Town: 2{grain} 3{ore}. It replaces one of your villages.

  Venture: 1{wool} 1{grain} 1{ore}. Draw a card. You may play one a turn, even before you roll, but not on the turn
  that you bought it.

  Bank: Give four of a good for any other. With a building at a port it takes three, or two of that port's own good.

  Offer: Name what you give and what you want. The first rival to accept gets the deal. A rival may answer with an
  offer to you instead, which you may accept, turn down or answer again.

  A village is worth 1 point and a town 2. The longest road of five or more is worth 2, and so are the most guards if
  they are three or more. A rival takes either only by outdoing you. Reach 10 points on your own turn to win.
players: 3-4

options:
  map: { choices: [drawn, shuffled], text: The same island every time or its lands dealt anew }

values:
  points: { per: player, is: "sum(buildings.cards.worth) + 2 * count([longest_road, most_guards] where it == me)" }
  guards: { per: player }
  longest_road: none
  most_guards: none
  has_played: false
  # The offer that is on the table.
  trader: none
  offered: []
  wanted: []

hide: [has_played, bought, worth]

cards:
  good: { in: bank, copies: 19, list: [wood, brick, wool, grain, ore] }
  land:
    list: [{ name: Woods, yields: wood }, { name: Claypit, yields: brick }, { name: Meadow, yields: wool },
           { name: Farm, yields: grain }, { name: Quarry, yields: ore }, { name: Dunes }]
  bandit: { symbol: "{robber}" }
  road: { in: supply, copies: 15, price: { wood: 1, brick: 1 }, symbol: "{road}" }
  village: { in: supply, copies: 5, worth: 1, price: { wood: 1, brick: 1, wool: 1, grain: 1 }, symbol: "{house}" }
  town: { in: supply, copies: 4, worth: 2, price: { grain: 2, ore: 3 }, symbol: "{city}" }
  venture:
    in: deck
    state: { bought: 0 }
    list:
      - { name: Guard, copies: 14, text: Move the bandit and take a good., do: [guards += 1, run: rob] }
      - { name: Monument, copies: 5, text: Worth 1 point. It stays hidden until you win., if: false }
      - { name: Road Gang, copies: 2, text: Lay two free roads., do: [{ repeat: 2, do: [run: pave(road_sites)] }] }
      - name: Windfall
        copies: 2
        text: Take any two goods from the bank.
        do: [{ choose: wares, from: bank, count: 2, prompt: Take two goods. }, { move: wares, to: hand }]
      - name: Levy
        copies: 2
        text: Name a good. Your rivals give you all that they have of it.
        do: [{ choose: ware, from: good, see: all }, { move: public(others.hand where name == ware), to: hand }]

zones:
  island:
    hex: "###/####/#####/####/###"
    with: [corners, edges]
    start: |
      Meadow Quarry Woods
      Claypit Farm Woods Farm
      Woods Meadow Dunes Claypit Quarry
      Farm Quarry Meadow Woods
      Claypit Farm Meadow
    values: { number: none }
    cells: [{ name: c1_sw, port: any }, { name: d1_se, port: wool }, { name: e2_se, port: any },
            { name: e3_e, port: brick }, { name: d4_ne, port: any }, { name: b5_ne, port: grain },
            { name: a5_nw, port: wood }, { name: a4_w, port: any }, { name: b2_w, port: ore }]
  bank: { layout: stacks }
  deck: { see: nobody }
  played: { layout: pile }
  hand: { per: player, see: owner, layout: stacks }
  plans: { per: player, see: owner }
  supply: { per: player, layout: stacks }

define:
  # The numbers are laid in a spiral, from the coast inward.
  spiral: [c1, d1, e1, e2, e3, d4, c5, b5, a5, a4, a3, b2, c2, d2, d3, c4, b4, b3, c3]
  numbers: [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11]
  fertile: spiral where not it has Dunes
  buildings: corners(island) where top(it).owner == me
  roads: edges(island) where top(it).owner == me
  is_open(corner): empty(corner) or top(corner).owner == me
  sites: corners(island) where empty(it) and empty(neighbors(it).cards)
  road_sites: edges(buildings + (corners(roads) where is_open(it))) where empty(it)
  # The longest way on from a corner, along roads that it has not yet used.
  trail(corner, unused): max(edges(corner) as way where way in unused by 1 + beyond(corner, way, unused - [way]))
  beyond(corner, way, unused): max(corners(way) - [corner] where is_open(it) by trail(it, unused))
  road_length: max(corners(roads) by trail(it, roads))
  rate(ware): if ware in edges(buildings).port then 2 else if any in edges(buildings).port then 3 else 4
  affords(thing): supply has thing and hand has thing.price
  venture_price: { wool: 1, grain: 1, ore: 1 }
  yielding(total, ware): spaces(island) where number == total and ware in cards.yields and not it has bandit
  owed(total, ware): sum(yielding(total, ware) by sum(corners(it).cards where owner == me by worth))

  buy(thing, site):
    - { move: thing.price, from: hand, to: bank }
    - { move: thing, from: supply, to: site }
  pave(places):
    - { choose: way, from: places where supply has road, else: [stop], prompt: Lay a road., log: $me lays a road }
    - { move: road, from: supply, to: way }
  found(is_second):
    - { choose: site, from: sites, prompt: Found a village., log: $me founds a village }
    - { move: village, from: supply, to: site }
    - { if: is_second, then: [{ move: spaces(site).cards.yields, from: bank, to: hand }] }
    - run: pave(edges(site))
  harvest(total, ware):
    - let due = players where it.owed(total, ware) > 0
    - if: count(due) == 1 or sum(due.owed(total, ware)) <= count(bank where name == ware)
      then: [{ each: due, do: [{ draw: "owed(total, ware)", from: bank where name == ware, to: hand }] }]
  rob:
    - choose: lair
      from: spaces(island) where not it has bandit
      prompt: Where does the bandit go?
      log: $me moves the bandit
    - { move: bandit, from: island.cards, to: lair }
    - let victims = others where it in corners(lair).cards.owner and any(it.hand)
    - { choose: victim, from: victims, else: [stop], see: all, prompt: Whom do you rob?, log: $me robs $victim }
    - { random: loot, from: victim.hand }
    - { move: loot, to: hand }
  take_stock:
    - let best = most(players by it.road_length) where it.road_length >= 5
    - longest_road = if longest_road in best then longest_road else first(best where count(best) == 1)
    - { if: guards >= 3 and guards > most_guards.guards, then: [most_guards = me] }
    - { if: public(points + count(plans where name == Monument) >= 10), then: [reveal: plans, win: me] }

actions:
  build_road:
    label: Road {wood}{brick}
    log: $me builds a road
    pick: { site: road_sites where affords(road) }
    do: [run: "buy(road, site)"]
  build_village:
    label: Village {wood}{brick}{wool}{grain}
    log: $me builds a village
    pick: { site: sites where affords(village) and it in corners(roads) }
    do: [run: "buy(village, site)"]
  build_town:
    label: Town 2{grain} 3{ore}
    log: $me builds a town
    pick: { site: buildings where affords(town) and it has village }
    do: [{ move: site.cards, to: supply }, run: "buy(town, site)"]
  venture:
    label: Venture {wool}{grain}{ore}
    log: $me buys a venture
    if: any(deck) and hand has venture_price
    do:
      - { move: venture_price, from: hand, to: bank }
      - top(deck).bought = turn
      - { draw: 1, from: deck, to: plans }
  play:
    pick: { card: plans where not has_played and bought < turn and usable(it) }
    do: [has_played = true, { move: card, to: played }, use: card]
  ship:
    label: Trade with the bank
    log: $me trades $give to the bank for $get
    pick:
      give: { from: good as ware where count(hand where name == ware) >= rate(ware), note: $(rate(give)) for 1 }
      get: { from: "distinct(bank.name) - [give]", prompt: What do you take for it? }
    do: [{ move: rate(give) * give, from: hand, to: bank }, { move: get, from: bank, to: hand }]
  offer:
    label: Make an offer
    log: $me offers $give for $want
    pick:
      give: { from: hand.name, count: 1..4, prompt: What do you give? }
      want: { from: good - give, count: 1..4, repeats: true, prompt: What do you want for it? }
    do: [trader = me, offered = give, wanted = want]
  accept:
    if: hand has wanted
    refusal: You do not have what is wanted.
    do:
      - { move: wanted, from: public(hand), to: trader.hand }
      - { move: offered, from: public(trader.hand), to: hand }
      - trader = none

flow:
  - if: map == shuffled
    then: [{ move: island.cards, to: played }, shuffle: played, { deal: 1, from: played, to: spaces(island) }]
  - { for: place in fertile, do: ["place.number = numbers[position(fertile, place)]"] }
  - { create: bandit, in: spiral - fertile, owner: none }
  - shuffle: deck
  - { each: seats, do: [run: found(false)] }
  - { each: reversed(seats), do: [run: found(true)] }
  - turns:
      - has_played = false
      - { act: [play, pass], labels: { pass: Roll the dice }, log: { pass: $me takes the dice } }
      - run: take_stock
      - { roll: 2d6, as: dice }
      - if: sum(dice) == 7
        then:
          - together: players where count(it.hand) > 7
            do:
              - { choose: lost, from: hand, count: count(hand) / 2, prompt: Give up half your goods to the bandit. }
              - { move: lost, to: bank }
          - run: rob
        else:
          - { for: ware in good, do: [run: "harvest(sum(dice), ware)"] }
      - while: true
        do:
          - act: [build_road, build_village, build_town, venture, play, ship, offer, pass]
            labels: { pass: End the turn }
            log: { pass: $me is done }
            else: [stop]
          - while: trader != none
            do:
              - act: [accept, offer, pass]
                by: if trader == me then others else [me]
                prompt: $trader offers $offered for $wanted.
                labels: { offer: Make a counter-offer, pass: Turn it down }
                log: { accept: $me takes the deal, pass: $me turns it down }
                else: [trader = none]
          - run: take_stock
score: points + count(plans where name == Monument)

look:
  table:
    - [island, island, island]
    - [bank, deck, played]
  zones:
    island: { color: sea, labels: [], cells: "{$yields}" }
  values:
    points: { of: 10, icon: star }
    guards: { icon: shield }
    longest_road: { as: badge }
    most_guards: { as: badge }
    trader: { show: false }
    offered: { show: false }
    wanted: { show: false }
  names: { deck: Ventures, plans: Ventures, hand: Goods, longest_road: Longest road, most_guards: Most guards }
  colors: { seats: [red, blue, orange, white] }
  cards:
    good: { as: token, art: "{$name}" }
    wood: { color: forest }
    brick: { color: "#c4622d" }
    wool: { color: meadow }
    grain: { color: "#e6c24a" }
    ore: { color: mountain }
    Woods: { color: forest }
    Claypit: { color: "#c4622d" }
    Meadow: { color: meadow }
    Farm: { color: "#e6c24a" }
    Quarry: { color: mountain }
    Dunes: { color: "#efe3c2" }
    venture: { size: mini }
    Guard: { art: "{shield}" }
    Monument: { art: "{star}" }
    Road Gang: { art: "{road}" }
    Windfall: { art: "{gift}" }
    Levy: { art: "{scroll}" }

bots:
  # It builds where the dice are kindest, trades only for what it lacks, and never makes an offer.
  builder:
    prefer:
      site: sum(spaces(site) where number != none by 6 - abs(7 - number)) + count(distinct(spaces(site).cards.yields))
      way: count(corners(edges(corners(way))) where it in sites)
      lair: sum(corners(lair).cards by if owner == me then -3 * worth else worth) * (6 - abs(7 - lair.number))
      victim: victim.points
      build_town: 100 + sum(spaces(site) where number != none by 6 - abs(7 - number))
      build_village: 90 + sum(spaces(site) where number != none by 6 - abs(7 - number))
      build_road: >
        if any(sites where it in corners(roads)) and supply has village then -1
        else 10 + 20 * count(corners(site) where it in sites) + count(neighbors(corners(site)) where it in sites)
      venture: 5
      play: 50
      ship: >
        if count(hand where name == get) < (if get in [grain, ore] and buildings.cards has village then 3 else 1)
        then 4 - min(3, count(hand where name == get)) else -1
      offer: -1
      accept: count(offered) >= count(wanted) and trader.points < 8 and not hand has offered

tests:
  - name: The island has 19 lands, 54 corners and 72 edges, and every land but the Dunes has a number
    script:
      - expect: [count(spaces(island)) == 19, count(corners(island)) == 54, count(edges(island)) == 72]
      - expect: [count(island.number) == 18, c3 has bandit, c3.number == none]
  - name: A shuffled island has the same lands, and the bandit starts in the Dunes
    set: { map: shuffled }
    script:
      - expect:
          - count(island.cards where name == Woods) == 4 and count(island.number) == 18
          - first(island where it has bandit) has Dunes
  - name: Villages keep their distance, and the second brings its goods
    script:
      - play: [site c1n, way c1_ne]
      - refuse: site c1ne
      - play: [site d1n, way d1_ne, site e3n, way e3_ne, site a5n, way a5_ne, site b4n, way b4_ne, site c3n, way c3_ne]
      - expect: [South.hand has wood + grain, count(South.hand) == 2, count(East.hand) == 1, active == South]
  - name: A number pays one good to a village and two to a town, but not where the bandit is
    script:
      - &founding
        play: [site c1n, way c1_ne, site d1n, way d1_ne, site e3n, way e3_ne,
               site a5n, way a5_ne, site b4n, way b4_ne, site c3n, way c3_ne]
      - &emptied
        do: [{ move: players.hand, to: bank }]
      - do: [{ move: c1n.cards, to: supply }, { move: town, from: supply, to: c1n }]
      - roll: [4, 5, 4, 5]
      - play: pass
      - expect: ["South.hand.name == [ore, ore]", "West.hand.name == [ore]"]
      - do: [{ move: bandit, from: c3, to: c2 }]
      - play: [pass, pass]
      - expect: [count(players.hand) == 3, turn == 2]
  - name: A seven halves large hands, and the bandit robs a neighbour
    script:
      - *founding
      - *emptied
      - do: [{ move: 9 * wool, from: bank, to: West.hand }]
      - roll: [3, 4]
      - play: [pass, lost wool wool wool wool]
      - refuse: lair c3
      - play: [lair d1, victim West]
      - expect: [count(West.hand) == 4, "South.hand.name == [wool]"]
  - name: A port improves the bank's rate
    script:
      - *founding
      - roll: [6, 6]
      - play: pass
      - *emptied
      - do: [{ move: 3 * wool + 3 * wood, from: bank, to: hand }]
      - refuse: ship wool ore
      - do: [{ move: village, from: supply, to: d1s }]
      - refuse: ship wood ore
      - play: ship wool ore
      - expect: [count(hand) == 5, hand has ore]
  - name: An offer may be answered with another
    script:
      - *founding
      - roll: [6, 6]
      - play: pass
      - *emptied
      - do: [{ move: 2 * wool, from: bank, to: hand }, { move: ore, from: bank, to: East.hand }]
      - play: offer wool done ore
      - refuse: accept
        by: West
      - play: offer ore wool wool
        by: East
      - play: accept
      - expect: ["South.hand.name == [ore]", count(East.hand) == 2, trader == none]
  - name: Five roads in a row are the longest road, until a rival's village cuts them
    script:
      - *founding
      - roll: [6, 6]
      - play: pass
      - do:
          - { deal: 1, from: supply where name == road, to: "[c3_e, d2_nw, c2_ne]" }
          - { move: wood + brick, from: bank, to: hand }
      - expect: road_length == 4
      - play: build_road c3_nw
      - expect: [longest_road == South, points == 4]
      - do: [{ move: village, from: West.supply, to: d2n }]
      - play: pass
      - play: pass
      - expect: longest_road == none
  - name: A venture waits a turn, and a hidden Monument wins
    script:
      - *founding
      - roll: [6, 6]
      - play: pass
      - do: [{ move: 2 * wool + 2 * grain + 2 * ore, from: bank, to: hand }]
      - draw: [Guard, Monument]
        from: deck
      - play: venture
      - refuse: play Guard
      - do:
          - { deal: 1, from: supply where name == town, to: "[c1s, e1s, a3n]" }
          - { move: village, from: supply, to: c5n }
      - play: venture
      - result: win
        winners: South
