// A thousand fires and burns, one after the other, leave nothing behind.

/* global word signal */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ACTION_HELPERS } from '../browser/support/actions.js';
import { open } from '../browser/support/chromium.js';
import { spy } from '../browser/support/spy.js';

const WAYS_IN = {
  constructor: `async (box) => {
    box.innerHTML = '<canvas width=40 height=30></canvas>';
    new FireCanvas(box.firstChild, { link: '#', text: 'a' }).destroy();
  }`,
  attach: `async (box) => {
    box.innerHTML = '<button>a</button>';
    FireCanvas.attach(box.firstChild, { scale: 6 }).destroy();
  }`,
  element: `async (box) => {
    box.innerHTML = '<fire-canvas effect=doom width=40 height=30></fire-canvas>';
    box.firstChild.fire.heat();
  }`,
  applet: `async (box) => {
    box.innerHTML = '<applet code=ParticleFire name=a width=40 height=30 link=#></applet>';
    await null;
    if (!FireCanvas.instances.length) throw new Error("not lit");
  }`,
};

for (const [name, cycle] of Object.entries(WAYS_IN)) {
  test(`1,000 cycles by ${name} leave memory, listeners, observers and nodes flat`, async () => {
    const page = await open('<div id="box"></div>', { before: spy, holdsClock: true });
    const tools = await page.context().newCDPSession(page);
    async function after(cycles) {
      const state = await page.evaluate(`(async () => {
        for (let turn = 0; turn < ${cycles}; turn++) {
          await (${cycle})(box);
          box.innerHTML = '';
          await null;
        }
        await clock.run(400);
        return [memory.buffer.byteLength, observed(), FireCanvas.instances.length];
      })()`);
      await tools.send('HeapProfiler.collectGarbage');
      await tools.send('HeapProfiler.collectGarbage');
      return [state, await tools.send('Memory.getDOMCounters')];
    }
    assert.deepEqual(await after(20), await after(1000));
  });
}

test('1,000 burns and reveals leave memory, nodes, listeners and animations flat', async () => {
  const page = await open(`${ACTION_HELPERS}<p id="word" style="width:40px;background:red">Word</p>`, {
    before: spy,
    holdsClock: true,
  });
  const tools = await page.context().newCDPSession(page);
  async function countAfter(cycles) {
    const bytes = await page.evaluate(async (cycles) => {
      window.signal ??= new AbortController().signal;
      for (let cycle = 0; cycle < cycles; cycle++) {
        for (const method of ['burn', 'reveal']) {
          void FireCanvas[method](word, { duration: 20, signal });
          await clock.step();
        }
        await clock.step();
        await FireCanvas.burn(word, { duration: 0 });
        await FireCanvas.reveal(word, { duration: 0 });
        // Flames take a second to die, which would make this test slow.
        for (const fire of FireCanvas.instances) fire.destroy();
      }
      await until(() => !leftovers().length);
      await frames();
      return memory.buffer.byteLength;
    }, cycles);
    for (let round = 0; round < 2; round++) await tools.send('HeapProfiler.collectGarbage');
    return { bytes, ...(await tools.send('Memory.getDOMCounters')) };
  }
  const before = await countAfter(20);
  // The nodes of the last few cycles may outlast a collection.
  const grown = Object.entries(await countAfter(1000)).filter(([name, count]) => count > before[name] + 20);
  assert.deepEqual(grown, []);
});
