name: Machi Koro
about: Roll the dice, earn from your town, and race to build four landmarks.
rules: |
  You start with a Wheat Field, a Bakery, a few coins and the plans for four landmarks. The first to build all four
  landmarks wins. On your turn you roll, everyone earns, and then you may build one card.

  A card earns when the roll shows one of its numbers, and every copy earns. Its colour says on whose turn:
    Red cards take coins from the roller, on everyone else's turn.
    Blue cards earn from the bank on anyone's turn.
    Green cards earn from the bank on your own turn.
    Purple cards act against your rivals on your own turn. You may own only one of each.

  Red cards are paid first, going backwards round the table from the roller, who pays what they have and owes nothing
  more. Blue and green cards follow, and purple ones come last.
players: 2-4

options:
  starting_coins: { start: 3, min: 0, text: The coins that each player starts with }

values:
  coins: { per: player, start: starting_coins }
  dice: { start: [] }

zones:
  market: { layout: stacks }
  town: { per: player, layout: stacks }
  plans: { per: player }

cards:
  establishment:
    in: market
    copies: 6
    list:
      - name: Wheat Field
        color: blue
        rolls: 1
        cost: 1
        icon: wheat
        pays: 1
        symbol: 🌾
        text: Earn 1 on anyone's turn.
      - name: Ranch
        color: blue
        rolls: 2
        cost: 1
        icon: cow
        pays: 1
        symbol: 🐄
        text: Earn 1 on anyone's turn.
      - name: Bakery
        color: green
        rolls: 2-3
        cost: 1
        icon: bread
        pays: 1
        symbol: 🍞
        text: Earn 1 on your turn.
      - name: Cafe
        color: red
        rolls: 3
        cost: 2
        icon: cup
        pays: 1
        symbol: ☕
        text: Take 1 from the rival who rolled.
      - name: Convenience Store
        color: green
        rolls: 4
        cost: 2
        icon: bread
        pays: 3
        symbol: 🏪
        text: Earn 3 on your turn.
      - name: Forest
        color: blue
        rolls: 5
        cost: 3
        icon: gear
        pays: 1
        symbol: 🌲
        text: Earn 1 on anyone's turn.
      - name: Stadium
        color: purple
        rolls: 6
        cost: 6
        copies: 4
        symbol: 🏈
        text: Take 2 from each rival on your turn.
        effect:
          - for: rival in others
            do:
              - pay: 2
                from: rival.coins
                to: coins
      - name: TV Station
        color: purple
        rolls: 6
        cost: 7
        copies: 4
        symbol: 📺
        text: Take 5 from one rival on your turn.
        effect:
          - choose: rival
            prompt: Take 5 coins from whom?
            from: others
          - pay: 5
            from: rival.coins
            to: coins
      - name: Business Center
        color: purple
        rolls: 6
        cost: 8
        copies: 4
        symbol: 🏢
        text: You may swap a card with a rival on your turn. No purple cards or landmarks.
        effect:
          - choose: given
            prompt: Swap one of your cards away?
            from: tradable(me)
            optional: true
            else:
              - stop
          - choose: partner
            prompt: Swap your $given with whom?
            from: others
          - choose: taken
            prompt: Take which card for your $given?
            from: tradable(partner)
          - move: given
            to: partner.town
          - move: taken
            to: town
      - name: Cheese Factory
        color: green
        rolls: 7
        cost: 5
        icon: factory
        pays: 3
        per: cow
        symbol: 🧀
        text: Earn 3 for each Ranch on your turn.
      - name: Furniture Factory
        color: green
        rolls: 8
        cost: 3
        icon: factory
        pays: 3
        per: gear
        symbol: 🪑
        text: Earn 3 for each Forest and Mine on your turn.
      - name: Mine
        color: blue
        rolls: 9
        cost: 6
        icon: gear
        pays: 5
        symbol: 💎
        text: Earn 5 on anyone's turn.
      - name: Family Restaurant
        color: red
        rolls: 9-10
        cost: 3
        icon: cup
        pays: 2
        symbol: 🍝
        text: Take 2 from the rival who rolled.
      - name: Apple Orchard
        color: blue
        rolls: 10
        cost: 3
        icon: wheat
        pays: 3
        symbol: 🍎
        text: Earn 3 on anyone's turn.
      - name: Farmers Market
        color: green
        rolls: 11-12
        cost: 2
        icon: fruit
        pays: 2
        per: wheat
        symbol: 🥕
        text: Earn 2 for each Wheat Field and Apple Orchard on your turn.
  landmark:
    in: plans
    color: orange
    list:
      - name: Train Station
        cost: 4
        symbol: 🚉
        text: Roll one die or two.
      - name: Shopping Mall
        cost: 10
        symbol: 🛒
        text: Each Bakery, Convenience Store, Cafe and Family Restaurant earns 1 more.
      - name: Amusement Park
        cost: 16
        symbol: 🎡
        text: Doubles give you another turn.
      - name: Radio Tower
        cost: 22
        symbol: 📡
        text: Once a turn, you may roll again.

hide: [icon, pays, per]

define:
  tradable(player): player.town where color in [red, blue, green]
  bonus(card): if card.icon in [cup, bread] and town has "Shopping Mall" then 1 else 0
  times(card): if card.per == none then 1 else count(town where icon == card.per)
  income(card): card.pays * times(card) + bonus(card)
  throw(n):
    - roll: d6
      count: n
      as: dice

setup:
  - each: players
    do:
      - create: [Wheat Field, Bakery]
        in: town

turn:
  - let how_many = 1
  - if: town has "Train Station"
    then:
      - choose: how_many
        prompt: Roll how many dice?
        labels: { 1: One die, 2: Two dice }
        from: 1..2
  - run: throw(how_many)
  - if: town has "Radio Tower"
    then:
      - ask: The roll is $(sum(dice)). Roll again?
        labels: { yes: Roll again, no: Keep it }
        then:
          - run: throw(how_many)
  - if: town has "Amusement Park" and dice[1] == dice[2]
    then:
      - say: Doubles! $me will have another turn.
        good: me
      - next: me
  - emit: rolled(sum(dice))
  - act: [build, pass]
    prompt: Build one card, or pass

triggers:
  # Red cards, backwards round the table.
  - on: rolled(total)
    for: card in reversed(others).town where color == red and total in rolls
    do:
      - pay: income(card)
        from: active.coins
        to: coins
  # Blue and green cards.
  - on: rolled(total)
    for: card in players.town where total in rolls and (color == blue or color == green and owner == active)
    do:
      - coins += income(card)
  # Purple cards, in the order in which they are listed above.
  - on: rolled(total)
    for: card in sorted(town where color == purple and total in rolls by position(establishment.name, name))
    do:
      - run: card.effect

actions:
  build:
    text: Buy an establishment from the market, or one of your landmarks
    pick: { card: market + plans }
    if: card.cost <= coins and not (card.color == purple and town has card.name)
    refusal: You need the coins for it, and may own only one of each purple card.
    do:
      - coins -= card.cost
      - move: card
        to: town

end:
  - when: empty(plans)
    winner: me

look:
  cards:
    establishment:
      top: $name
      foot: ["{die} $rolls", "{$cost coin}"]
      short: "{die}$rolls $name {$cost coin}"
    landmark:
      top: $name
      foot: ["", "{$cost coin}"]
      short: "$name {$cost coin}"
  values:
    coins: { icon: coin }

bots:
  # Fills a small town with cards that one die can reach, and then saves up for the landmarks.
  builder:
    prefer:
      build: >
        if card.color == orange then (if card.cost >= 10 or count(town) >= 10 then card.cost else -1)
        else if max(card.rolls) <= 6 and count(town) < 12
        then card.cost + 2 * card.pays - count(town where name == card.name)
        else -1
      how_many: how_many == 1
      answer: (answer == yes) == empty(town where color != red and sum(dice) in rolls)
      rival: rival.coins
      given: 2 - given.cost
      taken: if max(taken.rolls) <= 6 then taken.cost + taken.pays else 0

# South rolls first, and everyone starts with 3 coins.
tests:
  - name: A Wheat Field earns 1 on anyone's 1, and copies stack
    given:
      - create: Wheat Field
        in: North.town
    script:
      - roll: 1
      - expect: [South.coins == 4, North.coins == 5]
  - name: A Ranch earns 1 on anyone's 2
    given:
      - create: Ranch
        in: North.town
    script:
      - roll: 2
      - expect: [North.coins == 4]
  - name: A Bakery earns 1 on its owner's 2 or 3
    script:
      - roll: 2
      - expect: [South.coins == 4, North.coins == 3]
      - roll: 3
      - play: pass
      - expect: [South.coins == 4, North.coins == 4]
  - name: A Cafe takes 1 from a rival who rolls 3
    given:
      - create: Cafe
        in: South.town
      - create: [Cafe, Cafe]
        in: North.town
    script:
      - roll: 3
      - expect: [South.coins == 2, North.coins == 5]
  - name: A Convenience Store earns 3 on its owner's 4
    given:
      - create: Convenience Store
        in: players.town
    script:
      - roll: 4
      - expect: [South.coins == 6, North.coins == 3]
  - name: A Forest earns 1 on anyone's 5
    given:
      - create: Forest
        in: players.town
    script:
      - roll: 5
      - expect: [South.coins == 4, North.coins == 4]
  - name: A Stadium takes 2 from each rival, or what they have
    players: 3
    given:
      - create: Stadium
        in: players.town
      - East.coins = 1
    script:
      - roll: 6
      - expect: [South.coins == 6, West.coins == 1, East.coins == 0]
  - name: A TV Station takes 5 from one chosen rival
    players: 3
    given:
      - create: TV Station
        in: South.town
      - East.coins = 7
    script:
      - roll: 6
      - moves: [rival West, rival East]
      - play: rival East
      - expect: [South.coins == 8, West.coins == 3, East.coins == 2]
  - name: A Business Center swaps two cards, but no purple card or landmark
    given:
      - create: [Business Center, Shopping Mall]
        in: South.town
      - create: [Mine, Stadium, Train Station]
        in: North.town
    script:
      - roll: 6
      - moves: [given "Wheat Field", given Bakery, given none]
      - play: [given Bakery, partner North]
      - moves: [taken "Wheat Field", taken Bakery, taken Mine]
      - play: taken Mine
      - expect:
          - South.town has Mine and not (South.town has Bakery)
          - North.town has [Bakery, Bakery] and not (North.town has Mine)
  - name: A Business Center's swap may be declined
    given:
      - create: Business Center
        in: South.town
    script:
      - roll: 6
      - play: [given none, build Ranch]
      - expect: South.town has ["Wheat Field", Bakery, Ranch]
  - name: A Cheese Factory earns 3 for each Ranch on its owner's 7
    given:
      - create: [Train Station, Cheese Factory, Ranch, Ranch]
        in: players.town
    script:
      - roll: [3, 4]
      - play: how_many 2
      - expect: [South.coins == 9, North.coins == 3]
  - name: A Furniture Factory earns 3 for each Forest and Mine on its owner's 8
    given:
      - create: [Train Station, Furniture Factory, Forest, Forest, Mine]
        in: players.town
    script:
      - roll: [3, 5]
      - play: how_many 2
      - expect: [South.coins == 12, North.coins == 3]
  - name: A Mine earns 5 on anyone's 9
    given:
      - create: [Train Station, Mine]
        in: players.town
    script:
      - roll: [4, 5]
      - play: how_many 2
      - expect: [South.coins == 8, North.coins == 8]
  - name: A Family Restaurant takes 2 from a rival who rolls 9 or 10
    given:
      - create: [Train Station, Family Restaurant]
        in: players.town
    script:
      - roll: [4, 5, 4, 6]
      - play: how_many 2
      - expect: [South.coins == 1, North.coins == 5]
      - play: [pass, how_many 2]
      - expect: [South.coins == 3, North.coins == 3]
  - name: An Apple Orchard earns 3 on anyone's 10
    given:
      - create: [Train Station, Apple Orchard]
        in: players.town
    script:
      - roll: [4, 6]
      - play: how_many 2
      - expect: [South.coins == 6, North.coins == 6]
  - name: A Farmers Market earns 2 for each Wheat Field and Apple Orchard on its owner's 11 or 12
    given:
      - create: [Train Station, Farmers Market, Apple Orchard]
        in: players.town
    script:
      - roll: [5, 6, 6, 6]
      - play: how_many 2
      - expect: [South.coins == 7, North.coins == 3]
      - play: [pass, how_many 2]
      - expect: [South.coins == 7, North.coins == 7]
  - name: The Train Station offers one die or two, once it is built
    given:
      - South.coins = 4
    script:
      - roll: [6, 6, 5]
      - play: [build "Train Station", pass]
      - moves: [how_many 1, how_many 2]
      - play: how_many 1
      - expect: [count(dice) == 1, sum(dice) == 5, South.coins == 0]
  - name: The Shopping Mall adds 1 to each Bakery, Convenience Store, Cafe and Family Restaurant, and to nothing else
    given:
      - create: [Shopping Mall, Convenience Store, Cafe, Family Restaurant]
        in: South.town
      - create: Train Station
        in: North.town
      - North.coins = 10
    script:
      - roll: [2, 3, 4, 4, 5, 1]
      - expect: South.coins == 3 + 2
      - play: [pass, how_many 1]
      - expect: [South.coins == 5 + 2, North.coins == 10 - 2 + 1]
      - play: pass
      - expect: South.coins == 7 + 4
      - play: [pass, how_many 2]
      - expect: South.coins == 11 + 3
      - play: pass
      - expect: South.coins == 14 + 1
  - name: The Amusement Park gives another turn on doubles only
    given:
      - create: [Train Station, Amusement Park]
        in: South.town
    script:
      - roll: [4, 4, 4, 5]
      - play: [how_many 2, pass]
      - expect: active == South
      - play: [how_many 2, pass]
      - expect: active == North
  - name: An Amusement Park that is built after doubles gives no extra turn
    given:
      - create: Train Station
        in: South.town
      - South.coins = 16
    script:
      - roll: [4, 4]
      - play: [how_many 2, build "Amusement Park"]
      - expect: active == North
  - name: The Radio Tower rolls as many dice again, once, and only that roll counts
    given:
      - create: [Train Station, Amusement Park, Radio Tower, Mine]
        in: South.town
    script:
      - roll: [1, 1, 4, 5]
      - play: [how_many 2, answer yes]
      - refuse: answer yes
      - expect: South.coins == 3 + 5
      - play: pass
      - expect: active == North
  - name: With the Radio Tower, the first roll may be kept
    given:
      - create: Radio Tower
        in: South.town
    script:
      - roll: [2, 6]
      - play: answer no
      - expect: South.coins == 4
  - name: Red cards are paid backwards round the table
    players: 4
    given:
      - create: [Cafe, Cafe]
        in: (players - [South]).town
    script:
      - roll: 3
      - expect: [East.coins == 5, North.coins == 4, West.coins == 3]
  - name: A roller who cannot pay owes nothing, and earns afterwards
    given:
      - create: Cafe
        in: North.town
      - South.coins = 0
    script:
      - roll: 3
      - expect: [South.coins == 1, North.coins == 3]
  - name: Purple cards act in the market's order, however they were bought
    players: 3
    given:
      - create: [Business Center, TV Station, Stadium]
        in: South.town
    script:
      - roll: 6
      - expect: South.coins == 3 + 4
      - play: rival West
      - expect: South.coins == 7 + 1
      - play: given Bakery
  - name: A turn builds one card that the player can afford
    given:
      - South.coins = 1
    script:
      - roll: [6, 6]
      - moves: [build "Wheat Field", build Ranch, build Bakery, pass]
      - play: build Ranch
      - expect: [South.coins == 0, count(market where name == Ranch) == 5, active == North]
  - name: Nobody owns two of the same purple card
    given:
      - create: Stadium
        in: South.town
      - South.coins = 20
    script:
      - roll: 5
      - refuse: build Stadium
      - play: build "TV Station"
  - name: The fourth landmark wins
    given:
      - move: South.plans where name != "Train Station"
        to: South.town
      - South.coins = 4
    script:
      - roll: 5
      - play: [answer no, build "Train Station"]
      - result: win
        winners: South
