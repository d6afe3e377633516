// Lists stand in for `Set` and `Map`, whose names old pages use for their own functions.

export function removeItem<Item>(items: Item[], item: Item): void {
  const index = items.indexOf(item);
  if (index >= 0) items.splice(index, 1);
}

export function haveSameItems(left: readonly unknown[], right: readonly unknown[]): boolean {
  return left.length === right.length && left.every((item, index) => Object.is(item, right[index]));
}

/** A list that keeps none of its items alive. */
export interface WeakList<Item> {
  /** Returns the function that takes the item out again. */
  add(item: Item): () => void;
  items(): Item[];
}

export function createWeakList<Item extends object>(): WeakList<Item> {
  let references: WeakRef<Item>[] = [];
  let pruneAt = 0;
  return {
    add(item) {
      // Pruning only when the list has doubled keeps adding cheap.
      if (references.length >= pruneAt) {
        references = references.filter((reference) => reference.deref());
        pruneAt = 2 * references.length + 8;
      }
      const reference = new WeakRef(item);
      references.push(reference);
      return () => removeItem(references, reference);
    },
    items: () => references.flatMap((reference) => reference.deref() ?? []),
  };
}
