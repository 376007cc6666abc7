name: No-limit Hold'em
about: Poker with two cards each and five in the middle, in which any bet may be all your chips.
rules: |
  The two players after the button pay the small and the big blind; with two players, the button pays the small one.
  Everyone gets two cards. There are four rounds of betting: before the flop of three shared cards, after it, after the
  fourth card and after the fifth. The first round starts after the big blind, and the others after the button.

  In your turn, check if there is nothing to pay, or else fold or call. You may also raise, by at least the big blind
  and at least the round's last full raise, or go all in. Once you have acted, you may raise again only if the bet has
  since gone up by a full raise.

  If two or more are left at the end, they show their cards, and the best five of their seven win. From the top, the
  hands are a straight flush, four of a kind, a full house, a flush, a straight, three of a kind, two pairs, a pair and
  a high card. From each other player you can win only as much as you paid, and the rest makes side pots. Equal hands
  split a pot, and odd chips go to the first of them after the button.

  Whoever runs out of chips is out. The blinds double every ten hands, and the last player left wins.
include: poker
players: 2-9

options:
  stack: { start: 1000, min: 1, max: 10000, text: Chips for each player }
  big_blind: { start: 20, min: 2, max: 10000, text: The first big blind }
  level: { start: 10, min: 1, text: Hands until the blinds double }

values:
  chips: { per: player, start: stack }
  bet: { per: player }
  paid: { per: player }
  # The bet that a player last answered in this round, or none if they have not acted yet.
  answered: { per: player, start: none }
  pot: { is: sum(players.paid) }
  high_bet: 0
  least_raise: 0
  blind: big_blind
  hands: 0
  button: none
hide: [paid, answered, high_bet, least_raise]

zones:
  muck: { see: nobody }
  board: { layout: row }
  hand: { per: player, see: owner }

define:
  live: players where any(it.hand)
  bettors: live where it.chips > 0
  must_act: me in bettors and (bet < max(players.bet) or count(bettors) > 1 and answered != high_bet)
  next_to_act: first((others + me) where it.must_act) else me
  may_raise: count(bettors) > 1 and (answered == none or high_bet - answered >= least_raise)
  five: best_five(hand + board)
  # For the bot: how good my two cards are, from 0 to about 3.
  promise: if any(board) then 2 * (ranking[combination(five)] - ranking[combination(board)])
    else (sum(height[hand.rank]) - 16) / 4 + 2 * (2 - count(distinct(hand.rank)))

  put_in(total):
    - let amount = min(total - bet, chips)
    - chips -= amount
    - bet += amount
    - paid += amount
    - least_raise = max(least_raise, bet - high_bet)
    - high_bet = max(high_bet, bet)

  betting:
    - next: next_to_act
    - until: count(live) == 1 or not any(players.must_act)
      turns:
        - act: [fold, check, call, raise, all_in]
          prompt: The bet is $high_bet, and the pot $pot
        - answered = high_bet
        - next: next_to_act
    - players.bet = 0
    - players.answered = none
    - high_bet = 0
    - least_raise = blind

  # The smallest stake makes the main pot, and each larger one a side pot.
  share_the_pots:
    - while: pot > 0
      do:
        - let stake = min(live.paid where it > 0)
        - let prize = sum(players by min(it.paid, stake))
        - let takers = most(live where it.paid > 0 by public(strength(it.five)))
        - { each: players, do: ["paid -= min(paid, stake)"] }
        - each: takers
          do:
            - let share = prize / count(takers) + (if position(takers, me) <= prize % count(takers) then 1 else 0)
            - { say: $me takes $share from a pot of $prize, good: me }
            - chips += share

flow:
  - random: button
    from: players
  - while: count(players) > 1
    do:
      - { move: pieces, to: deck }
      - shuffle: deck
      - { deal: 2, from: deck, to: players.hand }
      - let small = if count(players) == 2 then button else after(button)
      - least_raise = blind
      - high_bet = blind
      - say: $small and $(after(small)) pay the blinds
      - run: small.put_in(blind / 2)
      - run: after(small).put_in(blind)
      - run: after(small).betting
      - for: street in [3, 1, 1]
        do:
          - { if: count(live) == 1, then: [break] }
          - { draw: 1, from: deck, to: muck }
          - { draw: street, from: deck, to: board }
          - run: button.betting
      - each: if count(live) > 1 then live else nobody
        do:
          - hand.face_up = true
          - say: "$me has $(combination(five)): $five"
      - run: after(button).share_the_pots
      - pause: The hand is over
      - eliminate: players where it.chips == 0
      - button = after(button)
      - hands += 1
      - blind *= if hands % level == 0 and blind < sum(players.chips) then 2 else 1
  - win: players

actions:
  fold: { if: bet < high_bet, do: [{ move: hand, to: muck }] }
  check: { if: bet == high_bet }
  call: { if: bet < high_bet, do: [run: put_in(high_bet)] }
  raise:
    if: may_raise
    pick: { total: { from: high_bet + least_raise..bet + chips - 1, prompt: Raise to how much? } }
    do: [run: put_in(total)]
    log: $me raises to $total
  all_in: { if: may_raise and bet + chips > high_bet, do: [run: put_in(bet + chips)], log: $me is all in }

look:
  zones:
    board: { room: 5, color: "#1d6b3f" }
    deck: { show: false }
    muck: { show: false }
  table: [board, pot]
  names: { board: Community cards, button: Dealer, blind: big blind }
  values:
    button: { as: badge }
    chips: { icon: coin }
    pot: { icon: coin }
    hands: { show: false }

bots:
  # Judges its own cards only. It raises by about the pot with a strong hand, and calls if the price suits a fair one.
  steady:
    prefer:
      check: 2
      fold: 1
      call: if 3 * (high_bet - bet) <= pot or promise >= 2 or promise == 1 and high_bet - bet <= 3 * blind then 3 else 0
      raise: if promise >= (if high_bet > blind then 3 else 2) then 100000 - abs(total - high_bet - pot) else 0
      all_in: if promise >= 3 or promise >= 1 and chips <= 4 * blind then 4 else 0

tests:
  - name: With two players the button pays the small blind, and acts first only before the flop
    script:
      - random: [South]
      - expect: [South.bet == 10, North.bet == 20, active == South]
      - play: call
      - refuse: fold
      - play: check
      - expect: [count(board) == 3, pot == 40, active == North]
  - name: A raise is at least the last full raise
    players: 3
    script:
      - random: [South]
      - refuse: raise 39
      - play: raise 70
      - refuse: raise 119
      - play: [raise 120, fold, fold]
      - expect: West.chips + West.bet == 1090
  - name: An all-in of less than a full raise lets nobody who has acted raise again
    players: 3
    script:
      - random: [South]
      - do: [West.chips = 120]
      - play: [raise 100, all_in, call]
      - moves: [fold, call]
  - name: A short stack wins only the main pot
    players: 3
    script:
      - random: [South]
      - do:
          - { move: pieces, to: deck }
          - { move: [A clubs, A hearts], from: deck, to: South.hand }
          - { move: [K clubs, K hearts], from: deck, to: West.hand }
          - { move: [Q clubs, Q hearts], from: deck, to: East.hand }
          - South.chips = 100
          - East.chips = 1480
      - { draw: [4 clubs, 2 spades, 7 diamonds, 9 spades, 4 hearts, J diamonds, 4 spades, 3 clubs], from: deck }
      - play: [all_in, all_in, call]
      - expect: [South.chips + South.bet == 300, West.chips + West.bet == 1800, East.chips + East.bet == 500]
  - name: Equal hands split the pot, and the odd chip goes to the first after the button
    players: 3
    script:
      - random: [South]
      - do:
          - { move: pieces, to: deck }
          - { move: [A clubs, 3 hearts], from: deck, to: South.hand }
          - { move: [8 clubs, 6 hearts], from: deck, to: West.hand }
          - { move: [A hearts, 4 diamonds], from: deck, to: East.hand }
      - { draw: [4 clubs, A spades, K diamonds, 9 spades, 4 hearts, J diamonds, 4 spades, 7 clubs], from: deck }
      - play: [raise 41, call, call, check, check, check, check, check, check, check, check, check]
      - expect: [East.chips + East.bet == 1021, South.chips + South.bet == 1020, West.chips + West.bet == 959]
  - name: Whoever has no chips is out, and the last player wins
    script:
      - random: [South]
      - do:
          - { move: pieces, to: deck }
          - { move: [A clubs, 2 hearts], from: deck, to: South.hand }
          - { move: [K clubs, K hearts], from: deck, to: North.hand }
      - { draw: [9 clubs, 3 spades, 4 diamonds, 5 spades, 9 hearts, K diamonds, 9 spades, J clubs], from: deck }
      - play: [all_in, call]
      - { result: win, winners: South }
  - name: The blinds double
    set: { level: 1 }
    script:
      - play: fold
      - expect: [blind == 40, pot == 60]
