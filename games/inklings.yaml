name: Inklings
about: Lead your partner to your team's words with a clue of one word, and keep them off the blot.
rules: |
  Each team has a guide and a seeker. Twenty-five words lie on the table, and only the guides see the key that says
  whose they are: nine are red, eight are blue, seven are blank, and one is the blot. Red begins.

  On your team's turn, the guide types a clue and says how many words it points to. The clue is one word, and may not
  be one that is still in play on the table.

  The seeker then picks words one at a time, and the key is turned up on each. After a word of your own you may go on
  or stop, up to one more pick than the number. A number of 0 sets no limit. Any other word ends the turn, and the
  blot loses the game at once.

  A team wins as soon as all its words are turned up, whoever picked the last.
players: [red_guide, blue_guide, red_seeker, blue_seeker]
teams: [red, blue]

values: { clue: "", number: 0, picks_left: 0 }
hide: [themes, side, picks_left]

cards:
  word: { in: box, file: inklings-words.csv }
  Red: { in: marks, copies: 9, side: red }
  Blue: { in: marks, copies: 8, side: blue }
  Blank: { in: marks, copies: 7 }
  Blot: { in: marks }

zones:
  box: { see: nobody }
  marks: { see: nobody }
  table: { grid: 5x5 }
  key: { grid: 5x5, holds: 1, see: "[red_guide, blue_guide]" }

define:
  key_to(cell): top(key[position(table, cell)])
  in_play: table where count(it) == 1

setup: [shuffle: [box, marks], { deal: 1, from: box, to: table }, { deal: 1, from: marks, to: key }]

turn:
  - act: hint
  - { act: guess, by: left.left }
  - while: picks_left > 0
    do: [{ act: [guess, pass], by: left.left, labels: { pass: Stop }, log: { pass: $me stops }, else: [break] }]
  - next: if me == red_guide then blue_guide else red_guide

actions:
  hint:
    label: Give a clue
    log: $me gives the clue “$said”, for $many
    pick:
      said: { typed: 24, from: distinct(in_play.cards.themes), prompt: Type a clue of one word. }
      many: { from: 0..9, prompt: How many words does it point to? }
    if: count(words(said)) == 1 and not said in in_play.cards.name
    refusal: A clue is one word, and not one that is in play.
    do: [clue = said, number = many, picks_left = if many == 0 then 25 else many + 1]
  guess:
    log: $me picks $card
    pick: { card: { from: in_play.cards, prompt: "Which word fits “$clue”?" } }
    do:
      - let cell = card.zone
      - { move: key_to(cell), to: cell }
      - picks_left = if top(cell).side == team then picks_left - 1 else 0
      - { if: cell has Blot, then: [lose: team] }
      - { for: found in teams where not it in public(key.cards.side), do: [win: found] }

look:
  table:
    - [clue, number]
    - [table]
  zones:
    table: { cells: $name, labels: [] }
    key: { over: table }
    box: { show: false }
    marks: { show: false }
  cards:
    all: { size: 64x41mm, top: [], art: $name }
    Red: { color: red }
    Blue: { color: blue }
    Blank: { color: tan }
    Blot: { color: black }
  names: { table: "", red_guide: Red guide, blue_guide: Blue guide, red_seeker: Red seeker, blue_seeker: Blue seeker }
  colors: { table: "#33283f" }

bots:
  # They know only the themes of the word list, so a bot seeker understands a clue such as `sea` or `metal`.
  reader:
    prefer:
      hint: >
        sum(in_play where said in cards.themes by if key_to(it).side == team then 10 else if key_to(it).name == Blot
        then -40 else -12) - abs(many - count(in_play where said in cards.themes))
      guess: if clue in card.themes then 1 else -1

tests:
  - name: A clue is one word, and not one on the table
    given: &laid
      - remove: table.cards
      - { create: "reversed(first(word, 25))", in: marks }
      - { deal: 1, from: marks, to: table }
      - arrange: key
        like: |
          Blank Blank Blank Blank Blot
          Blue Blue Blank Blank Blank
          Blue Blue Blue Blue Blue
          Red Red Red Red Blue
          Red Red Red Red Red
    script:
      - refuse: hint "sea food" 2
      - refuse: hint ANCHOR 1
      - play: hint harbour 1
      - expect: [clue == "harbour", number == 1]
  - name: A seeker may pick one more word than the number
    given: *laid
    script:
      - play: [hint wood 1, guess Acorn]
      - play: guess Anchor
      - expect: active == blue_guide
  - name: A rival's word ends the turn
    given: *laid
    script:
      - play: [hint wood 3, guess Barrel]
      - expect: [active == blue_guide, table.e2 has Blue]
  - name: The blot loses at once
    given: *laid
    script:
      - play: [hint wood 1, guess Cheese]
      - { result: win, winners: [blue_guide, blue_seeker] }
  - name: A number of 0 sets no limit, and the last word wins
    given: *laid
    script:
      - play: [hint all 0, guess Acorn, guess Anchor, guess Anvil, guess Apple, guess Arrow]
      - play: [guess Attic, guess Badger, guess Balloon, guess Banner]
      - { result: win, winners: [red_guide, red_seeker] }
