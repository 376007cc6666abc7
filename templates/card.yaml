name: My game
about: Gather treasure, and rob your friends of theirs.
rules: |
  On your turn, draw a card, then play one. It scores its points, and does what it says.
  The first to reach the goal wins. If the deck runs out, the highest score wins.

players: 2-4

# A line that starts with # is a note, which tt skips. Indent with spaces: they show what belongs to what.
# tt points to any slip, and says how to mend it: in the studio as you type, or else with `tt check`.

# Options are knobs to try out without editing: under Seats in the studio, or with --set goal=20.
options:
  goal: 12

# Values are what the game keeps count of. They start at 0.
values:
  score: { per: player }

# Zones are where cards lie, and who may see them there.
zones:
  deck: { see: nobody }
  hand: { per: player, see: owner }
  discard: { see: top }

# Each row is a kind of card. Try adding one. Any field that you make up, like `points`, can be used in the rules.
# Rows without steps can live in a spreadsheet: give another group, beside `loot`, a `file: cards.csv`.
cards:
  loot:
    in: deck
    list:
      - { name: Coin, copies: 12, points: 1, color: orange, symbol: 🪙 }
      - { name: Gem, copies: 6, points: 3, color: blue, symbol: 💎 }
      # A field can hold steps too. These run at `run: card.effect`, below.
      - name: Thief
        copies: 6
        points: 0
        color: purple
        symbol: 🦊
        text: Take 2 points from another player.
        effect:
          - choose: victim
            from: others
            prompt: Rob whom?
          - pay: 2
            from: victim.score
            to: score

# Steps run from top to bottom. Each starts with a dash.
setup:
  - shuffle: deck
  - deal: 2
    from: deck
    to: players.hand

# In a turn, `hand` and `score` are those of the player whose turn it is.
turn:
  - draw: 1
    from: deck
    to: hand
  # `choose` asks the player, and gives the answer a name for the steps after it.
  - choose: card
    from: hand
    prompt: Play a card
  - move: card
    to: discard
  - score += card.points
  - run: card.effect

# These are checked after every turn.
end:
  - when: score >= goal
    winner: me
  - when: empty(deck)
    winner: most(players by it.score)
