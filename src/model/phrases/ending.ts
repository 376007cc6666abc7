/** The headline when the game is over, and the sentence under it. */
export const ending = {
  youWin: "You win!",
  youLose: "You lose",
  allWin: "Everyone wins!",
  winner: ["$who wins!", "$who win!"],
  whoWins: ["$who wins.", "$who win."],
  tie: "A tie",
  shared: "$who share the win.",
  nobodyWins: "Nobody wins.",
  defeat: "Defeat",
  allLose: "Everyone loses together.",
  unfinished: "Unfinished",
  cutOff: "The game was cut off before it ended.",
  score: "The score is $score.",
  scores: "Scores: $scores.",
  scoreOf: "$score for $who",
} as const;
