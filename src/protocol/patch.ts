/** The part of JSON Patch (RFC 6902) that the server writes. */
export type Patch = ({ op: "add" | "replace"; path: string; value: unknown } | { op: "remove"; path: string })[];

type Container = Record<string, unknown>;

/** What turns `before` into `after`, down to the order of keys, which is the order on the table. */
export function patchBetween(before: unknown, after: unknown, path = "", patch: Patch = []): Patch {
  if (isEqual(before, after)) return patch;
  if (Array.isArray(before) && Array.isArray(after)) patchList(before, after, path, patch);
  else if (isObject(before) && isObject(after) && keepsOrder(before, after)) {
    for (const key of new Set([...keysOf(before), ...keysOf(after)])) {
      const [old, value] = [own(before, key), own(after, key)];
      const inner = `${path}/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
      if (value === undefined) patch.push({ op: "remove", path: inner });
      else if (old === undefined) patch.push({ op: "add", path: inner, value });
      else patchBetween(old, value, inner, patch);
    }
  } else patch.push({ op: "replace", path, value: after });
  return patch;
}

/** A copy that shares all that the patch leaves alone. */
export function patched<Data>(data: Data, patch: Patch): Data {
  return patch.reduce((now, change) => {
    const keys = change.path.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    return changed(now, keys.slice(1), change) as Data;
  }, data);
}

function changed(data: unknown, [key, ...deeper]: string[], change: Patch[number]): unknown {
  if (key === undefined) return "value" in change ? change.value : undefined;
  const value = changed((data as Container)[key], deeper, change);
  const op = deeper.length > 0 ? "replace" : change.op;
  if (Array.isArray(data))
    return data.toSpliced(Number(key), op === "add" ? 0 : 1, ...(op === "remove" ? [] : [value]));
  const copy = { ...(data as Container), [key]: value };
  if (op === "remove") delete copy[key];
  return copy;
}

/** Cards mostly come and go at one spot, so only what lies between the equal ends is compared. */
function patchList(before: unknown[], after: unknown[], path: string, patch: Patch): void {
  let [start, oldEnd, end] = [0, before.length, after.length];
  while (start < Math.min(oldEnd, end) && isEqual(before[start], after[start])) start++;
  while (start < Math.min(oldEnd, end) && isEqual(before[oldEnd - 1], after[end - 1]))
    [oldEnd, end] = [oldEnd - 1, end - 1];
  const changes: Patch = [];
  for (let at = start; at < Math.max(oldEnd, end); at++) {
    if (at >= end) changes.push({ op: "remove", path: `${path}/${end}` });
    else if (at >= oldEnd) changes.push({ op: "add", path: `${path}/${at}`, value: after[at] });
    else patchBetween(before[at], after[at], `${path}/${at}`, changes);
  }
  const isShorter = changes.length < 2 || JSON.stringify(changes).length < JSON.stringify(after).length;
  if (isShorter) for (const change of changes) patch.push(change);
  else patch.push({ op: "replace", path, value: after });
}

/** A patch can only add keys at the end. */
function keepsOrder(before: Container, after: Container): boolean {
  const keys = keysOf(after);
  return keysOf(before)
    .filter((key) => own(after, key) !== undefined)
    .every((key, at) => key === keys[at]);
}

function isEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, at) => isEqual(item, other[at]));
  if (!isObject(one) || !isObject(other)) return false;
  const [keys, otherKeys] = [keysOf(one), keysOf(other)];
  return (
    keys.length === otherKeys.length && keys.every((key, at) => key === otherKeys[at] && isEqual(one[key], other[key]))
  );
}

/** As in JSON, a key without a value is not there. */
function keysOf(data: Container): string[] {
  return Object.keys(data).filter((key) => data[key] !== undefined);
}

function own(data: Container, key: string): unknown {
  return Object.hasOwn(data, key) ? data[key] : undefined;
}

function isObject(data: unknown): data is Container {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}
