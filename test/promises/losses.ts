/** Keys whose text is for people, and may be worded anew. */
const WORDING = new Set(
  "about error findings hint label message note notice prompt reason refusal rules text".split(" "),
);

/** Lists that may gain items, anywhere among the old ones. */
const GROWING = new Set("diagnostics exports flags games log".split(" "));

const BOTS_ON_OFFER = ".room.bots";

/**
 * What a program that was given `old` would miss in `now`, as a line for each loss. New keys are no loss.
 * Under the keys in `varying` only the types must stay, and a list's items must be like its first old one.
 */
export function losses(old, now, varying = []) {
  const compare = (old, now, path, key, isLoose) => {
    if (typeOf(old) !== typeOf(now)) return isLoose && [old, now].includes(null) ? [] : [change(path, old, now)];
    if (typeOf(old) === "object") {
      return Object.keys(old).flatMap((key) =>
        compare(old[key], now[key], `${path}.${key}`, key, isLoose || varying.includes(key)),
      );
    }
    if (typeOf(old) !== "list") {
      const isWording = typeof old === "string" && WORDING.has(key);
      return old === now || isLoose || isWording ? [] : [change(path, old, now)];
    }
    const item = (before, after) => compare(old[before], now[after], `${path}[${before}]`, key, isLoose);
    if (isLoose) return old.length > 0 ? now.flatMap((_, index) => item(0, index)) : [];
    if (!GROWING.has(key) && !path.endsWith(BOTS_ON_OFFER)) {
      if (old.length !== now.length) return [change(path, old, now)];
      return old.flatMap((_, index) => item(index, index));
    }
    for (let before = 0, next = 0; before < old.length; before++) {
      const first = next;
      while (next < now.length && item(before, next).length > 0) next++;
      if (next++ === now.length) return item(before, first);
    }
    return [];
  };
  return compare(old, now, "", "", false);
}

function typeOf(data) {
  return Array.isArray(data) ? "list" : data === null ? "null" : typeof data;
}

function change(path, old, now) {
  const brief = (data) => JSON.stringify(data)?.slice(0, 300) ?? "missing";
  return `${path} was ${brief(old)}, and is ${brief(now)}`;
}
