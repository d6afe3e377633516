/** Returns a function that collects what it is given in one tick, and then hands all of it to `work`. */
export function batched<Item>(work: (items: Item[]) => void): (item: Item) => void {
  const items: Item[] = [];
  return (item) => {
    if (items.push(item) === 1) queueMicrotask(() => work(items.splice(0)));
  };
}
