name: Dominion
about: Build a deck from a handful of coppers, and buy up the provinces.
rules: |
  Your deck starts as seven Coppers and three Estates, and you hold five cards. A turn has four parts. Pass to go on
  from one to the next.

    1. Play one action card. Some give you further actions.
    2. Spend treasures from your hand for coins.
    3. Buy one card from the supply, onto your discard pile. Some cards give you further buys.
    4. Discard everything that you hold or played, and draw five cards. Unspent coins are lost.

  When you must draw from an empty deck, your discard pile is shuffled into a new one. When someone plays an attack,
  you may show a Moat to be spared.

  The game ends after a turn in which the Provinces, or any three piles of the supply, have run out. The most victory
  points among all your cards win, and a tie goes to whoever had fewer turns.
players: 2-4

values:
  plays: { per: player }
  buys: { per: player }
  coins: { per: player }
  discount: 0
  turns_taken: { per: player }

zones:
  supply: { layout: stacks }
  trash: { layout: stacks }
  deck: { per: player, see: nobody, refill: discard }
  hand: { per: player, see: owner }
  table: { per: player }
  discard: { per: player, see: top }

cards:
  treasure_card:
    in: supply
    types: [treasure]
    color: "#c9971c"
    list:
      - { name: Copper, cost: 0, money: 1, copies: 60 - 7 * count(players), symbol: 🥉, text: Worth 1 coin. }
      - { name: Silver, cost: 3, money: 2, copies: 40, symbol: 🥈, text: Worth 2 coins. }
      - { name: Gold, cost: 6, money: 3, copies: 30, symbol: 🥇, text: Worth 3 coins. }
  victory_card:
    in: supply
    copies: if count(players) == 2 then 8 else 12
    types: [victory]
    color: green
    list:
      - { name: Estate, cost: 2, points: 1, symbol: 🏠, text: 1 victory point. }
      - { name: Duchy, cost: 5, points: 3, symbol: 🏡, text: 3 victory points. }
      - { name: Province, cost: 8, points: 6, symbol: 🏰, text: 6 victory points. }
      - { name: Gardens, cost: 4, symbol: 🌷, text: 1 victory point for every full 10 cards that you own. }
      - name: Curse
        cost: 0
        points: -1
        types: [curse]
        copies: 10 * (count(players) - 1)
        color: purple
        symbol: 💀
        text: Costs you 1 victory point.
  # An action card first gives its draws, more_plays, more_buys and money, and then does its steps.
  # An attack's `hit` is what happens to each rival.
  action_card:
    in: supply
    copies: 10
    types: [action]
    color: "#8a8f98"
    list:
      - { name: Village, cost: 3, draws: 1, more_plays: 2, symbol: 🛖, text: +1 card. +2 actions. }
      - { name: Smithy, cost: 4, draws: 3, symbol: 🔨, text: +3 cards. }
      - name: Cellar
        cost: 2
        more_plays: 1
        symbol: 🛢
        text: +1 action. Discard any cards, and draw as many.
        pick:
          junk: { from: hand, count: 0..count(hand), prompt: Discard any cards to draw as many }
        do:
          - move: junk
            to: discard
          - run: take(count(junk))
      - name: Bridge
        cost: 4
        more_buys: 1
        money: 1
        symbol: 🌉
        text: +1 buy. +1 coin. Cards cost 1 less this turn.
        do:
          - discount += 1
      - name: Remodel
        cost: 4
        symbol: 🧱
        text: Trash a card that you hold, and gain one that costs up to 2 more.
        pick:
          old: { from: hand, prompt: Trash a card }
          prize: { from: public(supply where price(it) <= price(old) + 2), prompt: Gain a card for your $old }
        do:
          - move: old
            to: trash
          - move: prize
            to: discard
      - name: Throne Room
        cost: 4
        symbol: 👑
        text: You may play an action card twice over.
        do:
          - choose: twice
            prompt: Play an action card twice?
            from: hand where types has action
            optional: true
            else:
              - stop
          - move: twice
            to: table
          - repeat: 2
            do:
              - run: resolve(twice)
      - name: Moat
        cost: 2
        types: [action, reaction]
        draws: 2
        color: blue
        symbol: 🌊
        text: +2 cards. Show it from your hand to be spared an attack.
      - name: Militia
        cost: 4
        types: [action, attack]
        money: 2
        color: red
        symbol: 🪖
        text: +2 coins. Rivals discard until they hold 3 cards.
        hit:
          - if: count(hand) > 3
            then:
              - choose: junk
                prompt: Discard until you hold 3 cards
                from: hand
                count: count(hand) - 3
              - move: junk
                to: discard
      - name: Witch
        cost: 5
        types: [action, attack]
        draws: 2
        color: red
        symbol: 🧙
        text: +2 cards. Each rival gains a Curse.
        hit:
          - move: Curse
            from: supply
            to: discard

hide: [money, points, draws, more_plays, more_buys]

define:
  price(c): max(0, c.cost - discount)
  treasures: hand where types has treasure
  owned(p): p.deck + p.hand + p.table + p.discard
  vp(p): sum(owned(p).points) + count(owned(p) where name == Gardens) * (count(owned(p)) / 10)
  empty_piles: count(treasure_card + victory_card + action_card - distinct(supply.name))

  take(n):
    - draw: n
      from: deck
      to: hand

  cash_in:
    - act: [spend_all, spend, pass]
      prompt: Spend your treasures, or pass

  resolve(c):
    - let victims = others
    - if: c.types has attack
      then:
        - together: others # All are asked, so that being asked does not give a Moat away.
          do:
            - choose: shield
              prompt: $active plays $c. Show a Moat to be spared?
              from: hand where types has reaction
              optional: true
            - if: shield != none
              then:
                - reveal: shield
                - victims -= [me]
    - run: take(c.draws)
    - plays += c.more_plays
    - buys += c.more_buys
    - coins += c.money
    - use: c
    - each: victims
      do:
        - run: c.hit

setup:
  - each: players
    do:
      - create: Copper
        count: 7
        in: deck
      - create: Estate
        count: 3
        in: deck
      - shuffle: deck
      - run: take(5)

turn:
  - plays = 1
  - buys = 1
  - act: [play, pass]
    prompt: Play an action card, or pass
    repeats: true
  - run: cash_in
  - act: [buy, pass]
    prompt: "Buy a card, or pass. Coins: $coins"
    repeats: true
  - move: table + hand
    to: discard
  - run: take(5)
  - coins = 0
  - discount = 0
  - turns_taken += 1
  - if: not (supply has Province) or empty_piles >= 3
    then:
      - each: seats
        do:
          - say: "$me's victory points: $(vp(me))"
      - win: least(most(players by vp(it)) by it.turns_taken)

actions:
  play:
    text: Play an action card
    pick: { c: hand where types has action }
    if: plays > 0
    do:
      - plays -= 1
      - move: c
        to: table
      - run: resolve(c)
  spend:
    text: Spend one treasure
    pick: { c: treasures }
    do:
      - coins += c.money
      - move: c
        to: table
      - run: cash_in
  spend_all:
    text: Spend every treasure in your hand, and go on to buy
    if: any(treasures)
    do:
      - coins += sum(treasures.money)
      - move: treasures
        to: table
  buy:
    text: Buy a card from the supply
    pick: { c: supply where price(it) <= coins }
    if: buys > 0
    do:
      - buys -= 1
      - coins -= price(c)
      - move: c
        to: discard

look:
  icons:
    copper: { as: coin, color: "#b8693a", sign: 🟤 }
    silver: { as: coin, color: "#b4bcc8", sign: ⚪ }
    gold: { as: coin, color: "#f2c230", sign: 🟡 }
  cards:
    all:
      values: { cost: "max(0, cost - discount)" }
    Copper: { art: "{copper}" }
    Silver: { art: "{silver}" }
    Gold: { art: "{gold}" }
  values:
    turns_taken: { show: false }

bots:
  # Buys money and two Witches, and turns to the smaller victory cards as the Provinces run low.
  banker:
    prefer:
      play: c.cost
      spend_all: 1
      buy: >
        if c.name == Province then 10
        else if c.name == Witch and supply has Curse and count(owned(me) where name == Witch) < 2 then 9
        else if c.name == Duchy and count(supply where name == Province) <= 4 then 8
        else if c.name == Estate and count(supply where name == Province) <= 2 then 4
        else if c.name in [Silver, Gold] then c.cost
        else -1
      shield: shield != none
      junk: count(junk where points != none) * 10 - sum(junk.cost)

# South begins, with five cards left in the deck.
tests:
  - name: A turn is one action, treasures and one buy, and then a new hand
    given:
      - remove: South.hand
      - create: [Moat, Smithy, Silver, Copper]
        in: South.hand
    script:
      - play: play Moat
      - refuse: play Smithy
      - play: [pass, spend Silver, spend Copper, pass]
      - refuse: buy Smithy
      - play: buy Silver
      - refuse: buy Copper
      - play: pass
      - expect: [count(South.hand) == 5, count(owned(South)) == 10, empty(South.table), active == North]
  - name: A Cellar draws as many cards as it discards
    given:
      - remove: South.hand
      - create: [Cellar, Estate, Duchy, Gold]
        in: South.hand
    script:
      - play: [play Cellar, junk Estate Duchy]
      - expect: [count(hand) == 3, count(discard) == 2, count(deck) == 3, plays == 1]
  - name: A Village draws one card and gives two actions, and a Smithy draws three
    given:
      - remove: South.hand
      - create: [Village, Smithy]
        in: South.hand
    script:
      - play: play Village
      - expect: [count(hand) == 2, plays == 2]
      - play: play Smithy
      - expect: [count(hand) == 4, plays == 1]
  - name: A draw shuffles the discard pile in, and then takes what there is
    given:
      - remove: South.hand
      - create: [Smithy]
        in: South.hand
      - remove: South.deck
      - create: Silver
        in: South.deck
      - create: Gold
        in: South.discard
    script:
      - play: play Smithy
      - expect: ["hand has [Silver, Gold]", count(hand) == 2, empty(deck + discard)]
  - name: A Bridge gives a buy and a coin, and makes cards cheaper for the turn
    given:
      - remove: South.hand
      - create: [Bridge, Silver]
        in: South.hand
    script:
      - play: [play Bridge, pass, spend_all, buy Silver, buy Estate]
      - expect: coins == 0
      - play: pass
      - expect: discount == 0
  - name: A Militia makes rivals discard down to three cards
    given:
      - remove: South.hand
      - create: [Militia]
        in: South.hand
    script:
      - play: play Militia
      - play: shield none
      - refuse: junk Copper
      - play: junk Copper Copper
      - expect: [count(North.hand) == 3, South.coins == 2]
  - name: A Witch curses each rival who shows no Moat
    players: 3
    given:
      - remove: South.hand
      - create: [Witch]
        in: South.hand
      - create: Moat
        in: West.hand
    script:
      - play: play Witch
      - moves: [shield Moat, shield none]
        by: West
      - play: [shield Moat, shield none]
      - expect: [count(South.hand) == 2, empty(West.discard), West.hand has Moat, East.discard has Curse]
  - name: The last Curse goes to the next player
    players: 3
    given:
      - remove: South.hand
      - create: [Witch]
        in: South.hand
      - remove: supply where name == Curse
      - create: Curse
        in: supply
    script:
      - play: [play Witch, shield none, shield none]
      - expect: [West.discard has Curse, empty(East.discard)]
  - name: A Remodel trashes a card, and gains one that costs up to 2 more
    given:
      - remove: South.hand
      - create: [Remodel, Estate]
        in: South.hand
    script:
      - play: [play Remodel, old Estate]
      - refuse: prize Duchy
      - play: prize Smithy
      - expect: [trash has Estate, discard has Smithy]
  - name: A Throne Room plays a card twice, for one action
    given:
      - remove: South.hand
      - create: [Throne Room, Village]
        in: South.hand
    script:
      - play: [play "Throne Room", twice Village]
      - expect: [count(hand) == 2, plays == 4, count(table) == 2]
  - name: A Throne Room on a Throne Room plays two cards twice each
    given:
      - remove: South.hand
      - create: [Throne Room, Throne Room, Bridge, Witch]
        in: South.hand
    script:
      - play: [play "Throne Room", twice "Throne Room", twice Bridge, twice Witch, shield none, shield none]
      - expect: [buys == 3, discount == 2, count(hand) == 4, "North.discard has [Curse, Curse]"]
  - name: Gardens are worth 1 for every full ten cards
    given:
      - remove: South.hand
      - create: [Gardens, Gardens]
        in: South.hand
      - remove: South.deck
      - create: Copper
        count: 17
        in: South.deck
    script:
      - expect: vp(South) == 2
      - do:
          - create: Copper
            in: South.discard
      - expect: vp(South) == 4
  - name: The last Province ends the game, and a tie goes to whoever had fewer turns
    given:
      - remove: South.hand
      - create: [Gold, Gold, Gold]
        in: South.hand
      - remove: South.deck + (supply where name == Province)
      - create: Duchy
        in: South.deck
      - create: Province
        in: [supply, North.deck]
    script:
      - play: [pass, spend_all, buy Province, pass]
      - expect: vp(South) == vp(North)
      - result: win
        winners: North
  - name: A third empty pile ends the game
    given:
      - remove: South.hand
      - create: [Silver]
        in: South.hand
      - remove: South.deck + (supply where name in [Curse, Cellar, Moat])
      - create: Moat
        in: supply
    script:
      - play: [pass, spend_all, buy Moat]
      - result: none
      - play: pass
      - result: win
        winners: North
