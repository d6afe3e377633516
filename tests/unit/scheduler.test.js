import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource } from './source.js';

const [frames, timers] = [[], []];
const target = () => Object.assign(new EventTarget(), { setTimeout: (callback) => timers.push(callback) });
let now = 0;
Object.assign(globalThis, { window: target(), document: target(), matchMedia: target });
globalThis.requestAnimationFrame = (callback) => frames.push(callback);
performance.now = () => now;
const runAll = (callbacks) => callbacks.splice(0).forEach((callback) => callback(now));

const { setScheduled, setUpSoon } = await importSource('core/scheduler');

function createJob(name, log, overrides) {
  const job = {
    wantsFrames: true,
    read: () => log.push(`read ${name}`),
    write: () => log.push(`write ${name}`),
    fail: () => (log.push(`fail ${name}`), setScheduled(job, false)),
    ...overrides,
  };
  setScheduled(job, true);
  return job;
}

test('all jobs read before any writes, one that throws harms no other, and no frame follows the last', () => {
  const log = [];
  const jobs = [createJob('a', log), createJob('b', log, { read: () => null.mine }), createJob('c', log)];
  runAll(frames);
  assert.deepEqual(log, ['read c', 'fail b', 'read a', 'write c', 'write a']);
  jobs.forEach((job) => setScheduled(job, false));
  runAll(frames);
  assert.equal(frames.length, 0);
});

test('in a crowd, every job has its turn once in six frames', () => {
  const turns = Array(100).fill(0);
  const jobs = turns.map((_, index) => createJob(index, [], { read: (isItsTurn) => (turns[index] += isItsTurn) }));
  for (let frame = 0; frame < 12; frame++) runAll(frames);
  jobs.forEach((job) => setScheduled(job, false));
  assert.deepEqual(new Set(turns), new Set([2]));
});

test('set-up stops when its budget is used up, and goes on in order in later tasks', () => {
  const done = [];
  for (const name of 'ab') {
    let left = 4;
    setUpSoon(() => ((now += 4), done.push(name), --left > 0));
  }
  const tasks = [done.splice(0).join('')];
  while (timers.length) tasks.push((runAll(timers), done.splice(0).join('')));
  assert.deepEqual(tasks.filter(Boolean), ['aaa', 'abb', 'bb']);
});
