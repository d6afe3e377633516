// What the actions cost Chromium's main thread in a frame, from the call to the end: set-up, style and clipping included.

import { SCRIPT, openTimed } from './pages.js';

const ROUNDS = 5;
const CARD = `<div class="card shadow m-1" style="width:300px;height:160px"><div class="card-body">
  <h5>Shopping list</h5><p>Eggs, flour and a box of matches.</p><a class="btn btn-primary">Go</a></div></div>`;
const PAGE = `${SCRIPT}<main class="d-flex flex-wrap vh-100">${CARD.repeat(36)}</main>`;

async function moveTrail(page) {
  await page.evaluate(() => void FireCanvas.trail());
  for (let move = 0; move < 120; move++) {
    await page.mouse.move(960 + 600 * Math.cos(move / 25), 540 + 300 * Math.sin(move / 12));
  }
}

async function burstThirty() {
  const bursts = [];
  for (let index = 0; index < 30; index++) {
    bursts.push(FireCanvas.burst({ x: 100 + 58 * index, y: 400 + 150 * (index % 3) }), await sleep(50));
  }
  await Promise.all(bursts);
}

const ACTIONS = {
  'burn, a 300x160 card': (page) => page.evaluate(() => FireCanvas.burn('.card:nth-child(15)')),
  'burn, the whole page': (page) => page.evaluate(() => FireCanvas.burn(document.body)),
  'a moving trail': moveTrail,
  'thirty bursts, 50 ms apart': (page) => page.evaluate(burstThirty),
};

function countFrames() {
  window.frameCount = 0;
  requestAnimationFrame(function count() {
    window.frameCount++;
    requestAnimationFrame(count);
  });
}

/** `yardstick` is the time of the baseline's 1920x1080 particle frame. */
export async function reportActionCosts(browser, server, yardstick) {
  const table = {};
  for (const [name, act] of Object.entries(ACTIONS)) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      const { page, now } = await openTimed(browser, server, PAGE, { width: 1920, height: 1080 });
      // This starts the wasm, which a page pays for only once.
      await page.evaluate(() => FireCanvas.burst());
      await page.evaluate(countFrames);
      const start = await now();
      await act(page);
      times.push(((await now()) - start) / (await page.evaluate(() => window.frameCount)));
      await page.close();
    }
    const time = times.sort((left, right) => left - right)[ROUNDS >> 1];
    table[name] = { 'ms a frame': Number(time.toPrecision(2)), share: Number((time / yardstick).toPrecision(2)) };
  }
  console.log("The actions on a 1920x1080 page, in shares of the baseline's particle frame of that size");
  console.table(table);
}
