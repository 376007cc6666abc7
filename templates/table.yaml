name: My game
about: A table without rules, to try an idea before writing any.
rules: |
  Nothing is enforced. Shuffle, deal, move, flip and roll as you would at a real table.

players: 1-6

# A line that starts with # is a note, which tt skips. Indent with spaces: they show what belongs to what.
# tt points to any slip, and says how to mend it: in the studio as you type, or else with `tt check`.
# `tt serve` gives you a link to play with friends, and `tt print` makes the cards to cut out.

# Counters, which players set by hand.
values:
  score: { per: player }

# Zones are where things lie. `see` says who sees their faces, and `take` who may take from them.
zones:
  deck: { see: nobody }
  hand: { per: player, see: owner, take: owner }
  table: { layout: surface } # Things stay wherever you put them.
  discard: { see: top }

# Each row is a kind of thing. Try adding one. Any field that you make up, like `power`, is shown on the card.
# To keep the rows in a spreadsheet, put `file: cards.csv` in place of `list`.
cards:
  creature:
    in: deck
    copies: 6
    list:
      - { name: Fox, power: 2, color: orange, symbol: 🦊, text: Draw a card. }
      - { name: Owl, power: 1, color: blue, symbol: 🦉, text: Look at a hand. }
      - { name: Bear, power: 4, color: brown, symbol: 🐻, text: Miss your next turn. }
  # Anything with `faces` can be rolled.
  die:
    in: table
    faces: [1, 2, 3, 4, 5, 6]

# Steps that run once, before play.
setup:
  - shuffle: deck

# Once the rules settle, add `turn` and `end`, and tt will enforce them and play against you.
# For an example, run: tt new example --from card
