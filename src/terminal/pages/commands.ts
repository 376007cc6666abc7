import type { Refusal, Table } from "../../model/table.ts";
import type { Chat } from "../chat.ts";
import type { RaceKeys } from "../screen/race.ts";
import type { Screen } from "../screen/screen.ts";
import type { Camera } from "../table/camera.ts";
import { Dialogue } from "./dialogue.ts";
import { logDocument, reviewDocument, rulesDocument, tableDocument } from "./documents.ts";
import { HistoryPage } from "./history.ts";
import type { Command } from "./menu.ts";
import { raceKeysPage } from "./race-keys.ts";
import { type Document, Reader } from "./reader.ts";

/** What the commands need of the game on the screen. */
export interface Desk {
  screen: Screen;
  table: Table;
  viewer: number;
  raceKeys: RaceKeys;
  camera: Camera;
  chat?: Chat;
  /** What has been typed into the console, and its answers. */
  transcript: string[];
  hint(): void;
  undo(): Promise<void>;
  rematch(): Promise<void>;
  passOn(): void;
}

/** All that can be done just now, other than to move. */
export function commandsOf(desk: Desk): Command[] {
  const { screen, table, viewer, chat } = desk;
  const state = table.state(viewer);
  const { game, result } = state;
  const read = (document: () => Document) => (): void => screen.open(new Reader(screen, document()));
  const quit = (): void => screen.end(result ? "finished" : "left");
  const mayRematch = table.seats.length > 0 && (result || game.free || table.console);
  const endings = [
    ...(mayRematch ? [{ key: "r", does: "rematch", run: desk.rematch }] : []),
    { key: "q", does: "quit", run: quit },
  ];
  const commands: (Command | false | undefined)[] = [
    { key: "?", name: "Rules", does: "how this game is played", run: read(() => rulesDocument(game)) },
    {
      key: ".",
      name: "Look closer",
      does: "everything on the table, and each card's text",
      run: read(() => tableDocument(state)),
    },
    { key: "/", name: "Log", does: "all that has happened", run: read(() => logDocument(state)) },
    { key: "[", name: "History", does: "step through earlier positions", run: () => openHistory(desk) },
    game.zones.some(({ board, per }) => board && per === "game") && {
      key: "=",
      name: "Zoom",
      does: "draw the board in another size",
      run: () => desk.camera.zoom(),
    },
    table.hint &&
      !game.free &&
      !result && { key: "!", name: "Hint", does: "what the computer would play", run: desk.hint },
    table.undo && { key: "<", name: "Undo", does: "take back your last move", run: desk.undo },
    game.free &&
      table.seats.length > 1 && {
        key: "@",
        name: "Switch seat",
        does: "hand the keyboard to the next player",
        run: desk.passOn,
      },
    game.hasRaces &&
      table.seats.length > 0 && {
        name: "Keys",
        does: "choose the keys to call with",
        run: () => screen.open(raceKeysPage(screen, state, table.seats, desk.raceKeys)),
      },
    table.console && {
      key: ":",
      name: "Console",
      does: "look at or change anything, for playtesting",
      run: () => openConsole(desk),
    },
    chat && { key: "'", name: "Chat", does: "talk to the others", run: () => openChat(screen, chat) },
    result && {
      key: "enter",
      name: "Review",
      does: "the result, round by round",
      run: read(() => ({ ...reviewDocument(state, table.seats), actions: endings })),
    },
    mayRematch && { key: result && "r", name: "Rematch", does: "start again with the same players", run: desk.rematch },
    { key: result && "q", name: "Quit", does: "leave the game (Ctrl-C does too)", run: quit },
  ];
  return commands.filter((command) => !!command);
}

async function openHistory({ screen, table, viewer }: Desk): Promise<void> {
  const page = new HistoryPage(screen, table, { seats: [viewer], leave: (self) => screen.close(self) });
  await page.goTo(table.state(viewer).moves - 1);
  screen.open(page);
}

async function openConsole({ screen, table, viewer, transcript }: Desk): Promise<void> {
  const say = async (line: string): Promise<void> => {
    transcript.push(`> ${line}`, (await table.console?.(viewer || table.seats[0], line)) ?? "");
  };
  if (transcript.length === 0) await say("help");
  screen.open(
    new Dialogue(screen, {
      title: "Playtest console",
      prompt: "Type an expression, or help",
      transcript: () => transcript,
      say,
    }),
  );
}

function openChat(screen: Screen, chat: Chat): void {
  let refusal: Refusal;
  const transcript = (): string[] => [
    ...chat.lines().map(({ name, text }) => `${name}: ${text}`),
    ...(refusal ? [refusal] : []),
  ];
  const say = async (line: string): Promise<void> => {
    refusal = await chat.say(line);
  };
  screen.open(new Dialogue(screen, { title: "Chat", prompt: "Say something", transcript, say }));
}
