name: My game
about: Place stones, and be the first with a line of four.
rules: |
  On your turn, put a stone on an empty square.
  The first to make a line across, down or diagonally wins. A full board is a draw.

# Naming the players gives each a role. Roles that are colours paint their pieces.
players: [red, blue]

# A line that starts with # is a note, which tt skips. Indent with spaces: they show what belongs to what.
# tt points to any slip, and says how to mend it: in the studio as you type, or else with `tt check`.

# Options are knobs to try out without editing: under Seats in the studio, or with --set length=3.
options:
  length: 4

# Zones are where things lie. A `grid` has cells from a1, at the bottom left. Try 7x7, or `hex` in place of `grid`.
zones:
  board: { grid: 5x5, holds: 1 }

# Pieces are listed under `cards` too. These have no `in`, so there are none until a step creates one.
cards:
  stone: {}

# Steps run from top to bottom. Each starts with a dash.
turn:
  # `choose` asks the player, and gives the answer a name. `where` keeps the items that pass a test, each called `it`.
  # For stones that fall, as in an upright frame, try: board where empty(it) and (row == 1 or not empty(neighbor(it, south)))
  - choose: cell
    from: board where empty(it)
    prompt: Place a stone
  - create: stone
    in: cell

# These are checked in order after every turn. `me` is the player who has just moved.
end:
  - when: line(board, me) >= length
    winner: me
  - when: full(board)
    winner: nobody
