/** A paragraph of a game's `rules`. An item is one of a list, and may explain a `term`. */
export interface ProseBlock {
  term?: string;
  text: string;
  isItem: boolean;
}

const BULLET = /^\s*(?:[-*•]|\d+\.)\s+/;
/** A word or two set off by a gap, as in a table of actions. */
const TERM = /^\s*(\S+(?: \S+){0,3}?) {2,}(?<![.!?] +)(.*)$/s;
const BREAK = /\n\s*\n|\n(?=\s*(?:[-*•]|\d+\.)\s| *\S+(?: \S+){0,3}?[^\s.!?] {2,}\S)/;

/** A blank line starts a paragraph, and a dash, a number or a term an item. */
export function blocksOf(prose: string): ProseBlock[] {
  return prose
    .split(BREAK)
    .filter((block) => block.trim())
    .map((block) => {
      const [, term, text = block.replace(/^\s*[-*]\s+/, "• ")] = TERM.exec(block) ?? [];
      return { term, text: text.trim().replace(/\s+/g, " "), isItem: term !== undefined || BULLET.test(block) };
    });
}
