// Makes one game of a file, all that it includes, and their spreadsheets.
import { fileNameOf } from "../../rules/span.ts";
import { isAssetPath, pathFrom } from "../paths.ts";
import { respell, rewrite } from "../remedies.ts";
import { fail, type Report } from "../report.ts";
import { checkShape, parseGameFile } from "../schema/check.ts";
import type { GameSpec } from "../schema/game.ts";
import { readRuleCells } from "../sheets/cell-rules.ts";
import { insertSheets } from "../sheets/rows.ts";
import { fileAt, type GameSource, LIBRARY } from "../source.ts";
import { closest, quote } from "../spelling.ts";
import { deleteEntry, isMapping, type Mapping, type Node, positionOf, Text, visitNodes } from "../yaml/nodes.ts";
import { PARTS } from "./library.ts";
import { mergeGames } from "./merge.ts";
import { type Include, includesOf } from "./named.ts";

const FORMAT = 1;

/** The game as nodes that fit the schema. Each keeps its place in the file or the cell that it came from. */
export function readSpec(source: GameSource, report: Report): GameSpec | undefined {
  /** Each file once, and after all that it includes. */
  const files = new Map<string, Mapping>();
  let isWhole = true;

  const take = (path: string, text: string, trail: string[]): void => {
    const root = readFile(text, trail.length === 0 ? source.file : fileAt(source, path), report);
    if (!root || !insertSheets(root, path, source, report)) isWhole = false;
    for (const include of root ? includesOf(root, path) : []) {
      if (files.has(include.path)) continue;
      const inner = report.attempt(() => textToInclude(source, include, [...trail, path]));
      if (inner === undefined) isWhole = false;
      else take(include.path, inner, [...trail, path]);
    }
    if (root && trail.length > 0) borrow(root, path, report);
    files.set(path, root ?? {});
  };

  take(fileNameOf(source.file), source.text, []);
  if (!isWhole) return undefined;
  const game = [...files.values()].reduce(mergeGames);
  if (Object.keys(source.sheets).length > 0) readRuleCells(game, report);
  return game as GameSpec;
}

function readFile(text: string, file: string, report: Report): Mapping | undefined {
  const root = parseGameFile(text, report, file);
  if (!root) return undefined;
  if (!isMapping(root)) {
    const message =
      root instanceof Text && root.isBlank
        ? "The file is empty."
        : "A game file is made of sections such as `cards:` and `zones:`.";
    report.error(
      positionOf(root),
      "wrong-shape",
      message,
      "The studio's first page has small games to start from, and `tt new NAME` writes one.",
    );
    return undefined;
  }
  const { format } = root;
  if (format instanceof Text && format.text !== String(FORMAT)) {
    if (Number(format.text) > FORMAT) {
      const message = `This game is written in format ${format.text}, and this tt reads format ${FORMAT}.`;
      report.error(format.at, "format", message, "Install a newer tt.");
    } else {
      const hint = rewrite(format.at, String(FORMAT), (text) => `Write ${quote(`format: ${text}`)}, or leave it out.`);
      report.error(format.at, "format", "This is no version of the language.", hint);
    }
    return undefined;
  }
  return checkShape(root, report) as Mapping | undefined;
}

/** `trail` leads from the game's own file to the one that asks. */
function textToInclude({ includes = {} }: GameSource, { path, typed }: Include, trail: string[]): string {
  if (trail.includes(path)) {
    const [first, ...rest] = [...trail.slice(trail.indexOf(path)), path].map(quote);
    const message = `The includes go in a circle: ${first} includes ${rest.join(", which includes ")}.`;
    fail(typed.at, "circle", message, "Remove this one. What several files need can go in a file of its own.");
  }
  // A save holds the library as it was then.
  if (Object.hasOwn(includes, path)) return includes[path];
  if (!path.startsWith(LIBRARY))
    fail(typed.at, "unknown-name", `${quote(typed.text)} is missing.`, "Put it in the game's folder.");
  return PARTS.get(typed.text) ?? failUnknownPart(typed);
}

function failUnknownPart({ text, at }: Text): never {
  const near = closest(text, PARTS.keys());
  const own = `It has ${[...PARTS.keys()].map(quote).join(", ")}. For a file of your own, write ${quote(`${text}.yaml`)}.`;
  return fail(at, "unknown-name", `The library has no part ${quote(text)}.`, near ? respell(at, near) : own);
}

/** Readies an included file for the game that includes it. */
function borrow(root: Mapping, path: string, report: Report): void {
  // Its scenarios are about the game that it is by itself.
  deleteEntry(root, "tests");
  if (path.startsWith(LIBRARY)) deleteEntry(root, "about");
  visitNodes(root, (node) => report.included.add(positionOf(node).file));
  if (!path.includes("/")) return;
  // Its pictures and fonts lie beside it, and every later stage looks for them from the game's folder.
  const rebase = (section: Node | undefined, isPath: (key: string, text: string) => boolean): void =>
    visitNodes(section ?? [], (node) => {
      for (const [key, value] of isMapping(node) ? Object.entries(node) : []) {
        if (value instanceof Text && isPath(key, value.text))
          (node as Mapping)[key] = value.with(pathFrom(path, value.text));
      }
    });
  for (const section of [root.cards, root.zones])
    rebase(section, (key, text) => (key === "image" ? text !== "" : !/^(name|text)$/.test(key) && isAssetPath(text)));
  rebase(root.look, (_, text) => isAssetPath(text));
}
