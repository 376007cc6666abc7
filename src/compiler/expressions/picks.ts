import { type Pick, STAND_IN_TEXT } from "../../rules/action.ts";
import type { Expr } from "../../rules/expression.ts";
import { depthOf, isList, textItems } from "../../rules/layout.ts";
import { elementType, FLAG, itemType, listOf, NUMBER, TEXT, type Type, UNKNOWN } from "../../rules/types.ts";
import { FILE_LIMITS } from "../limits.ts";
import { and, constant, constantOf, flag, none, not, op, or } from "../program/build.ts";
import { any } from "../program/lists.ts";
import { checkName, type Row } from "../program/program.ts";
import { bind, type Scope, withMe } from "../program/scope.ts";
import { ANSWER, describeType, isNested } from "../program/types.ts";
import { checkLimit, fail, failOverLimit } from "../report.ts";
import type { PickSpec } from "../schema/actions.ts";
import { closest, distance, quote } from "../spelling.ts";
import { type Ast, mentions } from "../syntax/ast.ts";
import { entries, isMapping, isOn, type Node, positionOf, readFlag, sourceOf, Text } from "../yaml/nodes.ts";
import { lower, lowerAs, lowerList, parse, read } from "./lower.ts";
import { demand } from "./mismatch.ts";
import { BUILT_IN_NAMES, findLocal, findName, namesInScope } from "./names.ts";
import { readMessage } from "./text.ts";
import { answersTo, readAnswerWords, type WrittenWords } from "./words.ts";

export type PickKeys = Exclude<PickSpec, Text | Text[]>;

/** The picks of an action or a card, each with its keys. */
export function listPicks(picks: Record<string, PickSpec> | undefined): [Text, PickKeys][] {
  const all = entries(picks);
  if (all.length > FILE_LIMITS.picks)
    failOverLimit(all[FILE_LIMITS.picks][0].at, "There are too many picks", FILE_LIMITS.picks);
  return all.map(([name, spec]) => [name, isMapping(spec) ? spec : { from: spec }]);
}

/** A pick of several whose `from` reads its own name is a chain, such as a path. */
export function lowerPick(scope: Scope, name: Text, spec: PickKeys & WrittenWords): Pick {
  const { program } = scope;
  checkName(name.text, name.at);
  const type = spec.count ? listOf(UNKNOWN) : UNKNOWN;
  const local = program.addVariable(name.text, type, `${scope.body.key} pick ${name.at.id}`);
  const withPick = (): Scope => bind(scope, name.text, program.readLocal(local), name.at);
  const isChain =
    spec.count &&
    spec.from instanceof Text &&
    !findLocal(scope, name.text) &&
    !program.names.has(name.text) &&
    mentions(parse(scope, spec.from), name.text);
  const typed = spec.typed && readTyped(scope, spec.typed);
  const from = typed
    ? lowerTexts(scope, spec.from, typed)
    : lowerOptions(isChain ? withPick() : scope, spec.from, name);
  checkWholes(from, spec);
  program.localVariables.get(local)?.admit(spec.count ? from.type : elementType(from.type));
  const idle = !spec.count && (isNested(from.type) ? spec.repeats : (spec.ordered ?? spec.repeats));
  if (idle)
    program.report.warn(idle.at, "unused", "This has no effect on a pick of one item.", "Add a `count`, or remove it.");
  const pick: Pick = {
    local,
    from,
    fromText: sourceOf(spec.from),
    ...(typed && { typed }),
    ...(spec.count && { count: readCount(scope, spec.count) }),
    ordered: isOn(spec.ordered) || Boolean(isChain),
    repeats: isOn(spec.repeats),
    ...readOptional(scope, spec.optional),
    ...(spec.if && { if: read(scope, spec.if, FLAG) }),
    ...(isOn(spec.always) && { always: true }),
    ...(spec.prompt && { prompt: readMessage(scope, spec.prompt) }),
    ...(spec.note && { note: readMessage(withPick(), spec.note) }),
    ...(spec.refusal && { refusal: spec.refusal.text.trim() }),
  };
  return { ...pick, ...readAnswerWords(program, spec, (key) => answersTo(program, pick, key), [name.text]) };
}

function readTyped(scope: Scope, node: Text): number {
  const most = readFlag(node.text) === undefined ? constantOf(read(scope, node, NUMBER)) : undefined;
  if (typeof most !== "number" || most < 1)
    fail(node.at, "bad-value", "`typed` says how many characters the player may type.", "Write `typed: 20`.");
  checkLimit(node.at, "A player is asked to type too many characters", most, FILE_LIMITS.typed);
  return most;
}

/** What bots type. A YAML list is the texts themselves, whatever they mean elsewhere in the file. */
function lowerTexts(scope: Scope, node: Node, most: number): Expr {
  if (!Array.isArray(node) || !node.every((item) => item instanceof Text)) return read(scope, node, listOf(TEXT));
  const long = node.find(({ text }) => textItems(text).length > most);
  if (long) fail(long.at, "bad-value", `This has more than ${most} characters.`, "Shorten it, or raise `typed`.");
  return op("list", listOf(TEXT), ...node.map(({ text }) => constant(TEXT, textItems(text))));
}

/** A list or a text is picked whole, and one at a time. */
function checkWholes({ type }: Expr, { from, count }: PickKeys): void {
  if (depthOf(type) > 2 || itemType(type).is === "tally") {
    const message = `Nothing can be picked from ${describeType(type)}.`;
    fail(positionOf(from), "wrong-type", message, "Pick the card or the word that it belongs to.");
  }
  if (!count || depthOf(type) < 2) return;
  const message = `This pick is one whole ${isNested(type) ? "list" : "text"}, so it has no \`count\`.`;
  fail(count.at, "bad-value", message, "Remove `count`. For more than one, add another pick.");
}

/** `optional` is a flag or a condition. */
export function readOptional(scope: Scope, node: Text | undefined): { optional: boolean; optionalIf?: Expr } {
  if (!node || readFlag(node.text) !== undefined) return { optional: isOn(node) };
  const optionalIf = read(scope, node, FLAG);
  return optionalIf.op === "constant" ? { optional: optionalIf.constant === 1 } : { optional: true, optionalIf };
}

/** Whether a card's picks can all be made. An optional pick counts as left out, and one of several needs enough items. */
export function completable(scope: Scope, picks: [Text, PickKeys][], row: Row): Expr {
  const { program } = scope;
  if (picks.length === 0) return row.spec.if ? read(scope, row.spec.if, FLAG) : flag(true);
  const [[name, spec], ...rest] = picks;
  const pick = lowerPick(scope, name, spec);
  const onward = (picked: Expr): Expr => completable(bind(scope, name.text, picked, name.at), rest, row);
  const mayLack = or(not(pick.if ?? flag(true)), pick.optionalIf ?? flag(pick.optional));
  if (!pick.count) {
    const lacking = constantOf(mayLack) === 0 ? mayLack : and(mayLack, onward(none(elementType(pick.from.type))));
    if (constantOf(mayLack) === 1) return lacking;
    const standIn = pick.typed ? onward(constant(TEXT, textItems(STAND_IN_TEXT))) : flag(false);
    return or(lacking, and(pick.if ?? flag(true), or(standIn, any(program.where(pick.from, onward)))));
  }
  const later = [row.spec.if, spec.from, ...rest.flatMap(([, keys]) => [keys.from, keys.count])];
  const reader = later.find((node) => node && mentions(parse(scope, node), name.text));
  if (reader && !program.names.has(name.text)) {
    const message = `On a card, only \`do\` can read ${quote(name.text)}, which is a pick of several.`;
    fail(positionOf(reader), "wrong-type", message, "Pick the items one by one, or use an action.");
  }
  const least =
    pick.count === "all" || pick.repeats ? any(pick.from) : op(">=", FLAG, program.count(pick.from), pick.count.min);
  return and(or(mayLack, least), onward(none(pick.from.type)));
}

function readCount(scope: Scope, node: Text): Pick["count"] {
  if (node.text === "all") return "all";
  const ast = parse(scope, /^\d+-\d+$/.test(node.text) ? node.with(node.text.replace("-", "..")) : node);
  const count = lower(scope, ast);
  if (count.op === "range") {
    const [min, max] = count.args;
    const [from, to] = ast.is === "binary" ? [ast.left, ast.right] : [];
    if (from?.is === "number" && to?.is === "number" && from.value > to.value)
      fail(ast.at, "bad-value", "This range is empty.", "Put the smaller number first.");
    return { min, max };
  }
  if (!isList(count.type) || itemType(count.type).is !== "number")
    return { min: demand(scope.program, count, NUMBER, ast), max: lowerAs(scope, ast, NUMBER) };
  return { min: op("min", NUMBER, count), max: op("max", NUMBER, lower(scope, ast)) };
}

/** The list to pick from. A list of names that mean nothing else declares them as words. */
export function lowerOptions(scope: Scope, node: Node, name: Text): Expr {
  const words = Array.isArray(node) ? newWords(scope, node, name) : undefined;
  if (!words || !Array.isArray(node)) {
    const ast = parse(scope, node);
    return lowerList(scope, ast, wordsInLists(scope, ast, name) ?? wantedBy(scope, name));
  }
  const { literals } = scope.program;
  return op("list", listOf(words), ...node.map((item) => literals.word(sourceOf(item), itemType(words))));
}

/** The new words of the lists that an expression picks among or joins, as `if late then [pass] else [pass, bid]` does. */
function wordsInLists(scope: Scope, ast: Ast, name: Text): Type | undefined {
  const { inference } = scope.program;
  const items = [...new Map(listedIn(ast).map((item) => [item.text, item])).values()];
  const key = wordsKey(name, items);
  if (inference.words.has(key)) return inference.words.get(key);
  if (items.every((item) => meaningOf(scope, item))) return undefined;
  if (inference.undeclared.has(key)) return newWords(scope, items, name);
  // A later choice may declare them, in an order of its own, so wait for the next pass.
  inference.undeclared.add(key);
  inference.stale = true;
  return undefined;
}

function listedIn(ast: Ast): Text[] {
  if (ast.is === "if") return [ast.then, ast.else].flatMap(listedIn);
  if (ast.is === "binary")
    return ["+", "-", "else"].includes(ast.operator) ? [ast.left, ast.right].flatMap(listedIn) : [];
  if (ast.is === "where") return listedIn(ast.list);
  const items = ast.is === "list" ? ast.items : [];
  return items.flatMap((item) =>
    item.is === "name" || item.is === "quoted" ? new Text(item.name, item.at, item.is === "quoted") : [],
  );
}

function wordsKey(name: Text, items: Text[]): string {
  return `${name.text} (${items.map(({ text }) => text).join(", ")})`;
}

function meaningOf(scope: Scope, { text, at, quoted }: Text): Expr | undefined {
  if (quoted) return scope.program.literals.find(text);
  return findName(withMe(scope, scope.me.expr), { is: "name", name: text, at, source: text });
}

function wantedBy({ program }: Scope, name: Text): Type | undefined {
  const declared = program.names.get(name.text);
  return declared?.is === "value" ? program.rules.values[declared.value].type : undefined;
}

function newWords(scope: Scope, items: Node[], name: Text): Type | undefined {
  const { program } = scope;
  const { inference } = program;
  const texts = items.filter((item) => item instanceof Text);
  const words = texts.map(({ text }) => text);
  const key = wordsKey(name, texts);
  if (inference.words.has(key)) return inference.words.get(key);
  if (texts.length < items.length || !texts.every(({ text, quoted }) => quoted || /^[\p{L}\p{N}_]+$/u.test(text)))
    return undefined;
  if (texts.some(({ text, quoted }) => quoted && /[.()[\]]/.test(text))) return undefined;

  const named = texts.filter(({ text }) => !/^\d+$/.test(text));
  const meanings = named.map((item) => meaningOf(scope, item));
  const unknown = named.filter((_, index) => !meanings[index]).map(({ text }) => text);
  const sorts = new Set(meanings.flatMap((expr) => (expr ? [itemType(expr.type).is] : [])));
  const isMixed = sorts.size > 1 && meanings.every((expr) => !expr || expr.op === "constant");
  if (unknown.length === 0 && !isMixed && !sorts.has("flag")) return undefined;
  // Beside names that do mean something, a near miss is a slip.
  const known = [...namesInScope(scope), ...program.literals.all()];
  const isSlip = (word: string): boolean =>
    program.report.excused.has(word) ||
    scope.body.spoiled.has(word) ||
    (sorts.size > 0 && word.length > 3 && distance(word, closest(word, known) ?? "") <= 1);
  if (unknown.some(isSlip)) return undefined;

  const type = program.literals.declare(words.join() === "yes,no" ? ANSWER : program.domains.add(key, words));
  inference.words.set(key, type);
  // An expression that was compiled earlier may have spelled one of them.
  const wasBuiltIn = unknown.some((word) => BUILT_IN_NAMES.has(word));
  if (wasBuiltIn) inference.types.clear();
  inference.stale ||= wasBuiltIn || program.report.failures > 0;
  return type;
}
