name: Spades
about: Bid your tricks with a partner, and take just that many. Spades are always trumps.
rules: |
  Partners sit opposite. Everyone is dealt 13 cards, and bids how many tricks they will take. A bid of 0 is called nil.

  The first bidder leads. Follow suit if you can. The highest spade takes the trick, or else the highest card of the
  suit that was led, aces high, and its player leads next. Nobody may lead a spade until one has been played, unless
  they have nothing else.

  Partners add up their bids. A team that takes at least that many tricks scores 10 for each trick bid, and a team that
  falls short loses as much. Each extra trick is a bag, worth 1 point, but every tenth bag costs 100.
  A nil scores 100 if its bidder takes no trick, and otherwise costs 100. A nil bidder's tricks do not help the
  partner's bid, and count as bags.

  The game ends when a team reaches 500 or falls to -200, and the higher score wins. If the scores are level, play on.
include: tricks
players: 4
teams: 2

options:
  target: { start: 500, min: 1, text: The score that wins }
  floor: { start: -200, max: -1, text: The score that loses }

values:
  score: { per: team }
  bags: { per: team }
  bid: { per: player, start: none }
  tricks: { per: player }
  broken: false

cards:
  card:
    in: deck
    every:
      suit: [clubs, diamonds, hearts, spades]
      rank: [2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A]

zones:
  deck: { see: nobody }

define:
  is_trump(card): card.suit == spades
  leads: (hand where broken or suit != spades) else hand
  decided: (max(teams.score) >= target or min(teams.score) <= floor) and count(most(teams by it.score)) == 1
  height(c): position(card.rank, c.rank)

  play_trick:
    - each: players
      do:
        - choose: pick
          prompt: Play a card
          refusal: Follow suit if you can. No spade leads until one is played.
          from: if me == active then leads else following(hand)
        - move: pick
          to: played
        - broken = broken or pick.suit == spades
    - let taker = winning.owner
    - say: $taker takes the trick with $winning.
    - taker.tricks += 1
    - move: trick
      to: deck
    - next: taker

  score_deal(side):
    - let nils = side.players where it.bid == 0
    - let contract = sum(side.players.bid)
    - let made = sum((side.players - nils).tricks)
    - let extra = max(0, made - contract) + sum(nils.tricks)
    - say: $(side.players) bid $contract and made $made.
      good: side.players where made >= contract
      bad: side.players where made < contract
    - side.score += extra + if made >= contract then 10 * contract else -10 * contract
    - for: player in nils
      do:
        - say: "$player bid nil. Tricks taken: $player.tricks"
        - side.score += if player.tricks == 0 then 100 else -100
    - side.bags += extra
    - while: side.bags >= 10
      do:
        - say: Ten bags cost $(side.players) 100 points.
          bad: side.players
        - side.bags -= 10
        - side.score -= 100

flow:
  - while: not decided
    do:
      - let opener = active
      - broken = false
      - players.bid = none
      - players.tricks = 0
      - shuffle: deck
      - deal: 13
        from: deck
        to: players.hand
      - each: players
        do:
          - choose: bid
            prompt: How many tricks will you take? 0 is nil
            from: 0..13
      - until: empty(players.hand)
        turns:
          - run: play_trick
      - for: side in teams
        do:
          - run: score_deal(side)
      - next: opener.left
  - win: first(most(teams by it.score))

look:
  zones:
    deck: { show: false }
  table: [played]
  names: { broken: spades broken, played: trick }
  values:
    bags: { of: 10 }

bots:
  # Bids its top cards and long spades. Takes tricks as cheaply as it can until its team has enough, and then ducks.
  # It covers a partner's nil: it takes a trick that the partner would win, and plays high before the partner's turn.
  steady:
    prefer:
      bid: 0 - abs(bid - max(1, count(hand where rank >= K) + max(0, count(hand where suit == spades) - 3)))
      pick: >
        if left.left.bid == 0 and left.left.tricks == 0 and (empty(left.left.played) or winning.owner == left.left)
        then (if best(trick + [pick]) != pick then 0 - height(pick)
        else 40 + (if empty(left.left.played) then 1 else -1) * height(pick))
        else if all(teams by sum(it.players.tricks) >= sum(it.players.bid))
        then (if me != active and best(players.played + [pick]) != pick then 20 + height(pick) else 0 - height(pick))
        else if me == active then (if pick.rank >= K then height(pick) else 0 - height(pick))
        else if best(players.played).owner.team != team and best(players.played + [pick]) == pick
        then (if left == active or pick.suit != led then 40 - height(pick) else 20 + height(pick))
        else 0 - height(pick) - (if pick.suit == spades then 13 else 0)

tests:
  - name: Players follow suit, a spade beats the suit led, and no spade leads until one is played
    given:
      - move: players.hand
        to: deck
      - move: pieces where name in ["A clubs", "5 hearts", "A spades"]
        to: South.hand
      - move: pieces where name in ["3 clubs", "6 hearts", "K spades"]
        to: West.hand
      - move: pieces where name in ["A hearts", "7 hearts", "Q spades"]
        to: North.hand
      - move: pieces where name in ["2 spades", "3 spades", "8 hearts"]
        to: East.hand
    script:
      - play: [bid 1, bid 1, bid 1, bid 1]
      - moves: [pick "A clubs", pick "5 hearts"]
      - play: pick "A clubs"
      - moves: [pick "3 clubs"]
      - play: [pick "3 clubs", pick "A hearts", pick "2 spades"]
      - expect: [East.tricks == 1, active == East]
      - moves: [pick "3 spades", pick "8 hearts"]
  # From here on, each test plays only the last trick of a deal, which East takes.
  - name: A bid that is made scores 10 a trick and 1 a bag, one that fails loses as much, and the deal moves on
    given: &twos
      - move: players.hand
        to: deck
      - each: seats
        do:
          - move: deck where rank == 2 and suit == card.suit[seat]
            to: hand
    script:
      - do:
          - South.tricks = 2
          - North.tricks = 6
          - West.tricks = 4
      - play: [bid 3, bid 4, bid 3, bid 2]
      - &east_trumps
        play: [pick "2 clubs", pick "2 diamonds", pick "2 hearts", pick "2 spades"]
      - expect: [South.team.score == 62, South.team.bags == 2, West.team.score == -60, active == West]
  - name: A nil scores 100 beside the partner's bid
    given: *twos
    script:
      - do:
          - North.tricks = 5
          - West.tricks = 7
      - play: [bid 0, bid 4, bid 5, bid 4]
      - *east_trumps
      - expect: [South.team.score == 150, West.team.score == 80]
  - name: A failed nil costs 100, and its tricks are bags that do not help the partner
    given: *twos
    script:
      - do:
          - South.tricks = 8
          - West.tricks = 4
      - play: [bid 4, bid 5, bid 3, bid 0]
      - *east_trumps
      - expect: [West.team.score == -100 - 50 + 1, West.team.bags == 1]
  - name: The tenth bag costs 100, and the rest carry over
    given: *twos
    script:
      - do:
          - South.tricks = 9
          - West.tricks = 3
          - South.team.bags = 8
      - play: [bid 3, bid 2, bid 3, bid 2]
      - *east_trumps
      - expect: [South.team.score == 63 - 100, South.team.bags == 1]
  - name: A team wins at 500
    given: *twos
    script:
      - do:
          - South.tricks = 6
          - West.tricks = 6
          - South.team.score = 440
      - play: [bid 3, bid 3, bid 3, bid 4]
      - *east_trumps
      - expect: [South.team.score == 500]
      - result: win
        winners: [South, North]
  - name: A team loses at -200
    given: *twos
    script:
      - do:
          - South.tricks = 6
          - West.tricks = 6
      - play: [bid 10, bid 3, bid 10, bid 4]
      - *east_trumps
      - expect: [South.team.score == -200]
      - result: win
        winners: [West, East]
  - name: Level scores play on
    given: *twos
    script:
      - do:
          - South.tricks = 6
          - West.tricks = 6
          - South.team.score = 450
          - West.team.score = 440
      - play: [bid 3, bid 3, bid 3, bid 4]
      - *east_trumps
      - expect: [South.team.score == 510, West.team.score == 510]
      - result: none
