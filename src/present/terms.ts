// Works out the conditions and sums of `look.cards`, from nothing but what a view holds.
import type { CardTerm, TermOperator } from "../model/card-look.ts";
import type { Datum, Face, Values } from "../model/view.ts";
import { spaced } from "../model/words.ts";
import { fieldOf } from "./runs.ts";

const isSet = (value: Datum): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));
const contains = (list: Datum, item: Datum): boolean => [list].flat().includes(item as string);

/** As in the rules, a sum with a missing number is missing, and no comparison with one holds. */
function numeric(work: (...numbers: number[]) => Datum): (...operands: Datum[]) => Datum {
  return (...operands) => (operands.every((operand) => typeof operand === "number") ? work(...operands) : null);
}

const OPERATORS: Record<TermOperator, (...operands: Datum[]) => Datum> = {
  not: (a) => !isSet(a),
  and: (a, b) => isSet(a) && isSet(b),
  or: (a, b) => isSet(a) || isSet(b),
  if: (condition, then, otherwise) => (isSet(condition) ? then : otherwise),
  else: (a, b) => a ?? b,
  "==": (a, b) => String(a) === String(b),
  "!=": (a, b) => String(a) !== String(b),
  "<": numeric((a, b) => a < b),
  "<=": numeric((a, b) => a <= b),
  ">": numeric((a, b) => a > b),
  ">=": numeric((a, b) => a >= b),
  in: (item, list) => contains(list, item),
  has: contains,
  "+": numeric((a, b) => a + b),
  "-": numeric((a, b) => a - b),
  "*": numeric((a, b) => a * b + 0),
  "/": numeric((a, b) => (b === 0 ? null : Math.floor(a / b))),
  "%": numeric((a, b) => (b === 0 ? null : a - b * Math.floor(a / b))),
  min: numeric(Math.min),
  max: numeric(Math.max),
  list: (...items) => items,
};

function evaluate(term: CardTerm, face: Face, values: Values): Datum {
  if (term.is === "constant") return term.value;
  if ("name" in term) return fieldOf(term.is === "field" ? face : values, term.name);
  return OPERATORS[term.is](...term.of.map((operand) => evaluate(operand, face, values)));
}

export function holds(condition: CardTerm | undefined, face: Face): boolean {
  return !condition || isSet(evaluate(condition, face, {}));
}

/** The face with these fields worked out. A number that comes out unlike the printed one counts as modified. */
export function workedOut(face: Face, terms: Record<string, CardTerm>, values: Values): Face {
  const result = { ...face };
  for (const [field, term] of Object.entries(terms)) {
    const [printed, value] = [fieldOf(face, field), evaluate(term, face, values)];
    if (value === null) continue;
    result[field] = value;
    if (typeof printed !== "number" || typeof value !== "number" || value === printed) continue;
    const change = { by: namesIn(term, "value").map(spaced).join(", ") || spaced(field), change: value - printed };
    result.modified = { ...result.modified, [field]: [...(face.modified?.[field] ?? []), change] };
  }
  return result;
}

function namesIn(term: CardTerm, kind: "field" | "value"): string[] {
  if ("of" in term) return [...new Set(term.of.flatMap((operand) => namesIn(operand, kind)))];
  return term.is === kind ? [term.name] : [];
}
