/** What is said while a move is put together, on every screen. */
export const picker = {
  pickThing: "Pick a thing",
  doWhich: "$Verbs",
  doWhat: "Do what with it?",
  verbOn: "$verb $target",
  confirm: "confirm",
  changeLast: "Backspace changes the last pick.",
  couldMean: '"$typed" could mean: $options.',
  range: "$least to $most",
  tallyOf: "$picked of $most",
  tallyBetween: "$picked picked, $least to $most",
  tallyAtLeast: "$picked picked, at least $least",
  tallyAtMost: "$picked picked, at most $most",
  tally: "$picked picked",
} as const;
