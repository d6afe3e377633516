// What the actions share.

import type { Host } from '../hosts/host.js';
import type { ResolvedOptions } from '../options.js';

/** What an action needs of a `FireCanvas`. */
export interface ActionFire {
  resolved: ResolvedOptions;
  ignite(x: number, y: number, radius: number): void;
  flare(): void;
  extinguish(): Promise<void>;
  destroy(): void;
}

/** Makes a fire, or throws. */
export type CreateFire = (host: Host, options: unknown) => ActionFire;

/** A fire that the page has stopped would never go dark by itself. */
const LONGEST_DYING_MS = 5000;

/** Resolves when the last flames have gone, and the fire with them. A fire that has paused itself goes at once. */
export async function fadeOutAndDestroy(fire: ActionFire): Promise<void> {
  const timer = setTimeout(() => fire.destroy(), LONGEST_DYING_MS);
  await fire.extinguish();
  clearTimeout(timer);
  fire.destroy();
}
