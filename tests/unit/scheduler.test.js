import assert from 'node:assert/strict';
import { test } from 'node:test';
import '../browser/support/clock.js';
import { importSource } from './source.js';

const target = () => new EventTarget();
const window = Object.assign(target(), { setTimeout: (...values) => setTimeout(...values) });
Object.assign(globalThis, { window, document: target(), matchMedia: target });

const { setScheduled, setUpSoon } = await importSource('core/scheduler');
clock.hold();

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

test('all jobs read before any writes, one that throws harms no other, and no frame follows the last', async () => {
  const log = [];
  const jobs = [createJob('a', log), createJob('b', log, { read: () => null.mine }), createJob('c', log)];
  await clock.step();
  assert.deepEqual(log, ['read c', 'fail b', 'read a', 'write c', 'write a']);
  jobs.forEach((job) => setScheduled(job, false));
  await clock.step();
  assert.equal(clock.requestedFrames, 0);
});

test('in a crowd, every job has its turn once in six frames', async () => {
  const turns = Array(100).fill(0);
  const jobs = turns.map((_, index) => createJob(index, [], { read: (isItsTurn) => (turns[index] += isItsTurn) }));
  for (let frame = 0; frame < 12; frame++) await clock.step();
  jobs.forEach((job) => setScheduled(job, false));
  assert.deepEqual(new Set(turns), new Set([2]));
});

test('set-up stops when its budget is used up, and goes on in order in later tasks', async () => {
  const done = [];
  function spend(milliseconds) {
    clock.costOfReading = milliseconds;
    performance.now();
    clock.costOfReading = 0;
  }
  for (const name of 'ab') {
    let left = 4;
    setUpSoon(() => (spend(4), done.push(name), --left > 0));
  }
  const tasks = [done.splice(0).join('')];
  while (await clock.runNextTimer()) tasks.push(done.splice(0).join(''));
  assert.deepEqual(tasks.filter(Boolean), ['aaa', 'abb', 'bb']);
});
