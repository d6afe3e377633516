// The actions where the engine is always at hand: those of the `FireCanvas` class and of the attributes.

import { findElements, findSpot } from '../targets.js';
import type { Checking } from '../warnings.js';
import { burnOrReveal } from './calls/burn.js';
import { canAnimate } from './calls/concealment.js';
import { readRequest } from './calls/request.js';
import { showBurn } from './engine/burn-schedule.js';
import { showBurst } from './engine/burst.js';
import { type CreateFire, readLook } from './engine/look.js';

export function startBurn(
  createFire: CreateFire,
  call: 'burn' | 'reveal',
  target: unknown,
  options: unknown,
  checking: Checking,
): Promise<boolean> {
  const [elements, request] = [findElements(target), readRequest(options, checking)];
  const look = canAnimate() ? readLook(createFire, call, request.look, checking) : undefined;
  return burnOrReveal(elements, call === 'burn', request, showBurn(look));
}

export function startBurst(
  createFire: CreateFire,
  target: unknown,
  options: unknown,
  checking: Checking,
): Promise<void> {
  const spot = findSpot(target);
  const look = canAnimate() ? readLook(createFire, 'burst', options, checking) : undefined;
  return spot && look ? showBurst(spot, look) : Promise.resolve();
}
