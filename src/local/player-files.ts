/** The built files of the player, by their names in the studio's folder. */
export const PLAYER_FILES = { script: "player.js", style: "player.css", worker: "player-worker.js" } as const;
