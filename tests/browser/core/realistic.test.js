import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inPage, open } from '../support/chromium.js';

const BOX = '<canvas id="c" style="width:400px;height:200px"></canvas>';

/** In the page: how far right of the middle the light is, as a fraction of the width. */
const LEAN = `<script>
  function lean(fire) {
    const { columns } = fire;
    const heat = fire.heat();
    return heat.reduce((moment, cell, at) => moment + cell * (at % columns), 0) / sum(heat) / columns - 0.5;
  }
</script>`;

test('the bitmap matches the screen, and the fire is the same on every one', async () => {
  const results = [];
  for (const deviceScaleFactor of [1, 2]) {
    const action = () => {
      const fire = new FireCanvas(c, { effect: 'realistic', seed: 1, autoplay: false });
      return [c.width / devicePixelRatio, rect(c), String(fire.heat())];
    };
    results.push(await inPage(BOX, action, { deviceScaleFactor }));
  }
  assert.deepEqual(results[0].slice(0, 2), [400, [0, 0, 400, 200]]);
  assert.deepEqual(results[1], results[0]);
});

test("a fixed canvas keeps the author's bitmap, over a coarser grid", async () => {
  const result = await inPage('<canvas id="c" width="641" height="321"></canvas>', () => {
    const fire = new FireCanvas(c, { effect: 'realistic' });
    const corner = c.getContext('2d').getImageData(640, 320, 1, 1).data[3];
    return [c.width, c.height, fire.columns, fire.cellAt(640, 320), fire.heat().length / fire.columns, corner];
  });
  assert.deepEqual(result, [641, 321, 214, { column: 213, row: 106 }, 107, 255]);
});

test('the mouse paints, and its stroke drags the flames along', async () => {
  const leans = [];
  for (const [from, to] of [
    [190, 210],
    [210, 190],
  ]) {
    const page = await open(`${BOX}${LEAN}<script>
      fire = new FireCanvas(c, { effect: 'realistic', source: 'point', turbulence: 0, seed: 1, speed: 0 })</script>`);
    await page.mouse.move(from, 110);
    await page.mouse.move(to, 110, { steps: 2 });
    leans.push(await page.evaluate('fire.step(8), lean(fire)'));
  }
  assert.ok(leans[0] > 0 && leans[0] > leans[1] + 0.01, String(leans));
});

test('the flames of a moving element trail behind it, but not when the page scrolls', async () => {
  const page = await open(
    `${LEAN}<div style="width:3000px;padding:200px"><button id="e" style="width:60px;height:30px"></button></div>`,
    { holdsClock: true },
  );
  const [scrolled, rightward, leftward] = await page.evaluate(async () => {
    const fire = FireCanvas.attach(e, { effect: 'realistic', turbulence: 0, seed: 1 });
    await frames();
    const leans = [];
    const moves = [
      (far) => scrollTo(far, 0),
      (far) => (e.style.translate = `${far}px`),
      (far) => (e.style.translate = `${180 - far}px`),
    ];
    for (const move of moves) {
      for (let far = 0; far <= 180; far += 6) await (move(far), clock.step());
      leans.push(window.lean(fire));
    }
    return leans;
  });
  assert.ok(Math.abs(scrolled) < 0.03 && rightward < -0.05 && leftward > 0.05, String([scrolled, rightward, leftward]));
});

test('auto coarsens on a device that cannot keep up, and recovers; a stepped or scaled fire never changes', async () => {
  const action = async () => {
    /** Each frame's work takes `cost` milliseconds. */
    async function play(frameCount, cost) {
      clock.costOfReading = cost;
      while (frameCount--) await clock.step();
    }
    const { c } = window;
    const light = (options) =>
      new FireCanvas(document.body.appendChild(c.cloneNode()), { effect: 'realistic', seed: 1, ...options });
    const fires = [light({}), light({ scale: 2 }), light({ autoplay: false })];
    const columns = () => fires.map((fire) => fire.columns);
    const seen = [columns()];
    await play(5, 50);
    await play(20, 3);
    seen.push(columns());
    await play(25, 12);
    seen.push(columns());
    const isBurning = sum(fires[0].heat()) > 0 && rect(fires[0].canvas)[2] === 400;
    await play(1300, 0.5);
    seen.push(columns());
    // Time with no frames at all counts too.
    await play(24, 12);
    await clock.idle(5000);
    await play(1, 0.5);
    seen.push(columns());
    await play(24, 12);
    for (const fire of [fires[0], fires[2]]) (fire.stop(), fire.set({ seed: 2 }), fire.step(9));
    return [seen, isBurning, String(fires[0].heat()) === String(fires[2].heat())];
  };
  const body = '<canvas id="c" style="width:400px;height:200px;position:fixed;top:0"></canvas>';
  assert.deepEqual(await inPage(body, action, { holdsClock: true }), [
    [
      [200, 200, 200],
      [200, 200, 200],
      [126, 200, 200],
      [200, 200, 200],
      [200, 200, 200],
    ],
    true,
    true,
  ]);
});

test('no edge of the canvas of an attached fire, a burn or a burst has any alpha', async () => {
  const box = (id, left) =>
    `<p id="${id}" style="position:absolute;left:${left}px;top:330px;width:131px;height:45px;background:tan"></p>`;
  const [fires, most] = await inPage(box('e', 60) + box('f', 330), async () => {
    clock.hold();
    FireCanvas.attach(e, { effect: 'realistic', intensity: 1, smoke: 1, glow: 1, seed: 1 });
    void FireCanvas.burn(f, { seed: 1 });
    void FireCanvas.burst({ x: 620, y: 330 }, { seed: 1 });
    let [fires, most] = [0, 0];
    for (let look = 0; look < 20; look++) {
      await clock.run(48);
      fires = Math.max(fires, FireCanvas.instances.length);
      for (const { canvas } of FireCanvas.instances) {
        const { width, height } = canvas;
        for (const edge of [
          [0, 0, width, 1],
          [0, height - 1, width, 1],
          [0, 0, 1, height],
          [width - 1, 0, 1, height],
        ]) {
          most = Math.max(
            most,
            ...canvas
              .getContext('2d')
              .getImageData(...edge)
              .data.filter((_, at) => at % 4 === 3),
          );
        }
      }
    }
    return [fires, most];
  });
  assert.deepEqual([fires, most], [3, 0]);
});
