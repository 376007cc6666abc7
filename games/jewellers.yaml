name: Jewellers' Row
about: Gather gems, buy the mines and workshops that make the next purchase cheaper, and win the custom of patrons.
rules: |
  Be the jeweller with the most points. In your turn, do one of these:

    Take three   Take three gems of different colours, or as many as the bank still has.
    Take two     Take two gems of one colour, if the bank has at least four of it.
    Reserve      Set aside a card from the market, or the top card of a deck, for you alone to buy. Take a gold, if
                 there is one. You may hold three such cards.
    Buy          Pay the price of a card in the market, or of one that you have reserved.

  Each card that you have bought gives one gem, shown in its corner, towards every later price. You pay the rest from
  your purse, and gold makes up for any gem that you lack. If you can do nothing, you miss the turn.

  At the end of your turn, return what you hold over ten gems and gold. Then, if your cards alone give all that a
  patron wants, that patron joins you. Only one joins in a turn.

  When someone has 15 points, play on until all have had as many turns. In a tie, whoever bought fewer cards wins.
players: 2-4

values:
  fame: { per: player, is: sum(shop.points) + sum(clients.points) }
  discount: { per: player, is: shop.gives }

cards:
  gem:
    in: bank
    copies: if count(players) == 4 then 7 else count(players) + 2
    list: [ruby, emerald, sapphire, amethyst, onyx]
  gold: { in: bank, copies: 5 }
  mine: { in: mines, file: jewellers-mines.csv }
  workshop: { in: workshops, file: jewellers-workshops.csv }
  showroom: { in: showrooms, file: jewellers-showrooms.csv }
  patron: { in: town, file: jewellers-patrons.csv }

zones:
  town: { see: nobody }
  patrons: {}
  mines: { see: nobody }
  workshops: { see: nobody }
  showrooms: { see: nobody }
  bottom_row: { holds: 4 }
  middle_row: { holds: 4 }
  top_row: { holds: 4 }
  bank: { layout: stacks }
  purse: { per: player, layout: stacks }
  reserved: { per: player, see: owner }
  shop: { per: player }
  clients: { per: player }

define:
  market: bottom_row + middle_row + top_row
  in_stock: gem where bank has it
  price(card): card.cost - discount
  lacking(card): sum(price(card) - purse)
  affordable: market + reserved where lacking(it) <= count(purse where name == gold)

actions:
  take_three:
    if: any(in_stock)
    pick:
      gems: { from: in_stock, count: "min(3, count(in_stock))", prompt: Take which gems? }
    do: [{ move: gems, from: bank, to: purse }]
  take_two:
    pick: { color: gem where bank has 4 * it }
    do: [{ move: 2 * color, from: bank, to: purse }]
  reserve:
    if: count(reserved) < 3
    pick: { card: "market + [top(mines), top(workshops), top(showrooms)]" }
    do: [{ move: card, to: reserved }, { move: gold, from: bank, to: purse }]
  buy:
    pick: { card: affordable }
    do:
      - { move: price(card) + lacking(card) * gold, from: purse, to: bank }
      - { move: card, to: shop }

setup:
  - shuffle: [town, mines, workshops, showrooms]
  - { draw: count(players) + 1, from: town, to: patrons }

turn:
  # A deal passes over a row once it is full, so these fill the gaps.
  - { deal: 4, from: mines, to: bottom_row }
  - { deal: 4, from: workshops, to: middle_row }
  - { deal: 4, from: showrooms, to: top_row }
  - act: [take_three, take_two, reserve, buy]
    else: [say: $me can do nothing]
  - { choose: spare, from: purse, count: "max(0, count(purse) - 10)", prompt: You may keep ten. What goes back? }
  - { move: spare, to: bank }
  - { choose: visitor, from: patrons where discount has wants, else: [stop], prompt: Which patron joins you? }
  - { move: visitor, to: clients }

end:
  - when: me == last(seats) and max(players.fame) >= 15
    winner: most(players by [it.fame, -count(it.shop)])

look:
  table:
    - [patrons, patrons, bank]
    - [showrooms, top_row, bank]
    - [workshops, middle_row, bank]
    - [mines, bottom_row, bank]
  cards:
    gem: { as: token, color: ivory, art: "{$name}" }
    gold: { as: token, color: ivory, art: "{gold}" }
    all:
      color: $gives
      top: ["{$gives}", $name, "{$points star}"]
      foot: "{$cost}"
      short: "{$gives} {$points star} · {$cost}"
    mine: { art: art/jewellers/$gives-mine.svg, back: art/jewellers/back-mine.svg }
    workshop: { art: art/jewellers/$gives-workshop.svg, back: art/jewellers/back-workshop.svg }
    showroom: { art: art/jewellers/$gives-showroom.svg, back: art/jewellers/back-showroom.svg }
    patron:
      size: square
      color: "#8d6414"
      top: [$name, "{$points star}"]
      foot: "{$wants}"
      short: "$name {$wants}"
  zones:
    town: { show: false }
    bank: { order: name }
    purse: { order: name }
    shop: { show: false }
  values:
    fame: { icon: star, of: 15 }
  icons:
    ruby: { as: art/jewellers/ruby.svg, sign: 🔴 }
    emerald: { as: art/jewellers/emerald.svg, sign: 🟩 }
    sapphire: { as: art/jewellers/sapphire.svg, sign: 🔷 }
    amethyst: { as: art/jewellers/amethyst.svg, sign: 💜 }
    onyx: { as: art/jewellers/onyx.svg, sign: ⚫ }
  names: { bottom_row: "", middle_row: "", top_row: "", fame: points }
  colors:
    { table: "#2b2233", ruby: "#b3223a", emerald: "#17794a", sapphire: "#235cb5", amethyst: "#7d3cab", onyx: "#33333d" }

bots:
  thrifty:
    prefer:
      buy: 20 + 3 * card.points - sum(price(card))
      take_three: 10 - min(market by sum(price(it) - purse - gems))
      take_two: 9 - min(market by sum(price(it) - purse - 2 * color))
      reserve: 1

tests:
  - name: Three gems must differ, and two of a kind need a stack of four
    script:
      - refuse: take_three ruby ruby onyx
      - refuse: take_three ruby onyx gold
      - play: take_two ruby
      - refuse: take_two ruby
      - play: take_three ruby emerald onyx
      - expect: [South.purse has 2 * ruby, count(North.purse) == 3, count(bank where name == ruby) == 1]
  - name: Cards lower a price, and gold makes up what is lacking
    given:
      - { create: Onyx Pit, in: South.shop }
      - { create: Ruby Lode, in: South.reserved }
      - { move: 2 * emerald + 2 * onyx + gold, from: bank, to: South.purse }
    script:
      - play: buy "Ruby Lode"
      - expect: [count(South.purse) == 1, South.purse has onyx, South.fame == 1, count(bank) == 24]
  - name: Reserving brings a gold, up to three cards, and the market is restocked
    given:
      - { create: [Ruby Vault, Onyx Vault], in: South.reserved }
      - remove: last(top_row, 2)
      - { create: [Ruby Salon, Onyx Salon], in: top_row }
    script:
      - play: [reserve "Ruby Salon", take_two ruby]
      - expect: [South.purse has gold, count(South.reserved) == 3, count(top_row) == 4]
      - refuse: reserve "Onyx Salon"
  - name: Nobody keeps more than ten
    given:
      - { move: 3 * ruby + 3 * onyx + 3 * emerald, from: bank, to: South.purse }
    script:
      - play: [take_two sapphire, spare onyx]
      - expect: [count(South.purse) == 10, active == North]
  - name: One patron joins in a turn, and asks for no gems
    given:
      - remove: patrons
      - { create: [Duchess, Bishop, Admiral], in: patrons }
      - { create: [Ruby Pit, Sapphire Pit, Amethyst Pit], count: 4, in: South.shop }
    script:
      - play: take_two onyx
      - moves: [visitor Duchess, visitor Bishop]
      - play: visitor Bishop
      - expect: [South.fame == 3, count(South.purse) == 2, active == North]
  - name: The round is played out, and fewer cards break a tie
    given:
      - remove: patrons
      - { create: Ruby Shop, count: 5, in: South.shop }
      - { create: Onyx Treasury, count: 3, in: North.shop }
    script:
      - play: take_two ruby
      - result: none
      - play: take_two onyx
      - result: win
        winners: North
