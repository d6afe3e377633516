// Keeps the time for all fires and burns: one animation frame, one polling timer and one budget for set-up work.
// Nothing is requested while nothing needs it.

import { listen } from '../dom/cleanup.js';
import { removeItem } from '../dom/lists.js';
import { coarsenessAt, onFrameMeasured } from './adaptive-quality.js';

/** Something that is animated. Every job reads the layout before any job writes. */
export interface Job {
  readonly wantsFrames: boolean;
  /** Whether it depends on something in the page that sends no event. */
  readonly wantsPolls?: boolean;
  /** In a crowd, work that can wait a few frames is done only when it is the job's turn. */
  read(isItsTurn: boolean): void;
  /** Writes what other jobs draw from, as the edge of a burn is to its flames. */
  lead?(): void;
  write?(isItsTurn: boolean, seconds: number): void;
  poll?(): void;
  /** Called when elements may have moved between frames. */
  follow?(): void;
  /** Called when the tab's visibility or the wish for reduced motion has changed. */
  update?(): void;
  /** Called with whatever one of the methods above has thrown. The other jobs go on. */
  fail(error: unknown): void;
}

/** Does a short piece of work, and returns whether there is more. It must not throw. */
export type SetUpTask = () => boolean;

const POLL_MS = 200;
const JOBS_PER_POLL = 6;
/** More than this many take turns, but none waits for more than `MAX_FRAMES_PER_TURN`. */
const [ITEMS_PER_FRAME, MAX_FRAMES_PER_TURN] = [8, 6];
/** Set-up runs for this long in one task or frame. */
const SET_UP_BUDGET_MS = 10;
/** A task that has worked for this long goes to the back of the queue, so that none can keep the others waiting. */
const LONGEST_TURN_MS = 100;

/** A fire is listed only while it is on screen, so one that has left the document can be garbage-collected. */
const jobs: Job[] = [];
const setUpQueue: SetUpTask[] = [];
let reducedMotion: MediaQueryList | undefined;
let [frameRequest, pollTimer, setUpTimer] = [0, 0, 0];
let [lastFrameTime, frameCount, pollCount] = [0, 0, 0];
let [setUpTime, firstTaskTime] = [0, 0];
let isSettingUp = false;

/** `work` takes its value separately, so that a frame makes no closures. */
function forEachJob(work: (job: Job, index: number, value: number) => unknown, value = 0): void {
  // This counts down, because a job may leave the list while it runs.
  for (let index = jobs.length - 1; index >= 0; index--) {
    const job = jobs[index];
    try {
      if (job) work(job, index, value);
    } catch (error) {
      job?.fail(error);
    }
  }
}

/** Whether the item at this index of a list has its turn in this frame. */
export function hasTurn(index: number, count: number): boolean {
  return (frameCount + index) % Math.min(Math.ceil(count / ITEMS_PER_FRAME), MAX_FRAMES_PER_TURN) === 0;
}

const wantsFrames = (job: Job) => job.wantsFrames;
const wantsPolls = (job: Job) => job.wantsPolls;
const read = (job: Job, index: number) => job.read(hasTurn(index, jobs.length));
const write = (job: Job, index: number, seconds: number) => job.write?.(hasTurn(index, jobs.length), seconds);
const lead = (job: Job) => job.lead?.();
const followAll = () => forEachJob((job) => job.follow?.());

function onFrame(now: number): void {
  const seconds = lastFrameTime ? (now - lastFrameTime) / 1000 : 1 / 60;
  [lastFrameTime, setUpTime] = [now, 0];
  frameCount++;
  // After a rest, the fires must not take up a level of quality that is out of date.
  coarsenessAt(now);
  forEachJob(read);
  const start = performance.now() - setUpTime;
  forEachJob(lead);
  forEachJob(write, seconds);
  onFrameMeasured(performance.now() - setUpTime - start, 1000 * seconds, now);
  frameRequest = 0;
  requestWork();
}

function onPoll(): void {
  if (!frameRequest) followAll();
  const polled = jobs.filter(wantsPolls);
  const due = polled.slice(0, JOBS_PER_POLL).map(() => polled[pollCount++ % polled.length]);
  forEachJob((job) => due.includes(job) && job.poll?.());
  pollTimer = 0;
  requestWork();
}

function requestWork(): void {
  if (jobs.some(wantsFrames)) frameRequest ||= requestAnimationFrame(onFrame);
  else lastFrameTime = frameCount = 0;
  if (!pollTimer && !document.hidden && jobs.some(wantsPolls)) pollTimer = window.setTimeout(onPoll, POLL_MS);
}

function watchPage(): MediaQueryList {
  const query = matchMedia('(prefers-reduced-motion:reduce)');
  const updateAll = () => forEachJob((job) => job.update?.());
  listen(query, ['change'], updateAll);
  listen(document, ['visibilitychange'], updateAll);
  listen(window, ['scroll', 'resize'], followAll, { capture: true, passive: true });
  return query;
}

export function prefersReducedMotion(): boolean {
  return (reducedMotion ??= watchPage()).matches;
}

/** Must also be called when what the job wants has changed. */
export function setScheduled(job: Job, isScheduled: boolean): void {
  if (!isScheduled) removeItem(jobs, job);
  else if (!jobs.includes(job)) jobs.push(job);
  reducedMotion ??= watchPage();
  requestWork();
}

/** Gives set-up a new budget in a later task. */
function requestSetUp(): void {
  setUpTimer ||= window.setTimeout(() => {
    [setUpTimer, setUpTime] = [0, 0];
    runSetUpQueue();
  });
}

/** Does the work only if some of the budget is left, and returns whether it has. */
export function trySetUp(work: () => unknown): boolean {
  requestSetUp();
  if (setUpTime >= SET_UP_BUDGET_MS) return false;
  const start = performance.now();
  work();
  setUpTime += performance.now() - start;
  return true;
}

function runFirstTask(): void {
  const start = performance.now();
  const hasMore = setUpQueue[0]?.();
  firstTaskTime += performance.now() - start;
  if (hasMore && firstTaskTime < LONGEST_TURN_MS) return;
  const task = setUpQueue.shift();
  if (hasMore && task) setUpQueue.push(task);
  firstTaskTime = 0;
}

function runSetUpQueue(): void {
  if (isSettingUp) return;
  isSettingUp = true;
  while (setUpQueue.length && trySetUp(runFirstTask));
  isSettingUp = false;
}

/** Runs as much of the task now as the budget allows, and the rest in later tasks. */
export function setUpSoon(task: SetUpTask): void {
  if (!setUpQueue.includes(task)) setUpQueue.push(task);
  runSetUpQueue();
}

/** The current task has been long enough, so set-up waits for the next. */
export function useUpSetUpBudget(): void {
  setUpTime = SET_UP_BUDGET_MS;
  requestSetUp();
}
