// Fires from markup start over several tasks. The page must not be able to tell, except that it is not blocked.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HELPERS, SCRIPT, server, visit } from '../support/chromium.js';

const BOX = 'display:block;width:700px;height:300px';
const OPTIONS = { effect: 'realistic', seed: 7, autoplay: false };
const attributes = (prefix) => Object.entries(OPTIONS).map(([name, value]) => ` ${prefix}${name}="${value}"`);
const params = Object.entries(OPTIONS).map(([name, value]) => `<param name="${name}" value="${value}">`);
const TAN = `${BOX};margin:150px 0;background:tan`;

/** The markup, and the call that makes the same fire. */
const KINDS = {
  'an element': [
    `<fire-canvas style="${BOX}"${attributes('').join('')}></fire-canvas>`,
    `<canvas id="c" style="${BOX}"></canvas><script>new FireCanvas(c, ${JSON.stringify(OPTIONS)})</script>`,
  ],
  'an attribute': [
    `<div style="${TAN}" data-fire${attributes('data-fire-').join('')}></div>`,
    `<div id="c" style="${TAN}"></div><script>FireCanvas.attach(c, ${JSON.stringify(OPTIONS)}).heat()</script>`,
  ],
  'an applet': [
    `<applet code="ParticleFire" style="${BOX}">${params.join('')}</applet> `,
    `<canvas id="c" style="${BOX}"></canvas><script>new FireCanvas(c, ${JSON.stringify(OPTIONS)})</script>`,
  ],
};

/** Makes the device seem slow, and notes in which timer the wasm starts and each picture is drawn. */
function watchStartUp() {
  clock.costOfReading = 3;
  // The page is never idle, so only its fires start the wasm.
  window.requestIdleCallback = () => 0;
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...values) {
      super(...values);
      window.wasmStartedIn = clock.timersRun;
    }
  };
  window.pictures = [];
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...values) {
    putImageData.apply(this, values);
    queueMicrotask(() => window.pictures.push({ timer: clock.timersRun, picture: this.canvas.toDataURL() }));
  };
}

const open = (body) =>
  visit(server.add(`<!doctype html>${HELPERS}${SCRIPT}<body style="margin:0">${body}`), {
    holdsClock: true,
    before: watchStartUp,
  });

for (const [kind, [markup, call]] of Object.entries(KINDS)) {
  test(`${kind} starts in later tasks, and the only picture that it shows is that of a called fire`, async () => {
    const [expected] = await (await open(call)).evaluate(() => window.pictures);
    const page = await open(markup);
    await page.evaluate(() => until(() => window.pictures.length));
    const { pictures, wasmStartedIn } = await page.evaluate(() =>
      frames(5).then(() => ({ pictures: window.pictures, wasmStartedIn: window.wasmStartedIn })),
    );
    assert.equal(expected.timer, 0, 'the called fire is drawn at once');
    assert.ok(wasmStartedIn > 0 && pictures[0].timer > wasmStartedIn + 3, `${wasmStartedIn}, ${pictures[0].timer}`);
    assert.ok(pictures.every(({ picture }) => picture === expected.picture));
  });

  test(`${kind} is full-grown for a script that follows it, or that comes in the middle`, async () => {
    const heatOf = (body) => open(body).then((page) => page.evaluate(() => until(() => window.heat)));
    const read = 'window.heat = sum(FireCanvas.instances[0].heat())';
    const expected = await heatOf(`${call}<script>${read}</script>`);
    for (const timers of [0, 1, 2, 6]) {
      const script = `(async () => { for (let left = ${timers}; left; left--) await clock.runNextTimer(); ${read} })()`;
      assert.equal(await heatOf(`${markup}<script>${script}</script>`), expected, `after ${timers} timers`);
    }
  });
}

test('markup that is changed or removed before its fire exists gives the changed fire, or none', async () => {
  const page = await open(`<fire-canvas id="f" wind="1"></fire-canvas><fire-canvas id="d"></fire-canvas>
    <p id="e" data-fire>Hot</p><script>f.setAttribute('wind', -1); d.remove(); delete e.dataset.fire</script>`);
  await page.evaluate(() => until(() => window.pictures.length));
  assert.deepEqual(await page.evaluate(() => FireCanvas.instances.map((fire) => fire.options)), [{ wind: -1 }]);
});

test('a fire with no source sends no fireout for having been set up', async () => {
  const page = await open('<fire-canvas source="none"></fire-canvas>');
  await page.evaluate(() => until(() => window.pictures.length));
  assert.deepEqual(await page.evaluate(() => frames().then(() => events)), []);
});
