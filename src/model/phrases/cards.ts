/** What is said of one card or piece. */
export const cards = {
  hidden: "hidden card",
  ofSuit: "$rank of $suit",
  shows: "shows $face",
  covers: ["covers 1 cell", "covers $count cells"],
  onHost: "on $host",
  north: "north $edge",
  east: "east $edge",
  south: "south $edge",
  west: "west $edge",
  northeast: "northeast $edge",
  southeast: "southeast $edge",
  southwest: "southwest $edge",
  northwest: "northwest $edge",
  cause: "$change $field from $source",
  dice: "dice: $faces",
  inPile: "In this pile",
} as const;
