/** Things, and the small words that join them. */
export const common = {
  /** The language's code, for screen readers and for plurals. */
  language: "en",
  comma: ", ",
  and: " and ",
  or: " or ",
  yes: "yes",
  no: "no",
  none: "none",
  nobody: "nobody",
  nothing: "nothing",
  more: "$count more",
  shared: "the $thing",
  owned: "$owner's $thing",
  cell: "$board $cell",
  cardIn: "$card in $place",
  bank: "the bank",
  hiddenCard: "a hidden card",
  cards: ["a card", "$count cards"],
  copies: "$count × $card",
  dice: ["a die", "$count dice"],
  showing: "$dice showing $faces",

  // Grammar, as lists with `|` between their items
  /** What follows a name that opens a sentence, and is left out with it where the name goes without saying. */
  afterName: ": |'s | ",
  /** A flag whose name begins with one of these is no adjective, and does not fit `flagOn`. */
  verbs: "is|has|can|may|must",
  /** A pick with one of these names fits `oneOf`. */
  nouns: "cell|card|piece|player|tile|place|die|rival|color|colour|number|column|row",
} as const;
