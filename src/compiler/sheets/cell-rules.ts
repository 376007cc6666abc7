// Finds the cells that hold a card's rules, and puts in their place what the game file would have there.
import { FILE_LIMITS } from "../limits.ts";
import { checkLimit, type Report } from "../report.ts";
import { checkShape } from "../schema/check.ts";
import { NAME } from "../spelling.ts";
import {
  deleteEntry,
  entries,
  isMapping,
  type Mapping,
  makeMapping,
  type Node,
  oneOrMany,
  setEntry,
  Text,
  visitNodes,
} from "../yaml/nodes.ts";
import { readModifiers, readPicks, readSteps, readTriggers } from "./cell-syntax.ts";

/** The columns that always hold rules. */
export const RULE_COLUMNS = new Map<string, (cell: Text) => Node>([
  ["pick", readPicks],
  ["triggers", readTriggers],
  ["modifiers", readModifiers],
]);

/** `root` is the whole game, since one file may run the steps of another's cards. */
export function readRuleCells(root: Mapping, report: Report): void {
  const groups = isMapping(root.cards) ? Object.values(root.cards).filter(isMapping) : [];
  const rows = groups.flatMap(({ list }) => oneOrMany(list).filter(isMapping));
  const read = (isWanted: (field: string) => boolean): void => {
    for (const row of rows) {
      for (const [key, cell] of entries(row)) {
        if (!(cell instanceof Text && cell.at.within && isWanted(key.text)) || report.full) continue;
        const rules = cell.text === "none" ? undefined : readCell(key, cell, report);
        if (rules) setEntry(row, key, rules);
        else deleteEntry(row, key.text);
      }
    }
  };
  read((field) => RULE_COLUMNS.has(field));
  // Any other column is words for people, unless some step runs it.
  const run = fieldsRun(root);
  read((field) => run.has(field));
}

const FIELD_AT_END = new RegExp(`\\.(${NAME.source})$`, "u");

function fieldsRun(root: Mapping): Set<string> {
  const fields = new Set<string>();
  const { cards, ...rest } = root;
  const note = (node: Node, isStep: boolean): void => {
    if (!isStep || !isMapping(node)) return;
    if (node.use) fields.add("do");
    const [, field] = (node.run instanceof Text && FIELD_AT_END.exec(node.run.text)) || [];
    if (field) fields.add(field);
  };
  visitNodes(rest, (node) => note(node, true));
  visitNodes(cards, (node, key) => note(node, key !== "list" && node !== cards));
  return fields;
}

/** Gives nothing for a cell that is at fault. */
function readCell(key: Text, cell: Text, report: Report): Node | undefined {
  const { failures } = report;
  const rules = report.attempt(() => {
    checkLimit(cell.at, "This cell has too many characters", cell.text.length, FILE_LIMITS.expressionLength);
    return (RULE_COLUMNS.get(key.text) ?? readSteps)(cell);
  });
  if (!rules) return undefined;
  const game = ["cards", "card", RULE_COLUMNS.has(key.text) ? key.text : "do"].reduceRight((inner: Node, name) => {
    const outer = makeMapping(cell.at);
    setEntry(outer, key.with(name), inner);
    return outer;
  }, rules);
  checkShape(game as Mapping, report);
  return report.failures === failures ? rules : undefined;
}
