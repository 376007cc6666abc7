/** What happened, for screens with little room. */
export const brief = {
  turn: "Turn $turn",
  round: "Round $turn",
  repeated: "$sentence (×$count)",
  cards: ["1 card", "$count cards"],
  copies: "$thing×$count",
  move: "$cards → $to",
  moveFrom: "$cards from $from → $to",
  step: "$cards $from → $to",
  value: "$thing $value",
  counts: "$changes $name",
  state: "$things: $state",
  states: "$name: $states",
  not: "not $name",
} as const;
