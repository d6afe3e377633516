// A fireball on a stage.

import { scrollAnchorOf } from '../../dom/clipping.js';
import { type Point, grown, overlap, windowBox } from '../../dom/rects.js';
import { type Backdrop, backdropAt, backdropBehind } from '../../dom/background.js';
import type { BurstSpot } from '../targets.js';
import { warnOnFailure } from '../../core/errors.js';
import { batched } from './batch.js';
import type { FlameOptions } from './flame-options.js';
import { type Stage, type StageRequest, findStages } from './stage.js';

/** The space that it needs around its middle, in multiples of `size`. */
const [BESIDE, ABOVE, BELOW] = [1.1, 1.7, 0.9];
/** At its usual speed a fireball is dark after this long, even if others keep its stage alight. */
const LIFE_MS = 1500;

interface Burst extends BurstSpot {
  flames: FlameOptions;
  resolve: () => void;
}

function backdropAround({ x, y }: Point, size: number): Backdrop {
  const hit = document.elementFromPoint(x, y) ?? document.body;
  // What is at the point is often a button, most of whose fireball lies around it.
  const { width, height } = hit.getBoundingClientRect();
  if (Math.min(width, height) < size && hit.parentElement) return backdropBehind(hit);
  return hit.matches('img,video,canvas') ? 'mixed' : backdropAt(hit);
}

function stageRequestFor({ point, element, flames }: Burst): StageRequest {
  const size = flames.resolved.size as number;
  return {
    call: 'burst',
    flames,
    backdrop: backdropAround(point, size),
    alightArea: 2 * size * size,
    anchor: element ? scrollAnchorOf(element) : null,
    area: grown({ left: point.x, top: point.y, width: 0, height: 0 }, BESIDE * size, ABOVE * size, BELOW * size),
  };
}

function setOff({ point, flames, resolve }: Burst, stage: Stage): void {
  const release = stage.hold();
  queueMicrotask(release);
  const { holdCount, area } = stage;
  const middle = { x: point.x - area.left, y: point.y - area.top };
  stage.invoke((core) => core.addFireball(middle, flames.resolved.size as number));
  const timer = setTimeout(() => stage.holdCount > holdCount && resolve(), LIFE_MS / (flames.resolved.speed || 1));
  void stage.gone.then(() => {
    clearTimeout(timer);
    resolve();
  });
}

function setOffAll(bursts: Burst[]): true {
  for (const burst of bursts) burst.point = burst.locate?.() ?? burst.point;
  const planned = bursts.map((burst) => ({ burst, request: stageRequestFor(burst) }));
  const seen = planned.filter(({ request }) => overlap(request.area, windowBox()));
  const stages = findStages(seen.map(({ request }) => request));
  seen.forEach(({ burst }, index) => setOff(burst, stages[index] as Stage));
  for (const { burst, request } of planned) if (!overlap(request.area, windowBox())) burst.resolve();
  return true;
}

const addToBatch = batched((bursts: Burst[]) => {
  if (!warnOnFailure(() => setOffAll(bursts))) bursts.forEach((burst) => burst.resolve());
});

/** Resolves when it is dark. */
export function showBurst(spot: BurstSpot, flames: FlameOptions): Promise<void> {
  return new Promise((resolve) => addToBatch({ ...spot, flames, resolve }));
}
