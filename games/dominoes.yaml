name: Dominoes
about: Match an end of the line, and be the first to lay all your bones.
rules: |
  Everyone draws seven bones, or five when more than two play. The first player lays any of them.

  On your turn, lay a bone at either end of the line, so that the touching halves are equal. If you cannot, draw until
  you can. When the boneyard is empty, a player who cannot lay a bone passes.

  Whoever lays their last bone scores the pips that the others hold. If nobody can go on, the lightest hand scores
  them, and nobody does if that is a tie. The next deal is led by the player who scored. The first to reach the target
  wins.
players: 2-4

options:
  target: { start: 50, min: 1, text: The score that wins }

values:
  score: { per: player }
  passes: 0
  west_end: { is: "if any(line) then open(west) else none" }
  east_end: { is: "if any(line) then open(east) else none" }
hide: [passes]

cards:
  bone:
    in: boneyard
    every: { low: 0..6, high: 0..6 }
    copies: if low <= high then 1 else 0
    state: { turned: false }

zones:
  boneyard: { see: nobody }
  hand: { per: player, see: owner }
  line: { resets: all }

define:
  west_half(bone): if bone.turned then bone.low else bone.high
  east_half(bone): if bone.turned then bone.high else bone.low
  open(side): if side == west then west_half(first(line)) else east_half(last(line))
  fits(bone, side): empty(line) or open(side) in [bone.low, bone.high]
  playable: hand where fits(it, west) or fits(it, east)
  pips: sum(hand.low) + sum(hand.high)

actions:
  lay:
    pick:
      bone: { from: playable, refusal: It matches neither end. }
      side: { from: "[west, east]", if: "any(line) and fits(bone, west) and fits(bone, east)" }
    log: $me lays $bone
    do:
      - if: side == west or not fits(bone, east)
        then:
          - bone.turned = bone.low != open(west)
          - { move: bone, to: line, at: bottom }
        else:
          - bone.turned = any(line) and bone.high != open(east)
          - { move: bone, to: line }
      - passes = 0
  draw:
    if: empty(playable) and any(boneyard)
    do:
      - { draw: 1, from: boneyard, to: hand }
      - act: [lay, draw, knock]
  knock:
    if: empty(playable) and empty(boneyard)
    do: [passes += 1]

flow:
  - while: max(players.score) < target
    do:
      - { move: line + players.hand, to: boneyard }
      - shuffle: boneyard
      - { deal: "if count(players) == 2 then 7 else 5", from: boneyard, to: players.hand }
      - passes = 0
      - turns:
          - act: [lay, draw, knock]
        until: any(players where empty(it.hand)) or passes == count(players)
      - reveal: players.hand
      - let lightest = least(players by [it.pips, count(it.hand)])
      - if: count(lightest) == 1
        then:
          - each: lightest
            do:
              - let gain = sum(others by it.pips)
              - score += gain
              - { say: $me scores $gain, banner: true }
          - next: first(lightest)
  - win: most(players by it.score)

look:
  table:
    - [west_end, boneyard, east_end]
    - [line]
  cards:
    bone:
      size: 50x25mm
      back: "#30343c"
      values: { west: "if turned then low else high", east: "if turned then high else low" }
      short: $west|$east
      picture: art/dominoes/bone.svg
      boxes:
        - { at: [0, 0, 50, 100], picture: art/dominoes/$high.svg, if: not turned }
        - { at: [50, 0, 50, 100], picture: art/dominoes/$low.svg, if: not turned }
        - { at: [0, 0, 50, 100], picture: art/dominoes/$low.svg, if: turned }
        - { at: [50, 0, 50, 100], picture: art/dominoes/$high.svg, if: turned }
  values:
    turned: { show: false }
  phrases:
    common:
      cards: [a bone, $count bones]
    log:
      gathered: $count bones are gathered into $to

tests:
  - name: A bone is turned to match, and one that fits both ends asks which
    given:
      - { move: players.hand, to: boneyard }
      - { move: ["5 3", "6 3", "1 1"], from: boneyard, to: South.hand }
      - { move: ["6 5", "2 2"], from: boneyard, to: North.hand }
    script:
      - play: lay "5 3"
      - refuse: lay "2 2"
      - play: lay "6 5"
      - expect: [west_end == 6, east_end == 3]
      - moves: ['lay "6 3" west', 'lay "6 3" east']
      - play: lay "6 3" west
      - expect: [west_end == 3, east_end == 3]
      - moves: [draw]
  - name: The last bone scores the pips that are left
    set: { target: 10 }
    given:
      - { move: players.hand, to: boneyard }
      - { move: ["1 0"], from: boneyard, to: South.hand }
      - { move: ["6 5"], from: boneyard, to: North.hand }
    script:
      - play: lay "1 0"
      - expect: South.score == 11
      - result: win
        winners: South
