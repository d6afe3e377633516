// The one clock of a burn: a progress from 0 to 1 that stands still, or runs towards one end. A timer reports its
// arrival, so an app is never kept waiting by a page that draws no frames.

/** `performance.now` stops while a device sleeps. The date counts once it is ahead by more than this. */
const SLEEP_MS = 1000;

interface Run {
  goal: number;
  /** The milliseconds from one end to the other. */
  duration: number;
  startTime: number;
  startDate: number;
}

export const clampFraction = (value: number): number => Math.min(Math.max(value, 0), 1);

export class Playhead {
  private run: Run | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private from: number,
    private readonly onArrival: () => void,
  ) {}

  get progress(): number {
    const { run, from } = this;
    if (!run) return from;
    const elapsed = Math.max(performance.now() - run.startTime, Date.now() - run.startDate - SLEEP_MS, 0);
    return clampFraction(from + elapsed * this.rate);
  }

  /** The progress in a millisecond, which is negative on the way back. */
  get rate(): number {
    return this.run ? (this.run.goal ? 1 : -1) / Math.max(this.run.duration, 1) : 0;
  }

  /** The milliseconds until a delayed run begins. */
  get delayLeft(): number {
    return this.run ? Math.max(this.run.startTime - performance.now(), 0) : 0;
  }

  stopAt(progress: number): void {
    clearTimeout(this.timer);
    [this.from, this.run] = [progress, undefined];
  }

  /** `goal` is 0 or 1. */
  runTo(goal: number, duration: number, delay = 0): void {
    this.stopAt(this.progress);
    this.run = { goal, duration, startTime: performance.now() + delay, startDate: Date.now() + delay };
    this.timer = setTimeout(() => this.arriveAt(goal), delay + Math.abs(goal - this.from) * duration);
  }

  /** A frame may find the goal reached before the timer does, above all after a sleep. */
  checkArrival(): void {
    if (this.run?.goal === this.progress) this.arriveAt(this.run.goal);
  }

  private arriveAt(goal: number): void {
    this.stopAt(goal);
    this.onArrival();
  }
}
