name: Love Letter
about: Draw one card and play one, and keep the highest to carry your letter to the Princess.
rules: |
  Each round, one card is put away unseen and everyone is dealt one. When two play, three more are set aside face up.
  On your turn, draw a card, then play one of your two and do what it says. A card that needs a rival does nothing
  when all your rivals are safe.

    1 Guard (5)      Name a card other than Guard. If the rival you pick holds it, they are out.
    2 Priest (2)     Look at a rival's hand.
    3 Baron (2)      Compare hands with a rival in secret. The lower is out.
    4 Handmaid (2)   You are safe from others' cards until your next turn.
    5 Prince (2)     Pick anyone, even yourself, to discard their hand and draw another.
    6 King (1)       Swap hands with a rival.
    7 Countess (1)   You must play her if your other card is the King or a Prince.
    8 Princess (1)   If you play or discard her, you are out.

  The last player left wins the round. If the deck runs out first, the highest hand wins it, and then the highest
  total of discards. The winner takes a token and starts the next round.
  It takes 7 tokens to win with two players, 5 with three, and 4 with four.
players: 2-4

values:
  tokens: { per: player }
  safe: { per: player, start: false }

zones:
  deck: { see: nobody }
  burned: { see: nobody }
  aside: {}
  hand: { per: player, see: owner }
  discards: { per: player }

cards:
  character:
    in: deck
    list:
      - name: Guard
        value: 1
        copies: 5
        color: "#c0504d"
        symbol: 💂
        text: Guess a rival's card, but not Guard. If you are right, they are out.
        pick:
          rival: { from: rivals, prompt: Whose card will you guess? }
          guess: { from: character.name where it != Guard, prompt: What does $rival hold? }
        do:
          - if: public(rival.hand has guess)
            then:
              - run: knock_out(rival)
            else:
              - say: $rival does not hold the $guess.
      - name: Priest
        value: 2
        copies: 2
        color: "#4f9d9d"
        symbol: 🙏
        text: Look at a rival's hand.
        pick:
          rival: { from: rivals, prompt: Whose hand will you look at? }
        do:
          - reveal: rival.hand
            to: me
      - name: Baron
        value: 3
        copies: 2
        color: "#8a6d3b"
        symbol: 🎩
        text: Compare hands with a rival. The lower is out.
        pick:
          rival: { from: rivals, prompt: Compare hands with whom? }
        do:
          - reveal: hand + rival.hand
            to: [me, rival]
          - if: public(held(me).value == held(rival).value)
            then:
              - say: The hands are equal, and nobody is out.
            else:
              - run: knock_out(public(first(least([me, rival] by held(it).value))))
      - name: Handmaid
        value: 4
        copies: 2
        color: "#5b9a4a"
        symbol: 🌿
        text: You are safe until your next turn.
        do:
          - safe = true
      - name: Prince
        value: 5
        copies: 2
        color: "#4a72c4"
        symbol: 🤴
        text: Anyone you pick discards their hand and draws another.
        pick:
          target: { from: players where not it.safe, prompt: Who must discard their hand? }
        do:
          - if: target.hand has Princess
            then:
              - run: knock_out(target)
            else:
              - move: target.hand
                to: target.discards
              - draw: 1
                from: deck else burned
                to: target.hand
      - name: King
        value: 6
        color: "#c99a1e"
        symbol: 👑
        text: Swap hands with a rival.
        pick:
          rival: { from: rivals, prompt: Swap hands with whom? }
        do:
          - let mine = held(me)
          - move: rival.hand
            to: hand
          - move: mine
            to: rival.hand
      - name: Countess
        value: 7
        color: "#8e5bb5"
        symbol: 🌹
        text: You must play her if you hold the King or a Prince.
      - name: Princess
        value: 8
        color: "#d9579b"
        symbol: 👸
        text: If you play or discard her, you are out.
        do:
          - run: knock_out(me)

define:
  goal: if count(seats) == 2 then 7 else if count(seats) == 3 then 5 else 4
  held(player): first(player.hand)
  rivals: others where not it.safe
  playable: if hand has King or hand has Prince then ((hand where name == Countess) else hand) else hand

  knock_out(player):
    - move: player.hand
      to: player.discards
    - eliminate: player

  deal_round:
    - restore: seats
    - players.safe = false
    - move: burned + aside + players.hand + players.discards
      to: deck
    - shuffle: deck
    - draw: 1
      from: deck
      to: burned
    - if: count(players) == 2
      then:
        - draw: 3
          from: deck
          to: aside
    - deal: 1
      from: deck
      to: players.hand

flow:
  - while: max(seats.tokens) < goal
    do:
      - run: deal_round
      - until: count(players) == 1 or empty(deck)
        turns:
          - safe = false
          - draw: 1
            from: deck
            to: hand
          - choose: card
            prompt: Play a card
            log: $me plays the $card
            refusal: Play a card that you hold, and the Countess if she is beside the King or a Prince.
            from: playable
          - move: card
            to: discards
          - use: card
            else:
              - say: Every rival is safe, so the $card does nothing.
      - if: count(players) > 1
        then:
          - players.hand.face_up = true
      - let victors = most(public(most(players by held(it).value)) by sum(it.discards.value))
      - say: A token! The round goes to $victors.
        banner: true
        good: victors
        bad: seats - victors
      - victors.tokens += 1
      - next: first(victors)
  - win: most(seats by it.tokens)

look:
  cards:
    character:
      top: [$value, $name]
      short: $value $name
      back: "#8c2340"
  table: [[deck, burned, aside]]
  names: { burned: unseen card, aside: open cards }
  values:
    tokens: { as: counters, icon: heart }
    safe: { as: badge, icon: shield }
  colors: { table: "#4d1f2d" }

# Each test hands out the cards, and then stacks the deck. South begins by drawing its first card.
tests:
  - name: A Guard who guesses right puts the rival out, and the last player left takes a token
    given: &empty_hands
      - move: players.hand + aside + burned
        to: deck
    script:
      - draw: Guard
        from: South.hand
      - draw: Baron
        from: North.hand
      - draw: [Priest]
        from: deck
      - play: [card Guard, rival North]
      - refuse: guess Guard
      - play: guess Baron
      - expect: [South.tokens == 1, North.tokens == 0, active == South, not North.eliminated]
  - name: A Guard who guesses wrong does nothing
    given: *empty_hands
    script:
      - draw: Guard
        from: South.hand
      - draw: Baron
        from: North.hand
      - draw: [Priest]
        from: deck
      - play: [card Guard, rival North, guess King]
      - expect: [North.hand has Baron, active == North]
  - name: A Priest looks, and leaves the hand where it is
    given: *empty_hands
    script:
      - draw: Priest
        from: South.hand
      - draw: King
        from: North.hand
      - draw: [Guard]
        from: deck
      - play: [card Priest, rival North]
      - expect: [North.hand has King, active == North]
  - name: A Baron puts the lower hand out, who then gets no turn
    players: 3
    given: *empty_hands
    script:
      - draw: Baron
        from: South.hand
      - draw: Priest
        from: West.hand
      - draw: Countess
        from: East.hand
      - draw: [King]
        from: deck
      - play: [card Baron, rival West]
      - expect: [West.eliminated, West.discards has Priest, active == East]
  - name: A Baron puts its own player out if they hold less
    players: 3
    given: *empty_hands
    script:
      - draw: Baron
        from: South.hand
      - draw: Priest
        from: West.hand
      - draw: Countess
        from: East.hand
      - draw: [King]
        from: deck
      - play: [card Baron, rival East]
      - expect: [South.eliminated, active == West]
  - name: A Baron does nothing between equal hands
    given: *empty_hands
    script:
      - draw: Baron
        from: South.hand
      - draw: Priest
        from: North.hand
      - draw: [Priest]
        from: deck
      - play: [card Baron, rival North]
      - expect: [sum(seats.tokens) == 0, active == North]
  - name: A Handmaid keeps its player safe until their next turn
    given: *empty_hands
    script:
      - draw: Handmaid
        from: South.hand
      - draw: Guard
        from: North.hand
      - draw: [Priest, Baron]
        from: deck
      - play: [card Handmaid, card Guard]
      - expect: [active == South, not South.safe, North.discards has Guard]
  - name: A Prince must pick its own player when every rival is safe
    given: *empty_hands
    script:
      - draw: Prince
        from: South.hand
      - draw: Guard
        from: North.hand
      - draw: [Priest, King]
        from: deck
      - do:
          - North.safe = true
      - play: card Prince
      - moves: [target South]
      - play: target South
      - expect: [South.discards has Priest, South.hand has King]
  - name: A Prince puts out a player who must discard the Princess
    given: *empty_hands
    script:
      - draw: Prince
        from: South.hand
      - draw: Princess
        from: North.hand
      - draw: [Priest]
        from: deck
      - play: [card Prince, target North]
      - expect: South.tokens == 1
  - name: When the deck is empty, a Prince deals the card that was put away, and the highest hand wins
    given: *empty_hands
    script:
      - draw: Prince
        from: South.hand
      - draw: Guard
        from: North.hand
      - draw: [King]
        from: deck
      - draw: Princess
        from: burned
      - expect: South.hand has King
      - do:
          - move: deck
            to: aside
      - play: [card Prince, target North]
      - expect: [North.tokens == 1, South.tokens == 0, active == North]
  - name: A King swaps hands
    given: *empty_hands
    script:
      - draw: King
        from: South.hand
      - draw: Princess
        from: North.hand
      - draw: [Guard, Baron]
        from: deck
      - play: [card King, rival North]
      - expect: [South.hand has Princess, North.hand has Guard]
  - name: The Countess must be played beside the King
    given: *empty_hands
    script:
      - draw: Countess
        from: South.hand
      - draw: Guard
        from: North.hand
      - draw: [King]
        from: deck
      - moves: [card Countess]
  - name: The Countess must be played beside a Prince
    given: *empty_hands
    script:
      - draw: Prince
        from: South.hand
      - draw: Guard
        from: North.hand
      - draw: [Countess]
        from: deck
      - moves: [card Countess]
  - name: Playing the Princess loses the round, and the seventh token wins the game
    given: *empty_hands
    script:
      - draw: Princess
        from: South.hand
      - draw: Guard
        from: North.hand
      - draw: [Countess]
        from: deck
      - do:
          - North.tokens = 6
      - play: card Princess
      - result: win
        winners: North
  - name: Between equal hands at the end of the deck, the higher discards win
    given: *empty_hands
    script:
      - draw: Countess
        from: South.hand
      - draw: Baron
        from: North.hand
      - draw: [Baron]
        from: deck
      - expect: South.hand has Baron
      - do:
          - move: deck
            to: aside
      - play: card Countess
      - expect: [South.tokens == 1, North.tokens == 0]
