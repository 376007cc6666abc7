about: The ranks of poker hands, for the French deck. Compare hands by `strength(best_five(cards))`.
include: french-deck

define:
  height: { 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: 11, Q: 12, K: 13, A: 14 }
  ranking: { a high card: 1, a pair: 2, two pairs: 3, three of a kind: 4, a straight: 5, a flush: 6, a full house: 7,
    four of a kind: 8, a straight flush: 9 }
  # The cards of each rank: the largest set first, and of equal sets the highest.
  sets(five): reversed(sorted(groups(five by rank) by [count(it), rank]))
  shape(five): collect(sets(five) by count(it))
  is_flush(five): count(five where suit == first(five).suit) == 5
  # In the lowest straight, the ace counts below the two.
  is_wheel(five): five.rank has [A, 2, 3, 4, 5]
  is_straight(five): count(first(runs(five by rank))) == 5 or is_wheel(five)
  combination(five):
    cases:
      is_flush(five) and is_straight(five): a straight flush
      first(shape(five)) == 4: four of a kind
      shape(five) == [3, 2]: a full house
      is_flush(five): a flush
      is_straight(five): a straight
      first(shape(five)) == 3: three of a kind
      first(shape(five), 2) == [2, 2]: two pairs
      first(shape(five)) == 2: a pair
      else: a high card
  kickers(five): if is_wheel(five) then [5] else collect(sets(five) by height[first(it).rank])
  # A list of numbers. Lists compare in order, so the kickers break ties.
  strength(five): "[ranking[combination(five)], kickers(five)]"
  best_five(cards): first(most(subsets(cards, 5) by strength(it))) else cards
