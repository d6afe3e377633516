// What a build has besides the fire on a canvas. The bundler supplies one file of this folder as
// `particlefire:features`, and whatever that file does not import is left out.

import type { CreateFire } from '../actions/engine/look.js';
import type { Host } from '../hosts/host.js';
import type { PartFactory } from '../parts/part.js';

export interface Features {
  /** Their order does not matter. */
  parts: readonly PartFactory[];
  attach?: (element: HTMLElement) => Host;
  trail?: () => Host;
  burn?: (createFire: CreateFire, target: unknown, options: unknown) => Promise<boolean>;
  reveal?: (createFire: CreateFire, target: unknown, options: unknown) => Promise<boolean>;
  burst?: (createFire: CreateFire, target: unknown, options: unknown) => Promise<void>;
}

/** @throws An `Error` that names the full script, if this build has left the feature out. */
export function requireFeature<Name extends keyof Features>(
  features: Features,
  name: Name,
): NonNullable<Features[Name]> {
  const feature = features[name];
  if (feature) return feature;
  throw new Error(`particlefire: FireCanvas.${name} is not in this script. Load particlefire.min.js for it.`);
}
