/** Lists of words, with `|` between them. They are never shown, but tell what a name in the game file means. */
export const grammar = {
  /** What follows a name that opens a sentence, and is left out with it where the name goes without saying. */
  afterName: ": |'s | ",
  /** What a player does, with the word that leads to a player or a place. `name=verb` gives the action too. */
  verbs:
    "accepts|accuses|activates|adds|advances to|answers|asks|assassinates|attacks|banks|bets|bids|blocks|bluffs|builds on|" +
    "buys|calls|captures|casts|castles|challenges|checks|claims|collects|completes|declares|declines|defends|deploys on|" +
    "discards|doubles|doubts|draws|drives to|drops on|ends|enters|equips on|exchanges|explores|fights|fires at|flies to|" +
    "flips|folds|gathers|gives to|goes to|guesses|harvests|heals|hints to|hires|hits|holds|invests|jumps to|keeps|knocks|lays on|" +
    "leads|loads|looks at|melds|moves to|offers to|opens|passes|pays|peeks at|picks|places on|plants on|plays on|promotes|" +
    "pushes|puts on|raises|recruits|removes|rerolls|researches|reserves|resigns|rests|returns|reveals|robs|rolls|" +
    "sails to|scores|searches|sells to|shares|shoots at|shouts|shows to|shuffles|signs|skips|snaps|sows from|spends|splits|" +
    "stands|stays|steals from|stops|summons|surrenders|swaps|takes|tells|trades with|trashes|travels to|treats|turns|" +
    "upgrades|uses|votes for|waits|walks to|works at",
  /** Actions whose names say no more than where the cards go. */
  plainVerbs: "move|place|put|take|draw|pick",
  /** A flag whose name begins with one of these is no adjective. */
  auxiliaries: "is|has|can|may|must",
  /** A pick with one of these names is asked for as "a card". */
  nouns: "cell|card|piece|player|tile|place|die|rival|color|colour|number|column|row|suit|rank|amount|option",
  /** A pick with one of these names is asked for by what it is. */
  vague:
    "pick|picks|picked|chosen|choice|which|what|who|whom|where|from|start|end|source|target|targets|item|thing|dest|src|idx|num|val",
  /** Zones that cards are discarded to. */
  discards: "discard|discards|discarded|discard_pile|grave|graveyard|muck|waste",
  /** Shared zones that things are returned to. */
  stores: "bank|supply|stock|pool|reserve|bag|box|deck",
} as const;
