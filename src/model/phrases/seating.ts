/** Who sits at a table, and why somebody may not. */
export const seating = {
  you: "You",
  player: "Player $seat",
  bot: "Bot $seat",
  watcher: "A watcher",
  watching: "$who (watching)",

  full: "The table is full.",
  taken: "That seat is taken.",
  size: "The table has $count seats.",
  seated: "$count people have seats already.",
  noBot: "No bot has that seat.",
  noBots: "Bots cannot play a game without rules.",
  bots: "The bots here are $bots.",
  sitFirst: "Take a seat first.",
  noSeat: "You are watching, and have no seat.",
  crowded: "Too many are watching.",
  notStarted: "The game has not started yet.",
  started: "The game has started.",
  playersOnly: "Only the players can ask for a rematch.",
  nothingToSay: "There is nothing to say.",
} as const;
