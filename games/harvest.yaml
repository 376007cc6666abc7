name: Harvest Fair
about: Send your farmhands out for goods, bid for tools, haggle with your neighbours, and fill the fair's orders.
rules: |
  The game lasts five weeks. Each week opens with the auction of a tool. In turn, raise the bid or drop out for good.
  The last player left pays their bid, if they made one, and keeps the tool.

  Then take turns to send out your two farmhands, or three when two play. A site takes one farmhand a week.

    Field, Orchard, Pasture, Hives   Take all the goods that lie there. Each week adds more, so they pile up.
    Croft                            Take the grain that lies there, and a coin.
    Market                           Take a coin, and sell up to three goods for two coins each.
    Pedlar                           Take one good of your choice.
    Inn                              Take two coins, and go first next week. Otherwise that passes to the left.

  Before you send a farmhand, you may offer another player one or two of your goods for one of theirs. They may refuse.
  Afterwards you may fill one of the orders on show: pay its goods, and score its points.

  At the end, every three coins are worth a point. The most points win, and then the most coins.
players: 2-4

values:
  week: 0
  opener: none
  coins: { per: player, start: 5 }
  points: { per: player }

zones:
  village:
    cells:
      - { name: Field, crop: Grain, grows: 3, color: yellow, symbol: 🌾, text: Take the grain. It grows 3 a week. }
      - { name: Croft, crop: Grain, grows: 1, wage: 1, color: yellow, symbol: 🏡, text: Take a coin and the grain. }
      - { name: Orchard, crop: Apple, grows: 2, color: red, symbol: 🌳, text: Take the apples. They grow 2 a week. }
      - { name: Pasture, crop: Milk, grows: 2, color: green, symbol: 🐄, text: Take the milk. There are 2 more a week. }
      - { name: Hives, crop: Honey, grows: 1, color: orange, symbol: 🐝, text: Take the honey. There is 1 more a week. }
      - { name: Market, wage: 1, color: purple, symbol: 💰, text: Take a coin. Sell up to 3 goods for 2 coins each. }
      - { name: Pedlar, color: gray, symbol: 🎒, text: Take one good of your choice. }
      - { name: Inn, wage: 2, color: blue, symbol: 🍺, text: Take two coins. Go first next week. }
  order_book: { see: nobody }
  orders: { layout: row }
  shed: { see: nobody }
  on_sale: {}
  home: { per: player, layout: stacks }
  barn: { per: player, layout: stacks }
  tools: { per: player }

cards:
  farmhand: { in: home, copies: if count(players) == 2 then 3 else 2, symbol: 🧑 }
  good:
    list:
      - { name: Grain, color: yellow, symbol: 🌾 }
      - { name: Apple, color: red, symbol: 🍎 }
      - { name: Milk, color: blue, symbol: 🥛 }
      - { name: Honey, color: orange, symbol: 🍯 }
  order:
    in: order_book
    copies: 3
    color: green
    list:
      - { name: Loaf, cost: [Grain, Grain, Grain], worth: 3, symbol: 🍞 }
      - { name: Porridge, cost: [Grain, Grain, Milk], worth: 4, symbol: 🥣 }
      - { name: Cider, cost: [Apple, Apple, Apple], worth: 5, symbol: 🍺 }
      - { name: Cheese, cost: [Milk, Milk, Milk], worth: 5, symbol: 🧀 }
      - { name: Toffee Apple, cost: [Apple, Honey], worth: 4, symbol: 🍭 }
      - { name: Pie, cost: [Grain, Grain, Apple, Apple], worth: 6, symbol: 🥧 }
      - { name: Custard, cost: [Milk, Milk, Honey], worth: 6, symbol: 🍮 }
      - { name: Prize Cake, cost: [Grain, Apple, Milk, Honey], worth: 7, symbol: 🎂 }
  tool:
    in: shed
    color: brown
    list:
      - { name: Scythe, makes: Grain, symbol: 🌾, text: Take a Grain each week. }
      - { name: Ladder, makes: Apple, symbol: 🍎, text: Take an Apple each week. }
      - { name: Churn, makes: Milk, symbol: 🥛, text: Take a Milk each week. }
      - { name: Smoker, makes: Honey, symbol: 🍯, text: Take a Honey each week. }
      - { name: Oven, tip: 1, symbol: 🔥, text: Each order that you fill scores a point more. }

hide: [crop, grows, wage, makes, tip]

define:
  auction:
    - draw: 1
      from: shed
      to: on_sale
    - let bid = 0
    # The first in the queue speaks, and goes to the back unless they drop out.
    - let queue = players
    - while: count(queue) > 1
      do:
        - let bidder = first(queue)
        - choose: raise
          by: bidder
          prompt: The bid for the $on_sale is $bid. How many coins do you bid?
          labels: { none: Drop out }
          log: { none: $me drops out }
          from: bid + 1..bidder.coins
          optional: true
          see: all
        - let bid = raise else bid
        - let queue = queue - [bidder] + ([bidder] where raise != none)
    - queue.coins -= bid
    - move: on_sale
      to: first(queue).tools

actions:
  offer:
    text: Offer another player one or two of your goods for one of theirs
    label: Offer a trade
    log: $me offers $partner $given for $wanted
    pick:
      partner: { from: others, prompt: Trade with whom? }
      wanted: { from: partner.barn, prompt: What do you want from $partner? }
      given: { from: barn where name != wanted.name, count: 1..2, prompt: What do you give for the $wanted? }
    do:
      - ask: Will you give $me your $wanted for $given?
        labels: { yes: Trade, no: Refuse }
        log: { yes: $me agrees, no: $me refuses }
        by: partner
        see: all
        then:
          - move: given
            to: partner.barn
          - move: wanted
            to: barn
      - act: [work]
  work:
    text: Send a farmhand to a site
    label: Send a farmhand
    log: $me sends a farmhand to the $site
    pick:
      site: { from: village where not it has farmhand, prompt: Send a farmhand where? }
    do:
      - move: site.cards
        to: barn
      - move: top(home)
        to: site
      - coins += site.wage
      - if: site == Inn
        then:
          - opener = me
      - if: site == Pedlar
        then:
          - choose: ware
            prompt: Take which good?
            from: good
          - create: ware
            in: barn
      - if: site == Market
        then:
          - choose: sold
            prompt: Sell up to three goods for two coins each
            from: barn
            count: 0..3
          - coins += 2 * count(sold)
          - remove: sold
  fill:
    text: Pay the goods of an order, and score its points
    label: Fill an order
    log: $me fills an order for $dish
    pick:
      dish: { from: orders where barn has cost, prompt: Fill which order? }
    do:
      - remove: dish.cost
        from: barn
      - points += dish.worth + sum(tools.tip)
      - remove: dish

flow:
  - shuffle: [order_book, shed]
  - repeat: 5
    do:
      - week += 1
      - next: opener else first(seats)
      - opener = left
      - draw: 4 - count(orders)
        from: order_book
        to: orders
      - for: site in village
        do:
          - create: site.crop
            in: site
            count: site.grows
            owner: none
      - run: auction
      - each: players
        do:
          - create: tools.makes
            in: barn
          - move: village.cards where owner == me
            to: home
      - until: empty(players.home)
        turns:
          - act: [work, offer]
          - act: [fill, pass]
  - each: players
    do:
      - points += coins / 3
  - win: most(most(players by it.points) by it.coins)

look:
  icons: { Grain: 🌾, Apple: 🍎, Milk: 🥛, Honey: 🍯 }
  cards:
    order:
      text: "{$cost}"
      foot: "{$worth star}"
      short: "$name {$cost} {$worth star}"
  table:
    - [village]
    - [order_book, orders, shed, on_sale]
  names: { on_sale: auction, opener: first next week }
  values:
    week: { of: 5 }
    opener: { as: badge }
    coins: { icon: coin }
    points: { icon: star }

tests:
  - name: The last bidder left pays for the tool
    players: 3
    script:
      - play: [raise 1, raise none, raise 2]
      - refuse: raise 2
      - refuse: raise 6
      - play: [raise 4, raise none]
      - expect: [South.coins == 1, count(South.tools) == 1, East.coins == 5]
  - name: A farmhand takes the goods and blocks the site
    players: 2
    script:
      - play: [raise none, work Field]
      - expect: [count(South.barn) == 3, count(South.home) == 2]
      - play: pass
      - refuse: work Field
  - name: An order costs all its goods
    players: 2
    given:
      - remove: orders
      - create: [Porridge, Pie]
        in: orders
      - create: [Milk, Apple]
        in: South.barn
    script:
      - play: [raise none, work Field]
      - moves: [fill Porridge, pass]
      - play: fill Porridge
      - expect: [South.points == 4, "South.barn has [Grain, Apple]", count(South.barn) == 2]
  - name: Goods change hands only if the offer is accepted
    players: 2
    given:
      - remove: on_sale
      - create: [Grain, Grain]
        in: South.barn
      - create: Honey
        in: North.barn
    script:
      - play: [raise none, offer North Honey Grain Grain]
      - play: answer yes
        by: North
      - expect: [South.barn has Honey, count(North.barn) == 2]
      - play: [work Inn, pass, offer South Honey Grain]
      - play: answer no
        by: South
      - expect: [South.barn has Honey, count(North.barn) == 2]
