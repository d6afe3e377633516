// With `collapse`, nothing jumps: in any layout, in all three engines, and whatever the app does next.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { ACTION_HELPERS } from '../support/actions.js';
import { inEachEngine } from '../support/engines.js';
import { HELPERS, SCRIPT } from '../support/scripts.js';
import { serve } from '../support/server.js';

const server = await serve();
after(() => server.close());

const HEAD = `<!doctype html>${HELPERS}${SCRIPT}${ACTION_HELPERS}
  <style>.item { height: 50px; background: #00f } .list { width: 400px; background: #eee }</style><h1>Before</h1>`;
const list = (style, itemStyle = '') =>
  `<div class="list" style="${style}">${`<div class="item" style="${itemStyle}"></div>`.repeat(5)}</div>`;

const LAYOUTS = {
  'blocks with margins': list('', 'margin:20px 0'),
  'a padded box': list('padding:16px;border:solid', 'margin-bottom:10px'),
  'a flex column with a gap': list('display:flex;flex-direction:column;gap:20px'),
  'a wrapping flex row': list('display:flex;flex-wrap:wrap;gap:20px', 'width:150px'),
  'a grid with a gap': list('display:grid;grid-template-columns:1fr 1fr;gap:20px'),
  'a table': `<table class="list" cellspacing="6">${'<tr class="item"><td>A<td>B'.repeat(5)}</table>`,
  'a centred list': `<div style="display:grid;place-items:center;height:450px">${list('')}</div>`,
  'a scroller at its end': `${list('overflow:auto;height:150px')}<script>document.querySelector('.list').scrollTop = 999</script>`,
  'a page at its end': `<p style="height:1500px"></p>${list('')}<script>onload = () => scrollTo(0, 9999)</script>`,
};

/** Holds each slide at its start and just before its end, and returns how far anything is from where it should be. */
async function findJumps(index) {
  clock.hold();
  const item = document.querySelectorAll('.item')[index];
  const others = [...document.querySelectorAll('h1,.item,footer')].filter((other) => other !== item);
  const places = () => others.flatMap((other) => rect(other).slice(0, 2));
  const distance = (from, to) => Math.max(...from.map((value, index) => Math.abs(value - to[index])));
  const glides = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (keyframes, timing) {
    const animation = animate.call(this, keyframes, timing);
    if (timing.duration && !keyframes.overflowAnchor) glides.push((animation.pause(), animation));
    return animation;
  };

  async function jumpsOf(act) {
    const before = places();
    const done = act();
    await until(() => glides.length || !item.offsetHeight);
    const atStart = places();
    for (const glide of glides) glide.currentTime = glide.effect.getTiming().duration - 1;
    const nearEnd = places();
    for (const glide of glides.splice(0)) glide.play();
    await settled(done);
    return [distance(before, atStart), distance(nearEnd, places())];
  }

  const options = { collapse: true, duration: 60 };
  const jumps = await jumpsOf(() => FireCanvas.burn(item, options));
  const [room, collapsed, next, parent] = [item.offsetHeight, places(), item.nextSibling, item.parentNode];
  item.remove();
  jumps.push(distance(collapsed, places()));
  const added = item.cloneNode(true);
  added.removeAttribute('inert');
  Object.defineProperty(item, 'offsetHeight', { value: 1 });
  jumps.push(...(await jumpsOf(() => FireCanvas.reveal(parent.insertBefore(added, next), options))));
  return { room, jumps };
}

inEachEngine((page) => {
  for (const [name, body] of Object.entries(LAYOUTS)) {
    test(`the gap closes and opens with no jump in ${name}`, async () => {
      for (const index of name.includes('end') ? [3] : [0, 4]) {
        await page.goto(server.add(`${HEAD}${body}<footer style="margin-top:8px">After</footer>`));
        await page.evaluate(() => frames());
        const { room, jumps } = await page.evaluate(findJumps, index);
        assert.ok(room === 0 && Math.max(...jumps) <= 1, `item ${index} takes ${room} px, and the jumps are ${jumps}`);
      }
    });
  }

  test('overlapping slides end with the layout as it should be, and a reveal gives the space back', async () => {
    await page.goto(server.add(`${HEAD}${list('')}`));
    const heights = await page.evaluate(async () => {
      const [items, box] = [[...document.querySelectorAll('.item')], document.querySelector('.list')];
      clock.hold();
      const burn = (item, index) => FireCanvas.burn(item, { collapse: true, duration: 50 + 90 * index });
      await settled(Promise.all(items.slice(1).map(burn)));
      await until(() => box.offsetHeight === 50);
      await settled(FireCanvas.reveal(items, { collapse: true, duration: 100 }));
      await until(() => !leftovers().length);
      return [box.offsetHeight, ...items.map((item) => item.getAttributeNames().join())];
    });
    assert.deepEqual(heights, [250, ...Array(5).fill('class,style')]);
  });

  test('a gap that closes above the window moves nothing that is being read', async () => {
    for (const layout of ['blocks with margins', 'a grid with a gap']) {
      await page.goto(
        server.add(`${HEAD}${LAYOUTS[layout]}<p style="height:400px"></p><footer style="height:3000px">After</footer>`),
      );
      const tops = await page.evaluate(async () => {
        clock.hold();
        let isOver = false;
        void FireCanvas.burn('.item', { collapse: true, duration: 200 }).then(() => (isOver = true));
        await frames();
        scrollTo(0, 600);
        const tops = new Set();
        while (!isOver) tops.add(await frames(1).then(() => rect(document.querySelector('footer'))[1]));
        return [...tops];
      });
      assert.ok(Math.max(...tops) - Math.min(...tops) <= 1, `${layout}: ${tops}`);
    }
  });
});
