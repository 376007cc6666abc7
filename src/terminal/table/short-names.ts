/** "Stone Mill" in six letters is "StoMil", and "Old Stone Mill" is "OlSMil". */
export function initials(name: string, length: number): string {
  const [first = [], ...others] = name.split(/[\s_]+/).map((word) => Array.from(word));
  const last = others.pop()?.slice(0, length >> 1) ?? [];
  const middle = length > 3 ? others.slice(0, 1).map(([letter]) => letter) : [];
  const short = [...first.slice(0, length - last.length - middle.length), ...middle, ...last].join("");
  return length === 1 ? short.toUpperCase() : short;
}

/** A name in `length` letters, or in as many more as it takes to tell it from all of `others`. */
export function shortName(name: string, length: number, others: Iterable<string>): string {
  const rivals = [...others].filter((other) => other !== name);
  for (let letters = length; letters < name.length || letters === 1; letters++) {
    const short = initials(name, letters);
    if (rivals.every((other) => initials(other, letters) !== short)) return short;
  }
  return name;
}
