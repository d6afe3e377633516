// The scheduler's job for all burns.

import { pauseState } from '../../core/pause.js';
import { type Job, hasTurn, prefersReducedMotion, setScheduled, trySetUp } from '../../core/scheduler.js';
import type { Box } from '../../dom/box.js';
import type { Burn } from '../burn.js';
import { CoverWatch } from './cover-watch.js';
import { ElementSurface } from './element-surface.js';
import type { PartView } from './part-view.js';
import type { Stage } from './stage.js';

/** Among more burns than this, a front that has moved by less than a pixel is not drawn again. */
const CROWD_SIZE = 64;

class BurnFrames implements Job {
  readonly wantsPolls = true;
  /** Those that have work to do, or an edge to keep in place. */
  private readonly views = new Set<PartView>();
  /** These have been told of a change, and are looked at in the next frame whether it is their turn or not. */
  private readonly changed = new Set<PartView>();
  /** The burns whose clocks wait for their first frame, with their delays. */
  private readonly starting = new Map<Burn, number>();
  private readonly chores: (() => void)[] = [];
  private covers: CoverWatch | undefined;

  get wantsFrames(): boolean {
    if (this.changed.size || this.chores.length) return true;
    for (const view of this.views) if (view.wantsFrames) return true;
    return false;
  }

  /** They are brought up to date in the next frame, and in those after it for as long as they need. */
  add(views: PartView[]): void {
    const wasScheduled = this.changed.size > 0;
    for (const view of views) {
      this.views.add(view);
      this.changed.add(view);
    }
    if (!wasScheduled) setScheduled(this, true);
  }

  /** The work may read the layout. It must not throw. */
  beforeNext(chore: () => void): void {
    if (this.chores.push(chore) === 1) setScheduled(this, true);
  }

  /** Looks for what may lie over the burns in this area of the viewport. */
  searchForCovers(area: Box): void {
    (this.covers ??= new CoverWatch()).search(area);
  }

  /** Runs a burn, and starts it again in its first frame, so that set-up takes nothing from it. With no frames it still ends on time. */
  startAtFirst(burn: Burn, delay = 0): void {
    burn.runTo(burn.goal, delay);
    this.starting.set(burn, delay);
  }

  read(): void {
    for (const chore of this.chores.splice(0)) chore();
    this.changed.clear();
    this.measure(this.isItsTurn);
  }

  lead(): void {
    this.show(this.isItsTurn);
  }

  /** Edges that rest get no frames, but must stay on their elements. */
  follow(): void {
    if (this.wantsFrames) return;
    this.measure(() => true);
    this.show(() => true);
  }

  update(): void {
    if (prefersReducedMotion()) this.forEachView((view) => view.stage?.obeysReducedMotion && view.putOutFlames());
  }

  fail(error: unknown): void {
    for (const burn of new Set([...this.views].map(({ part }) => part.burn))) burn.fail(error);
    this.views.clear();
  }

  private readonly isItsTurn = (index: number) => hasTurn(index, this.views.size);

  private forEachView(work: (view: PartView, index: number) => unknown): void {
    let index = 0;
    for (const view of this.views) if (view.isCurrent) view.part.burn.guard(() => work(view, index++));
  }

  private measure(isDue: (index: number) => boolean): void {
    const stageAreas = new Map<Stage, Box>();
    function areaOfStage(stage: Stage): Box {
      if (!stageAreas.has(stage)) stageAreas.set(stage, stage.area);
      return stageAreas.get(stage) as Box;
    }
    const surfaces: ElementSurface[] = [];
    this.forEachView((view, index) => {
      const isUrgent = view.front?.hasMoved || !view.surface || (!!view.showWithoutFront && !view.front);
      if (isUrgent || isDue(index)) view.measure(areaOfStage);
      if (view.surface instanceof ElementSurface) surfaces.push(view.surface);
    });
    (this.covers ??= new CoverWatch()).update(surfaces, performance.now());
  }

  /** Until one of them has something to show, all the clocks that are waiting go back to their start. */
  private holdClocks(hadFront: boolean): void {
    const { starting } = this;
    for (const [burn, delay] of starting) {
      burn.seek(1 - burn.goal);
      burn.runTo(burn.goal, delay);
    }
    // A slow device that has just made a front draws it in the next frame.
    const isReady = this.isAnyStarting((view) => view.front)
      ? hadFront || trySetUp(() => undefined)
      : !this.isAnyStarting((view) => view.needsFront);
    if (isReady) starting.clear();
  }

  private isAnyStarting(test: (view: PartView) => unknown): boolean {
    return this.starting.size > 0 && [...this.views].some((view) => this.starting.has(view.part.burn) && test(view));
  }

  private show(isDue: (index: number) => boolean): void {
    const [{ views, starting }, { isPaused }] = [this, pauseState()];
    const hadFront = this.isAnyStarting((view) => view.front);
    this.forEachView((view) =>
      isPaused && view.part.burn.driver !== 'page' ? view.part.burn.finish(false) : view.setUp(),
    );
    if (starting.size) this.holdClocks(hadFront);
    const now = performance.now();
    this.forEachView((view, index) => {
      if (starting.has(view.part.burn)) return;
      view.advance(now);
      // In a crowd, fronts take turns at being drawn. The flames hide the steps.
      const mayWait = !view.showWithoutFront && view.lag < Infinity;
      if (view.isCurrent && (!mayWait || (isDue(index) && (views.size <= CROWD_SIZE || view.lag >= 1)))) view.show();
      view.part.burn.playhead.checkArrival();
    });
    for (const view of views) if (!view.isCurrent || (view.isIdle && !this.changed.has(view))) views.delete(view);
    if (!views.size) this.covers = undefined;
    setScheduled(this, views.size + this.chores.length > 0);
  }
}

let job: BurnFrames | undefined;

/** It is made at the first burn, because an old page may have a `Map` or a `Set` of its own. */
export const burnFrames = (): BurnFrames => (job ??= new BurnFrames());
