// What the three apps show. A test changes it through `window.store`, and reads the end callbacks in `window.ends`.

const listeners = new Set();
let state = { items: ['a', 'b', 'c', 'd', 'e', 'f'], isMounted: true, view: 'one', isShown: true };

export const OPTIONS = { collapse: true, duration: 500 };
export const ends = [];
export const store = {
  get: () => state,
  set(changes) {
    state = { ...state, ...changes };
    listeners.forEach((listener) => listener(state));
  },
  subscribe(listener) {
    listeners.add(listener);
    listener(state);
    return () => listeners.delete(listener);
  },
};
Object.assign(globalThis, { store, ends });
