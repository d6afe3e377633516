// The scheduler's job for all burns.

import { pauseState } from '../../core/pause.js';
import { type Job, hasTurn, setScheduled, trySetUp } from '../../core/scheduler.js';
import type { Box } from '../../dom/box.js';
import { endOnError, endWithError } from '../burn.js';
import type { BurnAnimation } from './burn-animation.js';
import { CoverWatch } from './cover-watch.js';
import type { Stage } from './stage.js';

let animations: BurnAnimation[] = [];
let covers: CoverWatch | undefined;

function forEachAnimation(work: (animation: BurnAnimation, index: number) => unknown): void {
  animations.forEach((animation, index) => {
    if (!animation.isDestroyed) endOnError([animation.burn], () => work(animation, index));
  });
}

/** Among more burns than this, a front that has moved by less than a pixel is not drawn again. */
const CROWD_SIZE = 64;

/** In a crowd, fronts take turns at being drawn. The flames hide the steps. */
function isDue(animation: BurnAnimation, index: number): boolean {
  if (!animation.isShown) return true;
  return hasTurn(index, animations.length) && (animations.length <= CROWD_SIZE || animation.lag >= 1);
}

const job: Job = {
  wantsFrames: true,

  read() {
    animations = animations.filter((animation) => !animation.isDestroyed);
    const now = performance.now();
    const stageAreas = new Map<Stage, Box>();
    forEachAnimation((animation, index) => {
      const { stage } = animation;
      if (!stageAreas.has(stage)) stageAreas.set(stage, stage.area);
      if (animation.hasMoved || !animation.visibleArea || hasTurn(index, animations.length)) {
        animation.measure(now, stageAreas.get(stage) as Box);
      }
    });
    const visibleAreas = animations.flatMap(({ visibleArea }) => visibleArea ?? []);
    covers?.update(visibleAreas, now);
  },

  write() {
    const now = performance.now();
    if (pauseState().isPaused) forEachAnimation(({ burn }) => burn.end());
    forEachAnimation((animation) => animation.needsFront && trySetUp(() => animation.makeFront()));
    forEachAnimation((animation, index) => {
      animation.advance(now);
      if (isDue(animation, index)) animation.show();
    });
    if (animations.length) return;
    covers = undefined;
    setScheduled(job, false);
  },

  fail(error) {
    const burns = animations.map(({ burn }) => burn);
    endWithError(burns, error);
  },
};

/** `area` is the part of the viewport that they burn in. Their first frame is shown at once, unless others are burning. */
export function animateBurns(added: BurnAnimation[], area: Box): void {
  const wasIdle = animations.every((animation) => animation.isDestroyed);
  animations.push(...added);
  (covers ??= new CoverWatch()).search(area);
  setScheduled(job, true);
  if (!wasIdle) return;
  job.read(true);
  job.write(true, 0);
}
