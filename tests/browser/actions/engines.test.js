// The actions on every kind of element, in all three engines.

/* global trail */

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { PNG } from 'pngjs';
import { ACTION_HELPERS, CARD } from '../support/actions.js';
import { inEachEngine } from '../support/engines.js';
import { HELPERS, SCRIPT } from '../support/scripts.js';
import { serve } from '../support/server.js';

const SCRIPTS = `${HELPERS}<script>clock.hold()</script>${SCRIPT}${ACTION_HELPERS}`;

const [server, otherOrigin] = [await serve(), await serve()];
after(() => [server, otherOrigin].forEach(({ close }) => close()));

const photograph = new PNG({ width: 8, height: 8 });
photograph.data.fill(Buffer.from([0, 0, 255, 255]));
const PHOTOGRAPH = otherOrigin.add(PNG.sync.write(photograph), { headers: { 'content-type': 'image/png' } });
const LOGO = server.add(
  '<svg xmlns="http://www.w3.org/2000/svg"><circle cx="100" cy="100" r="80" fill="#00f"/></svg>',
  {
    headers: { 'content-type': 'image/svg+xml' },
  },
);
const BOX = 'width:300px;height:120px;background:#00f';

/** In each, what burns is `#it`, and nothing else is blue. */
const SCENES = {
  'a list row': '<ul><li>One</li><li id="it" style="width:300px;padding:20px;background:#00f">Two</li></ul>',
  'a photograph from another origin': `<img id="it" src="${PHOTOGRAPH}" width="300" height="120">`,
  'a transparent logo': `<img id="it" src="${LOGO}" width="200" height="200">`,
  'an inline drawing':
    '<svg id="it" width="300" height="120"><rect width="300" height="120" rx="30" fill="#00f"/></svg>',
  'bare text': '<h1 id="it" style="width:fit-content;font-size:70px;color:#00f">Hot deals</h1>',
  'a table row':
    '<table cellspacing="0"><tr id="it"><td width="150" height="60" bgcolor="blue">A<td width="150" bgcolor="blue">B</table>',
  'a turned card': `<div id="it" style="${BOX};rotate:4deg;scale:.9"></div>`,
  'a modal dialog': `<dialog id="it" style="${BOX}"></dialog><script>it.showModal()</script>`,
  'an element in a scroller': `<div style="overflow:auto;height:200px"><p id="it" style="${BOX}"><p style="height:900px">`,
  'an element in a shadow root': `<div><template shadowrootmode="open"><p id="it" style="${BOX}"></p></template></div>`,
  'the whole page': `<p style="${BOX};width:auto"></p><script>document.body.id = 'it'</script>`,
};

async function burnHalfway() {
  const [element] = deep('#it');
  const measure = () =>
    String([rect(element), document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
  const before = measure();
  window.controller = new AbortController();
  void FireCanvas.burn(element, { from: 'left', duration: 60_000, seed: 1, signal: window.controller.signal });
  await clock.skip(25_000);
  await frames(5);
  const [fire] = FireCanvas.instances;
  // The front may be in the gap between two words just now.
  await until(() => fire.heat().some(Boolean));
  return {
    isOnTop: fire.canvas.parentNode.matches(':popover-open'),
    hasShifted: measure() !== before,
  };
}

async function burnWholly() {
  window.controller.abort();
  await settled(FireCanvas.burn(deep('#it')[0], { duration: 50 }));
  await frames();
}

async function countBlue(page) {
  const { data } = PNG.sync.read(await page.screenshot());
  return data.filter((blue, index) => index % 4 === 2 && blue > 200 && data[index - 2] < 60).length;
}

inEachEngine((page) => {
  const open = (body) => page.goto(server.add(`<!doctype html>${SCRIPTS}<body style="margin:0">${body}`));

  for (const [scene, body] of Object.entries(SCENES)) {
    test(`burns ${scene}`, async () => {
      await open(`<div style="padding:100px">${body}`);
      // WebKit can take a picture of a new window before it has painted.
      await page.evaluate(() => frames());
      const whole = await countBlue(page);
      assert.deepEqual(await page.evaluate(burnHalfway), { isOnTop: true, hasShifted: false });
      const share = (await countBlue(page)) / whole;
      assert.ok(share > 0.1 && share < 0.65, `${share} is left`);
      await page.evaluate(burnWholly);
      assert.equal(await countBlue(page), 0);
    });
  }

  test('the char follows scrolling, and lies only on the letters of a text', async () => {
    await open('<h1 id="it" style="margin:300px 0 3000px;width:fit-content;font:80px serif">I I I I I I</h1>');
    const [offsets, charred] = await page.evaluate(async () => {
      void FireCanvas.burn(it, { duration: 60_000, seed: 1 });
      await clock.skip(30_000);
      scrollTo(0, 120);
      await frames();
      const [char] = deep('canvas');
      const { data } = char.getContext('2d').getImageData(0, 0, char.width, char.height);
      const solid = data.filter((value, index) => index % 4 === 3 && value > 128).length;
      return [rect(char).map((side, index) => Math.abs(side - rect(it)[index])), solid / char.width];
    });
    // The char's canvas covers whole cells of the front's grid, which are 2 px here. So it may stick out by almost a cell
    // on each side, whereas char that had not followed the scroll would be 120 px off.
    assert.ok(Math.max(...offsets) <= 3, `${offsets}`);
    // A box would have char about ten pixels deep all along.
    assert.ok(charred > 0.2 && charred < 6, `${charred}`);
  });

  test('an element has its own clip-path again after a reveal', async () => {
    await open(CARD);
    const clips = await page.evaluate(async () => {
      card.style.clipPath = 'circle(40%)';
      const before = getComputedStyle(card).clipPath;
      await settled(FireCanvas.burn(card, { duration: 100 }));
      await settled(FireCanvas.reveal(card, { duration: 100 }));
      return [before, getComputedStyle(card).clipPath];
    });
    assert.equal(clips[1], clips[0]);
  });

  test('a burst burns, resolves and leaves nothing', async () => {
    await open(CARD);
    const result = await page.evaluate(async () => {
      const done = FireCanvas.burst(card);
      await until(() => FireCanvas.instances.some((fire) => heatAt(fire, 250, 250)));
      await settled(done);
      return leftovers();
    });
    assert.deepEqual(result, []);
  });

  test('a trail is unbroken after a jump of the pointer, over a modal dialog too', async () => {
    await open('<dialog id="it" style="width:400px;height:300px"></dialog>');
    await page.evaluate(() => {
      // Slow flames stay where they were lit.
      window.trail = FireCanvas.trail({ speed: 0.05, seed: 1 });
      it.showModal();
    });
    await page.move(100, 300);
    await page.move(700, 300);
    await page.evaluate(() =>
      until(() => {
        const [heat, from, to] = [trail.heat(), trail.cellAt(100, 298), trail.cellAt(690, 298)];
        return heat.subarray(from.row * trail.columns + from.column, to.row * trail.columns + to.column).every(Boolean);
      }),
    );
  });
});
