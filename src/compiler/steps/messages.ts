import type { Span } from "../../rules/span.ts";
import type { Step } from "../../rules/step.ts";
import { CARD, listOf } from "../../rules/types.ts";
import { read, readPlayers } from "../expressions/lower.ts";
import { readMessage } from "../expressions/text.ts";
import type { Scope } from "../program/scope.ts";
import type { StepSpec } from "../schema/steps.ts";
import { isOn } from "../yaml/nodes.ts";

export function reveal(scope: Scope, { reveal: cards, to }: StepSpec<"reveal">, at: Span): Step {
  return { do: "reveal", ...(to && { to: readPlayers(scope, to) }), cards: read(scope, cards, listOf(CARD)), at };
}

export function say(scope: Scope, { say: text, to, good, bad, banner }: StepSpec<"say">, at: Span): Step {
  return {
    do: "say",
    ...(to && { to: readPlayers(scope, to) }),
    ...(good && { good: readPlayers(scope, good) }),
    ...(bad && { bad: readPlayers(scope, bad) }),
    text: readMessage(scope, text),
    banner: isOn(banner),
    at,
  };
}

export function pause(scope: Scope, spec: StepSpec<"pause">, at: Span): Step {
  return { do: "pause", text: readMessage(scope, spec.pause), at };
}
