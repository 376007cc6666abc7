name: Kalah
about: Sow seeds round the board, and gather the most.
rules: |
  South owns the bottom row of pits and North the top one. Take all the seeds from one of your pits and sow them
  one by one, anticlockwise: along your row, into your store, then along your rival's row, and so on round.
  If the last seed falls in your store, you go again. If it falls in an empty pit of yours and the pit opposite has
  seeds, both go to your store. When either row is empty, each player stores what is left in their own row.
  The fuller store wins.
players: [South, North]

options:
  pits: { start: 6, min: 1, text: How many pits each player has }
  seeds: { start: 4, min: 1, text: How many seeds start in each pit }

values:
  store: { per: player }

zones:
  board:
    grid: [pits, 2]
    values:
      heap: seeds
      keeper: { start: if row == 1 then South else North }

define:
  side(p): if p == South then (board where row == 1) else reversed(board where row == 2)
  opposite(pit): neighbor(pit, north) else neighbor(pit, south)
  # A lap has one more stop than there are pits: the store, which is `none` here.
  stop_at(n): if n <= pits then side(me)[n] else side(left)[n - pits - 1]
  sown(pit, n): stop_at((position(side(me), pit) + n - 1) % (2 * pits + 1) + 1)

turn:
  - choose: pit
    prompt: Sow the seeds of which pit?
    refusal: Sow from a pit in your own row that has seeds.
    from: side(me) where heap > 0
  - say: $me sows from $pit.
  - let handful = pit.heap
  - pit.heap = 0
  - for: n in 1..handful
    do:
      - if: sown(pit, n) == none
        then:
          - store += 1
        else:
          - sown(pit, n).heap += 1
  - let final = sown(pit, handful)
  - if: final == none
    then:
      - say: The last seed falls in $me's store, which earns another turn.
      - next: me
  - if: final in side(me) and final.heap == 1 and opposite(final).heap > 0
    then:
      - say: $me captures the seeds of $(opposite(final)).
        good: me
        bad: left
      - store += 1 + opposite(final).heap
      - final.heap = 0
      - opposite(final).heap = 0
  - if: any(players where sum(side(it).heap) == 0)
    then:
      - each: players
        do:
          - store += sum(side(me).heap)
      - board.heap = 0

end:
  - when: sum(board.heap) == 0
    winner: most(players by it.store)

look:
  zones:
    board: { style: circles, color: "#8a5a2b" }
  names: { heap: seeds }
  values:
    heap: { as: counters }
    store: { icon: seed }

tests:
  - name: Ending in the store gives another turn
    script:
      - play: c1
      - expect: [South.store == 1, active == South]
  - name: Ending in an empty pit captures what lies opposite
    given:
      - board.e1.heap = 0
    script:
      - play: a1
      - expect: [South.store == 5, board.e2.heap == 0]
  - name: Nothing is captured from an empty pit
    given:
      - board.e1.heap = 0
      - board.e2.heap = 0
    script:
      - play: a1
      - expect: [South.store == 0, board.e1.heap == 1]
  - name: Sowing skips the rival's store
    given:
      - board.f1.heap = 8
    script:
      - play: f1
      - expect: [South.store == 1, North.store == 0, board.a2.heap == 5, board.a1.heap == 5]
  - name: When a row is empty, the other player stores what is left
    given:
      - (board where row == 1).heap = 0
      - board.f1.heap = 1
    script:
      - play: f1
      - expect: [South.store == 1, North.store == 24]
      - result: win
        winners: North
