import { EVERYONE, type Group, keysOf, unique } from "./groups.ts";

/** A zone, or all the cells of a board, with the player or team that it belongs to. */
export interface ZoneSite {
  key: string;
  zone: number;
  holder: Group;
}

/** Something that not every player may know. Two secrets with one key are the same. */
export interface Secret {
  key: string;
  /** The `faces` of some cards, their `count`, a hidden `value`, or what a player or chance picked. */
  is: "faces" | "count" | "value" | "pick";
  /** Of its zone, value or pick. Cards that may lie anywhere have none. */
  name?: string;
  knowers: Group[];
  /** Whoever knows that secret knows this one too. */
  within?: Secret;
  /** Where its cards may lie. */
  sites: ZoneSite[];
  /** Cards that nobody ever failed to see. They are followed only to know where they lie. */
  isOpen?: true;
  /** For cards that a name holds, wherever they go: the keys of the piles that they surely lie in now. */
  piles?: string[];
  /** Where a step may have taken its cards without using their name. */
  strays?: ZoneSite[];
  /** Its cards were shuffled, so nobody knows which of the hidden cards they are. */
  isLost?: true;
  /** The only kinds that its cards can be. */
  kinds?: number[];
  /** A pick is its maker's to give away, unless the rules keep it out of sight. */
  isCasual?: true;
}

/**
 * Stands for any secret that is none to a player with a perfect memory, or that the file gives away on purpose. No
 * warning is due, but a bot cannot read it off the table.
 */
export const TOLD: Secret = { key: "told", is: "value", knowers: [EVERYONE], sites: [] };

/** Stands for any pick that is its maker's to give away. */
export const CASUAL: Secret = { key: "casual", is: "pick", knowers: [], sites: [], isCasual: true };

/** No cards at all, as opposed to cards of which nothing is known. */
export const NO_CARDS: Secret = { key: "none", is: "faces", knowers: [EVERYONE], sites: [], isOpen: true };

/** What the analysis knows of the result of an expression. */
export interface Taint {
  /** All that the result depends on. For cards that is which they are, and not what their faces show. */
  secrets: Secret[];
  /** Those that decide how many items it has, or whether it is none. */
  size: Secret[];
  /** The faces of the cards that it holds, or of those that lie in the places that it holds. */
  faces: Secret[];
  /** The players or teams that it holds. */
  who?: Group;
}

export const PLAIN: Taint = { secrets: [], size: [], faces: [], who: undefined };

export function union(...lists: Secret[][]): Secret[] {
  let all = PLAIN.secrets;
  for (const list of lists)
    if (list.length > 0 && list !== all) all = all.length === 0 ? list : all.concat(except(list, all));
  return all;
}

export function except(secrets: Secret[], others: readonly Secret[]): Secret[] {
  return secrets.filter(({ key }) => !others.some((other) => other.key === key));
}

export function dependingOn(secrets: Secret[]): Taint {
  return secrets.length === 0 ? PLAIN : { secrets, size: secrets, faces: PLAIN.faces, who: undefined };
}

/** The same, where these secrets have a say in it too. */
export function swayed(taint: Taint, secrets: Secret[]): Taint {
  if (secrets.length === 0) return taint;
  return { ...taint, secrets: union(taint.secrets, secrets), size: union(taint.size, secrets) };
}

/** What may be any of them. */
export function merged(taints: Taint[]): Taint {
  if (taints.length === 1) return taints[0];
  if (taints.every((taint) => taint === PLAIN)) return PLAIN;
  const [{ who }] = taints;
  return {
    secrets: union(...taints.map(({ secrets }) => secrets)),
    size: union(...taints.map(({ size }) => size)),
    faces: union(...taints.map(({ faces }) => faces)),
    who: taints.every((taint) => taint.who?.key === who?.key) ? who : undefined,
  };
}

/** What is learnt by looking at its cards. */
export function hiddenFaces({ faces }: Taint): Secret[] {
  return faces.filter(({ isOpen }) => !isOpen);
}

/** What showing its cards is meant to tell: their faces, and the pick or the chance that singled them out. */
export function ownSecrets({ faces, secrets }: Taint): Secret[] {
  const isOfThem = ({ key }: Secret): boolean =>
    faces.some((cards) => cards.piles?.some((pile) => pile.startsWith(`${key}@`)) || cards.key.startsWith(`${key}@`));
  const picks = secrets.filter((secret) => secret.is === "pick" && isOfThem(secret));
  return union(faces, picks);
}

/** Whether these are all the cards of a zone. */
export function isWhole({ key, sites }: Secret): boolean {
  return key === sites[0]?.key;
}

/** Whether they share a zone. Two descriptions of its holder may mean one player. */
export function overlap(a: readonly ZoneSite[], b: readonly ZoneSite[]): boolean {
  return a.some(({ zone }) => b.some((site) => site.zone === zone));
}

export function sitesOf(faces: readonly Secret[]): ZoneSite[] {
  return faces.length === 1 ? faces[0].sites : unique(faces.flatMap(({ sites }) => sites));
}

/**
 * Puts other faces in place of its own. Cards that were picked out by their faces then depend on the new ones, so
 * that showing those cards also tells why they were picked.
 */
export function withFaces(taint: Taint, change: (faces: Secret) => Secret): Taint {
  if (taint.faces.length === 0) return taint;
  const changed = new Map(taint.faces.map((faces) => [faces.key, change(faces)]));
  const swap = (secrets: Secret[]): Secret[] => unique(secrets.map((secret) => changed.get(secret.key) ?? secret));
  return { secrets: swap(taint.secrets), size: swap(taint.size), faces: swap(taint.faces), who: taint.who };
}

const signatures = new WeakMap<Secret, string>();

/** Equal for secrets that the analysis treats alike. */
export function signatureOf(secrets: Iterable<Secret>): string {
  let text = "";
  for (const secret of secrets) {
    if (!signatures.has(secret)) {
      const { key, knowers, sites, strays = [], piles, isLost, kinds } = secret;
      const parts = [key, keysOf(knowers), keysOf(sites), keysOf(strays), piles, isLost, kinds, ";"];
      signatures.set(secret, parts.join(":"));
    }
    text += signatures.get(secret);
  }
  return text;
}

export function signatureOfTaint({ secrets, size, faces, who }: Taint): string {
  return `${keysOf(secrets)}/${keysOf(size)}/${signatureOf(faces)}/${who?.key ?? ""}`;
}
