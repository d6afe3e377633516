import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CANVAS, HELPERS, OPTION_TABLE, SCRIPT, inPage, open, ours, server, visit } from '../support/chromium.js';
import { spy } from '../support/spy.js';

const TWO = CANVAS + CANVAS.replace('"c"', '"d"');

test('a dropped handle keeps burning, and a removed canvas is collected', async () => {
  const result = await inPage(TWO, async () => {
    const collect = async () => (await frames(), await gc({ type: 'major', execution: 'async' }));
    ['c', 'd'].forEach((id) => void new FireCanvas(id, { link: '#', text: 'a' }));
    await collect();
    const burning = [FireCanvas.instances.length, (await drawsDuring()) > 0];
    document.getElementById('d').remove();
    for (let round = 0; round < 5; round++) await collect();
    return [burning, FireCanvas.instances.map((fire) => fire.canvas.id)];
  });
  assert.deepEqual(result, [[2, true], ['c']]);
});

test('set, destroy and new are safe inside listeners and option getters', async () => {
  const page = await open(CANVAS);
  const counts = await page.evaluate(async () => {
    const counts = [];
    for (const meddle of [(fire) => fire.set({ effect: 'doom' }), (fire) => fire.destroy(), () => new FireCanvas(c)]) {
      const triggers = {
        fireout: (fire) => (void fire.extinguish(), fire.step(999)),
        fireerror: (fire) => fire.set({ image: 'data:,' }),
        firechange: () => c.dispatchEvent(new WheelEvent('wheel', { deltaY: -40, cancelable: true })),
      };
      for (const [type, trigger] of Object.entries(triggers)) {
        await new Promise((resolve) => {
          c.addEventListener(type, ({ detail }) => resolve(meddle(detail.fire)), { once: true });
          trigger(new FireCanvas(c));
        });
      }
      const fire = new FireCanvas(c);
      const options = Object.defineProperty({}, 'wind', { enumerable: true, get: () => (meddle(fire), 1) });
      fire.set(options);
      counts.push(FireCanvas.instances.length);
      new FireCanvas(c, options);
      counts.push(FireCanvas.instances.length);
    }
    return counts;
  });
  assert.deepEqual(counts, [1, 1, 0, 1, 1, 1]);
  assert.deepEqual(ours(page), Array(3).fill('particlefire: the image data:, did not load.'));
});

test('fires go on drawing while memory grows, and when it runs out', async () => {
  const action = async () => {
    const fire = new FireCanvas(c, { autoplay: false });
    const drawsAnew = () => c.toDataURL() !== (fire.step(), c.toDataURL());
    const size = memory.buffer.byteLength;
    new FireCanvas(d, { particles: 1e6, autoplay: false });
    const grown = [memory.buffer.byteLength > size, drawsAnew()];
    // Untouched pages cost nothing, so the address space can be used up.
    for (let pages = 32768; pages >= 1; pages /= 2) thrown(() => memory.grow(pages));
    const huge = Object.assign(document.createElement('canvas'), { width: 4096, height: 4096 });
    return [
      grown,
      thrown(() => new FireCanvas(huge)),
      thrown(() => fire.set({ particles: 1e6 })),
      fire.options,
      drawsAnew(),
      FireCanvas.instances.length,
    ];
  };
  const [grown, creating, setting, ...rest] = await inPage(TWO, action, { before: spy });
  assert.match(creating, /^RangeError: particlefire: out of memory/);
  assert.deepEqual([grown, setting, rest], [[true, true], creating, [{ autoplay: false }, true, 2]]);
});

test('a box of no size, a hidden one and a detached canvas wait', async () => {
  const result = await inPage(
    '<canvas style="width:0"></canvas><canvas style="display:none"></canvas><canvas width="0" height="0"></canvas>',
    async () => {
      const canvases = [...document.querySelectorAll('canvas'), document.createElement('canvas')];
      const fires = canvases.map((canvas) => new FireCanvas(canvas, { text: 'a', link: '#' }));
      for (const fire of fires) for (const method of ['step', 'ignite', 'douse', 'flare', 'cellAt']) fire[method](1, 1);
      const waiting = fires.map((fire) => fire.heat().length);
      for (const canvas of canvases) document.body.appendChild(canvas).style.cssText = 'width:90px;height:60px';
      Object.assign(canvases[2], { width: 90, height: 60 });
      await frames();
      return [waiting, fires.map((fire) => sum(fire.heat()) > 0), canvases.map((canvas) => canvas.width)];
    },
  );
  assert.deepEqual(result, [
    [0, 0, 0, 0],
    [true, true, true, true],
    [90, 90, 90, 90],
  ]);
});

test('resize storms settle at every pixel ratio, with no growth', async () => {
  for (const deviceScaleFactor of [1, 1.5, 2, 3]) {
    const action = async () => {
      const fire = new FireCanvas(c, { scale: 0.5, effect: 'flame', text: 'a' });
      const sizes = [];
      for (let turn = 0; turn < 60; turn++) {
        c.style.width = `${50 + ((turn * 37) % 200)}.3px`;
        if (turn % 4) fire.step();
        else await frames(1);
        sizes.push(memory.buffer.byteLength);
      }
      c.style.width = '';
      await frames(8);
      return [rect(c), fire.columns, sizes[59] < sizes[19] * 2];
    };
    assert.deepEqual(await inPage('<canvas id="c"></canvas>', action, { deviceScaleFactor, before: spy }), [
      [0, 0, 300, 150],
      600,
      true,
    ]);
  }
});

test('shadow roots and same-origin iframes work', async () => {
  const result = await inPage(
    `<div id="host"></div><iframe srcdoc='${CANVAS}<button>Go</button>'></iframe>`,
    async () => {
      host.attachShadow({ mode: 'open' }).innerHTML = '<canvas></canvas>';
      const frame = document.querySelector('iframe');
      const inner = frame.contentDocument;
      const fires = [
        new FireCanvas(host.shadowRoot.firstChild, { speed: 9 }),
        new FireCanvas(inner.getElementById('c'), { link: '#' }),
        FireCanvas.attach(inner.querySelector('button')),
      ];
      const burning = fires.map((fire) => sum(fire.heat()) > 0);
      await fires[0].extinguish();
      const isDrawing = (await drawsDuring(1), String(fires[1].heat()) !== (await frames(), String(fires[1].heat())));
      const link = String(rect(deep('a', inner)[0])) === String(rect(fires[1].canvas));
      frame.remove();
      await fires[1].extinguish();
      return [burning, isDrawing, link, events[0].id];
    },
  );
  assert.deepEqual(result, [[true, true, true], true, true, 'host']);
});

test('a canvas with another context, and things that are no canvas, get clear errors', async () => {
  const errors = await inPage(`${CANVAS}<p id="p"></p>`, () => {
    if (!c.getContext('webgl')) c.getContext('bitmaprenderer');
    return [c, 'p', '#none', '###', null, 7].map((target) => thrown(() => new FireCanvas(target)));
  });
  assert.match(errors[0], /^TypeError.*already has a WebGL or other context/);
  for (const error of errors.slice(1)) assert.match(error, /^TypeError.*expected a <canvas>/);
});

test('a restored context is redrawn whole, text included', async () => {
  const result = await inPage(CANVAS, () => {
    new FireCanvas(c, { autoplay: false, text: 'a' });
    const pictures = () =>
      deep('canvas')
        .map((canvas) => canvas.toDataURL())
        .join();
    const before = pictures();
    // A page cannot make the browser lose a 2D context, so this does what the browser would.
    for (const canvas of deep('canvas')) {
      canvas.dispatchEvent(new Event('contextlost'));
      canvas.getContext('2d').reset();
    }
    const isLost = pictures() !== before;
    for (const canvas of deep('canvas')) canvas.dispatchEvent(new Event('contextrestored'));
    return [isLost, pictures() === before];
  });
  assert.deepEqual(result, [true, true]);
});

test('the script twice, and the module beside it, still give one fire a canvas', async () => {
  const result = await inPage(
    `${CANVAS}<script>first = FireCanvas</script>${SCRIPT}<applet code=ParticleFire></applet>\n`,
    async () => {
      const old = new FireCanvas(c);
      const module = await import('/pkg/index.js');
      return [first === FireCanvas, new module.FireCanvas(c).running, old.running, FireCanvas.instances.length];
    },
  );
  assert.deepEqual(result, [true, true, false, 2]);
});

test('everything works under a strict CSP with Trusted Types', async () => {
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  const sign = '/tests/legacy/img/sign.gif';
  const html = `<!doctype html>${HELPERS}${SCRIPT}<canvas id="c"></canvas><h1>Hot</h1><button>Go</button>
    <fire-canvas id="f" effect="flame" text="Hi" text-color="red" link="#"></fire-canvas><fire-canvas fuel="${sign}"></fire-canvas>
    <fire-canvas effect="terrain" tileset="${sign}"></fire-canvas><applet code=ParticleFire width=50% height=40 align=left image="${sign}"></applet>\n`;
  const page = await visit(server.add(html, { headers: { 'content-security-policy': policy } }));
  const result = await page.evaluate(async () => {
    new FireCanvas('c', { effect: 'doom', image: '/tests/legacy/img/sign.gif' });
    FireCanvas.attach('h1');
    FireCanvas.attach('button', { effect: 'realistic', midColor: 'var(--brand, red)' });
    await until(() => deep('img').length === 2);
    const state = [FireCanvas.instances.map((fire) => sum(fire.heat()) > 0), f.clientHeight];
    FireCanvas.instances.forEach((fire) => fire.destroy());
    await frames();
    return state;
  });
  assert.deepEqual([result, page.messages], [[Array(7).fill(true), 200], []]);
});

test('hostile values in every option and argument are refused by name', async () => {
  const page = await open(CANVAS);
  const failures = await page.evaluate((table) => {
    const fire = new FireCanvas(c, { autoplay: false });
    const revoked = Proxy.revocable([], {});
    revoked.revoke();
    const never = [
      NaN,
      Infinity,
      -Infinity,
      {},
      Object.create(null),
      [],
      [[1]],
      () => 1,
      Symbol('s'),
      10n,
      new Date(),
      document.body,
      revoked.proxy,
    ];
    const failures = [];
    const expectRefusal = (name, action) => {
      const error = thrown(action);
      if (!new RegExp(`^(Type|Range)Error: particlefire: ${name} must be`).test(error))
        failures.push(`${name}: ${error}`);
    };
    for (const { name, range, kind } of table) {
      const beyond = range ? [range[0] - 1, range[1] + 1, true] : [];
      for (const value of [...never, 1e300, -1e300, ...beyond, ...(kind === 'text' ? ['a'.repeat(1001)] : [])]) {
        expectRefusal(name, () => fire.set({ [name]: value }));
      }
      for (const value of range ?? []) {
        fire.set({ [name]: value });
        fire.step(2);
        fire.set({ [name]: null });
      }
    }
    for (const value of [...never, 'far', null]) {
      for (const method of ['ignite', 'douse', 'cellAt']) {
        expectRefusal('x', () => fire[method](value, 1));
        expectRefusal('y', () => fire[method](1, value));
      }
      for (const method of ['ignite', 'douse']) expectRefusal('radius', () => fire[method](1, 1, value));
      expectRefusal('n', () => fire.step(value));
    }
    for (const steps of [-1, 1.5, 100_001]) expectRefusal('n', () => fire.step(steps));
    for (const options of [5, 'doom', []]) expectRefusal('options', () => fire.set(options));
    for (const far of [1e300, -1e300]) fire.douse(far, far, 1e6);
    return [
      ...failures,
      ...events.filter((event) => event.type === 'fireerror'),
      ...(FireCanvas.instances.length ? [] : ['destroyed']),
    ];
  }, OPTION_TABLE);
  assert.deepEqual(failures, []);
});

test('a canvas one past the limits is refused, and left as it was', async () => {
  const results = await inPage('', () =>
    [
      [16385, 1],
      [4097, 4096],
    ].map(([width, height]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      return [thrown(() => new FireCanvas(canvas)), canvas.attributes.length, FireCanvas.instances.length];
    }),
  );
  for (const [error, ...rest] of results) {
    assert.match(error, /^RangeError.*at most 16384 each and 16777216/);
    assert.deepEqual(rest, [2, 0]);
  }
});
