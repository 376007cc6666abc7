name: Eleven Peaks
about: Pair four dice to send three climbers up the mountains, and make camp before your luck turns.
rules: |
  Be the first to take three of the eleven peaks. They are numbered 2 to 12, and the likelier a number, the longer
  the climb.

  Roll four dice and split them into two pairs. The sum of each pair moves a climber one step up that peak. A climber
  sets out from your tent there, or from the foot if you have none. You have only three climbers in a turn, and each
  keeps to one peak. Choose which sum to climb first. You must then climb the other too, if you can.

  After each climb, roll again or make camp. Making camp moves your tents up to your climbers, and ends your turn.
  If you roll and no sum can be climbed, your climbers fall: the turn is over, and your tents stay where they were.

  A tent on a summit takes that peak. The other tents there are cleared away, and nobody can climb it again.
players: 2-4

values:
  dice: []
  peaks: { per: player, is: count(2..12 where tent_on(it).zone == summit(it)) }

cards:
  tent: {}
  climber: { in: lodge, copies: 3 }

zones: { range: { columns: [3, 5, 7, 9, 11, 13, 11, 9, 7, 5, 3] }, lodge: {} }

define:
  trail(peak): range where column == peak - 1
  summit(peak): last(trail(peak))
  tent_on(peak): first(trail(peak).cards where name == tent and owner == me)
  climber_on(peak): first(trail(peak).cards where name == climber)
  height(peak): (climber_on(peak) else tent_on(peak)).zone.row
  can_climb(peak): empty(summit(peak)) and (any(lodge) or climber_on(peak) != none)
  sums: sorted(distinct(subsets(dice, 2) by sum(it)))
  other(peak): sum(dice) - peak
  climb(peak):
    - { if: can_climb(peak), then: [{ move: climber_on(peak) else top(lodge), to: "trail(peak)[height(peak) + 1]" }] }
  make_camp:
    - for: peak in 2..12 where climber_on(it) != none
      do:
        - remove: if any(summit(peak)) then trail(peak).cards where name == tent else tent_on(peak)
        - { create: tent, in: climber_on(peak).zone }

turn:
  - while: true
    do:
      - { roll: 4d6, as: dice }
      - choose: peak
        prompt: Which sum will you climb first?
        from: sums where can_climb(it)
        note: with $(other(peak))
        log: $me starts with the $peak
        see: all
        else: [{ say: $me slips and falls, bad: me }, break]
      - run: climb(peak)
      - run: climb(other(peak))
      - ask: Will you risk another roll?
        labels: { yes: Roll again, no: Make camp }
        log: { yes: $me presses on, no: $me makes camp }
        else: [run: make_camp, break]
  - { move: range.cards where name == climber, to: lodge }

end: [{ when: peaks >= 3, winner: me }]

look:
  table:
    - [range, dice]
    - [range, lodge]
  cards:
    tent: { art: "{tent}" }
    climber: { as: token, color: white, art: "{meeple}" }
  zones:
    range: { labels: 2..12, style: circles, color: "#2c4468", picture: art/eleven-peaks/range.svg }
    lodge: { room: 3 }
  values:
    peaks: { as: counters, of: 3, icon: flag, color: gold }
  icons:
    tent: { color: "#1d2c44" }
  names: { range: "", lodge: Climbers }
  colors: { table: "#1d2c44" }

bots:
  # Favours peaks that it is already on, and makes camp once all three climbers are out and have got somewhere.
  careful:
    prefer:
      peak: sum([peak, other(peak)] where can_climb(it) by height(it) + (if climber_on(it) == none then 0 else 9))
      answer: (answer == yes) == (any(lodge) or sum(2..12 by height(it) - tent_on(it).zone.row) < 5)

tests:
  - name: Four dice pair up in three ways, and both sums are climbed
    script:
      - roll: [1, 2, 3, 6]
      - moves: [peak 3, peak 4, peak 5, peak 7, peak 8, peak 9]
      - play: peak 4
      - expect: [height(4) == 1, height(8) == 1, count(lodge) == 1]
  - name: The last climber takes the sum that is chosen first, and a fall loses all
    script:
      - roll: [1, 1, 6, 6, 2, 2, 5, 5, 3, 3, 3, 3]
      - play: [peak 2, answer yes, peak 10]
      - expect: [height(10) == 1, climber_on(4) == none]
      - play: answer yes
      - expect: [active == North, empty(range.cards), count(lodge) == 3]
  - name: A climber sets out from the tent, and making camp moves the tent up
    given:
      - { create: tent, in: range.f5, owner: South }
    script:
      - roll: [3, 4, 3, 4]
      - play: [peak 7, answer no]
      - expect: [South.height(7) == 7, count(range.cards) == 1]
  - name: A peak that is taken is cleared, and closed to all
    given:
      - { create: tent, in: range.a2, owner: South }
      - { create: tent, in: range.a1, owner: North }
    script:
      - roll: [1, 1, 1, 1, 1, 1, 2, 2]
      - play: [peak 2, answer no]
      - expect: [South.peaks == 1, count(range.cards) == 1]
      - moves: [peak 3, peak 4]
  - name: The third peak counts only once camp is made
    given:
      - { create: tent, in: "[range.a3, range.b5, range.k2]", owner: South }
    script:
      - roll: [6, 6, 6, 6]
      - play: peak 12
      - result: none
      - play: answer no
      - result: win
        winners: South
