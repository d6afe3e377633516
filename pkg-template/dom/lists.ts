// Collections for code that an applet runs. Old pages use the names `Set` and `Map` for their own functions.

export function removeItem<Item>(items: Item[], item: Item): void {
  const index = items.indexOf(item);
  if (index >= 0) items.splice(index, 1);
}

/** Copies from different releases must not use each other's objects, so this goes up when one of those changes. */
const SHARED_VERSION = 2;

/** A value that every copy of the package in this window shares, such as a bundled one and a script's. */
export function sharedValue<Value>(name: string, create: () => Value): Value {
  const shared = globalThis as Partial<Record<symbol, Value>>;
  return (shared[Symbol.for(`particlefire.${name}.${SHARED_VERSION}`)] ??= create());
}

export const sharedWeakMap = <Value>(name: string) => sharedValue(name, () => new WeakMap<object, Value>());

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
