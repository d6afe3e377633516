// One switch that pauses every fire of the page, present and future, in every copy of the package.

import { sharedValue } from '../dom/lists.js';

let shared: { isPaused: boolean; listeners: (() => void)[] } | undefined;

export const pauseState = () => (shared ??= sharedValue('pause', () => ({ isPaused: false, listeners: [] })));

export function setPaused(isPaused: boolean): void {
  const state = pauseState();
  if (state.isPaused === isPaused) return;
  state.isPaused = isPaused;
  for (const listener of state.listeners) listener();
}
