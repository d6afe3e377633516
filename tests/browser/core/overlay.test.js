import assert from 'node:assert/strict';
import { test } from 'node:test';
import gifenc from 'gifenc';
import { CANVAS, inPage, open, ours, screen, server } from '../support/chromium.js';

const SIGN = '/tests/legacy/img/sign.gif';
const lit = (options, body = CANVAS) =>
  open(`${body}<script>fire = new FireCanvas(c, ${JSON.stringify(options)})</script>`);
const shows = (page, name) => page.waitForFunction((name) => deep('img').at(-1)?.src.endsWith(name), name);

test('the image is centred, shrunk to fit, and swapped on hover and on focus', async () => {
  const page = await lit({ image: SIGN, image2: SIGN.replace('.gif', '-hot.gif'), link: '#' });
  await shows(page, 'sign.gif');
  assert.deepEqual(await page.evaluate(() => rect(deep('img')[0])), [34, 52, 32, 16]);
  await page.mouse.move(20, 20);
  await shows(page, 'sign-hot.gif');
  await page.mouse.move(300, 300);
  await shows(page, 'sign.gif');
  await page.keyboard.press('Tab');
  await shows(page, 'sign-hot.gif');
  assert.deepEqual(
    await page.evaluate(
      async () => ((c.style.cssText = 'width:16px;height:40px'), await frames(), rect(deep('img')[0])),
    ),
    [0, 16, 16, 8],
  );
});

test('a GIF from another origin animates', async () => {
  const gif = gifenc.GIFEncoder();
  for (const color of [
    [0, 0, 255],
    [0, 255, 0],
  ])
    gif.writeFrame(new Uint8Array(400), 20, 20, { palette: [color, color], delay: 70 });
  gif.finish();
  const url = server.add(Buffer.from(gif.bytes()), { headers: { 'content-type': 'image/gif' } });
  const page = await lit({ image: url.replace('127.0.0.1', 'localhost') });
  await shows(page, '.html');
  const seen = new Set();
  for (let tries = 0; tries < 40 && seen.size < 2; tries++) seen.add(String((await screen(page))(50, 60)));
  assert.deepEqual([...seen].sort(), ['0,0,255', '0,255,0']);
});

test('an image may be named by its id or given as an element', async () => {
  const page = await lit({ image: 'logo' }, `${CANVAS}<img id="logo" src="${SIGN}" hidden>`);
  await page.waitForFunction(() => deep('img').length === 2);
  assert.ok(
    await page.evaluate(() => (fire.set({ image: logo }), fire.options.image === logo && document.images.length === 1)),
  );
});

test('a missing image warns, and the fire burns on', async () => {
  const page = await lit({ image: 'lost.gif' });
  assert.equal((await page.evaluate(() => until(() => events[0]))).code, 'image-missing');
  assert.deepEqual(ours(page), ['particlefire: the image lost.gif did not load.']);
  assert.ok(await page.evaluate(() => drawsDuring()));
});

test('the link is a real one: middle click and named frames work', async () => {
  const page = await lit(
    { link: '/tests/legacy/support/landing.html', target: 'side' },
    `${CANVAS}<iframe name="side"></iframe>`,
  );
  const box = await page.locator('a').boundingBox();
  const opened = page.context().waitForEvent('page');
  await page.mouse.click(box.x + 50, box.y + 50, { button: 'middle' });
  await (await opened).waitForURL(/landing/);
  await page.mouse.click(box.x + 50, box.y + 50);
  await page.frame('side').waitForURL(/landing/);
});

test('script URLs are refused from code, and dropped from markup', async () => {
  const page = await open(`${CANVAS}<fire-canvas link="&#1;Java&#10;Script:document.title=1"></fire-canvas>`);
  const errors = await page.evaluate(() =>
    [
      'javascript:1',
      '\u00a0javascript:1',
      '\ufeff\tJAVA\nSCRIPT:1',
      'data:text/html,x',
      ['javascript:1'],
      { toString: () => 'a' },
    ].map((link) => thrown(() => new FireCanvas(c, { link }))),
  );
  for (const error of errors) assert.match(error, /^TypeError.*link must be/);
  assert.equal(await page.locator('a[href]').count(), 0);
});

test('layers move nothing, even under rules about siblings', async () => {
  for (const rule of [
    'p > * + * { margin-left: 9px }',
    'p > :not(:last-child) { margin-right: 9px }',
    'p { display: flex; gap: 9px }',
  ]) {
    const [start, end, link] = await inPage(
      `<style>${rule} p { text-align: center; justify-content: center } a, img, div { margin: 7px }</style><p><b>a</b>${CANVAS}</p><hr>`,
      () => {
        const layout = () => [...document.querySelectorAll('b,#c,hr')].map(rect);
        const start = layout();
        new FireCanvas(c, { link: '#', text: 'x' });
        return [start, layout(), rect(deep('a')[0])];
      },
    );
    assert.deepEqual([end, link], [start, start[1]]);
  }
});

test("a stopped fire's link follows reflow, is clipped by its scroller, and goes with its canvas", async () => {
  const result = await inPage(
    `<div id="box" style="height:100px;overflow:auto"><p id="gap" style="margin:0"></p>${CANVAS}</div>`,
    async () => {
      new FireCanvas(c, { link: '#', autoplay: false });
      gap.style.height = '30px';
      await until(() => rect(deep('a')[0])[1] === 30);
      const hits = [60, 130].map((y) => box.shadowRoot.elementFromPoint(50, y).localName);
      box.removeChild(c);
      await frames();
      return [hits, deep('a').length];
    },
  );
  assert.deepEqual(result, [['particlefire-layer', 'html'], 0]);
});
