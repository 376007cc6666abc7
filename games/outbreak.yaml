name: Fire Watch
about: Work together to hold back a wildfire, and lead the valley's families to the boats.
rules: |
  You all win or lose together. Five families wait in the hills. Lead every one of them to the Harbour and you win.

  On your turn you have four actions, and may pass any of them.

    Walk     Go to a neighbouring place.
    Lead     Go to a neighbouring place with a family, unless either place has two flames.
    Douse    Spend a bucket to put out all the flames in one place: where you stand, or next door.
    Fill     At the Harbour, the Well or the Ford, fill up to three buckets.

  Then the two cards of the forecast happen, and two more are turned up, so you can always see what is coming. Most
  add a flame to a place. A place holds two flames: a third makes it flare up instead, and so does every place
  with two flames that is joined to it through such places. They all burn down to one flame, and each place beside
  the chain gets a flame.

  You lose at the fifth flare-up, or when the weather runs out after thirteen turns and night falls.
players: 1-4

options:
  limit: { start: 5, min: 1, max: 20, text: Flare-ups that lose the game }
  sparks: { start: 5, min: 0, max: 9, text: Places on fire at the start }

values:
  flare_ups: 0
  buckets: { per: player, start: 2 }

zones:
  valley:
    cells:
      - { name: Harbour, at: [7, 1], links: [Mill, Green, Dunes], water: true, color: blue, symbol: 💧 }
      - { name: Mill, at: [3, 3], links: [Orchard, Green] }
      - { name: Green, at: [7, 4], links: [Chapel, Dunes] }
      - { name: Dunes, at: [11, 3], links: [Heath] }
      - { name: Orchard, at: [1, 6], links: [Well, Pines] }
      - { name: Chapel, at: [7, 7], links: [Well, Ford, Ridge] }
      - { name: Heath, at: [13, 6], links: [Ford, Quarry] }
      - { name: Well, at: [4, 8], links: [Pines], water: true, color: blue, symbol: 💧 }
      - { name: Ford, at: [10, 8], links: [Quarry], water: true, color: blue, symbol: 💧 }
      - { name: Pines, at: [1, 10], links: [Ridge] }
      - { name: Ridge, at: [7, 10], links: [Quarry] }
      - { name: Quarry, at: [13, 10] }
  weather: { see: nobody }
  forecast: { layout: row }
  past: { see: top }
  boats: { layout: stacks }

cards:
  warden: { symbol: 👷 }
  flame: { symbol: 🔥, color: red }
  family: { symbol: 👪, color: green, in: [Pines, Ridge, Quarry, Orchard, Heath] }
  spark:
    in: weather
    copies: 2
    color: orange
    symbol: 🔥
    text: Add a flame to this place.
    every: { place: [Mill, Green, Dunes, Orchard, Chapel, Heath, Pines, Ridge, Quarry] }
    effect:
      - run: ignite(this.place)
  event:
    in: weather
    color: purple
    list:
      - name: Gale
        symbol: 💨
        text: Every place with one flame gets a second.
        effect:
          - create: flame
            in: valley where heat(it) == 1
      - name: Stray Embers
        copies: 2
        symbol: ✨
        text: Add a flame to every place where a family waits.
        effect:
          - for: home in valley where it has family
            do:
              - run: ignite(home)
      - name: Drought
        copies: 2
        symbol: 🌞
        text: Everyone loses a bucket.
        effect:
          - pay: 1
            from: players.buckets
      - name: Shower
        copies: 3
        color: blue
        symbol: ☔
        text: Put out every flame in one place of your choice.
        effect:
          - choose: spot
            prompt: Where does the rain fall?
            from: valley where heat(it) > 0
            optional: true
          - remove: flames(spot)

hide: [water, place]

define:
  pawn: first(valley.cards where name == warden and owner == me)
  here: pawn.zone
  flames(spot): spot.cards where name == flame
  heat(spot): count(flames(spot))
  steps(from, goals): if any(from where it in goals) then 0 else 1 + steps(distinct(from + neighbors(from)), goals)
  nearer(to, goals): steps([to], goals) < steps([here], goals)

  # The chain is every full place that the fire can reach through full places.
  ignite(spot):
    - if: heat(spot) < 2
      then:
        - create: flame
          in: spot
          owner: none
        - stop
    - let chain = reach(spot by neighbors(it) where heat(it) == 2)
    - say: The fire flares up at $chain!
      bad: players
    - flare_ups += count(chain)
    - remove: collect(chain by first(flames(it)))
    - create: flame
      in: distinct(collect(chain by neighbors(it))) - chain
      owner: none

actions:
  walk:
    text: Go to a neighbouring place
    pick:
      to: { from: neighbors(here), prompt: Walk where? }
    do:
      - move: pawn
        to: to
  lead:
    text: Take a family along to a neighbouring place, unless either place has two flames
    log: $me leads a family to the $to
    if: here has family and heat(here) < 2
    refusal: You need a family beside you, in a place with fewer than two flames.
    pick:
      to: { from: neighbors(here) where heat(it) < 2, prompt: Lead the family where? }
    do:
      - move: first(here.cards where name == family)
        to: if to == Harbour then boats else to
      - move: pawn
        to: to
      - if: not valley.cards has family
        then:
          - win: players
  douse:
    text: Spend a bucket to put out the flames here or next door
    log: $me douses the $spot
    if: buckets > 0
    refusal: Your buckets are empty.
    pick:
      spot: { from: "[here] + neighbors(here) where heat(it) > 0", prompt: Douse which place? }
    do:
      - buckets -= 1
      - remove: flames(spot)
  fill:
    text: Fill up to three buckets
    label: Fill buckets
    log: $me fills the buckets
    if: here.water and buckets < 3
    refusal: Empty buckets are filled at the Harbour, the Well or the Ford.
    do:
      - buckets = 3

setup:
  - each: players
    do:
      - create: warden
        in: Harbour
  - repeat: sparks
    do:
      - random: spot
        from: valley where not water and heat(it) == 0
      - run: ignite(spot)
  - shuffle: weather
  - draw: 2
    from: weather
    to: forecast

turn:
  - for: step in 1..4
    do:
      - act: [walk, lead, douse, fill, pass]
        prompt: Action $step of 4
  - for: card in forecast
    do:
      - move: card
        to: past
      - run: card.effect
  - draw: 2
    from: weather
    to: forecast

end:
  - when: flare_ups >= limit
    loser: players
  - when: empty(forecast)
    loser: players

look:
  cards:
    spark: { short: "{flame} $name" }
  zones:
    boats: { room: 5 }
  names: { flare_ups: flare-ups, past: past weather }
  values:
    flare_ups: { as: counters, icon: flame }
    buckets: { as: counters, icon: water, of: 3 }

bots:
  # Puts out what is about to flare up or is in the way, and otherwise fetches the nearest family.
  steady:
    prefer:
      douse: >
        if heat(spot) == 2 then (if spot in forecast.place or spot has family then 9 else 7)
        else if spot in forecast.place then 3 else -1
      lead: if nearer(to, [valley.Harbour]) then 8 else -1
      fill: 8 - 3 * buckets
      walk: >
        if here has family and buckets == 0 then (if nearer(to, valley where water) then 4 else -1)
        else if nearer(to, valley where it has family) then 4 else -1
      spot: heat(spot) + count(neighbors(spot) where heat(it) == 2)

tests:
  - name: A third flame flares up, and full neighbours flare up in turn, once each
    set: { sparks: 0 }
    given:
      - create: flame
        count: 2
        in: [Pines, Ridge]
      - run: ignite(valley.Pines)
    script:
      - expect: [flare_ups == 2, heat(valley.Pines) == 1, heat(valley.Ridge) == 1]
      - expect: [heat(valley.Orchard) == 1, heat(valley.Well) == 1]
      - expect: [heat(valley.Chapel) == 1, heat(valley.Quarry) == 1, heat(valley.Mill) == 0]
  - name: The forecast happens after four actions
    set: { sparks: 0 }
    given:
      - remove: forecast
      - create: [Mill, Gale]
        in: forecast
    script:
      - play: [pass, pass, pass]
      - expect: heat(valley.Mill) == 0
      - play: pass
      - expect: [heat(valley.Mill) == 2, count(forecast) == 2]
  - name: A family will not enter two flames, until they are put out
    set: { sparks: 0 }
    given:
      - move: pawn
        to: Orchard
      - create: flame
        count: 2
        in: Mill
    script:
      - refuse: lead Mill
      - play: [douse Mill, lead Mill, lead Harbour]
      - expect: [count(boats) == 1, buckets == 1]
  - name: Everyone wins with the last family
    players: 2
    set: { sparks: 0 }
    given:
      - remove: valley.cards where name == family
      - create: family
        in: Mill
    script:
      - play: [walk Mill, lead Harbour]
      - result: win
        winners: [South, North]
  - name: Everyone loses at the last flare-up
    given:
      - flare_ups = limit
    script:
      - play: [pass, pass, pass, pass]
      - result: defeat
  - name: Everyone loses when night falls
    given:
      - remove: weather + forecast
    script:
      - play: [pass, pass, pass, pass]
      - result: defeat
