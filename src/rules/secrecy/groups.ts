/**
 * Some players, or a team, described without knowing who they will be in play: "the one whose turn it is", "the
 * player on that one's left". Two groups with one key are the same players.
 */
export interface Group {
  key: string;
  /** A group that holds them all. */
  within?: Group;
  /** They may be several, who need not know what each other knows. */
  isPlural?: true;
  /** A player who is not among them. */
  except?: Group;
  /** For a team: a player who is on it. */
  member?: Group;
}

export const EVERYONE: Group = { key: "everyone", isPlural: true };

/** The group, and each that is known to hold it. */
function outward(group: Group | undefined): Group[] {
  return group ? [group, ...outward(group.within)] : [];
}

/** Whether all of `inner` are surely among `outer`. */
function contains(outer: Group, inner: Group): boolean {
  if (outer === EVERYONE) return true;
  for (let group: Group | undefined = inner; group; group = group.within)
    if (group.key === outer.key || group.key === outer.member?.key) return true;
  const { except, within } = outer;
  if (!except || within !== EVERYONE || !outer.isPlural) return false;
  return keepsOut(inner, except) || keepsOut(except, inner);
}

function keepsOut(group: Group, player: Group): boolean {
  return outward(group).some(({ except }) => except?.key === player.key);
}

export function isAmong(groups: readonly Group[], inner: Group): boolean {
  return groups.some((outer) => contains(outer, inner));
}

/** Those who are in both lists. */
export function common(a: readonly Group[], b: readonly Group[]): Group[] {
  return unique([...a.filter((group) => isAmong(b, group)), ...b.filter((group) => isAmong(a, group))]);
}

/** The smallest group that is known to hold both. */
export function around(a: Group, b: Group): Group {
  return outward(a).find((outer) => contains(outer, b)) ?? EVERYONE;
}

export function unique<Item extends { key: string }>(items: Item[]): Item[] {
  return items.length < 2 ? items : items.filter(({ key }, at) => items.findIndex((item) => item.key === key) === at);
}

export function keysOf(items: readonly { key: string }[]): string {
  return items.map(({ key }) => key).join();
}
