// Gives each kind of card its template, from the guess at its form and from `look.cards`.
import type { CardBack, CardLook } from "../../model/card-look.ts";
import { backFor } from "../../model/pictures.ts";
import type { Form, Template } from "../../model/presentation.ts";
import type { Face } from "../../model/view.ts";
import { listPlaces } from "../../rules/places.ts";
import type { Zone } from "../../rules/zone.ts";
import type { Program } from "../program/program.ts";
import { respellOrList } from "../remedies.ts";
import { fail, failQuietly } from "../report.ts";
import type { CardLookSpec } from "../schema/look-cards.ts";
import { quote } from "../spelling.ts";
import { entries, type Text } from "../yaml/nodes.ts";
import { CardFields } from "./cards-fields.ts";
import { readCardLook } from "./cards-look.ts";
import { printedFaces } from "./components.ts";
import { guessForms, guessTemplate, type KindInBox } from "./defaults.ts";

export interface CardTemplates {
  /** One for each kind. Kinds that look alike have the very same one. */
  ofKinds: Template[];
  /** By the word that a view gives for a hidden card's back. */
  backs: Record<string, CardBack>;
  /** The back of the hidden cards in this zone that have no such word. */
  backIn(zone: Zone): CardBack | undefined;
}

/** One key of `look.cards`. */
interface Layer {
  kinds: Set<number>;
  /** Rises from `all` to a group, a row, and one kind of a row with `every`. */
  precedence: number;
  form?: Form;
  look: CardLook;
  fields: CardFields;
}

export function compileCards(
  program: Program,
  specs: Record<string, CardLookSpec> | undefined,
  kinds: KindInBox[],
): CardTemplates {
  const { rules } = program;
  const workedOut = entries(specs).flatMap(([, spec]) => entries(spec.values).map(([key]) => key.text));
  const fields = rules.fields.map((field) => ({ ...field, shown: true }));
  const faces = specs ? printedFaces({ ...rules, fields }, listPlaces(rules)) : [];
  const layers = entries(specs)
    .flatMap(([key, spec]) => program.report.attempt(() => readLayer(program, key, spec, workedOut, faces)) ?? [])
    .sort((a, b) => a.precedence - b.precedence);
  const known = new Map<string, Template>();
  const guesses = guessForms(kinds, rules.zones);
  const hasCards = guesses.some((guess) => guess === "card" || guess === "playing-card");
  const ofKinds = guesses.map((guess, index) => {
    const own = layers.filter((layer) => layer.kinds.has(index + 1));
    const key = [guess, ...own.map((layer) => layers.indexOf(layer))].join();
    const template = known.get(key) ?? templateFrom(guess, own, hasCards);
    known.set(key, template);
    return template;
  });
  printHiddenFields(program, layers);
  return { ofKinds, ...backsOf(program, kinds, ofKinds) };
}

function readLayer(program: Program, key: Text, spec: CardLookSpec, workedOut: string[], faces: Face[]): Layer {
  const { groups, literals, rules, symbols, families, incomplete } = program;
  const kind = literals.kinds.get(key.text);
  const named = groups.get(key.text) ?? (kind ? [kind] : undefined);
  const kinds = named ?? (key.text === "all" ? rules.kinds.map((_, index) => index + 1) : undefined);
  if (!kinds) {
    if (incomplete) failQuietly();
    const hint = respellOrList(key.at, key.text, ["all", ...groups.keys(), ...literals.kinds.keys()]);
    fail(key.at, "unknown-name", `There is no group or card ${quote(key.text)}.`, hint);
  }
  symbols.mention("card", key.text, key.at);
  const faceless = spec.as?.text === "die" && kinds.find((kind) => faces[kind - 1].faces === undefined);
  if (spec.as && faceless) {
    const message = `${quote(faces[faceless - 1].name)} has no \`faces\`, so it cannot be drawn as a die.`;
    fail(spec.as.at, "bad-value", message, "Give it `faces: 1..6` under `cards`, or write `as: token`.");
  }
  const fields = new CardFields(
    program,
    workedOut,
    kinds.map((kind) => faces[kind - 1]),
  );
  const precedence = [!named, groups.has(key.text) && !families.has(key.text), families.has(key.text), true].indexOf(
    true,
  );
  const [form, look] = [spec.as?.text as Form | undefined, readCardLook(spec, fields)];
  return { kinds: new Set(kinds), precedence, form, look, fields };
}

/**
 * Whatever is given a card's slots or boxes is a card, unless `as` says otherwise. `all` leaves pieces as they are,
 * where the game has cards for it to mean.
 */
function templateFrom(guess: Form, layers: Layer[], hasCards: boolean): Template {
  const look: CardLook = Object.assign({}, ...layers.map((layer) => layer.look));
  const values = Object.assign({}, ...layers.map((layer) => layer.look.values));
  const isLaidOut = ({ look, precedence }: Layer): boolean =>
    (precedence > 0 || guess === "playing-card" || !hasCards) &&
    Boolean(look.top ?? look.text ?? look.foot ?? look.boxes ?? look.picture);
  const form = layers.findLast((layer) => layer.form)?.form ?? (layers.some(isLaidOut) ? "card" : guess);
  return { ...guessTemplate(form), ...(layers.length > 0 && { look: { ...look, ...(look.values && { values }) } }) };
}

/** A field under `hide` that a template names is printed on those cards after all, and on no others. */
function printHiddenFields({ rules }: Program, layers: Layer[]): void {
  for (const field of new Set(layers.flatMap(({ fields }) => [...fields.hidden]))) {
    const naming = layers.filter(({ fields }) => fields.hidden.has(field));
    const isPrinted = (kind: number): boolean => naming.some(({ kinds }) => kinds.has(kind));
    const constants = field.constants.map((constant, index) => (isPrinted(index + 1) ? constant : null));
    rules.fields.push({ ...field, constants, shown: true });
  }
}

/** A hidden card has a back of its own only where all that it might be have the same, so a back tells nothing. */
function backsOf({ rules }: Program, kinds: KindInBox[], templates: Template[]): Omit<CardTemplates, "ofKinds"> {
  const cards = kinds.flatMap(({ starts }, index) => {
    const { form, look = {} } = templates[index];
    const back: CardBack = { ...backFor(look, rules.kinds[index].back), ...(look.size && { size: look.size }) };
    return form === "card" || form === "playing-card" ? { starts, back, word: rules.kinds[index].back } : [];
  });
  const shared = (among: typeof cards): CardBack | undefined => {
    const [only, other] = new Set(among.map(({ back }) => JSON.stringify(back)));
    return only && only !== "{}" && !other ? among[0].back : undefined;
  };
  const words = new Set(cards.flatMap(({ word }) => word ?? []));
  const backs = [...words].map((word) => [word, shared(cards.filter((card) => card.word === word))] as const);
  const plain = cards.filter(({ word }) => word === undefined);
  const dealt = plain.filter(({ starts }) => starts.some(({ see }) => see !== "all"));
  return {
    backs: Object.fromEntries(backs.flatMap(([word, back]) => (back ? [[word, back]] : []))),
    backIn(zone) {
      const starting = rules.free ? [] : plain.filter(({ starts }) => starts.includes(zone));
      return shared([starting, dealt].find((among) => among.length > 0) ?? plain);
    },
  };
}
