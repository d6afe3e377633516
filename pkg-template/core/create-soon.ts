// Fires that markup or an adapter asks for are created in later tasks, so that loading the script, starting the wasm
// and growing the flames do not add up to one long task.

import type { Cleanup } from '../dom/cleanup.js';
import { setUpSoon, useUpSetUpBudget } from './scheduler.js';
import { hasTriedWasm, tryWasm } from './wasm/start.js';

const waiting: { create?: () => void }[] = [];

function createNext(): boolean {
  if (!hasTriedWasm()) tryWasm();
  else waiting.shift()?.create?.();
  return waiting.length > 0;
}

/** Calls `create` at once if the wasm is running and there is time. It must not throw. The result cancels it. */
export function createSoon(create: () => void): Cleanup {
  const entry: (typeof waiting)[number] = { create };
  waiting.push(entry);
  if (!hasTriedWasm()) useUpSetUpBudget();
  setUpSoon(createNext);
  return () => delete entry.create;
}

/** Comes before anything by which the page could tell that a fire does not exist yet. */
export function createWaitingFires(): void {
  while (waiting.length) createNext();
}
