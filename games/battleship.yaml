name: Battleship
about: Hide five ships on a grid, and sink your rival's before yours go down.
rules: |
  Each player secretly places five ships, across or down: a Carrier of 5 squares, a Battleship of 4, a Cruiser and a
  Submarine of 3, and a Destroyer of 2. Ships may touch, but not overlap.

  Take turns to fire one shot at a square. You learn whether it missed or hit, and which ship it hit. A ship sinks
  when all its squares are hit. Sink all five to win.

  In the salvo game, you fire one shot for each of your ships that is still afloat, and hear the results together.
players: 2

options:
  salvo: { start: false, text: One shot for each ship afloat }

cards:
  ship:
    list:
      - { name: Carrier, length: 5, color: purple, symbol: A }
      - { name: Battleship, length: 4, color: blue, symbol: B }
      - { name: Cruiser, length: 3, color: green, symbol: C }
      - { name: Submarine, length: 3, color: yellow, symbol: S }
      - { name: Destroyer, length: 2, color: orange, symbol: D }
  peg:
    list:
      - { name: Hit, color: red, symbol: ✕ }
      - { name: Miss, color: white, symbol: ○ }

zones:
  ocean: { per: player, grid: 10x10, holds: 1, see: owner, backs: owner }
  shots: { per: player, grid: 10x10, holds: 1, values: { found: none } }
  sunk: { per: player }

hide: [found, length]

define:
  distance(a, b): abs(a.row - b.row) + abs(a.column - b.column)
  between(bow, stern): ocean where distance(bow, it) + distance(it, stern) == distance(bow, stern)
  is_clear(bow, way, size): all(1..(size - 1) by empty(ray(bow, way)[it]))
  sterns(bow, size): collect(sides where is_clear(bow, it, size) by ray(bow, it)[size - 1])
  bows(size): ocean where empty(it) and any(sterns(it, size))
  twin(cell, board): first(board where row == cell.row and column == cell.column)
  volley: if salvo then count(ship) - count(sunk) else 1

  fire_at(square):
    - let spot = twin(square, left.ocean)
    - let struck = public(spot.name)
    - remove: spot.cards
    - create: if struck == none then Miss else Hit
      in: "[square, spot]"
    - if: struck == none
      then:
        - say: $me misses
        - stop
    - square.found = struck
    - say: $me hits the $struck
      good: me
      bad: left
    - if: not public(left.ocean.cards has struck)
      then:
        - create: struck
          in: left.sunk
        - say: $me sinks the $struck!
          banner: true

  # The bot finishes off a damaged ship along its line, and otherwise tries open water in a chequered pattern.
  is_damaged(cell): cell.found != none and not left.sunk has cell.found
  in_line(cell, way): neighbor(neighbor(cell, way), way).found == neighbor(cell, way).found
  lead(cell, way): if not is_damaged(neighbor(cell, way)) then 0 else if in_line(cell, way) then 100 else 20
  promise(cell): sum(sides by lead(cell, it)) + count(neighbors(cell) where empty(it))

setup:
  - for: vessel in ship
    do:
      - together: players
        do:
          - choose: ends
            prompt: Pick both ends of your $vessel, which is $vessel.length squares long
            refusal: A ship lies across or down, at its full length, and clear of your others.
            from: if empty(ends) then bows(vessel.length) else sterns(first(ends), vessel.length)
            count: 2
          - create: vessel
            in: between(first(ends), last(ends))

turn:
  - choose: fire
    prompt: Where do you fire?
    log: $me fires at $fire
    refusal: Fire at squares that you have not tried, with as many shots as you have.
    from: shots where empty(it)
    count: volley
    see: all
  - for: square in fire
    do:
      - run: fire_at(square)

end:
  - when: count(left.sunk) == count(ship)
    winner: me

look:
  zones:
    ocean: { style: squares, color: "#3f7fb5" }
    shots: { style: squares, color: "#3f7fb5" }
  names: { ocean: fleet, sunk: ships lost }
  colors: { table: "#1c3350" }

bots:
  hunter:
    prefer:
      fire: sum(fire by promise(it) + 3 * ((row + column) % 2))

tests:
  - name: A ship lies straight, at its full length, and clear of the others
    script:
      - refuse: ends a1 d1
        by: South
      - refuse: ends a1 c3
        by: South
      - play: [ends a2 e2, ends a2 e2]
      - refuse: ends c1 c4
        by: South
      - play: ends a3 d3
        by: South
  - name: A ship sinks when its last square is hit
    script:
      - &fleets
        play: [ends a1 e1, ends a1 e1, ends a2 d2, ends a2 d2, ends a3 c3, ends a3 c3,
               ends a4 c4, ends a4 c4, ends a5 b5, ends a5 b5]
      - play: [fire a5, fire j10]
      - expect: [South.shots.a5.name == Hit, North.shots.j10.name == Miss, empty(North.sunk)]
      - refuse: fire a5
      - play: fire b5
      - expect: North.sunk has Destroyer
  - name: A salvo has a shot for each ship afloat, and sinking all five wins
    set: { salvo: true }
    script:
      - *fleets
      - play: fire a1 b1 c1 d1 e1
      - refuse: fire j1 j2 j3 j4 j5
      - play: [fire j1 j2 j3 j4, fire a2 b2 c2 d2 a3, fire i1 i2 i3, fire b3 c3 a4 b4 c4, fire h1]
      - play: fire a5 b5 c5 d5 e5
      - result: win
        winners: South
