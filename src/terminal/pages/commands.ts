import type { ActionOffer } from "../../model/decision.ts";
import type { terminal } from "../../model/phrases/terminal.ts";
import type { Refusal, Table } from "../../model/table.ts";
import { type Speaker, say } from "../../model/wording.ts";
import { capitalized, spaced } from "../../model/words.ts";
import type { MenuEntry } from "../../present/picker/menu.ts";
import { plainText, runsIn } from "../../present/runs.ts";
import { sceneOf } from "../../present/scene.ts";
import type { Chat } from "../chat.ts";
import type { RaceKeys } from "../screen/race.ts";
import type { Screen } from "../screen/screen.ts";
import type { Camera } from "../table/camera.ts";
import { closeUpPage } from "./close-up.ts";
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
  /** What the cursor is on. */
  pointedAt?: MenuEntry;
  /** What has been typed into the console, and its answers. */
  transcript: string[];
  /** Starts a move that may be made at any time. */
  begin(action: ActionOffer): void;
  hint(): void;
  /** Shows the refusal, if the request meets one. */
  attempt(request: Promise<Refusal>): Promise<void>;
  undo(): Promise<void>;
  rematch(): Promise<void>;
  passOn(): void;
}

/** Each has a phrase for its name, and one for what it does. */
type CommandName<Key = keyof typeof terminal> = Key extends `${infer Name}Does` ? Name : never;

/** All that can be done just now, other than to move. */
export function commandsOf(desk: Desk): Command[] {
  const { screen, table, viewer, chat } = desk;
  const state = table.state(viewer);
  const { game, result } = state;
  const read = (document: () => Document) => (): void => screen.open(new Reader(screen, game, document()));
  const quit = (): void => screen.end(result ? "finished" : "left");
  const mayRematch = table.seats.length > 0 && (result || game.free || table.console);
  const named = (name: CommandName): Pick<Command, "name" | "does"> => ({
    name: say(game, `terminal.${name}`),
    does: say(game, `terminal.${name}Does`),
  });
  const endings = [
    ...(mayRematch ? [{ key: "r", does: say(game, "terminal.toRematch"), run: desk.rematch }] : []),
    { key: "q", does: say(game, "terminal.toQuit"), run: quit },
  ];
  const review = read(() => ({ ...reviewDocument(state, table.seats), actions: endings }));
  const chooseKeys = (): void => screen.open(raceKeysPage(screen, state, table.seats, desk.raceKeys));
  const scene = sceneOf(state);
  const { thing, spots: [spot] = [] } = desk.pointedAt ?? {};
  const card = thing ?? (spot && "place" in spot ? scene.places.get(spot.place)?.things.findLast(Boolean) : undefined);
  const enlarge = (): void => screen.open(closeUpPage(screen, scene, card ?? undefined));
  const hasBoard = game.zones.some(({ board, per }) => board && per === "game");
  const commands: (Command | false | undefined)[] = [
    { key: "?", ...named("rules"), run: read(() => rulesDocument(game)) },
    { key: ".", ...named("look"), run: read(() => tableDocument(state)) },
    (!!card || scene.things.length > 0) && { key: "+", ...named("enlarge"), run: enlarge },
    { key: "/", ...named("log"), run: read(() => logDocument(state)) },
    { key: "[", ...named("history"), run: () => openHistory(desk) },
    hasBoard && { key: "=", ...named("zoom"), run: () => desk.camera.zoom() },
    table.hint && !game.free && !result && { key: "!", ...named("hint"), run: desk.hint },
    table.undo && { key: "<", ...named("undo"), run: desk.undo },
    game.free && table.seats.length > 1 && { key: "@", ...named("seat"), run: desk.passOn },
    game.hasRaces && table.seats.length > 0 && { ...named("keys"), run: chooseKeys },
    table.console && { key: ":", ...named("console"), run: () => openConsole(desk, game) },
    chat && { key: "'", ...named("chat"), run: () => openChat(screen, chat, game) },
    ...(chat?.offers?.() ?? []).map(({ label, run }) => ({ name: label, does: "", run: () => desk.attempt(run()) })),
    // At a free table these are among the moves, unless another player is being waited for.
    ...((game.free && state.decision?.actions.length ? [] : state.decision?.anytime) ?? []).map((action) => ({
      name: capitalized(plainText(runsIn(game, action.label ?? spaced(action.name)))),
      does: action.text ?? say(game, "picker.atAnyTime"),
      run: () => desk.begin(action),
    })),
    result && { key: "enter", ...named("review"), run: review },
    mayRematch && { key: result && "r", ...named("rematch"), run: desk.rematch },
    { key: result && "q", ...named("quit"), run: quit },
  ];
  return commands.filter((command) => !!command);
}

async function openHistory({ screen, table, viewer }: Desk): Promise<void> {
  const page = new HistoryPage(screen, table, { seats: [viewer], leave: (self) => screen.close(self) });
  await page.goTo(table.state(viewer).moves - 1);
  screen.open(page);
}

async function openConsole({ screen, table, viewer, transcript }: Desk, game: Speaker): Promise<void> {
  const send = async (line: string): Promise<void> => {
    transcript.push(`> ${line}`, (await table.console?.(viewer || table.seats[0], line)) ?? "");
  };
  if (transcript.length === 0) await send("help");
  screen.open(
    new Dialogue(screen, game, {
      title: say(game, "terminal.consoleTitle"),
      prompt: say(game, "terminal.consolePrompt"),
      transcript: () => transcript,
      send,
    }),
  );
}

function openChat(screen: Screen, chat: Chat, game: Speaker): void {
  let refusal: Refusal;
  const transcript = (): string[] => [
    ...chat.lines().map(({ name, text }) => `${name}: ${text}`),
    ...(refusal ? [refusal] : []),
  ];
  const send = async (line: string): Promise<void> => {
    refusal = await chat.say(line);
  };
  const [title, prompt] = [say(game, "terminal.chat"), say(game, "terminal.chatPrompt")];
  screen.open(new Dialogue(screen, game, { title, prompt, transcript, send }));
}
