// Where layers lie, and what they leave behind.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CANVAS, HELD, inPage, open, screen } from '../support/chromium.js';

const BLUE = [0, 0, 255];
const isFire = ([red, green, blue]) => red > 220 && green > 100 && blue < red - 30;
const LIGHT = `<script>fire = FireCanvas.attach('e', { seed: 1, autoplay: false })</script>`;
/** Runs in the page. Reading the heat finishes the fire's set-up, which takes several frames on a slow machine. */
const boxOnceLit = async () => (fire.heat(), await frames(), rect(e));

test('snapshots carry nothing of a fire, and fires that share a parent leave each other alone', async () => {
  const body = '<div id="box" style="color:#fff;margin:99px"><h1>Hot</h1><button>A</button><button>B</button></div>';
  const result = await inPage(body, async () => {
    const start = document.body.innerHTML;
    const lightAll = () => [...box.children].map((child) => FireCanvas.attach(child, { link: '#' }));
    for (let turn = 0; turn < 3; turn++) {
      lightAll().forEach((fire) => fire.step());
      box.replaceChildren(...box.cloneNode(true).childNodes);
    }
    const fires = lightAll();
    await until(() => FireCanvas.instances.length === 3 && deep('canvas').length === 3);
    const burning = document.body.innerHTML;
    fires[1].destroy();
    const isolations = [...box.children].map((child) => getComputedStyle(child).isolation);
    fires.forEach((fire) => fire.destroy());
    return [burning === start, isolations, deep('particlefire-layer').length, document.getAnimations().length];
  });
  assert.deepEqual(result, [true, ['isolate', 'auto', 'isolate'], 0, 0]);
});

test("the page's animations, focus and scrolling go on as they were", async () => {
  const body = `<style>@keyframes fade { from { opacity: 0 } } i, b::after { content: 'b'; animation: fade 900s } u { animation: fade 1ms }</style>
    <div><i>i</i><b></b><u>u</u><input id="f"><ul id="box" style="height:9px;overflow:auto"><li style="height:99px"></ul><button id="e">Go</button></div>`;
  const [start, end] = await inPage(body, async () => {
    await until(() => !document.querySelector('u').getAnimations().length);
    await Promise.all(document.getAnimations().map(({ ready }) => ready));
    f.focus();
    box.scrollTop = 20;
    const state = () => [
      document
        .getAnimations()
        .flatMap(({ animationName, currentTime }) => (animationName ? Math.round(currentTime) : [])),
      document.activeElement.id,
      box.scrollTop,
    ];
    const start = state();
    FireCanvas.attach(e).step();
    return [start, state()];
  });
  assert.deepEqual([end, start[0].length], [start, 2]);
});

test('the browser itself scrolls the flames with their element: stuck, fixed or in a scroller', async () => {
  const TALL = '<p style="height:3000px"></p>';
  for (const body of [
    `<p style="height:120px"></p><div id="e" style="position:sticky;top:100px;background:#ccd">Bar</div>${TALL}`,
    `<p style="height:120px"></p><button id="e" style="position:sticky;top:100px">Bar</button>${TALL}`,
    `<form style="position:fixed;top:200px"><button id="e">Bar</button></form>${TALL}`,
    `<div id="box" style="height:500px;overflow:auto"><p style="height:400px"></p><button id="e">Go</button>${TALL}</div>`,
    `<style>html, body { height: 100%; overflow-x: hidden }</style><p style="height:400px"></p><h1 id="e">Go</h1>${TALL}<script>box = document.body</script>`,
  ]) {
    const page = await open(body + LIGHT);
    await page.mouse.move(400, 300);
    for (let turn = 0; turn < 3; turn++) {
      await page.mouse.wheel(0, 40);
      await page.evaluate(() => frames(8));
    }
    const [start, end] = await page.evaluate(() => {
      const offset = () => rect(e)[1] - rect(fire.canvas)[1];
      const start = offset();
      // No script runs between this and the next line, as none does between two frames of the compositor.
      (window.box ?? window).scrollBy(0, 77);
      return [start, offset()];
    });
    assert.ok(start === end && start > 40 && start < 70, `${start}, ${end}: ${body}`);
  }
});

test('flames show over a backdrop, and over the positioned backgrounds round and above their element', async () => {
  const BOX = 'width:200px;height:100px;padding:0;border:0;background:#00f';
  const GROUND = 'position:relative;display:block;background:#000';
  for (const body of [
    `<style>::backdrop { background: #000 }</style><dialog id="e" style="${BOX}"></dialog><script>e.showModal()</script>`,
    `<div id="e" popover style="${BOX}"></div><p style="position:fixed;inset:0;z-index:9;background:#000"></p><script>e.showPopover()</script>`,
    `<dialog id="d" style="padding:99px;background:#000"><button id="e" style="${BOX}"></button></dialog><script>d.showModal(); e.blur()</script>`,
    `<ul><li style="${GROUND};height:200px"><li id="e" style="${GROUND};${BOX}"></ul>`,
    `<form style="${GROUND};z-index:3;padding:150px"><button id="e" style="${BOX}"></button></form>`,
  ]) {
    const page = await open(body + LIGHT);
    const [x, y] = await page.evaluate(boxOnceLit);
    const at = await screen(page);
    assert.ok(isFire(at(x + 100, y - 4)), body);
    assert.deepEqual(at(x + 100, y + 3), BLUE, body);
  }
});

test('letters show through flames that must lie over them', async () => {
  const page = await open(
    `<form style="position:relative;background:#000;padding:150px"><a id="e" style="font:bold 100px/1 sans-serif;color:#00f">I</a></form>${LIGHT}`,
  );
  const [x, y, width] = await page.evaluate(boxOnceLit);
  const at = await screen(page);
  const column = Array.from({ length: 100 }, (_, row) => at(x + (width >> 1), y - 10 + row));
  assert.ok(column.some(isFire) && column.filter((color) => String(color) === String(BLUE)).length > 66);
});

test('the flames turn with a rotated element, and the pointer paints where it is', async () => {
  for (const body of [
    '<div style="rotate:90deg;margin:250px;width:200px"><button id="e" style="STYLE"></button></div>',
    '<div style="margin:250px"><button id="e" style="STYLE;transform:rotate(90deg)"></button></div>',
    '<div style="margin:250px"><div id="e" style="STYLE;rotate:90deg"></div></div>',
  ]) {
    const page = await open(
      body.replace('STYLE', 'display:block;width:200px;height:40px;border:0;background:#00f') + LIGHT,
    );
    const [x, y, width, height] = await page.evaluate(boxOnceLit);
    const at = await screen(page);
    assert.ok(isFire(at(x + width + 4, y + height / 2)) && !isFire(at(x - 9, y + height / 2)), body);
    assert.deepEqual(at(x + width - 2, y + 9), BLUE);
  }
  const page = await open(
    `<canvas id="c" width="100" height="100" style="rotate:90deg"></canvas><script>fire = new FireCanvas(c, { source: 'none', speed: 0 })</script>`,
  );
  await page.mouse.move(80, 20);
  const { left, right, top, bottom } = await page.evaluate(() => heatBounds());
  assert.ok(left < 21 && right > 19 && right < 35 && top < 21 && bottom < 35);
});

test('text shows on a fullscreen canvas, and a link works in a modal dialog', async () => {
  const page = await open(
    `<canvas id="c" onclick="c.requestFullscreen()"></canvas><dialog id="d"><canvas id="e"></canvas></dialog>
    <script>new FireCanvas(c, { text: 'I', textColor: 'blue' }); new FireCanvas(e, { link: '#in' })</script>`,
  );
  await page.mouse.click(20, 20);
  await page.waitForFunction(() => document.fullscreenElement && deep(':popover-open').length);
  await page.evaluate(() => frames());
  assert.deepEqual((await screen(page))(400, 400), BLUE);
  await page.evaluate(async () => (await document.exitFullscreen(), d.showModal(), frames()));
  await page.mouse.click(400, 300);
  await page.waitForURL(/#in/);
});

test('in print, the flames lie where the paper has their element, on screen or not', async () => {
  const body = `<h1 id="e" style="margin-top:120px;text-align:center">Centred</h1>
    <fire-canvas id="f" text="HOT" style="margin-top:2000px"></fire-canvas>${LIGHT}`;
  const page = await open(body, { viewport: { width: 1280, height: 600 } });
  await page.evaluate(async () => {
    await frames();
    // This listener is called after the package's, while the page is laid out for paper.
    matchMedia('print').onchange = ({ matches }) => {
      const middles = [e, fire.canvas, f, ...deep('canvas', f.shadowRoot)]
        .map(rect)
        .map(([x, , width]) => x + width / 2);
      if (matches) window.printed = [middles, heatBounds(fire).right / fire.columns];
    };
  });
  await page.pdf();
  const [middles, share] = await page.evaluate(() => window.printed);
  assert.ok(
    middles.length === 5 && middles.every((middle) => middle < 500 && Math.abs(middle - middles[0]) <= 1),
    middles,
  );
  assert.ok(share > 0.5 && share < 0.65);
});

test('reach sets the height, and by default the flames fit under the top of the page', async () => {
  const result = await inPage('<button id="e" style="margin-top:14px;height:40px">Go</button>', async () => {
    const fire = FireCanvas.attach(e, { seed: 1 });
    const heights = () => (
      fire.step(90),
      [rect(e)[1] - rect(fire.canvas)[1], sum(fire.heat().subarray(0, fire.columns))]
    );
    const all = [heights()];
    e.style.marginTop = '300px';
    await until(() => Math.abs(heights()[0] - 70) < 30);
    all.push(heights());
    for (const reach of [4, 250]) all.push((fire.set({ reach }), heights()));
    return all;
  });
  assert.deepEqual(
    result.map(([height]) => height),
    [14, result[1][0], 4, 250],
  );
  assert.ok(result[1][0] > 55 && result.every(([, heatAtTop]) => heatAtTop < 100), String(result));
});

test('a fire that is far off screen reads no layout until it comes near or is asked', async () => {
  const body = '<p style="height:3000px"></p><button id="e">Go</button><button id="d">Go</button>';
  const result = await inPage(body, async () => {
    const [near, asked] = [e, d].map((button) => FireCanvas.attach(button));
    const element = document.body.appendChild(Object.assign(document.createElement('fire-canvas'), { text: 'Hot' }));
    const draws = await drawsDuring(5);
    const waiting = [draws, deep('particlefire-layer').length, element.shadowRoot.querySelector('canvas').ariaLabel];
    const asking = [drawsOf(() => asked.columns), asked.columns > 0, sum(asked.heat()) > 0];
    scrollTo(0, 3000 - innerHeight - 100);
    await until(() => deep('canvas').length === 4 && deep('canvas').every((canvas) => canvas.width !== 300));
    return [waiting, asking, near.running];
  });
  assert.deepEqual(result, [[0, 0, 'Hot'], [0, true, true], true]);
});

test('an element that grows, deep under its layer, raises no error from a ResizeObserver', async () => {
  const body = '<div><table><tr><td><ul><li><button id="e" style="margin-top:99px">Go</button></table></div>';
  const errors = await inPage(body + LIGHT, async () => {
    const errors = [];
    addEventListener('error', ({ message }) => errors.push(message));
    for (const width of [90, 200]) (await frames(), (e.style.width = `${width}px`));
    await frames();
    return [errors, rect(fire.canvas)[2] > 200];
  });
  assert.deepEqual(errors, [[], true]);
});

test("the author's role and name stay, and a link is announced once, by its element's name", async () => {
  const heard = async (body, script) =>
    (await open(`${body}<script>${script}</script>`)).locator('body').ariaSnapshot();
  const canvas = (attributes) => CANVAS.replace('<canvas', `<canvas ${attributes}`);
  assert.equal(await heard(canvas('role="button"'), `new FireCanvas(c, { text: 'Buy' })`), '- button "Buy"');
  assert.equal(await heard(canvas('aria-label="Sale"'), `new FireCanvas(c, { text: '50%' })`), '- img "Sale"');
  const link = (name) => `- link "${name}":\n  - /url: a.html`;
  assert.equal(
    await heard(canvas('role="img" aria-label="Home"'), `new FireCanvas(c, { link: 'a.html' })`),
    link('Home'),
  );
  assert.equal(
    await heard('<div><b id="e">Hot deals</b></div>', `FireCanvas.attach(e, { link: 'a.html', text: 'unused' })`),
    `- text: Hot deals\n${link('Hot deals')}`,
  );
});

test('setting up a fire around a box forces one layout', async () => {
  const page = await open('<p style="margin:200px"><button id="e">One</button>', HELD);
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable');
  const layouts = async () =>
    (await tools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'LayoutCount').value;
  await page.evaluate(() => frames());
  const before = await layouts();
  // The last read takes the place of the layout that the next frame would make.
  const isLit = await page.evaluate(() => FireCanvas.attach(e).heat().some(Boolean) && document.body.offsetWidth > 0);
  assert.deepEqual({ isLit, layouts: (await layouts()) - before }, { isLit: true, layouts: 2 });
});
