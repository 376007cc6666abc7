name: My game
about: Climb to the summit. The bolder you are, the more you risk.
rules: |
  On your turn, choose to roll one, two or three dice, and climb by their total.
  If any two are the same, you slip back by the total instead. The first to the summit wins.

players: 2-4

# A line that starts with # is a note, which tt skips. Indent with spaces: they show what belongs to what.
# tt points to any slip, and says how to mend it: in the studio as you type, or else with `tt check`.

# Options are knobs to try out without editing: under Seats in the studio, or with --set summit=50.
options:
  summit: 30

# Values are what the game keeps count of. They start at 0, unless they say otherwise. [] is an empty list.
values:
  height: { per: player }
  dice: { start: [] }

# Formulas give a name to something that is worked out afresh whenever it is used.
define:
  slipped: count(distinct(dice)) < count(dice)

# Steps run from top to bottom. Each starts with a dash. `height` is that of the player whose turn it is.
turn:
  # `choose` asks the player, and gives the answer a name for the steps after it. Try 1..4.
  - choose: boldness
    from: 1..3
    prompt: How many dice?
  - roll: d6
    count: boldness
    as: dice
  - if: slipped
    then:
      # In a message, $ fills in a name.
      - say: $me slips!
      - height = max(0, height - sum(dice))
    else:
      - height += sum(dice)

# This is checked after every turn.
end:
  - when: height >= summit
    winner: me
