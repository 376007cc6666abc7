name: Hedge Wizards
about: Two wizards, thirty cards each. Summon beasts, raise wards, and answer every spell with another.
rules: |
  Bring your rival from 20 life to 0. You each have the same deck of thirty different cards. On their first turn,
  the first player draws four and the second six.

  Later turns begin with one new card. If your deck is empty, you lose 3 life instead. Your mana is refilled: to 1 on
  your first turn, and one more each turn up to 7. Then do any of these, as often as you like, and pass:

    Play    Pay a card's cost. A beast or a ward stays on your field. A spell works once, or until the turn ends.
    Raid    A ready beast takes its power from your rival's life, unless they have a guard.
    Fight   A ready beast and a rival beast wound each other by their power. Guards must be fought first.

  A beast is ready once a turn, but not in the turn it arrives. Wounds stay, and it dies when they reach its health.

  Whenever a card is played, the other wizard may answer it with a response, paid for with mana that they have left
  over. A response can be answered too. The last card played happens first, and a card whose target is
  gone does nothing.
players: 2

values:
  life: { per: player, start: 20 }
  mana: { per: player }

zones:
  deck: { per: player, see: nobody }
  hand: { per: player, see: owner }
  field: { per: player, layout: row }
  # Spells lie here until the turn ends, which is how long their modifiers last.
  cast: { layout: row }
  grave: { layout: pile }
  chain: { layout: row }

# Each card's whole rule is in its row. To add a card, add a row.
cards:
  beast:
    in: deck
    color: green
    state: { wounds: 0, ready: false }
    list:
      - { name: Hedgehog, cost: 1, power: 1, health: 3, guard: true,
          symbol: 🦔, text: Guard. }
      - { name: Hare, cost: 1, power: 2, health: 1, ready: true,
          symbol: 🐇, text: Ready as soon as it arrives. }
      - { name: Magpie, cost: 2, power: 1, health: 2, do: [run: study(1)],
          symbol: 🐦, text: "When played, draw a card." }
      - { name: Wasps, cost: 3, power: 2, health: 1, do: [foes.wounds += 1],
          symbol: 🐝, text: "When played, give every rival beast 1 wound." }
      - { name: Toad, cost: 2, power: 2, health: 2,
          triggers: [{ on: "leave(this, field)", do: [left.life -= 2] }],
          symbol: 🐸, text: "When it leaves the field, your rival loses 2 life." }
      - { name: Owl, cost: 2, power: 1, health: 3,
          modifiers: [{ for: card in hand where it in spell, if: this in field, change: card.cost -= 1 }],
          symbol: 🦉, text: Your spells cost 1 less. }
      - { name: Wolf, cost: 3, power: 2, health: 3,
          modifiers: [{ for: ally in allies where it != this, if: this in field, change: ally.power += 1 }],
          symbol: 🐺, text: Your other beasts have +1 power. }
      - { name: Badger, cost: 3, power: 2, health: 5,
          modifiers: [{ for: self in field where it == this, change: self.power += self.wounds }],
          symbol: 🦡, text: Has +1 power for each of its wounds. }
      - { name: Buzzard, cost: 3, power: 3, health: 2,
          triggers: [{ on: death(fallen), if: this in field, do: [life += 1] }],
          symbol: 🦅, text: "Whenever another beast dies, gain 1 life." }
      - { name: Fox, cost: 4, power: 4, health: 3,
          triggers: [{ on: after raid(raider), if: raider == this, do: [run: study(1)] }],
          symbol: 🦊, text: "Whenever it raids, draw a card." }
      - { name: Ox, cost: 4, power: 3, health: 6, guard: true,
          symbol: 🐂, text: Guard. }
      - { name: Stag, cost: 5, power: 4, health: 5,
          triggers: [{ on: turn_end, if: this in field and active == me, do: [allies.wounds = 0] }],
          symbol: 🦌, text: "At the end of your turn, heal all your beasts." }
      - { name: Bear, cost: 7, power: 7, health: 7,
          modifiers: [{ for: self in hand where it == this, change: self.cost -= count(foes) }],
          symbol: 🐻, text: Costs 1 less for each rival beast. }
  ward:
    in: deck
    color: orange
    list:
      - { name: Oak Ring, cost: 2,
          modifiers: [{ for: ally in allies, if: this in field, change: ally.health += 2 }],
          symbol: 🌳, text: Your beasts have +2 health. }
      - { name: Cold Fog, cost: 3,
          modifiers: [{ for: foe in foes where name.power > 1, if: this in field, change: foe.power -= 1 }],
          symbol: 🌁, text: "Rival beasts with a printed power of 2 or more have -1 power." }
      - { name: Moon Well, cost: 1,
          triggers: [{ on: turn_end, if: this in field and active == me, do: [mana += 2] }],
          symbol: 🌙, text: "At the end of your turn, gain 2 mana for responses." }
  spell:
    in: deck
    color: red
    list:
      - { name: Thorn, cost: 1, pick: { target: foes }, do: [target.wounds += 2],
          symbol: 🌵, text: Give a rival beast 2 wounds. }
      - { name: Lightning, cost: 3, do: [left.life -= 4],
          symbol: ⚡, text: Your rival loses 4 life. }
      - { name: Hailstorm, cost: 5, do: [foes.wounds += 3],
          symbol: 🧊, text: Give every rival beast 3 wounds. }
      - { name: Uproot, cost: 4, pick: { target: left.field }, do: [{ move: target, to: grave }],
          symbol: 🌀, text: Destroy a rival beast or ward. }
      - { name: Tea Leaves, cost: 2, do: [run: study(2)],
          symbol: 🍵, text: Draw two cards. }
      - { name: Whistle, cost: 0, do: [run: study(1)],
          modifiers: [{ for: card in hand where it in beast, if: this in cast, change: card.cost -= 1 }],
          symbol: 🎶, text: "Draw a card. This turn, your beasts cost 1 less." }
      - { name: Frenzy, cost: 1, pick: { target: allies }, state: { bound: none }, do: [this.bound = target],
          modifiers: [{ for: ally in allies where it == this.bound, if: this in cast, change: ally.power += 3 }],
          symbol: 💢, text: "This turn, one of your beasts has +3 power." }
      - { name: Second Spring, cost: 2, pick: { target: grave where it in beast }, do: [{ move: target, to: hand }],
          symbol: 🌱, text: Take any beast from the grave into your hand. }
  response:
    in: deck
    color: blue
    list:
      - { name: Hush, cost: 1, if: answered in spell, do: [cancel],
          symbol: 🤫, text: Response. Cancel a spell. }
      - { name: Snare, cost: 2, if: answered in beast, do: [cancel],
          symbol: 🎣, text: Response. Cancel a beast. }
      - { name: Last Word, cost: 1, if: answered in response, do: [run: study(1), cancel],
          symbol: 💬, text: Response. Cancel a response and draw a card. }
      - { name: Unravel, cost: 3, do: [cancel],
          symbol: 🧶, text: Response. Cancel any card. }
      - { name: Spite, cost: 1, do: [left.life -= price(answered)],
          symbol: 😠, text: Response. Your rival loses life equal to the cost of their card. }
      - { name: Burrow, cost: 1, pick: { target: allies }, do: [{ move: target, to: hand }],
          symbol: 🐾, text: Response. Return one of your beasts to your hand. }

hide: [guard]

look:
  cards:
    all:
      picture: art/duel/cards/$name.svg
      font: art/duel/eczar.woff
      back: art/duel/back.svg
      top: [$name, "{$cost mana}"]
      foot: ["{$power sword}", "{$health heart}"]
      short: "$name {$cost mana} {$power sword} {$health heart} {$wounds wound} $ready"
      boxes:
        - { at: [0, 0, 100, 100], picture: art/duel/frames/$color.svg }
        - { at: [11, 54.5, 78, 10], show: $name, size: 20, color: white }
        - { at: [13, 67, 74, 19], show: $text, size: 14 }
        - { at: [1, 1, 25, 18], show: $cost, size: 26, color: white, picture: art/duel/frames/cost.svg }
        - { at: [1, 82, 24, 17], show: $power, size: 24, color: white, picture: art/duel/frames/power.svg }
        - { at: [75, 82, 24, 17], show: $health, size: 24, color: white, picture: art/duel/frames/health.svg }
        - { at: [74, 2, 23, 16], show: $wounds, size: 22, color: white, picture: art/duel/frames/wounds.svg,
            if: wounds > 0 }
        - { at: [28, 89, 44, 9.5], show: $ready, fill: "#e6c172", if: ready }
  values:
    life: { icon: heart }
    mana: { icon: mana }
  colors: { table: "#27303f" }

define:
  allies: field where it in beast
  foes: left.field where it in beast
  answered: last(chain where owner != me)
  price(card): max(0, card.cost)
  playable: hand where price(it) <= mana and usable(it)

  study(cards):
    - life -= 3 * max(0, cards - count(deck))
    - draw: cards
      from: deck
      to: hand

  resolve(card):
    - mana -= price(card)
    - move: card
      to: chain
    - use: card
      else:
        - say: The $card comes to nothing.
        - move: card
          to: grave
        - stop
    - move: card
      to: if card in beast or card in ward then field else cast

  settle:
    - while: any(allies + foes where wounds >= health)
      do:
        - let fallen = first(allies + foes where wounds >= health)
        - move: fallen
          to: grave
        - emit: death(fallen)
    - if: any(players where it.life <= 0)
      then:
        - win: most(players by it.life)

  # These steps have a name so that an expansion can replace them.
  take_actions:
    - act: [play, raid, fight, pass]
      repeats: true

triggers:
  # Mana is public, and a wizard with mana is asked even without a response, so being asked gives nothing away.
  - on: use(card)
    do:
      - each: players where it != card.owner and it.mana > 0
        do:
          - choose: reply
            prompt: Answer the $card?
            from: playable where it in response
            optional: true
            else:
              - stop
          - run: resolve(reply)
  - on: leave(card, field)
    do:
      - card.wounds = 0
      - card.ready = card.name.ready

actions:
  play:
    text: Pay for a beast, a ward or a spell
    pick:
      card: { from: playable where not it in response, prompt: Play which card? }
    do:
      - run: resolve(card)
      - run: settle
  raid:
    text: Attack your rival with a ready beast
    log: $me raids with $raider
    if: empty(foes where guard)
    pick:
      raider: { from: allies where ready, prompt: Raid with which beast? }
    do:
      - raider.ready = false
      - left.life -= raider.power
      - run: settle
  fight:
    text: Attack a rival beast with a ready beast
    log: $me sets $attacker on $defender
    pick:
      attacker: { from: allies where ready, prompt: Fight with which beast? }
      defender: { from: (foes where guard) else foes, prompt: Which beast does the $attacker fight? }
    do:
      - attacker.ready = false
      - let blow = defender.power
      - defender.wounds += attacker.power
      - attacker.wounds += blow
      - run: settle

setup:
  - shuffle: players.deck

turn:
  - mana = min(7, (turn + 1) / 2)
  - allies.ready = true
  - run: study(if turn == 1 then 4 else if turn == 2 then 6 else 1)
  - run: settle
  - run: take_actions
  - move: cast
    to: grave

bots:
  # Spends its mana on the dearest card, fights when it would kill, and otherwise raids.
  brawler:
    prefer:
      play: if card.name == Hailstorm and count(foes) < 2 then -1 else 10 + card.cost
      raid: 2
      fight: >
        if attacker.power + defender.wounds >= defender.health then 3 + defender.cost - attacker.cost
        else if defender.guard and defender.power + attacker.wounds < attacker.health then 1 else -1
      target: target.cost
      reply: if reply == none then 0 else if reply.name == Burrow then -1 else answered.cost + 1 - reply.cost

tests:
  - name: An aura lasts while its card is on the field, and losing it can kill
    given:
      - turn = 8
      - create: [Hare, Wolf, Oak Ring]
        in: North.field
      - create: Uproot
        in: South.hand
      - first(North.field).wounds = 2
    script:
      - expect: [first(North.field).power == 3, first(North.field).health == 3]
      - play: [play Uproot, target "Oak Ring"]
      - expect: [grave has Hare, count(North.field) == 1]
  - name: A discount lasts for one turn
    given:
      - turn = 2
      - remove: players.deck
      - create: [Whistle, Wolf, Ox]
        in: South.hand
    script:
      - refuse: play Wolf
      - play: [play Whistle, play Wolf]
      - expect: [mana == 0, first(South.hand).cost == 3]
      - play: pass
      - expect: first(South.hand).cost == 4
  - name: A target keeps its boost for the turn, and guards are fought first
    given:
      - create: [Hare, Toad]
        in: South.field
      - create: [Hedgehog, Owl]
        in: North.field
      - create: Frenzy
        in: South.hand
    script:
      - refuse: raid Hare
      - refuse: fight Toad Owl
      - play: [fight Toad Hedgehog, play Frenzy, target Hare]
      - expect: [first(South.field).power == 5, last(South.field).power == 2]
      - play: [fight Hare Hedgehog, pass]
      - expect: ["grave has [Hare, Hedgehog, Frenzy]"]
  - name: A response that is answered comes to nothing
    given:
      - turn = 8
      - North.mana = 1
      - create: [Lightning, Last Word]
        in: South.hand
      - create: [Hush, Snare]
        in: North.hand
    script:
      - play: play Lightning
      - moves: [reply Hush, reply none]
      - play: [reply Hush, reply "Last Word"]
      - expect: [North.life == 16, grave has Hush, empty(chain)]
  - name: The last life ends the game at once
    given:
      - North.life = 2
      - create: Hare
        in: South.field
    script:
      - play: raid Hare
      - result: win
        winners: South
