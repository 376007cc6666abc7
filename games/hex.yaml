name: Hex
about: Join your two sides of the board with one chain of stones.
rules: |
  Take turns to put a stone on an empty hexagon. Red begins, and must join the bottom row to the top row;
  Blue must join the left column to the right one. There are no draws.
  With the option swap, Blue may answer the first stone by taking it over: it turns blue, and its row and column
  change places.
players: [red, blue]

options:
  size: { start: 11, min: 1, text: How many hexagons make a side }
  swap: { start: false, text: Blue may take over the first stone }

cards:
  stone: {}
zones:
  board:
    hex: [size, size]
    holds: 1
    values:
      # Shows whose each edge is. A corner belongs to both.
      color:
        choices: [red, blue, purple]
        start: >
          if row in [1, size] then (if column in [1, size] then purple else red)
          else if column in [1, size] then blue else none

define:
  depth(cell): if me == red then cell.row else cell.column
  mine(cells): cells where top(it).owner == me
  chain: reach((mine(board) where depth(it) == 1) by mine(neighbors(it)))

turn:
  - if: swap and turn == 2
    then:
      - ask: Take over the first stone?
        labels: { yes: Take it over, no: Place my own }
        log: { yes: $me takes over the first stone, no: $me leaves the first stone }
        then:
          - let taken = first(board where any(it))
          - remove: taken.cards
          - create: stone
            in: board where row == taken.column and column == taken.row
          - stop
  - choose: cell
    prompt: Place a stone. Red joins bottom to top, and Blue left to right
    from: board where empty(it)
  - create: stone
    in: cell

end:
  - when: any(chain where depth(it) == size)
    winner: me

tests:
  - name: Hexagons touch along one diagonal only
    set: { size: 3 }
    script:
      - play: [a1, c1, b2, b1, c3]
      - result: none
      - play: a2
      - result: win
        winners: blue
  - name: The first stone may be taken over
    set: { size: 3, swap: true }
    script:
      - play: [c2, "yes"]
      - expect: [top(board.b3).owner == blue, count(board.cards) == 1]
  - name: Red wins by joining the bottom to the top, and not the sides
    set: { size: 3 }
    script:
      - play: [a1, a3, b1, c3, c1, a2]
      - result: none
      - play: [b2, c2, b3]
      - result: win
        winners: red
