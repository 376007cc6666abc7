name: Sushi Go
about: Keep one dish and pass the rest along, for the best meal over three rounds.
rules: |
  Each round, everyone is dealt a hand: 10 cards when two play, and one fewer for each further player. All keep one
  card at the same moment and pass the rest to the left, until the hands are empty. Then the meals are scored.

    Tempura      5 for each pair
    Sashimi      10 for each set of three
    Dumplings    1, 3, 6, 10 or 15, for one to five or more
    Nigiri       egg 1, salmon 2, squid 3
    Wasabi       triples the next nigiri that you keep
    Maki         6 for the most rolls and 3 for the next most; a tie for the most leaves no second prize
    Chopsticks   let you keep two cards of a later hand, and go back into that hand

  Puddings stay on the table until the third round is over. Then the most score 6, and the fewest lose 6 unless only
  two play. If everyone has as many, nobody scores. Tied players always share a prize or a loss, rounding toward zero.

  The highest score wins, and puddings break a tie.
players: 2-5

values:
  score: { per: player }
  round: 0

zones:
  deck: { see: nobody }
  hand: { per: player, see: owner }
  passing: { per: player, see: owner }
  table: { per: player, layout: stacks }
  discard: { layout: pile }

cards:
  card:
    file: sushi-go.csv
    in: deck
    state: { dipped: false }

hide: [maki, nigiri]

define:
  many(player, dish): count(player.table where name == dish)
  rolls(player): sum(player.table.maki)
  free_wasabi: many(me, Wasabi) > count(table where dipped)

  serve(dish):
    - move: dish
      to: table
    - if: dish.nigiri != none and free_wasabi
      then:
        - dish.dipped = true

  draft:
    - together: players
      do:
        - let sticks = first(table where name == Chopsticks)
        - choose: picks
          prompt: Keep a card, or two if you have chopsticks
          from: hand
          count: if sticks == none then 1..1 else 1..2
          ordered: true
        - for: pick in picks
          do:
            - run: serve(pick)
        - if: count(picks) == 2
          then:
            - move: sticks
              to: hand
        - move: hand
          to: passing
    - each: players
      do:
        - move: passing
          to: left.hand

  share(prize, group):
    - if: any(group)
      then:
        - group.score += prize / count(group)

  score_meals:
    - each: players
      do:
        - let tempura = many(me, Tempura) / 2 * 5
        - let sashimi = many(me, Sashimi) / 3 * 10
        - let dumplings = sum(1..min(5, many(me, Dumpling)))
        - let fish = sum(table by if dipped then 3 * nigiri else nigiri)
        - say: $me scores $tempura for tempura, $sashimi for sashimi, $dumplings for dumplings and $fish for nigiri.
        - score += tempura + sashimi + dumplings + fish

  score_maki:
    - let rollers = players where rolls(it) > 0
    - let firsts = most(rollers by rolls(it))
    - let seconds = if count(firsts) == 1 then most(rollers - firsts by rolls(it)) else nobody
    - say: "The most maki rolls: $firsts. The next most: $seconds."
    - run: share(6, firsts)
    - run: share(3, seconds)

  score_puddings:
    - let sweetest = most(players by many(it, Pudding))
    - let plainest = least(players by many(it, Pudding))
    - if: count(sweetest) < count(players)
      then:
        - say: "The most puddings: $sweetest. The fewest: $plainest."
        - run: share(6, sweetest)
        - if: count(players) > 2
          then:
            - run: share(-6, plainest)

setup:
  - shuffle: deck

flow:
  - while: round < 3
    do:
      - round += 1
      - deal: 12 - count(players)
        from: deck
        to: players.hand
      - while: any(players.hand)
        do:
          - run: draft
      - run: score_meals
      - run: score_maki
      - move: players.table where name != Pudding
        to: discard
  - run: score_puddings
  - win: most(most(players by it.score) by many(it, Pudding))

look:
  cards:
    card:
      short: $symbol $name
      back: "#b3362d"
  zones:
    passing: { show: false }
    discard: { show: false }
  names: { table: meal, dipped: on wasabi }
  values:
    round: { of: 3 }
    score: { icon: star }
  colors: { table: "#3b3129" }

tests:
  - name: Everyone keeps a card, and passes the rest to the left
    players: 3
    given:
      - remove: players.hand
      - create: [Tempura, Sashimi]
        in: South.hand
      - create: [Dumpling, Pudding]
        in: [West.hand, East.hand]
    script:
      - play: [Tempura, Dumpling]
      - expect: empty(players.table)
      - play: Pudding
      - expect: [South.table has Tempura, West.hand has Sashimi, East.hand has Pudding, South.hand has Dumpling]
  - name: Chopsticks keep two cards and are passed on, and a wasabi triples only the next nigiri
    given:
      - remove: players.hand
      - create: [Chopsticks, Wasabi, Squid Nigiri, Egg Nigiri]
        in: players.hand
    script:
      - play: [picks Chopsticks, picks "Egg Nigiri"]
      - refuse: picks Wasabi "Squid Nigiri"
        by: North
      - play: [picks Wasabi "Squid Nigiri", picks "Squid Nigiri"]
      - expect: North.hand has [Chopsticks, Chopsticks]
      - play: [picks "Egg Nigiri", picks Chopsticks, picks Chopsticks, picks Wasabi]
      - expect: [South.score == 9 + 1, North.score == 3 + 1]
  # From here on, each test lays out the meals and plays only the last card of the round.
  - name: Tempura scores in pairs, and sashimi in threes
    given: &last_card
      - remove: players.hand
      - create: Wasabi
        in: players.hand
    script:
      - do:
          - create: [Tempura, Tempura, Tempura, Sashimi, Sashimi]
            in: South.table
          - create: [Tempura, Sashimi, Sashimi, Sashimi]
            in: North.table
      - play: [Wasabi, Wasabi]
      - expect: [South.score == 5, North.score == 10]
  - name: Dumplings score up to 15
    given: *last_card
    script:
      - do:
          - create: [Dumpling, Dumpling, Dumpling]
            in: South.table
          - create: [Dumpling, Dumpling, Dumpling, Dumpling, Dumpling, Dumpling]
            in: North.table
      - play: [Wasabi, Wasabi]
      - expect: [South.score == 6, North.score == 15]
  - name: The most maki rolls score 6, and a tie for the next most shares 3
    players: 3
    given: *last_card
    script:
      - do:
          - create: [Maki 3]
            in: South.table
          - create: [Maki 1, Maki 1]
            in: West.table
          - create: [Maki 2]
            in: East.table
      - play: [Wasabi, Wasabi, Wasabi]
      - expect: [South.score == 6, West.score == 1, East.score == 1]
  - name: A tie for the most maki rolls leaves no second prize
    players: 3
    given: *last_card
    script:
      - do:
          - create: [Maki 3]
            in: South.table
          - create: [Maki 1, Maki 2]
            in: West.table
          - create: [Maki 2]
            in: East.table
      - play: [Wasabi, Wasabi, Wasabi]
      - expect: [South.score == 3, West.score == 3, East.score == 0]
  - name: Only puddings stay for the next round, and no maki earns no prize
    given: *last_card
    script:
      - do:
          - create: [Pudding, Maki 1]
            in: South.table
      - play: [Wasabi, Wasabi]
      - expect: [South.score == 6, North.score == 0, count(players.table) == 1, round == 2]
      - expect: all(players by count(it.hand) == 10)
  - name: At the end the most puddings score 6, and the fewest share a loss of 6
    players: 3
    given: *last_card
    script:
      - do:
          - round = 3
          - create: [Pudding]
            in: East.table
      - play: [Wasabi, Wasabi, Wasabi]
      - expect: [South.score == -3, West.score == -3, East.score == 6]
      - result: win
        winners: East
  - name: With two players nobody loses for puddings, and they break a tie
    given: *last_card
    script:
      - do:
          - round = 3
          - South.score = 6
          - create: [Pudding]
            in: North.table
      - play: [Wasabi, Wasabi]
      - expect: [South.score == 6, North.score == 6]
      - result: win
        winners: North
