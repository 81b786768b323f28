/** Puts each item under every one of its names, in order of first appearance. */
export function groupBy<T>(items: Iterable<T>, namesOf: (item: T) => readonly string[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    for (const name of namesOf(item)) {
      const group = groups.get(name);
      if (!group) groups.set(name, [item]);
      else if (group.at(-1) !== item) group.push(item);
    }
  }
  return groups;
}
