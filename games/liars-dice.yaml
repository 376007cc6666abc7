name: Liar's Dice
about: Bid on everyone's dice while seeing only your own, or call the last bid a lie.
rules: |
  Everyone rolls five dice under a cup. A bid claims that, under all the cups together, at least so many dice show a
  certain face. Ones are wild, so they count as any face, and cannot be bid.

  On your turn, raise the bid or challenge it. A raise names more dice, or as many of a higher face.

  After a challenge, all the cups are lifted. If the bid was good, the challenger loses a die, and if not, the bidder
  does. Everyone rolls again, and the loser opens, or the next player if the loser has no dice left.
  The last player with dice wins.

  With the spot-on option, you may instead claim that the bid is exactly right. If it is, everyone else loses a die,
  and if not, you do.
players: 2-6

options:
  dice: { start: 5, min: 1, max: 6, text: Dice for each player }
  wild_ones: { start: true, text: Ones count as any face }
  spot_on: { start: false, text: A bid may be called exactly right }

values:
  bidder: none
  bid_count: 0
  bid_face: 0

hide: [bidder, bid_count, bid_face]

cards:
  die: { in: cup, copies: dice, faces: 1..6, color: red }

zones:
  cup: { per: player, see: owner }
  shown: { per: player }

define:
  in_play: count(players.cup)
  biddable: if wild_ones then 2..6 else 1..6
  raises(number): biddable where number > bid_count or it > bid_face
  showing(some, pips): count(some where face == pips or wild_ones and face == 1)
  found: showing(players.shown, bid_face)

  # In sixths of a die: how far the dice that I can expect exceed a bid.
  slack(number, pips): 6 * (showing(cup, pips) - number) + count(others.cup) * (if wild_ones then 2 else 1)

  lift_cups:
    - each: players
      do:
        - move: cup
          to: shown
    - say: $bidder bid $bid_count × $bid_face, and the cups hold $found

  settle(losers):
    - each: losers
      do:
        - say: $me loses a die
          bad: me
    - pause: The cups are up
    - each: players
      do:
        - remove: "[top(shown)] where me in losers"
        - move: shown
          to: cup
    - eliminate: losers where empty(it.cup)
    - next: first(losers where not it.eliminated) else after(first(losers))
    - run: new_round

  new_round:
    - bidder = none
    - bid_count = 0
    - bid_face = 0
    - roll: players.cup

setup:
  - run: new_round

turn:
  - if: bidder == none
    then:
      - act: [bid]
        prompt: Open the bidding. How many of the $in_play dice?
    else:
      - act: [bid, challenge, exact]
        prompt: $bidder bids $bid_count × $bid_face, of $in_play dice. Raise or challenge?

actions:
  bid:
    text: Claim that at least so many dice show a face
    log: $me bids $number × $pips
    pick:
      number:
        from: max(bid_count, 1)..in_play where any(raises(it))
        prompt: How many dice, of the $in_play?
      pips:
        from: raises(number)
        note: you hold $(showing(cup, pips))
        prompt: $number of which face?
        refusal: A raise names more dice, or as many of a higher face.
    do:
      - bidder = me
      - bid_count = number
      - bid_face = pips
  challenge:
    text: Call the bid a lie
    log: $me calls the bid a lie
    if: bidder != none
    do:
      - run: lift_cups
      - run: settle([if found >= bid_count then me else bidder])
  exact:
    text: Call the bid exactly right
    label: Spot on
    log: $me calls the bid spot on
    if: spot_on and bidder != none
    do:
      - run: lift_cups
      - run: settle(if found == bid_count then others else [me])

end:
  - when: count(players) == 1
    winner: first(players)

look:
  zones:
    cup: { order: face }
    shown: { order: face }
  names: { shown: lifted cup }
  colors: { table: "#4a2c1c" }

bots:
  counter:
    prefer:
      bid: min(slack(number, pips), 3)
      challenge: -3 - slack(bid_count, bid_face)
      exact: -100

tests:
  - name: A raise has more dice, or as many of a higher face
    players: 2
    script:
      - refuse: challenge
      - play: bid 3 4
      - refuse: bid 3 3
      - refuse: bid 2 6
      - refuse: bid 4 1
      - play: [bid 3 5, bid 4 2]
  - name: Ones make a bid good, and the challenger loses a die and opens
    players: 2
    given:
      - South.cup.face = 1
      - North.cup.face = 4
    script:
      - play: [bid 10 4, challenge]
      - expect: [count(South.cup) == 5, count(North.cup) == 4, active == North]
  - name: A liar who loses their last die is out
    players: 2
    set: { dice: 1, wild_ones: false }
    given:
      - players.cup.face = 1
    script:
      - play: [bid 1 6, challenge]
      - result: win
        winners: North
  - name: An exact call costs everyone else a die
    players: 3
    set: { spot_on: true }
    given:
      - players.cup.face = 2
      - East.cup.face = 5
    script:
      - play: [bid 5 5, exact]
      - expect: [count(South.cup) == 4, count(West.cup) == 5, count(East.cup) == 4]
