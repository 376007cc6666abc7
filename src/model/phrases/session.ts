/** What a match in progress says of races, of taking moves back, and of changed rules. */
export const session = {
  notYourSeat: "That is not your seat.",
  notOver: "This game is not over yet.",
  tooLong: "This match has gone on too long to go on.",
  movedOn: "Too late: the game has moved on.",
  timeUp: "Too late: the time had run out.",
  beaten: "Too late: another player was quicker.",
  matchOver: "Too late: that match is over.",
  tookFirst: "$who took it first.",
  calledAlready: "Your call is already in.",

  nothingToUndo: "There is no move to take back.",
  noUndo: "Moves stand at this table. Its host can allow taking them back.",
  standsBeforeRules: "Moves from before the rules changed stand.",
  standsWithSecrets: "No move can be taken back where people keep secrets from each other.",
  standsByChance: "That move stands, because chance has had its say since.",
  standsByOther: "That move stands, because another player has moved since.",
  standsByCard: "That move stands, because a hidden card has been seen since.",
  standsByDice: "That move stands, because you have seen the dice.",
  standsByNews: "That move stands, because it has told you something hidden.",

  newLook: "The new look is on the table.",
  newRules: "The new rules are in play.",
  newRulesLater: "The new rules will apply to the next game.",
  sameRules: "The file is back to the rules that are in play.",

  reconnecting: "The connection is lost. Trying again...",
  unsent: "Not sent yet: the server is not answering.",
  paused: "Play is paused, because the server cannot reach its database. It will go on by itself.",
  closed: "The connection is closed.",
  tooMuch: "That is too long to send.",
  tooFast: "That is too much at once. Slow down.",
} as const;
