// Lists stand in for `Set` and `Map`, whose names old pages use for their own functions.

export function removeItem<Item>(items: Item[], item: Item): void {
  const index = items.indexOf(item);
  if (index >= 0) items.splice(index, 1);
}

export function unique<Item>(items: Item[]): Item[] {
  return items.filter((item, index) => items.indexOf(item) === index);
}

export function haveSameItems(left: readonly unknown[], right: readonly unknown[]): boolean {
  return left.length === right.length && left.every((item, index) => Object.is(item, right[index]));
}

/** A list that keeps none of its items alive. */
export class WeakList<Item extends object> {
  private references: WeakRef<Item>[] = [];
  private pruneAt = 0;

  /** Returns the function that takes the item out again. */
  add(item: Item): () => void {
    // Pruning only when the list has doubled keeps adding cheap.
    if (this.references.length >= this.pruneAt) {
      this.references = this.references.filter((reference) => reference.deref());
      this.pruneAt = 2 * this.references.length + 8;
    }
    const reference = new WeakRef(item);
    this.references.push(reference);
    return () => removeItem(this.references, reference);
  }

  get items(): Item[] {
    return this.references.flatMap((reference) => reference.deref() ?? []);
  }
}
