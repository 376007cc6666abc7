export { retell } from "../../present/narrator/retelling.ts";

export function turnWord({ game }: { game: { hasRaces: boolean } }): string {
  return game.hasRaces ? "Round" : "Turn";
}
