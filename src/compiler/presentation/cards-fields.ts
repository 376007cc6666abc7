// Checks what a card's template reads, so that it reads nothing but what those who see the card are sent.
import type { CardTerm } from "../../model/card-look.ts";
import { isPicturePath } from "../../model/pictures.ts";
import { fieldsIn, parseRichText, type RichText } from "../../model/rich-text.ts";
import type { Face } from "../../model/view.ts";
import type { Span } from "../../rules/span.ts";
import { BUILT_IN_VALUES, type Field } from "../../rules/tables.ts";
import type { Program } from "../program/program.ts";
import { respellOrList, rewrite } from "../remedies.ts";
import { fail, failQuietly } from "../report.ts";
import { quote } from "../spelling.ts";
import type { Ast, AstOf } from "../syntax/ast.ts";
import { parseExpression } from "../syntax/parser.ts";
import type { Text } from "../yaml/nodes.ts";
import { notePictures } from "./files.ts";
import { readIconName } from "./icons.ts";

const CONSTANTS = new Map(Object.entries({ true: true, yes: true, false: false, no: false, none: null }));

/** What one template reads of its cards. */
export class CardFields {
  /** The fields under `hide` among them. */
  readonly hidden = new Set<Field>();

  /** `workedOut` are the keys of every template's `values`, and `faces` are of this one's cards, with every field. */
  constructor(
    readonly program: Program,
    private readonly workedOut: string[],
    private readonly faces: Face[],
  ) {}

  readText(node: Text): RichText {
    const text = parseRichText(node.text.trimEnd());
    for (const field of fieldsIn(text)) {
      const start = node.text.search(new RegExp(String.raw`(?<=\$)${field}(?![\p{L}\p{N}_])`, "u"));
      const at = node.locate(start, start + field.length);
      if (!this.isField(field, at)) this.failOnUnknown(field, at, "For a dollar sign, write `$$`.");
    }
    for (const { 0: typed, 1: field, 2: word, index } of node.text.matchAll(
      /(?<!\$)\$([\p{L}\p{N}_]+)\[([\p{L}\p{N}_]+)\]/gu,
    ))
      this.withWord(field, word, node.locate(index, index + typed.length));
    for (const inline of text) {
      if (inline.is !== "icon" || typeof inline.icon !== "string") continue;
      const end = node.text.indexOf(inline.typed) + inline.typed.length - 1;
      readIconName(this.program, node.slice(end - inline.icon.length, end));
    }
    for (const { 1: field, index } of node.text.matchAll(/\{([\p{L}\p{N}_]+) [^{}]+\}/gu)) {
      const at = node.locate(index + 1, index + 1 + field.length);
      if (this.program.cardMembers.has(field) || this.workedOut.includes(field))
        fail(at, "bad-value", `The field ${quote(field)} needs a dollar sign here.`, rewrite(at, `$${field}`));
    }
    const sum = node.text.search(/(?<!\$)\$\(/);
    if (sum < 0) return text;
    const hint = "Name it under this card's `values`, as in `values: { total: power + 1 }`, and write `$total`.";
    return fail(node.locate(sum, sum + 2), "bad-value", "A card's text cannot hold a sum.", hint);
  }

  /** Text that gives a picture's path. With `orSymbol` it may give anything else too. */
  readPicture(node: Text, orSymbol = false): RichText {
    const text = this.readText(node);
    if (!orSymbol && fieldsIn(text).length === 0 && !isPicturePath(node.text))
      fail(
        node.at,
        "bad-value",
        `${quote(node.text)} is no picture.`,
        "Give the path of a PNG, JPEG, WebP or SVG file.",
      );
    // Only the files that can be listed before play are served and printed.
    const { cardMembers } = this.program;
    const changing = fieldsIn(text).find(
      (field) => this.workedOut.includes(field) || "value" in (cardMembers.get(field) ?? {}),
    );
    if (changing && isPicturePath(node.text)) {
      const hint = "Give each picture a box of its own, with an `if` that says when it is drawn.";
      fail(node.at, "bad-value", `A path cannot hold ${quote(changing)}, which changes in play.`, hint);
    }
    notePictures(this.program, node, this.faces);
    return text;
  }

  readCondition(node: Text): CardTerm {
    return this.term(parseExpression(node), false);
  }

  readValue(key: Text, node: Text): CardTerm {
    if (["name", "owner", "modified", "face_up"].includes(key.text))
      fail(key.at, "bad-value", `A card's ${quote(key.text)} cannot be worked out.`, "Give the value another name.");
    return this.term(parseExpression(node), true);
  }

  private term(ast: Ast, readsValues: boolean): CardTerm {
    const of = (...operands: Ast[]): CardTerm[] => operands.map((operand) => this.term(operand, readsValues));
    if (ast.is === "number") return { is: "constant", value: ast.value };
    if (ast.is === "quoted") return { is: "constant", value: ast.name };
    if (ast.is === "name") return this.named(ast, readsValues);
    const word = ast.is === "member" ? ast.name : ast.is === "index" && ast.index.is === "name" ? ast.index.name : "";
    if (word && "of" in ast && ast.of?.is === "name" && this.isField(ast.of.name, ast.of.at))
      return { is: "field", name: this.withWord(ast.of.name, word, ast.at) };
    if (ast.is === "list") return { is: "list", of: of(...ast.items) };
    if (ast.is === "not") return { is: "not", of: of(ast.of) };
    if (ast.is === "negative") return { is: "-", of: [{ is: "constant", value: 0 }, ...of(ast.of)] };
    if (ast.is === "if") return { is: "if", of: of(ast.condition, ast.then, ast.else) };
    if (ast.is === "binary" && ast.operator !== "..") return { is: ast.operator, of: of(ast.left, ast.right) };
    if (ast.is === "call" && !ast.of && (ast.name === "min" || ast.name === "max") && ast.args.length > 1)
      return { is: ast.name, of: of(...ast.args) };
    const hint =
      "Use the card's own fields by name, with sums, comparisons, `and`, `or`, `not`, `if`, `min` and `max`.";
    return fail(ast.at, "bad-value", `A card's look cannot work out ${quote(ast.source)}.`, hint);
  }

  private named({ name, at }: AstOf<"name">, readsValues: boolean): CardTerm {
    const { rules, literals, symbols } = this.program;
    if (this.isField(name, at)) return { is: "field", name };
    if (CONSTANTS.has(name)) return { is: "constant", value: CONSTANTS.get(name) ?? null };
    const option = rules.options.find((each) => each.name === name);
    if (option) return { is: "constant", value: option.value };
    const value = rules.values.slice(BUILT_IN_VALUES.length).find((each) => each.name === name && !each.internal);
    const readout = rules.readouts.find((each) => each.name === name);
    if (!value && !readout) return literals.find(name) ? { is: "constant", value: name } : this.failOnUnknown(name, at);
    const isOpen = value ? value.see === "all" && !value.hidden : readout?.audience === undefined;
    if (!isOpen || (value ?? readout)?.per !== "game") {
      const hint = "Use the card's own fields, or a value of the whole game that everyone sees.";
      fail(at, isOpen ? "bad-value" : "leak", `${quote(name)} is not one value that every player sees.`, hint);
    }
    if (!readsValues) {
      const hint = `Name it under this card's \`values\`, as in \`values: { now: ${name} }\`, and use \`now\` here.`;
      fail(at, "bad-value", `${quote(name)} belongs to the game, and this reads only the card.`, hint);
    }
    symbols.mention("value", name, at);
    return { is: "value", name };
  }

  /** The name under which one word's number of a field is read. */
  private withWord(field: string, word: string, at: Span): string {
    const { cardMembers, rules } = this.program;
    const member = cardMembers.get(field);
    const type = member && ("field" in member ? rules.fields[member.field] : rules.values[member.value]).type;
    if (type?.is !== "tally")
      fail(at, "wrong-type", `${quote(field)} holds no numbers by word.`, `Write ${quote(field)} alone.`);
    if (!rules.words.includes(word))
      fail(at, "unknown-name", `${quote(field)} has no number for ${quote(word)}.`, "Use one of its words.");
    return `${field}[${word}]`;
  }

  private isField(name: string, at: Span): boolean {
    const { cardMembers, rules, symbols } = this.program;
    const member = cardMembers.get(name);
    if (!member) return name === "name" || this.workedOut.includes(name);
    symbols.mention("field", name, at);
    const field = "field" in member ? rules.fields[member.field] : undefined;
    if ("value" in member ? !rules.values[member.value].hidden : field?.shown) return true;
    // What is printed on a card is known to all who see it. What changes in play may follow from a secret.
    const isModified = rules.modifiers.some(
      ({ changes }) => "field" in changes && rules.fields[changes.field] === field,
    );
    if (!field || isModified) {
      const message = `${quote(name)} changes in play and is under \`hide\`, so no player is sent it.`;
      fail(at, "leak", message, "Take it out of `hide` to show it.");
    }
    this.hidden.add(field);
    return true;
  }

  private failOnUnknown(name: string, at: Span, otherwise = "Put a word in quotes."): never {
    const { cardMembers, report, incomplete } = this.program;
    if (incomplete || report.excused.has(name)) failQuietly();
    const hint = respellOrList(at, name, ["name", ...cardMembers.keys(), ...this.workedOut]);
    const advice = typeof hint === "object" ? hint : [hint, otherwise].filter(Boolean).join(" ");
    return fail(at, "unknown-name", `No card has a field ${quote(name)}.`, advice);
  }
}
