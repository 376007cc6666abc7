about: Tricks, for cards with a suit and a rank. The active player leads, and each card goes to its player's `played`.

zones:
  hand: { per: player, see: owner }
  played: { per: player }

define:
  # A game with trumps replaces this, as in `is_trump(card): card.suit == spades`.
  is_trump(card): false
  # A game in which a card counts as another suit, or out of its usual order, replaces these.
  suit_of(card): card.suit
  rank_of(card): card.rank
  trick: players.played
  led: suit_of(first(active.played))
  # The cards that keep to the suit that was led, or all of them if none does.
  following(cards): (cards where suit_of(it) == led) else cards
  # The highest trump, or else the highest card of the suit that was led.
  best(cards): first(most((cards where is_trump(it)) else (cards where suit_of(it) == led) by rank_of(it)))
  winning: best(trick)
