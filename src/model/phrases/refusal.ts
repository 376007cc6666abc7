/** Why a move may not be made. */
export const refusal = {
  gameOver: "The game is over.",
  paused: "The game is paused until a key is pressed.",
  noSeat: "There is no seat $seat.",
  notYourMove: "It is not $who's move: the game is waiting for $waiting.",
  noRace: "No race is on.",
  illegal: "That is not a legal move.",
  sayMove: "Say a move.",
  sayWhich: "That could mean $options. Say which.",
  needsMore: ["That move is not finished.", "That move is not finished: pick $count more."],
  tooMuch: "The move is finished before “$rest”.",
  cannot: "You cannot $verb now.",
  notAllowed: "“$Action” is not allowed now.",
  mayNotPass: "You may not pass here.",
  notAMove: "“$word” is not a move here.",
  notAPick: "You cannot pick $word here.",
  choose: "$refusal Choose $options.",
} as const;
