import filenamify from "filenamify/browser";

/** In UTF-16 units, each of which takes at most three of the 255 bytes that a name may have. */
const LONGEST = 70;

/** Gives names that any system accepts, that lead out of no folder, and that differ even where case does not count. */
export class FileNames {
  private readonly taken = new Set<string>();

  claim(wanted: string, ending: string): string {
    // A dot or a dash in front would hide the file, or make a flag of it.
    const stem = filenamify(wanted.replace(/^[.\s-]+/, ""), { replacement: "_", maxLength: LONGEST })
      .slice(0, LONGEST)
      .replace(/\p{Cs}/gu, "_");
    for (let count = 1; ; count++) {
      const name = `${stem}${count > 1 ? `-${count}` : ""}${ending}`;
      const folded = name.normalize("NFKD").toUpperCase().toLowerCase();
      if (this.taken.has(folded)) continue;
      this.taken.add(folded);
      return name;
    }
  }
}

/** A word that needs no escaping in an address. */
export function slugOf(text: string, otherwise: string): string {
  const letters = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return letters.match(/[a-z\d]+/g)?.join("-") ?? otherwise;
}
