// Whichever call to the browser fails under one fire, the others burn on. The clock and the timers are left out: all
// fires share those, and no real page makes them throw.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CANVAS, inPage, open, ours } from '../support/chromium.js';

/** Wraps every method, getter and constructor of these interfaces. `window.onCall` hears of each use by the script. */
function wrapBrowser() {
  const INTERFACES = `Node Element HTMLElement SVGElement Document HTMLCanvasElement CanvasRenderingContext2D ShadowRoot
    CSSStyleDeclaration DOMMatrix DOMMatrixReadOnly DOMRect Range TreeWalker Animation KeyframeEffect MutationObserver
    ResizeObserver IntersectionObserver XMLSerializer EventTarget FontFaceSet MediaQueryList Crypto
    CSSStyleSheet HTMLImageElement`.split(/\s+/);
  const FUNCTIONS = 'getComputedStyle matchMedia ImageData DOMMatrix Path2D MutationObserver XMLSerializer'.split(' ');
  const isOurs = () => /particlefire\.min|wasm/.test(new Error().stack.split('\n').at(-1));
  const wrap = (name, real) =>
    new Proxy(real, {
      apply: (...call) => (window.onCall?.(name, isOurs), Reflect.apply(...call)),
      construct: (...call) => (window.onCall?.(name, isOurs), Reflect.construct(...call)),
    });
  // The frames are those of `isOurs`, the hook, the wrapper and its caller.
  Error.stackTraceLimit = 4;
  for (const owner of INTERFACES) {
    const { prototype } = window[owner] ?? document.fonts.constructor;
    for (const [name, property] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      const part = ['value', 'get'].find((part) => typeof property[part] === 'function');
      if (!part || name === 'constructor') continue;
      Object.defineProperty(prototype, name, { ...property, [part]: wrap(`${owner}.${name}`, property[part]) });
    }
  }
  for (const name of FUNCTIONS) window[name] = wrap(name, window[name]);
}

const WRAPPED = { holdsClock: true, before: wrapBrowser };

const SCENES = {
  'a canvas with text and a link': `['<canvas></canvas>', (it) => new FireCanvas(it, { text: 'a', link: '#', midColor: 'var(--x, red)' })]`,
  'an attached button': `['<button>Go</button>', (it) => FireCanvas.attach(it)]`,
  'attached text': `['<h1>Hot</h1>', (it) => FireCanvas.attach(it, { link: '#' })]`,
  'an attached icon': `['<svg width=40 height=40><circle r=30 /></svg>', (it) => FireCanvas.attach(it)]`,
  'a trail': `['<i></i>', () => FireCanvas.trail({ scale: 16 })]`,
};

/** In the page. Each call that the script makes throws once: while the fire is set up, or else while it burns. */
async function failEachCall([html, create]) {
  const bystander = new FireCanvas(c, { midColor: 'var(--brand)' });
  console.warn = () => undefined;
  addEventListener('error', (event) => event.preventDefault());
  const problems = [];
  let turn = 0;

  async function play(onSetUp, onBurning) {
    box.innerHTML = `<div>${html}</div>`;
    const element = box.firstChild.firstChild;
    let fire;
    window.onCall = onSetUp;
    thrown(() => (fire = create(element)).step());
    window.onCall = undefined;
    if (!fire?.running && deep('particlefire-layer').length) problems.push('a layer is left');
    element.style.cssText = 'margin-left:9px;padding:3px';
    window.onCall = onBurning;
    for (let frame = 0; frame < 2; frame++) await clock.step(100);
    window.onCall = undefined;
    fire?.destroy();
  }

  async function checkBystander(name) {
    // A call of its own may have been the one to fail.
    const fire =
      FireCanvas.instances[0]?.canvas === c ? FireCanvas.instances[0] : new FireCanvas(c, { midColor: 'var(--brand)' });
    const [before, color] = [String(fire.heat()), `#0000${(16 + (turn++ % 200)).toString(16)}`];
    c.style.setProperty('--brand', color);
    for (let frame = 0; frame < 3; frame++) await clock.step(100);
    if (String(fire.heat()) === before) problems.push(`${name} froze the frames`);
    if (fire.resolved.midColor !== color) problems.push(`${name} ended the polling`);
  }

  const used = [new Set(), new Set()];
  await play(...used.map((names) => (name, isOurs) => isOurs() && names.add(name)));
  for (const [phase, names] of used.entries()) {
    for (const failing of names) {
      let hasThrown = false;
      const hooks = [];
      hooks[phase] = (name, isOurs) => {
        if (name !== failing || hasThrown || !isOurs()) return;
        hasThrown = true;
        throw new Error('mine');
      };
      const count = problems.length;
      await play(...hooks);
      if (problems.length > count) problems.push(`(after ${failing})`);
      await checkBystander(failing);
    }
  }
  bystander.destroy();
  return [problems, used.map((names) => names.size)];
}

for (const [name, scene] of Object.entries(SCENES)) {
  test(`whichever browser call fails under ${name}, the other fire goes on and no layer is left`, async () => {
    const page = await open(`${CANVAS}<div id="box" style="margin:80px"></div>`, WRAPPED);
    const [problems, [atSetUp, whileBurning]] = await page.evaluate(`(${failEachCall})(${scene})`);
    page.errors = page.errors.filter((error) => !error.includes('mine'));
    assert.deepEqual(problems, []);
    assert.ok(atSetUp > 25 && whileBurning > 8, `${atSetUp} and ${whileBurning} calls`);
  });
}

/** In the page. Each call that the actions make throws once. */
async function failEachCallOfActions() {
  console.warn = () => undefined;
  for (const type of ['error', 'unhandledrejection']) addEventListener(type, (event) => event.preventDefault());

  /** Returns whether every promise has settled. */
  async function play(onCall) {
    box.innerHTML = '<p style="background:tan;border-radius:9px">One</p><p>Two</p><p>Three</p>';
    const [first, second] = box.children;
    let open = 0;
    window.onCall = onCall;
    for (const act of [
      () => FireCanvas.burn([first, second], { collapse: true, inert: true }),
      () => FireCanvas.burst(box, { size: 20, speed: 10 }),
    ]) {
      thrown(() => (act().finally(() => open--), open++));
    }
    for (let frame = 0; frame < 8; frame++) await clock.step(frame < 3 ? 16 : 1000);
    window.onCall = undefined;
    for (const fire of FireCanvas.instances) fire.destroy();
    await clock.step();
    return !open;
  }

  const used = new Set();
  await play((name, isOurs) => isOurs() && used.add(name));
  const stuck = [];
  // A layer cannot be removed if removing is what fails.
  used.delete('Node.removeChild');
  for (const failing of used) {
    for (const skipped of [0, 2]) {
      let uses = 0;
      const fail = (name, isOurs) => {
        if (name === failing && uses <= skipped && isOurs() && uses++ === skipped) throw new Error('mine');
      };
      if (!(await play(fail))) stuck.push(`${failing} ${skipped}`);
      if (deep('particlefire-layer').length) stuck.push(`a layer is left after ${failing} ${skipped}`);
    }
  }
  return { stuck, calls: used.size };
}

test('whichever browser call fails under a burn or a burst, the promises settle and no layer is left', async () => {
  const page = await open('<div id="box" style="margin:80px;width:200px"></div>', WRAPPED);
  const { stuck, calls } = await page.evaluate(failEachCallOfActions);
  page.errors = page.errors.filter((error) => !error.includes('mine'));
  assert.deepEqual(stuck, []);
  assert.ok(calls > 40, `${calls} calls`);
});

test('a transform that divides by zero stops no fire', async () => {
  const page = await open(`${CANVAS}<div id="box" style="--total:2;margin:80px;width:300px;height:20px;background:tan;
    transform:scaleX(calc(1 / var(--total)))"></div>`);
  const running = await page.evaluate(async () => {
    const fires = [new FireCanvas(c), FireCanvas.attach(box)];
    for (const total of [0, 1]) {
      box.style.setProperty('--total', total);
      await frames(5);
    }
    return [fires.map((fire) => fire.running), (await drawsDuring()) > 12];
  });
  assert.deepEqual([running, ours(page)], [[[true, true], true], []]);
});

test('an icon whose label ends in half an emoji burns, and themes are still followed', async () => {
  const action = async () => {
    clock.hold();
    const fires = [FireCanvas.attach(logo), new FireCanvas(c, { midColor: 'var(--brand, lime)' })];
    logo.setAttribute('aria-label', '🔥'.slice(0, 1));
    await clock.run(450);
    c.style.setProperty('--brand', 'blue');
    await until(() => fires[1].resolved.midColor === '#0000ff');
    return fires.map((fire) => sum(fire.heat()) > 0);
  };
  const icon = '<svg id="logo" width="80" height="80" style="margin:90px"><circle cx="40" cy="40" r="30"/></svg>';
  assert.deepEqual(await inPage(icon + CANVAS, action), [true, true]);
});
