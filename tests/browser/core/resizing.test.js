// Fires whose size keeps changing, on a device that is slow.

/* global bar */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HELD, inPage, open } from '../support/chromium.js';
import { fingerOn } from '../support/touch.js';

/** In the page. Reading a fire would set it up, so only its canvas is looked at. */
function defineGlow() {
  window.glowOf = (canvas) =>
    canvas?.width
      ? sum(
          canvas
            .getContext('2d')
            .getImageData(0, 0, canvas.width, canvas.height)
            .data.filter((_, at) => at % 4 === 3),
        ) /
        canvas.width /
        canvas.height
      : 0;
}
/* global glowOf */

const GROWING = {
  'an attached box': '<div id="bar" data-fire style="height:120px;background:red"></div>',
  'a progress bar': '<div id="bar" data-fire data-fire-reach="28" style="height:8px;background:red"></div>',
  'a <fire-canvas>': '<fire-canvas id="bar" effect="realistic" transparent style="height:100px"></fire-canvas>',
};
for (const [name, markup] of Object.entries(GROWING)) {
  test(`${name} that grows in every frame burns all the way without a blink, and so do the other fires`, async () => {
    const body = `<div id="box" style="padding:150px 60px 0">${markup}</div><fire-canvas id="f" transparent></fire-canvas>`;
    const page = await open(`<style>#bar { width: 100px }</style>${body}`, { ...HELD, before: defineGlow });
    const { glows, other } = await page.evaluate(async () => {
      // A few pieces of set-up use up a whole budget.
      clock.costOfReading = 1;
      const glows = [];
      for (let frame = 0; frame < 70; frame++) {
        bar.style.width = `${100 + 5 * frame}px`;
        await clock.draw();
        await clock.step();
        glows.push(glowOf(deep('canvas', bar.shadowRoot ?? box.shadowRoot ?? box)[0] ?? deep('canvas', box)[0]));
      }
      return { glows, other: glowOf(f.shadowRoot.querySelector('canvas')) };
    });
    const lit = glows.slice(glows.findIndex(Boolean));
    assert.ok(lit.length > 45 && other > 0, `it burnt for ${lit.length} frames, and the other glows by ${other}`);
    assert.ok(
      lit.every((glow, frame) => glow > 0.6 * (lit[frame - 1] ?? glow)),
      lit.map(Math.round).join(),
    );
  });
}

test('a change of grid keeps what ignite has just painted', async () => {
  const kept = await inPage('<canvas id="c" style="width:300px;height:200px"></canvas>', () =>
    ['realistic', 'flame', 'doom'].map((effect) => {
      const heatAfter = (width) => {
        c.style.width = '300px';
        const fire = new FireCanvas(c, { effect, source: 'none', autoplay: false, seed: 1 });
        fire.ignite(150, 150);
        c.style.width = width;
        fire.step(12);
        return sum(fire.heat());
      };
      return heatAfter('304px') / heatAfter('300px');
    }),
  );
  assert.ok(
    kept.every((fraction) => fraction > 0.7),
    String(kept),
  );
});

test("a text's flames have their shape after a resize on a paused page", async () => {
  const [resized, fresh] = await inPage('<canvas id="c" style="width:600px;height:200px"></canvas>', async () => {
    const create = () => new FireCanvas(c, { effect: 'flame', text: 'HOT', seed: 1 });
    const fire = create();
    FireCanvas.paused = true;
    c.style.width = '300px';
    await frames();
    return [heatBounds(fire), heatBounds(create())];
  });
  assert.deepEqual(resized, fresh);
});

test('a finger that scrolls from a candle leaves it alight, and one that sweeps across puts it out', async () => {
  const candle =
    '<fire-canvas id="f" effect="realistic" source="point" turbulence="0" blow style="margin:300px 100px 2000px;width:160px;height:200px;touch-action:pan-y">';
  const page = await open(candle, { ...HELD, hasTouch: true });
  const finger = await fingerOn(page);
  async function isLitAfter(points) {
    await page.evaluate(() => (scrollTo(0, 0), frames()));
    await finger.down(...points[0]);
    for (const point of points.slice(1)) await finger.move(...point);
    await finger.up();
    return page.evaluate(() => clock.run(1500).then(() => (scrollTo(0, 0), f.fire.heat().some((heat) => heat > 40))));
  }
  assert.equal(await isLitAfter([490, 400, 330].map((y, index) => [176 + 4 * index, y])), true);
  await page.evaluate(() => clock.run(500));
  assert.equal(await isLitAfter([102, 152, 202, 258].map((x) => [x, 440])), false);
});
