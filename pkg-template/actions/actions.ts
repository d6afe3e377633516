// The actions of the `FireCanvas` class, whose engine is always at hand. Bad arguments throw.

import { findElements, findSpot } from '../targets.js';
import { burnOrReveal } from './calls/burn.js';
import { canAnimate } from './calls/concealment.js';
import { readRequest } from './calls/request.js';
import { showBurn } from './engine/burn-schedule.js';
import { showBurst } from './engine/burst.js';
import { type CreateFire, readLook } from './engine/look.js';

function start(createFire: CreateFire, call: 'burn' | 'reveal', target: unknown, options: unknown): Promise<boolean> {
  const [elements, request] = [findElements(target), readRequest(options, false)];
  const look = canAnimate() ? readLook(createFire, call, request.look, false) : undefined;
  return burnOrReveal(elements, call === 'burn', request, showBurn(look));
}

export function burn(createFire: CreateFire, target: unknown, options: unknown): Promise<boolean> {
  return start(createFire, 'burn', target, options);
}

export function reveal(createFire: CreateFire, target: unknown, options: unknown): Promise<boolean> {
  return start(createFire, 'reveal', target, options);
}

export function burst(createFire: CreateFire, target: unknown, options: unknown): Promise<void> {
  const spot = findSpot(target);
  const look = canAnimate() ? readLook(createFire, 'burst', options, false) : undefined;
  return spot && look ? showBurst(spot, look) : Promise.resolve();
}
