name: Yahtzee
about: Roll five dice up to three times, and fill thirteen boxes for the highest total.
rules: |
  On your turn, roll five dice. Twice, you may roll any of them again. Then fill one empty box, even if it scores 0.

  Ones to Sixes score the dice that show that number, and 63 or more in these upper boxes earns a bonus of 35.
  Three of a Kind, Four of a Kind and Chance score all five dice. A Full House, three of one number and two of
  another, is 25. A Small Straight, four in a row, is 30, and a Large Straight, five in a row, is 40. A Yahtzee, five
  alike, is 50.

  Five alike when your Yahtzee box is already filled is a joker, and earns 100 more if that box holds 50. A joker must
  go in the upper box of its number. If that is filled, it goes in any lower box, and counts as a full house or a
  straight too. If those are all filled, it is a 0 in another upper box.

  After thirteen turns each, the highest total wins.
players: 1-6

options:
  forced_joker: { start: true, text: A joker must go in its upper box if that is empty }

values:
  upper_total: { per: player, is: sum(upper.points) }
  total: { per: player, is: sum(sheet.points) + upper_bonus + 100 * extra_yahtzees }
  extra_yahtzees: { per: player }
  rolls_left: 0

cards:
  die: { in: tray, copies: 5, faces: 1..6 }

zones:
  tray: {}
  sheet:
    per: player
    values: { points: none }
    cells:
      - { name: Ones, pips: 1 }
      - { name: Twos, pips: 2 }
      - { name: Threes, pips: 3 }
      - { name: Fours, pips: 4 }
      - { name: Fives, pips: 5 }
      - { name: Sixes, pips: 6 }
      - { name: Three of a Kind, alike: 3 }
      - { name: Four of a Kind, alike: 4 }
      - { name: Full House, prize: 25, house: true }
      - { name: Small Straight, prize: 30, straight: 4 }
      - { name: Large Straight, prize: 40, straight: 5 }
      - { name: Yahtzee, prize: 50, alike: 5 }
      - { name: Chance, alike: 1 }

hide: [pips, alike, prize, house, straight, extra_yahtzees, rolls_left]

define:
  upper: sheet where pips != none
  upper_bonus: if upper_total >= 63 then 35 else 0
  open: sheet where points == none

  showing(number): count(tray where face == number)
  most_alike: max(1..6 by showing(it))
  has_straight(length): any(1..3 as low by tray.face has low..low + length - 1)
  is_house: most_alike == 3 and count(distinct(tray.face)) == 2

  joker: most_alike == 5 and sheet.Yahtzee.points != none
  own_box: open where pips == first(tray).face
  joker_boxes: own_box else (open - upper) else open

  is_made(box):
    cases:
      box.alike != none: most_alike >= box.alike
      joker and empty(own_box): true
      box.house: is_house
      else: has_straight(box.straight)
  worth(box):
    cases:
      box.pips != none: box.pips * showing(box.pips)
      is_made(box): box.prize else sum(tray.face)
      else: 0

  # The bot's judgement: what a box usually earns, when to stop rolling, and which dice to keep.
  par(box): if box.pips != none then 2 * box.pips else if box == sheet.Chance then 22 else 10
  is_final(box): box.prize > 0 and worth(box) > 0 and not (box.straight == 4 and 5 in open.straight)
  appeal(number): 10 * showing(number) + number + (if number in open.pips then 12 else 0)
  favourite: first(most(tray.face by appeal(it)))
  chasing_straight: any(open.straight) and count(distinct(tray.face)) >= 4
  keeping(kept): >
    if chasing_straight then max(1..3 as low by 3 * common(kept.face, low..low + 3)) - count(kept)
    else 2 * count(kept where face == favourite) - count(kept)

turn:
  - roll: tray
  - rolls_left = 2
  - let boxes = count(open)
  - while: count(open) == boxes
    do:
      - act: [reroll, score]
        prompt: Roll $(3 - rolls_left) of 3. $(if rolls_left > 0 then "Roll some dice again, or fill" else "Fill") a box

actions:
  reroll:
    text: Roll some of the dice again
    if: rolls_left > 0
    refusal: You have had your three rolls.
    pick:
      dice: { from: tray, count: 1..5, prompt: Which dice do you roll again? }
    do:
      - roll: dice
      - rolls_left -= 1
  score:
    text: Fill a box
    log: $me fills $box
    pick:
      box:
        from: if joker and forced_joker then joker_boxes else open
        prompt: Which box?
        note: +$(worth(box))
    do:
      - if: joker and sheet.Yahtzee.points == 50
        then:
          - extra_yahtzees += 1
          - say: Another Yahtzee earns $me 100 points!
            good: me
            banner: true
      - let bonus_before = upper_bonus
      - box.points = worth(box)
      - if: upper_bonus > bonus_before
        then:
          - say: $me earns the upper bonus of 35 points
            good: me

end:
  - when: all(players by empty(it.open))
    winner: most(players by it.total)

look:
  names: { upper_total: upper boxes }
  values:
    upper_total: { of: 63 }

bots:
  keeper:
    prefer:
      reroll: 50 + keeping(tray - dice)
      score: if is_final(box) then 100 + worth(box) else worth(box) - par(box)

tests:
  - name: There are three rolls at most, and a box is filled once
    players: 1
    script:
      - roll: [1, 2, 3, 4, 6, 1, 5]
      - play: [reroll 6, reroll 1]
      - refuse: reroll 5
      - play: score "Large Straight"
      - expect: South.total == 40
      - refuse: score "Large Straight"
  - name: Sixty-three in the upper boxes earns 35
    players: 1
    given:
      - South.sheet.Fours.points = 20
      - South.sheet.Fives.points = 25
    script:
      - roll: [6, 6, 6, 2, 2]
      - play: score Sixes
      - expect: South.total == 63 + 35
  - name: A joker goes in its upper box first, then counts as a straight, with 100 each time
    players: 1
    given:
      - South.sheet.Yahtzee.points = 50
    script:
      - roll: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
      - refuse: score "Large Straight"
      - play: score Fours
      - refuse: score Ones
      - play: score "Large Straight"
      - expect: South.total == 50 + 120 + 140
  - name: After a 0 for Yahtzee, a joker earns no bonus
    players: 1
    script:
      - roll: [1, 2, 3, 4, 6, 2, 2, 2, 2, 2]
      - play: [score Yahtzee, score Twos]
      - expect: South.total == 10
  - name: Five alike are no full house without a joker
    players: 1
    script:
      - roll: [3, 3, 3, 3, 3]
      - play: score "Full House"
      - expect: South.total == 0
