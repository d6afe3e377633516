// Whatever is thrown near the wasm, the other fires burn on.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CANVAS, inPage, open, ours } from '../support/chromium.js';

const TWO = CANVAS + CANVAS.replace('"c"', '"d"');

/** No input can make Rust panic or trap, so this lets a test reach the wasm's memory and its imports. */
function allowSabotage() {
  const { Instance } = WebAssembly;
  WebAssembly.Instance = function (module, imports = {}) {
    for (const functions of Object.values(imports)) {
      for (const [name, real] of Object.entries(functions)) {
        functions[name] = (...args) => (window.sabotage?.(name), real(...args));
      }
    }
    const instance = new Instance(module, imports);
    window.memory = instance.exports.memory;
    return instance;
  };
}

/** In the page: whether the bystander still changes, and a new fire can be made. */
function othersBurn() {
  const [bystander] = FireCanvas.instances;
  const before = String(bystander.heat());
  bystander.step();
  return [bystander.canvas.id, String(bystander.heat()) !== before, sum(new FireCanvas(c).heat()) > 0];
}

test("10,000 throws from a page's values reach the caller, and change nothing", async () => {
  const page = await open(TWO);
  const [errors, options] = await page.evaluate(() => {
    new FireCanvas(d);
    const fire = new FireCanvas(c);
    const mine = () => {
      throw new Error('mine');
    };
    const { proxy, revoke } = Proxy.revocable([], {});
    revoke();
    const calls = [
      () => fire.set({ thresholds: Object.defineProperty([0, 1, 2], 1, { get: mine }) }),
      () => fire.set(new Proxy({}, { ownKeys: mine })),
      () => fire.set({ wind: proxy }),
      () => fire.ignite(proxy, 1),
      () => fire.set({ wind: 9 }),
    ];
    const errors = Array.from({ length: 10_000 }, (_, turn) => thrown(calls[turn % calls.length]));
    return [[...new Set(errors)], fire.options];
  });
  assert.deepEqual(errors, [
    'Error: mine',
    'TypeError: particlefire: wind must be a number from -1 to 1; got an unreadable object.',
    'TypeError: particlefire: x must be a finite number; got an unreadable object.',
    'RangeError: particlefire: wind must be a number from -1 to 1; got 9.',
  ]);
  assert.deepEqual([options, await page.evaluate(othersBurn)], [{}, ['d', true, true]]);
});

test('10,000 exceptions through the wasm each stop one fire, and no other', async () => {
  const page = await open(TWO, { before: allowSabotage });
  const stopped = await page.evaluate(() => {
    new FireCanvas(d);
    const calls = [
      (fire) => fire.set({ wind: 1 }),
      (fire) => fire.step(),
      (fire) => fire.ignite(1, 1),
      (fire) => fire.douse(1, 1),
      (fire) => fire.cellAt(1, 1),
      (fire) => fire.options,
      (fire) => fire.resolved,
      (fire) => ((fire.canvas.width = 5), fire.heat()),
    ];
    let stopped = 0;
    console.warn = () => stopped++;
    for (let turn = 0; turn < 10_000; turn++) {
      const fire = new FireCanvas(Object.assign(document.createElement('canvas'), { width: 4, height: 4 }), {
        particles: 0,
      });
      window.sabotage = () => {
        throw new WebAssembly.RuntimeError('unreachable');
      };
      calls[turn % calls.length](fire);
      window.sabotage = undefined;
    }
    return [stopped, FireCanvas.instances.length];
  });
  assert.deepEqual(
    [stopped, await page.evaluate(othersBurn)],
    [
      [10_000, 1],
      ['d', true, true],
    ],
  );
});

test('a panic prints its message and place every time, stops one fire, and says so once', async () => {
  const page = await open(TWO, { before: allowSabotage });
  await page.evaluate(async () => {
    new FireCanvas(d);
    for (const count of [1, 2]) {
      c.height = 203 + 160 * count;
      const fire = new FireCanvas(c);
      // The painter's list of blocks, 7 across, loses its length.
      const [words, blocks] = [new Uint32Array(memory.buffer), 7 * Math.ceil(c.height / 16)];
      for (let at = 1; at < words.length; at++)
        if (words[at] === blocks && words[at - 1] % 8 === 0 && words[at - 1] > 65536) words[at] = 0;
      await until(() => events.length === count);
      fire.step();
    }
  });
  const panics = page.messages.filter((message) => message.startsWith('panicked'));
  assert.equal(panics.length, 2);
  for (const panic of panics)
    assert.match(panic, /^panicked at src\/sim\/heat\/painter\.rs:\d+:\d+:\n.*out of (range|bounds)/);
  assert.deepEqual(ours(page), Array(2).fill('particlefire: this fire had to stop: RuntimeError: unreachable'));
  assert.deepEqual(await page.evaluate(() => events.map(({ id, code }) => id + code)), ['cstopped', 'cstopped']);
  assert.deepEqual(await page.evaluate(othersBurn), ['d', true, true]);
});

test("a page's getters, its console and its readers of pixels never run under Rust", async () => {
  const stacks = await inPage(CANVAS, () => {
    Error.stackTraceLimit = Infinity;
    const stacks = { warn: [], getImageData: [], get: [], setter: [] };
    const note = (name) => stacks[name].push(/wasm/.test(new Error().stack));
    for (const [owner, name] of [
      [console, 'warn'],
      [CanvasRenderingContext2D.prototype, 'getImageData'],
    ]) {
      const real = owner[name];
      owner[name] = function (...args) {
        note(name);
        return real.apply(this, args);
      };
    }
    for (const name of ['wind', 'columns', 'warnings']) {
      Object.defineProperty(Object.prototype, name, {
        set() {
          note('setter');
        },
      });
    }
    const thresholds = Object.defineProperty([0, 1, 2], 1, { get: () => (note('get'), 1) });
    const { options, resolved } = new FireCanvas(c, {
      wnid: 1,
      wind: 1,
      midColor: 'oklch(1 0 0)',
      text: 'A',
      thresholds,
    });
    return [options.wind, resolved.wind, Object.values(stacks).map((calls) => [...new Set(calls)])];
  });
  assert.deepEqual(stacks, [1, 1, [[false], [false], [false], []]]);
});

test("a page may call any fire from inside its own putImageData or an event's getter", async () => {
  const page = await open(TWO);
  const results = await page.evaluate(() => {
    const other = new FireCanvas(d);
    const growMemory = () => new FireCanvas(c.cloneNode(), { particles: 1e6, autoplay: false }).destroy();
    const meddlings = [
      growMemory,
      (fire) => [fire.heat(), fire.resolved, other.step()],
      (fire) => fire.set({ effect: 'doom', scale: 2 }),
      (fire) => (fire.step(), fire.ignite(5, 5)),
      (fire) => fire.destroy(),
    ];
    const hooks = [
      (fire, meddle) => {
        const context = c.getContext('2d');
        context.putImageData = (...args) => (delete context.putImageData, meddle(), context.putImageData(...args));
        fire.step();
      },
      (_, meddle) =>
        c.dispatchEvent(
          Object.defineProperty(new PointerEvent('pointermove'), 'pointerType', { get: () => (meddle(), 'pen') }),
        ),
      (_, meddle) =>
        c.dispatchEvent(
          Object.assign(new WheelEvent('wheel', { deltaY: -40, cancelable: true }), {
            preventDefault() {
              Event.prototype.preventDefault.call(this);
              meddle();
            },
          }),
        ),
    ];
    return hooks.map((hook) =>
      meddlings.map((meddling) => {
        const fire = new FireCanvas(c);
        let calls = 0;
        hook(fire, () => void (calls++, meddling(fire)));
        return calls === 1 && fire.running;
      }),
    );
  });
  assert.deepEqual([results, ours(page)], [Array(3).fill([true, true, true, true, false]), []]);
  assert.deepEqual(await page.evaluate(othersBurn), ['d', true, true]);
});

test('a trap in one fire, inside the drawing of another, leaves that one its stack', async () => {
  const page = await open(TWO, { before: allowSabotage });
  const pictures = await page.evaluate(() => {
    const play = (meddle) => {
      const fire = new FireCanvas(d, { effect: 'realistic', seed: 1, autoplay: false });
      const context = d.getContext('2d');
      context.putImageData = (...args) => {
        meddle();
        CanvasRenderingContext2D.prototype.putImageData.apply(context, args);
      };
      for (let step = 0; step < 50; step++) fire.step();
      return [d.toDataURL(), FireCanvas.instances.length];
    };
    console.warn = () => undefined;
    // Each victim's memory is lost, so there must be some to spare.
    new FireCanvas(c, { particles: 1e6 }).destroy();
    const trapOne = () => {
      const victim = new FireCanvas(c);
      window.sabotage = () => null.mine;
      victim.set({ wind: 1 });
      window.sabotage = undefined;
      // This would write over the frames of the draw, if the stack had been reset to its top.
      new FireCanvas(c, { effect: 'firelink' }).destroy();
    };
    return [play(() => undefined), play(trapOne)];
  });
  assert.deepEqual(pictures[1], pictures[0]);
});

test('an endless chain of calls from putImageData, or a getter that throws, stops only its own fire', async () => {
  const page = await open(TWO);
  await page.evaluate(() => {
    const other = new FireCanvas(d);
    const fire = new FireCanvas(c);
    c.getContext('2d').putImageData = () => (other.heat(), fire.step());
    fire.step();
    delete c.getContext('2d').putImageData;
    new FireCanvas(c);
    c.dispatchEvent(Object.defineProperty(new WheelEvent('wheel'), 'deltaY', { get: () => null.mine }));
  });
  assert.match(ours(page).join('|'), /^[^|]*keeps calling a fire[^|]*\|[^|]*mine[^|]*$/);
  assert.deepEqual(await page.evaluate(othersBurn), ['d', true, true]);
});

test('a canvas that throws when it is drawn on stops its own fire', async () => {
  const page = await open(TWO);
  await page.evaluate(async () => {
    for (const canvas of [d, c]) new FireCanvas(canvas);
    c.getContext('2d').putImageData = () => (delete c.getContext('2d').putImageData, null.mine);
    await until(() => events.length);
  });
  assert.match(String(ours(page)), /^particlefire: this fire had to stop: TypeError[^,]*mine/);
  assert.deepEqual(await page.evaluate(othersBurn), ['d', true, true]);
});
