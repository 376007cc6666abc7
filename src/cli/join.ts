import { WebSocket } from "ws";
import { say } from "../model/wording.ts";
import { makeToken } from "../protocol/channel.ts";
import { MOST_STARS } from "../protocol/messages.ts";
import { RemoteTable } from "../protocol/remote-table.ts";
import { exitOffers, pollOffers, type RoomOffer, seatOffers } from "../protocol/room-offers.ts";
import { parseLink } from "../protocol/routes.ts";
import { playAt } from "../terminal/index.ts";
import { EXIT, Failure, UsageError } from "./shared/exit.ts";
import { counted, printable, shellWord } from "./shared/output.ts";

interface Flags {
  name?: string;
  token?: string;
  spectate?: boolean;
  plain?: boolean;
  json?: boolean;
}

/** In milliseconds: how long the first connection may take, and how long a lost one is waited for. */
const HANDSHAKE = 10_000;
const PATIENCE = 120_000;

export async function run(url: string, flags: Flags): Promise<number | undefined> {
  const link = parseLink(url);
  if (!link || !URL.canParse(link.socket)) {
    throw new UsageError(
      `"${url}" is not a table's link.`,
      "Give the whole link that `tt serve` printed, with its /t/.",
    );
  }
  if (flags.token !== undefined && !/^[\w-]{16,128}$/.test(flags.token)) {
    throw new UsageError("That is not a seat's token.", "Give the one that `tt join` printed when you took the seat.");
  }
  const token = flags.token ?? makeToken();
  let socketError = "the connection was closed";
  const dial = (): WebSocket =>
    new WebSocket(link.socket, { handshakeTimeout: HANDSHAKE }).on(
      "error",
      ({ message, code }: NodeJS.ErrnoException) => {
        socketError = message || (code ?? socketError);
      },
    );
  const table = new RemoteTable(dial, token, flags.json || flags.plain ? ["patches"] : ["patches", "pages"]);

  try {
    await until(table, () => table.status !== "connecting" && table.status !== "paused");
    if (table.status !== "open") {
      throw new Failure(
        table.problem ?? `Cannot reach the table: ${socketError}.`,
        "Check the link, and that its server is running.",
      );
    }
    // A screen is drawn from the presentation, which the first release did not send.
    if (!flags.json && !table.game?.presentation) {
      throw new Failure("That server runs an older tt.", "Open its link in a browser, or ask its host to update tt.");
    }
    if (!flags.spectate) {
      const refusal = await table.sit(flags.name);
      if (refusal)
        throw new Failure(refusal, "--spectate watches instead, and --token takes back a seat that was yours.");
      tell(`You have seat ${table.seats[0]}. If you lose it: tt join ${shellWord(url)} --token ${token}`);
    }
    return await play(table, flags);
  } finally {
    table.close();
  }
}

async function play(table: RemoteTable, { plain, json }: Flags): Promise<number | undefined> {
  const failure = connectionLost(table, json);
  if (!(await Promise.race([waitForStart(table), failure]))) return EXIT.interrupted;
  const chat = {
    lines: () => table.chat,
    say: (text: string) => (text.startsWith("!") ? table.remark(text.slice(1)) : table.say(text)),
    offers: () => roomOffers(table),
  };
  return (await playAt(table, { plain, json, chat, failure })) === "interrupted" ? EXIT.interrupted : undefined;
}

function roomOffers(table: RemoteTable): RoomOffer[] {
  const { room, game } = table;
  const stars = room?.status === "over" && room.seat && room.keeping ? MOST_STARS : 0;
  return [
    ...(pollOffers(table)?.offers ?? []),
    ...(room?.seats.flatMap((_, index) => seatOffers(table, index + 1)) ?? []),
    ...Array.from({ length: stars }, (_, at) => ({
      label: say(game, "page.stars", { count: at + 1 }),
      run: () => table.rate(at + 1),
    })),
    ...Object.values(exitOffers(table)).flatMap((offer) => offer ?? []),
  ];
}

/** Gives false if the person would rather not wait, in which case their seat is left to another. */
async function waitForStart(table: RemoteTable): Promise<boolean> {
  const leave = (): void => void table.stand().then(() => table.close());
  let shown = "";
  process.once("SIGINT", leave);
  await until(table, () => {
    const seats = table.room?.seats ?? [];
    const names = seats.flatMap((seat) => (seat.kind === "open" ? [] : [seat.name]));
    const news = `${table.game?.name}: ${names.join(", ") || "nobody"} so far. Waiting for ${counted(seats.length - names.length, "more player")}.`;
    if (!table.started && news !== shown) tell(news);
    shown = news;
    return table.started || table.status === "closed";
  });
  process.off("SIGINT", leave);
  return table.started;
}

/** Rejects once the server has turned us away, or has been gone for too long. */
function connectionLost(table: RemoteTable, json?: boolean): Promise<never> {
  let timer: NodeJS.Timeout | undefined;
  return new Promise((_, fail) => {
    table.subscribe(() => {
      if (table.status === "reconnecting") {
        // The screens say so themselves.
        if (json && !timer) tell("The connection is lost. Trying again...");
        timer ??= setTimeout(() => fail(new Failure("The server has stopped answering.")), PATIENCE);
        return;
      }
      clearTimeout(timer);
      timer = undefined;
      if (table.status === "closed" && table.problem) fail(new Failure(table.problem));
    });
  });
}

function until(table: RemoteTable, isDone: () => boolean): Promise<void> {
  return new Promise((done) => {
    const look = (): void => {
      if (!isDone()) return;
      stop();
      done();
    };
    const stop = table.subscribe(look);
    look();
  });
}

/** Standard output is the game's, and with --json a program's. */
function tell(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}
