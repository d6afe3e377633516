// What a build has besides the fire on a canvas. The bundler supplies one file of this folder as
// `particlefire:features`, and whatever that file does not import is left out.

import type { startBurn, startBurst } from '../actions/class-actions.js';
import type { Host } from '../hosts/host.js';
import type { PartFactory } from '../parts/part.js';

export interface Features {
  /** Their order does not matter. */
  parts: readonly PartFactory[];
  attach?: (element: HTMLElement) => Host;
  trail?: () => Host;
  burn?: typeof startBurn;
  burst?: typeof startBurst;
  /** Present if the wasm has the methods of terrain. */
  terrain?: { encodeSavedGame(bytes: Uint8Array): string; decodeSavedGame(text: unknown): Uint8Array };
}

/** @throws An `Error` that names the full script, if this build has left out the feature that `what` needs. */
export function requireFeature<Name extends keyof Features>(
  features: Features,
  name: Name,
  what = `FireCanvas.${name}`,
): NonNullable<Features[Name]> {
  const feature = features[name];
  if (feature) return feature;
  throw new Error(`particlefire: ${what} is not in this script. Load particlefire.min.js for it.`);
}
