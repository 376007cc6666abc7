// What each request does at a table. Each throws `Refused` where it cannot oblige.
import { phrase, say } from "../../model/wording.ts";
import { type Answers, type Request, type RequestOf, TURN_CLOCK } from "../../protocol/messages.ts";
import { Refused } from "../refused.ts";
import type { Gathering } from "./gathering.ts";
import { propose, vote } from "./polls.ts";
import { keepingOf } from "./record.ts";
import { plainName, plainText } from "./seating.ts";
import { keepSeat, seat, voteForRematch } from "./seats.ts";
import type { Visit } from "./visit.ts";

/** These do no harm when repeated. */
export const REPEATABLE: readonly Request["type"][] = ["offer", "moves", "history", "hint", "proceed"];

export async function carryOut(table: Gathering, { key, feed }: Visit, request: Request): Promise<Answers> {
  switch (request.type) {
    case "sit":
    case "stand":
    case "leave":
    case "vacate":
    case "configure":
    case "addBot":
    case "removeBot":
      seat(table, key, request);
      break;
    case "keepSeat":
      keepSeat(table, key, request.keeps);
      break;
    case "rematch":
      voteForRematch(table, key);
      break;
    case "setRules":
      setRules(table, key, request);
      break;
    case "undo":
    case "end":
      propose(table, seatFor(table, key), request.type);
      break;
    case "vote":
      vote(table, seatFor(table, key), request.agrees);
      break;
    case "chat":
      table.say({ ...speakerOf(table, key, request.name), text: said(request.text) });
      break;
    case "remark":
      remark(table, key, request);
      break;
    case "rate":
      rate(table, seatFor(table, key), request.stars);
      break;
    case "move":
      return move(table, table.seatOf(key), request, feed);
    default:
      return table.started.answer(table.seatOf(key), request, feed);
  }
  return {};
}

function move(table: Gathering, seat: number, request: RequestOf<"move">, feed: Visit["feed"]): Promise<Answers> {
  const { started: play, record } = table;
  if (request.seen && request.seen.match !== record.match) throw new Refused(phrase("session.matchOver"));
  const { moves } = play.session;
  const answers = play.answer(seat, request, feed);
  // Those who agreed to an undo did not agree to losing this move too.
  if (table.poll?.motion === "undo" && play.session.moves > moves) table.poll = undefined;
  return answers;
}

function seatFor(table: Gathering, key: string): number {
  const seat = table.started && table.seatOf(key);
  if (!seat) throw new Refused(phrase("seating.noSeat"));
  return seat;
}

function setRules(table: Gathering, key: string, request: RequestOf<"setRules">): void {
  const { host, rules = {} } = table.record;
  const { clock = rules.clock ?? 0, undo = rules.undo ?? false } = request;
  if (key !== host) throw new Refused(phrase("seating.hostOnly"));
  if (clock !== 0 && (clock < TURN_CLOCK.least || clock > TURN_CLOCK.most))
    throw new Refused(phrase("seating.clockRange", TURN_CLOCK));
  table.save({ rules: { clock, undo } });
  if (undo !== (rules.undo ?? false)) table.announce(phrase(undo ? "seating.undoAllowed" : "seating.undoForbidden"));
  if (clock === (rules.clock ?? 0)) return;
  table.announce(clock ? phrase("seating.clockSet", { count: clock }) : phrase("seating.clockLifted"));
  table.play?.turnClock.restart();
}

function said(text: string): string {
  const plain = plainText(text);
  if (!plain) throw new Refused(phrase("seating.nothingToSay"));
  return plain;
}

/** The mark keeps a watcher from passing as a player. */
function speakerOf(table: Gathering, key: string, alias?: string): { seat: number; name: string } {
  const [seat, who, { info }] = [table.seatOf(key), plainName(alias), table.game];
  const watcher = who ? say(info, "seating.watching", { who }) : say(info, "seating.watcher");
  return { seat, name: table.record.seats[seat - 1]?.name ?? watcher };
}

function remark(table: Gathering, key: string, request: RequestOf<"remark">): void {
  const { remarks = [] } = notesOf(table);
  const { moves } = table.started.session;
  if (remarks.length >= table.services.limits.remarks) throw new Refused(phrase("seating.enoughRemarks"));
  const pinned = { moves: Math.min(moves, request.moves ?? moves), ...speakerOf(table, key), text: said(request.text) };
  table.note({ remarks: [...remarks, pinned] });
}

function rate(table: Gathering, seat: number, stars: number): void {
  const { ratings } = notesOf(table);
  if (table.record.status !== "over") throw new Refused(phrase("session.notOver"));
  table.note({ ratings: { ...ratings, [seat]: stars } });
}

function notesOf({ record, services }: Gathering): NonNullable<typeof record.notes> {
  if (!keepingOf(services)) throw new Refused(phrase("seating.notKept"));
  return record.notes ?? {};
}
