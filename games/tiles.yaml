name: Wild Acres
about: Turn and lay tiles to grow forests, lakes and mountains, and post your rangers where they will pay.
rules: |
  Each edge of a tile is grass, forest, lake or mountain. You hold two tiles. On your turn, lay one beside the land,
  turned as you like, so that every edge matches the one it touches. If neither fits, put one away. Then draw.

  A region is a forest, a lake or a mountain that runs from tile to tile. Edges of one kind on a tile are joined.
  After laying a tile, you may post one of your three rangers on a region of that tile which has no ranger yet.
  Regions can still grow together later.

  A region is worth a point for each tile, and one more for each star on them. When it has no open edge left it is
  closed: whoever has the most rangers there scores double its worth, ties included, and its rangers come home.

  When the tiles run out, the open regions score their plain worth. The most points win.
players: 2-4

values:
  points: { per: player }

zones:
  land: { grid: growing }
  bag: { see: nobody }
  hand: { per: player, see: owner }
  lodge: { per: player, layout: stacks }

cards:
  ranger:
    in: lodge
    copies: 3
    symbol: 🤠
    state:
      guards: { choices: [forest, lake, mountain], start: none }
  tile:
    in: bag
    copies: 2
    list:
      - { name: Spring, edges: [forest, lake, mountain, grass], in: land.middle, copies: 1 }
      - { name: Copse, edges: [forest, grass, grass, grass] }
      - { name: Pond, edges: [lake, grass, grass, grass] }
      - { name: Knoll, edges: [mountain, grass, grass, grass] }
      - { name: Thicket, edges: [forest, forest, grass, grass] }
      - { name: Bay, edges: [lake, lake, grass, grass] }
      - { name: Spur, edges: [mountain, mountain, grass, grass] }
      - { name: Willows, edges: [forest, grass, lake, grass] }
      - { name: Tarn, edges: [lake, grass, mountain, grass] }
      - { name: Pines, edges: [mountain, grass, forest, grass] }
      - { name: Marsh, edges: [forest, lake, grass, grass] }
      - { name: Cliff, edges: [lake, mountain, grass, grass] }
      - { name: Crag, edges: [mountain, forest, grass, grass] }
      - { name: Avenue, edges: [forest, grass, forest, mountain], stars: 1, symbol: ⭐ }
      - { name: Narrows, edges: [lake, grass, lake, forest], stars: 1, symbol: ⭐ }
      - { name: Ridge, edges: [mountain, grass, mountain, lake], stars: 1, symbol: ⭐ }
      - { name: Old Forest, edges: [forest, forest, forest, lake], stars: 2, symbol: 🌟, copies: 1 }
      - { name: Deep Water, edges: [lake, lake, lake, mountain], stars: 2, symbol: 🌟, copies: 1 }
      - { name: High Peak, edges: [mountain, mountain, mountain, forest], stars: 2, symbol: 🌟, copies: 1 }
      - { name: Falls, edges: [forest, mountain, lake, grass], copies: 3 }

define:
  # The edge that faces this side of a cell, or none.
  across(cell, side): edge(neighbor(cell, side), turned(side, 2))
  agree(mine, theirs): theirs == none or theirs == mine
  fits(piece, cell, turns): all(sides by agree(edge(piece, turned(it, -turns)), across(cell, it)))
  placeable(piece): any(land as cell where empty(cell) and any(0..3 where fits(piece, cell, it)))
  onward(cell, terrain): collect(sides where edge(cell, it) == terrain by neighbor(cell, it))
  # It includes the empty cells that its open edges face.
  region(cell, terrain): reach(cell by onward(it, terrain))
  rangers(area, terrain): area.cards where guards == terrain

  score(area, terrain, times):
    - let posted = rangers(area, terrain)
    - let leaders = most(distinct(posted.owner) as p by count(posted where owner == p))
    - let size = count(area where any(it))
    - let worth = times * (size + sum(area.cards.stars))
    - if: any(posted)
      then:
        - say: A $terrain of $size tiles earns $worth points for $leaders.
          good: leaders
    - leaders.points += worth
    - for: scout in posted
      do:
        - scout.guards = none
        - move: scout
          to: scout.owner.lodge

actions:
  lay:
    text: Lay a tile so that its edges match, and perhaps post a ranger on it
    pick:
      piece: { from: hand, prompt: Which tile? }
      cell: { from: land where empty(it), prompt: Where does the $piece go? }
      facing:
        prompt: How many quarter turns to the right?
        from: 0..3 where fits(piece, cell, it)
        refusal: Every edge must match the one that it touches.
    do:
      - piece.facing = facing
      - move: piece
        to: cell
      - let terrains = distinct(piece.edges) where it != grass
      - choose: post
        prompt: Post a ranger on this tile?
        labels: { none: No ranger }
        log:
          forest: $me posts a ranger in the forest
          lake: $me posts a ranger on the lake
          mountain: $me posts a ranger on the mountain
          none: $me posts no ranger
        from: terrains where any(lodge) and empty(rangers(region(cell, it), it))
        optional: true
        see: all
      - if: post != none
        then:
          - top(lodge).guards = post
          - move: top(lodge)
            to: cell
      - for: terrain in terrains where all(region(cell, it) as part by any(part))
        do:
          - run: score(region(cell, terrain), terrain, 2)
  scrap:
    text: Put a tile away, when none of yours fits anywhere
    if: empty(hand where placeable(it))
    pick:
      piece: { from: hand, prompt: Nothing fits. Put which tile away? }
    do:
      - reveal: piece
      - remove: piece

flow:
  - shuffle: bag
  - deal: 2
    from: bag
    to: players.hand
  - until: empty(players.hand)
    turns:
      - act: [lay, scrap]
      - draw: 1
        from: bag
        to: hand
  - while: any(land.cards where guards != none)
    do:
      - let scout = first(land.cards where guards != none)
      - run: score(region(scout.zone, scout.guards), scout.guards, 1)
  - win: most(players by it.points)

look:
  names: { lodge: rangers }
  values:
    points: { icon: star }
  colors: { table: "#3b3129" }

tests:
  - name: A tile must be turned so that its edges match
    given:
      - remove: South.hand
      - create: Copse
        in: South.hand
    script:
      - moves: [lay Copse n1 2, lay Copse w1 0, lay Copse w1 2, lay Copse w1 3]
  - name: A tile that fits nowhere is put away
    given:
      - remove: South.hand + land.cards
      - create: Falls
        in: land.middle
      - create: Copse
        in: land.n1
      - first(land.n1).facing = 2
      - create: Knoll
        in: land.e1
      - first(land.e1).facing = 3
      - create: Pond
        in: land.s1
      - create: Old Forest
        in: South.hand
    script:
      - moves: [scrap "Old Forest"]
  - name: A closed region scores double, and its ranger comes home
    given:
      - create: Copse
        in: South.hand
    script:
      - play: [lay Copse n1 2, post forest]
      - expect: [South.points == 4, count(South.lodge) == 3]
  - name: A region takes one ranger, and pays its owner whoever closes it
    players: 2
    given:
      - create: Avenue
        in: South.hand
      - create: Copse
        in: North.hand
    script:
      - play: [lay Avenue n1 0, post forest, lay Copse n2 2]
      - expect: [South.points == 8, North.points == 0]
  - name: An open region scores its plain worth at the end
    players: 2
    given:
      - remove: bag + players.hand
      - create: Old Forest
        in: South.hand
    script:
      - play: [lay "Old Forest" n1 0, post forest]
      - expect: South.points == 4
      - result: win
        winners: South
