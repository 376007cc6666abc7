name: False Lights
about: Keep the lighthouse burning, while the wreckers among you lure the ships onto the rocks.
rules: |
  You are the keepers of a lighthouse, but some of you are wreckers: two among five or six players, three among seven
  to nine, and four among ten. The wreckers know each other. A keeper knows only their own side. Talk freely.

  Two ships are always in sight. On your turn, name one, and a watch of as many hands as it needs to guide it in.
  Everyone then votes at once, in the open. Without a majority of ayes the turn passes, and after three refusals in
  a row the next watch stands without a vote.

  Each member of the watch drops a secret ballot into the urn. A keeper must tend the lamp, and a wrecker may tend it
  or douse it. The urn is shaken and emptied. If it holds as many Douse ballots as the ship's hull, the wreckers
  plunder its cargo. Otherwise the keepers land it. The hull is 1, or 2 for a watch of four hands or more. With seven
  players or more, every ship needs one more hand.

  After each wreck there is an inquest, at which everyone accuses someone in the open. Whoever is accused most, with
  no tie, takes the place of anyone in the cellar: they still talk and vote, but may not stand watch.

  The first side with 7 cargo wins.
players: 5-10
teams: [keeper, wrecker]

options:
  goal: { start: 7, min: 1, max: 10, text: Cargo to win }

values:
  team:
    start: keeper
    see: if owner.team == wrecker then wrecker.players else [owner]
  landed: 0
  plundered: 0
  refusals: 0
  watch: []
  cellar: none
  vote: { per: player, choices: [aye, nay], start: none }
  accusers: { per: player }
  wrecks: { per: player }

zones:
  horizon: { see: nobody }
  in_sight: { layout: row }
  harbour: { layout: pile }
  rocks: { layout: pile }
  urn: { see: nobody }
  counted: { layout: stacks }

cards:
  ship:
    in: horizon
    symbol: ⛵
    color: blue
    hull: 1
    list:
      - { name: Herring Boat, cargo: 1, hands: 2, text: A small catch for a small watch. }
      - { name: Mail Packet, cargo: 2, hands: 2, text: Letters from the mainland. }
      - { name: Salt Barge, cargo: 2, hands: 2, text: Slow and low in the water. }
      - { name: Wool Ketch, cargo: 2, hands: 3, text: Bales to the top of the mast. }
      - { name: Wine Sloop, cargo: 2, hands: 3, text: The whole village is waiting. }
      - { name: Tea Clipper, cargo: 3, hands: 3, text: Too fast to turn away. }
      - { name: Spice Trader, cargo: 3, hands: 3, text: You can smell her from the cliff. }
      - { name: Ironclad, cargo: 2, hands: 4, color: gray, text: Heavy on the helm. }
      - { name: Whaler, cargo: 3, hands: 4, color: gray, text: Built for worse than these rocks. }
  ballot:
    list:
      - { name: Tend, color: yellow, symbol: 🔥, text: The lamp burns on. }
      - { name: Douse, color: purple, symbol: 🌑, text: The lamp goes dark. }

modifiers:
  - name: Large table
    for: vessel in in_sight where count(players) >= 7
    change: vessel.hands += 1
  - name: Large watch
    for: vessel in in_sight where hands >= 4
    change: vessel.hull += 1

define:
  hold_vote(vessel):
    - together: players
      do:
        - choose: vote
          prompt: Shall $watch guide the $vessel in?
          log: $me votes $vote
          from: [aye, nay]
          see: all
    - refusals = if 2 * count(players where it.vote == aye) > count(players) then 0 else refusals + 1

  # Shuffling hides both the order of the ballots and their owners, so only the totals come out.
  cast_ballots:
    - remove: counted
    - together: watch
      do:
        - choose: deed
          prompt: What do you do with the lamp, unseen?
          from: if team == wrecker then [Tend, Douse] else [Tend]
        - create: deed
          in: urn
    - shuffle: urn
    - move: urn
      to: counted

  hold_inquest:
    - players.accusers = 0
    - together: players
      do:
        - choose: suspect
          prompt: Whom do you accuse?
          log: $me accuses $suspect
          from: others
          see: all
        - suspect.accusers += 1
    - let accused = most(players by it.accusers)
    - if: count(accused) == 1
      then:
        - cellar = first(accused)
        - say: $cellar is locked in the cellar, and may not stand watch.
      else:
        - say: The inquest cannot agree.

setup:
  - repeat: (count(players) + 2) / 3
    do:
      - random: traitor
        from: keeper.players
      - traitor.team = wrecker
  - shuffle: horizon

turn:
  - draw: 2 - count(in_sight)
    from: horizon
    to: in_sight
  - choose: vessel
    prompt: Which ship comes in tonight?
    log: $me names the $vessel
    from: in_sight
    see: all
  - choose: watch
    prompt: Who shall guide the $vessel in?
    log: $me proposes $watch for the watch
    from: seats where it != cellar
    count: vessel.hands
    see: all
  - if: refusals < 3
    then:
      - run: hold_vote(vessel)
    else:
      - say: There is no time left to argue.
      - refusals = 0
  - if: refusals > 0
    then:
      - say: The watch is refused.
      - stop
  - run: cast_ballots
  - if: count(counted where name == Douse) < vessel.hull
    then:
      - say: The $vessel is safe.
        banner: true
      - move: vessel
        to: harbour
      - landed += vessel.cargo
    else:
      - say: The $vessel is wrecked!
        banner: true
      - move: vessel
        to: rocks
      - plundered += vessel.cargo
      - watch.wrecks += 1
      - if: plundered < goal
        then:
          - run: hold_inquest

end:
  - when: landed >= goal
    winner: keeper
  - when: plundered >= goal
    winner: wrecker

look:
  cards:
    ship:
      foot: ["{$hands person}", "{$cargo crate}", "{$hull shield}"]
      short: "$name {$hands person} {$cargo crate} {$hull shield}"
  table:
    - [landed, plundered, refusals]
    - [horizon, in_sight, in_sight]
    - [harbour, rocks, counted]
  names: { in_sight: bay, counted: count, cellar: in the cellar }
  values:
    landed: { icon: crate }
    plundered: { icon: pirate }
    refusals: { of: 3 }
    cellar: { as: badge, icon: lock }
  colors: { table: "#1b2350" }

bots:
  # Trusts those who have stood watch at the fewest wrecks. As a wrecker, it douses whenever it can.
  wary:
    prefer:
      vessel: if team == wrecker then vessel.cargo - 2 * vessel.hull else 2 * vessel.hull - vessel.hands
      watch: 3 * count(watch where it == me) - 2 * sum(watch.wrecks)
      vote: >
        (vote == aye) == (if team == wrecker then any(watch where it.team == wrecker)
        else all(watch by it == me or it.wrecks == 0 or it.wrecks < max(others.wrecks)))
      deed: deed == Douse
      suspect: if suspect.team == wrecker and team == wrecker then -1 else suspect.wrecks

tests:
  - name: A watch needs a majority of ayes, and a tie is a refusal
    players: 6
    given:
      - create: Mail Packet
        in: in_sight
    script:
      - play: [vessel "Mail Packet", watch P1 P2, vote aye, vote aye, vote aye, vote nay, vote nay, vote nay]
      - expect: [refusals == 1, active == P2, empty(counted)]
  - name: A keeper must tend the lamp, and one Douse wrecks a ship
    players: 5
    given:
      - seats.team = keeper
      - P2.team = wrecker
      - refusals = 3
      - create: Mail Packet
        in: in_sight
    script:
      - play: [vessel "Mail Packet", watch P1 P2]
      - moves: [deed Tend]
        by: P1
      - play: [deed Tend, deed Douse]
      - expect: [plundered == 2, landed == 0]
      - play: [suspect P2, suspect P1, suspect P2, suspect P2, suspect P3]
      - expect: cellar == P2
  - name: Nobody in the cellar stands watch
    players: 5
    given:
      - cellar = P3
      - create: Mail Packet
        in: in_sight
    script:
      - play: vessel "Mail Packet"
      - refuse: watch P1 P3
  - name: An Ironclad survives one Douse, and the keepers win together
    players: 5
    given:
      - seats.team = keeper
      - P4.team = wrecker
      - P5.team = wrecker
      - refusals = 3
      - landed = 5
      - create: Ironclad
        in: in_sight
    script:
      - play: [vessel Ironclad, watch P1 P2 P3 P4, deed Tend, deed Tend, deed Tend, deed Douse]
      - result: win
        winners: [P1, P2, P3]
