name: Ferry Lines
about: Collect cargo, launch ferries between the islands, and keep the promises on your secret tickets.
rules: |
  Sixteen ports are joined by crossings. A crossing has a colour and a cost, and is named by the initials of its
  ports: AB joins Auk and Brine. You start with nine ferries, four cargo cards and two secret tickets.

  On your turn, do one of these:

    Load     Take two cargo cards, each from the quay or unseen from the stock. You may hold ten.
    Launch   Put a ferry on a crossing. Pay its cost in cargo of its colour, and score a point for each card.
             Silver counts as any colour.
    Sign     Look at three more tickets, and keep one or more.

  A crossing has room for the ferries of two players. The second pays one card more, and the first scores that point.

  The game ends after the round in which someone launches their last ferry, or after round 25. Then each ticket earns
  its reward if your own ferries join its two ports, and costs you half as much if they do not. The most points win.
players: 2-4

values:
  points: { per: player }

zones:
  sea:
    holds: 2
    cells:
      - { name: Auk, at: [1, 13] }
      - { name: Brine, at: [7, 13] }
      - { name: Cove, at: [13, 13] }
      - { name: Dune, at: [19, 13] }
      - { name: Eider, at: [3, 9] }
      - { name: Firth, at: [9, 9] }
      - { name: Gull, at: [15, 9] }
      - { name: Holm, at: [21, 9] }
      - { name: Inch, at: [1, 5] }
      - { name: Jetty, at: [7, 5] }
      - { name: Kelp, at: [13, 5] }
      - { name: Loom, at: [19, 5] }
      - { name: Mull, at: [3, 1] }
      - { name: Ness, at: [9, 1] }
      - { name: Oar, at: [15, 1] }
      - { name: Pike, at: [21, 1] }
      - { name: AB, at: [4, 13], links: [Auk, Brine], cost: 4, color: red }
      - { name: BC, at: [10, 13], links: [Brine, Cove], cost: 3, color: blue }
      - { name: CD, at: [16, 13], links: [Cove, Dune], cost: 4, color: green }
      - { name: AE, at: [2, 11], links: [Auk, Eider], cost: 2, color: yellow }
      - { name: BF, at: [8, 11], links: [Brine, Firth], cost: 3, color: green }
      - { name: CG, at: [14, 11], links: [Cove, Gull], cost: 2, color: yellow }
      - { name: DH, at: [20, 11], links: [Dune, Holm], cost: 3, color: red }
      - { name: EF, at: [6, 9], links: [Eider, Firth], cost: 3, color: blue }
      - { name: FG, at: [12, 9], links: [Firth, Gull], cost: 4, color: red }
      - { name: GH, at: [18, 9], links: [Gull, Holm], cost: 3, color: blue }
      - { name: EI, at: [2, 7], links: [Eider, Inch], cost: 3, color: green }
      - { name: FJ, at: [8, 7], links: [Firth, Jetty], cost: 2, color: yellow }
      - { name: FK, at: [11, 7], links: [Firth, Kelp], cost: 3, color: green }
      - { name: GK, at: [14, 7], links: [Gull, Kelp], cost: 3, color: yellow }
      - { name: HL, at: [20, 7], links: [Holm, Loom], cost: 2, color: green }
      - { name: IJ, at: [4, 5], links: [Inch, Jetty], cost: 4, color: red }
      - { name: JK, at: [10, 5], links: [Jetty, Kelp], cost: 3, color: blue }
      - { name: KL, at: [16, 5], links: [Kelp, Loom], cost: 4, color: yellow }
      - { name: IM, at: [2, 3], links: [Inch, Mull], cost: 2, color: blue }
      - { name: JN, at: [8, 3], links: [Jetty, Ness], cost: 3, color: yellow }
      - { name: KO, at: [14, 3], links: [Kelp, Oar], cost: 2, color: red }
      - { name: LP, at: [20, 3], links: [Loom, Pike], cost: 3, color: blue }
      - { name: MN, at: [6, 1], links: [Mull, Ness], cost: 4, color: green }
      - { name: NO, at: [12, 1], links: [Ness, Oar], cost: 3, color: red }
      - { name: OP, at: [18, 1], links: [Oar, Pike], cost: 4, color: green }
  stock: { see: nobody, refill: spent }
  quay: { layout: row }
  spent: { layout: pile }
  office: { see: nobody }
  hand: { per: player, see: owner, layout: stacks }
  tickets: { per: player, see: owner }
  dock: { per: player, layout: stacks }

cards:
  ferry: { in: dock, copies: 9, symbol: ⛵ }
  cargo:
    in: stock
    copies: 14
    list:
      - { name: Brick, color: red, symbol: 🧱, text: Pays for red crossings. }
      - { name: Fish, color: blue, symbol: 🐟, text: Pays for blue crossings. }
      - { name: Timber, color: green, symbol: 🌲, text: Pays for green crossings. }
      - { name: Barley, color: yellow, symbol: 🌾, text: Pays for yellow crossings. }
      - { name: Silver, color: gray, symbol: 💍, text: Pays for any crossing., copies: 8 }
  ticket:
    in: office
    color: purple
    text: Join both with your ferries.
    list:
      - { name: Auk to Kelp, from: Auk, to: Kelp, reward: 8 }
      - { name: Auk to Mull, from: Auk, to: Mull, reward: 8 }
      - { name: Auk to Gull, from: Auk, to: Gull, reward: 10 }
      - { name: Brine to Ness, from: Brine, to: Ness, reward: 8 }
      - { name: Brine to Holm, from: Brine, to: Holm, reward: 8 }
      - { name: Cove to Oar, from: Cove, to: Oar, reward: 8 }
      - { name: Cove to Eider, from: Cove, to: Eider, reward: 10 }
      - { name: Dune to Kelp, from: Dune, to: Kelp, reward: 10 }
      - { name: Dune to Pike, from: Dune, to: Pike, reward: 8 }
      - { name: Eider to Oar, from: Eider, to: Oar, reward: 8 }
      - { name: Eider to Ness, from: Eider, to: Ness, reward: 8 }
      - { name: Firth to Mull, from: Firth, to: Mull, reward: 8 }
      - { name: Firth to Pike, from: Firth, to: Pike, reward: 10 }
      - { name: Holm to Ness, from: Holm, to: Ness, reward: 12 }
      - { name: Inch to Kelp, from: Inch, to: Kelp, reward: 8 }
      - { name: Dune to Mull, from: Dune, to: Mull, reward: 16 }
      - { name: Auk to Pike, from: Auk, to: Pike, reward: 16 }
      - { name: Jetty to Loom, from: Jetty, to: Loom, reward: 8 }

hide: [from, to]

define:
  fare(crossing): crossing.cost + count(crossing.cards)
  # Only crossings have a cost. Anyone may pass through a port.
  network(port): reach(port by neighbors(it) where cost == none or me in cards.owner)
  kept(promise): promise.to in network(promise.from)
  # For the bot: how far apart two parts of the map are, and the crossings on a shortest way between them.
  gap(a, b): if any(a where it in b) then 0 else 1 + gap(distinct(a + neighbors(a)), b)
  between(a, b): sea where cost > 0 and not it in a + b and gap([it], a) + gap([it], b) == gap(a, b)

actions:
  load:
    text: Take two cargo cards from the quay or the stock
    label: Load cargo
    log: $me loads cargo
    if: count(hand) < 10
    refusal: You may hold only ten cargo cards.
    do:
      - repeat: min(2, 10 - count(hand))
        do:
          - choose: goods
            prompt: Take a card from the quay, or draw from the stock
            labels: { none: Draw from the stock }
            from: quay
            optional: true
          - draw: 1
            from: if goods == none then stock else [goods]
            to: hand
  launch:
    text: Pay for a crossing with cargo of its colour, and put a ferry on it
    log: $me launches a ferry on $crossing
    pick:
      crossing: { from: sea where cost > 0 and not full(it) and not me in cards.owner, prompt: Which crossing? }
      payment:
        prompt: Pay $(fare(crossing)) cards for $crossing
        from: hand where color == crossing.color or name == Silver
        count: fare(crossing)
    do:
      - move: payment
        to: spent
      - points += crossing.cost
      - crossing.cards.owner.points += 1
      - move: top(dock)
        to: crossing
  sign:
    text: Look at three more tickets, and keep one or more
    label: Sign tickets
    log: $me looks at more tickets
    if: any(office)
    do:
      - draw: 3
        from: office
        to: tickets
        as: offered
      - choose: keep
        prompt: Keep one or more of these tickets
        from: offered
        count: 1..3
      - move: offered - keep
        to: office
        at: bottom

flow:
  - shuffle: [stock, office]
  - deal: 4
    from: stock
    to: players.hand
  - deal: 2
    from: office
    to: players.tickets
  - until: turn % count(players) == 0 and (any(players by empty(it.dock)) or turn == 25 * count(players))
    turns:
      - draw: 4 - count(quay)
        from: stock
        to: quay
      - act: [load, launch, sign, pass]
  - each: players
    do:
      - tickets.face_up = true
      - let gained = sum(tickets where kept(it) by reward)
      - let lost = sum(tickets where not kept(it) by reward) / 2
      - say: $me earns $gained points for tickets kept, and loses $lost for tickets broken.
      - points += gained - lost
  - win: most(players by it.points)

look:
  cards:
    cargo: { short: $symbol $name }
    ticket:
      art: "{ship}"
      foot: "{$reward star}"
      short: "$name {$reward star}"
  names: { dock: ferries }
  values:
    points: { icon: star }
  colors: { table: "#1c4660" }

bots:
  # Builds along the shortest ways for its tickets, and then wherever it can.
  skipper:
    prefer:
      load: 2
      goods: >
        if goods == none then 1 else if goods.name == Silver then 9
        else 2 * count(tickets where goods.color in between(network(from), network(to)).color)
      launch: >
        (if any(tickets where crossing in between(network(from), network(to))) then 9
        else if all(tickets by kept(it)) or count(hand) == 10 then crossing.cost else 0)
        - count(payment where name == Silver) / 2
      sign: if all(tickets by kept(it)) and count(dock) >= 3 and count(others.dock) >= 3 * count(others) then 8 else -1
      keep: 0 - sum(keep by 1 + gap(network(from), network(to)))

tests:
  - name: A crossing is paid for with cargo of its colour, or with silver
    given:
      - remove: South.hand
      - create: [Fish, Fish, Silver, Brick]
        in: South.hand
    script:
      - refuse: launch BC Fish Fish Brick
      - refuse: launch BC Fish Fish
      - play: launch BC Fish Fish Silver
      - expect: [South.points == 3, BC.cards.owner has South, count(South.hand) == 1, count(South.dock) == 8]
  - name: The second ferry pays a card more, and the first scores it
    given:
      - remove: players.hand
      - create: Barley
        count: 5
        in: players.hand
    script:
      - play: launch AE Barley Barley
      - refuse: launch AE Barley Barley
      - play: launch AE Barley Barley Barley
      - expect: [South.points == 3, North.points == 2, full(AE)]
  - name: Signing keeps at least one ticket of three
    script:
      - draw: [Auk to Kelp, Auk to Mull, Auk to Gull]
        from: office
      - play: sign
      - refuse: pass
      - play: keep "Auk to Mull"
      - expect: [South.tickets has "Auk to Mull", not South.tickets has "Auk to Kelp"]
  - name: Only your own ferries keep a ticket, and the last round is played out
    given:
      - remove: players.tickets + South.dock
      - create: Auk to Mull
        in: players.tickets
      - create: ferry
        in: [AE, EI, IM]
        owner: South
      - create: ferry
        in: [AE, IM]
        owner: North
    script:
      - play: pass
      - result: none
      - play: pass
      - expect: [South.points == 8, North.points == -4]
      - result: win
        winners: South
