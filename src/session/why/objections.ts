import type { Written } from "../../compiler/index.ts";
import type { Spot } from "../../model/decision.ts";
import type { Action } from "../../rules/action.ts";
import type { Rules } from "../../rules/tables.ts";
import { type Attempt, Fault, type Inquiry } from "../../runtime/index.ts";
import type { Chapter } from "../chapter.ts";
import { firstFound, Prober, withProbes } from "./prober.ts";
import { type Reason, withLine } from "./reason.ts";

/** A thing that is not lit, innermost spot first, after these `words` of a move. Without spots, the actions that are not on offer. */
export interface Query {
  words: readonly string[];
  spots: readonly Spot[];
}

/** The conditions that refuse something, with their values. */
export function objectionsTo(chapter: Chapter, seat: number, { words, spots }: Query): Reason[] {
  const { match: now, game } = chapter;
  if (now.result()) return [{ says: "The game is over." }];
  if (!now.waiting().includes(seat)) return [{ says: "Nothing is being asked of this seat just now." }];
  if (game.info.free) return [{ says: "At a free table, a zone's `take` and `put` say who may touch it." }];
  const actions = now.inquire(seat, [], (inquiry) => inquiry.attempts().map(({ action }) => action));
  let probed!: ReturnType<typeof withProbes> & { written: Written };
  const match = chapter.withMore((rules, written) => {
    probed = { ...withProbes(rules, actions), written };
    return probed.rules;
  });
  const { rules, probes, written } = probed;
  try {
    const reasons = match.inquire(seat, words, (inquiry) => {
      const prober = new Prober(rules, probes, written, inquiry);
      return spots.length > 0 ? ofThing(rules, prober, inquiry, spots) : ofActions(rules, prober, inquiry);
    });
    return reasons.map((reason) => withLine(reason, chapter.source));
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return [withLine({ says: `${error.message} ${error.hint}`, at: error.at }, chapter.source)];
  }
}

function ofThing(rules: Rules, prober: Prober, inquiry: Inquiry, spots: readonly Spot[]): Reason[] {
  const tries = inquiry.attempts().flatMap((attempt) => {
    const action = rules.actions[attempt.action];
    const pick = action.picks[attempt.at];
    const item = pick && inquiry.itemAt(spots, pick.from.type);
    return item === undefined ? [] : { attempt, action, pick, item };
  });
  const refusals = tries.flatMap(({ attempt, action, pick, item }) => {
    const { locals } = attempt;
    if (attempt.allows(item)) return named(action, [{ says: "It can be picked.", at: action.at }]);
    if (!prober.items(pick.from, locals).includes(item))
      return named(action, prober.whyLacking(pick.from, item, locals));
    const picked = pick.count ? attempt : { at: attempt.at + 1, locals: new Map(locals).set(pick.local, item) };
    return named(action, whyStuck(prober, action, picked));
  });
  const strangers = (): Reason[] =>
    tries.flatMap(({ attempt, action, pick }) =>
      named(action, prober.contents(pick.from, attempt.locals, "It is not in")),
    );
  return [strangers, () => [{ says: "Nothing of this sort is being asked for." }]].reduce(firstFound, refusals);
}

function ofActions(rules: Rules, prober: Prober, inquiry: Inquiry): Reason[] {
  const reasons = inquiry.attempts().flatMap((attempt) => {
    const action = rules.actions[attempt.action];
    return attempt.isOpen ? [] : named(action, whyStuck(prober, action, attempt));
  });
  return reasons.length > 0 ? reasons : [{ says: "Every action of this step is on offer." }];
}

/** Why no whole move can be made from here. */
function whyStuck(prober: Prober, action: Action, { at, locals }: Pick<Attempt, "at" | "locals">): Reason[] {
  const pick = action.picks[at];
  const settled = new Map([...locals].filter(([local]) => local !== pick?.local));
  const { ifText, afterText } = action;
  const conditions = [ifText && `\`${ifText}\``, afterText && `afterwards \`${afterText}\``].filter(Boolean);
  const rest = conditions.length > 0 ? `meets ${conditions.join(" and ")}` : "has all its picks, and is allowed here";
  return [
    () => (action.if ? prober.whyFalse(action.if, settled) : []),
    () => (pick ? prober.whyEmpty(pick.from, locals) : []),
    () => [{ says: `No move that begins so ${rest}.`, at: action.at }],
  ].reduce(firstFound, []);
}

function named({ name }: Action, reasons: Reason[]): Reason[] {
  return reasons.map((reason) => ({ ...reason, says: `For \`${name}\`: ${reason.says}` }));
}
