/**
 * The catalogue of what tt says about play. `$name` is filled in, and `$Name` begins with a capital unless it is
 * somebody's name. Of a pair, the first is for a `count` of one.
 */
export const PHRASES = {
  // Things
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

  // The log
  caused: "$cause: $sentence",
  twice: "$sentence, twice",
  times: "$sentence, $count times",
  repeated: "$sentence × $count",
  turn: "Turn $turn: $who",
  hasChosen: "$who has chosen",
  passes: "$who passes",
  acts: "$who: $action",
  actsOn: "$who: $action $picks",
  picks: "$who picks $picks ($choice)",
  says: "$who says $answer",
  answers: "$question $who says $answer",
  together: "$Choice: $answers",
  answer: "$who $picks",
  put: ["$Cards is put on $places", "$Cards are put on $places"],
  added: ["$Cards is added to $places", "$Cards are added to $places"],
  removed: ["$Cards is removed from $places", "$Cards are removed from $places"],
  draws: "$who draws $cards",
  drawsFrom: "$who draws $cards from $from",
  goes: ["$Cards goes from $from to $to", "$Cards go from $from to $to"],
  goTo: "$Cards go to $to",
  gathered: "$count cards are gathered into $to",
  shuffled: "$Place is shuffled",
  shown: "Shown from $place: $cards",
  turnedUp: "Turned up in $place: $cards",
  turnedDown: "$Card is turned down in $place",
  rolls: "$who rolls $dice",
  rollsPair: "$who rolls $first + $second = $total",
  rollsInSecret: "$who rolls in secret",
  pays: "$Payer pays $payee $amount",
  cannotPay: "$Payer has nothing to pay $payee",
  valueOf: "$holder: $name",
  isNow: "$Value is now $now",
  counts: "$Value now $now ($change)",
  flagOn: "$Holder is now $name",
  flagOff: "$Holder is no longer $name",
  belongs: "$Card now belongs to $owner",
  allBelong: "The pieces on $places now belong to $owner",
  isOut: "$who is out",
  isBackIn: "$who is back in",
  reverses: "Play changes direction",
  rulesChanged: "The rules have changed.",
  movesChanged: "The rules have changed, and with them the latest moves:",
  wins: ["$who wins", "$who win"],
  tie: "$who tie",
  drawn: "The game is drawn",
  defeat: "Everyone loses",
  unfinished: "The game reached its limit, and is unfinished",

  // The brief retelling
  briefTurn: "Turn $turn",
  briefRound: "Round $turn",
  briefRepeated: "$sentence (×$count)",
  briefCards: ["1 card", "$count cards"],
  briefCopies: "$thing×$count",
  briefMove: "$cards → $to",
  briefMoveFrom: "$cards from $from → $to",
  briefStep: "$cards $from → $to",
  briefValue: "$thing $value",
  briefCounts: "$changes $name",
  briefState: "$things: $state",
  briefStates: "$name: $states",
  briefNot: "not $name",

  // Prompts and labels
  chooseMove: "Choose a move",
  choose: "Choose $what",
  chooseFor: "$Action: choose $what",
  oneOf: "a $thing",
  where: "where",
  done: "done",
  labelAt: "$card ($place)",
  labelNumbered: "$card #$number ($place)",

  // Refusals
  gameOver: "The game is over.",
  paused: "The game is paused until a key is pressed.",
  noSeat: "There is no seat $seat.",
  notYourMove: "It is not $who's move: the game is waiting for $waiting.",
  noRace: "No race is on.",
  illegal: "That is not a legal move.",
  sayMove: "Say a move: $options.",
  sayWhichMove: "Say which: $options.",
  sayWhich: "Say which $typed: $options.",
  needsOne: "$move is not a whole move: it needs one of $options.",
  needsMore: "$move is not a whole move: it needs $count more of $options.",
  tooMuch: "$move is a whole move: $rest is too much.",
  notAllowed: "$move is not allowed now.",
  needsRule: "$move is not allowed now: it needs `$rule`.",
  nothingToPick: "$move is not allowed now: there is nothing to pick as its $picks.",
  mayNotPass: "You may not pass here. Choose $options.",
  notAMove: "$word is not a move here. Choose $options.",
  notAPick: "You cannot pick $word here. Choose $options.",
  notByRule: "You cannot pick $word here. Choose $options. The rule is `$rule`.",

  // Grammar, as lists with `|` between their items
  /** What follows a name that opens a sentence, and is left out with it where the name goes without saying. */
  afterName: ": |'s | ",
  /** A flag whose name begins with one of these is no adjective, and does not fit `flagOn`. */
  verbs: "is|has|can|may|must",
  /** A pick with one of these names fits `oneOf`. */
  nouns: "cell|card|piece|player|tile|place|die|rival|color|colour|number|column|row",
} as const;

export type PhraseName = keyof typeof PHRASES;

export type Catalogue = Record<PhraseName, string | readonly [one: string, other: string]>;

/** The parameters that a phrase takes, read from its text. */
export type ParamsOf<Name extends PhraseName> = (typeof PHRASES)[Name] extends readonly [string, infer Other]
  ? Slots<Other> | "count"
  : Slots<(typeof PHRASES)[Name]>;

type Slots<Text> = Text extends `${string}$${infer Rest}` ? Uncapitalize<Letters<Rest>> | Slots<Rest> : never;

type Letters<Text> = Text extends `${infer First}${infer Rest}`
  ? Lowercase<First> extends Uppercase<First>
    ? ""
    : `${First}${Letters<Rest>}`
  : "";
