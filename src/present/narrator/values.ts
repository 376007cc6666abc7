// The sentences for values that change, and for payments.

import { type Amounts, added, isAmounts, nonZero } from "../../model/amounts.ts";
import { amountOf, isListed, isPlural } from "../../model/grammar.ts";
import type { EventOf, HeldValue } from "../../model/observation.ts";
import type { ValueLook } from "../../model/presentation.ts";
import { type Cast, listed, nameOf, phrase, type Term } from "../../model/wording.ts";
import { signed } from "../things.ts";
import { type EventLine, holderOf, isSame, joining, nowOf, placesTerm } from "./terms.ts";

type Change = EventOf<"value">;

function formOf(name: string, { presentation }: Cast): ValueLook["as"] | undefined {
  return presentation?.values?.[name]?.as;
}

/** `buyer` is a player who has just acted, and may now be paying for it. */
export function valueLine(event: Change, buyer: Term, cast: Cast): EventLine<Change> | undefined {
  const { from, to, roller } = event;
  if (roller !== undefined) {
    const who = { player: roller };
    const rolls = (run: Change[]): Term => phrase("log.rolls", { who, dice: listed(run.map(nowOf), "comma") });
    return { ...joining(event, roller, rolls), stands: true };
  }
  const form = formOf(event.name, cast);
  // A roll has its own sentence, and dice that are used up one by one need none.
  if (form === "nothing" || (form === "dice" && Array.isArray(to))) return undefined;
  if (form === "badge" && to === null) return undefined;
  const builtIn = event.builtIn && builtInLine(event, cast);
  if (builtIn) return builtIn;
  const [name, holder, now] = [nameOf(event.name, cast), holderOf(event), nowOf(event)];
  if (typeof to === "boolean" && holder && !isListed(name.split(" ")[0], "auxiliaries", cast))
    return { alone: phrase(to ? "log.flagOn" : "log.flagOff", { holder, name }) };
  const isOwned = typeof event.holder === "number";
  const value = isOwned ? phrase("common.owned", { owner: holder, thing: name }) : valueTerm(holder, name);
  const count = isPlural(name) ? 2 : 1;
  if (isAmounts(to)) {
    return joining(event, [value, event.index], ([{ from: first }]) => {
      const changes = changesTerm(added(to, isAmounts(first) ? first : {}, -1));
      return changes && phrase("log.changes", { value, changes });
    });
  }
  if (typeof to === "string" && cast.presentation?.texts?.includes(event.name))
    return { alone: phrase("log.isNow", { value, now: { typed: to }, count }) };
  if (Array.isArray(to) && to.length === 0) return { alone: phrase("log.isEmpty", { value, count }) };
  if (!event.isAdded || typeof from !== "number" || typeof to !== "number")
    return { alone: phrase("log.isNow", { value, now: typeof now === "string" ? { name: now } : now, count }) };
  const loss = isSame(holder, buyer) && !event.cause ? "log.spends" : "log.loses";
  return joining(event, [value, event.index, to > from], ([first]) => {
    const change = Math.abs(to - Number(first.from));
    return isOwned && isPlural(name)
      ? phrase(to > from ? "log.gains" : loss, { who: holder, amount: amountOf(change, name), now })
      : phrase(to > from ? "log.rises" : "log.falls", { value, change, now, count });
  });
}

/** "+2 white, −1 red", or "" if nothing has changed. */
function changesTerm(changes: Amounts): Term {
  const each = nonZero(changes).map(([name, by]) => phrase("common.amount", { count: signed(by), unit: { name } }));
  return each.length > 0 ? listed(each, "comma") : "";
}

function valueTerm(holder: Term, name: string): Term {
  return holder ? phrase("log.valueOf", { holder, name }) : name;
}

function builtInLine(event: Change, cast: Cast): EventLine<Change> | undefined {
  const [holder, owner] = [holderOf(event), nowOf(event)];
  switch (event.name) {
    case "eliminated":
      return { alone: phrase(event.to ? "log.isOut" : "log.isBackIn", { who: holder }), stands: event.to === true };
    case "clockwise":
      return { alone: phrase("log.reverses"), stands: true };
    case "face_up": {
      const place = { place: `${event.holder}` };
      const alone = phrase("log.turnedDown", { card: { card: event.card ?? null }, place });
      const together = (run: Change[]): Term => phrase("log.allTurnedDown", { count: run.length, place });
      return cast.free ? { alone, key: place, together } : { alone };
    }
    case "host":
      return { alone: phrase("log.put", { cards: { card: event.card ?? null }, count: 1, places: owner }) };
    case "owner": {
      const together = (run: Change[]): Term => {
        const ids = run.map((one) => String(one.holder));
        return phrase("log.allBelong", { places: placesTerm(ids, cast), owner });
      };
      return { alone: phrase("log.belongs", { card: holder, owner }), key: owner, together };
    }
  }
  return undefined;
}

export function paymentLine(event: EventOf<"pay">, cast: Cast): EventLine<EventOf<"pay">> | undefined {
  const { name, from, to, unit = name } = event;
  if (isNothing(event.amount) && !from) return undefined;
  if ([name, unit].every((value) => formOf(value, cast) === "nothing")) return undefined;
  const side = (seat?: number, value?: HeldValue): Term => {
    if (!value) return seat ? { player: seat } : phrase("common.bank");
    return holderOf(value) ?? phrase("common.shared", { thing: { name: value.name } });
  };
  const [payer, payee] = [side(from, event.payer), side(to, event.payee)];
  return joining(event, [name, from ?? event.payer, to ?? event.payee], (run) => {
    const sum = run.map(({ amount }): number | Amounts => amount).reduce(plus);
    const amount = isAmounts(sum) ? { amounts: sum } : from || to ? amountOf(sum, nameOf(unit, cast)) : sum;
    return phrase(isNothing(sum) ? "log.cannotPay" : to && !from ? "log.collects" : "log.pays", {
      payer,
      payee,
      amount,
    });
  });
}

function plus(one: number | Amounts, other: number | Amounts): number | Amounts {
  return isAmounts(one) && isAmounts(other) ? added(one, other) : Number(one) + Number(other);
}

function isNothing(amount: number | Amounts): boolean {
  return isAmounts(amount) ? nonZero(amount).length === 0 : amount === 0;
}
