import { haveSameItems } from './lists.js';

/** Returns a test of whether its arguments differ from those of its last call, or at first from `last`. */
export function trackChanges(...last: unknown[]): (...values: unknown[]) => boolean {
  return (...values) => {
    const hasChanged = !haveSameItems(values, last);
    last = values;
    return hasChanged;
  };
}
