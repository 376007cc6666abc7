/** Prompts, and the labels of choices. */
export const prompt = {
  chooseMove: "Choose a move",
  choose: "Choose $what",
  chooseFor: "$Action: choose $what",
  oneOf: "a $thing",
  where: "where",
  done: "done",
  labelAt: "$card ($place)",
  labelNumbered: "$card #$number ($place)",
} as const;
