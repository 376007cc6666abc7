about: The 52 cards of the French deck, aces high, in a face-down zone called `deck`.

cards:
  card:
    in: deck
    every:
      suit: [clubs, diamonds, spades, hearts]
      rank: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A]

zones:
  deck: { see: nobody }
