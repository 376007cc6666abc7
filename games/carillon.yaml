name: Carillon
about: Ring five peals of bells together. You see everyone's bells but your own.
rules: |
  There are five colours of bell, each with the notes 1 to 5: three 1s, one 5, and two of each other. Together you try
  to ring each colour in order, from 1 up to 5. You hold five bells, or four if there are four or five of you, and you
  hold them facing away from you. Say nothing about them, except by a hint.

  On your turn, do one of three things.

  Hint: Spend a hint to tell a friend which of their bells have one colour, or one note. They must have at least one.
  The hint stays on those bells.

  Ring: Ring one of your bells. If it is the next of its colour, it joins the peal, and a 5 wins back a hint. If not,
  it is scrapped and a rope snaps.

  Scrap: Give up one of your bells to win back a hint. You may not while you have all eight.

  After ringing or scrapping, draw a bell. Once the last is drawn, everyone has one more turn. You score a point for
  each bell in the peals, and 25 is perfect. But if the third rope snaps, you all lose, and score nothing.
players: 2-5

values: { hints: 8, ropes: 3, last_turn: none }

cards:
  bell:
    in: deck
    every: { note: 1..5, color: [red, yellow, green, blue, white] }
    copies: if note == 1 then 3 else if note == 5 then 1 else 2
    # Hints are marks that show on a bell's back.
    state: { told_color: { start: none, see: all }, told_note: { start: none, see: all } }

zones:
  deck: { see: nobody }
  hand: { per: player, see: others, resets: all }
  peals: { layout: row }
  scrapped: { layout: row }

define:
  next_note(hue): count(peals where color == hue) + 1
  refill:
    - { draw: 1, from: deck, to: hand }
    - if: empty(deck) and last_turn == none
      then: [last_turn = turn + count(players), { say: Everyone has one more turn., banner: true }]

setup:
  - shuffle: deck
  - { deal: if count(players) <= 3 then 5 else 4, from: deck, to: players.hand }

turn: [act: [hint_color, hint_note, ring, scrap]]

actions:
  hint_color:
    label: Show a colour to
    log: $me shows $friend which bells are $hue
    if: hints > 0
    pick: { friend: others, hue: { from: sorted(distinct(friend.hand.color)), prompt: Which colour? } }
    do: [hints -= 1, public(friend.hand where color == hue).told_color = hue]
  hint_note:
    label: Show a note to
    log: $me shows $friend which bells are a $pitch
    if: hints > 0
    pick: { friend: others, pitch: { from: sorted(distinct(friend.hand.note)), prompt: Which note? } }
    do: [hints -= 1, public(friend.hand where note == pitch).told_note = pitch]
  ring:
    log: $me rings $card
    pick: { card: hand }
    do:
      - if: card.note == next_note(card.color)
        then:
          - { move: card, to: peals }
          - { if: card.note == 5 and hints < 8, then: [hints += 1] }
        else:
          - { move: card, to: scrapped }
          - ropes -= 1
          - { say: That bell was not due. A rope snaps., bad: players }
      - run: refill
  scrap:
    log: $me scraps $card
    if: hints < 8
    refusal: You cannot scrap a bell while you have all eight hints.
    pick: { card: hand }
    do: [{ move: card, to: scrapped }, hints += 1, run: refill]

end:
  - { when: ropes == 0, loser: players }
  - { when: count(peals) == 25 or turn == last_turn, winner: players }
score: if ropes == 0 then 0 else count(peals)

look:
  table:
    - [deck, peals, peals]
    - [hints, ropes, scrapped]
  zones:
    hand: { order: [] }
    peals: { by: color, room: 5 }
    scrapped: { order: [color, note], by: color }
  values:
    hints: { as: counters, of: 8, icon: hint }
    ropes: { as: counters, of: 3, icon: heart }
    last_turn: { show: false }
  names: { told_color: colour, told_note: note }
  colors: { table: "#1b2350" }
  cards:
    bell:
      size: mini
      back: slategray
      top: [$note, $color]
      art: "{$note x bell}"
      # A tick shows what a friend has been told.
      foot: [{ show: "{tick} colour", if: told_color == color }, { show: "{tick} note", if: told_note == note }]
      values: { hue_told: if told_color == color then 1 else 0, note_told: if told_note == note then 1 else 0 }
      short: "$color{$hue_told x tick} $note{$note_told x tick}"

bots:
  # It rings only what its hints prove to be due, and hints at the bells that are due in other hands.
  careful:
    prefer:
      ring: >
        if all(bell.color as hue by next_note(hue) == card.told_note or not card.told_color in [hue] and
        card.told_color != none) then 100 else -100
      hint_note: >
        if any(friend.hand where note == pitch and note == next_note(color) and told_note == none) then 50 else -10
      hint_color: >
        if any(friend.hand where color == hue and note == next_note(color) and told_color == none) then 40 else -10
      scrap: >
        if card.told_note == none then (if card.told_color == none then 20 - position(hand, card) else 5)
        else if card.told_note < (if card.told_color == none then min(bell.color by next_note(it))
        else next_note(card.told_color)) then 30 else 1

tests:
  - name: A hint marks every bell that it fits, and no other
    given:
      - &cleared { move: players.hand, to: deck }
      - { move: '["red 1", "blue 1", "red 4"]', from: deck, to: North.hand }
    script:
      - refuse: hint_color North green
      - play: hint_color North red
      - expect: [hints == 7, "North.hand.told_color == [red, red]", "North.hand[2].told_color == none"]
  - name: A bell that is due joins its peal, and loses its marks
    given:
      - *cleared
      - { move: '["red 1"]', from: deck, to: South.hand }
      - South.hand.told_note = 1
    script:
      - refuse: scrap hand#1
      - play: ring hand#1
      - expect: [peals has "red 1", top(peals).told_note == none, count(South.hand) == 1, ropes == 3]
  - name: A 5 wins back a hint, and so does scrapping
    given:
      - *cleared
      - { move: '["red 1", "red 2", "red 3", "red 4"]', from: deck, to: peals }
      - { move: '["red 5"]', from: deck, to: South.hand }
      - { draw: 1, from: deck, to: North.hand }
      - hints = 0
    script:
      - moves: [ring hand#1, scrap hand#1]
      - play: [ring hand#1, scrap hand#1]
      - expect: hints == 2
  - name: The third snapped rope loses, with no score
    given:
      - *cleared
      - { move: '["blue 1"]', from: deck, to: peals }
      - { move: '["red 2"]', from: deck, to: South.hand }
      - ropes = 1
    script:
      - play: ring hand#1
      - result: defeat
        score: 0
  - name: After the last draw everyone has one more turn
    players: 3
    given:
      - { move: '["blue 1"]', from: pieces, to: peals }
      - remove: deck.cards - [top(deck)]
      - hints = 0
    script:
      - play: [scrap hand#1, scrap hand#1, scrap hand#1]
      - result: none
      - play: scrap hand#1
      - result: win
        score: 1
