// The worker in which a game is played: the studio's, and that of an exported page.
import { expose } from "comlink";
import { DesignedGame } from "./designed-game.ts";
import { workerHost } from "./host.ts";
import { lesson } from "./lesson.ts";

expose(Object.assign(new DesignedGame(workerHost), { lesson }));
