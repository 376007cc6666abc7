name: Snap
about: Turn up cards together, and be the first to spot a match.
rules: |
  The deck is dealt out evenly, face down. In each round, everyone turns up one card at the same moment.
  If two of them match, call snap! Cards match by rank, or by suit if you choose to play that way.

  The first to call a match wins 10 points. Everyone else loses 10, and they share all the played cards, which go
  under their hands. Call when nothing matches, and you alone lose 10 points and take the cards.
  If nobody calls, the cards stay on the table and the next round begins.

  The first to run out of cards wins. If several run out at once, the one with the most points wins.
players: 2-4

options:
  compare: { choices: [by_rank, by_suit], start: by_rank, text: What makes two cards match }

values:
  points: { per: player }

cards:
  card:
    in: deck
    every:
      suit: [clubs, diamonds, hearts, spades]
      rank: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]

zones:
  deck: { see: nobody }
  hand: { per: player, see: nobody }
  pile: { per: player, see: top }

define:
  shown: collect(players by top(it.pile))
  different: if compare == by_rank then count(distinct(shown.rank)) else count(distinct(shown.suit))
  matching: different < count(shown)
  punish(losers):
    - losers.points -= 10
    - deal: all
      from: players.pile
      to: losers.hand
      at: bottom

setup:
  - shuffle: deck
  - deal: 52 / count(players)
    from: deck
    to: players.hand

turn:
  - pause: Turn the cards, and match $compare
  - each: players
    do:
      - draw: 1
        from: hand
        to: pile
  - race: [snap]
    within: if matching then 2500 else 1000
    else:
      - if: matching
        then:
          - say: "Missed! That was a match, and nobody called it."
            banner: true
        else:
          - say: No match.

actions:
  snap:
    text: Call a match
    log: $me calls snap
    do:
      - if: matching
        then:
          - say: Snap! $me was first, and wins the round.
            banner: true
            good: me
            bad: others
          - points += 10
          - run: punish(others)
        else:
          - say: No match! $me called wrongly, and loses the round.
            banner: true
            good: others
            bad: me
          - run: punish([me])

end:
  - when: any(players where empty(it.hand))
    winner: most(players where empty(it.hand) by it.points)

look:
  zones:
    deck: { show: false }
  table: [pile]

bots:
  medium: { prefer: { snap: matching }, reaction: 600..1500 }
  easy: { prefer: { snap: matching }, reaction: 1000..2000 }
  hard: { prefer: { snap: matching }, reaction: 400..1000 }
  adaptive: { prefer: { snap: matching }, reaction: adaptive }

tests:
  - name: The deck is dealt evenly, and an odd card stays out
    players: 3
    script:
      - expect: [all(players by count(it.hand + it.pile) == 17), count(deck) == 1]
  - name: The first to call a match gains 10, and the rival loses 10 and takes the cards underneath
    given: &fives
      - move: pieces where name == "5 clubs"
        to: South.hand
      - move: pieces where name == "5 hearts"
        to: North.hand
    script:
      - play: snap
        by: North
      - expect: [North.points == 10, South.points == -10, first(South.hand).rank == 5, "South.hand[2].rank == 5"]
  - name: A call without a match costs the caller 10 and the cards, and earns the rival nothing
    set: { compare: by_suit }
    given: *fives
    script:
      - play: snap
        by: North
      - expect: [North.points == -10, South.points == 0, first(North.hand).rank == 5]
  - name: If nobody calls, the cards stay on the table
    script:
      - play: timeout
      - expect: [count(players.pile) == 4, sum(players.points) == 0]
  - name: Any two of three cards make a match, and the losers share the cards
    players: 3
    set: { compare: by_suit }
    given:
      - move: players.hand
        to: deck
      - deal: 2
        from: deck where suit == clubs
        to: [South.hand, East.hand]
      - deal: 2
        from: deck where suit == hearts
        to: West.hand
    script:
      - play: snap
        by: West
      - expect: [South.points == -10, West.points == 10, East.points == -10]
      - expect: count(South.hand + South.pile + East.hand + East.pile) == 5
  - name: The first to run out of cards wins, whatever the points
    given:
      - move: South.hand - [top(South.hand)]
        to: North.hand
      - North.points = 50
    script:
      - play: timeout
      - result: win
        winners: South
  - name: If both run out at once, points decide
    given:
      - draw: 25
        from: South.hand
        to: deck
      - draw: 25
        from: North.hand
        to: deck
      - North.points = 10
    script:
      - play: timeout
      - result: win
        winners: North
