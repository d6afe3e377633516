import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage, open, screen } from '../support/chromium.js';

const BOX = 'position:absolute;left:200px;top:200px;width:200px;height:200px;';
const isFire = ([red, , blue]) => red > 150 && blue < red - 40;
/** Reading the heat finishes the fire's set-up, so that a screenshot cannot come before it. */
const lit = (body) =>
  open(
    `<style>html { background: #000; color: #00f }</style>${body}<script>fire = FireCanvas.attach('e', { seed: 1, autoplay: false }); fire.heat()</script>`,
  );

test('flames follow the border radius and never cover the box', async () => {
  const round = await screen(await lit(`<div id="e" style="${BOX}background:#00f;border-radius:50%"></div>`));
  assert.ok(isFire(round(300, 195)) && isFire(round(226, 226)) && !isFire(round(203, 397)));
  assert.deepEqual(round(300, 203), [0, 0, 255]);
  const hollow = await screen(await lit(`<div id="e" style="${BOX}border:1px solid">Text</div>`));
  assert.ok(isFire(hollow(300, 195)));
  assert.deepEqual(hollow(300, 390), [0, 0, 0]);
});

test('at pixel ratio 2, no steps of coarse cells show along the underside of a round box', async () => {
  const page = await open(
    `<div id="e" style="margin:100px;width:60px;height:60px;border-radius:50%;background:#fff"></div>
    <script>FireCanvas.attach(e, { seed: 1, autoplay: false }).step(30)</script>`,
    { deviceScaleFactor: 2 },
  );
  const at = await screen(page);
  const isWhiteAt = (degrees) => {
    const [x, y] = [Math.cos, Math.sin].map((part) => Math.round(260 + 62 * part((degrees * Math.PI) / 180)));
    return at(x, y).every((channel) => channel > 245);
  };
  assert.deepEqual([50, 70, 90, 110, 130, 270].map(isWhiteAt), [true, true, true, true, true, false]);
});

test('a heading burns from its glyphs, which stay on top, and follows its text', async () => {
  for (const rule of ['', 'h1:first-child { margin-left: 0 } h1 { margin-left: 9px }']) {
    const page = await lit(
      `<style>${rule}</style><section style="padding-top:200px;background:#000"><h1 id="e" style="font:bold 100px/1 sans-serif;margin-block:0">II</h1></section>`,
    );
    const at = await screen(page);
    const row = (y) => Array.from({ length: 800 }, (_, x) => at(x, y));
    assert.ok(row(200).slice(0, 100).some(isFire) && !row(200).slice(200).some(isFire));
    assert.ok(row(225).filter((color) => String(color) === '0,0,255').length > 20);
    await page.evaluate(() => (e.textContent = 'IIIIIIIIIIIIIIII'));
    await page.waitForFunction(() => heatBounds().right > 200);
  }
});

test('the flames track scrolling, reflow, resizing and transforms', async () => {
  const body =
    '<div id="box" style="height:400px;overflow:auto"><p id="gap" style="height:200px"></p><button id="e" style="width:100px;height:40px">Go</button><p style="height:900px"></p></div>';
  const offsets = await inPage(body, async () => {
    const { canvas } = FireCanvas.attach(e);
    const offsets = [];
    for (const change of [
      () => 0,
      () => (box.scrollTop = 50),
      () => (gap.style.height = '260px'),
      () => (e.style.width = '300px'),
      () => (e.style.translate = '30px 9px'),
      () => document.body.append(e),
    ]) {
      change();
      await frames(4);
      offsets.push(String(rect(canvas).map((value, index) => value - rect(e)[index])));
    }
    return offsets;
  });
  assert.equal(new Set(offsets).size, 1, offsets.join(' | '));
});

test('text can be selected through the flames', async () => {
  const page = await lit(
    '<p style="margin:100px 0 0;font:20px sans-serif">Above</p><h1 id="e" style="margin:0">Burning</h1>',
  );
  await page.mouse.dblclick(20, 110);
  assert.match(await page.evaluate(() => String(getSelection())), /Above/);
  await page.mouse.dblclick(20, 140);
  assert.match(await page.evaluate(() => String(getSelection())), /Burning/);
});

test('events come from the element, and removing it ends the fire', async () => {
  const result = await inPage('<main><button id="e">Go</button></main>', async () => {
    const { e } = window;
    const start = document.body.innerHTML;
    FireCanvas.attach(e);
    const fire = FireCanvas.attach(e, { speed: 9 });
    const { effect, transparent } = fire.resolved;
    await fire.extinguish();
    const count = FireCanvas.instances.length;
    fire.destroy();
    const isRestored = document.body.innerHTML === start;
    FireCanvas.attach(e);
    e.remove();
    await until(() => !FireCanvas.instances.length);
    return [effect, transparent, count, isRestored, events, document.body.innerHTML];
  });
  assert.deepEqual(result, ['flame', true, 1, true, [{ type: 'fireout', id: 'e', hasFire: true }], '<main></main>']);
});

test('an element that is not yet in the page, or is hidden, waits', async () => {
  const result = await inPage('', async () => {
    const button = Object.assign(document.createElement('button'), { textContent: 'Go', hidden: true });
    const fire = FireCanvas.attach(button);
    await frames();
    document.body.append(button);
    await frames();
    const waiting = fire.columns;
    button.hidden = false;
    await until(() => sum(fire.heat()));
    button.hidden = true;
    await frames(5);
    return [waiting, await drawsDuring(), fire.canvas.checkVisibility({ visibilityProperty: true })];
  });
  assert.deepEqual(result, [0, 0, false]);
});

test('right-to-left pages place the flames alike', async () => {
  const offsets = await inPage(
    '<p style="margin-top:99px"><button>Go</button></p><p dir="rtl"><button>Go</button></p>',
    () =>
      [...document.querySelectorAll('button')].map(
        (button) => rect(FireCanvas.attach(button).canvas)[0] - rect(button)[0],
      ),
  );
  assert.equal(offsets[1], offsets[0]);
});
