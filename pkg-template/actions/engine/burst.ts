// A fireball on a stage.

import { anchorOf } from '../../dom/clipping.js';
import { grown, overlap, windowBox } from '../../dom/rects.js';
import { isOnDark } from '../../dom/theme.js';
import type { Spot } from '../../targets.js';
import { warnOfFailure } from '../../warnings.js';
import { batched } from './batch.js';
import type { Look } from './look.js';
import { type Stage, type StageNeed, findStages } from './stage.js';

/** The room that it needs round its middle, in multiples of `size`. */
const [BESIDE, ABOVE, BELOW] = [1.1, 1.7, 0.9];
/** At its usual speed a fireball is dark after this long, even if others keep its stage alight. */
const LIFE_MS = 1500;

interface Burst extends Spot {
  look: Look;
  resolve: () => void;
}

function needOf({ point, element, look }: Burst): StageNeed {
  const size = look.resolved.size as number;
  return {
    call: 'burst',
    look,
    isOnDark: isOnDark(document.elementFromPoint(point.x, point.y)?.parentElement ?? document.body),
    alightArea: 2 * size * size,
    anchor: element ? anchorOf(element) : null,
    area: grown({ left: point.x, top: point.y, width: 0, height: 0 }, BESIDE * size, ABOVE * size, BELOW * size),
  };
}

function setOff({ point, look, resolve }: Burst, stage: Stage): void {
  const release = stage.hold();
  queueMicrotask(release);
  const { holdCount, area } = stage;
  const middle = { x: point.x - area.left, y: point.y - area.top };
  warnOfFailure(() => stage.call((core) => core.addFireball(middle, look.resolved.size as number)));
  const timer = setTimeout(() => stage.holdCount > holdCount && resolve(), LIFE_MS / (look.resolved.speed || 1));
  void stage.gone.then(() => {
    clearTimeout(timer);
    resolve();
  });
}

function setOffAll(bursts: Burst[]): true {
  const planned = bursts.map((burst) => ({ burst, need: needOf(burst) }));
  const seen = planned.filter(({ need }) => overlap(need.area, windowBox()));
  const stages = findStages(seen.map(({ need }) => need));
  seen.forEach(({ burst }, index) => setOff(burst, stages[index] as Stage));
  for (const unseen of planned) if (!seen.includes(unseen)) unseen.burst.resolve();
  return true;
}

const addToBatch = batched((bursts: Burst[]) => {
  if (!warnOfFailure(() => setOffAll(bursts))) bursts.forEach((burst) => burst.resolve());
});

/** Resolves when it is dark. */
export function showBurst(spot: Spot, look: Look): Promise<void> {
  return new Promise((resolve) => addToBatch({ ...spot, look, resolve }));
}
