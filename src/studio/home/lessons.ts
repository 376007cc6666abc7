/** A step of the tutorial, as the build makes it from docs/first-game.md. */
export interface Lesson {
  title: string;
  html: string;
  /** Whole sections of a game file. */
  yaml?: string;
}

/** Each of the sections takes the place of the one of its name, or else goes at the end. */
export function withSections(text: string, sections: string): string {
  const split = (whole: string): string[] => whole.split(/^(?=\w+:)/m).filter((part) => part.trim());
  const nameOf = (section: string): string => section.slice(0, section.indexOf(":"));
  const parts = split(text);
  for (const section of split(sections)) {
    const at = parts.findIndex((part) => nameOf(part) === nameOf(section));
    parts[at < 0 ? parts.length : at] = section;
  }
  return parts
    .map((part) => part.trimEnd())
    .reduce((all, part) => `${all}${part.includes("\n") ? "\n" : ""}${part}\n`, "")
    .trimStart();
}
