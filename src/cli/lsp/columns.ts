// The compiler reads a letter and its accent as one character, where an editor may hold two. Both count in UTF-16.

const graphemes = new Intl.Segmenter();

/** How many of the compiler's characters stand before that many of the editor's. */
export function composedLength(line: string, typed: number): number {
  return line.slice(0, typed).normalize().length;
}

/** The other way round. */
export function typedLength(line: string, composed: number): number {
  if (line === line.normalize()) return composed;
  let passed = 0;
  for (const { index, segment } of graphemes.segment(line)) {
    if (passed >= composed) return index;
    passed += segment.normalize().length;
  }
  return line.length;
}
